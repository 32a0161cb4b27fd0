//go:build !linux && !wasm

package vmem

import "github.com/dextab/dextab/runtime/core/heap/mem"

// describeLimit knows of no limit on this system.
func describeLimit() string { return "" }

// PreferHugePages has no way to ask on this system.
func PreferHugePages(mem.Ptr, uint32) {}
