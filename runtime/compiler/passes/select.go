package passes

import (
	"slices"

	h "github.com/dextab/dextab/runtime/compiler/hgraph"
)

// A Select computes both sides, so each may have only a few cheap nodes, for a few phis. It is no
// gain where a branch nearly always goes one way, and so is predicted.
const (
	maxSelectNodes = 2
	maxSelectPhis  = 2
	predictable    = 0.95
)

// generateSelects turns small diamonds into Selects, and removes those that choose nothing.
func (o *Optimizer) generateSelects() {
	o.g.Analyze()
	for _, b := range slices.Backward(o.g.RPO) {
		if b.Deleted || b.Last.Op != h.If || !isCheapSide(b.Succs[0]) || !isCheapSide(b.Succs[1]) {
			continue
		}
		branch := b.Last
		yes := b.Succs[0]
		no := b.Succs[1]
		join := yes.Succs[0]
		if no.Succs[0] != join {
			continue
		}
		i := join.PredIndex(yes)
		j := join.PredIndex(no)
		differing := 0
		for _, phi := range join.Phis {
			if phi.In(i) != phi.In(j) {
				differing++
				if phi.Type.IsFloat() {
					differing += maxSelectPhis // machines have no cheap move for these
				}
			}
		}
		p, known := branch.Probability()
		isPredicted := known && max(p, 1-p) > predictable
		computes := yes.First != yes.Last || no.First != no.Last
		if differing > maxSelectPhis || isPredicted && computes {
			continue
		}
		for _, side := range b.Succs {
			for side.First != side.Last {
				moveBefore(branch, side.First)
			}
		}
		for _, phi := range join.Phis {
			phi.SetIn(i, o.insert(branch, o.g.NewNode(h.Select, phi.Type, branch.In(0), phi.In(i), phi.In(j))))
		}
		o.Stats[Selects]++
		b.KeepOnly(0)
		no.DisconnectAndDelete()
		yes.ReplaceWith(join)
		if len(join.Preds) == 1 && join.First == join.Last {
			b.MergeWith(join) // it may now be a side of an outer diamond
		}
	}
	o.mergeBlocks()
}

func isSlowArithmetic(n *h.Node) bool { return n.Op == h.Div || n.Op == h.Rem || n.Op == h.Sqrt }

func isCheapSide(b *h.Block) bool {
	count := 0
	for n := b.First; n != b.Last; n = n.Next {
		count++
		if count > maxSelectNodes || !isArithmetic(n) || isSlowArithmetic(n) {
			return false
		}
	}
	return b.Last.Op == h.Goto && len(b.Preds) == 1 && len(b.Phis) == 0
}
