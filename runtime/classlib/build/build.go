// Package build makes the class library from a JDK: it compiles our Java sources, merges the
// patches among them into the JDK's classes, and dexes the result into chunks.
//
// Every step is cached by its inputs, so a change to one Java source costs one run of javac and
// the chunks that it touches. The same inputs give the same bytes.
package build

import (
	"cmp"
	"context"
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/internal/build/cache"
	"github.com/dextab/dextab/internal/build/jdk"
	"github.com/dextab/dextab/runtime/classlib/java"
	"github.com/dextab/dextab/runtime/core/library"
)

//go:embed *.go *.txt
var ownSource embed.FS

var libraries = cache.Kind{Name: "library", Keep: 4}

// Library returns the folder that holds the library of a JDK, and builds it if the cache has none.
// The folder is read-only, and its name changes whenever its contents do. Progress, which may be
// nil, hears how many chunks of a build are done; it is called from one goroutine at a time.
func Library(ctx context.Context, j jdk.JDK, progress func(done, total int)) (string, error) {
	b, err := newBuilder(ctx, j)
	if err != nil {
		return "", err
	}
	b.progress = progress
	key := cache.Key(b.jdkKey, b.toolsKey, b.sourcesKey, fmt.Sprint(library.FormatVersion))
	dir, err := libraries.Dir(key, b.build)
	if err != nil {
		return "", cmp.Or(context.Cause(ctx), fmt.Errorf("building the class library from %s: %w", j.Home, err))
	}
	return dir, nil
}

// Images is what has been made by running the library. Only Boot is required.
type Images struct {
	Boot, Javac []byte
	// BootCode is by instruction set.
	BootCode map[string][]byte
}

// WithImages fills the empty folder to with the library in from and its images. The name of the
// code for an instruction set ends in that and ".oat".
func WithImages(from, to string, images Images) (err error) {
	index, err := readIndex(from)
	if err != nil {
		return err
	}
	err = linkAssets(from, to, library.IndexName)
	add := func(content []byte, extension string) (name string) {
		if err == nil && content != nil {
			name, err = writeAsset(to, content, extension)
		}
		return name
	}
	names := library.Images{
		Boot:     add(images.Boot, ".art"),
		Javac:    add(images.Javac, ".art"),
		BootCode: map[string]string{},
	}
	for isa, code := range images.BootCode {
		names.BootCode[isa] = add(code, "."+isa+".oat")
	}
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(to, library.IndexName), index.WithImages(names), 0o644)
}

func readIndex(dir string) (*library.Index, error) {
	data, err := os.ReadFile(filepath.Join(dir, library.IndexName))
	if err != nil {
		return nil, err
	}
	return library.Open(data)
}

type builder struct {
	ctx      context.Context
	jdk      jdk.JDK
	progress func(done, total int)
	// The keys stand for the JDK, for the dexer and this package, and for our Java sources.
	jdkKey, toolsKey, sourcesKey string
}

func newBuilder(ctx context.Context, j jdk.JDK) (*builder, error) {
	jdkKey, err := j.Key()
	if err != nil {
		return nil, err
	}
	b := &builder{ctx: ctx, jdk: j, jdkKey: jdkKey}
	if b.toolsKey, err = treeKey(dex.Source, ownSource); err != nil {
		return nil, err
	}
	b.sourcesKey, err = treeKey(java.Sources)
	return b, err
}

// treeKey hashes the names and contents of files, tests aside.
func treeKey(trees ...fs.FS) (string, error) {
	var inputs []string
	for _, tree := range trees {
		err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || strings.HasSuffix(name, "_test.go") {
				return err
			}
			data, err := fs.ReadFile(tree, name)
			inputs = append(inputs, name, string(data))
			return err
		})
		if err != nil {
			return "", err
		}
	}
	return cache.Key(inputs...), nil
}

func (b *builder) build(dir string) error {
	own, err := b.compileSources()
	if err != nil {
		return err
	}
	contents := library.Contents{JDKVersion: b.jdk.Version, Modules: moduleNames}
	archive, err := b.jdk.OpenModules(b.ctx, moduleNames...)
	if err != nil {
		return err
	}
	defer func() { _ = archive.Close() }() // It was only read.
	var modules []*module
	for _, name := range moduleNames {
		m := newModule(&archive.Reader, name)
		modules = append(modules, m)
		packages, err := m.packages(own.classes[name])
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		contents.Packages = append(contents.Packages, packages...)
	}
	chunks, err := planChunks(modules, own)
	if err != nil {
		return err
	}
	if contents.Chunks, err = b.addChunks(dir, chunks, own); err != nil {
		return err
	}
	if contents.Resources, err = b.addResources(dir, modules); err != nil {
		return err
	}
	if err := b.addStubs(dir, modules, own, &contents); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, library.IndexName), contents.Encode(), 0o644)
}
