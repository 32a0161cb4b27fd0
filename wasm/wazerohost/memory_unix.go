//go:build unix

package wazerohost

import (
	"github.com/tetratelabs/wazero/experimental"
	"golang.org/x/sys/unix"
)

// allocator reserves a memory's largest size, so that growing it copies nothing.
var allocator = experimental.MemoryAllocatorFunc(func(_, limit uint64) experimental.LinearMemory {
	// On failure the reservation is empty, and so is the memory.
	reserved, _ := unix.Mmap(-1, 0, int(limit), unix.PROT_NONE, unix.MAP_PRIVATE|unix.MAP_ANON)
	return &mappedMemory{reserved: reserved}
})

type mappedMemory struct {
	reserved []byte
	usable   uint64
}

func (m *mappedMemory) Reallocate(size uint64) []byte {
	if size > m.usable {
		if size > uint64(len(m.reserved)) || unix.Mprotect(m.reserved[m.usable:size], unix.PROT_READ|unix.PROT_WRITE) != nil {
			return nil
		}
		m.usable = size
	}
	return m.reserved[:size:size]
}

func (m *mappedMemory) Free() {
	_ = unix.Munmap(m.reserved) // Fails only if nothing is mapped.
	m.reserved = nil
}
