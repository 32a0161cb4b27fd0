package arm64

import (
	"math/bits"

	"github.com/dextab/dextab/backend-native/lir"
	"github.com/dextab/dextab/runtime/compiler/hgraph"
)

var (
	integerOps = [...]opcode{
		hgraph.Add: add, hgraph.Sub: sub, hgraph.Mul: mul, hgraph.And: and, hgraph.Or: orr, hgraph.Xor: eor,
		hgraph.Shl: lslv, hgraph.Shr: asrv, hgraph.UShr: lsrv, hgraph.Ror: rorv,
	}
	floatOps = [hgraph.FirstLowOp]opcode{
		hgraph.Add: fadd, hgraph.Sub: fsub, hgraph.Mul: fmul, hgraph.Div: fdiv, hgraph.Min: fmin, hgraph.Max: fmax,
		hgraph.Neg: fneg, hgraph.Abs: fabs, hgraph.Sqrt: fsqrt,
		hgraph.Floor: frintm, hgraph.Ceil: frintp, hgraph.Rint: frintn,
	}
)

// registersOf returns the result's register and those of the first two operands, or zero for one that is absent.
func registersOf(in *lir.Instr) (out, x, y lir.Reg) {
	if len(in.Args) > 1 {
		y = in.Args[1].Loc.Reg()
	}
	return in.Out.Loc.Reg(), in.Args[0].Loc.Reg(), y
}

func (e *Emitter) floatArithmetic(in *lir.Instr) {
	n := in.Node
	if floatOps[n.Op] == 0 {
		e.Unsupported(n)
	}
	out, x, y := registersOf(in)
	e.op(floatOps[n.Op]|precision(n.Type), out, x, y)
}

func (e *Emitter) integerArithmetic(in *lir.Instr) {
	n := in.Node
	out, x, y := registersOf(in)
	width := size(in.Args[0].Node.Type)
	switch immediate := y == lir.NoReg; {
	case n.Op == hgraph.And || n.Op == hgraph.Or || n.Op == hgraph.Xor:
		e.logical(integerOps[n.Op], width, out, x, in.Args[1])
	case n.Op == hgraph.Div || n.Op == hgraph.Rem:
		e.divide(in)
	case immediate && n.Op == hgraph.Add:
		e.addConstant(width, out, x, in.Args[1].Node.Aux)
	case immediate && n.Op == hgraph.Sub:
		e.addConstant(width, out, x, -in.Args[1].Node.Aux)
	case immediate:
		e.shift(n.Op, width, out, x, uint8(in.Args[1].Node.Aux))
	case int(n.Op) < len(integerOps) && integerOps[n.Op] != 0:
		e.op(integerOps[n.Op]|width|opcode(in.Address.Scale)<<10, out, x, y)
	case n.Op == hgraph.Neg:
		e.op(sub|width, out, zr, x)
	case n.Op == hgraph.Abs:
		e.compareConstant(width, x, 0)
		e.selectIf(csneg|width, ge, out, x, x)
	case n.Op == hgraph.Min:
		e.op(subs|width, zr, x, y)
		e.selectIf(csel|width, lt, out, x, y)
	case n.Op == hgraph.Max:
		e.op(subs|width, zr, x, y)
		e.selectIf(csel|width, gt, out, x, y)
	case n.Op == hgraph.LeadingZeros:
		e.op(clz|width, out, x, 0)
	case n.Op == hgraph.TrailingZeros:
		e.op(rbit|width, out, x, 0)
		e.op(clz|width, out, out, 0)
	case n.Op == hgraph.BitCount:
		e.Move(in.Args[0].Node, x.Loc(), v31.Loc())
		e.op(cnt, v31, v31, 0)
		e.op(addv, v31, v31, 0)
		e.op(fmovOut, out, v31, 0)
	default:
		e.Unsupported(n)
	}
}

