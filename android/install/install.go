// Package install finds the Android app among the files of a run, and puts it on the device: its APKs go where
// Android keeps them, and its manifest is described for the framework.
//
// An app may also come as source, which Find and Source.Compile turn into an APK and some Java to compile.
package install

import (
	"path"
	"regexp"
	"slices"
	"strconv"
	"sync"

	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/dex/res"
	"github.com/dextab/dextab/dex/res/manifest"
	"github.com/dextab/dextab/runtime/classlib/natives"
)

// MainClass starts the app of a run.
const MainClass = "android.internal.app.StartUp"

// DataFolder holds the apps, which cannot be changed, and their data, which can.
const DataFolder = "/data"

var unsafeInName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[^\w.]|^\.`) })

// safeName makes a name from a manifest fit to be one part of a path.
func safeName(name string) string { return unsafeInName().ReplaceAllString(name, "_") }

// Paths returns where each archive of an app lies on the device.
func Paths(app *res.App) (paths []string) {
	folder := path.Join(DataFolder, "app", safeName(app.Manifest.Package))
	for i, archive := range app.Archives {
		name := path.Join(folder, "split_"+safeName(archive.Split)+".apk")
		if i == 0 {
			name = path.Join(folder, "base.apk")
		} else if slices.Contains(paths, name) {
			name = path.Join(folder, strconv.Itoa(i)+".apk")
		}
		paths = append(paths, name)
	}
	return paths
}

// Files returns the app's APKs, at their Paths.
func Files(app *res.App) (files []natives.ProvidedFile, _ error) {
	for i, name := range Paths(app) {
		data, err := apkOf(app.Archives[i])
		if err != nil {
			return nil, err
		}
		read := func() ([]byte, error) { return data, nil }
		files = append(files, natives.ProvidedFile{Path: name, Size: int64(len(data)), Read: read})
	}
	return files, nil
}

// apkOf returns an archive as a file. For a module of a bundle that is made now, of its code and its assets.
func apkOf(archive *res.Archive) ([]byte, error) {
	if archive.Data != nil {
		return archive.Data, nil
	}
	var code [][]byte
	var others []container.Resource
	for _, name := range archive.Names() {
		read := func() ([]byte, error) { return archive.Read(name) }
		switch folder := path.Dir(name); {
		case folder == "dex":
			data, err := read()
			if err != nil {
				return nil, err
			}
			code = append(code, data)
		case !slices.Contains([]string{"res", "lib"}, path.Dir(folder)):
			others = append(others, container.Resource{Origin: archive.Name, Name: name, Read: read})
		}
	}
	return container.ZipDex(code, others)
}

// HasComponents reports whether an app has anything for Android to start, unlike a program that is merely in an APK.
func HasComponents(app *res.App) bool {
	return app.Manifest.Application.Name != "" || len(app.Manifest.Components) > 0
}

// HasCodeToStart reports whether starting an app runs any of its code.
func HasCodeToStart(app *res.App) bool {
	isProvider := func(c manifest.Component) bool { return c.Kind == manifest.Provider }
	return app.Manifest.Application.Name != "" || slices.ContainsFunc(app.Manifest.Components, isProvider)
}
