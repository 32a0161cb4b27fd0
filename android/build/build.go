// Package build makes the assets of our Android framework.
//
// It compiles the Java sources against the API's table, gives each class the members that it lacks, adds a stand-in
// for each class that is not written, and dexes them all in chunks. The steps are cached apart, so an edit costs a
// run of javac on the files that it can affect, and the chunks that it changes.
package build

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dextab/dextab/android"
	"github.com/dextab/dextab/android/api"
	"github.com/dextab/dextab/android/java"
	"github.com/dextab/dextab/android/res"
	"github.com/dextab/dextab/dex/classfile"
	"github.com/dextab/dextab/internal/build/cache"
	"github.com/dextab/dextab/internal/build/jdk"
	classlib "github.com/dextab/dextab/runtime/classlib/build"
	"github.com/dextab/dextab/runtime/core/library"
	"github.com/dextab/dextab/screen/fonts"
)

//go:embed *.go
var ownSource embed.FS

type builder struct {
	classlib.Toolkit
	// declared holds the classes of the API's table.
	declared map[string]*classfile.Class
	// files holds the Java sources and the resources, by path.
	files map[string][]byte
}

func newBuilder(ctx context.Context, j jdk.JDK) (b *builder, err error) {
	b = &builder{}
	if b.Toolkit, err = classlib.NewToolkit(ctx, j); err != nil {
		return nil, err
	}
	if b.declared, err = api.Read(); err != nil {
		return nil, err
	}
	if b.files, err = readTree(java.Sources); err != nil {
		return nil, err
	}
	platform, err := res.Build()
	if err != nil {
		return nil, err
	}
	maps.Copy(b.files, platform.Java)
	b.files[android.PlatformResources] = platform.APK
	for name, file := range fonts.Files {
		b.files["fonts/"+name+".ttf"] = file
	}
	return b, nil
}

func readTree(tree fs.FS) (map[string][]byte, error) {
	files := map[string][]byte{}
	return files, fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.HasSuffix(name, "_test.go") {
			files[name], err = fs.ReadFile(tree, name)
		}
		return err
	})
}

func keyOf(files map[string][]byte) string {
	var inputs []string
	for _, name := range slices.Sorted(maps.Keys(files)) {
		inputs = append(inputs, name, string(files[name]))
	}
	return cache.Key(inputs...)
}

// Framework fills an empty folder with the framework's assets.
func Framework(ctx context.Context, j jdk.JDK, dir string) error {
	b, err := newBuilder(ctx, j)
	if err != nil {
		return err
	}
	classes, err := b.classes()
	if err != nil {
		return fmt.Errorf("building Android's framework: %w", err)
	}
	contents := library.Contents{Resources: map[string]library.Resource{}}
	if contents.Chunks, err = b.addChunks(dir, classes); err != nil {
		return err
	}
	sqlite, err := b.addSQLite(dir)
	if err != nil {
		return err
	}
	contents.Chunks = append(contents.Chunks, sqlite)
	for _, pack := range b.packs(classes) {
		if err := writePack(dir, pack, contents.Resources); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(dir, android.IndexName), contents.Encode(), 0o644)
}

// packs returns the files that are not code, and the stubs that programs are compiled against. Those of one pack
// are fetched together.
func (b *builder) packs(classes map[string]*class) map[string]map[string][]byte {
	var public []*classfile.Class
	for _, c := range classes {
		if (c.own == nil || c.own.EnclosingMethod == nil) && !strings.HasPrefix(c.name, "L"+android.InternalFolder) {
			public = append(public, c.declaration())
		}
	}
	packs := map[string]map[string][]byte{}
	for key, stubs := range classlib.StubPackages(public) {
		family := familyOf(strings.TrimPrefix(key, library.Stubs+"/"))
		packs[family] = joined(packs[family], map[string][]byte{key: stubs})
	}
	for name, data := range b.files {
		if path.Ext(name) != ".java" {
			packs[name] = map[string][]byte{android.ResourceModule + "/" + name: data}
		}
	}
	return packs
}

// writePack writes resources as one asset, and notes the place of each.
func writePack(dir string, resources map[string][]byte, places map[string]library.Resource) error {
	keys := slices.Sorted(maps.Keys(resources))
	var pack []byte
	for _, key := range keys {
		pack = append(pack, resources[key]...)
	}
	asset, err := writeAsset(dir, pack, ".bin")
	offset := 0
	for _, key := range keys {
		places[key] = library.Resource{Asset: asset, Offset: offset, Length: len(resources[key])}
		offset += len(resources[key])
	}
	return err
}

func writeAsset(dir string, content []byte, extension string) (string, error) {
	name := android.AssetPrefix + library.AssetName(content, extension)
	return name, os.WriteFile(filepath.Join(dir, name), content, 0o644)
}
