package passes

import (
	"math"
	"math/bits"
	"slices"

	h "github.com/dextab/dextab/runtime/compiler/hgraph"
)

// simplifyArithmetic applies identities. It leaves a constant as the second input, turns the
// subtraction of one into an addition, and gathers added constants at the outside of a sum.
func (o *Optimizer) simplifyArithmetic(n *h.Node) *h.Node {
	x := n.In(0)
	switch {
	case n.Op == h.Convert:
		return o.simplifyConvert(n, x)
	case n.Op == h.Bitcast && x.Op == h.Bitcast, n.Op == h.Neg && x.Op == h.Neg:
		return x.In(0)
	case n.NumInputs() == 1 || n.Op == h.Compare:
		return n
	}
	y := n.In(1)
	if n.Op.Is(h.Commutative) && x.Op == h.Constant {
		x, y = y, x
		o.g.Rewrite(n, n.Op, x, y)
	}
	switch {
	case n.Type.IsFloat():
		return o.simplifyFloatDivision(n, x, y)
	case y.Op == h.Constant:
		return o.simplifyWithConstant(n, x, y.Aux)
	case x == y && (n.Op == h.Sub || n.Op == h.Xor):
		return o.g.Const(n.Type, 0)
	case x == y && (n.Op == h.And || n.Op == h.Or || n.Op == h.Min || n.Op == h.Max):
		return x
	case n.Op >= h.Shl && n.Op <= h.Ror && x.IsConst(0):
		return x
	case n.Op == h.Sub && x.IsConst(0):
		return o.before(n, h.Neg, y)
	case n.Op == h.Sub && x.Op == h.Add && x.In(0) == y:
		return x.In(1)
	case n.Op == h.Add && y.Op == h.Neg:
		return o.before(n, h.Sub, x, y.In(0))
	case n.Op == h.Or || n.Op == h.Xor || n.Op == h.Add:
		if x.Op == h.Shl {
			x, y = y, x
		}
		if isRotation(x, y) {
			return o.before(n, h.Ror, x.In(0), x.In(1))
		}
	case n.Op >= h.Shl && n.Op <= h.Ror && y.Op == h.And && y.In(1).IsConst(widthOf(n.Type)-1):
		n.SetIn(1, y.In(0))
	}
	return n
}

func isRotation(right, left *h.Node) bool {
	return right.Op == h.UShr && left.Op == h.Shl && right.In(0) == left.In(0) &&
		right.In(1).Op == h.Constant && left.In(1).IsConst(widthOf(left.Type)-right.In(1).Aux)
}

// simplifyFloatDivision multiplies by the reciprocal where that is exact.
func (o *Optimizer) simplifyFloatDivision(n, x, y *h.Node) *h.Node {
	const exponentsOfAFloat = 120
	if n.Op == h.Div && y.Op == h.Constant {
		fraction, exponent := math.Frexp(y.FloatValue())
		if math.Abs(fraction) == 0.5 && max(exponent, -exponent) < exponentsOfAFloat {
			return o.before(n, h.Mul, x, o.floatConst(n.Type, 1/y.FloatValue()))
		}
	}
	return n
}

func (o *Optimizer) simplifyWithConstant(n, x *h.Node, c int64) *h.Node {
	with := func(op h.Op, x *h.Node, c int64) *h.Node { return o.before(n, op, x, o.g.Const(n.Type, c)) }
	if n.Op >= h.Shl && n.Op <= h.Ror {
		c &= widthOf(n.Type) - 1
		if c == 0 {
			return x
		}
		n.SetIn(1, o.g.Const(h.Int, c))
		return n
	}
	switch op := n.Op; {
	case c == 0 && (op == h.Add || op == h.Or || op == h.Xor),
		c == 1 && (op == h.Mul || op == h.Div),
		c == -1 && op == h.And:
		return x
	case c == 0 && (op == h.Mul || op == h.And), c == -1 && op == h.Or:
		return n.In(1)
	case (c == 1 || c == -1) && op == h.Rem:
		return o.g.Const(n.Type, 0)
	case c == -1 && (op == h.Mul || op == h.Div):
		return o.before(n, h.Neg, x)
	case op == h.Sub:
		return with(h.Add, x, -c)
	case op == h.Mul && isPowerOfTwo(c):
		return o.before(n, h.Shl, x, o.log2(c))
	case op == x.Op && op.Is(h.Commutative) && x.In(1).Op == h.Constant:
		return with(op, x.In(0), foldIntegral(op, widthOf(n.Type), x.In(1).Aux, c))
	case op == h.Xor && c == 1 && isBoolean(x):
		return o.condition(n, h.EQ, x, o.boolean(false))
	case op == h.And && n.Type == h.Int && c >= 0 && c&(c+1) == 0 && rangeByOp(x).within(span{0, c}):
		return x
	case op == h.And && x.Op == h.Convert && x.Kind < h.KindInt && uint64(c) < 1<<(8<<x.Kind.Shift()):
		return with(h.And, x.In(0), c)
	}
	return n
}

func isPowerOfTwo(c int64) bool { return c > 0 && c&(c-1) == 0 }

func (o *Optimizer) log2(c int64) *h.Node {
	return o.g.IntConst(int32(bits.TrailingZeros64(uint64(c))))
}

func (o *Optimizer) simplifyConvert(n, x *h.Node) *h.Node {
	switch {
	case x.Type == h.Int && n.Type == h.Int && rangeByOp(x).within(rangeOfKind(n.Kind)):
		return x
	case n.Kind == h.KindInt && x.Op == h.Convert && x.Kind == h.KindLong && x.In(0).Type == h.Int:
		return x.In(0)
	case n.Kind < h.KindInt:
		n.SetIn(0, lowBits(x, n.Kind))
	}
	return n
}

// lowBits returns a simpler value than x that memory of a narrow kind cannot tell from it.
func lowBits(x *h.Node, k h.Kind) *h.Node {
	mask := int64(1)<<(8<<k.Shift()) - 1
	if x.Op == h.Convert && x.Kind < h.KindInt && x.Kind.Shift() >= k.Shift() ||
		x.Op == h.And && x.In(1).Op == h.Constant && x.In(1).Aux&mask == mask {
		return x.In(0)
	}
	return x
}

// asLoaded returns what a load of kind k gives once value has been stored.
func (o *Optimizer) asLoaded(at, value *h.Node, k h.Kind) *h.Node {
	mayNotFit := func(n *h.Node) bool { return !rangeByOp(n).within(rangeOfKind(k)) }
	switch {
	case k >= h.KindInt:
		return value
	case value.Op == h.Phi && !slices.ContainsFunc(value.Inputs(), mayNotFit):
		return value
	case k == h.KindBoolean:
		return o.before(at, h.And, value, o.g.IntConst(math.MaxUint8))
	}
	return o.cast(at, value, k)
}
