package passes

import (
	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/compiler/hgraph/builder"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

var objectArray = "[" + wellknown.Object

// arrayClass returns the array class that n is known to be an instance of, or nil.
func (o *Optimizer) arrayClass(n *h.Node) *mirror.Class {
	if class := o.rt.Class(n.Class); class != nil && class.IsArray() {
		return class
	}
	return nil
}

func elementKind(array *mirror.Class) h.Kind { return h.KindOf(array.Desc()[1]) }

func (o *Optimizer) lengthOf(at, array *h.Node) *h.Node {
	return o.insert(at, o.g.NewNode(h.ArrayLength, h.Int, array))
}

func (o *Optimizer) bulk(at *h.Node, op h.Op, k h.Kind, inputs ...*h.Node) *h.Node {
	n := o.g.NewNode(op, h.Void, inputs...)
	n.Kind = k
	return o.insert(at, n)
}

// arrayCopy expands System.arraycopy between arrays whose elements need no check.
func (o *Optimizer) arrayCopy(call *h.Node) *h.Node {
	from, to := o.arrayClass(call.In(0)), o.arrayClass(call.In(2))
	class := from
	if class == nil {
		class = to
	}
	if class == nil || !o.mayGuard(call) {
		return nil
	}
	source := o.nonNull(call, call.In(0))
	destination := o.nonNull(call, call.In(2))
	if from == nil || to == nil || !destination.Has(h.Exact) || !from.IsSubtypeOf(to) {
		// Two objects of one class, of which one is an array, or else references into an Object[].
		actual := o.before(call, h.ClassOf, destination)
		unfit := o.condition(call, h.NE, o.before(call, h.ClassOf, source), actual)
		if from != nil && to != nil && elementKind(from) == h.KindRef {
			objects := o.classConst(o.rt.PeekClass(o.rt.BootLoader(), objectArray))
			unfit = o.before(call, h.And, unfit, o.condition(call, h.NE, actual, objects))
		}
		o.guard(call, unfit, call.Env, h.ReasonIntrinsic)
	}
	if from == nil {
		source = o.pinAt(call, source)
	} else if to == nil {
		destination = o.pinAt(call, destination)
	}
	// One sign bit tells all. Where a difference wraps, one of its operands is negative.
	sourceIndex := call.In(1)
	index := call.In(3)
	count := call.In(4)
	signs := o.before(call, h.Or, o.before(call, h.Or, sourceIndex, index), count)
	for _, side := range [...][2]*h.Node{{source, sourceIndex}, {destination, index}} {
		end := o.before(call, h.Add, side[1], count)
		signs = o.before(call, h.Or, signs, end)
		room := o.before(call, h.Sub, o.lengthOf(call, side[0]), end)
		signs = o.before(call, h.Or, signs, room)
	}
	o.leaveIf(call, h.LT, signs, o.g.IntConst(0))
	return o.bulk(call, h.ArrayCopy, elementKind(class), source, sourceIndex, destination, index, count)
}

// pinAt keeps the uses of a reference below a guard.
func (o *Optimizer) pinAt(at, object *h.Node) *h.Node {
	bound := o.g.NewNode(h.Bound, h.Ref, object)
	bound.Flags = h.Opaque
	return o.insert(at, bound)
}

// newArray makes an array in place of a call, which the interpreter makes again if that fails.
func (o *Optimizer) newArray(call, class, length *h.Node, k h.Kind) *h.Node {
	n := o.g.NewNode(h.NewArray, h.Ref, class, length)
	n.Kind = k
	n.Env = call.Env
	n.Flags = h.NonNull
	if known := o.classInput(class); known != nil {
		builder.SetExact(n, known)
	}
	return o.insert(call, n)
}

func (o *Optimizer) arrayClone(call *h.Node) *h.Node {
	if o.arrayClass(call.In(0)) == nil {
		return nil
	}
	array := call.In(0)
	zero := o.g.IntConst(0)
	k := elementKind(o.arrayClass(array))
	length := o.lengthOf(call, array)
	clone := o.newArray(call, o.before(call, h.ClassOf, array), length, k)
	o.both(factOf(array), factOf(clone)).giveTo(clone)
	o.bulk(call, h.ArrayCopy, k, array, zero, clone, zero, length)
	return clone
}

func (o *Optimizer) reflectiveNewArray(call *h.Node) *h.Node {
	component := o.classInput(call.In(0))
	if component == nil || component.ArrayClass == 0 {
		return nil
	}
	class := component.ArrayClass.Must()
	return o.newArray(call, o.classConst(class), call.In(1), elementKind(class))
}

// arrayFill expands Arrays.fill of a whole array of primitives.
func (o *Optimizer) arrayFill(call *h.Node) *h.Node {
	shorty := o.rt.Method(call.Ref).Shorty()
	if !o.mayGuard(call) {
		return nil
	}
	array := o.nonNull(call, call.In(0))
	return o.bulk(call, h.ArrayFill, h.KindOf(shorty[2]), array, o.g.IntConst(0), o.lengthOf(call, array), call.In(1))
}
