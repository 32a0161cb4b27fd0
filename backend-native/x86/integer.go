package x86

import (
	"math/bits"

	"github.com/dextab/dextab/backend-native/lir"
	"github.com/dextab/dextab/runtime/compiler/hgraph"
)

var (
	integerOps = map[hgraph.Op]opcode{
		hgraph.Add: add, hgraph.Sub: sub, hgraph.Mul: imul, hgraph.And: and, hgraph.Or: or, hgraph.Xor: xor,
	}
	shiftKinds = [...]lir.Reg{hgraph.Shl: shl, hgraph.Shr: sar, hgraph.UShr: shr, hgraph.Ror: ror}
)

func bitsOf(t hgraph.Type) uint8 {
	if t.IsWide() {
		return 64
	}
	return 32
}

func (e *Emitter) integerArithmetic(in *lir.Instr) {
	n := in.Node
	out := in.Out.Loc.Reg()
	x := in.Args[0].Loc.Reg()
	t := in.Args[0].Node.Type
	width := size(t)
	switch n.Op {
	case hgraph.Add, hgraph.Sub, hgraph.Mul, hgraph.And, hgraph.Or, hgraph.Xor:
		e.integerBinary(in)
	case hgraph.Div, hgraph.Rem:
		e.divide(in)
	case hgraph.Shl, hgraph.Shr, hgraph.UShr, hgraph.Ror:
		if by := in.Args[1]; by.Need == lir.Immediate {
			e.Move(n, x.Loc(), out.Loc())
			e.shift(width, shiftKinds[n.Op], out, uint8(by.Node.Aux)&(bitsOf(t)-1))
		} else {
			e.Move(by.Node, by.Loc, rcx.Loc())
			e.Move(n, x.Loc(), out.Loc())
			e.op(shiftCL|width, shiftKinds[n.Op], reg(out))
		}
	case hgraph.Neg:
		e.Move(n, x.Loc(), out.Loc())
		e.op(unary|width, neg, reg(out))
	case hgraph.Abs:
		e.Move(n, x.Loc(), rcx.Loc())
		e.Move(n, x.Loc(), out.Loc())
		e.op(unary|width, neg, reg(rcx))
		e.op(cmov|opcode(notSign)|width, out, reg(rcx))
	case hgraph.Min, hgraph.Max:
		y := in.Args[1].Loc.Reg()
		c := greater
		if y == out {
			x, y = y, x
		}
		if n.Op == hgraph.Max {
			c = less
		}
		e.Move(n, x.Loc(), out.Loc())
		e.op(cmp|width, out, reg(y))
		e.op(cmov|opcode(c)|width, out, reg(y))
	case hgraph.LeadingZeros:
		e.movImm(rcx, int64(2*bitsOf(t)-1))
		e.op(bsr|width, out, reg(x))
		e.op(cmov|opcode(equal), out, reg(rcx))
		e.opImm(xor, reg(out), int32(bitsOf(t)-1))
	case hgraph.TrailingZeros:
		e.movImm(rcx, int64(bitsOf(t)))
		e.op(bsf|width, out, reg(x))
		e.op(cmov|opcode(equal), out, reg(rcx))
	case hgraph.BitCount:
		e.op(popcnt|width, out, reg(x))
	default:
		e.Unsupported(n)
	}
}

func (e *Emitter) integerBinary(in *lir.Instr) {
	n := in.Node
	out := in.Out.Loc.Reg()
	x := in.Args[0].Loc.Reg()
	y := in.Args[1]
	width := size(n.Type)
	op := integerOps[n.Op] | width
	switch constant, immediate := int32(y.Node.Aux), y.Need == lir.Immediate; {
	case immediate && n.Op == hgraph.Mul:
		if constant == 3 || constant == 5 || constant == 9 {
			e.op(lea|width, out, indexed(x, x, uint8(bits.Len32(uint32(constant))-1), 0))
		} else {
			e.op(imulImm|width, out, reg(x))
			e.int32(constant)
		}
	case immediate && n.Op == hgraph.Add && out != x:
		e.op(lea|width, out, at(x, constant))
	case immediate && n.Op == hgraph.And && constant == 0xff:
		e.op(movzxb, out, reg(x))
	case immediate:
		e.Move(n, x.Loc(), out.Loc())
		e.opImm(op, reg(out), constant)
		e.signOf = in
	case n.Op == hgraph.Add && in.Address.Scale != 0,
		n.Op == hgraph.Add && out != x && y.Loc.Kind() == lir.Register && out != y.Loc.Reg():
		e.op(lea|width, out, indexed(x, y.Loc.Reg(), in.Address.Scale, 0))
	default:
		e.twoAddress(in, op, rcx)
	}
}

