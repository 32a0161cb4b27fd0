package heap

import "github.com/hack-pad/safejs"

const (
	wasmPageSize = 64 << 10
	// probeUnit is the granule of what is asked, which keeps the questions few.
	probeUnit = 16 << 20
)

// The memory can reach the size reachable, and cannot reach unreachable. Every host is taken to
// have enough for a small program, which therefore asks nothing.
var (
	reachable   uint64 = 384 << 20
	unreachable uint64 = 4<<30 + 1
)

func init() { MemoryCanReach = probeMemory }

// probeMemory makes a second memory of that size, which is never touched: JavaScript has no way
// to ask how far a memory can grow, and growing ours would take the room from Go.
func probeMemory(size uint64) bool {
	size = (size + probeUnit - 1) &^ (probeUnit - 1)
	if size > reachable && size < unreachable {
		if makeMemory(size) == nil {
			reachable = size
		} else {
			unreachable = size
		}
	}
	return size <= reachable
}

func makeMemory(size uint64) error {
	wasm, err := safejs.Global().Get("WebAssembly")
	if err != nil {
		return err
	}
	memory, err := wasm.Get("Memory")
	if err != nil {
		return err
	}
	pages := size / wasmPageSize
	_, err = memory.New(map[string]any{"initial": pages, "maximum": pages})
	return err
}
