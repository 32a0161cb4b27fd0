package thread

import (
	"container/heap"
	"iter"
	"slices"
	"time"

	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// MaxThreads is how many threads can be alive at once: a thin lock has room for no more ids.
const MaxThreads = 1<<(32-layout.LockOwnerBit) - 1

// fewVirtualThreads is how many virtual threads may each keep a whole stack. See cells.go.
const fewVirtualThreads = 64

// Thread is a green thread.
type Thread struct {
	Stack
	ID     uint32
	Daemon bool
	// Virtual is set if its java.lang.Thread is a virtual one.
	Virtual bool
	// Throwing is an exception to deliver, and Deferred a request to serve, before the thread goes on.
	Throwing mem.Addr
	Deferred error

	// Permit is LockSupport's permit.
	Permit bool
	// Paused is set between the call in which a native blocks and the call in which it returns.
	Paused bool
	// Deadline is when that native gives up, or zero.
	Deadline time.Duration
	// AwaitsClass is the class that another thread is initialising, while this one waits for it.
	AwaitsClass *mirror.Class

	// AwaitsOthers is set while the main thread has finished, and waits for the rest.
	AwaitsOthers bool

	// Work counts its calls and loop turns until a program asks for CPU times. From then on CPUTime is kept.
	Work    uint64
	CPUTime time.Duration

	object  mem.Addr
	blocked bool
	listens bool
	wakeAt  time.Duration // zero for never
	timer   int           // its place in List.timers, plus one
	index   int           // its place in List.all
	// youngFor is how many more minor collections must visit it. While that is not zero, it is in List.recent.
	youngFor int

	entering  *monitor // the monitor in whose queue it stands
	waiting   *monitor // the monitor in whose wait set it is
	lostRace  bool     // it was woken for a monitor, and found it taken again
	heldCount uint32   // how often it held the monitor that it waits on
	notified  bool
	// ahead and behind are its neighbours in the queue or wait set.
	ahead, behind *Thread
}

// List holds the threads of a VM, and their monitors.
type List struct {
	// Current is the thread that is running, or ran last.
	Current *Thread

	base       mem.Ptr
	context    *layout.Context
	pages      Pages
	all        []*Thread
	byID       []*Thread
	freeIDs    []uint32
	runnable   []*Thread
	timers     timers
	listeners  []*Thread
	nonDaemons int
	virtuals   int
	recent     []*Thread
	cells      cells

	monitors     []*monitor
	freeMonitors []uint32
}

// NewList returns an empty list for the space at base. Identity hashes follow from the seed.
func NewList(base mem.Ptr, pages Pages, hashSeed uint32) *List {
	layout.ContextOf(base).HashState = hashSeed | 1
	return &List{
		base:    base,
		context: layout.ContextOf(base),
		pages:   pages,
		cells:   cells{pages: pages},
		byID:    []*Thread{nil},
	}
}

// Add returns a new runnable thread with an empty stack, or nil if there can be no more.
func (l *List) Add(object *mirror.Object, daemon bool) *Thread {
	t := &Thread{Stack: Stack{pages: l.pages}, Daemon: daemon}
	if len(l.all) == MaxThreads || !t.grow(0) {
		return nil
	}
	l.admit(t, object)
	return t
}

// AddVirtual is Add for a virtual thread, which is a daemon, and gets a stack only when its turn comes.
func (l *List) AddVirtual(object *mirror.Object) *Thread {
	t := &Thread{Stack: Stack{pages: l.pages, cells: &l.cells}, Daemon: true, Virtual: true}
	if len(l.all) == MaxThreads || !t.pack(firstCellSize) {
		return nil
	}
	l.virtuals++
	l.admit(t, object)
	return t
}

// admit gives a new thread its id, and its place in the queue.
func (l *List) admit(t *Thread, object *mirror.Object) {
	t.object = object.Addr()
	t.index = len(l.all)
	if n := len(l.freeIDs); n > 0 {
		t.ID = l.freeIDs[n-1]
		l.freeIDs = l.freeIDs[:n-1]
		l.byID[t.ID] = t
	} else {
		t.ID = uint32(len(l.byID))
		l.byID = append(l.byID, t)
	}
	if !t.Daemon {
		l.nonDaemons++
	}
	l.all = append(l.all, t)
	l.runnable = append(l.runnable, t)
	l.markRecent(t)
}

// Remove ends the current thread.
func (l *List) Remove() {
	t := l.Current
	// The last of all takes its place.
	last := l.all[len(l.all)-1]
	last.index = t.index
	l.all[t.index] = last
	l.all = l.all[:len(l.all)-1]
	l.byID[t.ID] = nil
	l.freeIDs = append(l.freeIDs, t.ID)
	if !t.Daemon {
		l.nonDaemons--
	}
	if t.Virtual {
		l.virtuals--
	}
	t.object = 0
	t.Throwing = 0
	t.release()
}

// SqueezeStacks gives the heap what the threads' stacks do not use, and reports whether there was any.
// The frames of every thread but the current one may move.
func (l *List) SqueezeStacks() (gained bool) {
	for _, t := range l.all {
		if t.squeeze(t != l.Current) {
			gained = true
		}
	}
	return gained
}

// All yields the threads that are alive.
func (l *List) All() iter.Seq[*Thread] { return slices.Values(l.all) }

// ByID returns the thread that is alive with this id, or nil.
func (l *List) ByID(id uint32) *Thread {
	if int(id) >= len(l.byID) {
		return nil
	}
	return l.byID[id]
}

// NonDaemons returns how many threads keep the program running.
func (l *List) NonDaemons() int { return l.nonDaemons }

// Object returns a thread's java.lang.Thread.
func (l *List) Object(t *Thread) *mirror.Object { return mem.Follow[mirror.Object](l.base, t.object) }

// SetObject gives the current thread its java.lang.Thread.
func (l *List) SetObject(object *mirror.Object) {
	l.Current.object = object.Addr()
	l.context.Thread = object.Addr()
}

// Runnable returns how many threads wait for their turn.
func (l *List) Runnable() int { return len(l.runnable) }

// Dispatch makes the i'th of the threads that wait for their turn the current one.
func (l *List) Dispatch(i int) *Thread {
	l.runnable[0], l.runnable[i] = l.runnable[i], l.runnable[0]
	t := l.runnable[0]
	l.runnable = l.runnable[1:]
	if previous := l.Current; l.virtuals > fewVirtualThreads && previous != t && previous.isPackable() {
		previous.pack(previous.Used())
	}
	t.unpack()
	l.markRecent(t)
	l.Current = t
	l.context.Thread = t.object
	l.context.LockWord = t.ID << layout.LockOwnerBit
	return t
}

// isPackable reports whether t is a virtual thread that has not ended.
func (t *Thread) isPackable() bool { return t != nil && t.Virtual && t.Top != nil }

// Queued yields the threads that wait for their turn.
func (l *List) Queued() iter.Seq[*Thread] { return slices.Values(l.runnable) }

// Requeue puts the current thread at the end of the queue.
func (l *List) Requeue() { l.runnable = append(l.runnable, l.Current) }

// Block sets the current thread aside until it is woken: by Wake, by WakeDue at
// wakeAt unless that is zero, or by WakeListeners if listens is set.
func (l *List) Block(wakeAt time.Duration, listens bool) {
	t := l.Current
	t.blocked = true
	t.wakeAt = wakeAt
	t.listens = listens
	if wakeAt != 0 {
		heap.Push(&l.timers, t)
	}
	if listens {
		l.listeners = append(l.listeners, t)
	}
}

// Wake makes a blocked thread runnable. It is always safe: a thread that wakes too early blocks again.
func (l *List) Wake(t *Thread) {
	if !t.blocked {
		return
	}
	if t.timer != 0 {
		heap.Remove(&l.timers, t.timer-1)
	}
	if t.listens {
		l.listeners = slices.DeleteFunc(l.listeners, func(other *Thread) bool { return other == t })
	}
	t.blocked = false
	t.listens = false
	l.runnable = append(l.runnable, t)
}

// NextWake returns the earliest time at which a blocked thread is due, if any is.
func (l *List) NextWake() (time.Duration, bool) {
	if len(l.timers) == 0 {
		return 0, false
	}
	return l.timers[0].wakeAt, true
}

// WakeDue wakes the threads whose time has come.
func (l *List) WakeDue(now time.Duration) {
	for len(l.timers) > 0 && l.timers[0].wakeAt <= now {
		l.Wake(l.timers[0])
	}
}

// HasListeners reports whether a thread waits for an event.
func (l *List) HasListeners() bool { return len(l.listeners) > 0 }

// WakeListeners wakes the threads that wait for an event.
func (l *List) WakeListeners() {
	for len(l.listeners) > 0 {
		l.Wake(l.listeners[0])
	}
}

// State is a java.lang.Thread.State, by its ordinal.
type State int32

// The states of a thread that is alive.
const (
	StateRunnable State = iota + 1
	StateBlocked
	StateWaiting
	StateTimedWaiting
)

// State returns what Thread.getState says of t.
func (t *Thread) State() State {
	switch {
	case t.entering != nil:
		return StateBlocked
	case !t.blocked || t.listens || t.AwaitsClass != nil:
		return StateRunnable
	case t.wakeAt != 0:
		return StateTimedWaiting
	}
	return StateWaiting
}
