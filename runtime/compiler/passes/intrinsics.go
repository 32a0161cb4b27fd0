package passes

import (
	"strings"

	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/compiler/hgraph/builder"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// intrinsic puts nodes before a call and returns its result (any node, if that is void), or nil
// to keep the call.
type intrinsic func(o *Optimizer, call *h.Node) *h.Node

// intrinsicFor finds the intrinsic of a method of the library. Overloads share one.
func intrinsicFor(m *mirror.Method) intrinsic {
	name := m.Name()
	switch m.Class().Desc() {
	case "Ljava/lang/Math;", "Ljava/lang/StrictMath;":
		return mathIntrinsics[name]
	case "Ljava/lang/Integer;", "Ljava/lang/Long;", "Ljava/lang/Float;", "Ljava/lang/Double;":
		return bitIntrinsics[name]
	case "Ljava/lang/Object;", "Ljava/lang/Class;", "Ljava/lang/Thread;", "Ljava/lang/System;", "Ljava/lang/reflect/Array;",
		"Ljava/util/Arrays;":
		return objectIntrinsic(name)
	case "Ljdk/internal/misc/Unsafe;":
		// Every target allows unaligned accesses. The overloads that take a byte order call these.
		if m.IsNative() || strings.HasSuffix(name, "Unaligned") && !strings.HasSuffix(m.Shorty(), "Z") {
			return unsafeIntrinsic(name)
		}
	case "Ljdk/internal/reflect/Reflection;":
		if name == "getCallerClass" {
			return (*Optimizer).callerClass
		}
	case "Ljdk/internal/dextab/Words;":
		if m.IsNative() {
			return element(h.KindLong, 0)
		}
	case "Ljava/lang/StringUTF16;":
		if name == "getChar" || name == "putChar" {
			return element(h.KindChar, 1) // the JDK's callers check the index, since HotSpot does not
		}
		return objectIntrinsic(name)
	case "Ljava/lang/invoke/MethodHandle;", "Ljava/lang/invoke/MethodHandleImpl;":
		return handleIntrinsic(name)
	}
	return nil
}

func (o *Optimizer) intrinsify(call *h.Node) *h.Node {
	if m := o.rt.Method(call.Ref); m.Class().IsBoot() && m.Flags&mirror.MethodReplaced == 0 {
		if expand := intrinsicFor(m); expand != nil {
			if result := expand(o, call); result != nil {
				o.Stats[Intrinsics]++
				return result
			}
		}
	}
	return call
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

func operation(op h.Op) intrinsic {
	return func(o *Optimizer, call *h.Node) *h.Node {
		return o.insert(call, o.g.NewNode(op, call.Type, call.Inputs()...))
	}
}

// The tables are filled in init, since simplifying their nodes can lead back to them.
var mathIntrinsics, bitIntrinsics map[string]intrinsic

func init() {
	mathIntrinsics = map[string]intrinsic{
		"min": operation(h.Min), "max": operation(h.Max), "abs": operation(h.Abs), "sqrt": operation(h.Sqrt),
		"floor": operation(h.Floor), "ceil": operation(h.Ceil), "rint": operation(h.Rint),
		"pow": func(o *Optimizer, call *h.Node) *h.Node {
			if call.In(1) != o.g.DoubleConst(2) {
				return nil
			}
			return o.before(call, h.Mul, call.In(0), call.In(0))
		},
	}
	bitIntrinsics = map[string]intrinsic{
		"numberOfLeadingZeros": operation(h.LeadingZeros), "numberOfTrailingZeros": operation(h.TrailingZeros),
		"valueOf":  (*Optimizer).markBoxing,
		"bitCount": operation(h.BitCount), "rotateRight": operation(h.Ror),
		"rotateLeft": func(o *Optimizer, call *h.Node) *h.Node {
			return o.before(call, h.Ror, call.In(0), o.before(call, h.Neg, call.In(1)))
		},
		"floatToRawIntBits": operation(h.Bitcast), "intBitsToFloat": operation(h.Bitcast),
		"doubleToRawLongBits": operation(h.Bitcast), "longBitsToDouble": operation(h.Bitcast),
	}
}

// objectIntrinsic takes a name that only one of its classes has.
func objectIntrinsic(name string) intrinsic {
	switch name {
	case "getClass":
		return operation(h.ClassOf)
	case "isInstance":
		return func(o *Optimizer, call *h.Node) *h.Node {
			return o.insert(call, o.g.NewNode(h.InstanceOf, h.Int, call.In(1), call.In(0)))
		}
	case "isPrimitive", "isInterface", "isArray", "getComponentType", "isAssignableFrom":
		return (*Optimizer).foldClassQuery
	case "currentThread":
		return func(o *Optimizer, call *h.Node) *h.Node {
			n := o.rawGet(call, h.KindRef, o.g.RefConst(0), o.g.IntConst(int32(layout.ThreadAddr)))
			builder.SetDeclared(n, o.rt.Method(call.Ref).Class())
			return n
		}
	case "arraycopy":
		return (*Optimizer).arrayCopy
	case "clone":
		return (*Optimizer).arrayClone
	case "newArray":
		return (*Optimizer).reflectiveNewArray
	case "fill":
		return (*Optimizer).arrayFill
	case "isBigEndian":
		return func(o *Optimizer, _ *h.Node) *h.Node { return o.boolean(false) }
	}
	return nil
}

func (o *Optimizer) foldClassQuery(call *h.Node) *h.Node {
	class := o.classInput(call.In(0))
	other := o.classInput(call.In(call.NumInputs() - 1))
	if class == nil || other == nil {
		return nil
	}
	switch o.rt.Method(call.Ref).Name() {
	case "isPrimitive":
		return o.boolean(class.IsPrimitive())
	case "isInterface":
		return o.boolean(class.IsInterface())
	case "isArray":
		return o.boolean(class.IsArray())
	case "getComponentType":
		return o.classConst(class.Component.Get())
	}
	return o.boolean(class == other || !class.IsPrimitive() && !other.IsPrimitive() && other.IsSubtypeOf(class))
}

func (o *Optimizer) rawGet(at *h.Node, k h.Kind, base, offset *h.Node) *h.Node {
	n := o.g.NewNode(h.RawGet, k.Type(), base, offset)
	n.Kind = k
	return o.insert(at, n)
}

func (o *Optimizer) rawSet(at *h.Node, k h.Kind, base, offset, value *h.Node) *h.Node {
	n := o.g.NewNode(h.RawSet, h.Void, base, offset, value)
	n.Kind = k
	return o.insert(at, n)
}

// element expands an unchecked access to an array, as elements of another kind than its own.
// The index counts in units of 1<<shift bytes.
func element(k h.Kind, shift int32) intrinsic {
	return func(o *Optimizer, call *h.Node) *h.Node {
		bytes := o.before(call, h.Shl, call.In(1), o.g.IntConst(shift))
		offset := o.before(call, h.Add, bytes, o.g.IntConst(layout.ArrayDataOffset))
		if call.Type == h.Void {
			return o.rawSet(call, k, call.In(0), offset, call.In(2))
		}
		return o.rawGet(call, k, call.In(0), offset)
	}
}

func unsafeIntrinsic(name string) intrinsic {
	switch {
	case strings.HasSuffix(name, "Fence"):
		return func(o *Optimizer, _ *h.Node) *h.Node { return o.boolean(false) }
	case strings.HasPrefix(name, "get"), strings.HasPrefix(name, "put"), strings.HasPrefix(name, "compareAnd"):
		return (*Optimizer).unsafeAccess
	}
	return nil
}

// unsafeAccess expands the accesses that take a base and an offset. A null base means memory
// outside the heap. Threads take turns, so a compare-and-set needs nothing atomic.
func (o *Optimizer) unsafeAccess(call *h.Node) *h.Node {
	m := o.rt.Method(call.Ref)
	shorty := m.Shorty()
	if !strings.HasPrefix(shorty[1:], "LJ") || isNull(call.In(1)) || !call.In(1).Has(h.NonNull) && !o.mayGuard(call) {
		return nil
	}
	base := o.nonNull(call, call.In(1))
	offset := o.cast(call, call.In(2), h.KindInt)
	if len(shorty) == len("?LJ") {
		return o.rawGet(call, h.KindOf(shorty[0]), base, offset)
	}
	k := h.KindOf(shorty[len(shorty)-1])
	if shorty[0] == 'V' {
		return o.rawSet(call, k, base, offset, call.In(3))
	}
	old := o.rawGet(call, k, base, offset)
	matches := o.condition(call, h.EQ, old, call.In(3))
	o.rawSet(call, k, base, offset, o.insert(call, o.g.NewNode(h.Select, old.Type, matches, call.In(4), old)))
	if strings.HasPrefix(m.Name(), "compareAndSet") {
		return matches
	}
	return old
}
