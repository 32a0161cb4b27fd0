// Package debug stops a VM at breakpoints, steps it, and describes its threads, frames and objects.
//
// A pause is a request to the scheduler, so every thread is ShadowFrames by the time it begins.
// Nothing runs or collects during one. A step is kept as marks on the frames that it may end in,
// which stay right however the stack grows, moves or unwinds.
//
// Methods with a breakpoint are interpreted. Others are compiled as usual, but with every vreg kept.
package debug

import (
	"slices"

	"github.com/dextab/dextab/runtime/compiler/jit"
	"github.com/dextab/dextab/runtime/core/decoded"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
	"github.com/dextab/dextab/runtime/core/thread"
)

// Step says how far a thread goes before the next pause. Only the application's code is stepped into.
type Step string

// The steps.
const (
	Continue    Step = "continue"
	Instruction Step = "instruction"
	Next        Step = "next" // to the next instruction of this frame or a caller
	Into        Step = "into" // to the next line, in this frame or another
	Over        Step = "over" // to the next line of this frame or a caller
	Out         Step = "out"
)

// Reason says why a run has paused.
type Reason string

// The reasons.
const (
	AtBreakpoint Reason = "breakpoint"
	AfterStep    Reason = "step"
	Interrupted  Reason = "pause"
	AtException  Reason = "exception"
	AtDeadlock   Reason = "deadlock"
)

// The marks of a step.
const (
	// markOrigin is on the frame in which it began.
	markOrigin = thread.FrameDebugger << iota
	// markLeaving is on that frame instead, if the step cannot end there.
	markLeaving
	// markCaller is on the frames below.
	markCaller

	marks = markOrigin | markLeaving | markCaller
)

// Debugger controls one run.
type Debugger struct {
	Locator
	in       *interp.Interpreter
	compiler *compiler
	paused   func(*Pause) error

	wanted      []Breakpoint
	breakpoints map[*mirror.Method][]uint32
	instrs      []*decoded.Instr
	// faults is nil unless the run pauses at them.
	faults *faults

	step     Step
	stepping *thread.Thread
	// start is where the step began, and onLine holds the dex pcs of that line.
	start  position
	onLine map[uint32]bool
	// exits holds the instructions at which a step over that line can end. Between them it runs unwatched.
	exits []*decoded.Instr
	// outermost says that no frame below the origin is the application's.
	outermost bool
}

// Attach puts a debugger on a VM whose program has yet to run. Paused is called by the scheduler,
// and the run goes on when it returns; an error ends the run.
func Attach(in *interp.Interpreter, sources []string, paused func(*Pause) error) *Debugger {
	d := &Debugger{Locator: Locator{in.Linker, sources}, in: in, paused: paused, step: Continue}
	in.Debugger = d
	linked := in.Linker.Linked
	in.Linker.Linked = func(c *mirror.Class) {
		d.bind(c)
		if linked != nil {
			linked(c)
		}
	}
	if inner, ok := in.Compiler.(*jit.Compiler); ok {
		inner.Debuggable = true
		d.compiler = &compiler{inner, d, map[position]int{}}
		in.Compiler = d.compiler
	}
	return d
}

// Step makes t pause again after a step from where it is. It is for a VM that is not running.
func (d *Debugger) Step(t *thread.Thread, step Step) {
	d.endStep()
	if step == Continue {
		return
	}
	d.step = step
	d.stepping = t
	d.dropCode()
	origin := t.Top
	for origin != nil && interp.IsHidden(origin.Method.Must()) {
		origin = origin.Caller()
	}
	if origin == nil {
		return
	}
	// The origin may not have been offered yet, and must not end the step where it began.
	origin.Kind |= markOrigin | thread.FrameWatched
	if step == Out {
		origin.Kind ^= markOrigin | markLeaving
	}
	d.start = position{origin.Method.Must(), dexPCOf(origin)}
	if step == Over || step == Into {
		d.onLine = d.lineAround(d.start)
	}
	if step == Over {
		d.exits = exitsOf(d.start, d.onLine)
	}
	for f := t.Top; f != origin; f = f.Caller() {
		f.Kind |= markLeaving
	}
	d.outermost = true
	for f := origin.Caller(); f != nil; f = f.Caller() {
		f.Kind |= markCaller
		d.outermost = d.outermost && !IsApplication(f.Method.Must())
	}
}

func (d *Debugger) endStep() {
	if d.stepping != nil {
		// Whatever is watched stays so, and its callee must still return the slow way.
		for f := d.stepping.Top; f != nil; f = f.Caller() {
			if f.Kind&marks != 0 {
				f.Kind = f.Kind&^marks | thread.FrameReturnsToWatched
			}
		}
	}
	d.step = Continue
	d.stepping = nil
	d.onLine = nil
	d.exits = nil
}

func (d *Debugger) dropCode() {
	if d.compiler != nil {
		d.compiler.DropApplicationCode()
	}
}

// seesCalls reports whether the running thread's step ends in a method that it calls.
func (d *Debugger) seesCalls() bool {
	return d.stepping == d.in.Threads.Current && (d.step == Instruction || d.step == Into)
}

// Arrive implements interp.Debugger.
func (d *Debugger) Arrive(f *thread.ShadowFrame) (watch bool, err error) {
	if d.outermost && f.Kind&markCaller != 0 {
		// The step has nothing to return to, so it ends in what is called next, as main is after its
		// class's initialiser.
		d.step = Into
		d.outermost = false
		d.dropCode()
	}
	inStep := f.Kind&(markOrigin|markCaller) != 0 || d.seesCalls()
	switch {
	case d.isBreakpoint(f):
		return true, d.pauseFor(AtBreakpoint)
	case inStep && d.endsStep(f):
		return true, d.pauseFor(AfterStep)
	}
	// Another call of the same method can come to an exit.
	return d.seesCalls() || slices.Contains(d.exits, instrOf(f)), nil
}

func (d *Debugger) endsStep(f *thread.ShadowFrame) bool {
	if f.Kind&markOrigin == 0 {
		return f.Kind&markLeaving == 0 && IsApplication(f.Method.Must())
	}
	// A loop can stay on one line.
	dexPC := dexPCOf(f)
	return !d.onLine[dexPC] || dexPC == d.start.dexPC
}

func (d *Debugger) pauseFor(reason Reason) error {
	return &request.Outside{Do: func() error { return d.Pause(reason) }}
}

// Pause pauses the run now. It must be called by the scheduler, as a request.Outside or a host's Wait is.
func (d *Debugger) Pause(reason Reason) error {
	d.endStep()
	return d.paused(d.snapshot(reason, nil))
}

// Leaving says that the running thread is about to be made to leave for the scheduler, so that a
// pause can tell which of its frames were compiled.
func (d *Debugger) Leaving() {
	if d.compiler != nil {
		clear(d.compiler.unwound)
	}
}

// IsApplication reports whether m is the program's own code.
func IsApplication(m *mirror.Method) bool {
	return m.CodeOffset != 0 && !m.Class().IsBoot() && !interp.IsHidden(m)
}

func instrOf(f *thread.ShadowFrame) *decoded.Instr {
	return mem.View[decoded.Instr](mem.PtrOf(f).At(f.PC))
}

func dexPCOf(f *thread.ShadowFrame) uint32 { return instrOf(f).DexPC }
