package passes

import h "github.com/dextab/dextab/runtime/compiler/hgraph"

const (
	vectorBytes = 16
	// maxVectorAccesses bounds the pairs of accesses that are compared.
	maxVectorAccesses = 8
)

// role is what a node of a loop becomes in its vector form.
type role uint8

const (
	roleInvariant role = iota
	roleIndex          // the counter plus an invariant
	roleLanes          // a value for each turn
	roleSum            // a phi that sums lanes, or its next value
)

// vectorPlan is what has been found out about one loop.
type vectorPlan struct {
	*countedLoop
	// shift gives the size of every element that the loop touches.
	shift    int
	accesses []*h.Node
	roles    []role
}

// vectorize gives a main loop of SIMD operations to each simple loop that maps arrays element by
// element, or sums their integers.
func (o *Optimizer) vectorize() {
	o.roles = h.Table(o.roles, o.g.NumNodes())
	o.forSimpleLoops(func(c *countedLoop) {
		p := vectorPlan{countedLoop: c, accesses: o.work[:0], roles: o.roles}
		if c.step.Aux == 1 && p.findAccesses() && p.fillsAVector() && p.assignRoles() {
			if bypass, ok := o.overlapTest(&p); ok {
				o.vectorizeLoop(&p, bypass)
			}
		}
		o.work = p.accesses
		c.forEachNode(func(n *h.Node) { o.roles[n.ID] = roleInvariant })
	})
}

// fillsAVector reports whether the loop is likely to have more turns than a vector has lanes.
func (p *vectorPlan) fillsAVector() bool {
	lanes := int64(vectorBytes >> p.shift)
	return !p.hasAtMost(lanes) && !p.usuallyEndsWithin(lanes)
}

func (p *vectorPlan) findAccesses() bool {
	for n := p.body.First; n != nil; n = n.Next {
		if n.Op == h.ArrayGet || n.Op == h.ArraySet {
			if n.Kind == h.KindRef || len(p.accesses) > 0 && n.Kind.Shift() != p.shift {
				return false
			}
			p.accesses = append(p.accesses, n)
			p.shift = n.Kind.Shift()
		}
	}
	return len(p.accesses) > 0 && len(p.accesses) <= maxVectorAccesses
}

func (p *vectorPlan) assignRoles() bool {
	for _, phi := range p.Header.Phis {
		p.roles[phi.ID] = roleSum
	}
	p.roles[p.counter.ID] = roleIndex
	for n := p.body.First; n != p.body.Last; n = n.Next {
		r, ok := p.roleOf(n)
		if !ok {
			return false
		}
		p.roles[n.ID] = r
	}
	for _, phi := range p.Header.Phis {
		if phi != p.counter && !p.isSum(phi) {
			return false
		}
	}
	return true
}

// isSum reports whether each turn only adds lanes to a phi.
func (p *vectorPlan) isSum(phi *h.Node) bool {
	next := phi.In(1)
	return next.Op == h.Add && p.roles[next.ID] == roleSum && (next.In(0) == phi || next.In(1) == phi)
}

func (p *vectorPlan) roleOf(n *h.Node) (role, bool) {
	if n.NumInputs() == 0 {
		return 0, false
	}
	x, y := p.roles[n.In(0).ID], p.roles[n.In(n.NumInputs()-1).ID]
	isData := func(r role) bool { return r == roleLanes || r == roleInvariant }
	switch {
	case n.Op == h.ArrayGet || n.Op == h.ArraySet:
		return roleLanes, x == roleInvariant && p.roles[n.In(1).ID] == roleIndex && (n.Op == h.ArrayGet || isData(y))
	case n.Op == h.Add && max(x, y) == roleIndex && min(x, y) == roleInvariant,
		n.Op == h.Sub && x == roleIndex && y == roleInvariant:
		return roleIndex, true
	case n.Op == h.Add && max(x, y) == roleSum && min(x, y) == roleLanes:
		return roleSum, n.Type.IsIntegral() && n.Type.Kind().Shift() == p.shift
	}
	return roleLanes, isData(x) && isData(y) && p.hasVectorForm(n)
}

