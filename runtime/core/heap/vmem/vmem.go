//go:build !wasm

// Package vmem gets address space from the operating system, for a VM's heap or a wasm memory.
//
// A Space is a window of 4 GiB, aligned to its size, that is made usable from the bottom up.
// Normally the whole window is reserved, so a stray access can reach nothing else. Where the
// process's address space is limited (ulimit -v), only the usable part is mapped, and the window
// lies far from the addresses that the system hands out by itself.
package vmem

import (
	"fmt"

	"github.com/dextab/dextab/runtime/core/heap/mem"
)

const (
	// WindowSize is the most that a Space can grow to.
	WindowSize = 1 << 32
	// goReserve is left to Go, which takes 64 MiB at a time and does not survive a refusal.
	goReserve = 192 << 20
)

// Space is one window. Its memory starts as zero.
type Space struct {
	base   mem.Ptr
	usable uintptr
	// reserved is what holds the whole window. Its size is zero if only the usable part is mapped.
	reserved mapping
}

type mapping struct {
	start mem.Ptr
	size  uintptr
}

// New returns a Space whose first size bytes are usable.
func New(size uintptr) (*Space, error) {
	s, err := newSpace(size)
	if err != nil {
		return nil, explain(uint64(size), err)
	}
	return s, nil
}

// Base returns the start of the window.
func (s *Space) Base() mem.Ptr { return s.base }

// Grow makes the first size bytes usable.
func (s *Space) Grow(size uintptr) error {
	if size <= s.usable {
		return nil
	}
	if err := s.commit(mapping{s.base + mem.Ptr(s.usable), size - s.usable}); err != nil {
		return err
	}
	s.usable = size
	return nil
}

// Release gives the window back. No pointer into it may be used again.
func (s *Space) Release() {
	if s.reserved.size != 0 {
		release(s.reserved)
	} else {
		release(mapping{s.base, s.usable})
	}
	*s = Space{}
}

// Require returns an error that names the cause, if the process's limits do not let it have size
// more bytes and leave Go room of its own.
func Require(size uint64) error {
	if describeLimit() == "" {
		return nil
	}
	size += goReserve
	if err := tryMapping(uintptr(size)); err != nil {
		return explain(size, err)
	}
	return nil
}

func explain(size uint64, cause error) error {
	if limit := describeLimit(); limit != "" {
		return fmt.Errorf("another %d MiB are needed, but %s", size>>20, limit)
	}
	return fmt.Errorf("the system refuses %d MiB of memory: %w", size>>20, cause)
}

func alignUp(p mem.Ptr) mem.Ptr { return (p + WindowSize - 1) &^ (WindowSize - 1) }
