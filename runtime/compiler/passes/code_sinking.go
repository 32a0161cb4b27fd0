package passes

import (
	"slices"

	h "github.com/dextab/dextab/runtime/compiler/hgraph"
)

// sinkRatio is how much less often a block must run for a node to be moved there.
const sinkRatio = 0.6

// sink moves arithmetic down to the uncommon blocks that alone use it. Most often that is a value
// which only a deoptimisation needs.
func (o *Optimizer) sink() {
	g := o.g
	o.estimateFrequencies()
	// homes holds, by node, the nearest block that dominates the uses seen so far.
	o.homes = h.Table(o.homes, g.NumNodes())
	var user *h.Block
	use := func(n *h.Node) {
		switch home := o.homes[n.ID]; {
		case !isArithmetic(n):
		case home == nil || user == n.Block:
			o.homes[n.ID] = user
		default:
			for !home.Dominates(user) {
				home = home.Dom
			}
			o.homes[n.ID] = home
		}
	}
	for _, b := range g.RPO {
		for _, phi := range b.Phis {
			for i, in := range phi.Inputs() {
				user = b.Preds[i]
				use(in)
			}
		}
	}
	for _, b := range slices.Backward(g.RPO) {
		g.BeginEnvWalk()
		for n := b.Last; n != nil; {
			previous := n.Prev
			if home := o.homes[n.ID]; home != nil {
				o.sinkTowards(n, home)
			}
			user = n.Block
			for _, in := range n.Inputs() {
				use(in)
			}
			g.VisitEnvOnce(n.Env, use)
			n = previous
		}
	}
}

func isArithmetic(n *h.Node) bool { return n.Op >= h.Add && n.Op <= h.Select }

func (o *Optimizer) sinkTowards(n *h.Node, home *h.Block) {
	for home.Loop != nil && !home.Loop.Contains(n.Block) {
		home = home.Loop.PreHeader()
	}
	if home.Frequency > n.Block.Frequency*sinkRatio || home == n.Block {
		return
	}
	at := home.First
	if at.Op == h.LoadException {
		at = at.Next
	}
	moveBefore(at, n)
	o.Stats[Sunk]++
}
