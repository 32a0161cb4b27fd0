package x86

import (
	"github.com/dextab/dextab/backend-native/lir"
	"github.com/dextab/dextab/runtime/compiler/hgraph"
)

var (
	floatOps = [...]opcode{
		hgraph.Add: adds, hgraph.Sub: subs, hgraph.Mul: muls, hgraph.Div: divs, hgraph.Min: mins, hgraph.Max: maxs,
	}
	// The modes of roundsd, with no report of an inexact result.
	roundings = [...]uint8{hgraph.Rint: 8, hgraph.Floor: 9, hgraph.Ceil: 10}
)

func (e *Emitter) floatArithmetic(in *lir.Instr) {
	n := in.Node
	out := in.Out.Loc.Reg()
	switch n.Op {
	case hgraph.Add, hgraph.Sub, hgraph.Mul, hgraph.Div:
		e.twoAddress(in, floatOps[n.Op]|precision(n.Type), xmm14)
		return
	case hgraph.Min, hgraph.Max:
		e.floatMinMax(in)
		return
	}
	// Working in place keeps the result from waiting for what the register held before.
	e.Move(n, in.Args[0].Loc, in.Out.Loc)
	switch n.Op {
	case hgraph.Neg:
		e.mask(n.Type, packedLeft, bitsOf(n.Type)-1)
		e.op(xorps, out, reg(xmm14))
	case hgraph.Abs:
		e.mask(n.Type, packedRight, 1)
		e.op(andps, out, reg(xmm14))
	case hgraph.Sqrt:
		e.op(sqrts|precision(n.Type), out, reg(out))
	case hgraph.Floor, hgraph.Ceil, hgraph.Rint:
		op := roundss
		if n.Type == hgraph.Double {
			op = roundsd
		}
		e.opByte(op, out, reg(out), roundings[n.Op])
	default:
		e.Unsupported(n)
	}
}

// mask fills each lane of xmm14 with ones and shifts them.
func (e *Emitter) mask(lane hgraph.Type, direction lir.Reg, by uint8) {
	op := pshiftd
	if lane.IsWide() {
		op = pshiftq
	}
	e.op(pcmpeqd, xmm14, reg(xmm14))
	e.opByte(op, direction, reg(xmm14), by)
}

// floatMinMax adds what Java asks beyond minsd: NaN wins, and -0 is below 0.
func (e *Emitter) floatMinMax(in *lir.Instr) {
	n := in.Node
	e.ucomis(n.Type, in.Args[0].Loc.Reg(), e.rm(in.Args[1].Loc))
	special := e.skip(equal)
	e.twoAddress(in, floatOps[n.Op]|precision(n.Type), xmm14)
	done := e.skip(always)
	e.land(special)
	ordered := e.skip(notParity)
	e.twoAddress(in, adds|precision(n.Type), xmm14)
	alsoDone := e.skip(always)
	e.land(ordered)
	if n.Op == hgraph.Min {
		e.twoAddress(in, orps, xmm14)
	} else {
		e.twoAddress(in, andps, xmm14)
	}
	e.land(done)
	e.land(alsoDone)
}

func (e *Emitter) convert(in *lir.Instr) {
	n := in.Node
	out := in.Out.Loc.Reg()
	x := in.Args[0].Loc.Reg()
	from := in.Args[0].Node.Type
	to := n.Type
	switch {
	case from == to && to.IsFloat():
		e.Move(n, x.Loc(), out.Loc())
	case from.IsFloat() && to.IsFloat():
		e.Move(n, x.Loc(), out.Loc())
		e.op(cvts2s|precision(from), out, reg(out))
	case to.IsFloat():
		e.op(xorps, out, reg(out))
		e.op(cvtsi2s|precision(to)|size(from), out, reg(x))
	case from.IsFloat():
		// What does not fit comes out as the least integer, from which alone subtracting one overflows.
		d := e.Detour(in)
		e.op(cvtts2si|precision(from)|size(to), out, reg(x))
		e.opImm(cmp|size(to), reg(out), 1)
		e.jump(overflow, d.Entry)
		e.Bind(d.Back)
		if n.Kind.Shift() < 2 {
			e.op(loads[n.Kind], out, reg(out))
		}
	case to == hgraph.Long && from != hgraph.Long:
		e.op(movsxd, out, reg(x))
	default:
		e.op(loads[n.Kind], out, reg(x))
	}
}

// saturate turns the least integer into zero for NaN, and into the greatest for a positive number.
func (e *Emitter) saturate(in *lir.Instr) {
	out := in.Out.Loc.Reg()
	x := in.Args[0]
	e.op(xorps, xmm14, reg(xmm14))
	e.ucomis(x.Node.Type, x.Loc.Reg(), reg(xmm14))
	ordered := e.skip(notParity)
	e.movImm(out, 0)
	e.land(ordered)
	done := e.skip(belowEqual)
	e.op(unary|size(in.Node.Type), not, reg(out))
	e.land(done)
}
