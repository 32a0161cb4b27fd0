package build

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex/classfile"
	"github.com/dextab/dextab/internal/build/cache"
	"github.com/dextab/dextab/runtime/classlib/java"
)

var compilations = cache.Kind{Name: "library-classes", Keep: 4}

// An ownClass is a class file compiled from our sources.
type ownClass struct {
	name   string // as "java/lang/ClassPatch"
	data   []byte
	target string // what it patches, named likewise; empty for a class of its own
	// isLibcore says that its source is in the folder libcore, so that a JVM has no need of it.
	isLibcore bool
}

type ownClasses struct {
	classes map[string][]*ownClass // those that are not patches, by module
	patches []*ownClass
}

// compileSources runs javac on all of our Java sources.
func (b *builder) compileSources() (*ownClasses, error) {
	dir, err := compilations.Dir(cache.Key(b.jdkKey, b.sourcesKey, strings.Join(javacFlags, " ")), b.javac)
	if err != nil {
		return nil, err
	}
	return readOwnClasses(os.DirFS(filepath.Join(dir, "classes")))
}

var javacFlags = []string{
	"-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", // a short run is over before the defaults pay off
	"-encoding", "UTF-8", "-g:source,lines", "-proc:none", "-implicit:none", "-nowarn",
	"-XDignore.symbol.file", "-XDstringConcat=inline",
	"--module-source-path", "src", "-d", "classes",
}

func (b *builder) javac(dir string) error {
	if err := os.CopyFS(dir, java.Sources); err != nil {
		return err
	}
	args := slices.Clone(javacFlags)
	folders := map[string][]string{}
	err := fs.WalkDir(java.Sources, ".", func(name string, entry fs.DirEntry, err error) error {
		switch _, module, _ := strings.Cut(name, "/"); {
		case err != nil:
			return err
		case !entry.IsDir():
			args = append(args, name)
		case slices.Contains(moduleNames, module):
			folders[module] = append(folders[module], name)
		}
		return nil
	})
	if err != nil {
		return err
	}
	for _, module := range slices.Sorted(maps.Keys(folders)) {
		args = append(args, "--patch-module", module+"="+strings.Join(folders[module], string(os.PathListSeparator)))
		args = append(args, "--add-exports", "java.base/jdk.internal.dextab="+module)
	}
	return b.runJavac(dir, args)
}

func (b *builder) runJavac(dir string, args []string) error {
	if b.jdk.ToolHome != b.jdk.Home {
		args = append([]string{"--system", b.jdk.Home}, args...)
	}
	javac := exec.CommandContext(b.ctx, b.jdk.Tool("javac"), args...)
	javac.Dir = dir
	if output, err := javac.CombinedOutput(); err != nil {
		return fmt.Errorf("javac: %w\n%s", err, output)
	}
	return nil
}

// readOwnClasses reads a folder that has a folder of class files for each module.
func readOwnClasses(folder fs.FS) (*ownClasses, error) {
	own := &ownClasses{classes: map[string][]*ownClass{}}
	return own, fs.WalkDir(folder, ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		module, name, _ := strings.Cut(strings.TrimSuffix(file, ".class"), "/")
		class := &ownClass{name: name}
		if class.data, err = fs.ReadFile(folder, file); err != nil {
			return err
		}
		parsed, err := classfile.Parse(class.data)
		if err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
		_, err = fs.Stat(java.Sources, path.Join("libcore", module, path.Dir(name), parsed.SourceFile))
		class.isLibcore = err == nil
		if mark := parsed.Annotation(patchMark); mark != nil {
			class.target = strings.ReplaceAll(element(mark, "value"), ".", "/")
			own.patches = append(own.patches, class)
		} else {
			own.classes[module] = append(own.classes[module], class)
		}
		return nil
	})
}
