package thread

import (
	"github.com/dextab/dextab/runtime/heap/mem"
)

// Pages is where stacks get their memory.
type Pages interface {
	AllocPages(size uint32) (mem.Ptr, bool)
	ForcePages(size uint32) (mem.Ptr, bool)
	FreePages(p mem.Ptr, size uint32)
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
	// stackReserve lies beyond Limit, for the frame of a native: it must be
	// possible to release a lock or a class however full the stack is.
	stackReserve = 2560
)

// Stack is a thread's ShadowFrames, one after another. It moves when it grows.
type Stack struct {
	// Top is the innermost frame, or nil.
	Top *ShadowFrame
	// Limit is where an ordinary frame must end.
	Limit mem.Ptr
	// Allowed is the size that the program asked for, if any.
	Allowed uint32

	pages Pages
	base  mem.Ptr
	size  uint32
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
		grown := s.mayGrow(end) && s.grow(end, s.pages.AllocPages)
		if !grown && (!mayUseReserve || end > s.size) {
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

// Pop removes the top frame.
func (s *Stack) Pop() { s.Top = s.Top.Caller() }

// Resize makes the frame at offset take size bytes, by moving the frames above
// it. The caller lays frames out in that room and links them. It reports false if there is no memory.
func (s *Stack) Resize(offset, size uint32) bool {
	oldEnd, used := offset+FrameSize(s.FrameAt(offset).Count), s.Used()
	newEnd := offset + size
	if need := newEnd + used - oldEnd; need+stackReserve > s.size {
		// These frames were already running, so no limit can refuse them. It still holds for the next call.
		allowed := s.Limit - s.base
		permitted := s.mayGrow(need) && s.grow(need, s.pages.AllocPages)
		if !permitted {
			if !s.grow(need, s.pages.ForcePages) {
				return false
			}
			s.Limit = s.base + allowed
		}
	}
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
	return depth < assuredDepth
}

func (s *Stack) grow(need uint32, alloc func(size uint32) (mem.Ptr, bool)) bool {
	size := max(s.size, initialStackSize)
	for size < need+stackReserve && size < MaxStackSize {
		size *= 2
	}
	if size < need+stackReserve {
		return false
	}
	if size > s.size && !s.move(size, alloc) {
		return false
	}
	s.Limit = s.base.Add(s.size - stackReserve)
	return true
}

// Trim gives back what a deep recursion has left unused. The stack may move.
func (s *Stack) Trim() {
	if s.size > defaultStackSize && s.Used() < defaultStackSize/2 && s.move(defaultStackSize, s.pages.ForcePages) {
		s.Limit = s.base.Add(s.size - stackReserve)
	}
}

func (s *Stack) move(size uint32, alloc func(size uint32) (mem.Ptr, bool)) bool {
	base, ok := alloc(size)
	if !ok {
		return false
	}
	top := s.Top
	if top != nil {
		used := int(s.Used())
		copy(base.Bytes(used), s.base.Bytes(used))
		top = mem.View[ShadowFrame](base.Add(s.OffsetOf(top)))
	}
	s.release()
	s.base, s.size, s.Top = base, size, top
	return true
}

func (s *Stack) release() {
	if s.size != 0 {
		s.pages.FreePages(s.base, s.size)
	}
	s.Top, s.base, s.Limit, s.size = nil, 0, 0, 0
}

// visitRoots visits the references in vregs.
func (s *Stack) visitRoots(visit func(slot *mem.Addr)) {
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
