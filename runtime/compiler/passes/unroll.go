package passes

import (
	"math"

	h "github.com/dextab/dextab/runtime/compiler/hgraph"
)

// unrolledSize is the most nodes that the copies of a body may have together, and maxUnroll the
// most copies. Larger bodies hide the cost of their loop's test anyway.
const (
	unrolledSize = 28
	maxUnroll    = 4
	// maxGrownNodes is the size of graph beyond which no loop is copied, to bound the time that it takes to compile.
	maxGrownNodes = 12_000
)

// asSimple returns l if it is an upward count whose header is its test and whose body is one block.
func asSimple(l *h.Loop) (countedLoop, bool) {
	if len(l.Blocks) != 2 || l.Header.Last.Op != h.If || l.Header.Last.Has(h.Remainder) {
		return countedLoop{}, false
	}
	c, ok := asCounted(l)
	test := l.Header.Last.In(0)
	countsUp := ok && c.cond == h.LT && c.step.Op == h.Constant && c.step.Aux <= math.MaxInt16
	onlyTests := l.Header.First == test && test.Next == l.Header.Last
	return c, countsUp && onlyTests
}

// mainLoop is a loop that runs before a simple one, and does several of its turns at a time for
// as long as that many are left. Optimizer.copies maps the simple loop's nodes to its own.
type mainLoop struct {
	header, body, exit *h.Block
}

// addMainLoop leaves its phis, and the simple loop's first inputs, to the caller. The loop is
// skipped if bypass, which may be nil, is not zero.
func (o *Optimizer) addMainLoop(c *countedLoop, turns int64, bypass *h.Node) mainLoop {
	g := o.g
	before := c.PreHeader()
	at := before.Last
	reach := (turns - 1) * c.step.Aux
	limit := c.limit
	if rangeByOp(limit).low-reach < anyInt.low {
		limit = o.before(at, h.Max, limit, g.Const(h.Int, anyInt.low+reach))
	}
	limit = o.before(at, h.Sub, limit, g.Const(h.Int, reach))
	if bypass != nil {
		limit = o.insert(at, g.NewNode(h.Select, h.Int, bypass, c.first, limit))
	}

	g.Pos = c.Header.Last.Pos
	c.Header.Last.Flags |= h.Remainder
	m := mainLoop{g.NewBlock(), g.NewBlock(), before.SplitBefore(at)}
	before.Jump(m.header)
	counter := m.header.AddPhi(h.Int, c.first)
	test := m.header.Add(h.Condition, h.Int, counter, limit)
	test.Cond = h.LT
	m.header.Branch(test, m.body, m.exit).Flags = h.Remainder
	m.body.Jump(m.header)
	g.AddInput(counter, o.before(m.body.Last, h.Add, counter, g.Const(h.Int, turns*c.step.Aux)))
	c.counter.SetIn(0, counter)
	o.copies[c.counter.ID] = counter
	return m
}

func (o *Optimizer) copyOf(n *h.Node) *h.Node {
	if int(n.ID) < len(o.copies) && o.copies[n.ID] != nil {
		return o.copies[n.ID]
	}
	return n
}

func (o *Optimizer) forgetCopies(c *countedLoop) {
	c.forEachNode(func(n *h.Node) { o.copies[n.ID] = nil })
}

// forEachNode visits the phis and the body of a loop of two blocks.
func (c *countedLoop) forEachNode(visit func(*h.Node)) {
	for _, phi := range c.Header.Phis {
		visit(phi)
	}
	for n := c.body.First; n != nil; n = n.Next {
		visit(n)
	}
}

// copyInto puts a copy of n before at.
func (o *Optimizer) copyInto(at, n *h.Node) *h.Node {
	c := at.InsertBefore(o.g.CloneNode(n))
	for i, in := range n.Inputs() {
		c.SetIn(i, o.copyOf(in))
	}
	o.copies[n.ID] = c
	return c
}

// unroll gives small simple loops a main loop with several copies of the body.
func (o *Optimizer) unroll() {
	o.forSimpleLoops(func(c *countedLoop) {
		size := 0
		for n := c.body.First; n != c.body.Last; n = n.Next {
			size++
			if n.Env != nil || n.Op == h.ArrayCopy || n.Op == h.ArrayFill || isSlowArithmetic(n) {
				return
			}
		}
		turns := int64(min(maxUnroll, unrolledSize/max(size, 1)) &^ 1)
		if turns > 0 && !c.hasAtMost(2*turns) && !c.usuallyEndsWithin(3*turns) {
			o.unrollLoop(c, turns)
		}
	})
}

// forSimpleLoops finds all the loops first, since adding one spoils the analysis.
func (o *Optimizer) forSimpleLoops(visit func(*countedLoop)) {
	if o.g.NumNodes() > maxGrownNodes {
		return
	}
	o.g.CountUses()
	simple := o.simple[:0]
	for _, l := range o.g.Loops {
		if c, ok := asSimple(l); ok && l.Header.First.Uses == 1 && !l.Header.First.InEnv {
			simple = append(simple, c)
		}
	}
	o.copies = h.Table(o.copies, o.g.NumNodes())
	for i := range simple {
		c := &simple[i]
		visit(c)
		o.forgetCopies(c)
	}
	o.simple = simple
}

func (o *Optimizer) unrollLoop(c *countedLoop, turns int64) {
	m := o.addMainLoop(c, turns, nil)
	phis := c.Header.Phis
	for _, phi := range phis {
		if phi != c.counter {
			o.copies[phi.ID] = m.header.AddPhi(phi.Type, phi.In(0))
			phi.SetIn(0, o.copies[phi.ID])
		}
	}
	next := o.g.NodeList(len(phis))
	for range turns {
		for n := c.body.First; n != c.body.Last; n = n.Next {
			if copied := o.copyInto(m.body.Last, n); n.Op == h.Add && !o.revisit(copied) {
				o.copies[n.ID] = copied.Actual()
			}
		}
		for i, phi := range phis {
			next[i] = o.copyOf(phi.In(1))
		}
		for i, phi := range phis {
			o.copies[phi.ID] = next[i]
		}
	}
	for i, phi := range phis {
		if phi != c.counter {
			o.g.AddInput(phi.In(0), next[i])
		}
	}
	o.Stats[LoopsUnrolled]++
}
