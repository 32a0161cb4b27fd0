package interp

import (
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/thread"
)

// Compiler is what the interpreter knows of compiled code.
//
// Compiled code always takes over from a ShadowFrame: at a method's entry, or at
// a loop header. That frame stays on the stack as a thread.FrameQuick, and
// receives the result. It holds no roots: a collection waits until it has left.
type Compiler interface {
	// MethodHot is called on entry to a method whose Hotness has fallen below
	// zero, which it does at the first call. It sets a new Hotness, and may set Entry.
	MethodHot(m *mirror.Method)
	// LoopHot is the same for a back edge to the loop header at dexPC. It
	// returns code that can take over there, or zero.
	LoopHot(m *mirror.Method, dexPC uint32) (entry uint32)
	// Enter runs a method from its start, on the frame's arguments, and EnterLoop
	// from a loop header, on its vregs. They leave the outcome in the Context:
	// Pending, with Result or Exception. Both may use f.PC until they return, but not f itself
	// once Java has run.
	Enter(f *thread.ShadowFrame)
	EnterLoop(f *thread.ShadowFrame, entry uint32)
	// Unwound returns the frames that the run of compiled code which just came
	// back with layout.PendingUnwind wrote out, outermost first. It must not collect.
	Unwound() []UnwoundFrame
	// AppendQuickFrames appends the Java frames that f stands for, innermost first.
	// It may stop once there are enough in all.
	AppendQuickFrames(places []Place, f *thread.ShadowFrame, enough int) []Place
	// HierarchyChanged is called when class c has been linked. Code that assumed
	// otherwise must be dropped and, if it is running, left with Interpreter.Leave.
	HierarchyChanged(c *mirror.Class)
	// LibraryChanged is called when a method of the library gets another body. Any code may hold
	// the old one, so all is dropped and left likewise.
	LibraryChanged()
}

// UnwoundFrame is a quick frame, or a method inlined in one, as a ShadowFrame will hold it.
type UnwoundFrame struct {
	Method *mirror.Method
	// DexPC is the instruction to run next if this is the top of the stack, and
	// otherwise the invoke that awaits the frame above.
	DexPC uint32
	VRegs []thread.VReg
}
