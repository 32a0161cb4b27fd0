//go:build !wasm

package heap

import (
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/heap/vmem"
	"github.com/dextab/dextab/runtime/core/layout"
)

const (
	// baseBits are the bits that the base of a space may have set.
	baseBits = ^mem.Ptr(vmem.WindowSize - 1)
	// growsZeroed says whether new memory is known to be zero.
	growsZeroed = true
	// spaceEnd keeps the sum of an address and a small size from wrapping.
	spaceEnd = vmem.WindowSize - 2*growthUnit
)

// addressSpace is a window aligned to 4 GiB, made usable from the bottom up.
type addressSpace struct {
	base    mem.Ptr
	window  *vmem.Space
	top     mem.Addr
	growths int
}

// reserveSpace takes the same whatever the heap's limit.
func reserveSpace(uint32) (*addressSpace, error) {
	// From zero, because compiled code loads through null.
	window, err := vmem.New(layout.FixedEnd)
	if err != nil {
		return nil, err
	}
	return &addressSpace{base: window.Base(), window: window, top: layout.FixedEnd}, nil
}

// hasAddresses reports whether size more bytes fit in the window.
func (s *addressSpace) hasAddresses(size uint64) bool { return size <= uint64(spaceEnd-s.top) }

// require says why not, if the platform cannot give size more bytes and leave Go room of its own.
func (s *addressSpace) require(size uint64) error {
	return vmem.Require(size + (uint64(s.top)+size)/tableRatio)
}

// grow returns size bytes.
func (s *addressSpace) grow(size uint32) (extent, bool) {
	start := s.top
	if !s.hasAddresses(uint64(size)) || s.window.Grow(uintptr(start)+uintptr(size)) != nil {
		return extent{}, false
	}
	// The first two growths start with a survivor space and with the first stacks, of which a small
	// program touches little.
	s.growths++
	if s.growths > 2 {
		vmem.PreferHugePages(s.base.At(start), size)
	} else if size > growthUnit {
		vmem.PreferHugePages(s.base.At(start+growthUnit), size-growthUnit)
	}
	s.top += mem.Addr(size)
	return extent{start, size}, true
}

// noteOutside does nothing: the pace of Go's collector is the embedding program's to set.
func (s *addressSpace) noteOutside(uint64) {}

// discard says that the contents of some memory are not needed. It stays usable.
func (s *addressSpace) discard(start mem.Addr, size uint32) { vmem.Discard(s.base.At(start), size) }

func (s *addressSpace) release() { s.window.Release() }
