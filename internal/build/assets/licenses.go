package assets

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"

	"github.com/dextab/dextab/android/sqlite"
	"github.com/dextab/dextab/internal/build/jdk"
	"github.com/dextab/dextab/internal/build/notices"
	"github.com/dextab/dextab/runtime/core/library"
	"github.com/dextab/dextab/screen/fonts"
)

// bundleReports is where the site's build leaves a list of the npm packages in each of its bundles.
// site/build-support/bundle.ts has the same name.
const bundleReports = "bundled-packages"

// writeSiteLicences gives a site that was just built in dir the licences of all that it holds.
func (f *Finder) writeSiteLicences(ctx context.Context, dir, source string, parts siteParts) error {
	j, err := jdk.Find()
	if err != nil {
		return err
	}
	modules, err := modulesOf(parts.library)
	if err != nil {
		return err
	}
	var commands []string
	for entry := range browserEntries {
		commands = append(commands, "./wasm/"+entry)
	}
	goCommand := goFor(ctx, source, "js")
	reports := filepath.Join(dir, bundleReports)
	set := notices.Set{}
	for _, module := range fonts.Modules {
		if err := set.AddModule(goCommand, module); err != nil {
			return err
		}
	}
	if err := errors.Join(
		set.AddOwn(f.source),
		set.AddJDK(ctx, j.Home, modules),
		set.AddGo(goCommand),
		set.AddLinked(goCommand, commands...),
		set.AddModule(goCommand, sqlite.Module),
		set.AddBundled(reports, parts.nodeModules),
	); err != nil {
		return err
	}
	return errors.Join(os.RemoveAll(reports), set.Write(dir))
}

// writeBundleLicences gives the folder of assets the licences of its site, which has the library
// too, and those of the wasm engine and of the running program.
func (f *Finder) writeBundleLicences(ctx context.Context, bundle string) error {
	ofSite := os.DirFS(filepath.Join(bundle, siteName, notices.Folder))
	if err := os.CopyFS(filepath.Join(bundle, notices.Folder), ofSite); err != nil {
		return err
	}
	goSum, err := fs.ReadFile(f.source, "go.sum")
	if err != nil {
		return err
	}
	return f.inSource(func(source string) error {
		goCommand := goFor(ctx, source, "wasip1")
		set := notices.Set{}
		if err := set.AddLinked(goCommand, "./wasm/wasip1"); err != nil {
			return err
		}
		// Only a program that was built without modules has no such information.
		if program, ok := debug.ReadBuildInfo(); ok {
			if err := set.AddProgram(goCommand, program, string(goSum)); err != nil {
				return err
			}
		}
		return set.Write(bundle)
	})
}

// modulesOf lists the JDK's modules that the library in a folder has.
func modulesOf(dir string) ([]string, error) {
	data, err := os.ReadFile(filepath.Join(dir, library.IndexName))
	if err != nil {
		return nil, err
	}
	index, err := library.Open(data)
	if err != nil {
		return nil, err
	}
	return index.Modules(), nil
}
