package passes

import (
	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/compiler/hgraph/builder"
)

// Integer.valueOf and Long.valueOf give either a cached box or a new one, which scalar replacement
// could not see through. So such a call stays whole, as a Boxing node that touches no memory and
// counts as an allocation, and is inlined only if its box turns out to escape.

// markBoxing is the intrinsic of valueOf. It keeps the call.
func (o *Optimizer) markBoxing(call *h.Node) *h.Node {
	m := o.rt.Method(call.Ref)
	if o.isQuick() || call.Has(h.Boxing|h.NoInline) {
		return nil
	}
	if o.rt.BoxCache(m.Class()) != nil {
		builder.SetExact(call, m.Class())
		call.Flags |= h.Boxing
		o.hasBoxing = true
	}
	return nil
}

// virtualBox describes a box that is not made. See builder.Runtime.Canonical.
func (o *Optimizer) virtualBox(v, call *h.Node) {
	value := call.In(0)
	o.g.AddInput(v, value)
	v.Data = o.g.IntList(2)
	v.Data[0] = int32(builder.BoxedField(o.rt.Class(call.Class)).Offset)
	v.Data[1] = int32(value.Type.Kind())
}

// inlineBoxing inlines the Boxing calls that are left.
func (o *Optimizer) inlineBoxing() {
	for _, b := range o.g.RPO {
		for n := b.First; n != nil; n = n.Next {
			if n.Has(h.Boxing) {
				n.Flags = n.Flags&^h.Boxing | h.NoInline
				o.inliner.calls = append(o.inliner.calls, n)
			}
		}
	}
	o.inlineQueued()
	o.eliminateDeadCode()
}
