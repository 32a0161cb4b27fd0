package x86

import (
	"github.com/dextab/dextab/backend-native/emit"
	"github.com/dextab/dextab/backend-native/lir"
	"github.com/dextab/dextab/runtime/compiler/hgraph"
)

const returnAddressSize = 8

// Emitter is the emit.Machine for x86-64. It keeps its memory from one function to the next.
type Emitter struct {
	assembler
	// signOf is the last instruction whose result set the zero and sign flags.
	signOf *lir.Instr
}

// FrameBytes returns how much of the stack a call of f takes.
func (*Emitter) FrameBytes(f *lir.Function) int {
	return int(f.OutgoingBytes+f.SlotBytes) + returnAddressSize
}

// Emit fills in the code of f. It is good until the next call.
func (e *Emitter) Emit(f *lir.Function, out *emit.Code) error {
	e.signOf = nil
	err := e.Run(e, f, out)
	out.Bytes = e.finish()
	return err
}

// Prologue makes both frames.
func (e *Emitter) Prologue() {
	e.adjustStack(sub)
	if e.Out.FrameSize != 0 {
		e.opImm(sub, reg(e.F.Params[0].Loc.Reg()), int32(e.Out.FrameSize))
	}
}

// Epilogue returns.
func (e *Emitter) Epilogue() {
	e.adjustStack(add)
	e.ret()
}

func (e *Emitter) adjustStack(op opcode) {
	if size := e.F.OutgoingBytes + e.F.SlotBytes; size != 0 {
		e.opImm(op|wide, reg(rsp), size)
	}
}

// Instr emits an instruction.
func (e *Emitter) Instr(in *lir.Instr) {
	switch n := in.Node; {
	case n.Op == hgraph.Load:
		e.load(in)
	case n.Op == hgraph.Store:
		e.store(in)
	case n.Op == hgraph.Fill:
		e.fill(n.Kind)
	case n.Op == hgraph.Call:
		e.callIndirectly()
	case n.Op == hgraph.Condition:
		e.condition(in)
	case n.Op == hgraph.Select:
		e.choose(in)
	case n.Op == hgraph.Convert:
		e.convert(in)
	case n.Op == hgraph.ExtractLane || n.Type == hgraph.Vector:
		e.vector(in)
	case n.Type.IsFloat():
		e.floatArithmetic(in)
	default:
		e.integerArithmetic(in)
	}
}

// OutOfLine emits the rare part of a conversion or a division.
func (e *Emitter) OutOfLine(in *lir.Instr) {
	if in.Node.Op == hgraph.Convert {
		e.saturate(in)
	} else {
		e.divideByMinusOne(in.Node.Type)
	}
}

// SavedOffset returns where a place lies from the stack pointer of the slow stub.
func (e *Emitter) SavedOffset(l lir.Loc) int32 {
	if l.Kind() == lir.Register {
		return savedOffset(l.Reg())
	}
	return savedBytes + returnAddressSize + e.stackOffset(l)
}

// size returns the flag for the width of an integer or of a float's bits.
func size(t hgraph.Type) opcode {
	if t.IsWide() {
		return wide
	}
	return 0
}

// precision returns the prefix of the SSE instructions for a type.
func precision(t hgraph.Type) opcode {
	switch t {
	case hgraph.Float:
		return pF3
	case hgraph.Double:
		return pF2
	}
	return 0
}

// stackOffset returns the distance of a place on the stack from rsp.
func (e *Emitter) stackOffset(l lir.Loc) int32 {
	switch l.Kind() {
	case lir.Slot:
		return e.F.OutgoingBytes + l.Index()
	case lir.Incoming:
		return int32(e.FrameBytes(e.F)) + l.Index()
	}
	return l.Index()
}

func (e *Emitter) rm(l lir.Loc) rm {
	if l.Kind() == lir.Register {
		return reg(l.Reg())
	}
	return at(rsp, e.stackOffset(l))
}

// Move copies the bits of a value with n's type. It changes the flags only for a constant zero.
func (e *Emitter) Move(n *hgraph.Node, from, to lir.Loc) {
	source := from.Reg()
	target := to.Reg()
	switch {
	case from == to:
	case from.Kind() == lir.Constant:
		e.moveConstant(n, to)
	case source == lir.NoReg && target == lir.NoReg:
		e.moveThroughXMM15(n.Type, from, to)
	case target == lir.NoReg && source.IsFloat():
		e.op(stores|precision(n.Type), source, e.rm(to))
	case target == lir.NoReg:
		e.op(store|size(n.Type), source, e.rm(to))
	case !target.IsFloat() && source != lir.NoReg && source.IsFloat():
		e.op(stored|size(n.Type), source, reg(target))
	case !target.IsFloat():
		e.op(mov|size(n.Type), target, e.rm(from))
	case source == lir.NoReg:
		e.op(movs|precision(n.Type), target, e.rm(from))
	case source.IsFloat():
		e.op(movaps, target, reg(source))
	default:
		e.op(movd|size(n.Type), target, reg(source))
	}
}

