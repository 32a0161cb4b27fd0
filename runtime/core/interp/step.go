package interp

import (
	"fmt"
	"math"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/decoded"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/linker"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
	"github.com/dextab/dextab/runtime/core/thread"
)

// step executes the top frame's instruction, which run has left undone.
func (in *Interpreter) step() (done bool) {
	f := in.top()
	i := f.instr()
	var err error
	switch i.Op {
	case decoded.OpNative:
		return in.callNative()
	case decoded.OpReturnVoid:
		return in.finish(0)
	case decoded.OpReturn:
		return in.finish(f.value(i.A, 'I'))
	case decoded.OpReturnWide:
		return in.finish(f.value(i.A, 'J'))
	case decoded.OpThrow:
		if exception := f.object(i.A); exception != nil {
			return in.deliver(exception)
		}
		err = ErrNullPointer
	case decoded.OpInvokeStatic, decoded.OpInvokeDirect, decoded.OpInvokeVirtual, decoded.OpInvokeInterface,
		decoded.OpInvokeAppendix:
		if err = in.invoke(f, i); err == nil {
			return in.enter()
		}
	case decoded.OpUnresolved:
		err = in.resolve(f, i)
	default:
		if err = in.execute(f, i); err == nil {
			f.advance()
		}
	}
	return err != nil && in.serve(err)
}

// invoke pushes the frame for a call.
func (in *Interpreter) invoke(f *frame, i *decoded.Instr) (err error) {
	site, args := i.CallSite(), i.Args()
	callee := site.Target.Must()
	if i.Op != decoded.OpInvokeStatic && i.Op != decoded.OpInvokeAppendix {
		receiver := f.object(args[0])
		if receiver == nil {
			return ErrNullPointer
		}
		if i.Op != decoded.OpInvokeDirect {
			if callee, err = in.Linker.Select(receiver.Class(), callee); err != nil {
				return err
			}
			site.Record(receiver.Class())
		}
	}
	next := in.push(callee, 0)
	if next == nil {
		return errStackOverflow
	}
	f = frameOf(next.Caller()) // the stack may have moved
	vregs := next.Args()
	for n, r := range args {
		vregs[n] = f.v[r]
	}
	if i.Op == decoded.OpInvokeAppendix {
		vregs[len(args)] = thread.RefVReg(site.Appendix.Must().Get().Addr())
	}
	return nil
}

// execute does an instruction that goes on to the next.
func (in *Interpreter) execute(f *frame, i *decoded.Instr) error {
	class := mem.Follow[mirror.Class](in.base, mem.Addr(i.X))
	switch op := i.Op; {
	case op >= decoded.OpAget && op <= decoded.OpAputShort:
		return accessArray(f, i)
	case op >= decoded.OpIget && op <= decoded.OpIputShort, op == decoded.OpArrayLength:
		return ErrNullPointer
	case op >= decoded.OpCmplFloat && op <= decoded.OpUshrLit:
		return calculate(f, i)
	}
	switch i.Op {
	case decoded.OpCheckCast:
		if o := f.object(i.A); !o.InstanceOf(class) {
			return in.CastError(o.Class(), class)
		}
	case decoded.OpInstanceOf:
		f.setInt(i.A, bit(f.object(i.B).InstanceOf(class)))
	case decoded.OpNewInstance, decoded.OpNewFinalizable:
		o, err := in.AllocInstance(class)
		if err != nil {
			return err
		}
		f.setObject(i.A, o)
	case decoded.OpNewArray:
		a, err := in.AllocArray(class, f.int(i.B))
		if err != nil {
			return err
		}
		f.setObject(i.A, a.AsObject())
	case decoded.OpFilledNewArray:
		return in.filledNewArray(f, i)
	case decoded.OpFillArrayData:
		return in.FillArrayData(f.object(i.A).AsArray(), f.Method.Must(), i.DexPC)
	case decoded.OpMonitorEnter, decoded.OpMonitorExit:
		return in.monitor(f.object(i.A), i.Op == decoded.OpMonitorEnter)
	case decoded.OpAbstract:
		return request.Throwf(request.AbstractMethodError, "abstract method '%s'", linker.PrettyMethod(f.Method.Must()))
	default:
		return fmt.Errorf("%s: no way to run the instruction at dex pc %d", f.Method.Must(), i.DexPC)
	}
	return nil
}