// laneKind returns the lanes of a value. In narrow lanes only the low bits of an Int are kept,
// which is all that a store needs of the operations that are allowed there.
func (p *vectorPlan) laneKind(t h.Type) h.Kind {
	if t == h.Int && p.shift < h.KindInt.Shift() {
		return [...]h.Kind{h.KindByte, h.KindShort}[p.shift]
	}
	return t.Kind()
}

func (p *vectorPlan) hasVectorForm(n *h.Node) bool {
	k := p.laneKind(n.Type)
	if k.Shift() != p.shift {
		return false
	}
	switch n.Op {
	case h.Add, h.Sub, h.And, h.Or, h.Xor:
		return true
	case h.Mul:
		return k != h.KindByte && k != h.KindLong
	case h.Div, h.Sqrt:
		return n.Type.IsFloat()
	case h.Shl, h.Shr, h.UShr:
		return k >= h.KindInt && n.In(1).Op == h.Constant
	}
	return false
}

// overlapTest returns what must be zero for turns to be independent, or nil if they always are.
// They are if each store's array is accessed only at that store's index.
func (o *Optimizer) overlapTest(p *vectorPlan) (test *h.Node, ok bool) {
	at := p.PreHeader().Last
	for i, a := range p.accesses {
		for _, b := range p.accesses[:i] {
			if a.Op == h.ArrayGet && b.Op == h.ArrayGet || a.Kind != b.Kind || a.In(1) == b.In(1) {
				continue
			}
			same := o.condition(at, h.EQ, a.In(0), b.In(0))
			switch {
			case same.IsConst(1):
				return nil, false
			case test == nil:
				test = same
			default:
				test = o.before(at, h.Or, test, same)
			}
		}
	}
	return test, true
}

func (o *Optimizer) vectorizeLoop(p *vectorPlan, bypass *h.Node) {
	g := o.g
	lanes := int64(vectorBytes >> p.shift)
	m := o.addMainLoop(p.countedLoop, lanes, bypass)
	splat := func(scalar *h.Node) *h.Node {
		n := m.header.Preds[0].Last.InsertBefore(g.NewNode(h.Splat, h.Vector, scalar))
		n.Kind = p.laneKind(scalar.Type)
		return n
	}
	for _, phi := range p.Header.Phis {
		if phi != p.counter {
			o.copies[phi.ID] = m.header.AddPhi(h.Vector, splat(g.Const(phi.Type, 0)))
			o.copies[phi.ID].Kind = phi.Type.Kind()
		}
	}
	for n := p.body.First; n != p.body.Last; n = n.Next {
		c := o.copyInto(m.body.Last, n)
		if p.roles[n.ID] == roleIndex {
			continue
		}
		from := 0
		to := n.NumInputs()
		switch n.Op {
		case h.ArrayGet, h.ArraySet:
			from = 2
		case h.Shl, h.Shr, h.UShr:
			c.Kind = p.laneKind(n.Type)
			to = 1
		default:
			c.Kind = p.laneKind(n.Type)
		}
		for i := from; i < to; i++ {
			if p.roles[n.In(i).ID] == roleInvariant {
				c.SetIn(i, splat(n.In(i)))
			}
		}
		if n.Type != h.Void {
			c.Type = h.Vector
		}
	}
	for _, phi := range p.Header.Phis {
		if phi == p.counter {
			continue
		}
		sums := o.copies[phi.ID]
		g.AddInput(sums, o.copies[phi.In(1).ID])
		for lane := range lanes {
			part := m.exit.Last.InsertBefore(g.NewNode(h.ExtractLane, phi.Type, sums))
			part.Kind = sums.Kind
			part.Aux = lane
			phi.SetIn(0, o.before(m.exit.Last, h.Add, phi.In(0), part))
		}
	}
	o.Stats[LoopsVectorized]++
}
