package passes

import (
	"cmp"
	"math"
	"math/bits"

	h "github.com/dextab/dextab/runtime/compiler/hgraph"
)

// fold returns the value of arithmetic whose inputs are all constants, or nil.
func (o *Optimizer) fold(n *h.Node) *h.Node {
	for _, in := range n.Inputs() {
		if in.Op != h.Constant {
			return nil
		}
	}
	x, y := n.In(0), n.In(n.NumInputs()-1)
	switch {
	case n.Op == h.Bitcast:
		return o.g.Const(n.Type, x.Aux)
	case n.Op == h.Convert:
		return o.convert(x, n.Kind)
	case n.Op == h.Condition:
		return o.boolean(holds(n.Cond, x, y))
	case n.Op == h.Compare && !x.Type.IsFloat():
		return o.g.Const(h.Int, int64(cmp.Compare(x.Aux, y.Aux)))
	case n.Op == h.Compare && (math.IsNaN(x.FloatValue()) || math.IsNaN(y.FloatValue())):
		return o.g.Const(h.Int, n.Aux)
	case n.Op == h.Compare:
		return o.g.Const(h.Int, int64(cmp.Compare(x.FloatValue(), y.FloatValue())))
	case x.Type.IsFloat():
		// Rounding a double result again is exact for these operations on floats. Which NaN an
		// operation gives is left to the machine, as it is in the interpreter.
		if v := foldFloat(n.Op, x.FloatValue(), y.FloatValue()); !math.IsNaN(v) {
			return o.floatConst(n.Type, v)
		}
	case y.Aux != 0 || n.Op != h.Div && n.Op != h.Rem:
		return o.g.Const(n.Type, foldIntegral(n.Op, widthOf(x.Type), x.Aux, y.Aux))
	}
	return nil
}

func (o *Optimizer) boolean(v bool) *h.Node {
	if v {
		return o.g.IntConst(1)
	}
	return o.g.IntConst(0)
}

func (o *Optimizer) floatConst(t h.Type, v float64) *h.Node {
	if t == h.Float {
		return o.g.FloatConst(float32(v))
	}
	return o.g.DoubleConst(v)
}

func widthOf(t h.Type) int64 {
	if t.IsWide() {
		return 64
	}
	return 32
}

func foldIntegral(op h.Op, width, x, y int64) int64 {
	unsigned := uint64(x) << (64 - width) >> (64 - width)
	distance := y & (width - 1)
	switch op {
	case h.Add:
		return x + y
	case h.Sub:
		return x - y
	case h.Mul:
		return x * y
	case h.Div:
		return x / y
	case h.Rem:
		return x % y
	case h.Neg:
		return -x
	case h.And:
		return x & y
	case h.Or:
		return x | y
	case h.Xor:
		return x ^ y
	case h.Shl:
		return x << distance
	case h.Shr:
		return x >> distance
	case h.UShr:
		return int64(unsigned >> distance)
	case h.Ror:
		return int64(unsigned>>distance | unsigned<<(width-distance))
	case h.Min:
		return min(x, y)
	case h.Max:
		return max(x, y)
	case h.Abs:
		return max(x, -x)
	case h.LeadingZeros:
		return width - int64(bits.Len64(unsigned))
	case h.TrailingZeros:
		return min(width, int64(bits.TrailingZeros64(unsigned)))
	}
	return int64(bits.OnesCount64(unsigned))
}

func foldFloat(op h.Op, x, y float64) float64 {
	switch op {
	case h.Add:
		return x + y
	case h.Sub:
		return x - y
	case h.Mul:
		return x * y
	case h.Div:
		return x / y
	case h.Rem:
		return math.Mod(x, y)
	case h.Neg:
		return -x
	case h.Min:
		return min(x, y)
	case h.Max:
		return max(x, y)
	case h.Abs:
		return math.Abs(x)
	case h.Sqrt:
		return math.Sqrt(x)
	case h.Floor:
		return math.Floor(x)
	case h.Ceil:
		return math.Ceil(x)
	}
	return math.RoundToEven(x)
}

func holds(c h.Cond, x, y *h.Node) bool {
	order := cmp.Compare(x.Aux, y.Aux)
	switch {
	case x.Type.IsFloat() && (math.IsNaN(x.FloatValue()) || math.IsNaN(y.FloatValue())):
		return c == h.NE
	case x.Type.IsFloat():
		order = cmp.Compare(x.FloatValue(), y.FloatValue())
	case c >= h.Below:
		order = cmp.Compare(uint64(x.Aux), uint64(y.Aux))
	}
	return holdsFor(c, order)
}

// holdsFor reports whether c holds for operands that compare as order does to zero.
func holdsFor(c h.Cond, order int) bool {
	switch c {
	case h.EQ:
		return order == 0
	case h.LT, h.Below:
		return order < 0
	case h.GT, h.Above:
		return order > 0
	}
	return !holdsFor(c.Negate(), order)
}

func (o *Optimizer) convert(x *h.Node, to h.Kind) *h.Node {
	switch t := to.Type(); {
	case x.Type.IsFloat() && t.IsFloat():
		if math.IsNaN(x.FloatValue()) {
			return nil
		}
		return o.floatConst(t, x.FloatValue())
	case x.Type.IsFloat():
		return o.g.Const(t, saturate(x.FloatValue(), widthOf(t)))
	case t == h.Float:
		return o.g.FloatConst(float32(x.Aux))
	case t == h.Double:
		return o.g.DoubleConst(float64(x.Aux))
	}
	return o.g.Const(to.Type(), narrow(x.Aux, to))
}

func saturate(v float64, width int64) int64 {
	lowest := int64(-1) << (width - 1)
	switch {
	case math.IsNaN(v):
		return 0
	case v <= float64(lowest):
		return lowest
	case v >= -float64(lowest):
		return ^lowest
	}
	return int64(v)
}

// narrow returns what memory of kind k gives back once v has been stored in it.
func narrow(v int64, k h.Kind) int64 {
	switch k {
	case h.KindBoolean:
		return int64(uint8(v))
	case h.KindByte:
		return int64(int8(v))
	case h.KindChar:
		return int64(uint16(v))
	case h.KindShort:
		return int64(int16(v))
	}
	return v
}
