package passes

import (
	"math"
	"math/bits"

	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/core/layout"
)

// Range analysis proves facts about ints, so that bounds checks and tests can go. It keeps two
// kinds of fact about each value:
//
//   - a span of constants that it lies in, such as 0 to 255;
//   - its ceilings: other values that it cannot exceed, such as "i <= a.length - 1".
//
// The pass in bounds_check_elimination.go walks down the dominator tree. What a block learns from
// the test that leads to it holds in all the blocks that it dominates, and is undone on the way back up.
//
//	for (int i = 1; i < a.length; i++) a[i] += a[i - 1];
//
// At the loop's header, i starts at 1 and rises without wrapping, so its span starts at 1. In the
// body the test has passed, so i gets the ceiling a.length - 1. Each check then needs two proofs:
//
//	0 <= i                    the span of i says so
//	i <= a.length - 1         that is its ceiling
//	0 <= i - 1                the span of i - 1 starts at 0
//	i - 1 <= a.length - 1     i - 1 has not wrapped, so i <= a.length is enough, and the ceiling gives that
//
// Every question has the form "a <= b + c" with a constant c. The search compares the spans first.
// If they do not settle it, it puts a ceiling or an operand of a in its place, and asks again.
//
// Java's ints wrap, so x + 1 may be less than x. Spans are therefore worked out in 64 bits, and a
// sum is taken apart only where they show that it fits in 32.

// span is a range of Int values, ends included.
type span struct{ low, high int64 }

var (
	anyInt    = span{math.MinInt32, math.MaxInt32}
	anyLength = span{0, layout.MaxObjectSize}
)

func (s span) within(t span) bool { return t.low <= s.low && s.high <= t.high }

func (s span) plus(c int64) span { return span{s.low + c, s.high + c} }

func (s span) union(t span) span { return span{min(s.low, t.low), max(s.high, t.high)} }

// wrapped gives up on a result that may not fit.
func (s span) wrapped() span {
	if s.within(anyInt) {
		return s
	}
	return anyInt
}

func rangeOfKind(k h.Kind) span {
	switch k {
	case h.KindBoolean:
		return span{0, math.MaxUint8}
	case h.KindByte:
		return span{math.MinInt8, math.MaxInt8}
	case h.KindChar:
		return span{0, math.MaxUint16}
	case h.KindShort:
		return span{math.MinInt16, math.MaxInt16}
	}
	return anyInt
}

// rangeByOp returns what an Int node's own operation says of its value.
func rangeByOp(n *h.Node) span {
	switch n.Op {
	case h.Constant:
		return span{n.Aux, n.Aux}
	case h.Condition, h.InstanceOf:
		return span{0, 1}
	case h.Compare:
		return span{-1, 1}
	case h.LeadingZeros, h.TrailingZeros, h.BitCount:
		return span{0, 64}
	case h.ArrayLength:
		return anyLength
	case h.Convert, h.FieldGet, h.ArrayGet, h.RawGet:
		return rangeOfKind(n.Kind)
	case h.And:
		if mask := n.In(1); mask.Op == h.Constant && mask.Aux >= 0 {
			return span{0, mask.Aux}
		}
	case h.UShr:
		if distance := n.In(1); distance.Op == h.Constant && distance.Aux&31 != 0 {
			return span{0, math.MaxUint32 >> (distance.Aux & 31)}
		}
	}
	return anyInt
}

// rangeOfBinary returns the range of an operation on two ranges.
func rangeOfBinary(op h.Op, x, y span) span {
	constant, natural := y.low == y.high, x.low >= 0
	switch {
	case op == h.Add:
		return span{x.low + y.low, x.high + y.high}.wrapped()
	case op == h.Sub:
		return span{x.low - y.high, x.high - y.low}.wrapped()
	case op == h.Mul:
		a := x.low * y.low
		b := x.low * y.high
		c := x.high * y.low
		d := x.high * y.high
		return span{min(a, b, c, d), max(a, b, c, d)}.wrapped()
	case op == h.Div && y.low > 0:
		return span{min(x.low/y.low, x.low/y.high), max(x.high/y.low, x.high/y.high)}
	case op == h.Rem:
		most := max(y.high, -y.low, 1) - 1
		return span{max(min(x.low, 0), -most), min(max(x.high, 0), most)}
	case op == h.And && natural && y.low >= 0:
		return span{0, min(x.high, y.high)}
	case op == h.And && natural:
		return span{0, x.high}
	case op == h.And && y.low >= 0:
		return span{0, y.high}
	case (op == h.Or || op == h.Xor) && natural && y.low >= 0:
		return span{0, 1<<bits.Len64(uint64(x.high|y.high)) - 1}
	case op == h.Shl && constant:
		return span{x.low << (y.low & 31), x.high << (y.low & 31)}.wrapped()
	case constant && (op == h.Shr || op == h.UShr && natural):
		return span{x.low >> (y.low & 31), x.high >> (y.low & 31)}
	case op == h.Shr || op == h.UShr && natural:
		return x.union(span{0, 0})
	case op == h.Min:
		return span{min(x.low, y.low), min(x.high, y.high)}
	case op == h.Max:
		return span{max(x.low, y.low), max(x.high, y.high)}
	}
	return anyInt
}

// known is what is known of an Int at the current place.
type known struct {
	span
	// ceilings starts a list in rangeState.ceilings, which is numbered from 1.
	ceilings int32
	valid    bool
}

// ceiling says that a value is at most node + offset, with no wrapping.
type ceiling struct {
	node   *h.Node
	offset int64
	next   int32
}

