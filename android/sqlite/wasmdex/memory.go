package wasmdex

import (
	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/model"
)

// An access moves so many bytes as an i32, or 8 as an i64. A load is followed by conversions, and a store preceded.
type access struct {
	bytes       uint32
	conversions []uint32
}

var loads = map[uint32]access{
	0x28: {4, nil},
	0x29: {8, nil},
	0x2a: {4, []uint32{opF32OfBits}},
	0x2b: {8, []uint32{opF64OfBits}},
	0x2c: {1, []uint32{opExtend8S}},
	0x2d: {1, nil},
	0x2e: {2, []uint32{opExtend16S}},
	0x2f: {2, nil},
	0x30: {1, []uint32{opExtend8S, opExtendS}},
	0x31: {1, []uint32{opExtendS}},
	0x32: {2, []uint32{opExtend16S, opExtendS}},
	0x33: {2, []uint32{opExtendS}},
	0x34: {4, []uint32{opExtendS}},
	0x35: {4, []uint32{opExtendU}},
}

var stores = map[uint32]access{
	0x36: {4, nil},
	0x37: {8, nil},
	0x38: {4, []uint32{opBitsOfF32}},
	0x39: {8, []uint32{opBitsOfF64}},
	0x3a: {1, nil},
	0x3b: {2, nil},
	0x3c: {1, []uint32{opWrap}},
	0x3d: {2, []uint32{opWrap}},
	0x3e: {4, []uint32{opWrap}},
}

// loaders and storers are the methods for any alignment, by the number of bytes.
var (
	loaders = map[uint32]model.Ref{
		2: helper(memoryClass, "load16(II[I)I"),
		4: helper(memoryClass, "load32(II[I)I"),
		8: helper(memoryClass, "load64(II[I)J"),
	}
	storers = map[uint32]model.Ref{
		1: helper(memoryClass, "store8(III[I)V"),
		2: helper(memoryClass, "store16(III[I)V"),
		4: helper(memoryClass, "store32(III[I)V"),
		8: helper(memoryClass, "store64(IJI[I)V"),
	}
)

// reloadMemory is needed after each call, because a memory that grows is a new array.
func (b *body) reloadMemory() {
	b.useField(dex.OpIgetObject, memoryRegister, model.Ref{Class: instanceClass, Name: "memory", Type: "[I"})
}

// placement reads what follows the opcode of a load or store.
func (b *body) placement() (alignment uint32, offset operand) {
	alignment = 1 << b.rest.unsigned()
	return alignment, constant(i32, int64(int32(b.rest.unsigned())))
}

func (b *body) memory(op uint32) {
	if op <= opLastStore {
		b.access(op)
		return
	}
	b.rest.expect(0, "one memory")
	switch op {
	case opMemorySize:
		b.call(helper(instanceClass, "size("+instanceClass+")I"), 0, theInstance)
	case opMemoryGrow:
		b.call(helper(instanceClass, "grow(I"+instanceClass+")I"), 1, theInstance)
		b.reloadMemory()
	case opMemoryCopy:
		b.rest.expect(0, "one memory")
		b.call(helper(memoryClass, "copy(III[I)V"), 3, theMemory)
	case opMemoryFill:
		b.call(helper(memoryClass, "fill(III[I)V"), 3, theMemory)
	}
}

func (b *body) access(op uint32) {
	alignment, offset := b.placement()
	if load, ok := loads[op]; ok {
		b.load(load.bytes, alignment, offset)
		b.convert(load.conversions)
		return
	}
	store := stores[op]
	b.convert(store.conversions)
	if store.bytes != 4 || alignment < 4 {
		b.call(storers[store.bytes], 2, offset, theMemory)
		return
	}
	value := b.pop()
	b.compute(dex.OpUshrInt, scratch, b.popAddress(offset), constant(i32, 2))
	b.emit(dex.Instruction{Op: dex.OpAput, A: b.inRegister(value, secondScratch), B: memoryRegister, C: scratch})
}

// popAddress returns a register that holds the top of the stack plus an offset.
func (b *body) popAddress(offset operand) uint32 {
	base := b.pop()
	if base.isConstant {
		return b.inRegister(constant(i32, int64(int32(base.bits+offset.bits))), scratch)
	}
	if offset.bits == 0 {
		return base.register
	}
	b.compute(dex.OpAddInt, scratch, base.register, offset)
	return scratch
}

// load pushes bytes, without a sign.
func (b *body) load(bytes, alignment uint32, offset operand) {
	const word, shift = scratch + 1, scratch
	if bytes == 8 || alignment < bytes {
		b.call(loaders[bytes], 1, offset, theMemory)
		return
	}
	address := b.popAddress(offset)
	b.compute(dex.OpUshrInt, word, address, constant(i32, 2))
	if bytes == 4 {
		b.emit(dex.Instruction{Op: dex.OpAget, A: b.result(i32), B: memoryRegister, C: word})
		return
	}
	b.emit(dex.Instruction{Op: dex.OpAget, A: word, B: memoryRegister, C: word})
	b.compute(dex.OpShlInt, shift, address, constant(i32, 3)) // A shift uses only the low five bits of its count.
	b.compute(dex.OpUshrInt, word, word, operand{kind: i32, register: shift})
	b.compute(dex.OpAndInt, b.result(i32), word, constant(i32, 1<<(8*bytes)-1))
}
