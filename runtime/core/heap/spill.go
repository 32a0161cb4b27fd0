package heap

// The stack of objects to mark can grow with the heap: a long array puts all its elements there,
// and a linked list may leave an entry for each node. Go may have no room for that. So a full stack
// is spilled into a bitmap, which has a bit for each place where an object can start, and is filled
// again from there whenever it is empty.

import (
	"math/bits"

	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
)

// maxMarkStack is how many entries make the stack full.
const maxMarkStack = 1 << 16

// spillMap holds objects that wait to be marked. It is empty between collections.
type spillMap struct {
	words []uint64 // one for each card
	count int
	// next is the card where the search goes on, so that one pass over the map serves many refills.
	next int
}

// spillIfFull empties a full stack into the map, but for the objects that are marked by now.
func (m *marker) spillIfFull() {
	if len(m.work) < maxMarkStack {
		return
	}
	s := &m.spilled
	if len(s.words) < len(m.live.words) {
		*s = spillMap{words: make([]uint64, len(m.live.words))}
	}
	for _, a := range m.work {
		card := int(a >> layout.CardShift)
		if m.live.isLive(a) || s.words[card]&wordBit(a) != 0 {
			continue
		}
		if s.count == 0 {
			s.next = card
		}
		s.words[card] |= wordBit(a)
		s.count++
	}
	m.work = m.work[:0]
}

// refill moves some spilled objects to the empty stack, and reports whether there were any.
func (m *marker) refill() bool {
	s := &m.spilled
	for s.count > 0 && len(m.work) < maxMarkStack/4 {
		for word := s.words[s.next]; word != 0; word &= word - 1 {
			m.work = append(m.work, mem.Addr(s.next*cardSize+bits.TrailingZeros64(word)*layout.Alignment))
			s.count--
		}
		s.words[s.next] = 0
		s.next++
		if s.next == len(s.words) {
			s.next = 0
		}
	}
	return len(m.work) > 0
}
