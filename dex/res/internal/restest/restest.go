// Package restest builds small apps for the tests of the resource packages.
package restest

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/dex/res"
	"github.com/dextab/dextab/dex/res/compiler"
	"github.com/dextab/dextab/dex/res/config"
	"github.com/dextab/dextab/dex/res/resolve"
	"github.com/dextab/dextab/dex/res/table"
	"github.com/dextab/dextab/dex/res/value"
	"github.com/dextab/dextab/internal/testenv"
)

// Namespaces declares the usual prefixes.
const Namespaces = ` xmlns:android="http://schemas.android.com/apk/res/android"` +
	` xmlns:app="http://schemas.android.com/apk/res-auto" xmlns:tools="http://schemas.android.com/tools"` +
	` xmlns:aapt="http://schemas.android.com/aapt"`

// Package is that of an app whose Files have no manifest.
const Package = "com.example"

// Files are the texts of a folder. A file of values that does not start with <resources> is put within that.
type Files map[string]string

// Folder returns the files, with a manifest.
func (f Files) Folder() fstest.MapFS {
	folder := fstest.MapFS{res.ManifestName: {Data: []byte(`<manifest package="` + Package + `"/>`)}}
	for name, text := range f {
		if strings.HasPrefix(name, "res/values") && !strings.Contains(text, "resources") {
			text = "<resources>" + text + "</resources>"
		}
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return folder
}

const platformValues = `
	<attr name="theme" format="reference"/><public type="attr" name="theme" id="0x01010000"/>
	<attr name="label" format="string"/><public type="attr" name="label" id="0x01010001"/>
	<attr name="name" format="string"/><public type="attr" name="name" id="0x01010003"/>
	<attr name="enabled" format="boolean"/><public type="attr" name="enabled" id="0x0101000e"/>
	<attr name="authorities" format="string"/><public type="attr" name="authorities" id="0x01010018"/>
	<attr name="value"/><public type="attr" name="value" id="0x01010024"/>
	<attr name="scheme" format="string"/><public type="attr" name="scheme" id="0x01010027"/>
	<attr name="id" format="reference"/><public type="attr" name="id" id="0x010100d0"/>
	<attr name="background" format="color"/><public type="attr" name="background" id="0x010100d4"/>
	<attr name="text" format="string"/><public type="attr" name="text" id="0x0101014f"/>
	<attr name="gravity"><flag name="top" value="0x30"/><flag name="left" value="3"/></attr>
	<public type="attr" name="gravity" id="0x010100af"/>
	<attr name="width" format="dimension"><enum name="wrap" value="-2"/></attr>
	<public type="attr" name="width" id="0x01010159"/>
	<attr name="minSdkVersion"/><public type="attr" name="minSdkVersion" id="0x0101020c"/>
	<attr name="versionName" format="string"/><public type="attr" name="versionName" id="0x0101021c"/>
	<attr name="targetSdkVersion"/><public type="attr" name="targetSdkVersion" id="0x01010270"/>
	<string name="ok">OK</string><public type="string" name="ok" id="0x0104000a"/>
	<string name="secret">private</string>
	<public type="style" name="Absent" id="0x01030000"/>`

// Platform returns the table of a small platform.
func Platform() *table.Table {
	files := Files{res.ManifestName: `<manifest package="android"/>`, "res/values/v.xml": platformValues}
	out := testenv.Must(compiler.Compile("android", files.Folder(), nil))
	return testenv.Must(testenv.Must(res.OpenArchive("android", out.APK)).Table())
}

// App is a compiled app.
type App struct {
	*res.App
	*compiler.Output
	Set *resolve.Set
}

// Build compiles and opens an app.
func Build(t testing.TB, files Files) App {
	t.Helper()
	platform := Platform()
	out, err := compiler.Compile("app", files.Folder(), platform)
	testenv.Check(t, err)
	app, err := res.Open(container.Input{Name: "app.apk", Data: out.APK})
	testenv.Check(t, err)
	return App{app, out, resolve.NewSet(platform, testenv.Must(app.Archives[0].Table()))}
}

// ID returns the ID of a resource such as "string/title".
func (a App) ID(name string) value.ID {
	return a.Set.Find(resolve.ParseName(name, resolve.Name{Package: a.Package}))
}

// On returns the resources of a device that qualifiers describe.
func (a App) On(qualifiers string) *resolve.Resources {
	return a.Set.On(testenv.Must(config.Parse(qualifiers)))
}

// Item returns what a resource comes to on a device.
func (a App) Item(name, qualifiers string) value.Item {
	r := a.On(qualifiers)
	return testenv.Must(r.Item(testenv.Must(r.Resolve(a.ID(name)))))
}
