//go:build wasip1

// Command wasip1 is the runtime as it runs under wazero. It serves one request through the
// functions that package wazerohost provides; of WASI it uses only the clocks and Go's start-up.
package main

import (
	"fmt"

	backendwasm "github.com/dextab/dextab/backend-wasm"
	"github.com/dextab/dextab/internal/engine"
	"github.com/dextab/dextab/internal/protocol/remote"
	"github.com/dextab/dextab/runtime/compiler/jit"
	"github.com/dextab/dextab/runtime/core/heap"
	"github.com/dextab/dextab/runtime/core/heap/mem"
)

// stackBytes is far below wazero's ceiling; its stack grows on demand.
const stackBytes = 4 << 20

// checkedBackend refuses to start where wazero has to interpret. Compiling would gain little there,
// and compiled recursion would overflow that interpreter's small stack.
type checkedBackend struct{ *backendwasm.Backend }

func (b checkedBackend) Attach(space mem.Ptr, help jit.Helper) error {
	if err := errorOf(canExecute()); err != nil {
		return fmt.Errorf("%w (%w)", jit.ErrNoCodeMemory, err)
	}
	return b.Backend.Attach(space, help)
}

func main() {
	heap.MemoryCanReach = func(size uint64) bool { return errorOf(canReach(size)) == nil }
	backend := checkedBackend{backendwasm.NewInProcess(backendwasm.Options{StackBytes: stackBytes})}
	if err := remote.Serve(newHost(), engine.Engine{Backend: backend, Analyst: analyst}.Run); err != nil {
		panic(err)
	}
}
