//go:build !linux && !wasm

package heap

import "github.com/dextab/dextab/runtime/heap/mem"

// preferHugePages has no way to ask on this system.
func preferHugePages(mem.Ptr, uint32) {}
