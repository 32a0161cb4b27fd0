package arm64

import (
	"github.com/dextab/dextab/backend-native/emit"
	"github.com/dextab/dextab/backend-native/lir"
	"github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/core/layout"
)

// maxStackOffset is as far above the stack pointer as a 32-bit load reaches.
const maxStackOffset = 4 << 12

// Emitter is the emit.Machine for arm64. It keeps its memory from one function to the next.
type Emitter struct{ assembler }

func align16(n int32) int32 { return (n + 15) &^ 15 }

// FrameBytes returns how much of the stack a call of f takes: outgoing arguments, slots, and the return address.
func (*Emitter) FrameBytes(f *lir.Function) int {
	size := align16(f.OutgoingBytes) + f.SlotBytes
	if f.Calls {
		size += 8
	}
	return int(align16(size))
}

func (e *Emitter) frameBytes() int32 { return int32(e.FrameBytes(e.F)) }

// Emit fills in the code of f. It is good until the next call.
func (e *Emitter) Emit(f *lir.Function, out *emit.Code) error {
	if e.FrameBytes(f)+8*len(f.Params) > maxStackOffset {
		return hgraph.Declined("the frame is too large")
	}
	err := e.Run(e, f, out)
	out.Bytes = e.finish()
	if len(out.Bytes) >= maxFunctionSize {
		return hgraph.Declined("the code is too large")
	}
	return err
}

// Prologue makes both frames.
func (e *Emitter) Prologue() {
	e.addConstant(wide, sp, sp, -int64(e.frameBytes()))
	if e.F.Calls {
		e.atOffset(doubleWord, lr, sp, e.frameBytes()-8)
	}
	frame := e.F.Params[0].Loc.Reg()
	e.addConstant(0, frame, frame, -int64(e.Out.FrameSize))
}

// Epilogue returns.
func (e *Emitter) Epilogue() {
	if e.F.Calls {
		e.atOffset(doubleWord|isLoad, lr, sp, e.frameBytes()-8)
	}
	e.addConstant(wide, sp, sp, int64(e.frameBytes()))
	e.Word(uint32(ret))
}

// Instr emits an instruction.
func (e *Emitter) Instr(in *lir.Instr) {
	switch n := in.Node; {
	case n.Op == hgraph.Load || n.Op == hgraph.Store:
		e.loadOrStore(in)
	case n.Op == hgraph.Fill:
		e.fill(n.Kind)
	case n.Op == hgraph.Call:
		pages := -((e.Origin + e.Here()) >> 12) // back to the start of the code space
		e.op(adrp|opcode(pages&3)<<29|opcode(pages>>2&(1<<19-1))<<5, x16, 0, 0)
		e.op(addUXTW, x16, x16, target.Callee)
		e.op(blr, 0, x16, 0)
	case n.Op == hgraph.Condition:
		e.selectIf(csinc, e.compare(in, in.Test)^1, in.Out.Loc.Reg(), zr, zr)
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

// OutOfLine is never asked for: division and conversion are as Java wants them.
func (e *Emitter) OutOfLine(in *lir.Instr) { e.Unsupported(in.Node) }

// size returns the flag for the width of an integer or of a float's bits.
func size(t hgraph.Type) opcode {
	if t.IsWide() {
		return wide
	}
	return 0
}

func precision(t hgraph.Type) opcode { return size(t) >> 9 }

func (e *Emitter) stackOffset(l lir.Loc) int32 {
	switch l.Kind() {
	case lir.Slot:
		return align16(e.F.OutgoingBytes) + l.Index()
	case lir.Incoming:
		return e.frameBytes() + l.Index()
	}
	return l.Index()
}

// SavedOffset returns where a place lies from the stack pointer of the slow stub.
func (e *Emitter) SavedOffset(l lir.Loc) int32 {
	if l.Kind() == lir.Register {
		return savedOffset(l.Reg())
	}
	return savedBytes + e.stackOffset(l)
}

// accessOf returns the store of a whole value from a register.
func accessOf(t hgraph.Type, r lir.Reg) access {
	op := word
	if t == hgraph.Vector {
		return quadWord
	} else if t.IsWide() {
		op = doubleWord
	}
	if r.IsFloat() {
		return op | isFloat
	}
	return op
}

// Move copies the bits of a value with n's type.
func (e *Emitter) Move(n *hgraph.Node, from, to lir.Loc) {
	source := from.Reg()
	target := to.Reg()
	switch {
	case from == to:
	case from.Kind() == lir.Constant && target < lir.FirstFloat:
		e.movImm(size(n.Type), target, n.Aux)
	case source == lir.NoReg && (target == lir.NoReg || from.Kind() == lir.Constant):
		through := x17
		if n.Type == hgraph.Vector {
			through = v31
		}
		e.Move(n, from, through.Loc())
		e.Move(n, through.Loc(), to)
	case target == lir.NoReg:
		e.atOffset(accessOf(n.Type, source), source, sp, e.stackOffset(to))
	case source == lir.NoReg:
		e.atOffset(accessOf(n.Type, target)|isLoad, target, sp, e.stackOffset(from))
	case source.IsFloat() && target.IsFloat():
		e.op(vorr, target, source, source)
	case source.IsFloat():
		e.op(fmovOut|size(n.Type)|precision(n.Type), target, source, 0)
	case target.IsFloat():
		e.op(fmovIn|size(n.Type)|precision(n.Type), target, source, 0)
	default:
		e.mov(size(n.Type), target, source)
	}
}

// address returns a register that holds an instruction's address.
func (e *Emitter) address(in *lir.Instr) lir.Reg {
	a := in.Address
	r := zr
	if a.Base != lir.NoArg {
		r = in.Args[a.Base].Loc.Reg()
	}
	if a.Index != lir.NoArg {
		e.op(add|opcode(a.Scale)<<10, x17, r, in.Args[a.Index].Loc.Reg())
		r = x17
	}
	switch {
	case r == zr:
		e.movImm(0, x17, int64(a.Offset))
	case a.Offset == 0:
		return r
	default:
		e.addConstant(0, x17, r, int64(a.Offset))
	}
	return x17
}

func (e *Emitter) loadOrStore(in *lir.Instr) {
	value := in.Out
	kind := in.Node.Kind
	if in.Node.Op == hgraph.Store {
		value = in.Rest()[0]
	}
	op := access(kind.Shift()) << 30
	r := value.Loc.Reg()
	if value.Need == lir.Immediate {
		r = zr
	} else if r.IsFloat() {
		op = accessOf(value.Node.Type, r)
	}
	if in.Node.Op == hgraph.Load {
		op |= isLoad
		if !r.IsFloat() && (kind == hgraph.KindByte || kind == hgraph.KindShort) {
			op |= signExtends
		}
	}
	a := in.Address
	offset := a.Offset - layout.ContextBase
	isFixed := a.Base == lir.NoArg && a.Index == lir.NoArg
	if isFixed && uint32(offset) < 1<<12 && offset%(1<<op.shift()) == 0 {
		e.atOffset(op, r, context, offset)
	} else {
		e.atIndex(op, r, base, e.address(in))
	}
}

// fill turns a count and a value into what FillStub takes.
func (e *Emitter) fill(kind hgraph.Kind) {
	shift := kind.Shift()
	if shift < 3 {
		e.bitField(ubfm, wide, x2, x2, 0, 8<<shift-1)
	}
	for filled := 8 << shift; filled < 64; filled *= 2 {
		e.op(orr|wide|opcode(filled)<<10, x2, x2, x2)
	}
	e.op(orr|opcode(shift)<<10, x1, zr, x1)
	e.Call(emit.FillStub)
}
