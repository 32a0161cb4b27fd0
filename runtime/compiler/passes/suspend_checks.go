package passes

import (
	h "github.com/dextab/dextab/runtime/compiler/hgraph"
)

// freeTurns is how many turns a loop may run without their being counted.
const freeTurns = 64

// removeSuspendChecks takes the poll out of each innermost counted loop that is short: it has few
// turns, or its counter walks through an array. The turns are counted when the loop is left, so
// time slices and fuel keep their meaning.
func (o *Optimizer) removeSuspendChecks() {
	o.g.Analyze()
	for _, l := range o.g.Loops {
		poll := suspendCheckOf(l)
		if poll == nil || !l.Innermost {
			continue
		}
		c, ok := asCounted(l)
		switch {
		case !ok:
			continue
		case c.hasAtMost(freeTurns):
		case c.walksAnArray():
			o.chargeAtExits(&c)
		default:
			continue
		}
		poll.Remove()
		o.Stats[SuspendChecksRemoved]++
	}
}

func (c *countedLoop) hasAtMost(turns int64) bool {
	first, limit := rangeByOp(c.first), rangeByOp(c.limit)
	return c.step.Op == h.Constant && c.staysInRange(rangeByOp(c.step), limit) &&
		max(limit.high-first.low, first.high-limit.low) <= turns*max(c.step.Aux, -c.step.Aux)
}

// walksAnArray reports whether each turn accesses an element at the counter plus an invariant. A
// step that is not a constant might be zero, unless a guard has ruled that out.
func (c *countedLoop) walksAnArray() bool {
	for b := c.Latch(); c.Contains(b); b = b.Dom {
		for n := b.First; n != nil; n = n.Next {
			if n.Op != h.ArrayGet && n.Op != h.ArraySet || c.step.Op != h.Constant && !n.In(1).Has(h.Guarded) {
				continue
			}
			if c.isCounterPlusInvariant(n.In(1), maxAffineDepth) {
				return true
			}
		}
	}
	return false
}

func (c *countedLoop) isCounterPlusInvariant(n *h.Node, depth int) bool {
	n = n.Origin()
	for i := 0; i < 2 && depth > 0 && (n.Op == h.Add || n.Op == h.Sub && i == 0); i++ {
		if isInvariant(c.Loop, n.In(1-i).Origin()) {
			return c.isCounterPlusInvariant(n.In(i), depth-1)
		}
	}
	return n == c.counter
}

func (o *Optimizer) chargeAtExits(c *countedLoop) {
	for _, b := range c.Blocks {
		for _, exit := range b.Succs {
			if c.Contains(exit) || exit.Cold {
				continue
			}
			at := exit.First
			if at.Op == h.LoadException {
				at = at.Next
			}
			turns := o.before(at, h.Sub, c.counter, c.first)
			step := c.step
			if !c.rises() {
				turns = o.before(at, h.Neg, turns)
				step = o.before(at, h.Neg, step)
			}
			// Dividing by the nearest power of two is close enough, and cheap.
			distance := o.before(at, h.Sub, o.g.IntConst(31), o.before(at, h.LeadingZeros, step))
			o.insert(at, o.g.NewNode(h.ChargeBudget, h.Void, o.before(at, h.Shr, turns, distance)))
		}
	}
}
