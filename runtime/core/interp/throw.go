package interp

import (
	"strconv"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/decoded"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
	"github.com/dextab/dextab/runtime/core/thread"
)

var (
	errStackOverflow = &request.Throw{Class: request.StackOverflowError}
	errOutOfMemory   = &request.Throw{Class: request.OutOfMemoryError, Message: "Java heap space"}

	// ErrNullPointer is for a use of null. Its message is worked out when it is asked for.
	ErrNullPointer error = &request.Throw{Class: request.NullPointerException}
	// ErrDivideByZero is for an integer division by zero.
	ErrDivideByZero error = &request.Throw{Class: request.ArithmeticException, Message: "/ by zero"}
	// ErrNotOwner is for a use of a monitor that the thread does not hold.
	ErrNotOwner error = &request.Throw{Class: request.IllegalMonitorStateException, Message: "current thread is not owner"}
)

// IndexError is for an array index that is out of range.
func IndexError(index, length int32) error {
	text := strconv.AppendInt(append(make([]byte, 0, 64), "Index "...), int64(index), 10)
	text = strconv.AppendInt(append(text, " out of bounds for length "...), int64(length), 10)
	return &request.Throw{Class: request.ArrayIndexOutOfBoundsException, Message: string(text)}
}

// StoreError is for a store of an instance of c in an array that cannot hold it.
func StoreError(c *mirror.Class) error {
	return &request.Throw{Class: request.ArrayStoreException, Message: c.Name()}
}

// CastError is for a failed cast, in HotSpot's words.
func (in *Interpreter) CastError(from, to *mirror.Class) error {
	if last := &in.lastCast; last.from != from || last.to != to {
		last.from, last.to, last.err = from, to, in.describeCast(from, to)
	}
	return in.lastCast.err
}

// failedCast keeps a message that takes long to make, for a program that fails the same cast again.
type failedCast struct {
	from, to *mirror.Class
	err      error
}

func (in *Interpreter) describeCast(from, to *mirror.Class) error {
	fromPlace, toPlace := in.placeOf(from), in.placeOf(to)
	places := from.Name() + " is in " + fromPlace + "; " + to.Name() + " is in " + toPlace
	if fromPlace == toPlace {
		places = from.Name() + " and " + to.Name() + " are in " + fromPlace
	}
	return request.Throwf(request.ClassCastException, "class %s cannot be cast to class %s (%s)", from.Name(), to.Name(), places)
}

func (in *Interpreter) placeOf(c *mirror.Class) string {
	switch loader := c.Loader.Must(); loader.ID {
	case mirror.BootLoaderID:
		module := "java.base"
		if found, ok := in.Library.FindPackage(c.Package()); ok {
			module = found.Module
		}
		return "module " + module + " of loader 'bootstrap'"
	case mirror.AppLoaderID:
		return "unnamed module of loader 'app'"
	default:
		return "unnamed module of loader " + loader.Object.Must().Class().Name()
	}
}

// throwableFields holds the fields of java.lang.Throwable.
type throwableFields struct {
	backtrace, depth, message, cause, stackTrace, suppressed uint32
	unassignedStack, noneSuppressed                          uint32 // static
}

func findThrowableFields(c *mirror.Class) throwableFields {
	offset := func(name string) uint32 { return c.DeclaredField(name).Offset }
	return throwableFields{
		offset("backtrace"), offset("depth"), offset("detailMessage"), offset("cause"), offset("stackTrace"),
		offset("suppressedExceptions"), offset("UNASSIGNED_STACK"), offset("SUPPRESSED_SENTINEL"),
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
		exception.SetRef(fields.message, in.Linker.NewString(r.Message))
	}
	exception.SetRef(fields.stackTrace, throwable.Ref(fields.unassignedStack))
	exception.SetRef(fields.suppressed, throwable.Ref(fields.noneSuppressed))
	places, topIsHidden := in.visiblePlaces(in.t)
	in.setBacktrace(exception, places)
	if r == ErrNullPointer && !topIsHidden { //nolint:errorlint // never wrapped
		// The trace shows the instruction that met the null, so getMessage may work the message out from it.
		const pending = 1
		*mirror.FieldAt[int32](exception, c.DeclaredField("extendedMessageState").Offset) = pending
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
		kind := f.Kind
		if kind&(thread.FrameFromCompiled|thread.FrameQuick) == thread.FrameFromCompiled && in.leaving {
			in.t.Throwing = exception.Addr() // the caller must not run on as compiled code
			return false
		}
		in.t.Pop()
		switch {
		case kind&thread.FrameFromCompiled != 0:
			in.Context.Pending, in.Context.Exception = layout.PendingException, exception.Addr()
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
