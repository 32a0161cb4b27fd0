package passes

import (
	"math"
	"strings"

	h "github.com/dextab/dextab/runtime/hgraph"
	"github.com/dextab/dextab/runtime/hgraph/builder"
	"github.com/dextab/dextab/runtime/mirror"
)

func (o *Optimizer) classConst(c *mirror.Class) *h.Node {
	return builder.ObjectConst(o.g, c.AsObject())
}

// classInput returns the class that a class input names, or nil if it is not a constant.
func (o *Optimizer) classInput(n *h.Node) *mirror.Class {
	if n = n.Origin(); n.Op != h.Constant {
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
		object, class := n.In(0), o.classInput(n.In(1))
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
	object, own := n.In(0), factOf(n)
	switch n.Op {
	case h.NullCheck:
		if own = (fact{flags: h.NonNull}); object.Has(h.NonNull) {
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
	a, b := x.Origin(), y.Origin()
	existed := func(n *h.Node) bool { return isAllocation(n) || n.Op == h.Constant || n.Op == h.Parameter }
	switch {
	case b.IsConst(0):
		return x.Has(h.NonNull)
	case a.Op == h.ClassOf && b.Op == h.Constant && o.rt.Object(uint32(b.Aux)).Class().Kind == mirror.KindClassObject:
		return o.cannotBe(a.In(0), o.classInput(b))
	}
	return isAllocation(a) && existed(b) || isAllocation(b) && existed(a)
}

// isTrusted reports whether a field keeps its value once it has been initialised. Reflection can
// write other final fields.
func isTrusted(f *mirror.Field) bool {
	if f.AccessFlags&mirror.AccFinal == 0 {
		return false
	}
	owner := f.Class()
	name := owner.Desc()
	if f.IsStatic() {
		return owner.IsInitialized()
	}
	switch name {
	case "Ljava/lang/String;", "Ljava/lang/Integer;", "Ljava/lang/Long;", "Ljava/lang/Double;", "Ljava/lang/Float;",
		"Ljava/lang/Character;", "Ljava/lang/Boolean;", "Ljava/lang/Short;", "Ljava/lang/Byte;", "Ljava/lang/Enum;":
		return true
	}
	return owner.Flags&mirror.ClassHidden != 0 || owner.Super.Must().Desc() == "Ljava/lang/Record;" ||
		owner.AccessFlags&mirror.AccSynthetic != 0 && strings.Contains(name, "$$Lambda") ||
		isGlue(owner) && name != "Ljava/lang/invoke/CallSite;"
}

// knownObject returns the object that n always is, or nil. It may be one that moves, but nothing
// moves while a method is being compiled.
func (o *Optimizer) knownObject(n *h.Node) *mirror.Object {
	switch n = n.Origin(); {
	case n.Op == h.Constant:
		return o.rt.Object(uint32(n.Aux))
	case !n.Has(h.Immutable):
	case n.Op == h.RawGet:
		return o.rt.Object(uint32(n.In(1).Aux)).Ref(0)
	case n.Op == h.ArrayGet:
		array, index := o.knownObject(n.In(0)).AsArray(), n.In(1).Origin()
		if array != nil && index.Op == h.Constant && uint64(index.Aux) < uint64(array.Length) {
			return array.At(int(index.Aux))
		}
	case n.Op == h.FieldGet:
		if holder := o.holderOf(n); holder != nil {
			return holder.Ref(uint32(n.Aux))
		}
	}
	return nil
}

// holderOf returns the known object that a FieldGet reads, or nil. Behind a cast that will fail,
// that may be an object without the field.
func (o *Optimizer) holderOf(get *h.Node) *mirror.Object {
	holder, field := o.knownObject(get.In(0)), o.rt.Field(get.Ref)
	if field.IsStatic() || holder.InstanceOf(field.Class()) {
		return holder
	}
	return nil
}

func (o *Optimizer) simplifyFieldGet(n *h.Node) *h.Node {
	field := o.rt.Field(n.Ref)
	if box := n.In(0).Origin(); box.Has(h.Boxing) && box.Class == builder.Address(field.Class()) {
		return box.In(0)
	}
	if o.markIfStable(n); !n.Has(h.Immutable) && !isTrusted(field) {
		return n
	}
	n.Flags |= h.Immutable
	holder := o.holderOf(n)
	if holder == nil {
		return n
	}
	var value int64
	switch n.Kind.Shift() {
	case 0:
		value = narrow(int64(*mirror.FieldAt[int8](holder, field.Offset)), n.Kind)
	case 1:
		value = narrow(int64(*mirror.FieldAt[int16](holder, field.Offset)), n.Kind)
	case 2:
		value = int64(*mirror.FieldAt[int32](holder, field.Offset))
	default:
		value = *mirror.FieldAt[int64](holder, field.Offset)
	}
	switch object := o.rt.Object(uint32(value & math.MaxUint32)); {
	case value == 0 && !field.IsStatic() && !builder.IsPermanent(holder) && !isGlue(field.Class()):
		return n // its constructor may still be running
	case n.Type != h.Ref:
		return o.g.Const(n.Type, value)
	case object == nil || builder.IsPermanent(object):
		return builder.ObjectConst(o.g, object)
	default:
		builder.SetExact(n, object.Class())
		return n
	}
}
