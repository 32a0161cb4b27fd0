package passes

import (
	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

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

// rawElement expands an unchecked access to an array, as elements of another kind than its own.
// The index counts in units of 1<<shift bytes.
func (o *Optimizer) rawElement(call *h.Node, k h.Kind, shift int32) *h.Node {
	bytes := o.before(call, h.Shl, call.In(1), o.g.IntConst(shift))
	offset := o.before(call, h.Add, bytes, o.g.IntConst(layout.ArrayDataOffset))
	if call.Type == h.Void {
		return o.rawSet(call, k, call.In(0), offset, call.In(2))
	}
	return o.rawGet(call, k, call.In(0), offset)
}

// unsafeAccess expands the accesses that take a base and an offset. A null base means memory
// outside the heap. Threads take turns, so a compare-and-set needs nothing atomic.
func (o *Optimizer) unsafeAccess(call *h.Node, access wellknown.Intrinsic) *h.Node {
	if isNull(call.In(1)) || !call.In(1).Has(h.NonNull) && !o.mayGuard(call) {
		return nil
	}
	base := o.nonNull(call, call.In(1))
	offset := o.cast(call, call.In(2), h.KindInt)
	shorty := o.rt.Method(call.Ref).Shorty()
	if access == wellknown.UnsafeGet {
		return o.rawGet(call, h.KindOf(shorty[0]), base, offset)
	}
	k := h.KindOf(shorty[len(shorty)-1])
	if access == wellknown.UnsafePut {
		return o.rawSet(call, k, base, offset, call.In(3))
	}
	old := o.rawGet(call, k, base, offset)
	matches := o.condition(call, h.EQ, old, call.In(3))
	updated := o.insert(call, o.g.NewNode(h.Select, old.Type, matches, call.In(4), old))
	o.rawSet(call, k, base, offset, updated)
	if access == wellknown.CompareAndSet {
		return matches
	}
	return old
}
