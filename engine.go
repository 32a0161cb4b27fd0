package dextab

import (
	"context"
	"os"
	"sync"

	native "github.com/dextab/dextab/backend-native"
	"github.com/dextab/dextab/internal/analysis"
	"github.com/dextab/dextab/internal/build/assets"
	"github.com/dextab/dextab/internal/compile"
	"github.com/dextab/dextab/internal/engine"
	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/wasm/wazerohost"
)

// A runner serves each request with a VM of its own.
type runner interface {
	Run(h protocol.Host, request *protocol.Request) protocol.Result
}

// DefaultEngine is Native where its machine code can run, which is Linux on x86-64 and arm64.
// Elsewhere that engine only interprets, so the default is Wasm.
func DefaultEngine() Engine {
	if native.Available() {
		return Native
	}
	return Wasm
}

// ISA returns the instruction set of the code that an engine runs here.
func (e Engine) ISA() string {
	if e == Wasm {
		return string(compile.Wasm)
	}
	return string(compile.HostISA())
}

type nativeEngine struct{}

func (nativeEngine) Run(h protocol.Host, request *protocol.Request) protocol.Result {
	return engine.Engine{Backend: native.New(), Analyst: analysis.Tools{}}.Run(h, request)
}

// compiledWasm is the wasm engine's machine code. It holds nothing of any VM and is slow to load,
// so all runtimes of a process share it.
var compiledWasm struct {
	sync.Mutex
	engine *wazerohost.Engine
}

func wasmEngine(ctx context.Context, finder *assets.Finder) (runner, error) {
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
