// Package res holds the platform's resources: the package "android", which apps refer to as @android:...
//
// The names and IDs of its public resources are Android's, and are in public.txt. The values are our own, in the
// folders beside it. A public resource without a value is marked as unwritten, and using it gives an error that
// names it.
package res

import (
	"embed"
	"io/fs"
	"slices"
	"testing/fstest"

	"github.com/dextab/dextab/dex/res"
	"github.com/dextab/dextab/dex/res/compiler"
)

// Sources are all that Build depends on, apart from Go code.
//
//go:embed public.txt */*.xml
var Sources embed.FS

// Platform is the compiled resources.
type Platform struct {
	APK []byte // for res.OpenArchive
	// Java holds, by their paths, the sources of android.R, which has the public resources, and of
	// com.android.internal.R, which has the private ones and the styleables.
	Java map[string][]byte
}

// Build compiles the platform's resources.
func Build() (*Platform, error) {
	declarations, err := publicXML()
	if err != nil {
		return nil, err
	}
	folder := fstest.MapFS{
		res.ManifestName:        {Data: []byte(`<manifest package="android"/>`)},
		"res/values/public.xml": {Data: declarations},
	}
	names, err := fs.Glob(Sources, "*/*")
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		data, err := Sources.ReadFile(name)
		if err != nil {
			return nil, err
		}
		folder["res/"+name] = &fstest.MapFile{Data: data}
	}
	out, err := compiler.Compile("android", folder, nil)
	if err != nil {
		return nil, err
	}
	platform := &Platform{APK: out.APK, Java: map[string][]byte{}}
	for pkg, isPublic := range map[string]bool{"android": true, "com.android.internal": false} {
		isOther := func(s compiler.Symbol) bool { return s.IsPublic != isPublic }
		name, source := slices.DeleteFunc(slices.Clone(out.Symbols), isOther).Java(pkg)
		platform.Java[name] = source
	}
	return platform, nil
}
