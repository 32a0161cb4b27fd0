// Package res opens an Android app: its manifest, its resources, its assets and its certificates.
//
//	app, err := res.Open(container.Input{Name: "notes.apk", Data: data})
//	main := app.Manifest.Launcher()
//	tables, err := app.Tables()
//	resources := resolve.NewSet(tables...).On(device)
//
// A folder with a text manifest becomes such an APK through compiler.Compile. The packages below this one
// each have one format or one set of rules: chunk, table, bxml, proto and signing read; value and config
// define; manifest and resolve interpret.
//
// Reading is lazy. Open parses the manifests, and a table only if a manifest needs a value from it. So a
// malformed part is refused when it is first used. An App is not for use by several goroutines at once.
package res

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/dex/res/config"
	"github.com/dextab/dextab/dex/res/manifest"
	"github.com/dextab/dextab/dex/res/resolve"
	"github.com/dextab/dextab/dex/res/table"
	"github.com/dextab/dextab/dex/res/value"
)

// ErrNoApp says that no input is, or holds, an APK or an app bundle.
var ErrNoApp = errors.New("there is no AndroidManifest.xml, so this is not an Android app")

// SDK is the level of Android that dextab is.
const SDK = 34

// App is an installed app.
type App struct {
	// Manifest is that of the base, with the components of the splits.
	Manifest *manifest.Manifest
	// Archives are the base and then its splits, or the modules of a bundle.
	Archives []*Archive
}

// Open finds an app among some files: an APK, a base APK and its splits, an .aab, or a zip of APKs such as
// an .xapk, .apks or .apkm. It passes over other files, and folders. Of several apps, it takes the first.
func Open(inputs ...container.Input) (*App, error) {
	var f finder
	for _, in := range inputs {
		if err := f.add(in.Name, in.Data, 0); err != nil {
			return nil, err
		}
	}
	if len(f.archives) == 0 {
		return nil, ErrNoApp
	}
	app := &App{}
	if err := app.choose(f.archives); err != nil {
		return nil, err
	}
	for _, a := range app.Archives {
		m, err := a.readManifest(app.Resolver())
		if err != nil {
			return nil, err
		}
		if app.Manifest == nil {
			app.Manifest = m
		} else {
			app.Manifest.AddSplit(m)
		}
	}
	return app, nil
}

// choose takes the first base, and the splits of its package.
func (app *App) choose(archives []*Archive) error {
	packages := map[*Archive]string{}
	for _, a := range archives {
		m, err := a.readManifest(func(value.ID) value.Item { return value.Item{} })
		if err != nil {
			return err
		}
		a.Split = m.Split
		packages[a] = m.Package
	}
	first := slices.IndexFunc(archives, func(a *Archive) bool { return a.Split == "" })
	if first < 0 {
		split := archives[0]
		return fmt.Errorf("%s: it is the split %s of an app; give the base APK too", split.Name, split.Split)
	}
	base := archives[first]
	app.Archives = []*Archive{base}
	for _, a := range archives {
		if a.Split != "" && packages[a] == packages[base] {
			app.Archives = append(app.Archives, a)
		}
	}
	return nil
}

// Resolver gives a manifest the default values of resources. A malformed table gives none: that is for
// Tables to report, and the app's code may not need it.
func (app *App) Resolver() manifest.Resolver {
	var resources *resolve.Resources
	return func(id value.ID) value.Item {
		if resources == nil {
			tables, _ := app.Tables()
			var device config.Config
			device.Axes[config.Version] = SDK
			resources = resolve.NewSet(tables...).On(device)
		}
		found, _ := resources.Resolve(id)
		item, _ := resources.Item(found)
		return item
	}
}

// Tables returns the table of each archive. It is nil for one that has no resources.
func (app *App) Tables() ([]*table.Table, error) {
	tables := make([]*table.Table, len(app.Archives))
	for i, a := range app.Archives {
		var err error
		if tables[i], err = a.Table(); err != nil {
			return nil, err
		}
	}
	return tables, nil
}

// finder gathers the APKs and modules in files, and in the archives within them.
type finder struct {
	archives []*Archive
	entries  int
	unpacked int64
}

func (f *finder) add(name string, data []byte, depth int) error {
	if !container.IsZip(name, data) {
		return nil
	}
	files, err := container.Entries(name, data)
	if err != nil {
		return err
	}
	f.entries += len(files)
	has := func(name string) bool {
		return slices.ContainsFunc(files, func(r container.Resource) bool { return r.Name == name })
	}
	switch {
	case f.entries > container.MaxEntries:
		return fmt.Errorf("%s: more than the limit of %d entries", name, container.MaxEntries)
	case has(ManifestName):
		f.archives = append(f.archives, newArchive(name, data, files))
	case has("base/" + manifestInModule):
		f.archives = append(f.archives, modulesOf(name, files)...)
	default:
		return f.addWrapped(name, files, depth)
	}
	return nil
}

func (f *finder) addWrapped(name string, files []container.Resource, depth int) error {
	// An .apks has whole copies of the app for old devices beside its splits.
	isSplit := func(r container.Resource) bool { return strings.HasPrefix(r.Name, "splits/") }
	hasSplits := slices.ContainsFunc(files, isSplit)
	for _, r := range files {
		isApp := slices.Contains([]string{".apk", ".aab", ".xapk", ".apks", ".apkm"}, strings.ToLower(path.Ext(r.Name)))
		isCopy := hasSplits && strings.HasPrefix(r.Name, "standalones/")
		if !isApp || isCopy || strings.HasPrefix(path.Base(r.Name), "._") {
			continue
		}
		if depth+1 >= container.MaxNesting {
			return fmt.Errorf("%s: archives nest deeper than the limit of %d", name, container.MaxNesting)
		}
		f.unpacked += min(r.Size, container.MaxUnpacked+1)
		if f.unpacked > container.MaxUnpacked || r.Size < 0 {
			return fmt.Errorf("%s: its APKs unpack to more than the limit of %d bytes", name, container.MaxUnpacked)
		}
		data, err := r.Read()
		if err != nil {
			return fmt.Errorf("%s!%s: %w", name, r.Name, err)
		}
		if err := f.add(name+"!"+r.Name, data, depth+1); err != nil {
			return err
		}
	}
	return nil
}