func (e *Emitter) moveThroughXMM15(t hgraph.Type, from, to lir.Loc) {
	load := movd | size(t)
	save := stored | size(t)
	if t == hgraph.Vector {
		load = movs
		save = stores
	}
	e.op(load, xmm15, e.rm(from))
	e.op(save, xmm15, e.rm(to))
}

// moveConstant may use rcx, which holds nothing meanwhile: a cycle of moves has no constant in it.
func (e *Emitter) moveConstant(n *hgraph.Node, to lir.Loc) {
	bits := n.Aux
	target := to.Reg()
	if !n.Type.IsWide() {
		bits = int64(uint32(bits))
	}
	switch {
	case target == lir.NoReg && !n.Type.IsWide():
		e.storeImm(2, e.rm(to), int32(bits))
	case target == lir.NoReg || target.IsFloat() && bits != 0:
		e.movImm(rcx, bits)
		e.Move(n, rcx.Loc(), to)
	case target.IsFloat():
		e.op(xorps, target, reg(target))
	case bits == 0:
		e.op(xor, target, reg(target))
	default:
		e.movImm(target, bits)
	}
}

func (e *Emitter) address(in *lir.Instr) rm {
	a := in.Address
	m := rm{base: lir.NoReg, index: lir.NoReg, scale: a.Scale, offset: a.Offset, memory: true, heap: true}
	if a.Base != lir.NoArg {
		m.base = in.Args[a.Base].Loc.Reg()
	}
	if a.Index != lir.NoArg {
		m.index = in.Args[a.Index].Loc.Reg()
	}
	switch {
	case m.base == lir.NoReg && m.index == lir.NoReg && a.Offset >= 0:
		// Processors forward a store to a load far sooner when the address has a register in it.
		return at(r15, a.Offset)
	case m.base == lir.NoReg && a.Scale == 0:
		m.base = m.index
		m.index = lir.NoReg
	}
	return m
}

var (
	loads = [...]opcode{
		hgraph.KindBoolean: movzxb, hgraph.KindByte: movsxb, hgraph.KindChar: movzxw, hgraph.KindShort: movsxw,
		hgraph.KindInt: mov, hgraph.KindLong: mov | wide, hgraph.KindRef: mov,
		hgraph.KindFloat: movs | pF3, hgraph.KindDouble: movs | pF2,
	}
	storesByShift = [...]opcode{storeByte, p66 | store, store, wide | store}
)

func (e *Emitter) load(in *lir.Instr) {
	op := loads[in.Node.Kind]
	if in.Node.Type == hgraph.Vector {
		op = movs
	}
	e.op(op, in.Out.Loc.Reg(), e.address(in))
}

func (e *Emitter) store(in *lir.Instr) {
	value := in.Rest()[0]
	shift := in.Node.Kind.Shift()
	switch r := value.Loc.Reg(); {
	case r == lir.NoReg:
		e.storeImm(shift, e.address(in), int32(value.Node.Aux))
	case r.IsFloat():
		e.op(stores|precision(value.Node.Type), r, e.address(in))
	default:
		e.op(storesByShift[shift], r, e.address(in))
	}
}

// fill turns a count and a value into what FillStub takes.
func (e *Emitter) fill(kind hgraph.Kind) {
	if shift := kind.Shift(); shift < 3 {
		e.op([...]opcode{movzxb, movzxw, mov}[shift], rdx, reg(rdx))
		e.movImm(rcx, [...]int64{0x0101_0101_0101_0101, 0x0001_0001_0001_0001, 0x1_0000_0001}[shift])
		e.op(imul|wide, rdx, reg(rcx))
	}
	e.shift(0, shl, rsi, uint8(kind.Shift()))
	e.Call(emit.FillStub)
}

func (e *Emitter) callIndirectly() {
	e.leaRIP()
	e.int32(-(e.Origin + e.Here() + 4))
	e.op(mov, rax, reg(rax))
	e.op(add|wide, rcx, reg(rax))
	e.op(indirect, callTo, reg(rcx))
}
