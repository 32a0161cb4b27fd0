package x86

import (
	"github.com/dextab/dextab/backend-native/lir"
	"github.com/dextab/dextab/runtime/compiler/hgraph"
)

const (
	pshufd, pshuflw, punpcklbw, pextr opcode = p66 | 0x0f70, pF2 | 0x0f70, p66 | 0x0f60, p66 | 0x0f3a16
	psubq                             opcode = p66 | 0x0ffb
)

// packedOps gives the instruction for integer lanes of each size, or zero.
var packedOps = [hgraph.Splat][4]opcode{
	hgraph.Add: {p66 | 0x0ffc, p66 | 0x0ffd, p66 | 0x0ffe, p66 | 0x0fd4},
	hgraph.Sub: {p66 | 0x0ff8, p66 | 0x0ff9, p66 | 0x0ffa, psubq},
	hgraph.Mul: {0, p66 | 0x0fd5, p66 | 0x0f3840, 0},
	hgraph.And: {andps, andps, andps, andps},
	hgraph.Or:  {orps, orps, orps, orps},
	hgraph.Xor: {xorps, xorps, xorps, xorps},
}

func (e *Emitter) vector(in *lir.Instr) {
	n := in.Node
	out := in.Out.Loc.Reg()
	x := in.Args[0].Loc.Reg()
	lane := n.Kind.Type()
	packed := opcode(0)
	if lane == hgraph.Double {
		packed = p66
	}
	switch op := n.Op; {
	case op == hgraph.Splat:
		e.splat(in)
	case op == hgraph.ExtractLane:
		e.opByte(pextr|size(n.Type), x, reg(out), uint8(n.Aux))
	case op == hgraph.Shl || op == hgraph.Shr || op == hgraph.UShr:
		e.shiftLanes(in)
	case lane.IsFloat() && op == hgraph.Sqrt:
		e.op(sqrts|packed, out, reg(x))
	case lane.IsFloat() && op >= hgraph.Add && op <= hgraph.Div:
		e.twoAddress(in, floatOps[op]|packed, xmm14)
	case op < hgraph.Splat && packedOps[op][n.Kind.Shift()] != 0:
		e.twoAddress(in, packedOps[op][n.Kind.Shift()], xmm14)
	default:
		e.Unsupported(n)
	}
}

func (e *Emitter) splat(in *lir.Instr) {
	out := in.Out.Loc.Reg()
	shift := in.Node.Kind.Shift()
	e.Move(in.Args[0].Node, in.Args[0].Loc, in.Out.Loc)
	if shift == 0 {
		e.op(punpcklbw, out, reg(out))
	}
	if shift <= 1 {
		e.opByte(pshuflw, out, reg(out), 0)
	}
	if shift <= 2 {
		e.opByte(pshufd, out, reg(out), 0)
	} else {
		e.op(punpcklqdq, out, reg(out))
	}
}

func (e *Emitter) shiftLanes(in *lir.Instr) {
	n := in.Node
	out := in.Out.Loc.Reg()
	op := pshiftd
	direction := packedRight
	by := uint8(in.Args[1].Node.Aux)
	if n.Kind == hgraph.KindLong {
		op = pshiftq
	}
	if n.Op == hgraph.Shl {
		direction = packedLeft
	} else if n.Op == hgraph.Shr && op == pshiftd {
		direction = packedSigned
	}
	e.Move(n, in.Args[0].Loc, in.Out.Loc)
	e.opByte(op, direction, reg(out), by)
	if n.Op == hgraph.Shr && op == pshiftq {
		// SSE has no such shift of longs. Flipping the old sign bit and subtracting it spreads it.
		e.mask(hgraph.Long, packedLeft, 63)
		e.opByte(pshiftq, packedRight, reg(xmm14), by)
		e.op(xorps, out, reg(xmm14))
		e.op(psubq, out, reg(xmm14))
	}
}