func (in *Interpreter) monitor(o *mirror.Object, enter bool) error {
	switch {
	case o == nil:
		return ErrNullPointer
	case enter && !in.Threads.Lock(o):
		return &request.Block{}
	case !enter && !in.Threads.Unlock(o):
		return ErrNotOwner
	}
	return nil
}

// accessArray finds what is wrong with an access. Only aput-object can turn out to be right.
func accessArray(f *frame, i *decoded.Instr) error {
	array, index := f.object(i.B).AsArray(), f.int(i.C)
	if array == nil {
		return ErrNullPointer
	}
	if index < 0 || index >= array.Length {
		return IndexError(index, array.Length)
	}
	value := f.object(i.A)
	if !value.InstanceOf(array.Class().Component.Must()) {
		return StoreError(value.Class())
	}
	array.Set(int(index), value)
	return nil
}

func calculate(f *frame, i *decoded.Instr) error {
	switch i.Op {
	case decoded.OpLongToFloat:
		f.setFloat(i.A, float32(f.long(i.B)))
	case decoded.OpFloatToInt:
		f.setInt(i.A, int32(saturate(float64(f.float(i.B)), math.MaxInt32)))
	case decoded.OpDoubleToInt:
		f.setInt(i.A, int32(saturate(f.double(i.B), math.MaxInt32)))
	case decoded.OpFloatToLong:
		f.setLong(i.A, saturate(float64(f.float(i.B)), math.MaxInt64))
	case decoded.OpDoubleToLong:
		f.setLong(i.A, saturate(f.double(i.B), math.MaxInt64))
	case decoded.OpRemFloat:
		f.setFloat(i.A, float32(Remainder(float64(f.float(i.B)), float64(f.float(i.C)))))
	case decoded.OpRemDouble:
		f.setDouble(i.A, Remainder(f.double(i.B), f.double(i.C)))
	default:
		return ErrDivideByZero
	}
	return nil
}

// saturate converts as Java does, to the integer type whose largest value is limit.
func saturate(v float64, limit int64) int64 {
	switch {
	case math.IsNaN(v):
		return 0
	case v >= float64(limit):
		return limit
	case v <= float64(-limit-1):
		return -limit - 1
	}
	return int64(v)
}

func (in *Interpreter) filledNewArray(f *frame, i *decoded.Instr) error {
	class, args := i.CallSite().Receivers[0].Class.Must(), i.Args()
	array, err := in.AllocArray(class, int32(len(args)))
	if err != nil {
		return err
	}
	for n, r := range args {
		if class.Kind == mirror.KindPrimitiveArray {
			mirror.Elements[int32](array)[n] = f.int(r)
			continue
		}
		// The verifier lets anything pass for an interface.
		value := f.object(r)
		if value != nil && !value.InstanceOf(class.Component.Must()) {
			return StoreError(value.Class())
		}
		array.Set(n, value)
	}
	if i.C != 0 {
		f.setObject(i.A, array.AsObject())
	}
	return nil
}

// FillArrayData does the fill-array-data at a dex pc of m.
func (in *Interpreter) FillArrayData(array *mirror.Array, m *mirror.Method, dexPC uint32) error {
	if array == nil {
		return ErrNullPointer
	}
	insns := in.Linker.CodeOf(m).Insns
	data := dex.ArrayDataAt(insns, int(dexPC)+int(dex.Decode(insns, int(dexPC)).Offset))
	if data.Len > int(array.Length) {
		return IndexError(int32(data.Len-1), array.Length)
	}
	copy(array.Data().Bytes(int(array.Length)<<array.Class().ElementShift), data.Bytes)
	return nil
}
