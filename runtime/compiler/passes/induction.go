package passes

import h "github.com/dextab/dextab/runtime/compiler/hgraph"

// countedLoop is a loop that goes on only while "counter cond limit" holds, where the counter is
// an Int phi that each turn adds an invariant step to.
type countedLoop struct {
	*h.Loop
	counter, first, step, limit *h.Node
	// cond is LT, LE, GT or GE.
	cond h.Cond
	// body is the block in which the test has just passed.
	body *h.Block
}

func (c *countedLoop) rises() bool { return c.cond == h.LT || c.cond == h.LE }

// slack is what must be added to the limit to give the last value that can pass the test.
func (c *countedLoop) slack() int64 {
	switch c.cond {
	case h.LT:
		return -1
	case h.GT:
		return 1
	}
	return 0
}

// stepOf returns what each turn adds to n, if n is a basic induction variable of l, or else nil.
func stepOf(l *h.Loop, n *h.Node) *h.Node {
	if n.Op != h.Phi || n.Block != l.Header || n.Type != h.Int {
		return nil
	}
	next := n.In(1).Origin()
	for i := 0; i < 2 && next.Op == h.Add; i++ {
		if step := next.In(1 - i).Origin(); next.In(i).Origin() == n && isInvariant(l, step) {
			return step
		}
	}
	return nil
}

// asCounted returns l as a loop that counts to an invariant limit.
func asCounted(l *h.Loop) (countedLoop, bool) { return findCounter(l, false) }

// findCounter looks among the exits that every turn passes. It prefers one that is really taken,
// and then the earliest.
func findCounter(l *h.Loop, limitMayVary bool) (best countedLoop, ok bool) {
	taken := false
	for b := l.Latch(); b != l.Header.Dom; b = b.Dom {
		if b.Loop != l || b.Last.Op != h.If || l.Contains(b.Succs[0]) == l.Contains(b.Succs[1]) {
			continue
		}
		test := b.Last.In(0)
		if test.Op != h.Condition || test.In(0).Type != h.Int || test.Cond < h.LT || test.Cond > h.LE {
			continue
		}
		c := countedLoop{Loop: l, counter: test.In(0).Origin(), limit: test.In(1).Origin(), cond: test.Cond}
		c.body = b.Succs[0]
		exit := b.Succs[1]
		if l.Contains(exit) {
			c.body, exit = exit, c.body
			c.cond = c.cond.Negate()
		}
		if stepOf(l, c.counter) == nil {
			c.counter, c.limit = c.limit, c.counter
			c.cond = c.cond.Swap()
		}
		c.step = stepOf(l, c.counter)
		if c.step == nil || !limitMayVary && !isInvariant(l, c.limit) || taken && exit.Cold {
			continue
		}
		if c.step.Op != h.Constant || c.step.Aux != 0 && c.step.Aux > 0 == c.rises() {
			c.first = c.counter.In(0).Origin()
			best = c
			ok = true
			taken = !exit.Cold
		}
	}
	return best, ok
}

// maxAffineDepth bounds the expressions that count as induction variables.
const maxAffineDepth = 4

// isAffine reports whether each turn of l adds the same amount to n, modulo 2^32.
func isAffine(l *h.Loop, n *h.Node, depth int) bool {
	n = n.Origin()
	switch {
	case isInvariant(l, n) || stepOf(l, n) != nil:
		return true
	case depth == 0:
		return false
	case n.Op == h.Neg:
		return isAffine(l, n.In(0), depth-1)
	case n.Op == h.Add || n.Op == h.Sub:
		return isAffine(l, n.In(0), depth-1) && isAffine(l, n.In(1), depth-1)
	case n.Op == h.Mul && isInvariant(l, n.In(0).Origin()):
		return isAffine(l, n.In(1), depth-1)
	case n.Op == h.Mul || n.Op == h.Shl:
		return isInvariant(l, n.In(1).Origin()) && isAffine(l, n.In(0), depth-1)
	}
	return false
}

// affineParts computes in l's pre-header an affine value's first value, and what each turn adds.
func (o *Optimizer) affineParts(l *h.Loop, n *h.Node) (first, stride *h.Node) {
	n = n.Origin()
	if isInvariant(l, n) {
		return n, o.g.IntConst(0)
	}
	if step := stepOf(l, n); step != nil {
		return n.In(0), step
	}
	at := l.PreHeader().Last
	x, dx := o.affineParts(l, n.In(0))
	if n.Op == h.Neg {
		return o.before(at, h.Neg, x), o.before(at, h.Neg, dx)
	}
	y, dy := o.affineParts(l, n.In(1))
	switch {
	case n.Op == h.Add || n.Op == h.Sub:
	case isInvariant(l, n.In(1).Origin()):
		dy = y
	default:
		dx = x
	}
	return o.before(at, n.Op, x, y), o.before(at, n.Op, dx, dy)
}
