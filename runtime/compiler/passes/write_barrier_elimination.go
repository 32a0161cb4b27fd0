package passes

import h "github.com/dextab/dextab/runtime/compiler/hgraph"

// maxYoungLength is far below the size from which the heap gives an array pages of its own.
const maxYoungLength = 256

// eliminateWriteBarriers finds the stores that cannot make an old object point to a young one.
// No collection happens while a compiled frame lives, so what it allocated is still young.
func (o *Optimizer) eliminateWriteBarriers() {
	for _, b := range o.g.RPO {
		for n := b.First; n != nil; n = n.Next {
			if n.Op != h.FieldSet && n.Op != h.ArraySet && n.Op != h.RawSet || n.Kind != h.KindRef {
				continue
			}
			if n.In(n.NumInputs()-1).Origin().Op == h.Constant || isYoung(n.In(0).Origin()) {
				n.Flags |= h.NoWriteBarrier
				o.Stats[WriteBarriersRemoved]++
			}
		}
	}
}

func isYoung(n *h.Node) bool {
	return n.Op == h.NewInstance || n.Op == h.NewArray && rangeByOp(n.In(1)).high <= maxYoungLength
}
