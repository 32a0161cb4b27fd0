package thread

import (
	"github.com/dextab/dextab/runtime/core/heap/mem"
)

// Pages is where stacks get their memory, and where their work is counted. See heap.Heap.
type Pages interface {
	AllocPages(size uint32) (mem.Ptr, bool)
	ForcePages(size uint32) (mem.Ptr, bool)
	FreePages(p mem.Ptr, size uint32)
	PageRoom() uint32
	Charge(bytes int)
}

const (
	initialStackSize = 8 << 10
	// A stack may always grow to defaultStackSize. Beyond that it grows only
	// while it has fewer than assuredDepth frames, so that a method with many
	// vregs recurses as deep as one with few, and endless recursion ends early.
	defaultStackSize = 2 << 20
	assuredDepth     = 24_000
	// MaxStackSize bounds what a thread can ask for.
	MaxStackSize = 1 << 30
	// stackReserve lies beyond Limit. Most of it is for the frame of a native: it must be
	// possible to release a lock or a class however full the stack is.
	stackReserve = 2560 + maxLoan
	// maxLoan is the part of the reserve that an ordinary frame may borrow until the heap has been collected.
	maxLoan = 512
	// largeStackSize is the size beyond which a stack is never moved against the heap's limit,
	// because for a moment it is there twice.
	largeStackSize = 16 << 20

	// FrameCost is the work of visiting a frame, as that of copying so many bytes.
	FrameCost = 256
)

// Stack is a thread's ShadowFrames, one after another. It moves when it grows.
type Stack struct {
	// Top is the innermost frame, or nil.
	Top *ShadowFrame
	// Limit is where an ordinary frame must end.
	Limit mem.Ptr
	// Allowed is the size that the program asked for, if any.
	Allowed uint32
	// Wanted, if not zero, is a size that the heap had no room for, perhaps because of garbage. The
	// top frame has then borrowed from the reserve, and the thread should collect before it goes on.
	Wanted uint32

	pages Pages
	base  mem.Ptr
	size  uint32
	// borrowedAt is the size that it had when it last borrowed.
	borrowedAt uint32
	// slab is set while the frames are packed into one of its cells. Only a virtual thread has cells.
	slab  *slab
	cells *cells
}

// Used returns the bytes that the frames take.
func (s *Stack) Used() uint32 {
	if s.Top == nil {
		return 0
	}
	return s.OffsetOf(s.Top) + FrameSize(s.Top.Count)
}

// OffsetOf returns a name for a frame that outlasts the growth of the stack.
func (s *Stack) OffsetOf(f *ShadowFrame) uint32 { return uint32(mem.PtrOf(f) - s.base) }

// FrameAt returns the frame that OffsetOf named.
func (s *Stack) FrameAt(offset uint32) *ShadowFrame { return mem.View[ShadowFrame](s.base.Add(offset)) }

// Push adds a frame of count cleared vregs, or returns nil if the stack has overflowed.
func (s *Stack) Push(count uint16, mayUseReserve bool) *ShadowFrame {
	start := s.Used()
	end := start + FrameSize(count)
	if s.base.Add(end) > s.Limit {
		found := s.mayGrow(end) && (s.grow(end) || s.borrow(start, end))
		if !found && (!mayUseReserve || end > s.size) {
			return nil
		}
	}
	f := s.FrameAt(start)
	*f = ShadowFrame{Count: count}
	if s.Top != nil {
		f.Link = start - s.OffsetOf(s.Top)
	}
	clear(f.VRegs())
	s.Top = f
	return f
}

// borrow reports whether a frame that passes the Limit may stay there while the heap is collected.
// A large stack gets one such chance at each size, because a collection has to read all of it.
func (s *Stack) borrow(start, end uint32) bool {
	if s.slab != nil || s.base.Add(start) > s.Limit || s.base.Add(end) > s.Limit.Add(maxLoan) {
		return false
	}
	if s.size > defaultStackSize && s.size == s.borrowedAt {
		return false
	}
	s.Wanted = s.size + s.size/4 + initialStackSize
	s.borrowedAt = s.size
	return true
}

// Headroom returns how many more bytes of frames Resize can take without going far past a limit.
func (s *Stack) Headroom() uint32 {
	used, limit := s.Used(), uint32(s.Limit-s.base)
	switch {
	case used > limit:
		return 0
	case s.size > largeStackSize:
		return limit - used
	}
	return max(limit, s.pages.PageRoom()) - used
}

// Pop removes the top frame.
func (s *Stack) Pop() { s.Top = s.Top.Caller() }

