package passes

import (
	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/compiler/hgraph/builder"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// An intrinsic is a method of the library whose meaning the compiler knows, so that it can put a
// few nodes in place of a call. Package wellknown lists them by their full signatures.

// operations holds the intrinsics that are one node, whose inputs are the call's.
var operations = map[wellknown.Intrinsic]h.Op{
	wellknown.Min:           h.Min,
	wellknown.Max:           h.Max,
	wellknown.Abs:           h.Abs,
	wellknown.Sqrt:          h.Sqrt,
	wellknown.Floor:         h.Floor,
	wellknown.Ceil:          h.Ceil,
	wellknown.Rint:          h.Rint,
	wellknown.LeadingZeros:  h.LeadingZeros,
	wellknown.TrailingZeros: h.TrailingZeros,
	wellknown.BitCount:      h.BitCount,
	wellknown.RotateRight:   h.Ror,
	wellknown.Bitcast:       h.Bitcast,
	wellknown.GetClass:      h.ClassOf,
}

// intrinsify returns the node to use in place of a call, which may be the call itself.
func (o *Optimizer) intrinsify(call *h.Node) *h.Node {
	intrinsic := wellknown.IntrinsicOf(o.rt.Method(call.Ref))
	if intrinsic == wellknown.NotIntrinsic {
		return call
	}
	result := o.expand(call, intrinsic)
	if result == nil {
		return call
	}
	o.Stats[Intrinsics]++
	return result
}

// expand puts nodes before a call and returns its result (any node, if that is void), or nil to keep the call.
func (o *Optimizer) expand(call *h.Node, intrinsic wellknown.Intrinsic) *h.Node {
	if op, found := operations[intrinsic]; found {
		return o.insert(call, o.g.NewNode(op, call.Type, call.Inputs()...))
	}
	switch intrinsic {
	case wellknown.Pow:
		if call.In(1) == o.g.DoubleConst(2) {
			return o.before(call, h.Mul, call.In(0), call.In(0))
		}
	case wellknown.RotateLeft:
		return o.before(call, h.Ror, call.In(0), o.before(call, h.Neg, call.In(1)))
	case wellknown.Box:
		return o.markBoxing(call)

	case wellknown.IsInstance:
		return o.insert(call, o.g.NewNode(h.InstanceOf, h.Int, call.In(1), call.In(0)))
	case wellknown.IsPrimitive, wellknown.IsInterface, wellknown.IsArray,
		wellknown.GetComponentType, wellknown.IsAssignableFrom:
		return o.foldClassQuery(call, intrinsic)
	case wellknown.GetCallerClass:
		return o.callerClass(call)
	case wellknown.CurrentThread:
		return o.currentThread(call)

	case wellknown.ArrayCopy:
		return o.arrayCopy(call)
	case wellknown.Clone:
		return o.arrayClone(call)
	case wellknown.NewArray:
		return o.reflectiveNewArray(call)
	case wellknown.ArrayFill:
		return o.arrayFill(call)

	case wellknown.WordAccess:
		return o.rawElement(call, h.KindLong, 0)
	case wellknown.CharAccess:
		return o.rawElement(call, h.KindChar, 1) // the JDK's callers check the index, since HotSpot does not
	case wellknown.UnsafeGet, wellknown.UnsafePut, wellknown.CompareAndSet, wellknown.CompareAndExchange:
		return o.unsafeAccess(call, intrinsic)
	case wellknown.Fence:
		return o.boolean(false) // threads take turns, so there is nothing to order

	case wellknown.InvokeBasic:
		return o.invokeBasic(call)
	case wellknown.LinkToStatic, wellknown.LinkToSpecial, wellknown.LinkToVirtual, wellknown.LinkToInterface:
		return o.linkTo(call, intrinsic)
	case wellknown.IsCompileConstant:
		return o.boolean(o.knownObject(call.In(0)) != nil)
	}
	return nil
}

// mayGuard reports whether an intrinsic may leave unusual arguments to the interpreter.
func (o *Optimizer) mayGuard(call *h.Node) bool {
	return o.Failed != nil && !o.Failed(call.Pos, h.ReasonIntrinsic)
}

func (o *Optimizer) leaveIf(call *h.Node, c h.Cond, x, y *h.Node) {
	o.guard(call, o.condition(call, c, x, y), call.Env, h.ReasonIntrinsic)
}

// nonNull leaves a null argument to the interpreter.
func (o *Optimizer) nonNull(call, argument *h.Node) *h.Node {
	check := o.g.NewNode(h.NullCheck, h.Ref, argument)
	check.Env = call.Env
	check.Reason = h.ReasonIntrinsic
	return o.insert(call, check)
}

// callerClass knows the answer where the method that asks is inlined into one of the program's.
func (o *Optimizer) callerClass(call *h.Node) *h.Node {
	if caller := call.Env.Parent; caller != nil {
		if m := o.rt.Method(caller.Method); !m.Class().IsBoot() && m.Flags&mirror.MethodHidden == 0 {
			return o.classConst(m.Class())
		}
	}
	return nil
}

func (o *Optimizer) currentThread(call *h.Node) *h.Node {
	n := o.rawGet(call, h.KindRef, o.g.RefConst(0), o.g.IntConst(int32(layout.ThreadAddr)))
	builder.SetDeclared(n, o.rt.Method(call.Ref).Class())
	return n
}

// foldClassQuery answers a question about classes that are constants.
func (o *Optimizer) foldClassQuery(call *h.Node, query wellknown.Intrinsic) *h.Node {
	class := o.classInput(call.In(0))
	other := o.classInput(call.In(call.NumInputs() - 1))
	if class == nil || other == nil {
		return nil
	}
	switch query {
	case wellknown.IsPrimitive:
		return o.boolean(class.IsPrimitive())
	case wellknown.IsInterface:
		return o.boolean(class.IsInterface())
	case wellknown.IsArray:
		return o.boolean(class.IsArray())
	case wellknown.GetComponentType:
		return o.classConst(class.Component.Get())
	}
	return o.boolean(class == other || !class.IsPrimitive() && !other.IsPrimitive() && other.IsSubtypeOf(class))
}
