package heap

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// A full collection runs once a minor one has emptied the young generation. It has three steps, and needs
// no spare room and no word in any object. Here A, B and C are live, and x and y are dead:
//
//	before    A A x x x B y y C C      each letter is 8 bytes
//	mark      1 1 0 0 0 1 0 0 1 1      a bit for each 8 bytes that a root leads to (mark.go)
//	plan      the card's target is 0   where its first live byte will go: the live bytes below it
//	slide     A A B C C                each object moves down, and each reference is updated
//
// The new address of an object is its card's target, plus 8 for each bit that is set below it on that
// card. So C goes to 0 + 3 × 8. That can be worked out at any time, whether the object has moved yet or
// not, so one pass can both update the fields of each object and move it. Objects keep their order.

// markCompact is a full collection. It slides the live objects of the regions
// towards the lowest one, in place, and frees the large objects that are dead.
func (h *Heap) markCompact(roots RootSet, clearSoft bool) {
	h.mark(roots, clearSoft)
	h.uncharged += uint64(len(h.regions))*regionSize + uint64(len(h.large))*cardSize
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

// planMoves gives each card its target, by counting bits. It reads objects only where a region
// fills up: those that start on one card move together, so the cut must fall between two such groups.
func (h *Heap) planMoves() {
	if len(h.regions) == 0 {
		return
	}
	live := &h.live
	filling, top := 0, h.regions[0].start
	for _, region := range h.regions {
		for card := region.start >> layout.CardShift; card<<layout.CardShift < region.top; card++ {
			if top+live.bytesOn(card) > h.regions[filling].end {
				card = h.starts[card] >> layout.CardShift
				cut := h.starts[card]
				for cut>>layout.CardShift < card {
					cut += mem.Addr(h.object(cut).Size())
				}
				filling++
				top = h.regions[filling].start - live.bytesBefore(cut)
			}
			live.targets[card] = top
			top += live.bytesOn(card)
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
	f.slots = f.visitSlots(f.slots, a, size, true, func(slots []mem.Addr) {
		for _, slot := range slots {
			*f.slot(slot) = f.live.forward(*f.slot(slot))
		}
	})
}

// forwardSimpleObjects is forwardFields for the small instances and primitive arrays that are live
// from a on, with no gap, and that go to the top of a region. It takes their room there, and returns
// where they end. It makes no call.
func (h *Heap) forwardSimpleObjects(a, end mem.Addr, region *span) mem.Addr {
	base := h.base & baseBits
	live := &h.live
	top := region.top
	for a < end && live.isLive(a) && live.forward(a) == top {
		object := base + mem.Ptr(a)
		c := mem.View[mirror.Class](base + mem.Ptr(*mem.View[mem.Addr](object)))
		size := mem.Addr(c.InstanceSize)
		if c.Kind != mirror.KindInstance {
			if c.Kind != mirror.KindPrimitiveArray {
				break
			}
			size = mem.Addr(c.ArraySize(mem.View[mirror.Array](object).Length))
		}
		if size > maxSimpleSize {
			break
		}
		for mask := c.RefMask; mask != 0; mask &= mask - 1 {
			slot := mem.View[mem.Addr](object + mem.Ptr(bits.TrailingZeros64(mask))*layout.RefSize)
			if *slot >= layout.FixedEnd {
				*slot = live.forward(*slot)
			}
		}
		if (top^(top+size))>>layout.CardShift != 0 {
			h.starts[(top+size)>>layout.CardShift] = top
		}
		a += size
		top += size
	}
	region.top = top
	return a
}

// slide moves the live objects as planned, a run at a time, and frees the regions that are left empty.
func (h *Heap) slide(f *forwarder) {
	filling := 0
	for i, source := range h.regions {
		h.regions[i].top = source.start
		clear(h.cards(source.start, source.end))
		for a := h.live.next(source.start, source.top); a < source.top; {
			target := h.live.forward(a)
			for target != h.regions[filling].top {
				filling++
			}
			size := uint32(h.forwardSimpleObjects(a, source.top, &h.regions[filling]) - a)
			if size == 0 {
				size = h.object(a).Size()
				f.forwardFields(a, size)
				h.bump(&h.regions[filling], size)
			}
			if target != a {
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
