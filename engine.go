package dextab

import (
	"context"
	"os"

	native "github.com/dextab/dextab/backend-native"
	"github.com/dextab/dextab/internal/assets"
	"github.com/dextab/dextab/internal/launch"
	"github.com/dextab/dextab/wasm/wazerohost"
)

// An engine serves each request with a VM of its own.
type engine interface {
	Run(h launch.Host, request *launch.Request) launch.Result
	Close() error
}

// DefaultEngine is Native where its machine code can run, which is Linux on x86-64 and arm64.
// Elsewhere that engine only interprets, so the default is Wasm.
func DefaultEngine() Engine {
	if native.Available() {
		return Native
	}
	return Wasm
}

type nativeEngine struct{}

func (nativeEngine) Run(h launch.Host, request *launch.Request) launch.Result {
	return launch.Run(h, native.New(), request)
}

func (nativeEngine) Close() error { return nil }

func newWasmEngine(ctx context.Context, finder *assets.Finder) (engine, error) {
	path, err := finder.Guest(ctx)
	if err != nil {
		return nil, err
	}
	guest, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var e *wazerohost.Engine
	err = finder.WithMachineCode(func(dir string) (err error) {
		e, err = wazerohost.New(ctx, guest, dir)
		return err
	})
	return e, err
}
