package lower

import (
	h "github.com/dextab/dextab/runtime/compiler/hgraph"
)

// Materializer makes the objects that scalar replacement removed.
type Materializer interface {
	// NewObject returns the address of a zeroed object. Only an array has a length.
	NewObject(class, length uint32) uint32
	SetField(object, offset uint32, kind h.Kind, bits uint64)
	// Canonical returns the address of a finished object, or of the cached box that it stands for.
	Canonical(object uint32) uint32
}

// StateReader reads the vregs of the Java frames that one quick frame wrote out.
type StateReader struct {
	Heap Materializer

	states  []byte
	at      uint32
	slots   [len(slotTypes)][]uint64
	objects []madeObject
}

type madeObject struct {
	id      uint64
	address uint32
}

// Start takes the first record of an unwinding buffer. It returns its site and the other records.
func (r *StateReader) Start(sites *Sites, buffer []uint64) (*Site, []uint64) {
	site := &sites.All[uint32(buffer[0])]
	buffer = buffer[1:]
	for i, count := range site.counts {
		r.slots[i] = buffer[:count]
		buffer = buffer[count:]
	}
	r.states = sites.states
	r.at = site.state
	r.objects = r.objects[:0]
	return site, buffer
}

// Next returns the next live vreg. At the end of each frame, from the innermost outwards, it
// returns the type Void instead.
func (r *StateReader) Next() (vreg int, t h.Type, bits uint64) {
	vreg = int(r.number()) - 1
	if vreg >= 0 {
		t, bits = r.value()
	}
	return vreg, t, bits
}

// number reads a uvarint. It is spelled out so that it is inlined.
func (r *StateReader) number() (v uint64) {
	for shift := 0; ; shift += 7 {
		b := r.states[r.at]
		r.at++
		v |= uint64(b&0x7f) << shift
		if b < 0x80 {
			return v
		}
	}
}

func (r *StateReader) value() (t h.Type, bits uint64) {
	tag := r.number()
	t = h.Type(tag & typeMask)
	bits = r.number()
	switch tag &^ typeMask {
	case fromSlot:
		bits = r.slots[slotGroup(t)][bits]
	case fromObject:
		bits = uint64(r.object(bits))
	}
	if !t.IsWide() {
		bits = uint64(uint32(bits))
	}
	return t, bits
}

func (r *StateReader) object(id uint64) (address uint32) {
	class, length := uint32(r.number()), uint32(r.number())
	for _, made := range r.objects {
		if made.id == id {
			address = made.address
		}
	}
	if address == 0 {
		address = r.Heap.NewObject(class, length)
		r.objects = append(r.objects, madeObject{id, address})
	}
	for range r.number() {
		offset := uint32(r.number())
		kind := h.Kind(r.number())
		_, bits := r.value()
		r.Heap.SetField(address, offset, kind, bits)
	}
	return r.Heap.Canonical(address)
}
