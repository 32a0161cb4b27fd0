package passes

import (
	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/compiler/hgraph/builder"
	"github.com/dextab/dextab/runtime/core/mirror"
)

func (o *Optimizer) classConst(c *mirror.Class) *h.Node {
	return builder.ObjectConst(o.g, c.AsObject())
}

// classInput returns the class that a class input names, or nil if it is not a constant.
func (o *Optimizer) classInput(n *h.Node) *mirror.Class {
	n = n.Origin()
	if n.Op != h.Constant {
		return nil
	}
	return o.rt.Class(uint32(n.Aux))
}

func isNull(n *h.Node) bool { return n.Origin().IsConst(0) }

func isAllocation(n *h.Node) bool { return n.Op == h.NewInstance || n.Op == h.NewArray }

// simplifyObjectNode uses what is known of references and of the objects that already exist.
func (o *Optimizer) simplifyObjectNode(n *h.Node) *h.Node {
	switch n.Op {
	case h.NullCheck, h.CheckCast, h.Bound:
		return o.simplifyRefinement(n)
	case h.InstanceOf:
		object := n.In(0)
		class := o.classInput(n.In(1))
		switch {
		case isNull(object) || class != nil && o.cannotBe(object, class):
			return o.boolean(false)
		case class != nil && o.isA(object, class):
			return o.condition(n, h.NE, object, o.g.RefConst(0))
		}
	case h.ClassOf:
		if object := n.In(0); object.Has(h.Exact) {
			return o.classConst(o.rt.Class(object.Class))
		}
		n.Flags |= h.NonNull
	case h.ArrayStoreCheck:
		if o.canHold(n.In(1), n.In(0)) {
			return n.In(0)
		}
	case h.ArrayLength:
		if array := n.In(0).Origin(); array.Op == h.NewArray {
			return array.In(1)
		} else if known := o.knownObject(array); known != nil {
			return o.g.IntConst(known.AsArray().Length)
		}
	case h.ArrayGet:
		if array := o.rt.Class(n.In(0).Class); n.Type == h.Ref && array != nil && array.IsArray() {
			o.both(factOf(n), instanceFact(array.Component.Must())).giveTo(n)
			o.markIfStable(n)
		}
	case h.ArraySet, h.FieldSet:
		if value := n.NumInputs() - 1; n.Kind < h.KindInt && n.In(value).Type == h.Int {
			n.SetIn(value, lowBits(n.In(value), n.Kind))
		}
	case h.FieldGet:
		return o.simplifyFieldGet(n)
	}
	return n
}

func (o *Optimizer) simplifyRefinement(n *h.Node) *h.Node {
	if n.Type != h.Ref {
		return n
	}
	object := n.In(0)
	own := factOf(n)
	switch n.Op {
	case h.NullCheck:
		own = fact{flags: h.NonNull}
		if object.Has(h.NonNull) {
			return object
		}
	case h.CheckCast:
		if class := o.classInput(n.In(1)); class != nil && (isNull(object) || o.isA(object, class)) {
			return object
		}
	default:
		if !n.Has(h.Opaque) && o.implies(factOf(object), own) {
			return object
		}
	}
	o.both(factOf(object), own).giveTo(n)
	return n
}

// isA reports whether object is null or an instance of class.
func (o *Optimizer) isA(object *h.Node, class *mirror.Class) bool {
	return o.implies(factOf(object), fact{class: builder.Address(class)})
}

// cannotBe reports whether object is not an instance of class.
func (o *Optimizer) cannotBe(object *h.Node, class *mirror.Class) bool {
	known := o.rt.Class(object.Class)
	if known == nil || known.IsSubtypeOf(class) {
		return false
	}
	isPlain := func(c *mirror.Class) bool { return !c.IsInterface() && !c.IsArray() }
	return object.Has(h.Exact) || (isPlain(known) && isPlain(class) || class.IsExact()) && !class.IsSubtypeOf(known)
}

func (o *Optimizer) canHold(array, value *h.Node) bool {
	if origin := value.Origin(); isNull(origin) || origin.Op == h.ArrayGet && origin.In(0).Origin() == array.Origin() {
		return true
	}
	class := o.rt.Class(array.Class)
	return array.Has(h.Exact) && class.IsArray() && o.isA(value, class.Component.Must())
}

// areDistinct reports whether two references with different origins cannot be equal.
func (o *Optimizer) areDistinct(x, y *h.Node) bool {
	a := x.Origin()
	b := y.Origin()
	existed := func(n *h.Node) bool { return isAllocation(n) || n.Op == h.Constant || n.Op == h.Parameter }
	switch {
	case b.IsConst(0):
		return x.Has(h.NonNull)
	case a.Op == h.ClassOf && b.Op == h.Constant && o.rt.Object(uint32(b.Aux)).Class().Kind == mirror.KindClassObject:
		return o.cannotBe(a.In(0), o.classInput(b))
	}
	return isAllocation(a) && existed(b) || isAllocation(b) && existed(a)
}
