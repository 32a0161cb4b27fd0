package thread

import (
	"testing"

	"github.com/dextab/dextab/runtime/core/heap/mem"
)

// parkCrowd starts virtual threads, and blocks each with so many frames that hold its id and its object.
func (w *world) parkCrowd(count int, depthOf func(i int) int) (crowd []*Thread) {
	for range count {
		crowd = append(crowd, w.AddVirtual(w.object()))
	}
	for i, t := range crowd {
		w.switchTo(t)
		for range depthOf(i) {
			copy(t.Push(2, false).VRegs(), []VReg{VReg(t.ID), RefVReg(t.object)})
		}
		w.blockUntil(0)
	}
	return crowd
}

func TestParkedVirtualThreadsTakeOnlyTheirFrames(t *testing.T) {
	w := newWorld(t)
	before := w.heap.PageRoom()
	const count = 2000
	w.parkCrowd(count, func(int) int { return 10 })
	w.check(before-w.heap.PageRoom() < count*512, "320 bytes of frames take less than 512")
}

func TestPackedFramesComeBackWhole(t *testing.T) {
	w := newWorld(t)
	before := w.heap.PageRoom()
	depthOf := func(i int) int { return 1 + i } // The last are too deep for a cell.
	for i, t := range w.parkCrowd(300, depthOf) {
		w.Wake(t)
		w.Dispatch(0)
		depth := 0
		for f := t.Top; f != nil; f = f.Caller() {
			w.check(f.VRegs()[0] == VReg(t.ID) && f.VRegs()[1] == RefVReg(t.object), "a frame is as it was")
			depth++
		}
		w.check(depth == depthOf(i), "every frame is there")
		w.check(t.Push(100, false) != nil, "the thread can call")
		w.Remove()
	}
	w.check(w.heap.PageRoom() == before, "the heap has all of its pages back")
}

func TestAMinorCollectionPassesOverThreadsThatHaveNotRun(t *testing.T) {
	w := newWorld(t)
	crowd := w.parkCrowd(10, func(int) int { return 1 })
	count := func(visitRoots func(func(*mem.Addr))) (slots int) {
		visitRoots(func(*mem.Addr) { slots++ })
		return slots
	}
	const each = 2 // a thread's object, and the vreg that holds it
	for range agingCollections {
		w.check(count(w.VisitYoungRoots) == len(crowd)*each, "all may have young objects")
	}
	w.check(count(w.VisitYoungRoots) == each, "only the current one is visited")
	w.check(count(w.VisitRoots) == len(crowd)*each, "a full collection visits all")
	w.Wake(crowd[0])
	w.Dispatch(0)
	w.check(count(w.VisitYoungRoots) == 2*each, "those that have run are visited again")
}
