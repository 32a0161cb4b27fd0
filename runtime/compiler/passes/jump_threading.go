package passes

import h "github.com/dextab/dextab/runtime/compiler/hgraph"

// threadJumps finds the blocks that do nothing but branch on their one phi, as inlined predicates
// leave them, and gives each predecessor the branch to itself, where it often folds. It needs the
// use counts of sweep.
func (o *Optimizer) threadJumps() (changed bool) {
	for _, b := range o.g.RPO {
		if b.Deleted || len(b.Phis) != 1 || b.Last.Op != h.If || b.IsLoopHeader() {
			continue
		}
		phi := b.Phis[0]
		test := b.First
		if phi.Uses != 1 || test.Op != h.Condition || test.Next != b.Last || test.Uses != 1 || b.Last.In(0) != test ||
			test.In(0) != phi || test.In(1).Op != h.Constant || phi.Type != h.Int ||
			len(b.Succs[0].Phis)+len(b.Succs[1].Phis) > 0 || !hasConstantInput(phi) {
			continue
		}
		for i, p := range b.Preds {
			own := o.condition(p.Last, test.Cond, phi.In(i), test.In(1))
			p.Last.Unlink()
			p.Succs = p.Succs[:0]
			branch := p.Branch(own, b.Succs[0], b.Succs[1])
			branch.Pos = b.Last.Pos
			if own.Op == h.Constant {
				p.KeepOnly(successorFor(branch, own.Aux))
			}
		}
		b.DisconnectAndDelete()
		changed = true
	}
	return changed
}

func hasConstantInput(phi *h.Node) bool {
	for _, in := range phi.Inputs() {
		if in.Op == h.Constant {
			return true
		}
	}
	return false
}
