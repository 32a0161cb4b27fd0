package heap

import (
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
)

const (
	// pieceSize is how much of eden is zeroed at a time: little enough to be
	// still in the cache when it is filled.
	pieceSize = 32 << 10

	regionSize = 256 << 10
	// maxRegionObject bounds what is wasted at the end of a region.
	maxRegionObject = 32 << 10
	// slack ends each space, so that a small object can be copied as a whole number of slack bytes.
	slack = 32
)

// youngGeneration is one block: a survivor space, eden, and the other survivor
// space. So what a minor collection empties is always one range of addresses.
type youngGeneration struct {
	start     mem.Addr
	size      uint32
	eden      span // its top is Context.AllocTop
	survivors span
	reserve   span // the empty survivor space
	// scratch stands in for a root that lies in Go's memory.
	scratch mem.Addr
}

func (y *youngGeneration) holds(a mem.Addr) bool { return uint32(a-y.start) < y.size }

func (h *Heap) reserveYoung() error {
	eden := mem.Addr(h.policy.maxEden)
	survivor := mem.Addr(pageAlign(uint32(eden / survivorRatio)))
	size := uint32(eden + 2*survivor)
	if err := h.pages.space.require(uint64(size) + uint64(h.policy.eden) + supplyMargin); err != nil {
		return err
	}
	start, ok := h.pages.alloc(size, false)
	if !ok {
		return Exhausted{size}
	}
	empty := func(from, size mem.Addr) span { return span{from, from, from + size - 2*slack} }
	h.young = youngGeneration{
		start: start, size: size,
		survivors: empty(start, survivor),
		eden:      empty(start+survivor, eden),
		reserve:   empty(start+survivor+eden, survivor),
		scratch:   start + mem.Addr(size) - layout.RefSize,
	}
	h.resetEden()
	return nil
}

func (h *Heap) resetEden() {
	eden := &h.young.eden
	eden.end = eden.start + mem.Addr(h.policy.eden) - slack
	h.ctx.AllocTop = eden.start
	h.ctx.AllocEnd = eden.start
}

// Alloc returns a zeroed object of class c. It never collects and never fails:
// if a collection is due it overshoots, and the next TryAlloc fails. The caller
// sets an array's length before the next collection.
func (h *Heap) Alloc(c *mirror.Class, size uint32) *mirror.Object {
	if h.policy.exhausted {
		defer h.requestCollection()
	}
	size = layout.Align(size)
	a := h.ctx.AllocTop
	if size <= uint32(h.ctx.AllocEnd-a) {
		h.ctx.AllocTop += mem.Addr(size)
	} else {
		a = h.allocSlowly(c, size)
		if a == 0 {
			panic(Exhausted{size})
		}
	}
	o := h.object(a)
	o.ClassWord.Set(c)
	return o
}

// TryAlloc is Alloc for a safepoint. It returns nil when a collection is due or
// the limit is in the way, and succeeds once Collect has made room for the size.
func (h *Heap) TryAlloc(c *mirror.Class, size uint64) *mirror.Object {
	if size <= uint64(h.ctx.AllocEnd-h.ctx.AllocTop) {
		return h.Alloc(c, uint32(size))
	}
	if size > layout.MaxObjectSize || !h.admits(layout.Align(uint32(size))) {
		return nil
	}
	a := h.allocSlowly(c, layout.Align(uint32(size)))
	if a == 0 {
		return nil
	}
	o := h.object(a)
	o.ClassWord.Set(c)
	return o
}

// bornYoung reports whether an object is small enough for eden. Many buffers
// that are too large for a region still die young.
func (h *Heap) bornYoung(size uint32) bool { return size <= max(maxRegionObject, h.policy.eden/4) }

func (h *Heap) edenRoom() uint32 { return uint32(h.young.eden.end - h.ctx.AllocTop) }

