package thread

import (
	"slices"
	"testing"
	"time"

	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/runtime/core/heap"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// world is some threads on a real heap. The test plays the scheduler, and no Java runs.
type world struct {
	*List
	t    *testing.T
	heap *heap.Heap
}

func newWorld(t *testing.T) *world {
	h := testenv.Must(heap.New(heap.Config{Limit: 64 << 20}))
	t.Cleanup(h.Close)
	return &world{NewList(h.Base(), h, 1), t, h}
}

// object returns an object that has only a header.
func (w *world) object() *mirror.Object {
	return mem.View[mirror.Object](w.heap.AllocRaw(layout.HeaderSize))
}

func (w *world) add() *Thread { return w.Add(w.object(), false) }

// switchTo gives a runnable thread its turn. The current one goes to the end of the queue, unless it has blocked.
func (w *world) switchTo(next *Thread) {
	w.t.Helper()
	if t := w.Current; t != nil && !t.blocked && !slices.Contains(w.runnable, t) {
		w.Requeue()
	}
	i := slices.Index(w.runnable, next)
	if i < 0 {
		w.t.Fatalf("thread %d cannot run", next.ID)
	}
	w.Dispatch(i)
}

// blockUntil blocks the current thread. Zero is for no deadline.
func (w *world) blockUntil(wakeAt time.Duration) { w.Block(wakeAt, false) }

func (w *world) check(holds bool, claim string) {
	w.t.Helper()
	if !holds {
		w.t.Fatal("it is not so that " + claim)
	}
}

func TestThreadsTakeTurns(t *testing.T) {
	w := newWorld(t)
	a := w.add()
	b := w.add()
	c := w.add()
	for _, want := range []*Thread{a, b, c, a} {
		w.check(w.Dispatch(0) == want, "the thread that has waited longest runs")
		w.check(w.heap.Context().Thread == w.Object(want).Addr(), "compiled code sees the running thread")
		w.Requeue()
	}
}

func TestAnEndedThreadLeavesItsID(t *testing.T) {
	w := newWorld(t)
	first, second := w.add(), w.add()
	daemon := w.Add(w.object(), true)
	w.switchTo(first)
	w.Remove()
	w.check(w.ByID(first.ID) == nil && w.ByID(1000) == nil, "only a living thread is found")
	w.check(w.NonDaemons() == 1, "one thread keeps the program running")
	w.check(slices.Equal(slices.Collect(w.All()), []*Thread{daemon, second}), "the others remain")
	w.check(w.add().ID == first.ID, "the id is used again")
}

func TestSleepersWakeInTheOrderOfTheirDeadlines(t *testing.T) {
	w := newWorld(t)
	late := w.add()
	early := w.add()
	never := w.add()
	woken := w.add()
	for sleeper, wakeAt := range map[*Thread]time.Duration{late: 30, early: 20, never: 0, woken: 10} {
		w.switchTo(sleeper)
		w.blockUntil(wakeAt)
	}
	w.check(late.State() == StateTimedWaiting && never.State() == StateWaiting, "a deadline shows in the state")

	w.Wake(woken)
	w.Wake(woken)
	next, _ := w.NextWake()
	w.check(w.Runnable() == 1 && next == 20, "a thread that is woken is queued once, and loses its timer")
	w.WakeDue(19)
	w.check(w.Runnable() == 1, "none wakes early")
	w.WakeDue(30)
	w.check(slices.Equal(w.runnable, []*Thread{woken, early, late}), "the earlier deadline comes first")
	_, isDue := w.NextWake()
	w.check(!isDue, "no timer is left")
}

func TestRootsAreTheReferencesAndNothingElse(t *testing.T) {
	w := newWorld(t)
	a := w.add()
	w.switchTo(a)
	inVReg := w.object()
	inQuickFrame := w.object()
	thrown := w.object()
	locked := w.object()
	looksLikeOne := VReg(w.object().Addr())
	copy(a.Push(3, false).VRegs(), []VReg{RefVReg(inVReg.Addr()), RefVReg(0), looksLikeOne})
	quick := a.Push(1, false)
	quick.Kind = FrameQuick
	quick.VRegs()[0] = RefVReg(inQuickFrame.Addr())
	a.Throwing = thrown.Addr()
	w.Lock(locked)
	w.IdentityHash(locked) // It now has a monitor.

	var got []mem.Addr
	w.VisitRoots(func(slot *mem.Addr) { got = append(got, *slot) })
	slices.Sort(got)
	if want := []mem.Addr{w.Object(a).Addr(), inVReg.Addr(), thrown.Addr(), locked.Addr()}; !slices.Equal(got, want) {
		t.Errorf("the roots are %x, want %x", got, want)
	}
}
