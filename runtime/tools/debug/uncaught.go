package debug

import (
	"maps"
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
	"github.com/dextab/dextab/runtime/core/thread"
	"github.com/dextab/dextab/runtime/core/verifier"
)

// By the time an exception is known to have ended its thread, the frames that would explain it are
// gone. So the debugger looks ahead at each throw: it goes down the stack, and asks of each frame
// whether it will keep the exception. A handler that can only throw the same exception again, as
// those of finally, synchronized and try-with-resources do, does not keep it.

// faults is what the debugger knows for that.
type faults struct {
	// reported holds the threads that have paused for an exception, which their handlers will throw again.
	reported map[*thread.Thread]bool
	keeps    map[throwAt]bool
}

type throwAt struct {
	position
	exception *mirror.Class
}

// PauseAtFaults makes the run pause at a deadlock, and where an exception is thrown that nothing will catch.
func (d *Debugger) PauseAtFaults() {
	d.faults = &faults{reported: map[*thread.Thread]bool{}, keeps: map[throwAt]bool{}}
	methods := d.Linker.Known.Throwable.Methods.All()
	for i := range methods {
		if m := &methods[i]; m.Name() == "<init>" && d.compiler != nil {
			d.in.Decode(m)
			d.constructors = append(d.constructors, m)
		}
	}
}

// Throwing implements interp.Debugger.
func (d *Debugger) Throwing(exception *mirror.Object) error {
	if !d.endsThread(exception.Class()) {
		return nil
	}
	t := d.in.Threads.Current
	return &request.Outside{Do: func() error {
		d.faults.reported[t] = true
		d.endStep()
		p := d.snapshot(AtException, nil)
		p.Exception = new(p.reference(mem.Follow[mirror.Object](d.in.Heap.Base(), t.Throwing)))
		return d.paused(p)
	}}
}

// Deadlocked implements interp.Debugger.
func (d *Debugger) Deadlocked(waits map[*thread.Thread]interp.Wait) error {
	if d.faults == nil {
		return nil
	}
	d.endStep()
	return d.paused(d.snapshot(AtDeadlock, waits))
}

// constructing is Arrive for the start of a constructor of Throwable.
//
// A throw in compiled code drops its frames unseen. So when an exception is made that nothing would
// catch, the thread leaves compiled code there, and the interpreter does the throwing.
func (d *Debugger) constructing(f *thread.ShadowFrame) {
	exception := mem.Follow[mirror.Object](d.in.Heap.Base(), mem.Addr(f.Args()[0]))
	if d.endsThread(exception.Class()) {
		d.in.Leave()
	}
}

// endsThread reports whether an exception thrown now would pass through the program's code and out of it for good.
func (d *Debugger) endsThread(exception *mirror.Class) bool {
	t := d.in.Threads.Current
	if d.faults == nil || d.faults.reported[t] {
		return false
	}
	var inProgram, inRuntime, inInitializer bool
	for m, dexPC := range d.in.Frames(t) {
		isRuntime := m.Class().IsBoot() && interp.IsHidden(m)
		switch {
		case inRuntime && IsApplication(m):
			return false // The runtime was working for the program, as in reflection, and throws something else.
		case inRuntime, inInitializer && isRuntime:
		case !d.keeps(throwAt{position{m, dexPC}, exception}):
			inInitializer = m.Name() == "<clinit>"
			inProgram = inProgram || IsApplication(m)
			if inInitializer && !exception.IsSubtypeOf(d.bootClass("Ljava/lang/Error;", exception)) {
				exception = d.bootClass("Ljava/lang/ExceptionInInitializerError;", exception)
			}
		case isRuntime && inProgram:
			inRuntime = true // It may be the handler at the bottom of every thread.
		default:
			return false
		}
	}
	return inProgram
}

// bootClass returns a class of the library, or another if that cannot be had without fetching it.
func (d *Debugger) bootClass(descriptor string, otherwise *mirror.Class) *mirror.Class {
	c, err := d.Linker.BootClass(descriptor)
	if err != nil {
		return otherwise
	}
	return c
}

// keeps reports whether a method may go on after an exception at one of its instructions.
func (d *Debugger) keeps(at throwAt) bool {
	kept, ok := d.faults.keeps[at]
	if !ok {
		search := handlerSearch{debugger: d, throwAt: at, seen: map[uint32]bool{}}
		kept = at.method.CodeOffset != 0 && search.keeps(at.dexPC)
		d.faults.keeps[at] = kept
	}
	return kept
}

// handlerSearch follows one exception through the handlers of one method.
type handlerSearch struct {
	throwAt
	debugger *Debugger
	// seen holds the handlers that it has been through.
	seen map[uint32]bool
}

func (s *handlerSearch) keeps(dexPC uint32) bool {
	l := s.debugger.Linker
	code := l.CodeOf(s.method)
	try, ok := code.FindTry(dexPC)
	if !ok {
		return false
	}
	for handler := range code.Handlers(try) {
		if handler.Type != dex.NoIndex && !l.Catches(s.method.Class(), handler.Type, s.exception) {
			continue
		}
		if s.seen[handler.PC] {
			return false
		}
		s.seen[handler.PC] = true
		var cfg verifier.CFG
		if cfg.Build(l.FileOf(s.method.Class()), code) != nil {
			return true
		}
		throws := rethrows(&cfg, handler.PC, dexPC)
		return len(throws) == 0 || slices.ContainsFunc(throws, s.keeps)
	}
	return false
}

// rethrows returns the instructions by which a handler throws its exception again, or none if it
// has any other way to end: to return, to throw something else, or to come back to the dex pc of the first throw.
func rethrows(cfg *verifier.CFG, handler, thrownAt uint32) (throws []uint32) {
	seen := map[int32]bool{}
	// holders are the registers that have the exception.
	var follow func(block int32, holders map[uint32]bool) bool
	follow = func(block int32, holders map[uint32]bool) bool {
		if seen[block] {
			return true
		}
		seen[block] = true
		for _, in := range cfg.Blocks[block].Instructions {
			switch {
			case in.PC == thrownAt, in.Op.Is(dex.Returns):
				return false
			case in.Op == dex.OpThrow:
				throws = append(throws, in.PC)
				return holders[in.A]
			case in.Op == dex.OpMoveException:
				holders[in.A] = in.PC == handler
			case in.Op >= dex.OpMoveObject && in.Op <= dex.OpMoveObject16:
				holders[in.A] = holders[in.B]
			case in.Op.Is(dex.WritesA):
				holders[in.A] = false
			}
		}
		escapes := func(next int32) bool { return !follow(next, maps.Clone(holders)) }
		return !slices.ContainsFunc(cfg.Blocks[block].Succs, escapes)
	}
	if !follow(cfg.BlockAt(handler), map[uint32]bool{}) {
		return nil
	}
	return throws
}
