package assets

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/dextab/dextab/internal/build/cache"
	"github.com/dextab/dextab/internal/build/jdk"
	"github.com/dextab/dextab/internal/compile"
	"github.com/dextab/dextab/internal/process"
	"github.com/dextab/dextab/runtime/classlib/build"
	"github.com/dextab/dextab/runtime/compiler/jit"
	"github.com/dextab/dextab/runtime/core/host"
	"github.com/dextab/dextab/runtime/vm"
)

var libraries = cache.Kind{Name: "booted-library", Keep: 4}

// Library returns the folder of the class library, with its boot image. A run reads little of it,
// and checks each file then.
func (f *Finder) Library(ctx context.Context) (string, error) {
	return f.library(ctx, libraries.LargeDir)
}

func (f *Finder) library(ctx context.Context, find findEntry) (string, error) {
	if f.bundle != "" {
		return filepath.Join(f.bundle, libraryName), nil
	}
	j, err := jdk.Find()
	if err != nil {
		return "", fmt.Errorf("the class library is built on first use, but %w", err)
	}
	const step = "Building the class library"
	return f.cached(find, cache.Key(f.goKey, j.Home, j.Version), step, func(dir string) error {
		progress := func(done, total int) { f.progress(fmt.Sprintf("%s: %d%%", step, 100*done/total)) }
		classes, err := build.Library(ctx, j, progress)
		if err != nil {
			return err
		}
		var output strings.Builder
		images, err := buildImages(classes, func(library string) host.Host {
			return process.NewHost(ctx, library, process.Streams{Stdout: &output, Stderr: &output})
		})
		if err != nil {
			return fmt.Errorf("%w\n%s", err, &output)
		}
		return build.WithImages(classes, dir, images)
	})
}

func buildImages(classes string, hostOf func(library string) host.Host) (images build.Images, err error) {
	if images.Boot, err = vm.BuildImage(hostOf(classes)); err != nil {
		return images, fmt.Errorf("building the boot image: %w", err)
	}
	if images.Javac, err = vm.BuildJavacImage(hostOf(classes)); err != nil {
		return images, fmt.Errorf("building javac's image: %w", err)
	}
	booted, err := os.MkdirTemp("", "dextab-boot-")
	if err != nil {
		return images, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(booted)) }()
	var backends []jit.Backend
	for _, isa := range compile.ISAs {
		emitter, err := isa.NewEmitter()
		if err != nil {
			return images, err
		}
		backends = append(backends, emitter)
	}
	if err := build.WithImages(classes, booted, build.Images{Boot: images.Boot}); err != nil {
		return images, err
	}
	if images.Boot, images.BootCode, err = vm.CompileBootImage(hostOf(booted), backends...); err != nil {
		return images, fmt.Errorf("compiling the boot image: %w", err)
	}
	return images, nil
}

// removeMachineCode leaves a copy of the library with what a browser can use.
func removeMachineCode(dir string) error {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		for _, isa := range compile.ISAs {
			if isa != compile.Wasm && strings.HasSuffix(entry.Name(), "."+string(isa)+".oat") {
				err = errors.Join(err, os.Remove(filepath.Join(dir, entry.Name())))
			}
		}
	}
	return err
}