func (h *Heap) allocSlowly(c *mirror.Class, size uint32) mem.Addr {
	if h.bornYoung(size) {
		if size <= h.edenRoom() {
			return h.allocWithNewPiece(size)
		}
		h.requestCollection()
	}
	var a mem.Addr
	if size > maxRegionObject {
		a = h.allocLarge(size, true)
	} else {
		a = h.allocInRegion(size)
		if a != 0 {
			clear(h.bytes(a, size))
		}
	}
	if a != 0 && (c == nil || c.Kind != mirror.KindPrimitiveArray) {
		// Compiled code leaves out the barrier for an object that it has just made.
		layout.MarkCards(h.at(a), size)
	}
	if h.retained() > h.policy.threshold {
		h.requestCollection()
	}
	return a
}

func (h *Heap) allocWithNewPiece(size uint32) mem.Addr {
	ctx := h.ctx
	a := ctx.AllocTop
	piece := min(size+pieceSize, h.edenRoom())
	if h.policy.due || h.policy.stress {
		piece = size
	}
	end := a + mem.Addr(piece)
	clear(h.bytes(ctx.AllocEnd, uint32(end-ctx.AllocEnd)))
	ctx.AllocTop = a + mem.Addr(size)
	ctx.AllocEnd = end
	return a
}

// allocInRegion returns room in the old generation, not zeroed, or zero.
func (h *Heap) allocInRegion(size uint32) mem.Addr {
	if len(h.regions) == 0 || h.regions[len(h.regions)-1].room() < size {
		start, ok := h.allocCarded(regionSize, false)
		if !ok {
			return 0
		}
		h.regions = append(h.regions, span{start, start, start + regionSize - slack})
		h.starts[start>>layout.CardShift] = start
	}
	return h.bump(&h.regions[len(h.regions)-1], size)
}

// bump takes size bytes of a region or permanent segment that has room for them.
func (h *Heap) bump(s *span, size uint32) mem.Addr {
	a := s.top
	s.top += mem.Addr(size)
	for card := a>>layout.CardShift + 1; card <= s.top>>layout.CardShift; card++ {
		h.starts[card] = a
	}
	return a
}

func (h *Heap) allocLarge(size uint32, zeroed bool) mem.Addr {
	whole := pageAlign(size)
	a, ok := h.allocCarded(whole, zeroed)
	if !ok {
		return 0
	}
	h.pageBytes += uint64(whole)
	h.uncharged += uint64(whole)
	h.large = append(h.large, span{a, a + mem.Addr(size), a + mem.Addr(whole)})
	return a
}

// allocCarded returns pages for objects, with clean cards.
func (h *Heap) allocCarded(size uint32, zeroed bool) (mem.Addr, bool) {
	a, ok := h.pages.alloc(size, zeroed)
	if ok {
		clear(h.cards(a, a+mem.Addr(size)))
		h.starts = coverCards(h.starts, h.pages.top)
	}
	return a, ok
}

// AllocPages returns zeroed memory that the collector leaves alone. It counts
// against the limit; after a failure, Collect may make room for it.
func (h *Heap) AllocPages(size uint32) (mem.Ptr, bool) {
	if size > layout.MaxObjectSize || pageAlign(size) > h.PageRoom() || !h.pages.canAlloc(pageAlign(size)) {
		return 0, false
	}
	return h.ForcePages(size)
}

// PageRoom returns the most that the limit lets AllocPages give.
func (h *Heap) PageRoom() uint32 {
	bound := max(h.policy.limit, h.policy.threshold)
	return uint32(bound-min(bound, h.retained())) &^ (pageSize - 1)
}

// ForcePages is AllocPages that overshoots the limit, as Alloc does. It fails only if the platform has no memory.
func (h *Heap) ForcePages(size uint32) (mem.Ptr, bool) {
	size = pageAlign(size)
	a, ok := h.pages.alloc(size, true)
	if !ok {
		return 0, false
	}
	h.pageBytes += uint64(size)
	h.Charge(int(size))
	if h.retained() > h.policy.threshold {
		h.requestCollection()
	}
	return h.at(a), true
}

// FreePages gives back what one AllocPages returned, or some whole pages of it.
func (h *Heap) FreePages(p mem.Ptr, size uint32) {
	size = pageAlign(size)
	h.pages.free(p.Addr(), size)
	h.pageBytes -= uint64(size)
}
