package lir

import "github.com/dextab/dextab/runtime/compiler/hgraph"

const (
	// maxComparisons bounds the registers that one test needs.
	maxComparisons = 4
	maxScale       = 3
)

// foldable reports whether computing n again at its user costs no more than keeping it. That
// is not so once it has been hoisted out of the user's loop.
func foldable(n, user *hgraph.Node) bool { return n.Block != nil && n.Block.Loop == user.Block.Loop }

func isScaling(n, user *hgraph.Node) bool {
	return n.Op == hgraph.Shl && n.In(1).Op == hgraph.Constant && uint64(n.In(1).Aux) <= maxScale && foldable(n, user)
}

// foldAddress takes apart the sum that gives an address. Both targets add in 32 bits, so the result is exact.
func (f *Function) foldAddress(in *Instr, address *hgraph.Node, offset int32) {
	user := in.Node
	a := Address{Base: NoArg, Index: NoArg, Offset: offset}
	// peel takes the constants out of a sum, and returns what is left of it, if anything.
	peel := func(n *hgraph.Node, scale uint8, shared bool) *hgraph.Node {
		for n.Op == hgraph.Add && (shared || n.Uses == 1) && foldable(n, user) {
			x, y := n.In(0), n.In(1)
			if x.Op == hgraph.Constant {
				x, y = y, x
			}
			if y.Op != hgraph.Constant {
				break
			}
			a.Offset += int32(y.Aux) << scale
			n = x
		}
		if n.Op == hgraph.Constant {
			a.Offset += int32(n.Aux) << scale
			return nil
		}
		return n
	}
	var index *hgraph.Node
	base := peel(address, 0, true)
	if base != nil && base.Op == hgraph.Add && foldable(base, user) {
		base, index = peel(base.In(0), 0, false), peel(base.In(1), 0, false)
	}
	if base != nil && isScaling(base, user) {
		base, index = index, base
	}
	if index != nil && isScaling(index, user) {
		a.Scale = uint8(index.In(1).Aux)
		index = peel(index.In(0), a.Scale, false)
	}
	if base != nil {
		a.Base = int8(f.use(base, InRegister))
	}
	if index != nil {
		a.Index = int8(f.use(index, InRegister))
	}
	in.Address = a
	in.folded = len(f.args)
}

func (f *Function) newTest(t Test) *Test { return &f.tests.Copy(t)[0] }

// foldTest makes the Test of an instruction from its first input, with at most budget comparisons.
func (f *Function) foldTest(in *Instr, budget int) {
	in.Test = f.test(in.Node.In(0), in.Node, budget)
	in.folded = len(f.args)
}

// test returns the test that n is not zero.
func (f *Function) test(n, user *hgraph.Node, budget int) *Test {
	switch {
	case n.Op == hgraph.Constant:
		return f.newTest(Test{Kind: Always, Negated: n.Aux == 0})
	case !foldable(n, user) || n.Block != user.Block && n.Uses > 1:
	case n.Op == hgraph.Condition:
		x := n.In(0)
		if n.Cond <= hgraph.NE && x.Type == hgraph.Int && n.In(1).IsConst(0) {
			t := f.test(x, user, budget)
			t.Negated = t.Negated != (n.Cond == hgraph.EQ)
			return t
		}
		return f.foldComparison(n)
	case budget > 1 && joinsTests(n):
		t := Test{Kind: Either}
		if n.Op == hgraph.And {
			t.Kind = Both
		}
		before := len(f.args)
		t.Left = f.test(n.In(0), user, budget-1)
		t.Right = f.test(n.In(1), user, budget-(len(f.args)-before)/2)
		return f.newTest(t)
	case n.Op == hgraph.And && n.Uses == 1:
		return f.pair(Test{Kind: AnyBits}, n.In(0), n.In(1))
	}
	return f.pair(Test{Cond: hgraph.NE}, n, f.Graph.IntConst(0))
}

// isBoolean reports whether n is plainly 0 or 1.
func isBoolean(n *hgraph.Node) bool { return isBooleanWithin(n, maxComparisons) }

func isBooleanWithin(n *hgraph.Node, depth int) bool {
	return n.Op == hgraph.Condition || depth > 0 && (n.Op == hgraph.And || n.Op == hgraph.Or) &&
		isBooleanWithin(n.In(0), depth-1) && isBooleanWithin(n.In(1), depth-1)
}

func (f *Function) foldComparison(n *hgraph.Node) *Test {
	x, y := n.In(0), n.In(1)
	if n.Cond <= hgraph.NE && y.IsConst(0) && x.Op == hgraph.And && x.Uses == 1 && x.Block == n.Block {
		return f.pair(Test{Kind: AnyBits, Negated: n.Cond == hgraph.EQ}, x.In(0), x.In(1))
	}
	return f.pair(Test{Cond: n.Cond}, x, y)
}

// joinsTests reports whether an Or or an And can be tested one side at a time.
func joinsTests(n *hgraph.Node) bool {
	if n.Op == hgraph.Or {
		return isBoolean(n.In(0)) || isBoolean(n.In(1))
	}
	return n.Op == hgraph.And && isBoolean(n)
}

// pair gives a test its two operands, with a constant second.
func (f *Function) pair(t Test, x, y *hgraph.Node) *Test {
	if x.Op == hgraph.Constant {
		x, y = y, x
		t.Cond = t.Cond.Swap()
	}
	t.Arg = f.use(x, InRegister)
	f.use(y, InRegister)
	return f.newTest(t)
}

// Comparisons yields the tests in t that have operands.
func (t *Test) Comparisons(yield func(*Test)) {
	switch {
	case t == nil || t.Kind == Always:
	case t.Left != nil:
		t.Left.Comparisons(yield)
		t.Right.Comparisons(yield)
	default:
		yield(t)
	}
}
