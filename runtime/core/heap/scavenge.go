package heap

import (
	"math/bits"
	"slices"

	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// A minor collection (a scavenge) copies the live objects out of eden and the survivor space, and then
// takes both to be empty. It never looks at a dead object, so it costs only as much as survives.
//
// Its work is a stack of slots: addresses of references that may have to change. Take a root that
// refers to A, and an old object O, on a dirty card, that refers to B. A refers to B too, and x is dead.
//
//	eden: A x B        root -> A      A.f -> B      O.g -> B
//
//	slot   refers to            so                                             the stack is then
//	O.g    B, not yet copied    copy B to B', leave B' in B, set O.g to B'     empty
//	root   A, not yet copied    copy A to A', leave A' in A, set root to A'    A'.f
//	A'.f   B, which holds B'    set A'.f to B'                                 empty
//
// The address that is left in place of an object's class word is its forwarding address. It is how B
// comes to be copied only once. B' is still young, so O's card is dirtied again for the next collection.

const (
	// forwarded marks a class word that holds the address of the object's copy.
	forwarded = 1
	// maskSlots is the most slots that a RefMask names.
	maskSlots = 64
	// maxSimpleSize is the largest object whose references a RefMask is sure to name. It crosses at most
	// one card boundary.
	maxSimpleSize = maskSlots * layout.RefSize
	// scanRatio is how many bytes of old objects have their cards tested in the time that one byte is copied.
	scanRatio = 2048
	// spoiled fills what a stressed heap has freed, so that a stale pointer shows.
	spoiled = 0xDB
)

// scavenger is a minor collection. It copies depth first from a stack of slots,
// which leaves an object beside those it refers to. An object's age is its
// place: eden's go to the reserve while that has room, and all others to the old generation.
type scavenger struct {
	*Heap
	from, eden addrRange
	to         span
	// rootCount counts roots and dirty cards, the work that a larger eden would do less often.
	rootCount uint32
}

// scavenge empties eden and returns a measure of its work in bytes. With
// tenureAll it leaves the whole young generation empty.
func (h *Heap) scavenge(roots RootSet, tenureAll bool) uint64 {
	young := &h.young
	s := &scavenger{Heap: h, to: young.reserve}
	s.eden = addrRange{young.eden.start, uint32(young.eden.end - young.eden.start)}
	s.from = addrRange{young.start, uint32(young.reserve.start - young.start)}
	if young.reserve.start < young.eden.start {
		s.from = addrRange{young.eden.start, young.size - uint32(young.eden.start-young.start)}
	}
	s.to.end = min(s.to.end, s.to.start+mem.Addr(h.policy.eden))
	if tenureAll {
		s.to.end = s.to.start
	}
	before := h.retained() - uint64(young.survivors.used())

	s.scanCards()
	h.visitYoungRoots(roots, s.keep)
	h.processReferences(s, &h.references.youngFinalizers)
	h.references.ageFinalizers(young)
	roots.SweepWeak(func(slot *mem.Addr) bool {
		s.rootCount++
		return s.survives(slot)
	})

	if h.policy.stress {
		spoil(h.bytes(young.eden.start, uint32(h.ctx.AllocTop-young.eden.start)))
		spoil(h.bytes(young.survivors.start, young.survivors.used()))
	}
	young.survivors, young.reserve = young.reserve, young.survivors
	young.survivors.top = s.to.top
	young.reserve.top = young.reserve.start
	h.stats.MinorCollections++
	work := h.retained() - before + uint64(s.rootCount)*layout.Alignment + before/scanRatio
	h.uncharged += work + uint64(h.ctx.AllocTop-young.eden.start) // eden had to be cleared
	return work
}

func spoil(memory []byte) {
	for i := range memory {
		memory[i] = spoiled
	}
}

func (s *scavenger) scanCards() {
	// A slot that already refers to the reserve must dirty its card again, so it is gathered too.
	young := addrRange{s.young.start, s.young.size}
	scan := func(run addrRange) {
		s.rootCount += run.size / cardSize * 8
		s.work = s.appendCardSlots(s.work, run, young)
		s.drain()
	}
	for _, segment := range s.permanent {
		s.takeCards(segment, layout.CardDirty, cardRemembered, scan)
	}
	for i, region := range s.regions {
		s.takeCards(region, layout.CardDirty, 0, scan)
		// What was promoted meanwhile may have dirtied the last card, beyond the part that was scanned.
		if s.regions[i].top != region.top {
			layout.MarkCard(s.base.At(region.top))
		}
	}
	for _, large := range s.large {
		s.takeCards(large, layout.CardDirty, 0, func(run addrRange) {
			s.rootCount += run.size / cardSize * 8
			s.work = s.appendSlots(s.work, large.start, slotFilter{run, young, true})
			s.drain()
		})
	}
}

func (s *scavenger) keep(root *mem.Addr) {
	s.rootCount++
	if s.from.holds(*root) {
		scratch := s.slot(s.young.scratch)
		*scratch = *root
		s.work = append(s.work, s.young.scratch)
		s.drain()
		*root = *scratch
	}
}

func (s *scavenger) survives(slot *mem.Addr) bool {
	if !s.from.holds(*slot) {
		return true
	}
	word := *s.slot(*slot)
	if word&forwarded == 0 {
		return false
	}
	*slot = word - forwarded
	return true
}

// drain updates each slot on the stack, and in turn those of the objects that it copies.
func (s *scavenger) drain() {
	for len(s.work) > 0 {
		s.work = slices.Grow(s.work, 2*maskSlots)
		s.copySimpleObjects()
		if len(s.work) > 0 {
			slot := s.work[len(s.work)-1]
			s.work = s.work[:len(s.work)-1]
			s.updateSlot(slot)
		}
	}
}

// updateSlot is one step of drain, for any object.
func (s *scavenger) updateSlot(slot mem.Addr) {
	if !s.survives(s.slot(slot)) {
		a := *s.slot(slot)
		size := s.object(a).Size()
		copied := s.destination(a, size)
		copy(s.bytes(copied, size), s.bytes(a, size))
		classWord, reference := s.slot(a), s.slot(slot)
		*classWord = copied + forwarded
		*reference = copied
		strong := !s.discover(copied, false)
		s.work = s.appendSlots(s.work, copied, slotFilter{addrRange{copied, size}, s.from, strong})
	}
	if !s.young.holds(slot) && s.young.holds(*s.slot(slot)) {
		layout.MarkCard(s.at(slot))
	}
}

func (s *scavenger) destination(a mem.Addr, size uint32) (copied mem.Addr) {
	switch {
	case s.eden.holds(a) && size <= s.to.room():
		copied = s.to.top
		s.to.top += mem.Addr(size)
	case size > maxRegionObject:
		copied = s.allocLarge(size, false)
	default:
		copied = s.allocInRegion(size)
	}
	if copied == 0 {
		panic(Exhausted{size})
	}
	return copied
}

// copySimpleObjects takes the same steps as updateSlot for as long as it meets only small
// instances and primitive arrays. It makes no call, because in wasm one call anywhere in a loop
// sends all its variables through memory.
func (s *scavenger) copySimpleObjects() {
	base := s.base & baseBits
	from := s.from
	stack := s.work[:cap(s.work)]
	n := len(s.work)
	region := &span{}
	if len(s.regions) > 0 {
		region = &s.regions[len(s.regions)-1]
	}
	for uint(n-1) < uint(len(stack)-maskSlots) {
		slot := stack[n-1]
		a := *mem.View[mem.Addr](base + mem.Ptr(slot))
		if !from.holds(a) {
			break
		}
		source := base + mem.Ptr(a)
		copied := *mem.View[mem.Addr](source)
		if copied&forwarded != 0 {
			copied -= forwarded
			n--
		} else {
			c := mem.View[mirror.Class](base + mem.Ptr(copied))
			size := mem.Addr(c.InstanceSize)
			if c.Kind != mirror.KindInstance {
				if c.Kind != mirror.KindPrimitiveArray {
					break
				}
				size = mem.Addr(c.ArraySize(mem.View[mirror.Array](source).Length))
			}
			if size > maxSimpleSize {
				break
			}
			copied = s.to.top
			if s.eden.holds(a) && copied+size <= s.to.end {
				s.to.top = copied + size
			} else {
				copied = region.top
				if copied+size > region.end {
					break
				}
				region.top = copied + size
				if (copied^(copied+size))>>layout.CardShift != 0 {
					s.starts[(copied+size)>>layout.CardShift] = copied
				}
			}
			for done := mem.Addr(0); ; {
				in := mem.View[[slack / 8]uint64](source + mem.Ptr(done))
				out := mem.View[[slack / 8]uint64](base + mem.Ptr(copied+done))
				out[0] = in[0]
				out[1] = in[1]
				out[2] = in[2]
				out[3] = in[3]
				done += slack
				if done >= size {
					break
				}
			}
			*mem.View[mem.Addr](source) = copied + forwarded
			n--
			// Highest first, so that the first field is copied next.
			for mask := c.RefMask; mask != 0; {
				word := uint(bits.Len64(mask)-1) % maskSlots
				mask ^= 1 << word
				if from.holds(*mem.View[mem.Addr](source + mem.Ptr(word*layout.RefSize))) {
					stack[n] = copied + mem.Addr(word*layout.RefSize)
					n++
				}
			}
		}
		*mem.View[mem.Addr](base + mem.Ptr(slot)) = copied
		if !s.young.holds(slot) && s.young.holds(copied) {
			*mem.View[byte](base + layout.CardTable + mem.Ptr(slot>>layout.CardShift)) = layout.CardDirty
		}
	}
	s.work = stack[:n]
}
