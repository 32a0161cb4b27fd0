package passes

import h "github.com/dextab/dextab/runtime/compiler/hgraph"

// eliminatePhis replaces each phi whose inputs are all one value, apart from the phi itself.
func (o *Optimizer) eliminatePhis() {
	for again := true; again; {
		again = false
		for _, b := range o.g.RPO {
			for i := len(b.Phis) - 1; i >= 0; i-- {
				if v := o.soleValue(b.Phis[i]); v != nil {
					b.Phis[i].ReplaceWith(v)
					// Only a loop header's phi can have been waiting for this one.
					again = hasLoops(o)
				}
			}
		}
	}
}

// soleValue looks through checks. What was known of the phi was known of each input, so any input
// that is available will do. If none is, what they proved is pinned where they meet.
func (o *Optimizer) soleValue(phi *h.Node) *h.Node {
	var origin, available *h.Node
	for _, in := range phi.Inputs() {
		switch from := in.Origin(); {
		case from == phi:
		case origin != nil && from != origin:
			return nil
		default:
			origin = from
			if in == from || isAvailableAt(in, phi.Block) {
				available = in
			}
		}
	}
	if available != nil || origin == nil {
		if available != nil && !o.released && phi.Type == h.Ref && !o.implies(factOf(available), factOf(phi)) {
			return o.pin(phi, available)
		}
		return available
	}
	return o.pin(phi, origin)
}

func (o *Optimizer) pin(phi, value *h.Node) *h.Node {
	bound := phi.Block.Prepend(o.g.NewNode(h.Bound, phi.Type, value))
	bound.Class = phi.Class
	bound.Flags = phi.Flags&typeFlags | h.Opaque
	return bound
}

// isAvailableAt reports whether n has a value at the start of b.
func isAvailableAt(n *h.Node, b *h.Block) bool {
	if n.Has(h.Caught) {
		return n.Block.Succs[0].Dominates(b)
	}
	return n.Block != b && n.Block.Dominates(b)
}
