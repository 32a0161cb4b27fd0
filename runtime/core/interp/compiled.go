package interp

import (
	"errors"

	"github.com/dextab/dextab/runtime/core/decoded"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
	"github.com/dextab/dextab/runtime/core/thread"
)

var errNoStackMemory = errors.New("there is no memory left for a thread's stack")

// enterCompiled hands the top frame over to compiled code: its method's Entry, or else a loop's.
func (in *Interpreter) enterCompiled(loopEntry uint32) (done bool) {
	f := in.t.Top
	offset := in.t.OffsetOf(f)
	f.Kind = f.Kind&^thread.FrameWatched | thread.FrameQuick
	in.quickRuns++
	if loopEntry == 0 {
		in.Compiler.Enter(f)
	} else {
		in.Compiler.EnterLoop(f, loopEntry)
	}
	in.quickRuns--
	pending := in.Context.Pending
	in.Context.Pending = layout.PendingNone
	switch pending {
	case layout.PendingException:
		exception := in.object(in.Context.Exception)
		in.Context.Exception = 0
		return in.deliver(exception)
	case layout.PendingUnwind:
		in.materialize(offset, in.Compiler.Unwound())
		return false
	}
	return in.finish(mirror.Value(in.Context.Result))
}

// materialize turns the FrameQuick at offset into the ShadowFrames that it stood
// for. Any frames above it were left by a nested interpreter, and now return to these.
func (in *Interpreter) materialize(offset uint32, frames []UnwoundFrame) {
	stack := &in.t.Stack
	header := *stack.FrameAt(offset)
	wasTop := stack.Top == stack.FrameAt(offset)
	size := uint32(0)
	for _, unwound := range frames {
		size += thread.FrameSize(unwound.Method.Registers)
	}
	if !stack.Resize(offset, size) {
		in.reason = errNoStackMemory
		in.leaving = true
		return
	}
	header.Kind &^= thread.FrameQuick
	var f *thread.ShadowFrame
	for _, unwound := range frames {
		m := unwound.Method
		in.Decode(m)
		f = stack.FrameAt(offset)
		pc := mem.AddrOf(decoded.At(m, unwound.DexPC))
		*f = thread.ShadowFrame{Link: header.Link, Kind: header.Kind, Count: m.Registers, PC: pc}
		f.Method.Set(m)
		vregs := f.VRegs()
		clear(vregs[copy(vregs, unwound.VRegs):])
		header = thread.ShadowFrame{Link: thread.FrameSize(f.Count)}
		offset += header.Link
	}
	if wasTop {
		stack.Top = f
		return
	}
	above := stack.FrameAt(offset)
	above.Link = header.Link
	above.Kind &^= thread.FrameFromCompiled
}

// CallFromCompiled runs a method on the Context's Args, in a nested interpreter.
// It leaves the outcome in the Context: Pending, with Result or Exception.
func (in *Interpreter) CallFromCompiled(m *mirror.Method) {
	f := in.push(m, thread.FrameFromCompiled)
	if f == nil {
		in.Raise(errStackOverflow)
		return
	}
	args, vregs := in.Context.Args[:m.Ins], f.v[f.firstArg():]
	for i, word := range args {
		vregs[i] = thread.VReg(word)
	}
	r := 0
	if !m.IsStatic() {
		vregs[0] |= thread.RefTag
		r++
	}
	for _, shorty := range []byte(m.Shorty()[1:]) {
		if shorty == 'L' {
			vregs[r] |= thread.RefTag
		}
		r += 1 + int(bit(mirror.IsWide(shorty)))
	}
	if !in.enter() && !in.interpret() {
		in.Context.Pending = layout.PendingUnwind
	}
}

// throwIntoCompiled makes an exception the outcome of the call that compiled code has made.
func (in *Interpreter) throwIntoCompiled(exception *mirror.Object) {
	in.Context.Pending = layout.PendingException
	in.Context.Exception = exception.Addr()
}

// Raise makes a request to throw the Context's pending exception. It reports
// false if err is anything else, or needs something else first: then compiled code
// must deoptimise, for the interpreter to run into the same.
func (in *Interpreter) Raise(err error) bool {
	var exception *mirror.Object
	switch r := err.(type) { //nolint:errorlint // requests are never wrapped
	case *request.Throw:
		exception, _ = in.NewThrowable(r)
	case *request.Rethrow:
		exception = r.Exception
	}
	if exception == nil {
		return false
	}
	in.throwIntoCompiled(exception)
	return true
}