func (e *Emitter) logical(op, width opcode, out, x lir.Reg, y lir.Operand) {
	if y.Need != lir.Immediate {
		e.op(op|width, out, x, y.Loc.Reg())
		return
	}
	mask, _ := bitMask(width, y.Node.Aux)
	e.op(op^logicalImm|width|mask, out, x, 0)
}

func topBit(width opcode) uint8 {
	if width == wide {
		return 63
	}
	return 31
}

func (e *Emitter) shift(op hgraph.Op, width opcode, out, x lir.Reg, by uint8) {
	top := topBit(width)
	by &= top
	switch op {
	case hgraph.Shl:
		e.bitField(ubfm, width, out, x, -by&top, top-by)
	case hgraph.Shr:
		e.bitField(sbfm, width, out, x, by, top)
	case hgraph.UShr:
		e.bitField(ubfm, width, out, x, by, top)
	default:
		e.bitField(extr, width, out, x, uint8(x), by)
	}
}

// divide leaves the quotient by the divisor's magnitude in x17, and goes on from there.
func (e *Emitter) divide(in *lir.Instr) {
	n := in.Node
	divisor := in.Args[1].Node
	out, x, y := registersOf(in)
	width := size(n.Type)
	d := lir.SmallDivisor(divisor)
	if d == 0 {
		e.op(sdiv|width, x17, x, y)
	} else {
		e.divideByConstant(n.Type, x, d)
		if n.Op == hgraph.Rem {
			e.movImm(width, x16, int64(d))
			y = x16
		}
	}
	switch {
	case n.Op == hgraph.Rem:
		e.op(msub|width|opcode(x)<<10, out, x17, y)
	case d != 0 && divisor.Aux < 0:
		e.op(sub|width, out, zr, x17)
	default:
		e.mov(width, out, x17)
	}
}

func (e *Emitter) divideByConstant(t hgraph.Type, x lir.Reg, d uint64) {
	width := size(t)
	top := topBit(width)
	if shift := uint8(bits.TrailingZeros64(d)); d == 1<<shift {
		e.shift(hgraph.Shr, width, x17, x, top)
		e.op(add|width|shiftRight|opcode(top+1-shift)<<10, x17, x, x17)
		e.shift(hgraph.Shr, width, x17, x17, shift)
		return
	}
	r := lir.ReciprocalOf(d, t)
	e.movImm(wide, x16, r.Factor)
	if t == hgraph.Long {
		e.op(smulh, x17, x, x16)
		e.op(add|wide, x17, x17, x)
	} else {
		e.bitField(sbfm, wide, x17, x, 0, 31)
		e.op(mul|wide, x17, x17, x16)
	}
	e.shift(hgraph.Shr, wide, x17, x17, r.Shift)
	e.op(add|width|shiftRight|opcode(top)<<10, x17, x17, x)
}

func (e *Emitter) convert(in *lir.Instr) {
	n := in.Node
	out, x, _ := registersOf(in)
	from := in.Args[0].Node.Type
	to := n.Type
	if from.IsFloat() && !to.IsFloat() {
		e.op(fcvtzs|precision(from)|size(to), out, x, 0)
		from = to
		x = out
	}
	switch last := uint8(8<<n.Kind.Shift() - 1); {
	case n.Kind == hgraph.KindByte || n.Kind == hgraph.KindShort:
		e.bitField(sbfm, 0, out, x, 0, last)
	case n.Kind == hgraph.KindBoolean || n.Kind == hgraph.KindChar:
		e.bitField(ubfm, 0, out, x, 0, last)
	case from == to || !to.IsWide() && !to.IsFloat():
		e.Move(n, x.Loc(), out.Loc())
	case to == hgraph.Long:
		e.bitField(sbfm, wide, out, x, 0, 31)
	case from == hgraph.Float:
		e.op(widen, out, x, 0)
	case from == hgraph.Double:
		e.op(narrow, out, x, 0)
	default:
		e.op(scvtf|precision(to)|size(from), out, x, 0)
	}
}
