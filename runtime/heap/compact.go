package heap

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/dextab/dextab/runtime/heap/mem"
	"github.com/dextab/dextab/runtime/layout"
	"github.com/dextab/dextab/runtime/mirror"
)

// markCompact is a full collection. It slides the live objects of the regions
// towards the lowest one, in place, and frees the large objects that are dead.
func (h *Heap) markCompact(roots RootSet, clearSoft bool) {
	h.mark(roots, clearSoft)
	h.sweepLarge()
	slices.SortFunc(h.regions, func(a, b span) int { return cmp.Compare(a.start, b.start) })
	h.planMoves()
	h.forwardRoots(roots)
	f := forwarder{Heap: h}
	for _, large := range h.large {
		f.forwardFields(large.start, large.used())
		clear(h.cards(large.start, large.top))
	}
	h.slide(&f)
	h.stats.MajorCollections++
}

func (h *Heap) sweepLarge() {
	h.large = slices.DeleteFunc(h.large, func(large span) bool {
		if h.live.isLive(large.start) {
			h.live.targets[large.start>>layout.CardShift] = large.start
			return false
		}
		h.FreePages(h.at(large.start), large.used())
		return true
	})
}

// planMoves gives each card its target. The objects that start on one card move
// as a group, so a group that does not fit goes whole to the next region.
func (h *Heap) planMoves() {
	if len(h.regions) == 0 {
		return
	}
	live := &h.live
	filling, top := 0, h.regions[0].start
	for _, region := range h.regions {
		for a := live.next(region.start, region.top); a < region.top; {
			first, size := a, mem.Addr(0)
			for a < region.top && a>>layout.CardShift == first>>layout.CardShift {
				n := mem.Addr(h.object(a).Size())
				size += n
				a = live.next(a+n, region.top)
			}
			if size > h.regions[filling].end-top {
				filling++
				top = h.regions[filling].start
			}
			live.targets[first>>layout.CardShift] = top - live.bytesBefore(first)
			top += size
		}
	}
}

// forwardRoots updates every reference from outside the old generation.
func (h *Heap) forwardRoots(roots RootSet) {
	forward := func(slot *mem.Addr) {
		if movable.holds(*slot) {
			*slot = h.live.forward(*slot)
		}
	}
	roots.SweepWeak(func(slot *mem.Addr) bool {
		if movable.holds(*slot) && !h.live.isLive(*slot) {
			return false
		}
		forward(slot)
		return true
	})
	h.visitPermanent(forward)
	h.visitRoots(roots, forward)
	for i := range h.references.oldFinalizers {
		forward(&h.references.oldFinalizers[i])
	}
}

// forwarder updates the fields of objects to the planned addresses.
type forwarder struct {
	*Heap
	slots []mem.Addr
}

func (f *forwarder) forwardFields(a mem.Addr, size uint32) {
	if c := f.object(a).Class(); c.Kind == mirror.KindInstance && c.MoreRefs.Count == 0 {
		for mask := c.RefMask; mask != 0; mask &= mask - 1 {
			if slot := f.slot(a + mem.Addr(bits.TrailingZeros64(mask))*layout.RefSize); *slot >= layout.FixedEnd {
				*slot = f.live.forward(*slot)
			}
		}
		return
	}
	f.slots = f.visitSlots(f.slots, a, size, true, func(slots []mem.Addr) {
		for _, slot := range slots {
			*f.slot(slot) = f.live.forward(*f.slot(slot))
		}
	})
}

// slide moves each live object as planned, and frees the regions that are left empty.
func (h *Heap) slide(f *forwarder) {
	filling := 0
	for i, source := range h.regions {
		h.regions[i].top = source.start
		clear(h.cards(source.start, source.end))
		for a := h.live.next(source.start, source.top); a < source.top; {
			size, target := h.object(a).Size(), h.live.forward(a)
			f.forwardFields(a, size)
			if target != h.regions[filling].top {
				filling++
			}
			if h.bump(&h.regions[filling], size) != a {
				copy(h.bytes(target, size), h.bytes(a, size))
			}
			a = h.live.next(a+mem.Addr(size), source.top)
		}
	}
	h.regions = slices.DeleteFunc(h.regions, func(region span) bool {
		if region.used() != 0 {
			return false
		}
		h.pages.free(region.start, regionSize)
		return true
	})
}
