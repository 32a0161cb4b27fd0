package debug

import (
	"cmp"
	"errors"
	"slices"
	"unicode/utf16"

	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/thread"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// A pause lists no more than this, however many threads and frames a program has.
const (
	maxThreads = 100
	maxFrames  = 100
)

// Pause is the state of a paused VM. It is good until the run goes on.
type Pause struct {
	Reason Reason `json:"reason"`
	// Threads has the one that paused first.
	Threads     []Thread `json:"threads"`
	MoreThreads int      `json:"moreThreads"`
	// Exception is what is about to end the first thread, if that is the reason.
	Exception *Value `json:"exception,omitempty"`

	debugger *Debugger
	// shown holds the objects that may be opened. A handle is an index in it, plus one.
	shown []shown
}

// Thread is a paused thread.
type Thread struct {
	ID     uint32      `json:"id"`
	Name   string      `json:"name"`
	State  ThreadState `json:"state"`
	Daemon bool        `json:"daemon"`
	// Waits says what it waits for, in a deadlock.
	Waits string `json:"waits,omitempty"`
	// Frames has the innermost first, and none of the runtime's own.
	Frames     []Frame `json:"frames"`
	MoreFrames int     `json:"moreFrames"`
}

// Frame is a ShadowFrame.
type Frame struct {
	Place
	Label   string `json:"label"`
	DexPC   uint32 `json:"pc"`
	Library bool   `json:"library"`
	Bytes   uint32 `json:"bytes"`
	// Deoptimized says that it was a quick frame until this pause.
	Deoptimized bool `json:"deoptimized"`

	shadow *thread.ShadowFrame
}

// Method returns the frame's method.
func (f *Frame) Method() *mirror.Method { return f.shadow.Method.Must() }

// ThreadState says whether a thread could run.
type ThreadState string

// The states of a thread.
const (
	Runnable ThreadState = "runnable"
	Blocked  ThreadState = "blocked" // on a monitor
	Waiting  ThreadState = "waiting"
	Sleeping ThreadState = "sleeping" // waiting, but only until a deadline
)

var stateNames = map[thread.State]ThreadState{
	thread.StateRunnable:     Runnable,
	thread.StateBlocked:      Blocked,
	thread.StateWaiting:      Waiting,
	thread.StateTimedWaiting: Sleeping,
}

// snapshot describes the threads, those of most interest first. Only a deadlock has waits.
func (d *Debugger) snapshot(reason Reason, waits map[*thread.Thread]interp.Wait) *Pause {
	p, current := &Pause{Reason: reason, debugger: d}, d.in.Threads.Current
	inTheWay := map[*thread.Thread]bool{}
	for _, wait := range waits {
		inTheWay[wait.For] = true
	}
	rank := func(t *thread.Thread) int {
		_, isStuck := waits[t]
		hasPaused := t == current && reason != AtDeadlock && (reason != Interrupted || isProgramsOwn(t))
		switch {
		case isStuck && inTheWay[t], hasPaused:
			return 0
		case isStuck:
			return 1
		case !t.Daemon:
			return 2
		case t.Virtual:
			return 3
		}
		return 4
	}
	threads := slices.SortedFunc(d.in.Threads.All(), func(a, b *thread.Thread) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.ID, b.ID))
	})
	p.MoreThreads = max(0, len(threads)-maxThreads)
	for _, t := range threads[:len(threads)-p.MoreThreads] {
		described := d.describeThread(t, t == current && reason == Interrupted)
		described.Waits = waits[t].Text
		p.Threads = append(p.Threads, described)
	}
	return p
}

// isProgramsOwn reports whether t is sure to do the program's work, and not to be a daemon of the library.
func isProgramsOwn(t *thread.Thread) bool { return !t.Daemon || t.Virtual }

func (d *Debugger) describeThread(t *thread.Thread, interrupted bool) Thread {
	out := Thread{ID: t.ID, State: stateNames[t.State()], Daemon: t.Daemon, Frames: []Frame{}}
	name, _ := unitsOf(wellknown.ThreadName.Ref(d.in.Threads.Object(t)), maxText)
	out.Name = string(utf16.Decode(name))
	if out.Name == "" {
		out.Name = d.in.ThreadName(t)
	}
	for f := t.Top; f != nil; f = f.Caller() {
		m, dexPC := f.Method.Must(), dexPCOf(f)
		switch {
		case interp.IsHidden(m):
		case len(out.Frames) == maxFrames:
			out.MoreFrames++
		default:
			frame := Frame{
				Place:   d.PlaceOf(m, dexPC),
				Label:   LabelOf(m),
				DexPC:   dexPC,
				Library: m.Class().IsBoot(),
				Bytes:   thread.FrameSize(f.Count),
				shadow:  f,
			}
			at := position{m, dexPC}
			if interrupted && d.compiler != nil && d.compiler.unwound[at] > 0 {
				d.compiler.unwound[at]--
				frame.Deoptimized = true
			}
			out.Frames = append(out.Frames, frame)
		}
	}
	return out
}

// Frame returns one of the frames that the pause lists.
func (p *Pause) Frame(threadID uint32, index int) (*Frame, error) {
	for _, t := range p.Threads {
		if t.ID == threadID && index >= 0 && index < len(t.Frames) {
			return &t.Frames[index], nil
		}
	}
	return nil, errors.New("there is no such frame")
}
