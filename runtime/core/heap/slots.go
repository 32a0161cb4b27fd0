package heap

import (
	"math/bits"

	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// addrRange is size addresses from start on.
type addrRange struct {
	start mem.Addr
	size  uint32
}

func (r addrRange) holds(a mem.Addr) bool { return uint32(a-r.start) < r.size }

// movable holds every object outside the fixed part of the permanent space.
var movable = addrRange{layout.FixedEnd, 1<<32 - layout.FixedEnd}

// slotFilter selects the slots that lie in one range and refer into another.
type slotFilter struct {
	within, targets addrRange
	// referents includes the referents of reference objects.
	referents bool
}

// blockHeader starts a block of the permanent space that is not a Java object. It lies as an object's header does.
type blockHeader struct {
	kind uint32 // layout.RawBlock or layout.RefBlock, where an object has its class
	size uint32 // in bytes, this header included
}

func (h *Heap) block(a mem.Addr) *blockHeader { return mem.View[blockHeader](h.at(a)) }

// sizeOf returns the size of the object or block at a.
func (h *Heap) sizeOf(a mem.Addr) uint32 {
	o := h.object(a)
	if o.ClassWord <= layout.RefBlock {
		return h.block(a).size
	}
	return o.Size()
}

// appendSlots appends the addresses of the selected slots of the object or block at a.
func (h *Heap) appendSlots(slots []mem.Addr, a mem.Addr, f slotFilter) []mem.Addr {
	o := h.object(a)
	switch o.ClassWord {
	case layout.RawBlock:
		return slots
	case layout.RefBlock:
		return h.appendRun(slots, a+layout.HeaderSize, (h.block(a).size-layout.HeaderSize)/layout.RefSize, f)
	}
	c := o.Class()
	switch c.Kind {
	case mirror.KindPrimitiveArray:
		return slots
	case mirror.KindObjectArray:
		return h.appendRun(slots, a+layout.ArrayDataOffset, uint32(o.AsArray().Length), f)
	case mirror.KindClassObject:
		slots = h.appendRun(slots, a+mem.Addr(o.AsClass().StaticRefs), o.AsClass().StaticRefCount, f)
	case mirror.KindSoftReference, mirror.KindWeakReference, mirror.KindPhantomReference:
		if f.referents {
			slots = h.appendRun(slots, h.referentSlot(a), 1, f)
		}
	}
	for mask := c.RefMask; mask != 0; mask &= mask - 1 {
		slot := a + mem.Addr(bits.TrailingZeros64(mask))*layout.RefSize
		if f.targets.holds(*h.slot(slot)) && f.within.holds(slot) {
			slots = append(slots, slot)
		}
	}
	for _, offset := range c.MoreRefs.All() {
		slots = h.appendRun(slots, a+mem.Addr(offset), 1, f)
	}
	return slots
}

func (h *Heap) appendRun(slots []mem.Addr, first mem.Addr, count uint32, f slotFilter) []mem.Addr {
	end := min(first+mem.Addr(count)*layout.RefSize, f.within.start+mem.Addr(f.within.size))
	base, targets := h.base, f.targets
	for slot := max(first, f.within.start); slot < end; slot += layout.RefSize {
		if targets.holds(*mem.View[mem.Addr](base + mem.Ptr(slot))) {
			slots = append(slots, slot)
		}
	}
	return slots
}
