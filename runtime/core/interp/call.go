package interp

import (
	"errors"
	"math"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/linker"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
	"github.com/dextab/dextab/runtime/core/thread"
)

// Native is the Go body of a native method. Its error is a request, after which
// it is called again unless that was to throw or to make a tail call.
//
// Nothing collects while it runs, so it needs no handles. It must not keep c, or any object.
type Native func(c *Call) (mirror.Value, error)

// Call is a call of a native method, and its way to the rest of the VM.
type Call struct {
	*Interpreter
	Method *mirror.Method
	// Args holds the receiver, if there is one, and then one value for each parameter.
	Args []mirror.Value

	tail request.Call
}

// Int returns argument i, an int, short, char or byte. A receiver is argument 0.
func (c *Call) Int(i int) int32 { return int32(c.Args[i]) }

// Bool returns argument i, a boolean.
func (c *Call) Bool(i int) bool { return int32(c.Args[i]) != 0 }

// Long returns argument i, a long.
func (c *Call) Long(i int) int64 { return int64(c.Args[i]) }

// Float returns argument i, a float.
func (c *Call) Float(i int) float32 { return math.Float32frombits(uint32(c.Args[i])) }

// Double returns argument i, a double.
func (c *Call) Double(i int) float64 { return math.Float64frombits(uint64(c.Args[i])) }

// Ref returns argument i, a reference.
func (c *Call) Ref(i int) *mirror.Object { return c.object(mem.Addr(c.Args[i])) }

// Array returns argument i, an array or null.
func (c *Call) Array(i int) *mirror.Array { return c.Ref(i).AsArray() }

// Class returns argument i, a java.lang.Class or null.
func (c *Call) Class(i int) *mirror.Class { return c.Ref(i).AsClass() }

// TailCall returns the request to run m in this native's place. It allocates nothing.
func (c *Call) TailCall(m *mirror.Method, args []mirror.Value) error {
	c.tail = request.Call{Method: m, Args: args, Tail: true}
	return &c.tail
}

// Charge counts work on a number of bytes towards the time slice and the fuel.
func (in *Interpreter) Charge(bytes int) { in.Heap.Charge(bytes) }

// Thread returns the running thread.
func (in *Interpreter) Thread() *thread.Thread { return in.t }

// ObjectOf returns the object that a Value refers to.
func (in *Interpreter) ObjectOf(v mirror.Value) *mirror.Object { return in.object(mem.Addr(v)) }

// StateOf returns the VM's one T, which starts as its zero value. It is where
// natives keep what is not a Java object. A boot image does not save it.
func StateOf[T any](in *Interpreter) *T {
	state, ok := in.states[(*T)(nil)].(*T)
	if !ok {
		state = new(T)
		in.states[(*T)(nil)] = state
	}
	return state
}

// States yields what StateOf has made, so that the VM can close it.
func (in *Interpreter) States(yield func(state any) bool) {
	for _, state := range in.states {
		if !yield(state) {
			return
		}
	}
}

func (in *Interpreter) bind(m *mirror.Method) error {
	native := in.FindNative(m)
	if native == nil {
		return request.Throwf(request.UnsatisfiedLinkError, "'%s'", linker.PrettyMethod(m))
	}
	return in.bindTo(m, native)
}

// Rebind makes a Go function the body of a method of the library that is not running, or of any other that has not run.
func (in *Interpreter) Rebind(m *mirror.Method, native Native) error {
	if in.Compiler != nil && m.Class().IsBoot() {
		in.Compiler.LibraryChanged()
	}
	m.Flags |= mirror.MethodReplaced
	m.AccessFlags |= dex.AccNative
	m.Entry = 0
	m.EntryStub = 0
	m.Decoded = 0
	m.CodeOffset = 0
	m.Registers = max(m.Ins, 2)
	in.Decode(m)
	return in.bindTo(m, native)
}

func (in *Interpreter) bindTo(m *mirror.Method, native Native) error {
	if len(in.natives) > math.MaxUint16 {
		return errors.New("too many native methods")
	}
	m.Native = uint16(len(in.natives))
	in.natives = append(in.natives, native)
	return nil
}

// callNative runs the top frame, which is a native method's.
func (in *Interpreter) callNative() (done bool) {
	f := in.top()
	m := f.Method.Must()
	if m.Native == 0 {
		if err := in.bind(m); err != nil {
			return in.serve(err)
		}
	}
	c, r := &in.call, f.firstArg()
	c.Method = m
	c.Args = c.Args[:0]
	if !m.IsStatic() {
		c.Args = append(c.Args, f.value(r, 'L'))
		r++
	}
	shorty := m.Shorty()
	for i := 1; i < len(shorty); i++ {
		c.Args = append(c.Args, f.value(r, shorty[i]))
		r += 1 + uint16(bit(mirror.IsWide(shorty[i])))
	}
	wasDue := in.Heap.CollectionDue()
	result, err := in.natives[m.Native](c)
	if err == ErrYield { //nolint:errorlint // never wrapped
		in.leaveFor(err)
	} else if err != nil {
		return in.serve(err)
	}
	if in.checkLimits() {
		in.overdrew = !wasDue
		// The frame holds the result until it can be returned.
		f.setValue(0, shorty[0], result)
		f.advance()
		return false
	}
	return in.finish(result)
}
