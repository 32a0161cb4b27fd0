package debug

import (
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
	"github.com/dextab/dextab/runtime/core/thread"
	"github.com/dextab/dextab/runtime/core/unwind"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// By the time an exception is known to have ended its thread, the frames that would explain it are
// gone. So the debugger looks ahead at each throw: it goes down the stack, and asks of each frame
// whether it will keep the exception. A handler that can only throw the same exception again, as
// those of finally, synchronized and try-with-resources do, does not keep it.
//
// Code that is compiled for the debugger leaves every throw to the interpreter, so none is missed.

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

// endsThread reports whether an exception thrown now would pass through the program's code and out of it for good.
func (d *Debugger) endsThread(exception *mirror.Class) bool {
	t := d.in.Threads.Current
	if d.faults == nil || d.faults.reported[t] {
		return false
	}
	var inProgram, inRuntime, inInitializer bool
	for m, dexPC := range d.in.Frames(t) {
		isRuntime := m.Class().IsBoot() && interp.IsHidden(m) || wellknown.VirtualThreadRun.Is(m)
		switch {
		case inRuntime && IsApplication(m):
			return false // The runtime was working for the program, as in reflection, and throws something else.
		case inRuntime, inInitializer && isRuntime:
		case !d.keeps(throwAt{position{m, dexPC}, exception}):
			inInitializer = m.Name() == "<clinit>"
			inProgram = inProgram || IsApplication(m)
			if inInitializer && !exception.IsSubtypeOf(d.bootClass(wellknown.Error, exception)) {
				exception = d.bootClass(wellknown.ExceptionInInitializerError, exception)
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
		kept = unwind.Keeps(d.Linker, at.method, at.dexPC, at.exception)
		d.faults.keeps[at] = kept
	}
	return kept
}
