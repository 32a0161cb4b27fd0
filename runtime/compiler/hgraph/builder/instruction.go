package builder

import (
	"github.com/dextab/dextab/dex"
	h "github.com/dextab/dextab/runtime/compiler/hgraph"
)

var operandKinds = [...]h.Kind{
	dex.OperandNarrow: h.KindInt, dex.OperandWide: h.KindLong, dex.OperandRef: h.KindRef,
	dex.OperandBoolean: h.KindBoolean, dex.OperandByte: h.KindByte,
	dex.OperandChar: h.KindChar, dex.OperandShort: h.KindShort,
	dex.OperandInt: h.KindInt, dex.OperandLong: h.KindLong,
	dex.OperandFloat: h.KindFloat, dex.OperandDouble: h.KindDouble,
}

// binaryOps is in the order in which dex lists the operations for each type.
var binaryOps = [...]h.Op{h.Add, h.Sub, h.Mul, h.Div, h.Rem, h.And, h.Or, h.Xor, h.Shl, h.Shr, h.UShr}

func (b *Builder) operand(r uint32, o dex.Operand) *h.Node { return b.get(r, operandKinds[o].Type()) }

// instruction builds any instruction but a conditional branch or a switch.
func (b *Builder) instruction() {
	switch in, op := b.in, b.in.Op; {
	case op == dex.OpNop, op.Is(dex.Branches):
	case op <= dex.OpMoveObject16:
		b.set(in.A, b.locals[in.B])
	case op <= dex.OpMoveException:
		b.set(in.A, *b.result())
	case op.Is(dex.Returns):
		b.returnValue()
	case op <= dex.OpConstWideHigh16:
		b.set(in.A, b.g.Const(operandKinds[op.Info().A].Type(), in.Literal))
	case op.Is(dex.Invokes):
		b.invoke()
	case op >= dex.OpCmplFloat && op <= dex.OpCmpLong:
		b.compare()
	case op >= dex.OpAget && op <= dex.OpAputShort:
		b.arrayAccess()
	case op >= dex.OpIget && op <= dex.OpSputShort:
		b.fieldAccess()
	case op >= dex.OpNegInt && op <= dex.OpIntToShort:
		b.unary()
	case op >= dex.OpAddInt && op <= dex.OpUshrIntLit8:
		b.binary()
	default:
		b.objectInstruction()
	}
}

func (b *Builder) compare() {
	in := b.in
	info := b.in.Op.Info()
	n := b.g.NewNode(h.Compare, h.Int, b.operand(in.B, info.B), b.operand(in.C, info.C))
	switch in.Op {
	case dex.OpCmplFloat, dex.OpCmplDouble:
		n.Aux = -1
	case dex.OpCmpgFloat, dex.OpCmpgDouble:
		n.Aux = 1
	}
	b.set(in.A, b.emit(n))
}

func (b *Builder) unary() {
	in := b.in
	info := b.in.Op.Info()
	kind := operandKinds[info.A]
	x := b.operand(in.B, info.B)
	switch {
	case in.Op == dex.OpNotInt || in.Op == dex.OpNotLong:
		b.set(in.A, b.add(h.Xor, x.Type, x, b.g.Const(x.Type, -1)))
	case in.Op <= dex.OpNegDouble:
		b.set(in.A, b.add(h.Neg, x.Type, x))
	default:
		n := b.g.NewNode(h.Convert, kind.Type(), x)
		n.Kind = kind
		b.set(in.A, b.emit(n))
	}
}

func (b *Builder) binary() {
	in := b.in
	info := b.in.Op.Info()
	var x, y *h.Node
	var row dex.Opcode
	switch {
	case in.Op >= dex.OpAddIntLit16:
		x = b.get(in.B, h.Int)
		y = b.g.IntConst(int32(in.Literal))
		row = in.Op - dex.OpAddIntLit16
		if in.Op >= dex.OpAddIntLit8 {
			row = in.Op - dex.OpAddIntLit8
		}
		if binaryOps[row] == h.Sub {
			x, y = y, x
		}
	case in.Op >= dex.OpAddInt2Addr:
		x = b.operand(in.A, info.A)
		y = b.operand(in.B, info.B)
		row = binaryRow(in.Op - dex.OpAddInt2Addr)
	default:
		x = b.operand(in.B, info.B)
		y = b.operand(in.C, info.C)
		row = binaryRow(in.Op - dex.OpAddInt)
	}
	if in.Op.Is(dex.Throws) {
		y = b.check(h.DivZeroCheck, y)
	}
	b.set(in.A, b.add(binaryOps[row], x.Type, x, y))
}

// binaryRow finds the operation in a run of opcodes: all for int and long, then the first five
// for float and double.
func binaryRow(offset dex.Opcode) dex.Opcode {
	const integral, floating = dex.OpAddLong - dex.OpAddInt, dex.OpAddDouble - dex.OpAddFloat
	if offset < 2*integral {
		return offset % integral
	}
	return (offset - 2*integral) % floating
}
