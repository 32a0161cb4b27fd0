//go:build unix

package wazerohost

import (
	"context"
	"fmt"
	"os"

	"github.com/tetratelabs/wazero/experimental"
	"golang.org/x/sys/unix"

	"github.com/dextab/dextab/runtime/core/heap/vmem"
)

// startingBytes is about how much the guest's memory grows while a VM starts.
const startingBytes = 256 << 20

// guestMemory is the one linear memory of a session. It grows in place, so that growing copies nothing.
type guestMemory struct{ space *vmem.Space }

func newMemory(size uint64) (*guestMemory, error) {
	if err := requireMemory(size + startingBytes); err != nil {
		return nil, err
	}
	space, err := vmem.New(uintptr(size))
	return &guestMemory{space}, err
}

// offer returns a context in which wazero uses this memory.
func (m *guestMemory) offer(ctx context.Context) context.Context {
	return experimental.WithMemoryAllocator(ctx, m)
}

// Allocate implements experimental.MemoryAllocator.
func (m *guestMemory) Allocate(_, _ uint64) experimental.LinearMemory { return m }

// Reallocate implements experimental.LinearMemory, as Free does.
func (m *guestMemory) Reallocate(size uint64) []byte {
	if m.space.Grow(uintptr(size)) != nil {
		return nil
	}
	return m.space.Base().Bytes(int(size))
}

// Free leaves the work to release, which is called even if the guest never started.
func (*guestMemory) Free() {}

func (m *guestMemory) release() { m.space.Release() }

// requireMemory says why not, if the process may not have size more bytes.
func requireMemory(size uint64) error { return vmem.Require(size) }

// tryExecutable does what wazero does to choose between its compiler and its interpreter.
func tryExecutable() error {
	page, err := unix.Mmap(-1, 0, os.Getpagesize(), unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON)
	if err != nil {
		return fmt.Errorf("mmap: %w", err)
	}
	defer func() { _ = unix.Munmap(page) }() // It fails only if nothing is mapped.
	if err := unix.Mprotect(page, unix.PROT_READ|unix.PROT_EXEC); err != nil {
		return fmt.Errorf("mprotect: %w", err)
	}
	return nil
}
