package passes

import h "github.com/dextab/dextab/runtime/compiler/hgraph"

// simplify returns n, which it may have rewritten, or a node to use in its place. It puts what it
// makes before n. The builder shows it each new node, and the passes each node that they visit. It
// never looks into a phi, which may still lack inputs.
func (o *Optimizer) simplify(n *h.Node) *h.Node {
	switch {
	case n.Type == h.Vector:
	case n.Op == h.Select:
		return o.simplifySelect(n)
	case n.Op >= h.Add && n.Op <= h.Condition:
		if c := o.fold(n); c != nil {
			return c
		}
		if n.Op == h.Condition {
			return o.simplifyCondition(n)
		}
		return o.simplifyArithmetic(n)
	case n.Op == h.DivZeroCheck:
		if x := n.In(0); x.Op == h.Constant && x.Aux != 0 {
			return x
		}
	case n.Op == h.BoundsCheck:
		index, length := n.In(0), n.In(1)
		if index.Op == h.Constant && length.Op == h.Constant && 0 <= index.Aux && index.Aux < length.Aux {
			return index
		}
	case n.Op == h.If:
		o.simplifyIf(n)
	case n.Op == h.InvokeStatic:
		return o.intrinsify(n)
	default:
		return o.simplifyObjectNode(n)
	}
	return n
}

// revisit simplifies a node that has users, and reports whether it is still there.
func (o *Optimizer) revisit(n *h.Node) bool {
	if m := o.simplify(n); m != n {
		n.ReplaceWith(m)
		return false
	}
	return true
}

// insert puts n before at, and returns the node that stands for it.
func (o *Optimizer) insert(at, n *h.Node) *h.Node {
	n.Pos = at.Pos
	o.revisit(at.InsertBefore(n))
	return n.Actual()
}

// before inserts an operation whose result has the type of its first input.
func (o *Optimizer) before(at *h.Node, op h.Op, inputs ...*h.Node) *h.Node {
	return o.insert(at, o.g.NewNode(op, inputs[0].Type, inputs...))
}

func (o *Optimizer) condition(at *h.Node, c h.Cond, x, y *h.Node) *h.Node {
	n := o.g.NewNode(h.Condition, h.Int, x, y)
	n.Cond = c
	return o.insert(at, n)
}

func (o *Optimizer) cast(at, x *h.Node, to h.Kind) *h.Node {
	n := o.g.NewNode(h.Convert, to.Type(), x)
	n.Kind = to
	return o.insert(at, n)
}

// guard inserts a DeoptimizeIf, unless its test is never true.
func (o *Optimizer) guard(at, test *h.Node, env *h.Env, reason h.Reason) {
	if !test.IsConst(0) {
		n := at.InsertBefore(o.g.NewNode(h.DeoptimizeIf, h.Void, test))
		n.Env = env
		n.Pos = env.Pos
		n.Reason = reason
	}
}

// simplifyIf takes a negation off the test.
func (o *Optimizer) simplifyIf(n *h.Node) {
	for {
		test := n.In(0)
		testsEquality := test.Op == h.Condition && test.Cond <= h.NE
		if !testsEquality || test.In(0).Type != h.Int || !test.In(1).IsConst(0) || !isBoolean(test.In(0)) {
			return
		}
		n.SetIn(0, test.In(0))
		if test.Cond == h.EQ {
			n.Block.SwapSuccs()
		}
	}
}

func (o *Optimizer) simplifySelect(n *h.Node) *h.Node {
	test := n.In(0)
	yes := n.In(1)
	no := n.In(2)
	switch {
	case test.IsConst(0):
		return no
	case test.Op == h.Constant || yes == no:
		return yes
	case n.Type == h.Int && yes.IsConst(1) && no.IsConst(0):
		return o.condition(n, h.NE, test, no)
	case n.Type == h.Int && yes.IsConst(0) && no.IsConst(1):
		return o.condition(n, h.EQ, test, yes)
	}
	return n
}

// isBoolean reports whether n is 0 or 1.
func isBoolean(n *h.Node) bool { return n.Op == h.Condition || n.Op == h.InstanceOf }

func (o *Optimizer) simplifyCondition(n *h.Node) *h.Node {
	x, y := n.In(0), n.In(1)
	if x.Op == h.Constant {
		x, y = y, x
		n.Cond = n.Cond.Swap()
		o.g.Rewrite(n, h.Condition, x, y)
	}
	switch {
	case x.Type.IsFloat():
	case x.Origin() == y.Origin():
		return o.boolean(holdsFor(n.Cond, 0))
	case x.Type == h.Ref:
		// A handle's form is replaced by equivalent ones, but nothing compares those.
		if a, b := o.knownObject(x), o.knownObject(y); a != nil && b != nil {
			return o.boolean(a == b == (n.Cond == h.EQ))
		}
		if o.areDistinct(x, y) {
			return o.boolean(n.Cond == h.NE)
		}
	case y.Op != h.Constant || n.Cond >= h.Below:
	case x.Op == h.Compare && y.Aux == 0:
		return o.fuseCompare(n, x)
	case isBoolean(x):
		ifZero, ifOne := holds(n.Cond, o.boolean(false), y), holds(n.Cond, o.boolean(true), y)
		switch {
		case ifZero == ifOne:
			return o.boolean(ifZero)
		case ifOne:
			return x
		case x.Op == h.Condition && (!x.In(0).Type.IsFloat() || x.Cond <= h.NE):
			return o.condition(n, x.Cond.Negate(), x.In(0), x.In(1))
		}
		n.Cond = h.EQ
		n.SetIn(1, o.boolean(false))
	}
	return n
}

// fuseCompare turns a test of a three-way comparison against zero into a test of its operands.
func (o *Optimizer) fuseCompare(n, compare *h.Node) *h.Node {
	x, y := compare.In(0), compare.In(1)
	if !x.Type.IsFloat() || n.Cond <= h.NE || !holdsFor(n.Cond, int(compare.Aux)) {
		return o.condition(n, n.Cond, x, y)
	}
	// The test holds for NaN, as only the negation of an ordered test does.
	return o.condition(n, h.EQ, o.condition(n, n.Cond.Negate(), x, y), o.boolean(false))
}
