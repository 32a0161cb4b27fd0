package interp

import (
	"math"

	"github.com/dextab/dextab/runtime/core/decoded"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/thread"
)

// Decode gives a method its Decoded, if it has none yet.
func (in *Interpreter) Decode(m *mirror.Method) {
	switch {
	case m.Decoded != 0:
	case m.CodeOffset == 0:
		in.decoder.DecodeBodiless(m)
	default:
		in.decoder.Decode(m, in.Linker.CodeOf(m).Insns)
		for dexPC := range in.Linker.Undecided(m) {
			decoded.At(m, dexPC).Op = decoded.OpUnresolved
		}
	}
}

// push adds a frame for a call of m, or returns nil if the stack has overflowed.
func (in *Interpreter) push(m *mirror.Method, kind thread.FrameKind) *frame {
	if caller := in.t.Top; caller != nil && caller.Kind&thread.FrameWatched != 0 {
		kind |= thread.FrameReturnsToWatched
	}
	f := in.t.Push(m.Registers, m.IsNative())
	if f == nil {
		return nil
	}
	if in.t.Wanted != 0 {
		in.leaving = true
	}
	in.Decode(m)
	f.Method.Set(m)
	f.PC = m.Decoded
	f.Kind = kind
	m.Hotness--
	in.Context.Budget--
	return frameOf(f)
}

// pushCall is push with the arguments, one value each.
func (in *Interpreter) pushCall(m *mirror.Method, args []mirror.Value, kind thread.FrameKind) bool {
	f := in.push(m, kind)
	if f == nil {
		return false
	}
	r := f.firstArg()
	if !m.IsStatic() {
		r = f.setValue(r, 'L', args[0])
		args = args[1:]
	}
	for i, shorty := range []byte(m.Shorty()[1:]) {
		r = f.setValue(r, shorty, args[i])
	}
	return true
}

// enter starts the top frame, which has just been pushed.
func (in *Interpreter) enter() (done bool) {
	f := in.top()
	m := f.Method.Must()
	in.Decode(m)
	f.PC = m.Decoded
	switch {
	case m.Entry != 0:
		m.Hotness++ // only what is interpreted counts
	case m.Hotness >= 0:
	case m.Flags&mirror.MethodTraced != 0:
		in.traceEntry(f)
	case in.Compiler == nil || m.CodeOffset == 0:
		m.Hotness = math.MaxInt32
	default:
		in.Compiler.MethodHot(m)
	}
	if in.leaving || in.Context.Budget < 0 && in.Poll() {
		return false
	}
	switch {
	case m.IsNative():
		return in.callNative()
	case m.Entry != 0:
		return in.enterCompiled(0)
	}
	return false
}

func (in *Interpreter) backEdge() (done bool) {
	if in.Context.Budget < 0 && in.Poll() {
		return false
	}
	f := in.top()
	m := f.Method.Must()
	if m.Hotness >= 0 {
		return false
	}
	if m.Flags&mirror.MethodTraced != 0 {
		m.Hotness = -1
		return false
	}
	if in.Compiler == nil {
		m.Hotness = math.MaxInt32
		return false
	}
	if entry := in.Compiler.LoopHot(m, f.instr().DexPC); entry != 0 && !in.leaving {
		return in.enterCompiled(entry)
	}
	return false
}

// finish returns from the top frame.
func (in *Interpreter) finish(result mirror.Value) (done bool) {
	f := in.top()
	kind, shorty := f.Kind, f.Method.Must().Shorty()[0]
	if kind&thread.FrameTraced != 0 {
		in.traceExit(f, result, nil)
	}
	in.t.Pop()
	switch {
	case kind&thread.FrameFromCompiled != 0:
		in.Context.Result = uint64(result)
		return true
	case kind&thread.FrameFirst != 0:
		in.leaveFor(&Finished{result})
		return true
	case kind&thread.FrameRetry == 0:
		caller := in.top()
		if call := caller.instr(); call.C != 0 {
			caller.setValue(call.A, shorty, result)
		}
		caller.advance()
	}
	return false
}
