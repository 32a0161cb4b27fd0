package builder

import (
	"github.com/dextab/dextab/dex"
	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/verifier"
)

// prunedUnresolved leaves an instruction that is not linked to the interpreter, if that is
// allowed: in a method with a profile, such an instruction has never run.
func (b *Builder) prunedUnresolved() bool {
	if !b.mayPrune(h.ReasonUnresolved) {
		return false
	}
	b.deoptimize(h.ReasonUnresolved)
	return true
}

func (b *Builder) resolve(op h.Op, t h.Type) *h.Node {
	n := b.block.Append(b.leaving(op, t))
	n.Aux = int64(b.in.Index)
	if t == h.Ref {
		n.Flags = h.NonNull
	}
	return n
}

func (b *Builder) objectInstruction() {
	switch in := b.in; in.Op {
	case dex.OpConstString, dex.OpConstStringJumbo:
		if s := b.rt.ResolveString(b.method.Class().Dex.Must(), in.Index); IsPermanent(s) {
			b.set(in.A, ObjectConst(b.g, s))
		} else {
			b.set(in.A, b.resolve(h.ResolveConstant, h.Ref))
		}
	case dex.OpConstMethodHandle, dex.OpConstMethodType:
		b.set(in.A, b.resolve(h.ResolveConstant, h.Ref))
	case dex.OpMonitorEnter:
		object := b.nullCheck(b.get(in.A, h.Ref))
		b.emit(b.leaving(h.MonitorEnter, h.Void, object))
	case dex.OpMonitorExit:
		object := b.nullCheck(b.get(in.A, h.Ref))
		b.emit(b.leaving(h.MonitorExit, h.Void, object))
	case dex.OpArrayLength:
		b.set(in.A, b.add(h.ArrayLength, h.Int, b.nullCheck(b.get(in.B, h.Ref))))
	case dex.OpFillArrayData:
		b.fillArrayData()
	case dex.OpThrow:
		b.throwInstruction()
	default:
		if class := b.rt.PeekType(b.method.Class(), in.Index); class != nil {
			b.classInstruction(class, ObjectConst(b.g, class.AsObject()))
		} else if !b.prunedUnresolved() {
			b.classInstruction(nil, b.resolve(h.ResolveClass, h.Ref))
		}
	}
}

// classInstruction builds an instruction that names a class, which is nil if it is unresolved.
func (b *Builder) classInstruction(class *mirror.Class, classNode *h.Node) {
	allocate := func(n *h.Node) *h.Node {
		n.Flags = h.NonNull
		if class != nil {
			SetExact(n, class)
		}
		return b.block.Append(n)
	}
	newArray := func(length *h.Node) *h.Node {
		n := allocate(b.leaving(h.NewArray, h.Ref, classNode, length))
		n.Kind = h.KindOf(b.cfg.File.Type(b.in.Index)[1])
		return n
	}
	switch in := b.in; in.Op {
	case dex.OpConstClass:
		b.set(in.A, classNode)
	case dex.OpCheckCast:
		object := b.get(in.A, h.Ref)
		n := b.check(h.CheckCast, object, classNode)
		if n != object {
			n.Flags |= object.Flags & h.NonNull
			if class != nil {
				SetChecked(n, class)
			}
		}
		b.set(in.A, n)
	case dex.OpInstanceOf:
		b.set(in.A, b.add(h.InstanceOf, h.Int, b.get(in.B, h.Ref), classNode))
	case dex.OpNewInstance:
		b.initialize(class, classNode)
		b.set(in.A, allocate(b.leaving(h.NewInstance, h.Ref, classNode)))
	case dex.OpNewArray:
		b.set(in.A, newArray(b.get(in.B, h.Int)))
	default:
		array := newArray(b.g.IntConst(int32(in.ArgCount)))
		for i := range int(in.ArgCount) {
			value := b.get(in.Arg(i), array.Kind.Type())
			if array.Kind == h.KindRef {
				b.check(h.ArrayStoreCheck, value, array)
			}
			b.block.Add(h.ArraySet, h.Void, array, b.g.IntConst(int32(i)), value).Kind = array.Kind
		}
		*b.result() = array
	}
}

// initialize returns the class, initialised. A static method runs only once its own class is, or
// in the thread that is initialising it.
func (b *Builder) initialize(class *mirror.Class, classNode *h.Node) *h.Node {
	if class != nil && (class.IsInitialized() || class == b.method.Class() && b.method.IsStatic()) {
		return classNode
	}
	n := b.block.Append(b.leaving(h.ClinitCheck, h.Ref, classNode))
	n.Flags = h.NonNull
	return n
}

