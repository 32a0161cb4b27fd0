package interp

import (
	"github.com/dextab/dextab/runtime/core/decoded"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/thread"
)

// Debugger is what the interpreter knows of a debugger.
//
// The interpreter's loop has no test for one. It is stopped by rewriting instructions to
// OpBreakpoint for just as long as it runs, so neither the linker nor the compiler meets one.
type Debugger interface {
	// Arrive is told of the instruction that the top frame is about to start: always of those in
	// Breakpoints and of the one after a watched one, and of others now and then. A watched
	// instruction is told of only once, however often it has to be tried. An error makes the
	// thread leave first.
	Arrive(f *thread.ShadowFrame) (watch bool, err error)
	// Breakpoints returns the instructions that must not start unseen. Arrive must watch them.
	Breakpoints() []*decoded.Instr
	// Throwing is told of an exception before any frame is popped for it, and may be told again on
	// its way. An error makes the thread leave first, with the exception as its Throwing.
	Throwing(exception *mirror.Object) error
	// Deadlocked is told by the scheduler that no thread can go on, and what those that matter wait for.
	Deadlocked(waits map[*thread.Thread]Wait) error
}

// Wait is what a thread in a deadlock waits for.
type Wait struct {
	// Text completes a sentence that begins with the thread and "waits".
	Text string
	// For is the thread that is in its way, if there is one.
	For *thread.Thread
}

// holdsThrow reports whether the debugger has put off the delivery of an exception.
func (in *Interpreter) holdsThrow(exception *mirror.Object) bool {
	// Compiled code that has thrown has lost its frames, so the debugger starts from their caller.
	if kind := in.t.Top.Kind; kind&thread.FrameQuick != 0 {
		if kind&(thread.FrameFromCompiled|thread.FrameFirst) != 0 {
			return false
		}
		in.t.Pop()
	}
	err := in.Debugger.Throwing(exception)
	if err != nil {
		in.t.Throwing = exception.Addr()
		in.leaveFor(err)
	}
	return err != nil
}

// patch remembers what an OpBreakpoint stands in for.
type patch struct {
	instr *decoded.Instr
	op    decoded.Op
}

// interpretDebugged is interpret, with the debugger's say between instructions.
func (in *Interpreter) interpretDebugged() (done bool) {
	for !done && !in.leaving {
		f := in.top()
		if f.Kind&thread.FrameWatched == 0 {
			watch, err := in.Debugger.Arrive(&f.ShadowFrame)
			if watch {
				f.Kind |= thread.FrameWatched
			}
			if err != nil {
				in.leaveFor(err)
			}
			if in.leaving {
				break
			}
		}
		if f.Kind&thread.FrameWatched != 0 {
			done = in.runOne(f)
		} else {
			done = in.runToBreakpoint()
		}
	}
	return done
}

func (in *Interpreter) runToBreakpoint() (done bool) {
	for _, instr := range in.Debugger.Breakpoints() {
		in.patch(instr)
	}
	why := run(&in.t.Stack, in.base)
	stopped := why == pauseSlow && in.top().instr().Op == decoded.OpBreakpoint
	in.unpatch()
	switch {
	case stopped:
		return false
	case why == pauseEntry:
		return in.enter()
	case why == pauseBackEdge:
		return in.backEdge()
	}
	return in.step()
}

// runOne runs the top frame's instruction, with a breakpoint wherever it can lead.
func (in *Interpreter) runOne(f *frame) (done bool) {
	i := f.instr()
	stopAt := func(offset int32) {
		if offset != 0 {
			in.patch(mem.Offset[decoded.Instr](i, int(offset)))
		}
	}
	switch op := i.Op; {
	case op >= decoded.OpReturnVoid && op <= decoded.OpReturnWide,
		op >= decoded.OpInvokeStatic && op <= decoded.OpInvokeAppendix:
		return in.step()
	case op >= decoded.OpGoto && op <= decoded.OpIfLez:
		stopAt(int32(i.X))
	case op == decoded.OpPackedSwitch || op == decoded.OpSparseSwitch:
		for _, c := range i.Cases() {
			stopAt(c.Offset)
		}
	}
	if code := decoded.Code(f.Method.Must()); i != &code[len(code)-1] {
		stopAt(decoded.InstrSize)
	}
	why := run(&in.t.Stack, in.base)
	in.unpatch()
	if why == pauseSlow && f.instr() == i {
		return in.step()
	}
	f.moveTo(f.PC)
	return why == pauseBackEdge && in.backEdge()
}

func (in *Interpreter) patch(instr *decoded.Instr) {
	if instr.Op != decoded.OpBreakpoint {
		in.patches = append(in.patches, patch{instr, instr.Op})
		instr.Op = decoded.OpBreakpoint
	}
}

func (in *Interpreter) unpatch() {
	for _, p := range in.patches {
		p.instr.Op = p.op
	}
	in.patches = in.patches[:0]
}
