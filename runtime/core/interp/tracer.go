package interp

import (
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/thread"
)

// Tracer is told of the calls of the methods that have been given to Trace. An error ends the run.
//
// The interpreter's loop has no test for one. A traced method's Hotness stays below zero, so each
// call takes the slow way in, and its frame has a Kind, so it takes the slow way out.
type Tracer interface {
	// Entered is told of the top frame before it starts. It reports whether it wants to hear of the frame's end.
	Entered(f *thread.ShadowFrame) (follow bool, err error)
	// Left is told of that end before the frame is popped. The exception is nil if it returns.
	Left(f *thread.ShadowFrame, result mirror.Value, exception *mirror.Object) error
}

// Trace shows the Tracer each call of a method that has not been compiled. The method is never compiled, inlined
// or taken for an intrinsic. For one that the boot image's code may hold, call Compiler.LibraryChanged too.
func (in *Interpreter) Trace(m *mirror.Method) {
	m.Flags |= mirror.MethodTraced | mirror.MethodInterpretOnly
	m.Hotness = -1
}

func (in *Interpreter) traceEntry(f *frame) {
	f.Method.Must().Hotness = -1
	follow, err := in.Tracer.Entered(&f.ShadowFrame)
	if follow {
		f.Kind |= thread.FrameTraced
	}
	if err != nil {
		in.leaveFor(err)
	}
}

func (in *Interpreter) traceExit(f *frame, result mirror.Value, exception *mirror.Object) {
	if err := in.Tracer.Left(&f.ShadowFrame, result, exception); err != nil {
		in.leaveFor(err)
	}
}
