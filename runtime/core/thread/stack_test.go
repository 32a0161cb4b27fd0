package thread

import "testing"

// fill pushes frames until the stack overflows. The first vreg of each holds its depth.
func fill(s *Stack, vregs uint16) (depth int) {
	for {
		f := s.Push(vregs, false)
		if f == nil {
			return depth
		}
		f.VRegs()[0] = VReg(depth)
		depth++
	}
}

func TestFramesOutlastTheGrowthOfTheirStack(t *testing.T) {
	w := newWorld(t)
	s := &w.add().Stack
	for depth := fill(s, 4) - 1; depth >= 0; depth-- {
		w.check(s.Top.VRegs()[0] == VReg(depth), "a frame keeps its vregs")
		s.Pop()
	}
	w.check(s.Top == nil && s.Used() == 0, "the stack is empty")
	s.Push(4, false)
	w.check(s.Push(4, false).VRegs()[0] == 0, "a new frame is cleared")
}

func TestHowDeepAStackGoes(t *testing.T) {
	w := newWorld(t)
	small := &w.add().Stack
	large := &w.add().Stack
	allowed := &w.add().Stack
	allowed.Allowed = 4 * defaultStackSize
	depth := fill(small, 4)
	w.check(depth >= assuredDepth && small.Used() <= defaultStackSize, "small frames fill the default size")
	w.check(small.Push(4, true) != nil, "a native can still be called")
	w.check(fill(large, 60) >= assuredDepth, "large frames go as deep as is assured")
	w.check(fill(allowed, 4) > 3*depth, "a thread gets the size that it asked for")
}

func TestAStackGivesBackWhatARecursionTook(t *testing.T) {
	w := newWorld(t)
	s := &w.add().Stack
	for range fill(s, 60) - 2 {
		s.Pop()
	}
	deep := w.heap.Stats().Used
	s.Trim()
	trimmed := w.heap.Stats().Used
	w.check(trimmed < deep, "Trim frees memory")
	w.check(w.SqueezeStacks() && w.heap.Stats().Used < trimmed, "a full heap gets more")
	w.check(s.Top.VRegs()[0] == 1 && s.Top.Caller().Caller() == nil, "the two frames remain")
}

func TestResizeMovesTheFramesAbove(t *testing.T) {
	w := newWorld(t)
	s := &w.add().Stack
	s.Push(1, false).VRegs()[0] = 7
	middle := s.OffsetOf(s.Push(1, false))
	s.Push(1, false).VRegs()[0] = 9
	const size = 4 * initialStackSize
	w.check(s.Resize(middle, size), "there is room")
	w.check(s.OffsetOf(s.Top) == middle+size, "the top frame lies above the room")
	w.check(s.FrameAt(0).VRegs()[0] == 7 && s.Top.VRegs()[0] == 9, "the others keep their vregs")
}
