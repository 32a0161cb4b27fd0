// Package trace records what a VM does during a run: how classes are loaded, what is compiled and
// deoptimised, and when it collects.
//
// It listens through hooks that are nil in any other run, none of which is on a hot path. It keeps
// a bounded number of entries, and counts those that it leaves out.
package trace

import (
	"fmt"
	"math"
	"time"

	"github.com/dextab/dextab/runtime/compiler/jit"
	"github.com/dextab/dextab/runtime/core/heap"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/tools/debug"
)

// maxOfKind bounds the events of each kind, so that a flood of one does not hide the others.
const maxOfKind = 2000

// Kind is what an Event is about.
type Kind string

// The kinds of event. The first five are the compiler's, which says what they mean.
const (
	Compiled    Kind = Kind(jit.Compiled)
	Adopted     Kind = Kind(jit.Adopted)
	Skipped     Kind = Kind(jit.Skipped)
	Deoptimized Kind = Kind(jit.Deoptimized)
	Invalidated Kind = Kind(jit.Invalidated)
	// Entered is a loop's first move from the interpreter into its compiled code.
	Entered   Kind = "osr"
	Collected Kind = "collected"
)

// Tier says which of the two compilers made some code.
type Tier string

// The tiers.
const (
	Baseline  Tier = "baseline"
	Optimized Tier = "optimised"
)

// Millis is a time since the run began, or a duration, in milliseconds.
type Millis float64

// Event is one moment of the timeline.
type Event struct {
	debug.Place
	Kind     Kind   `json:"kind"`
	Time     Millis `json:"time"`
	Duration Millis `json:"duration"`
	Subject  string `json:"subject"`
	Detail   string `json:"detail"`
	Library  bool   `json:"library"`
	// Tier is that of the code, for an event that gives a method some.
	Tier Tier `json:"tier,omitempty"`
}

// Update is what has happened since the one before.
type Update struct {
	Time   Millis  `json:"time"`
	Events []Event `json:"events,omitempty"`
	// Loads holds those that are new or have changed.
	Loads []*Load `json:"loads,omitempty"`
	// Omitted counts all that has been left out so far.
	Omitted int `json:"omitted"`
}

// Recorder records one run.
type Recorder struct {
	debug.Locator
	in      *interp.Interpreter
	started time.Time
	update  Update
	counts  map[Kind]int
	heap    heap.Stats
	loading loading
	// tiers holds the best code that each method has had, for its entry or for a loop.
	tiers map[*mirror.Method]Tier
	// counted holds how many calls and loop turns the compiler has left each method to count for.
	counted map[*mirror.Method]int64
}

// Attach begins to record a VM whose program has yet to run.
func Attach(in *interp.Interpreter, sources []string) *Recorder {
	r := &Recorder{
		Locator: debug.Locator{Linker: in.Linker, Sources: sources}, in: in, started: time.Now(),
		counts: map[Kind]int{}, heap: in.Heap.Stats(), loading: newLoading(), tiers: map[*mirror.Method]Tier{},
		counted: map[*mirror.Method]int64{},
	}
	in.Linker.Listener = r
	collected := in.Collected
	in.Collected = func() {
		r.collected()
		collected()
	}
	if compiler, ok := in.Compiler.(*jit.Compiler); ok {
		compiler.Observe = r.observe
		in.Compiler = &loopWatcher{compiler, r, map[uint32]bool{}}
	}
	return r
}

// Take returns what is new. Its Loads are good until the run goes on.
func (r *Recorder) Take() Update {
	update := r.update
	update.Time = r.now()
	r.update = Update{Omitted: update.Omitted}
	for _, load := range update.Loads {
		load.changed = false
	}
	return update
}

func millis(d time.Duration) Millis { return Millis(d.Seconds() * 1000) }

func (r *Recorder) now() Millis { return millis(time.Since(r.started)) }

// add notes an event that ends now.
func (r *Recorder) add(e Event) {
	r.counts[e.Kind]++
	if r.counts[e.Kind] > maxOfKind {
		r.update.Omitted++
		return
	}
	e.Time = max(0, r.now()-e.Duration)
	r.update.Events = append(r.update.Events, e)
}

func (r *Recorder) eventIn(kind Kind, m *mirror.Method, dexPC uint32) Event {
	return Event{Place: r.PlaceOf(m, dexPC), Kind: kind, Subject: debug.LabelOf(m), Library: m.Class().IsBoot()}
}

func (r *Recorder) observe(compiled jit.Event) {
	unit := compiled.Unit
	e := r.eventIn(Kind(compiled.Kind), unit.Method, unit.DexPC)
	e.Detail = compiled.Detail
	e.Duration = millis(compiled.Elapsed)
	if unit.OSR {
		e.Detail = fmt.Sprintf("for the loop at %04x: %s", unit.DexPC, e.Detail)
	}
	if at := compiled.At; at != nil {
		e.Place = r.PlaceOf(at, compiled.AtPC)
		e.Detail = fmt.Sprintf("%s, at %04x of %s", e.Detail, compiled.AtPC, debug.LabelOf(at))
	}
	if compiled.Kind == jit.Skipped {
		r.counted[unit.Method] += math.MaxInt32 // It goes on counting for good.
	}
	if compiled.Kind == jit.Compiled || compiled.Kind == jit.Adopted {
		e.Tier = Optimized
		if unit.Baseline || compiled.Kind == jit.Adopted {
			e.Tier = Baseline
		}
		if e.Tier == Optimized || r.tiers[unit.Method] == "" {
			r.tiers[unit.Method] = e.Tier
		}
	}
	r.add(e)
}

func (r *Recorder) collected() {
	before := r.heap
	r.heap = r.in.Heap.Stats()
	e := Event{Kind: Collected, Subject: "young generation", Duration: millis(r.heap.TotalPause - before.TotalPause)}
	if r.heap.MajorCollections > before.MajorCollections {
		e.Subject = "whole heap"
	}
	e.Detail = fmt.Sprintf("%d kB in use afterwards", r.heap.Used/1000)
	r.add(e)
}

// loopWatcher stands between the interpreter and the compiler, to see on-stack replacement
// and how long each method is interpreted.
type loopWatcher struct {
	*jit.Compiler
	recorder *Recorder
	// entered holds the loop entries that have run. A loop enters again after every collection.
	entered map[uint32]bool
}

// MethodHot implements interp.Compiler.
func (w *loopWatcher) MethodHot(m *mirror.Method) {
	w.Compiler.MethodHot(m)
	w.recorder.counted[m] += int64(m.Hotness) + 1
}

// LoopHot implements interp.Compiler.
func (w *loopWatcher) LoopHot(m *mirror.Method, dexPC uint32) uint32 {
	entry := w.Compiler.LoopHot(m, dexPC)
	w.recorder.counted[m] += int64(m.Hotness) + 1
	if entry != 0 && !w.entered[entry] {
		w.entered[entry] = true
		e := w.recorder.eventIn(Entered, m, dexPC)
		e.Detail = fmt.Sprintf("the loop at %04x moved into compiled code", dexPC)
		w.recorder.add(e)
	}
	return entry
}
