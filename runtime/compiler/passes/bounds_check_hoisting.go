package passes

import h "github.com/dextab/dextab/runtime/compiler/hgraph"

// guardTurns is how many checks cost as much as the guard that works out an index's last value.
const guardTurns = 4

// loopGuards makes the guards before one counted loop.
type loopGuards struct {
	countedLoop
	at     *h.Node
	env    *h.Env
	reason h.Reason
	// entered says that the loop runs at all, and lastTurn, a Long, numbers its last turn from 0.
	entered, lastTurn *h.Node
}

// guardLoop removes the checks of affine indices. Such an index is in
// bounds throughout if it is in the first turn and the last.
func (o *Optimizer) guardLoop(l *h.Loop) {
	c, ok := asCounted(l)
	if !ok {
		return
	}
	guards := loopGuards{countedLoop: c, at: l.PreHeader().Last}
	for _, b := range l.Blocks {
		if !c.body.Dominates(b) || b.Loop != l && !b.Dominates(l.Latch()) {
			continue
		}
		guards.reason = o.guardReason(l, b)
		if guards.reason == h.ReasonNone {
			continue
		}
		for n := b.First; n != nil; n = n.Next {
			if n.Op != h.BoundsCheck || n.Has(h.Caught) {
				continue
			}
			if !isInvariant(l, n.In(1)) || !isAffine(l, n.In(0), maxAffineDepth) {
				continue
			}
			if n.In(0).Origin() != c.counter && c.usuallyEndsWithin(guardTurns) {
				continue
			}
			if guards.env == nil && !o.startGuards(&guards) {
				return
			}
			o.guardIndex(&guards, n.In(0), n.In(1))
			o.Stats[BoundsChecksHoisted]++
			o.discharge(n)
			n.Flags |= h.Guarded
		}
	}
}

func (o *Optimizer) startGuards(c *loopGuards) bool {
	c.env = o.entryEnv(c.Loop)
	if c.env == nil {
		return false
	}
	g := o.g
	at := c.at
	r := &o.ranges
	c.entered = o.condition(at, c.cond, c.first, c.limit)
	step := o.cast(at, c.step, h.KindLong)
	last := o.before(at, h.Add, o.cast(at, c.limit, h.KindLong), g.LongConst(c.slack()))
	distance := o.before(at, h.Sub, last, o.cast(at, c.first, h.KindLong))
	if !c.staysInRange(r.of(c.step), r.of(c.limit)) {
		beyond := o.before(at, h.Add, last, step)
		backwards := o.condition(at, h.LE, c.step, g.IntConst(0))
		wraps := o.condition(at, h.GT, beyond, g.LongConst(anyInt.high))
		if !c.rises() {
			backwards = o.condition(at, h.GE, c.step, g.IntConst(0))
			wraps = o.condition(at, h.LT, beyond, g.LongConst(anyInt.low))
		}
		o.guardIfEntered(c, o.before(at, h.Or, backwards, wraps))
	}
	if !c.rises() {
		distance = o.before(at, h.Neg, distance)
		step = o.before(at, h.Neg, step)
	}
	if step.Op == h.Constant && isPowerOfTwo(step.Aux) {
		c.lastTurn = o.before(at, h.Shr, distance, o.log2(step.Aux))
	} else {
		c.lastTurn = o.before(at, h.Div, distance, o.before(at, h.Max, step, g.LongConst(1)))
	}
	return true
}

func (o *Optimizer) guardIfEntered(c *loopGuards, fails *h.Node) {
	if !c.entered.IsConst(1) {
		fails = o.before(c.at, h.And, c.entered, fails)
	}
	o.guard(c.at, fails, c.env, c.reason)
}

func (o *Optimizer) guardIndex(c *loopGuards, index, length *h.Node) {
	at := c.at
	if index.Origin() == c.counter && c.cond == h.LT && (c.step.Op != h.Constant || c.step.Aux == 1) {
		// The usual case needs no count of turns.
		if o.ranges.of(c.first).low < 0 {
			o.guardIfEntered(c, o.condition(at, h.LT, c.first, o.g.IntConst(0)))
		}
		o.guard(at, o.condition(at, h.GT, c.limit, length), c.env, c.reason)
		return
	}
	first, stride := o.affineParts(c.Loop, index)
	start := o.cast(at, first, h.KindLong)
	distance := o.before(at, h.Mul, c.lastTurn, o.cast(at, stride, h.KindLong))
	last := o.before(at, h.Add, start, distance)
	o.guardIfEntered(c, o.before(at, h.Or,
		o.condition(at, h.AboveEqual, first, length),
		o.condition(at, h.AboveEqual, last, o.cast(at, length, h.KindLong))))
}
