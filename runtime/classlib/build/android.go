package build

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"

	"github.com/dextab/dextab/dex/classfile"
	"github.com/dextab/dextab/dex/dexer"
	"github.com/dextab/dextab/dex/model"
	"github.com/dextab/dextab/dex/stub"
	"github.com/dextab/dextab/dex/writer"
	"github.com/dextab/dextab/internal/build/cache"
	"github.com/dextab/dextab/runtime/classlib/java"
	"github.com/dextab/dextab/runtime/core/library"
)

// addAndroid adds our stand-ins for Android's classes, as a dex file and as stubs. They are a resource
// and in no module, because an application's own copy of any of them must come first.
func (b *builder) addAndroid(dir string, contents *library.Contents) error {
	sourcesKey, err := treeKey(java.Android)
	if err != nil {
		return err
	}
	places, err := addPart(dir, cache.Key("android", b.jdkKey, b.toolsKey, sourcesKey), func(part string) (map[string]library.Resource, error) {
		files, err := b.compileAndroid(filepath.Join(part, "work"))
		if err != nil {
			return nil, err
		}
		stubs := stubSet{}
		var classes []*model.Class
		for _, data := range files {
			class, err := classfile.Parse(data)
			if err != nil {
				return nil, err
			}
			converted, err := dexer.Convert(class)
			if err != nil {
				return nil, err
			}
			classes = append(classes, converted...)
			if class.EnclosingMethod == nil {
				trimToAPI(class)
				stubs[stub.InternalName(class.Name)] = class
			}
		}
		places, err := stubs.write(part)
		if err != nil {
			return nil, err
		}
		return places, writePack(part, []string{library.Android + "/" + library.AndroidDex}, func(string) ([]byte, error) { return writer.Write(classes) }, places)
	})
	maps.Copy(contents.Resources, places)
	return err
}

// compileAndroid returns the class files, and leaves nothing of the folder that it works in.
func (b *builder) compileAndroid(work string) (classes [][]byte, err error) {
	if err := os.CopyFS(work, java.Android); err != nil {
		return nil, err
	}
	sources, err := fs.Glob(java.Android, "android/*/*/*.java")
	if err != nil {
		return nil, err
	}
	if err := b.runJavac(work, append([]string{"-encoding", "UTF-8", "-proc:none", "-d", "classes"}, sources...)); err != nil {
		return nil, err
	}
	err = filepath.WalkDir(filepath.Join(work, "classes"), func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(name)
		classes = append(classes, data)
		return err
	})
	if err != nil {
		return nil, err
	}
	return classes, os.RemoveAll(work)
}
