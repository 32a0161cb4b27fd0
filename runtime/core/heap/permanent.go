package heap

import (
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// permanentSegmentSize is how much is added when the fixed part of the permanent space is full.
const permanentSegmentSize = 4 << 20

// AllocPermanent returns a zeroed object that never moves or dies. Stores into
// it need the write barrier. While the first classes are made c may be nil; the
// class word, and an array's length or a class's ObjectSize, must be set before
// the next collection.
func (h *Heap) AllocPermanent(c *mirror.Class, size uint32) *mirror.Object {
	size = layout.Align(size)
	o := h.object(h.allocPermanent(size))
	o.ClassWord.Set(c)
	if c != nil && c.Kind == mirror.KindClassObject {
		o.AsClass().ObjectSize = size
	}
	return o
}

// AllocRaw returns permanent, zeroed and aligned memory that holds no reference to an object that can move.
func (h *Heap) AllocRaw(size uint32) mem.Ptr {
	return h.allocBlock(layout.RawBlock, size)
}

// AllocRefs returns count permanent roots. Stores into them need the write
// barrier. A word below layout.FixedBase is not taken for a reference.
func (h *Heap) AllocRefs(count uint32) mem.Ptr {
	return h.allocBlock(layout.RefBlock, count*layout.RefSize)
}

func (h *Heap) allocBlock(kind, payload uint32) mem.Ptr {
	if payload > layout.MaxObjectSize {
		panic(Exhausted{payload})
	}
	size := layout.HeaderSize + layout.Align(payload)
	a := h.allocPermanent(size)
	*h.block(a) = blockHeader{kind, size}
	return h.at(a + layout.HeaderSize)
}

// IsPermanent reports whether a lies in the permanent space.
func (h *Heap) IsPermanent(a mem.Addr) bool {
	for _, segment := range h.permanent {
		if uint32(a-segment.start) < segment.used() {
			return true
		}
	}
	return false
}

func (h *Heap) allocPermanent(size uint32) mem.Addr {
	if h.permanent[len(h.permanent)-1].room() < size {
		whole := pageAlign(max(size+slack, permanentSegmentSize))
		start, ok := h.allocCarded(whole, true)
		if !ok {
			panic(Exhausted{size})
		}
		h.addPermanentSegment(start, whole)
		h.pageBytes += uint64(whole)
		h.requestCollection()
	}
	return h.bump(&h.permanent[len(h.permanent)-1], size)
}

func (h *Heap) addPermanentSegment(start mem.Addr, size uint32) {
	h.permanent = append(h.permanent, span{start, start, start + mem.Addr(size) - slack})
	h.starts[start>>layout.CardShift] = start
}