type rangeChange struct {
	id       int32
	previous known
}

// rangeState holds what the tests and checks on the way from the entry prove about Ints.
type rangeState struct {
	values   []known
	ceilings []ceiling
	undo     []rangeChange
	marks    []int32
	// steps is how much more one proof may search.
	steps int
}

func (r *rangeState) at(n *h.Node) *known {
	r.values = grown(r.values, n.ID)
	k := &r.values[n.ID]
	if !k.valid {
		k.span = rangeByOp(n)
		k.valid = true
	}
	return k
}

func (r *rangeState) of(n *h.Node) span { return r.at(n.Origin()).span }

// change returns what is known of n, to be changed until the current block's subtree is left.
func (r *rangeState) change(n *h.Node) *known {
	k := r.at(n)
	r.undo = append(r.undo, rangeChange{n.ID, *k})
	return k
}

// restrict leaves a contradiction, which only dead code has, unrecorded.
func (r *rangeState) restrict(n *h.Node, s span) {
	old := r.of(n)
	s = span{max(old.low, s.low), min(old.high, s.high)}
	if s != old && s.low <= s.high {
		r.change(n).span = s
	}
}

// split returns x and c if n is x + c and that has not wrapped, or else nil.
func (r *rangeState) split(n *h.Node) (*h.Node, int64) {
	if n.Op != h.Add || n.In(1).Op != h.Constant {
		return nil, 0
	}
	x, c := n.In(0).Origin(), n.In(1).Aux
	if r.of(x).plus(c).within(anyInt) || r.of(n).plus(-c).within(anyInt) {
		return x, c
	}
	return nil, 0
}

// assume records that a <= b + c.
func (r *rangeState) assume(a, b *h.Node, c int64) {
	a = a.Origin()
	b = b.Origin()
	r.restrict(a, span{anyInt.low, r.of(b).high + c})
	r.restrict(b, span{r.of(a).low - c, anyInt.high})
	if a.Op != h.Constant && b.Op != h.Constant {
		k := r.change(a)
		r.ceilings = append(r.ceilings, ceiling{b, c, k.ceilings})
		k.ceilings = int32(len(r.ceilings))
	}
	if x, offset := r.split(a); x != nil && x.Op != h.Add {
		r.assume(x, b, c-offset)
	} else if y, offset := r.split(b); y != nil && y.Op != h.Add {
		r.assume(a, y, c+offset)
	}
}

// proofSteps keeps each proof short, so that the pass is linear.
const proofSteps = 24

// proves reports whether a <= b + c is certain.
func (r *rangeState) proves(a, b *h.Node, c int64) bool {
	r.steps = proofSteps
	return r.search(a, b.Origin(), c)
}

func (r *rangeState) search(a, b *h.Node, c int64) bool {
	a = a.Origin()
	if a == b {
		return c >= 0
	}
	if r.of(a).high <= r.of(b).low+c {
		return true
	}
	r.steps--
	if r.steps < 0 {
		return false
	}
	for i := r.at(a).ceilings; i != 0 && r.steps > 0; i = r.ceilings[i-1].next {
		r.steps--
		if r.search(r.ceilings[i-1].node, b, c-r.ceilings[i-1].offset) {
			return true
		}
	}
	if x, offset := r.split(a); x != nil && r.search(x, b, c-offset) {
		return true
	}
	if y, offset := r.split(b); y != nil && r.search(a, y, c+offset) {
		return true
	}
	if a.NumInputs() != 2 || a.Op < h.Add || a.Op > h.Max {
		return false
	}
	x, y := a.In(0), a.In(1)
	xs, ys := r.of(x), r.of(y)
	switch a.Op {
	case h.Min:
		return r.search(x, b, c) || r.search(y, b, c)
	case h.And:
		return xs.low >= 0 && r.search(x, b, c) || ys.low >= 0 && r.search(y, b, c)
	case h.Rem:
		return ys.low > 0 && r.search(y, b, c+1)
	case h.Shr, h.UShr:
		return xs.low >= 0 && r.search(x, b, c)
	case h.Div:
		return xs.low >= 0 && ys.low > 0 && r.search(x, b, c)
	case h.Sub:
		return xs.low-ys.high >= anyInt.low && r.search(x, b, c+ys.low)
	}
	return false
}

// assumeTest records what an outcome of a test says about Ints.
func (r *rangeState) assumeTest(test *h.Node, outcome bool) {
	if test.Op != h.Condition || test.In(0).Type != h.Int {
		return
	}
	x := test.In(0).Origin()
	y := test.In(1)
	cond := test.Cond
	if !outcome {
		cond = cond.Negate()
	}
	switch cond {
	case h.EQ:
		r.assume(x, y, 0)
		r.assume(y, x, 0)
	case h.NE:
		if r.proves(x, y, 0) {
			r.assume(x, y, -1)
		} else if r.proves(y, x, 0) {
			r.assume(y, x, -1)
		}
	case h.LT:
		r.assume(x, y, -1)
	case h.LE:
		r.assume(x, y, 0)
	case h.GT:
		r.assume(y, x, -1)
	case h.GE:
		r.assume(y, x, 0)
	}
}

// decides reports whether "x cond y" is certain.
func (r *rangeState) decides(cond h.Cond, x, y *h.Node) bool {
	switch cond {
	case h.NE:
		return r.proves(x, y, -1) || r.proves(y, x, -1)
	case h.LT:
		return r.proves(x, y, -1)
	case h.LE:
		return r.proves(x, y, 0)
	case h.GT, h.GE:
		return r.decides(cond.Swap(), y, x)
	}
	return false
}
