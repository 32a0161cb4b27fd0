package dextab

import (
	"context"
	"os"
	"runtime"
	"sync"

	native "github.com/dextab/dextab/backend-native"
	"github.com/dextab/dextab/internal/build/assets"
	"github.com/dextab/dextab/internal/launch"
	"github.com/dextab/dextab/wasm/wazerohost"
)

// An engine serves each request with a VM of its own.
type engine interface {
	Run(h launch.Host, request *launch.Request) launch.Result
}

// DefaultEngine is Native where its machine code can run, which is Linux on x86-64 and arm64.
// Elsewhere that engine only interprets, so the default is Wasm.
func DefaultEngine() Engine {
	if native.Available() {
		return Native
	}
	return Wasm
}

const wasmISA = "wasm"

// ISA returns the instruction set of the code that an engine runs here.
func (e Engine) ISA() string {
	switch {
	case e == Wasm:
		return wasmISA
	case runtime.GOARCH == "arm64":
		return native.ARM64
	}
	return native.X86
}

type nativeEngine struct{}

func (nativeEngine) Run(h launch.Host, request *launch.Request) launch.Result {
	return launch.Run(h, native.New(), request)
}

// compiledWasm is the wasm engine's machine code. It holds nothing of any VM and is slow to load,
// so all runtimes of a process share it.
var compiledWasm struct {
	sync.Mutex
	engine *wazerohost.Engine
}

func wasmEngine(ctx context.Context, finder *assets.Finder) (engine, error) {
	compiledWasm.Lock()
	defer compiledWasm.Unlock()
	if compiledWasm.engine != nil {
		return compiledWasm.engine, nil
	}
	path, err := finder.Guest(ctx)
	if err != nil {
		return nil, err
	}
	guest, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	err = finder.WithMachineCode(func(dir string) (err error) {
		compiledWasm.engine, err = wazerohost.New(ctx, guest, dir)
		return err
	})
	return compiledWasm.engine, err
}
