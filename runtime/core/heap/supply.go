package heap

// The platform may run out before the heap reaches its limit: a phone gives wasm 1 GiB, and a
// grader sets ulimit -v. A collection cannot stop half way, and Go dies when it is refused memory,
// so the heap must see the end coming. After each collection it asks whether it could have all
// that the next one may promote. If not, it lowers its limit to what it can have, and the usual
// policy shrinks eden and throws OutOfMemoryError there. The platform's answer keeps a reserve for
// Go, and only an allocation that cannot fail ever takes from that.

import "sort"

const (
	// supplyMargin lies between a lowered limit and the end of the supply, for the grace after an OutOfMemoryError.
	supplyMargin = 2 * maxGrace
	// askAhead is how much more than it needs the heap asks about, so that it seldom has to ask.
	askAhead = 16 << 20
	// tableRatio is how many bytes of heap take one byte of Go's, for the tables of cards and their old copies.
	tableRatio = 16
)

// canGrow reports whether the platform would give size more bytes.
func (p *pageAllocator) canGrow(size uint64) bool {
	if size <= p.assured {
		return true
	}
	for _, asked := range [...]uint64{size + askAhead, size} {
		if p.space.hasAddresses(asked) && p.space.require(asked) == nil {
			p.assured = asked
			return true
		}
	}
	return false
}

// canAlloc reports whether there is, or can be, a gap for size bytes.
func (p *pageAllocator) canAlloc(size uint32) bool {
	return p.firstFit(size) >= 0 || p.canGrow(uint64(growthAlign(size)))
}

// supply returns how many of the wanted bytes can be had as regions, from the gaps and the platform.
func (p *pageAllocator) supply(wanted uint64) uint64 {
	if wanted <= p.assured {
		return wanted
	}
	free := uint64(0)
	for _, e := range p.extents {
		free += uint64(e.size &^ (regionSize - 1))
		if free >= wanted {
			return wanted
		}
	}
	if p.canGrow(wanted - free) {
		return wanted
	}
	isTooMuch := func(i int) bool { return !p.canGrow(uint64(i+1) * growthUnit) }
	units := sort.Search(int((wanted-free)/growthUnit), isTooMuch)
	return free + uint64(units)*growthUnit
}

// isSupplied reports whether size bytes in one piece can be had, and leave enough to promote eden.
func (h *Heap) isSupplied(size uint32) bool {
	wanted := uint64(size) + uint64(h.policy.eden) + supplyMargin
	return h.pages.supply(wanted) == wanted && h.pages.canAlloc(size)
}

// adjustLimit lowers the limit if the platform's end is near, or puts it back. The caller is about to take need bytes.
func (h *Heap) adjustLimit(need uint64) {
	p := &h.policy
	grace := p.threshold - min(p.threshold, p.limit)
	// Survivors count as retained, but have yet to take their room in the old generation.
	kept := uint64(h.young.survivors.used()) + supplyMargin
	wanted := need + uint64(p.wantedEden) + kept
	p.limit = p.askedLimit
	if supply := h.pages.supply(wanted); supply < wanted {
		p.limit = min(p.limit, max(h.retained()+supply, kept)-kept)
		p.threshold = min(p.threshold, p.limit+grace)
	}
}

// AdmitsOutside reports whether Go's own heap has room for a block of size bytes that the program
// asks for, beside the held bytes of earlier ones.
func (h *Heap) AdmitsOutside(size, held uint64) bool {
	// Go never gives its addresses back, so small blocks fit where others were.
	if size <= askAhead && held+size <= h.outsidePeak+askAhead {
		return true
	}
	if h.pages.space.require(size+askAhead+uint64(h.policy.eden)) != nil {
		return false
	}
	h.outsidePeak = max(h.outsidePeak, held+size)
	h.pages.assured = 0
	h.pages.space.noteOutside(h.outsidePeak)
	return true
}
