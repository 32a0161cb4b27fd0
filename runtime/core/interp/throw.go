package interp

import (
	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/decoded"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
	"github.com/dextab/dextab/runtime/core/thread"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// throwableFields holds the offsets of the fields of java.lang.Throwable.
type throwableFields struct {
	backtrace, depth, message, cause, stackTrace, suppressed uint32
	unassignedStack, noneSuppressed                          uint32 // static
}

func findThrowableFields(c *mirror.Class) throwableFields {
	return throwableFields{
		backtrace:       wellknown.ThrowableBacktrace.Offset(c),
		depth:           wellknown.ThrowableDepth.Offset(c),
		message:         wellknown.ThrowableDetailMessage.Offset(c),
		cause:           wellknown.ThrowableCause.Offset(c),
		stackTrace:      wellknown.ThrowableStackTrace.Offset(c),
		suppressed:      wellknown.ThrowableSuppressedExceptions.Offset(c),
		unassignedStack: wellknown.ThrowableUnassignedStack.Offset(c),
		noneSuppressed:  wellknown.ThrowableSuppressedSentinel.Offset(c),
	}
}

// NewThrowable builds an exception as Throwable's constructor would, without
// running Java. Its error asks for an asset, or ends the run.
func (in *Interpreter) NewThrowable(r *request.Throw) (*mirror.Object, error) {
	c, err := in.throwableClass(r.Class)
	if err != nil {
		return nil, err
	}
	fields, throwable := &in.throwable, in.Linker.Known.Throwable
	exception := in.NewObject(c)
	cause := exception
	if r.Cause != nil {
		if cause, err = in.NewThrowable(r.Cause); err != nil {
			return nil, err
		}
	}
	exception.SetRef(fields.cause, cause)
	if r.Message != "" {
		exception.SetRef(fields.message, in.Linker.NewString(in.messageOf(r)))
	}
	exception.SetRef(fields.stackTrace, throwable.Ref(fields.unassignedStack))
	exception.SetRef(fields.suppressed, throwable.Ref(fields.noneSuppressed))
	places, topIsHidden := in.visiblePlaces(in.t)
	in.setBacktrace(exception, places)
	if r == ErrNullPointer && !topIsHidden { //nolint:errorlint // never wrapped
		// The trace shows the instruction that met the null, so getMessage may work the message out from it.
		const pending = 1
		*mirror.FieldAt[int32](exception, wellknown.NullPointerMessageState.Offset(c)) = pending
	}
	return exception, nil
}

func (in *Interpreter) throwableClass(name string) (*mirror.Class, error) {
	if c := in.throwables[name]; c != nil {
		return c, nil
	}
	c, err := in.Linker.BootClass(dex.ClassDescriptor(name))
	// An initialiser that cannot run now is left for the first use of its statics.
	if err == nil && in.Linker.EnsureInitialized(c) == nil {
		in.throwables[name] = c
	}
	return c, err
}

// deliver throws an exception from the top frame's instruction.
func (in *Interpreter) deliver(exception *mirror.Object) (done bool) {
	if in.Debugger != nil && in.holdsThrow(exception) {
		return false
	}
	for {
		f := in.top()
		if f.Kind&thread.FrameQuick == 0 && in.catch(f, exception) {
			return false
		}
		if f.Kind&thread.FrameTraced != 0 {
			f.Kind &^= thread.FrameTraced
			in.traceExit(f, 0, exception)
		}
		kind := f.Kind
		if kind&(thread.FrameFromCompiled|thread.FrameQuick) == thread.FrameFromCompiled && in.leaving {
			in.t.Throwing = exception.Addr() // the caller must not run on as compiled code
			return false
		}
		in.t.Pop()
		switch {
		case kind&thread.FrameFromCompiled != 0:
			in.throwIntoCompiled(exception)
			return true
		case kind&thread.FrameFirst != 0:
			in.t.Throwing = exception.Addr()
			in.leaveFor(&Finished{})
			return true
		}
	}
}

// catch sends a frame to its handler for an exception, if it has one.
func (in *Interpreter) catch(f *frame, exception *mirror.Object) bool {
	m, at := f.Method.Must(), f.instr()
	at.Threw = true
	if m.CodeOffset == 0 {
		return false
	}
	code := in.Linker.CodeOf(m)
	try, ok := code.FindTry(at.DexPC)
	if !ok {
		return false
	}
	for handler := range code.Handlers(try) {
		if handler.Type != dex.NoIndex && !in.Linker.Catches(m.Class(), handler.Type, exception.Class()) {
			continue
		}
		first := decoded.At(m, handler.PC)
		f.moveTo(mem.AddrOf(first))
		if first.Op == decoded.OpMoveException {
			f.setObject(first.A, exception)
			f.advance()
		}
		// A loop may go round through its handler alone.
		in.Context.Budget--
		in.checkLimits()
		return true
	}
	return false
}
