package build

import (
	"fmt"
	"io/fs"
	"maps"

	"github.com/dextab/dextab/dex/classfile"
	"github.com/dextab/dextab/dex/stub"
	"github.com/dextab/dextab/internal/build/cache"
	"github.com/dextab/dextab/runtime/core/library"
)

// An Extension adds resources to the library that are made from other sources than the JDK.
type Extension struct {
	Sources fs.FS
	// Make returns the contents of resources, by module and path, and the classes that source may name.
	Make func(javac func(string, []string) error) (resources map[string][]byte, api []*classfile.Class, err error)
}

func (b *builder) extend(dir string, e Extension, contents *library.Contents) error {
	sourcesKey, err := treeKey(e.Sources)
	if err != nil {
		return err
	}
	key := cache.Key("extension", b.jdkKey, b.toolsKey, sourcesKey)
	places, err := addPart(dir, key, func(part string) (map[string]library.Resource, error) {
		resources, api, err := e.Make(b.runJavac)
		if err != nil {
			return nil, err
		}
		stubs := stubSet{}
		for _, class := range api {
			trimToAPI(class)
			stubs[stub.InternalName(class.Name)] = class
		}
		places, err := stubs.write(part)
		if err != nil {
			return nil, err
		}
		for name, content := range resources {
			contentOf := func(string) ([]byte, error) { return content, nil }
			if err := writePack(part, []string{name}, contentOf, places); err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
		}
		return places, nil
	})
	maps.Copy(contents.Resources, places)
	return err
}
