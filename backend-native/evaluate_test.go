//go:build linux && (amd64 || arm64)

package native

import (
	"encoding/binary"
	"math"
	"math/bits"
	"slices"

	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/core/layout"
)

// outcome is all that a run of a lowered graph can be seen to do.
type outcome struct {
	Memory  []byte
	Helped  [][4]uint32
	Unwound []uint64
	Pending layout.Pending
}

// help is the helper of the tests. Some sites throw, and some ask to unwind.
func (o *outcome) help(site, a, b, c uint32) uint32 {
	o.Helped = append(o.Helped, [4]uint32{site, a, b, c})
	if site%16 < 2 {
		o.Pending = layout.PendingException + layout.Pending(site%16)
	}
	return site + 3*a + 5*b + 7*c
}

// evaluator gives the meaning of a lowered graph in plain Go. A value is 16 bytes, of which a scalar is the first.
type evaluator struct {
	outcome
	functions map[uint32]*h.Graph
	// wide says of each word of Unwound whether its upper half counts.
	wide []bool
	// spoiled says that a call left, so that its result was any value.
	spoiled bool
}

type value [2]uint64

func narrow(kind h.Kind, v uint64) uint64 {
	switch kind {
	case h.KindBoolean:
		return uint64(uint8(v))
	case h.KindByte:
		return uint64(int8(v))
	case h.KindChar:
		return uint64(uint16(v))
	case h.KindShort:
		return uint64(int16(v))
	case h.KindLong, h.KindDouble:
		return v
	}
	return uint64(int32(v))
}

func toFloat(t h.Type, v uint64) float64 {
	if t == h.Float {
		return float64(math.Float32frombits(uint32(v)))
	}
	return math.Float64frombits(v)
}

func fromFloat(t h.Type, f float64) uint64 {
	if t == h.Float {
		return uint64(math.Float32bits(float32(f)))
	}
	return math.Float64bits(f)
}

func (v value) bytes() []byte {
	return binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(nil, v[0]), v[1])
}

func valueOf(bytes []byte) value {
	bytes = append(slices.Clone(bytes), make([]byte, 16)...)
	return value{binary.LittleEndian.Uint64(bytes), binary.LittleEndian.Uint64(bytes[8:])}
}

func (v value) lane(kind h.Kind, i int) uint64 {
	return narrow(kind, valueOf(v.bytes()[i<<kind.Shift():])[0])
}

func (e *evaluator) at(address value, offset int64) []byte {
	return e.Memory[uint32(address[0])+uint32(offset)-arena:]
}

// run returns the result, and false if the function left.
func (e *evaluator) run(g *h.Graph, arguments []value) (value, bool) {
	values := make([]value, g.NumNodes())
	for b := g.Entry; ; {
		next := 0
		for n := b.First; n != nil; n = n.Next {
			var in []value
			for _, input := range n.Inputs() {
				in = append(in, values[input.ID])
			}
			var result value
			switch n.Op {
			case h.Goto:
			case h.If:
				next = 1 - int(min(in[0][0], 1))
			case h.Switch:
				keys, successors := n.Cases()
				if i := slices.Index(keys, int32(in[0][0])); i >= 0 {
					next = int(successors[i])
				}
			case h.Return:
				return in[0], true
			case h.Parameter:
				result = arguments[n.Aux]
			case h.HelpIf, h.HelpOrLeaveIf, h.ThrowIf, h.LeaveIf:
				var stays bool
				result, stays = e.slowPath(n, in)
				if !stays {
					return result, false
				}
			default:
				result = e.node(n, in)
			}
			if n.Type != h.Vector && n.Type != h.Void {
				result = value{narrow(n.Type.Kind(), result[0])}
			}
			values[n.ID] = result
		}
		s := b.Succs[next]
		old := slices.Clone(values)
		for _, phi := range s.Phis {
			values[phi.ID] = old[phi.In(s.PredIndex(b)).ID]
		}
		b = s
	}
}

func (e *evaluator) slowPath(n *h.Node, in []value) (result value, stays bool) {
	word := func(i int) uint32 { return uint32(in[i][0]) }
	first := 1
	switch {
	case word(0) == 0:
		return in[min(1, len(in)-1)], true
	case n.Op == h.ThrowIf:
		e.help(uint32(n.Aux), 0, word(1), word(2))
		return result, false
	case n.Op != h.LeaveIf:
		result[0] = uint64(e.help(uint32(n.Aux), word(1), word(2), word(3)))
		first = 4
		if n.Op == h.HelpIf || e.Pending == layout.PendingNone {
			return result, true
		}
	}
	if e.Pending != layout.PendingException {
		e.Pending = layout.PendingUnwind
		e.Unwound = append(e.Unwound, uint64(n.Aux))
		e.wide = append(e.wide, false)
		for i := first; i < len(in); i++ {
			wide := n.In(i).Type.IsWide()
			v := in[i][0]
			if !wide {
				v = uint64(uint32(v))
			}
			e.Unwound = append(e.Unwound, v)
			e.wide = append(e.wide, wide)
		}
	}
	return result, false
}