// Resize makes the frame at offset take size bytes, by moving the frames above
// it. The caller lays frames out in that room and links them. It reports false if there is no memory.
func (s *Stack) Resize(offset, size uint32) bool {
	oldEnd, used := offset+FrameSize(s.FrameAt(offset).Count), s.Used()
	newEnd := offset + size
	need := newEnd + used - oldEnd
	if need+stackReserve > s.size {
		permitted := s.mayGrow(need) && s.grow(need)
		// These frames were already running, so no limit can refuse them. It still holds for the next call.
		if !permitted && !s.relocate(wholePages(need+need/8+2*initialStackSize)) {
			return false
		}
	}
	s.pages.Charge(int(need - offset))
	if used > oldEnd {
		copy(s.base.Add(newEnd).Bytes(int(used-oldEnd)), s.base.Add(oldEnd).Bytes(int(used-oldEnd)))
		s.Top = mem.Offset[ShadowFrame](s.Top, int(newEnd)-int(oldEnd))
	}
	return true
}

func (s *Stack) mayGrow(need uint32) bool {
	if need+stackReserve <= max(defaultStackSize, s.Allowed) {
		return true
	}
	depth := 0
	for f := s.Top; f != nil && depth < assuredDepth; f = f.Caller() {
		depth++
	}
	s.pages.Charge(depth * FrameCost)
	return depth < assuredDepth
}

// grow makes room for need bytes within the heap's limit. It doubles the stack, or else takes
// what it can get, if that is worth a move.
func (s *Stack) grow(need uint32) bool {
	need += stackReserve
	if need > s.size {
		size := max(s.size, initialStackSize)
		for size < need && size < MaxStackSize {
			size *= 2
		}
		size = min(size, MaxStackSize, s.pages.PageRoom())
		least := max(need, s.size+s.size/8, initialStackSize)
		for size >= least && !s.move(size, s.pages.AllocPages) {
			size = wholePages(size - size/8)
		}
		if need > s.size {
			return false
		}
	}
	s.Limit = s.base.Add(s.size - stackReserve)
	return true
}

// relocate moves the stack whatever the heap's limit, and allows it no more frames than before.
func (s *Stack) relocate(size uint32) bool {
	allowed := s.Limit - s.base
	if !s.move(size, s.pages.ForcePages) {
		return false
	}
	s.Limit = s.base + allowed
	return true
}

func wholePages(size uint32) uint32 { return size &^ (initialStackSize - 1) }

// Trim gives back the unused part of a stack that a deep recursion has left mostly empty.
func (s *Stack) Trim() {
	if s.size > defaultStackSize && s.Used() < max(defaultStackSize/2, s.size/8) {
		s.shrink(max(defaultStackSize, wholePages(2*s.Used())))
	}
}

// squeeze is Trim for a full heap, and reports whether it gave anything back. If it may, it moves
// the frames too, so that many small stacks do not each split a large gap.
func (s *Stack) squeeze(mayMove bool) bool {
	size := wholePages(s.Used() + stackReserve + initialStackSize)
	if s.slab != nil || size > s.size/2 {
		return false
	}
	s.shrink(size)
	if mayMove {
		s.relocate(size)
	}
	return true
}

// shrink frees the end of the stack, and leaves the frames where they are.
func (s *Stack) shrink(size uint32) {
	s.pages.FreePages(s.base.Add(size), s.size-size)
	s.borrowedAt = 0
	s.size = size
	s.Limit = min(s.Limit, s.base.Add(size-stackReserve))
}

func (s *Stack) move(size uint32, alloc func(size uint32) (mem.Ptr, bool)) bool {
	base, ok := alloc(size)
	if ok {
		s.moveTo(base, size)
	}
	return ok
}

func (s *Stack) moveTo(base mem.Ptr, size uint32) {
	top := s.Top
	if top != nil {
		used := int(s.Used())
		copy(base.Bytes(used), s.base.Bytes(used))
		top = mem.View[ShadowFrame](base.Add(s.OffsetOf(top)))
	}
	s.release()
	s.base = base
	s.size = size
	s.Top = top
}

func (s *Stack) release() {
	if s.slab != nil {
		s.cells.give(s.base, s.slab)
	} else if s.size != 0 {
		s.pages.FreePages(s.base, s.size)
	}
	s.slab = nil
	s.Top = nil
	s.base = 0
	s.Limit = 0
	s.size = 0
}

// visitFrames visits the references in vregs.
func (s *Stack) visitFrames(visit func(slot *mem.Addr)) {
	s.pages.Charge(FrameCost + int(s.Used()))
	for f := s.Top; f != nil; f = f.Caller() {
		if f.Kind&FrameQuick != 0 {
			continue
		}
		vregs := f.VRegs()
		for i, v := range vregs {
			if v > RefTag {
				visit(mem.Cast[mem.Addr](&vregs[i]))
			}
		}
	}
}