// twoAddress emits an instruction that overwrites its first operand.
func (e *Emitter) twoAddress(in *lir.Instr, op opcode, scratch lir.Reg) {
	n := in.Node
	out := in.Out.Loc
	x := in.Args[0].Loc
	y := in.Args[1].Loc
	if y == out && x != out {
		if n.Op.Is(hgraph.Commutative) {
			x, y = y, x
		} else {
			e.Move(n, y, scratch.Loc())
			y = scratch.Loc()
		}
	}
	e.Move(n, x, out)
	e.op(op, out.Reg(), e.rm(y))
}

func (e *Emitter) divide(in *lir.Instr) {
	n := in.Node
	out := in.Out.Loc.Reg()
	x := in.Args[0].Loc.Reg()
	y := in.Args[1]
	width := size(n.Type)
	d := lir.SmallDivisor(y.Node)
	if d == 0 {
		e.divideByVariable(in)
		return
	}
	quotient := rcx
	shift := uint8(bits.TrailingZeros64(d))
	switch {
	case d == 1<<shift:
		e.op(lea|width, rcx, at(x, int32(d-1)))
		e.op(test|width, x, reg(x))
		e.op(cmov|opcode(notSign)|width, rcx, reg(x))
		e.shift(width, sar, rcx, shift)
	case n.Type == hgraph.Long:
		r := lir.ReciprocalOf(d, n.Type)
		e.op(mov|wide, rcx, reg(x))
		e.movImm(rax, r.Factor)
		e.op(unary|wide, imulWide, reg(rcx))
		e.op(add|wide, rdx, reg(rcx))
		e.shift(wide, sar, rdx, r.Shift)
		e.op(mov|wide, rax, reg(rcx))
		e.shift(wide, shr, rax, 63)
		e.op(add|wide, rdx, reg(rax))
		quotient = rdx
		x = rcx
	default:
		r := lir.ReciprocalOf(d, n.Type)
		e.op(movsxd, rcx, reg(x))
		e.movImm(out, r.Factor)
		e.op(imul|wide, rcx, reg(out))
		e.op(mov, out, reg(x))
		e.shift(0, shr, out, 31)
		e.shift(wide, sar, rcx, r.Shift)
		e.op(add, rcx, reg(out))
	}
	if n.Op == hgraph.Div {
		e.Move(n, quotient.Loc(), out.Loc())
		if y.Node.Aux < 0 {
			e.op(unary|width, neg, reg(out))
		}
		return
	}
	if d == 1<<shift {
		e.shift(width, shl, quotient, shift)
	} else {
		e.op(imulImm|width, quotient, reg(quotient))
		e.int32(int32(d))
	}
	if out == quotient {
		e.op(sub|width, x, reg(quotient))
		e.Move(n, x.Loc(), out.Loc())
	} else {
		e.Move(n, x.Loc(), out.Loc())
		e.op(sub|width, out, reg(quotient))
	}
}

// divideByVariable steps round a divisor of -1, because idiv traps when the quotient overflows.
func (e *Emitter) divideByVariable(in *lir.Instr) {
	n := in.Node
	width := size(n.Type)
	e.Move(n, in.Args[1].Loc, rcx.Loc())
	e.Move(n, in.Args[0].Loc, rax.Loc())
	e.opImm(cmp|width, reg(rcx), -1)
	d := e.Detour(in)
	e.jump(equal, d.Entry)
	if width == wide {
		e.bytes(0x48)
	}
	e.bytes(0x99) // extends the sign into rdx
	e.op(unary|width, idiv, reg(rcx))
	e.Bind(d.Back)
	if n.Op == hgraph.Div {
		e.Move(n, rax.Loc(), in.Out.Loc)
	} else {
		e.Move(n, rdx.Loc(), in.Out.Loc)
	}
}

func (e *Emitter) divideByMinusOne(t hgraph.Type) {
	e.op(unary|size(t), neg, reg(rax))
	e.op(xor, rdx, reg(rdx))
}
