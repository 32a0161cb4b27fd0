package assets

import (
	"context"
	_ "embed" // for the sample
	"fmt"
	"os"
	"path/filepath"

	"github.com/dextab/dextab/internal/build/cache"
	"github.com/dextab/dextab/internal/compile"
	"github.com/dextab/dextab/internal/engine"
	"github.com/dextab/dextab/internal/process"
	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/runtime/classlib/javac"
	"github.com/dextab/dextab/runtime/compiler/profile"
	"github.com/dextab/dextab/runtime/vm"
)

// javacImageName is the asset that site/src/api/compiler.ts asks for.
const javacImageName = "javac.art"

var javacImages = cache.Kind{Name: "javac-image", Keep: 2}

// javacSample uses what students' programs do, so that the parts of javac that they need are hot.
//
//go:embed Sample.java
var javacSample []byte

// javacImage returns a folder that holds javac's app image for wasm.
func (f *Finder) javacImage(ctx context.Context, library string) (string, error) {
	key := cache.Key(f.goKey, filepath.Base(library))
	return f.cached(javacImages.Dir, key, "Compiling javac ahead of time", func(dir string) error {
		h := process.NewHost(ctx, library, process.Streams{})
		protocol.NextCompilation.Receive(h.Handlers, func(protocol.JavacResult) error { return nil })
		result := engine.Engine{}.Run(h, &protocol.Request{
			Operation: protocol.Operation{Javac: &protocol.Javac{}},
			Files: []protocol.File{
				{Name: "Sample.java", Data: javacSample},
				{Name: "Compact.java", Data: []byte(javac.Compact)},
			},
			Settings:  protocol.Settings{Seed: new(int64)},
			Profiling: protocol.Profiling{Record: true},
		})
		if result.Failure != nil {
			return fmt.Errorf("profiling javac: %w", result.Failure)
		}
		p, err := profile.Parse(result.Profile)
		if err != nil {
			return err
		}
		emitter, err := compile.Wasm.NewEmitter()
		if err != nil {
			return err
		}
		config := vm.Config{Host: h, Javac: true, Backend: emitter, StrictCompiler: true}
		image, _, err := vm.Precompile(config, nil, p, vm.FilterSpeedProfile)
		if err != nil {
			return fmt.Errorf("compiling javac: %w", err)
		}
		return os.WriteFile(filepath.Join(dir, javacImageName), image, 0o644)
	})
}
