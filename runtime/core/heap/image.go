package heap

import (
	"encoding/binary"
	"errors"
	"unsafe"

	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
)

// An image is imageMagic, the size of the permanent space, its bytes, and its part of Heap.starts.
const (
	imageMagic      = "dtheap\x00\x01"
	imageHeaderSize = len(imageMagic) + 8
)

// Save moves every live object into the permanent space, and returns that space
// as an image. The heap stays usable. It panics with Exhausted if the objects do
// not fit in the fixed part of the space.
func (h *Heap) Save(roots RootSet) []byte {
	h.CollectFully(roots)
	h.makePermanent(roots)
	fixed := h.permanent[0]
	if len(h.permanent) > 1 {
		panic(Exhausted{fixed.used()})
	}
	image := binary.LittleEndian.AppendUint64([]byte(imageMagic), uint64(fixed.used()))
	image = append(image, h.bytes(fixed.start, fixed.used())...)
	return append(image, h.startsOfFixed(fixed.top)...)
}

func (h *Heap) startsOfFixed(top mem.Addr) []byte {
	starts := h.starts[layout.PermanentBase>>layout.CardShift : top>>layout.CardShift+1]
	return unsafe.Slice(mem.Cast[byte](&starts[0]), len(starts)*layout.RefSize)
}

// makePermanent empties an old generation that holds only live objects.
func (h *Heap) makePermanent(roots RootSet) {
	sources := append(h.regions, h.large...)
	fixed := &h.permanent[0]
	target := fixed.top
	for _, source := range sources {
		if source.used() > uint32(fixed.end-target) {
			panic(Exhausted{source.used()})
		}
		h.live.place(source, target)
		target += mem.Addr(source.used())
	}
	h.forwardRoots(roots)
	f := forwarder{Heap: h}
	for _, source := range sources {
		for a := source.start; a < source.top; {
			size := h.object(a).Size()
			f.forwardFields(a, size)
			copy(h.bytes(h.bump(fixed, size), size), h.bytes(a, size))
			a += mem.Addr(size)
		}
	}
	for _, region := range h.regions {
		h.pages.free(region.start, regionSize)
	}
	for _, large := range h.large {
		h.FreePages(h.at(large.start), large.used())
	}
	h.regions = nil
	h.large = nil
	h.references.oldFinalizers = nil
}

// Restore makes an image from Save the permanent space of a new heap.
func (h *Heap) Restore(image []byte) error {
	if len(image) < imageHeaderSize || string(image[:len(imageMagic)]) != imageMagic {
		return errors.New("not a heap image of this version")
	}
	fixed := &h.permanent[0]
	size, body := binary.LittleEndian.Uint64(image[len(imageMagic):]), image[imageHeaderSize:]
	if size < uint64(fixed.used()) || size > uint64(fixed.end-fixed.start) {
		return errors.New("the heap image does not fit the permanent space")
	}
	top := fixed.start + mem.Addr(size)
	starts := h.startsOfFixed(top)
	if len(body) != int(size)+len(starts) {
		return errors.New("the heap image is cut short or has bytes left over")
	}
	copy(h.bytes(fixed.start, uint32(size)), body)
	copy(starts, body[size:])
	fixed.top = top
	return nil
}
