package heap

import (
	"math/bits"
	"slices"

	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// liveMap is what a full collection knows of each card. An object's new address
// follows from it alone, so objects need no word to hold one.
type liveMap struct {
	// words has a bit for each 8 bytes that are live. A large object has only its first.
	words []uint64
	// targets is where the first live word of the card would go, if it moved with the objects that start there.
	targets []mem.Addr
}

func wordBit(a mem.Addr) uint64 { return 1 << (a / layout.Alignment % 64) }

func (l *liveMap) isLive(a mem.Addr) bool { return l.words[a>>layout.CardShift]&wordBit(a) != 0 }

// bytesBefore returns the live bytes of a's card that lie below it.
func (l *liveMap) bytesBefore(a mem.Addr) mem.Addr {
	return mem.Addr(bits.OnesCount64(l.words[a>>layout.CardShift]&(wordBit(a)-1))) * layout.Alignment
}

func (l *liveMap) bytesOn(card mem.Addr) mem.Addr {
	return mem.Addr(bits.OnesCount64(l.words[card])) * layout.Alignment
}

func (l *liveMap) forward(a mem.Addr) mem.Addr {
	return l.targets[a>>layout.CardShift] + l.bytesBefore(a)
}

func (l *liveMap) setLive(a mem.Addr, size uint32) {
	last := a + mem.Addr(size) - layout.Alignment
	card, mask := a>>layout.CardShift, -wordBit(a)
	for ; card < last>>layout.CardShift; card++ {
		l.words[card] |= mask
		mask = ^uint64(0)
	}
	l.words[card] |= mask & (wordBit(last)<<1 - 1)
}

// next returns the first live address from a on, or else end.
func (l *liveMap) next(a, end mem.Addr) mem.Addr {
	for ; a < end; a = a&^(cardSize-1) + cardSize {
		if rest := l.words[a>>layout.CardShift] & -wordBit(a); rest != 0 {
			return a&^(cardSize-1) + mem.Addr(bits.TrailingZeros64(rest))*layout.Alignment
		}
	}
	return end
}

// place records that the whole of s is live, and goes to target.
func (l *liveMap) place(s span, target mem.Addr) {
	for a := s.start; a < s.top; a += cardSize {
		l.words[a>>layout.CardShift] = ^uint64(0)
		l.targets[a>>layout.CardShift] = target + (a - s.start)
	}
}

// marker finds the live objects of the old generation. The young one must be empty.
type marker struct {
	*Heap
	clearSoft bool
	slots     []mem.Addr
}

func (h *Heap) mark(roots RootSet, clearSoft bool) {
	if cards := int(h.pages.top >> layout.CardShift); cards >= len(h.live.words) {
		h.live = liveMap{coverCards[uint64](nil, h.pages.top), coverCards[mem.Addr](nil, h.pages.top)}
	}
	for _, region := range h.regions {
		clear(h.live.words[region.start>>layout.CardShift:][:regionSize/cardSize])
	}
	for _, large := range h.large {
		h.live.words[large.start>>layout.CardShift] = 0
	}
	for _, segment := range h.permanent[1:] {
		h.live.place(segment, segment.start)
	}

	m := &marker{Heap: h, clearSoft: clearSoft}
	h.references.keptSoft = false
	h.visitPermanent(m.keep)
	h.visitRoots(roots, m.keep)
	h.processReferences(m, &h.references.oldFinalizers)
}

// visitPermanent visits the slots of the permanent space that refer out of its
// fixed part, and cleans the cards that have none.
func (h *Heap) visitPermanent(visit func(slot *mem.Addr)) {
	var slots []mem.Addr
	for _, segment := range h.permanent {
		h.takeCards(segment, layout.CardDirty|cardRemembered, 0, func(run addrRange) {
			slots = h.appendCardSlots(slots[:0], run, movable)
			for _, slot := range slots {
				visit(h.slot(slot))
				h.cards(slot&^(cardSize-1), slot+1)[0] = cardRemembered
			}
		})
	}
}

func (m *marker) survives(slot *mem.Addr) bool { return !movable.holds(*slot) || m.live.isLive(*slot) }

func (m *marker) keep(root *mem.Addr) {
	if m.survives(root) {
		return
	}
	m.work = append(m.work, *root)
	for len(m.work) > 0 || m.refill() {
		m.spillIfFull()
		m.work = slices.Grow(m.work, 2*maskSlots)
		m.markSimpleObjects()
		if len(m.work) > 0 {
			a := m.work[len(m.work)-1]
			m.work = m.work[:len(m.work)-1]
			if !m.live.isLive(a) {
				m.markObject(a)
			}
		}
	}
}

// markSimpleObjects is markObject for as long as it meets only small instances and primitive arrays. It makes no call.
func (m *marker) markSimpleObjects() {
	base := m.base & baseBits
	words := m.live.words
	stack := m.work[:cap(m.work)]
	n := len(m.work)
	for uint(n-1) < uint(len(stack)-maskSlots) {
		a := stack[n-1]
		card, bit := a>>layout.CardShift, uint(a/layout.Alignment)%64
		if words[card]>>bit&1 != 0 {
			n--
			continue
		}
		object := base + mem.Ptr(a)
		c := mem.View[mirror.Class](base + mem.Ptr(*mem.View[mem.Addr](object)))
		size := uint64(c.InstanceSize)
		if c.Kind != mirror.KindInstance {
			if c.Kind != mirror.KindPrimitiveArray {
				break
			}
			size = c.ArraySize(mem.View[mirror.Array](object).Length)
		}
		if size > maxSimpleSize {
			break
		}
		ones := uint64(1)<<(size/layout.Alignment%64) - 1
		words[card] |= ones << bit
		words[card+1] |= ones >> 1 >> (63 - bit)
		n--
		for mask := c.RefMask; mask != 0; mask &= mask - 1 {
			field := *mem.View[mem.Addr](object + mem.Ptr(bits.TrailingZeros64(mask))*layout.RefSize)
			if field >= layout.FixedEnd {
				stack[n] = field
				n++
			}
		}
	}
	m.work = stack[:n]
}

func (m *marker) markObject(a mem.Addr) {
	size := m.object(a).Size()
	if size > maxRegionObject {
		m.live.setLive(a, layout.Alignment)
	} else {
		m.live.setLive(a, size)
	}
	if size > maxRegionObject && m.object(a).Class().Kind == mirror.KindObjectArray {
		m.uncharged += uint64(size)
	}
	strong := !m.discover(a, m.clearSoft)
	m.slots = m.visitSlots(m.slots, a, size, strong, func(slots []mem.Addr) {
		for _, slot := range slots {
			if field := *m.slot(slot); !m.live.isLive(field) {
				m.work = append(m.work, field)
			}
		}
		m.spillIfFull()
	})
}

// visitSlots presents the slots of an object that refer to movable ones, in
// batches of bounded size. It returns the buffer that it used for them.
func (h *Heap) visitSlots(
	buffer []mem.Addr, a mem.Addr, size uint32, referent bool, visit func(slots []mem.Addr),
) []mem.Addr {
	if h.object(a).Class().Kind == mirror.KindPrimitiveArray {
		return buffer
	}
	const batch = maxCardRun * cardSize
	for done := uint32(0); done < size; done += batch {
		part := addrRange{a + mem.Addr(done), min(batch, size-done)}
		buffer = h.appendSlots(buffer[:0], a, slotFilter{part, movable, referent})
		visit(buffer)
	}
	return buffer
}
