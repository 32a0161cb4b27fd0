//go:build !unix

package wazerohost

import "github.com/tetratelabs/wazero/experimental"

// allocator is wazero's own where there is no mmap.
var allocator experimental.MemoryAllocator
