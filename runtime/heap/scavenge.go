package heap

import (
	"math/bits"
	"slices"

	"github.com/dextab/dextab/runtime/heap/mem"
	"github.com/dextab/dextab/runtime/layout"
	"github.com/dextab/dextab/runtime/mirror"
)

const (
	// forwarded marks a class word that holds the address of the object's copy.
	forwarded = 1
	// maskSlots is the most slots that a RefMask names.
	maskSlots = 64
	// spoiled fills what a stressed heap has freed, so that a stale pointer shows.
	spoiled = 0xDB
)

// scavenger is a minor collection. It copies depth first from a stack of slots,
// which leaves an object beside those it refers to. An object's age is its
// place: eden's go to the reserve while that has room, and all others to the old generation.
type scavenger struct {
	*Heap
	from addrRange
	to   span
	// rootCount counts roots and dirty cards, the work that a larger eden would do less often.
	rootCount uint32
}

// scavenge empties eden and returns a measure of its work in bytes. With
// tenureAll it leaves the whole young generation empty.
func (h *Heap) scavenge(roots RootSet, tenureAll bool) uint64 {
	young := &h.young
	s := &scavenger{Heap: h, to: young.reserve}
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
	h.visitRoots(roots, s.keep)
	h.processReferences(s, &h.references.youngFinalizers)
	h.references.ageFinalizers(young)
	roots.SweepWeak(s.survives)

	if h.policy.stress {
		spoil(h.bytes(young.eden.start, uint32(h.ctx.AllocTop-young.eden.start)))
		spoil(h.bytes(young.survivors.start, young.survivors.used()))
	}
	young.survivors, young.reserve = young.reserve, young.survivors
	young.survivors.top, young.reserve.top = s.to.top, young.reserve.start
	h.stats.MinorCollections++
	return h.retained() - before + uint64(s.rootCount)*layout.Alignment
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
		if s.object(large.start).Class().Kind == mirror.KindPrimitiveArray {
			continue
		}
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

// drain updates each slot on the stack, and in turn those of the objects that it
// copies. The common case makes no call, because calls are dear in wasm.
func (s *scavenger) drain() {
	base, from := s.base, s.from
	young := addrRange{s.young.start, s.young.size}
	eden := addrRange{s.young.eden.start, uint32(s.young.eden.end - s.young.eden.start)}
	stack, n := s.work[:cap(s.work)], len(s.work)
	for n > 0 {
		n--
		slot := stack[n]
		a := *mem.View[mem.Addr](base + mem.Ptr(slot))
		if from.holds(a) {
			source := mem.View[[slack / 8]uint64](base + mem.Ptr(a))
			header := source[0]
			if header&forwarded != 0 {
				a = mem.Addr(header) - forwarded
			} else {
				c := mem.View[mirror.Class](base + mem.Ptr(mem.Addr(header)))
				size := c.InstanceSize
				if size == 0 {
					size = uint32(c.ArraySize(int32(source[1])))
				}
				if eden.holds(a) && size <= s.to.room() {
					a = s.to.top
					s.to.top += mem.Addr(size)
				} else {
					a = s.promote(size)
				}
				if size <= slack {
					target := mem.View[[slack / 8]uint64](base + mem.Ptr(a))
					target[0], target[1], target[2], target[3] = header, source[1], source[2], source[3]
				} else {
					copy((base + mem.Ptr(a)).Bytes(int(size)), mem.PtrOf(source).Bytes(int(size)))
				}
				*mem.Cast[mem.Addr](source) = a + forwarded

				if c.Kind == mirror.KindInstance && c.MoreRefs.Count == 0 && n+maskSlots <= len(stack) {
					// Highest first, so that the first field is copied next.
					for mask := c.RefMask; mask != 0; {
						word := uint(bits.Len64(mask)-1) & (maskSlots - 1)
						mask ^= 1 << word
						field := a + mem.Addr(word)*layout.RefSize
						stack[n] = field
						// No branch: the slot stays on the stack only if the difference is negative.
						n += int((uint64(*mem.View[mem.Addr](base + mem.Ptr(field))-from.start) - uint64(from.size)) >> 63)
					}
				} else if c.Kind != mirror.KindPrimitiveArray {
					stack = s.pushSlots(stack[:n], a, size)
					stack, n = stack[:cap(stack)], len(stack)
				}
			}
			*mem.View[mem.Addr](base + mem.Ptr(slot)) = a
		}
		if !young.holds(slot) && young.holds(a) {
			layout.MarkCard(base + mem.Ptr(slot))
		}
	}
	s.work = stack[:0]
}

func (s *scavenger) pushSlots(stack []mem.Addr, a mem.Addr, size uint32) []mem.Addr {
	strong := !s.discover(a, false)
	stack = s.appendSlots(stack, a, slotFilter{addrRange{a, size}, s.from, strong})
	return slices.Grow(stack, maskSlots)
}

func (s *scavenger) promote(size uint32) mem.Addr {
	var a mem.Addr
	if last := len(s.regions) - 1; size > maxRegionObject {
		a = s.allocLarge(size, false)
	} else if last >= 0 && size <= s.regions[last].room() {
		return s.bump(&s.regions[last], size)
	} else {
		a = s.allocInRegion(size)
	}
	if a == 0 {
		panic(Exhausted{size})
	}
	return a
}
