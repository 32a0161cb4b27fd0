package assets

import (
	"archive/zip"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/dextab/dextab/internal/cache"
	"github.com/dextab/dextab/internal/jdk"
	"github.com/dextab/dextab/internal/process"
	"github.com/dextab/dextab/runtime/library/build"
	"github.com/dextab/dextab/runtime/vm"
)

var libraries = cache.Kind{Name: "booted-library", Keep: 4}

// Library returns the folder of the class library, with its boot image.
func (f *Finder) Library(ctx context.Context) (string, error) {
	if f.bundle != "" {
		return filepath.Join(f.bundle, libraryName), nil
	}
	j, err := jdk.Find()
	if err != nil {
		return "", fmt.Errorf("the class library is built on first use, but %w", err)
	}
	const step = "Building the class library"
	return f.cached(libraries, cache.Key(f.goKey, j.Home, j.Version), step, func(dir string) error {
		classes, err := build.Library(ctx, j, func(done, total int) { f.progress(fmt.Sprintf("%s: %d%%", step, 100*done/total)) })
		if err != nil {
			return err
		}
		var output strings.Builder
		h := process.NewHost(ctx, classes, process.Streams{Stdout: &output, Stderr: &output})
		image, err := vm.BuildImage(h)
		if err != nil {
			return fmt.Errorf("building the boot image: %w\n%s", err, &output)
		}
		if err := build.WithImage(classes, dir, image); err != nil {
			return err
		}
		if image, err = vm.BuildJavacImage(h); err != nil {
			return fmt.Errorf("building javac's image: %w\n%s", err, &output)
		}
		return build.AddJavacImage(dir, image)
	})
}

// writeJDKLicence puts OpenJDK's licence and notices in dir, and says which source the library has.
func writeJDKLicence(dir string) error {
	j, err := jdk.Find()
	if err != nil {
		return err
	}
	base, err := zip.OpenReader(j.Jmod("java.base"))
	if err != nil {
		return err
	}
	defer func() { _ = base.Close() }() // It was only read.
	for _, file := range base.File {
		if name, ok := strings.CutPrefix(file.Name, "legal/"); ok && filepath.IsLocal(name) {
			if err := copyFile(base, file.Name, filepath.Join(dir, name)); err != nil {
				return err
			}
		}
	}
	notice := fmt.Sprintf(`The class library is built from OpenJDK %s (%s),
under the GNU General Public License, version 2, with the Classpath Exception: see LICENSE.
Its source is that version of https://github.com/openjdk/jdk17u, with any changes by the maker named above.
The classes that dextab adds or changes are in runtime/java in dextab's source.
`, j.Version, j.Build)
	return os.WriteFile(filepath.Join(dir, "README.txt"), []byte(notice), 0o644)
}
