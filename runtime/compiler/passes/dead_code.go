package passes

import (
	"slices"

	h "github.com/dextab/dextab/runtime/compiler/hgraph"
)

// maxCleanupRounds bounds how often one folded branch may lead to the next.
const maxCleanupRounds = 4

// eliminateDeadCode removes branches on constants, needless phis, blocks and jumps, and the nodes
// that nothing needs.
func (o *Optimizer) eliminateDeadCode() {
	for round := 1; ; round++ {
		o.foldBranches()
		o.mergeBlocks()
		o.g.Analyze()
		o.eliminatePhis()
		o.sweep()
		if round == maxCleanupRounds || !o.threadJumps() && !o.hasConstantBranch() {
			return
		}
	}
}

// hasConstantBranch sees the branches that the removal of a phi has decided.
func (o *Optimizer) hasConstantBranch() bool {
	return slices.ContainsFunc(o.g.RPO, func(b *h.Block) bool {
		if b.Last.Op != h.If && b.Last.Op != h.Switch {
			return false
		}
		test := b.Last.In(0)
		if test.Op == h.Condition {
			return test.In(0).Op == h.Constant && test.In(1).Op == h.Constant
		}
		return test.Op == h.Constant
	})
}

func (o *Optimizer) foldBranches() {
	for _, b := range o.g.RemoveUnreachable() {
		for n := b.First; n != nil; n = n.Next {
			switch n.Op {
			case h.Condition:
				o.revisit(n)
			case h.DeoptimizeIf:
				if test := n.In(0); test.IsConst(0) {
					n.Remove()
				} else if test.Op == h.Constant {
					b.SplitAfter(n).DisconnectAndDelete()
					o.g.Rewrite(n, h.Deoptimize)
				}
			case h.If, h.Switch:
				o.revisit(n)
				if n.In(0).Op == h.Constant {
					b.KeepOnly(successorFor(n, n.In(0).Aux))
				}
			}
		}
	}
}

func successorFor(branch *h.Node, value int64) int {
	if branch.Op == h.If {
		if value == 0 {
			return 1
		}
		return 0
	}
	keys, successors := branch.Cases()
	if i, found := slices.BinarySearch(keys, int32(value)); found {
		return int(successors[i])
	}
	return 0
}

func (o *Optimizer) mergeBlocks() {
	for _, b := range o.g.RemoveUnreachable()[1:] {
		for !b.Deleted && b.Last.Op == h.Goto && len(b.Succs[0].Preds) == 1 {
			b.MergeWith(b.Succs[0])
		}
	}
}

// isNeededPoll rules out the polls of loops that have turned out not to loop.
func isNeededPoll(n *h.Node) bool {
	l := n.Block.Loop
	return n.Has(h.AtEntry) || l != nil && (suspendCheckOf(l) == n || suspendCheckOf(l) == nil)
}

// sweep removes the nodes that no effect needs, and counts the uses of the others.
func (o *Optimizer) sweep() { o.g.RemoveUnused(isNeededPoll) }
