package wasmdex

import (
	"encoding/binary"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/model"
)

// The opcodes that are named outside a table.
const (
	opUnreachable  = 0x00
	opNop          = 0x01
	opBlock        = 0x02
	opLoop         = 0x03
	opIf           = 0x04
	opElse         = 0x05
	opEnd          = 0x0b
	opBr           = 0x0c
	opBrIf         = 0x0d
	opBrTable      = 0x0e
	opReturn       = 0x0f
	opCall         = 0x10
	opCallIndirect = 0x11
	opDrop         = 0x1a
	opSelect       = 0x1b
	opLocalGet     = 0x20
	opLocalSet     = 0x21
	opLocalTee     = 0x22
	opGlobalGet    = 0x23
	opGlobalSet    = 0x24
	opFirstLoad    = 0x28
	opLastStore    = 0x3e
	opMemorySize   = 0x3f
	opMemoryGrow   = 0x40
	opI32Const     = 0x41
	opI64Const     = 0x42
	opF32Const     = 0x43
	opF64Const     = 0x44
	opFirstTest    = 0x45
	opLastTest     = 0x66
	opPrefixMisc   = 0xfc
	opPrefixVector = 0xfd
	// The opcodes after opPrefixMisc are numbered from here.
	opMisc       = 0x100
	opMemoryCopy = opMisc + 10
	opMemoryFill = opMisc + 11
)

// maxRegisters is how many registers most instructions can name.
const maxRegisters = 256

// body is one function being translated.
type body struct {
	assembler
	module *translation
	rest   reader
	locals []operand
	stack  []operand
	// test stands for one more operand above the stack, while the next instruction may yet branch on it.
	test      *condition
	blocks    []block
	firstSlot uint32
	// registers counts those in use, without the incoming arguments.
	registers uint32
}

func translateBody(t *translation, f *function) *model.Code {
	b := &body{module: t, rest: f.body, firstSlot: firstLocal}
	for _, k := range f.params {
		b.addLocal(k)
	}
	for range b.rest.unsigned() {
		count := b.rest.unsigned()
		k := b.rest.kind()
		for range count {
			b.addLocal(k)
		}
	}
	b.registers = b.firstSlot
	b.blocks = []block{{results: f.results, target: b.newLabel()}}

	// The arguments arrive in the last registers. A first translation, which is thrown away, counts those before.
	trial := *b
	trial.positions = []int32{0}
	trial.blocks = []block{b.blocks[0]}
	trial.instructions()
	if trial.registers > maxRegisters {
		refuse("%s needs %d registers", f.name, trial.registers)
	}
	b.prologue(f, trial.registers)
	b.instructions()
	b.returnTop(f.results)
	return b.finish(trial.registers + f.words() + 1)
}

func (b *body) addLocal(k kind) {
	b.locals = append(b.locals, operand{kind: k, register: b.firstSlot})
	b.firstSlot += k.words()
}

func (b *body) prologue(f *function, incoming uint32) {
	for _, local := range b.locals[:len(f.params)] {
		b.move(local.register, operand{kind: local.kind, register: incoming})
		incoming += local.kind.words()
	}
	for _, local := range b.locals[len(f.params):] {
		for _, part := range parts(local) {
			b.move(part.register, constant(part.kind, 0))
		}
	}
	b.move(instanceRegister, operand{kind: reference, register: incoming})
	b.reloadMemory()
}

// parts returns the operands that make up a local: itself, or the halves of a vector.
func parts(local operand) []operand {
	if local.kind != v128 {
		return []operand{local}
	}
	return []operand{{kind: i64, register: local.register}, {kind: i64, register: local.register + 2, isUpper: true}}
}

func (b *body) instructions() {
	for len(b.blocks) > 0 {
		op := uint32(b.rest.byte())
		if op == opPrefixMisc {
			op = opMisc + b.rest.unsigned()
		}
		if b.test != nil && op != opIf && op != opBrIf && op != opSelect {
			b.pushTest()
		}
		b.instruction(op)
	}
}

func (b *body) instruction(op uint32) {
	switch {
	case op <= opReturn:
		b.control(op)
	case op <= opGlobalSet:
		b.variableOrCall(op)
	case op >= opFirstLoad && op <= opMemoryGrow, op == opMemoryCopy, op == opMemoryFill:
		b.memory(op)
	case op == opI32Const:
		b.push(constant(i32, b.rest.signed()))
	case op == opI64Const:
		b.push(constant(i64, b.rest.signed()))
	case op == opF32Const:
		b.push(constant(f32, int64(int32(binary.LittleEndian.Uint32(b.rest.take(4))))))
	case op == opF64Const:
		b.push(constant(f64, int64(binary.LittleEndian.Uint64(b.rest.take(8)))))
	case op >= opFirstTest && op <= opLastTest:
		b.compare(op)
	case op == opPrefixVector:
		b.vector(b.rest.unsigned())
	default:
		b.numeric(op)
	}
}

var stackPointerField = model.Ref{Class: instanceClass, Name: "stackPointer", Type: "I"}

func (b *body) variableOrCall(op uint32) {
	switch op {
	case opCall:
		callee := b.module.functions[b.rest.unsigned()]
		b.callFunction(callee.name, callee.signature)
	case opCallIndirect:
		name, s := b.module.dispatcher(int(b.rest.unsigned()))
		b.rest.expect(0, "one table")
		b.callFunction(name, s)
	case opDrop:
		b.popValue()
	case opSelect:
		b.choose()
	case opLocalGet:
		b.getLocal(b.locals[b.rest.unsigned()])
	case opLocalSet:
		b.setLocal(b.locals[b.rest.unsigned()])
	case opLocalTee:
		local := b.locals[b.rest.unsigned()]
		b.setLocal(local)
		b.getLocal(local)
	case opGlobalGet:
		b.rest.unsigned()
		b.useField(dex.OpIget, scratch, stackPointerField)
		b.move(b.result(i32), operand{kind: i32, register: scratch})
	case opGlobalSet:
		b.rest.unsigned()
		b.setStackPointer(b.inLowRegister(b.pop(), scratch))
	default:
		refuse("the opcode %#x is not supported", op)
	}
}

func (b *body) setStackPointer(register uint32) {
	fits := b.newLabel()
	b.move(secondScratch, constant(i32, b.module.stackBottom()+redZone))
	b.jumpIf(condition{dex.OpIfGe, register, secondScratch}, fits)
	b.trap()
	b.bind(fits)
	b.useField(dex.OpIput, register, stackPointerField)
}

// useField reads or writes a field of the instance.
func (b *body) useField(op dex.Opcode, register uint32, field model.Ref) {
	b.emit(dex.Instruction{Op: op, A: register, B: instanceRegister, Index: b.code.AddRef(field)})
}

func (b *body) callFunction(name string, s signature) {
	b.call(b.module.static(name, s), len(s.params), theInstance)
	b.reloadMemory()
}

// popValue pops one operand, or the two of a vector.
func (b *body) popValue() []operand {
	if b.stack[len(b.stack)-1].isUpper {
		return b.popMany(2)
	}
	return b.popMany(1)
}

func (b *body) getLocal(local operand) {
	for _, part := range parts(local) {
		b.push(part)
	}
}

func (b *body) setLocal(local operand) {
	value := b.popValue()
	b.settle(local.register, local.register+local.kind.words())
	for i, part := range parts(local) {
		b.move(part.register, value[i])
	}
}