// MayAccess reports whether a field instruction in the class referrer fits the field that it names.
func MayAccess(referrer *mirror.Class, op dex.Opcode, f *mirror.Field) bool {
	wantsStatic := op >= dex.OpSget
	writesFinal := op.Is(dex.ReadsA) && f.AccessFlags&dex.AccFinal != 0
	return f.IsStatic() == wantsStatic && (!writesFinal || f.Class() == referrer)
}

func (b *Builder) fieldAccess() {
	in := b.in
	referrer := b.method.Class()
	static := in.Op >= dex.OpSget
	put := in.Op.Is(dex.ReadsA)
	typeIndex := b.cfg.File.Field(in.Index).Type
	kind := h.KindOf(b.cfg.File.Type(typeIndex)[0])
	field := b.rt.PeekField(referrer, in.Index)
	if field != nil && !MayAccess(referrer, in.Op, field) {
		field = nil // linking will throw
	}

	var n *h.Node
	switch {
	case field != nil && static:
		holder := b.initialize(field.Class(), ObjectConst(b.g, field.Class().AsObject()))
		n = b.g.NewNode(h.FieldGet, kind.Type(), holder)
	case field != nil:
		n = b.g.NewNode(h.FieldGet, kind.Type(), b.nullCheck(b.get(in.B, h.Ref)))
	case b.prunedUnresolved():
		return
	case static:
		n = b.g.NewNode(h.RawGet, kind.Type(), b.g.RefConst(0), b.resolve(h.ResolveField, h.Int))
	default:
		offset := b.resolve(h.ResolveField, h.Int)
		n = b.g.NewNode(h.RawGet, kind.Type(), b.nullCheck(b.get(in.B, h.Ref)), offset)
	}
	n.Kind = kind
	if field != nil {
		n.Ref = Address(field)
		n.Aux = int64(field.Offset)
	}
	if !put {
		b.set(in.A, b.emit(b.declare(n, typeIndex)))
		return
	}
	n.Op = h.FieldSet
	n.Type = h.Void
	if field == nil {
		n.Op = h.RawSet
	}
	b.g.AddInput(n, b.get(in.A, kind.Type()))
	b.emit(n)
}

// isUntypedAccess reports whether op leaves open whether the elements are integers or floats.
func isUntypedAccess(op dex.Opcode) bool {
	return op == dex.OpAget || op == dex.OpAgetWide || op == dex.OpAput || op == dex.OpAputWide
}

// elementKind tells floats from integers, given the integral kind of that size.
func (b *Builder) elementKind(integral h.Kind) h.Kind {
	switch b.kinds.Array(b.in.PC) {
	case verifier.Float + verifier.Dimension:
		return h.KindFloat
	case verifier.Double + verifier.Dimension:
		return h.KindDouble
	}
	return integral
}

func (b *Builder) arrayAccess() {
	in := b.in
	b.g.HasBoundsChecks = true
	kind := b.elementKind(operandKinds[in.Op.Info().A])
	array := b.nullCheck(b.get(in.B, h.Ref))
	index := b.check(h.BoundsCheck, b.get(in.C, h.Int), b.add(h.ArrayLength, h.Int, array))
	if in.Op.Is(dex.WritesA) {
		n := b.g.NewNode(h.ArrayGet, kind.Type(), array, index)
		n.Kind = kind
		b.set(in.A, b.emit(n))
		return
	}
	value := b.get(in.A, kind.Type())
	if kind == h.KindRef {
		b.check(h.ArrayStoreCheck, value, array)
	}
	n := b.g.NewNode(h.ArraySet, h.Void, array, index, value)
	n.Kind = kind
	b.emit(n)
}

func (b *Builder) fillArrayData() {
	data := dex.ArrayDataAt(b.cfg.Code.Insns, int(b.in.Target()))
	array := b.nullCheck(b.get(b.in.A, h.Ref))
	short := b.condition(h.LT, b.add(h.ArrayLength, h.Int, array), b.g.IntConst(int32(data.Len)))
	if !short.IsConst(0) {
		b.block.Append(b.leaving(h.DeoptimizeIf, h.Void, short)).Reason = h.ReasonCheck
	}
	n := b.block.Add(h.FillArrayData, h.Void, array)
	kindsByWidth := [...]h.Kind{1: h.KindByte, 2: h.KindShort, 4: h.KindInt, 8: h.KindLong}
	n.Aux = int64(b.in.Target())
	n.Kind = b.elementKind(kindsByWidth[data.Width])
}
