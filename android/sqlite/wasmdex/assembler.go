package wasmdex

import (
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/model"
)

// reference is the kind of the instance and of the memory.
const reference kind = 'L'

// An operand says where a value is: in a register, or in no place yet, because it is a constant.
type operand struct {
	kind       kind
	register   uint32
	isConstant bool
	bits       int64
	// isUpper marks the upper half of a vector.
	isUpper bool
}

func constant(k kind, bits int64) operand { return operand{kind: k, isConstant: true, bits: bits} }

// A label is a place in the code that branches can name before it is known.
type label int32

// assembler gathers the code of one method. Until finish, branches and switches hold labels.
type assembler struct {
	code      model.Code
	positions []int32
	payloads  []labelledPayload
}

type labelledPayload struct {
	at label
	model.Payload
}

func (a *assembler) emit(in dex.Instruction) { a.code.Insns = append(a.code.Insns, in) }

func (a *assembler) newLabel() label {
	a.positions = append(a.positions, 0)
	return label(len(a.positions) - 1)
}

func (a *assembler) bind(l label) { a.positions[l] = int32(len(a.code.Insns)) }

func (a *assembler) jump(to label) { a.emit(dex.Instruction{Op: dex.OpGoto, Offset: int32(to)}) }

func (a *assembler) withPayload(op dex.Opcode, register uint32, payload model.Payload) {
	at := a.newLabel()
	a.payloads = append(a.payloads, labelledPayload{at, payload})
	a.emit(dex.Instruction{Op: op, A: register, Offset: int32(at)})
}

func (a *assembler) finish(registers uint32) *model.Code {
	for _, p := range a.payloads {
		a.bind(p.at)
		p.Targets = slices.Clone(p.Targets)
		for i, target := range p.Targets {
			p.Targets[i] = a.positions[target]
		}
		a.code.AddPayload(p.Payload)
	}
	for i := range a.code.Insns {
		if in := &a.code.Insns[i]; hasTarget(in.Op) {
			in.Offset = a.positions[in.Offset]
		}
	}
	a.code.Registers = int(registers)
	return &a.code
}

func hasTarget(op dex.Opcode) bool {
	switch op {
	case dex.OpGoto, dex.OpPackedSwitch, dex.OpSparseSwitch, dex.OpFillArrayData:
		return true
	}
	return op >= dex.OpIfEq && op <= dex.OpIfLez
}

// lowRegisters is how many registers the instructions with fields of four bits can name.
const lowRegisters = 16

// byKind picks one of three opcodes that do the same for values of different kinds.
func byKind(k kind, narrow, wide, object dex.Opcode) dex.Opcode {
	switch {
	case k == reference:
		return object
	case k.words() == 2:
		return wide
	}
	return narrow
}

// move puts a value in a register, unless it is there.
func (a *assembler) move(to uint32, value operand) {
	switch {
	case value.isConstant:
		a.emit(dex.Instruction{Op: constantOpcode(to, value), A: to, Literal: value.bits})
	case value.register == to:
	case max(to, value.register) < lowRegisters:
		op := byKind(value.kind, dex.OpMove, dex.OpMoveWide, dex.OpMoveObject)
		a.emit(dex.Instruction{Op: op, A: to, B: value.register})
	default:
		op := byKind(value.kind, dex.OpMoveFrom16, dex.OpMoveWideFrom16, dex.OpMoveObjectFrom16)
		a.emit(dex.Instruction{Op: op, A: to, B: value.register})
	}
}

func constantOpcode(to uint32, value operand) dex.Opcode {
	isShort := value.bits == int64(int16(value.bits))
	isWide := value.kind.words() == 2
	switch {
	case isWide && isShort:
		return dex.OpConstWide16
	case isWide:
		return dex.OpConstWide
	case to < lowRegisters && value.bits >= -8 && value.bits < 8:
		return dex.OpConst4
	case isShort:
		return dex.OpConst16
	}
	return dex.OpConst
}

func (a *assembler) invoke(op dex.Opcode, method model.Ref, first, words uint32) {
	a.emit(dex.Instruction{Op: op, Index: a.code.AddRef(method), C: first, ArgCount: uint8(words)})
}

func (a *assembler) moveResult(to uint32, k kind) {
	a.emit(dex.Instruction{Op: byKind(k, dex.OpMoveResult, dex.OpMoveResultWide, dex.OpMoveResultObject), A: to})
}

func (a *assembler) returnRegister(from uint32, k kind) {
	a.emit(dex.Instruction{Op: byKind(k, dex.OpReturn, dex.OpReturnWide, dex.OpReturnObject), A: from})
}

// returnResult returns what the last call did.
func (a *assembler) returnResult(s signature) {
	if len(s.results) == 0 {
		a.emit(dex.Instruction{Op: dex.OpReturnVoid})
		return
	}
	a.moveResult(0, s.results[0])
	a.returnRegister(0, s.results[0])
}

func (a *assembler) trap() {
	a.invoke(dex.OpInvokeStaticRange, model.Ref{Class: instanceClass, Name: "trap", Type: "()Ljava/lang/Error;"}, 0, 0)
	a.moveResult(0, reference)
	a.emit(dex.Instruction{Op: dex.OpThrow})
}
