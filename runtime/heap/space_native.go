//go:build !wasm

package heap

import (
	"github.com/dextab/dextab/runtime/heap/mem"
	"github.com/dextab/dextab/runtime/layout"
)

const (
	spaceSize = 1 << 32
	// baseBits are the bits that the base of a space may have set.
	baseBits = ^mem.Ptr(spaceSize - 1)
	// growsZeroed says whether new memory is known to be zero.
	growsZeroed = true
	// spaceEnd keeps the sum of an address and a small size from wrapping.
	spaceEnd = spaceSize - 2*growthUnit
)

// addressSpace is a reservation aligned to 4 GiB, made usable from the bottom up.
type addressSpace struct {
	base        mem.Ptr
	reservation mem.Ptr // twice the size, to hold an aligned part
	top         mem.Addr
	growths     int
}

// reserveSpace takes the same whatever the heap's limit.
func reserveSpace(uint32) (*addressSpace, error) {
	reservation, err := reserveMemory(2 * spaceSize)
	if err != nil {
		return nil, err
	}
	s := &addressSpace{base: (reservation + spaceSize - 1) &^ (spaceSize - 1), reservation: reservation, top: layout.FixedEnd}
	// From zero, because compiled code loads through null.
	if err := commitMemory(s.base, layout.FixedEnd); err != nil {
		s.release()
		return nil, err
	}
	return s, nil
}

func (s *addressSpace) canGrow(size uint32) bool { return size <= uint32(spaceEnd-s.top) }

// grow returns size bytes.
func (s *addressSpace) grow(size uint32) (extent, bool) {
	start := s.top
	if !s.canGrow(size) || commitMemory(s.base.At(start), size) != nil {
		return extent{}, false
	}
	// The first two growths start with a survivor space and with the first stacks, of which a small program touches little.
	if s.growths++; s.growths > 2 {
		preferHugePages(s.base.At(start), size)
	} else if size > growthUnit {
		preferHugePages(s.base.At(start+growthUnit), size-growthUnit)
	}
	s.top += mem.Addr(size)
	return extent{start, size}, true
}

// discard says that the contents of some memory are not needed. It stays usable.
func (s *addressSpace) discard(start mem.Addr, size uint32) { discardMemory(s.base.At(start), size) }

func (s *addressSpace) release() { releaseMemory(s.reservation, 2*spaceSize) }
