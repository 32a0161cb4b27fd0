package dextab

import (
	"context"
	"os"
	"sync"

	"github.com/dextab/dextab/internal/build/assets"
	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/wasm/wazerohost"
)

// loadedWasm holds the machine code of each build of the wasm engine. That holds nothing of any VM and is
// slow to load, so all runtimes of a process share it.
var loadedWasm = struct {
	sync.Mutex
	engines map[assets.Size]*wazerohost.Engine
}{engines: map[assets.Size]*wazerohost.Engine{}}

// wasmEngine serves a request with the plain build if that will do, since it is quicker to load.
type wasmEngine struct{ finder *assets.Finder }

// newWasmEngine makes both builds, unless they are cached, so that no run has to wait for that.
func newWasmEngine(ctx context.Context, finder *assets.Finder) (runner, error) {
	loadedWasm.Lock()
	defer loadedWasm.Unlock()
	for _, size := range assets.Sizes {
		if loadedWasm.engines[size] != nil {
			continue
		}
		compile := func(guest, dir string) error { return loadWasm(ctx, size, guest, dir) }
		if err := finder.PrepareGuest(ctx, size, compile); err != nil {
			return nil, err
		}
	}
	return wasmEngine{finder}, nil
}

// loadWasm adds a build to loadedWasm, which the caller has locked.
func loadWasm(ctx context.Context, size assets.Size, path, machineCode string) error {
	guest, err := os.ReadFile(path)
	if err == nil {
		loadedWasm.engines[size], err = wazerohost.New(ctx, guest, machineCode)
	}
	return err
}

func (e wasmEngine) Run(h protocol.Host, request *protocol.Request) protocol.Result {
	if !request.SurelyNeedsFullEngine() {
		result := e.runWith(assets.Plain, h, request)
		if result.Failure == nil || result.Failure.Kind != protocol.NeedsFullEngine {
			return result
		}
	}
	return e.runWith(assets.Full, h, request)
}

func (e wasmEngine) runWith(size assets.Size, h protocol.Host, request *protocol.Request) protocol.Result {
	loaded, err := e.load(size)
	if err != nil {
		return protocol.Result{Failure: protocol.FailureOf(err)}
	}
	return loaded.Run(h, request)
}

// load is not cut short by the end of one run, since others may be waiting for it.
func (e wasmEngine) load(size assets.Size) (*wazerohost.Engine, error) {
	ctx := context.Background()
	loadedWasm.Lock()
	defer loadedWasm.Unlock()
	if loaded := loadedWasm.engines[size]; loaded != nil {
		return loaded, nil
	}
	path, err := e.finder.Guest(ctx, size)
	if err == nil {
		err = e.finder.WithMachineCode(size, func(dir string) error { return loadWasm(ctx, size, path, dir) })
	}
	return loadedWasm.engines[size], err
}
