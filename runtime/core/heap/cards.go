package heap

import (
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
)

const (
	cardSize = 1 << layout.CardShift
	// cardRemembered is a card of the permanent space that is not dirty but may
	// refer to an old object. A full collection reads no others, as with ART's mod-union table.
	cardRemembered = 2
	// maxCardRun is how many cards are tested at once, and bounds the slots that are gathered at a time.
	maxCardRun = 64
)

// cards returns the cards of the addresses from start, which begins one, up to end.
func (h *Heap) cards(start, end mem.Addr) []byte {
	return h.bytes(layout.CardTable+start>>layout.CardShift, uint32(end-start+cardSize-1)>>layout.CardShift)
}

// coverCards grows a table that has an entry for each card below top.
func coverCards[T any](table []T, top mem.Addr) []T {
	n := int(top >> layout.CardShift)
	if n < len(table) {
		return table
	}
	grown := make([]T, n+n/2)
	copy(grown, table)
	return grown
}

// takeCards changes each card of s that has one of the bits in mask to next,
// and then yields the addresses under it, a run of cards at a time.
func (h *Heap) takeCards(s span, mask, next byte, yield func(run addrRange)) {
	cards := h.cards(s.start, s.top)
	wordMask := uint64(mask) * 0x0101_0101_0101_0101
	for group := 0; group < len(cards); group += maxCardRun {
		// The last group may reach past the span, which at worst costs a closer look.
		w := mem.Cast[[maxCardRun / 8]uint64](&cards[group])
		if (w[0]|w[1]|w[2]|w[3]|w[4]|w[5]|w[6]|w[7])&wordMask == 0 {
			continue
		}
		for i, end := group, min(group+maxCardRun, len(cards)); i < end; i++ {
			first := i
			for ; i < end && cards[i]&mask != 0; i++ {
				cards[i] = next
			}
			if start := s.start + mem.Addr(first)*cardSize; i > first {
				yield(addrRange{start, min(uint32(i-first)*cardSize, uint32(s.top-start))})
			}
		}
	}
}

// appendCardSlots appends the slots in a run of cards of a region or permanent segment that refer to targets.
func (h *Heap) appendCardSlots(slots []mem.Addr, run, targets addrRange) []mem.Addr {
	end := run.start + mem.Addr(run.size)
	for a := h.starts[run.start>>layout.CardShift]; a < end; a += mem.Addr(h.sizeOf(a)) {
		slots = h.appendSlots(slots, a, slotFilter{run, targets, true})
	}
	return slots
}
