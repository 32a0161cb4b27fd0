package passes

import h "github.com/dextab/dextab/runtime/compiler/hgraph"

// eliminateBoundsChecks works out the ranges of Ints down the dominator tree. It removes the
// bounds checks and tests that those decide, and covers the other checks of induction variables
// with a guard before their loop.
func (o *Optimizer) eliminateBoundsChecks() {
	r := &o.ranges
	r.values = h.Table(r.values, o.g.NumNodes())
	r.ceilings = r.ceilings[:0]
	o.walkDominators(&r.marks, o.rangeBlock, func(mark int32) {
		for i := len(r.undo) - 1; i >= int(mark); i-- {
			r.values[r.undo[i].id] = r.undo[i].previous
		}
		r.undo = r.undo[:mark]
	})
	for _, l := range o.g.Loops {
		o.guardLoop(l)
	}
}

func (o *Optimizer) rangeBlock(b *h.Block) int32 {
	r := &o.ranges
	mark := int32(len(r.undo))
	if b.IsLoopHeader() {
		o.rangeCounter(b.Loop)
	} else {
		for _, phi := range b.Phis {
			if phi.Type == h.Int && phi.NumInputs() > 0 {
				s := r.of(phi.In(0))
				for _, in := range phi.Inputs() {
					s = s.union(r.of(in))
				}
				r.at(phi).span = s
			}
		}
	}
	if n := completedBefore(b); n != nil && n.Op == h.BoundsCheck {
		o.assumeInBounds(n.In(0), n.In(1))
	} else if test, outcome := entryTest(b); test != nil {
		r.assumeTest(test, outcome)
	}
	for n := b.First; n != nil; n = n.Next {
		o.rangeNode(n)
	}
	return mark
}

// staysInRange reports whether a counter whose step and limit are in these ranges moves towards
// the limit and never wraps.
func (c *countedLoop) staysInRange(step, limit span) bool {
	if c.rises() {
		return step.low > 0 && limit.high+c.slack()+step.high <= anyInt.high
	}
	return step.high < 0 && limit.low+c.slack()+step.low >= anyInt.low
}

func (o *Optimizer) rangeCounter(l *h.Loop) {
	r := &o.ranges
	c, ok := findCounter(l, true)
	switch {
	case !ok || !c.staysInRange(r.of(c.step), r.of(c.limit)):
	case c.rises():
		r.at(c.counter).span = span{r.of(c.first).low, anyInt.high}
		r.assume(c.first, c.counter, 0)
	default:
		r.at(c.counter).span = span{anyInt.low, r.of(c.first).high}
		r.assume(c.counter, c.first, 0)
	}
}

func (o *Optimizer) assumeInBounds(index, length *h.Node) {
	o.ranges.assume(o.g.IntConst(0), index, 0)
	o.ranges.assume(index, length, -1)
}

// discharge turns a check that cannot fail into a Bound.
func (o *Optimizer) discharge(check *h.Node) {
	check.Uncatch()
	o.g.Rewrite(check, h.Bound, check.In(0))
}

func (o *Optimizer) rangeNode(n *h.Node) {
	r := &o.ranges
	switch {
	case n.Op == h.BoundsCheck:
		index, length := n.In(0), n.In(1)
		if r.proves(o.g.IntConst(0), index, 0) && r.proves(index, length, -1) {
			o.Stats[BoundsChecksProved]++
			o.discharge(n)
		} else if !n.Has(h.Caught) {
			o.assumeInBounds(index, length)
		}
	case n.Op == h.NewArray:
		r.restrict(n.In(1).Origin(), anyLength)
	case n.Op == h.If || n.Op == h.DeoptimizeIf:
		test := n.In(0)
		if test.Op == h.Condition && test.In(0).Type == h.Int {
			if r.decides(test.Cond, test.In(0), test.In(1)) {
				n.SetIn(0, o.boolean(true))
			} else if r.decides(test.Cond.Negate(), test.In(0), test.In(1)) {
				n.SetIn(0, o.boolean(false))
			}
		}
		if n.Op == h.DeoptimizeIf {
			r.assumeTest(test, false)
		}
	case n.Type != h.Int:
	case n.Op == h.DivZeroCheck:
		if s := r.of(n.In(0)); s.low > 0 || s.high < 0 {
			o.discharge(n)
		}
	case n.Op == h.Neg:
		r.at(n).span = rangeOfBinary(h.Sub, span{}, r.of(n.In(0)))
	case n.Op >= h.Add && n.Op <= h.Max:
		o.rangeBinary(n)
	}
}

func (o *Optimizer) rangeBinary(n *h.Node) {
	r := &o.ranges
	x := n.In(0)
	y := n.In(1)
	s := rangeOfBinary(n.Op, r.of(x), r.of(y))
	if n.Op == h.Sub && s != anyInt && r.proves(y, x, 0) {
		s.low = max(s.low, 0)
	}
	if own := rangeByOp(n); own.within(s) {
		s = own
	}
	r.at(n).span = s
	if r.of(x).low >= 0 && y.Op == h.Constant && isPowerOfTwo(y.Aux) {
		switch n.Op {
		case h.Div:
			o.g.Rewrite(n, h.Shr, x, o.log2(y.Aux))
		case h.Rem:
			o.g.Rewrite(n, h.And, x, o.g.Const(h.Int, y.Aux-1))
		}
	}
}