func (e *evaluator) node(n *h.Node, in []value) (result value) {
	size := 1 << n.Kind.Shift()
	switch n.Op {
	case h.Constant:
		return value{uint64(n.Aux)}
	case h.Load:
		result = valueOf(e.at(in[0], n.Aux)[:16])
		if n.Type != h.Vector {
			result[0] = narrow(n.Kind, result[0])
		}
	case h.Store:
		if n.In(1).Type == h.Vector {
			size = 16
		}
		copy(e.at(in[0], n.Aux), in[1].bytes()[:size])
	case h.Copy:
		copy(e.at(in[0], 0), e.at(in[1], 0)[:in[2][0]])
	case h.Fill:
		copy(e.at(in[0], 0), slices.Repeat(in[2].bytes()[:size], int(in[1][0])))
	case h.Call:
		var returned bool
		result, returned = e.run(e.functions[uint32(in[0][0])], in[1:])
		e.spoiled = e.spoiled || !returned
	case h.Select:
		return in[2-min(in[0][0], 1)]
	case h.Bitcast:
		return in[0]
	case h.Condition:
		if holds(n.Cond, n.In(0).Type, in[0][0], in[1][0]) {
			result[0] = 1
		}
	case h.Convert:
		result[0] = convert(n.In(0).Type, n.Kind, in[0][0])
	case h.ExtractLane:
		result[0] = in[0].lane(n.Kind, int(n.Aux))
	default:
		x, y := in[0], in[len(in)-1]
		if n.Type != h.Vector {
			return value{arithmetic(n.Op, n.In(0).Type, x[0], y[0])}
		}
		var bytes []byte
		for i := range 16 / size {
			lane := x[0]
			if n.Op != h.Splat && n.In(len(in)-1).Type == h.Vector {
				lane = arithmetic(n.Op, n.Kind.Type(), x.lane(n.Kind, i), y.lane(n.Kind, i))
			} else if n.Op != h.Splat {
				lane = arithmetic(n.Op, n.Kind.Type(), x.lane(n.Kind, i), y[0])
			}
			bytes = append(bytes, value{lane}.bytes()[:size]...)
		}
		return valueOf(bytes)
	}
	return result
}

func holds(cond h.Cond, t h.Type, x, y uint64) bool {
	if t.IsFloat() {
		a, b := toFloat(t, x), toFloat(t, y)
		return [...]bool{a == b, a != b, a < b, a >= b, a > b, a <= b}[cond]
	}
	a, b := int64(x), int64(y)
	return [...]bool{a == b, a != b, a < b, a >= b, a > b, a <= b, x < y, x >= y, x > y, x <= y}[cond]
}

func convert(from h.Type, kind h.Kind, v uint64) uint64 {
	to := kind.Type()
	switch f, limit := toFloat(from, v), math.Ldexp(1, 8<<to.Kind().Shift()-1); {
	case to == h.Float && !from.IsFloat():
		return uint64(math.Float32bits(float32(int64(v))))
	case !from.IsFloat() && to.IsFloat():
		return fromFloat(to, float64(int64(v)))
	case to.IsFloat():
		return fromFloat(to, f)
	case !from.IsFloat():
	case math.IsNaN(f):
		v = 0
	case f >= limit:
		v = uint64(limit) - 1
	case f <= -limit:
		v = -uint64(limit)
	default:
		v = uint64(int64(f))
	}
	return narrow(kind, v)
}

func arithmetic(op h.Op, t h.Type, x, y uint64) uint64 {
	if t.IsFloat() {
		a, b := toFloat(t, x), toFloat(t, y)
		return fromFloat(t, [...]float64{
			h.Add: a + b, h.Sub: a - b, h.Mul: a * b, h.Div: a / b, h.Min: min(a, b), h.Max: max(a, b), h.Neg: -a,
			h.Abs: math.Abs(a), h.Sqrt: math.Sqrt(a),
			h.Floor: math.Floor(a), h.Ceil: math.Ceil(a), h.Rint: math.RoundToEven(a),
		}[op])
	}
	a := int64(x)
	b := int64(y)
	width := uint64(8 << t.Kind().Shift())
	unsigned := x << (64 - width) >> (64 - width)
	by := y % width
	switch op {
	case h.Div:
		return uint64(a / b)
	case h.Rem:
		return uint64(a % b)
	}
	return [...]uint64{
		h.Add: x + y, h.Sub: x - y, h.Mul: x * y, h.And: x & y, h.Or: x | y, h.Xor: x ^ y, h.Neg: -x,
		h.Shl: x << by, h.Shr: uint64(a >> by), h.UShr: unsigned >> by, h.Ror: unsigned>>by | unsigned<<(width-by),
		h.Min: uint64(min(a, b)), h.Max: uint64(max(a, b)), h.Abs: uint64(max(a, -a)),
		h.LeadingZeros:  width - uint64(bits.Len64(unsigned)),
		h.TrailingZeros: min(width, uint64(bits.TrailingZeros64(x))),
		h.BitCount:      uint64(bits.OnesCount64(unsigned)),
	}[op]
}
