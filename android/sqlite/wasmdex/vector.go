package wasmdex

import (
	"encoding/binary"
	"strings"
)

// A vector is two longs, its halves. Each instruction on vectors becomes calls of android.internal.wasm.Lanes,
// one for each half of its result.

// A shape says what a vector instruction takes and gives.
type shape int

const (
	loadWhole shape = iota + 1
	storeWhole
	constantVector
	loadSplat // loads one lane, and copies it to all
	loadFirst // loads the first lane, and clears the others
	loadLane
	storeLane
	splat
	extractLane
	replaceLane
	byHalves // makes each half from the same half of some vectors
	shifted  // makes each half from the same half of a vector, and a count
	mixed    // makes each half from the whole of some vectors
	shuffle  // is mixed, with a constant vector as its last argument
	reduced  // makes an i32 from a vector
)

type vectorOperation struct {
	shape shape
	// bits is the size of a lane.
	bits int64
	// method is in Lanes, and takes so many vectors.
	method  string
	vectors int
	// lane is the kind of a single lane on the stack.
	lane kind
}

func lanes(s shape, bits int64, lane kind) vectorOperation {
	return vectorOperation{shape: s, bits: bits, lane: lane}
}

func on(s shape, vectors int, method string, bits int64) vectorOperation {
	return vectorOperation{shape: s, bits: bits, method: method, vectors: vectors}
}

var vectorOperations = map[uint32]vectorOperation{
	0x00: {shape: loadWhole}, 0x0b: {shape: storeWhole}, 0x0c: {shape: constantVector},
	0x07: {shape: loadSplat, bits: 8}, 0x08: {shape: loadSplat, bits: 16},
	0x5c: {shape: loadFirst, bits: 32}, 0x5d: {shape: loadFirst, bits: 64},
	0x54: {shape: loadLane, bits: 8}, 0x55: {shape: loadLane, bits: 16}, 0x56: {shape: loadLane, bits: 32},
	0x58: {shape: storeLane, bits: 8}, 0x59: {shape: storeLane, bits: 16}, 0x5b: {shape: storeLane, bits: 64},

	0x0f: lanes(splat, 8, i32), 0x10: lanes(splat, 16, i32), 0x11: lanes(splat, 32, i32),
	0x12: lanes(splat, 64, i64), 0x13: lanes(splat, 32, f32), 0x14: lanes(splat, 64, f64),
	0x19: lanes(extractLane, 16, i32), 0x1b: lanes(extractLane, 32, i32),
	0x1d: lanes(extractLane, 64, i64), 0x21: lanes(extractLane, 64, f64),
	0x17: lanes(replaceLane, 8, i32), 0x1a: lanes(replaceLane, 16, i32), 0x1c: lanes(replaceLane, 32, i32),
	0x1e: lanes(replaceLane, 64, i64), 0x20: lanes(replaceLane, 32, f32), 0x22: lanes(replaceLane, 64, f64),

	0x23: on(byHalves, 2, "equal", 8), 0x2d: on(byHalves, 2, "equal", 16), 0x37: on(byHalves, 2, "equal", 32),
	0x24: on(byHalves, 2, "unequal", 8), 0x2e: on(byHalves, 2, "unequal", 16),
	0x25: on(byHalves, 2, "less", 8), 0x26: on(byHalves, 2, "lessUnsigned", 8),
	0x27: on(byHalves, 2, "greater", 8), 0x31: on(byHalves, 2, "greater", 16), 0x3b: on(byHalves, 2, "greater", 32),
	0x4e: on(byHalves, 2, "and", 64), 0x4f: on(byHalves, 2, "andNot", 64), 0x50: on(byHalves, 2, "or", 64),
	0x51: on(byHalves, 2, "xor", 64), 0x52: on(byHalves, 3, "select", 64),
	0x6e: on(byHalves, 2, "add", 8), 0x8e: on(byHalves, 2, "add", 16),
	0xae: on(byHalves, 2, "add", 32), 0xce: on(byHalves, 2, "add", 64),
	0xb1: on(byHalves, 2, "subtract", 32), 0xb5: on(byHalves, 2, "multiply", 32), 0xd5: on(byHalves, 2, "multiply", 64),
	0x96: on(byHalves, 2, "min", 16), 0xb6: on(byHalves, 2, "min", 32),
	0xb8: on(byHalves, 2, "max", 32), 0xb9: on(byHalves, 2, "maxUnsigned", 32),
	0xf0: on(byHalves, 2, "addDoubles", 64), 0xf2: on(byHalves, 2, "multiplyDoubles", 64),

	0x6b: on(shifted, 1, "shiftLeft", 8), 0xab: on(shifted, 1, "shiftLeft", 32), 0xac: on(shifted, 1, "shiftRight", 32),
	0x6d: on(shifted, 1, "shiftRightUnsigned", 8), 0x8d: on(shifted, 1, "shiftRightUnsigned", 16),
	0xad: on(shifted, 1, "shiftRightUnsigned", 32),

	0x0d: on(shuffle, 3, "shuffle", 8), 0x0e: on(mixed, 2, "swizzle", 8),
	0x5f: on(mixed, 1, "promote", 32), 0x86: on(mixed, 2, "narrowUnsigned", 32),
	0x87: on(mixed, 1, "extend", 8), 0xa7: on(mixed, 1, "extend", 16), 0xc7: on(mixed, 1, "extend", 32),
	0x89: on(mixed, 1, "extendUnsigned", 8), 0xa9: on(mixed, 1, "extendUnsigned", 16),
	0xc9: on(mixed, 1, "extendUnsigned", 32),

	0x53: on(reduced, 1, "anyTrue", 8), 0x63: on(reduced, 1, "allTrue", 8), 0x64: on(reduced, 1, "signs", 8),
}

// laneToLong and longToLane convert between a lane on the stack and its bits.
var (
	laneToLong = map[kind][]uint32{i32: {opExtendS}, f32: {opBitsOfF32, opExtendS}, f64: {opBitsOfF64}}
	longToLane = map[kind][]uint32{i32: {opWrap}, f64: {opF64OfBits}}
)

// vectorCode is the state of the translation of one vector instruction.
type vectorCode struct {
	*body
	vectorOperation
	// free is the first register above the instruction's operands. They are used twice, so calls start there.
	free uint32
}

func (b *body) vector(op uint32) {
	v := vectorCode{b, vectorOperations[op], b.top() + i64.words()}
	switch v.shape {
	case loadWhole, storeWhole, loadSplat, loadFirst, loadLane, storeLane:
		_, offset := b.placement()
		v.access(offset)
	case constantVector:
		v.pushConstant()
	case splat:
		b.convert(laneToLong[v.lane])
		v.splat(b.pop())
	case extractLane:
		b.push(v.extract(b.popMany(2)))
		v.settleScratch()
		b.convert(longToLane[v.lane])
	case replaceLane:
		b.convert(laneToLong[v.lane])
		lane := b.pop()
		v.replace(b.popMany(2), lane)
	case shuffle:
		v.pushConstant()
		v.compute()
	case byHalves, shifted, mixed:
		v.compute()
	case reduced:
		b.call(helper(lanesClass, v.method+"(JJ)I"), 2)
	default:
		refuse("the vector opcode %#x is not supported", op)
	}
}

func (v vectorCode) pushConstant() {
	for half := range 2 {
		value := constant(i64, int64(binary.LittleEndian.Uint64(v.rest.take(8))))
		value.isUpper = half == 1
		v.push(value)
	}
}

// invoke calls a method whose result, if any, is a long, and leaves that in a register.
func (v vectorCode) invoke(to uint32, class, name string, args ...operand) operand {
	var proto strings.Builder
	for _, arg := range args {
		if arg == theMemory {
			proto.WriteString("[I")
		} else {
			proto.WriteByte(byte(arg.kind))
		}
	}
	if to == nowhere {
		v.callFrom(v.free, helper(class, name+"("+proto.String()+")V"), args...)
		return operand{}
	}
	v.callFrom(v.free, helper(class, name+"("+proto.String()+")J"), args...)
	v.moveResult(to, i64)
	return operand{kind: i64, register: to}
}

// nowhere is the register for the result of a method that has none.
const nowhere = maxRegisters

// halfRegisters hold the halves of a result until the operands are no longer needed.
var halfRegisters = [2]uint32{scratch, secondScratch}

// pushVector moves two halves to their slots.
func (v vectorCode) pushVector(halves [2]operand) {
	for i, slot := range parts(operand{kind: v128, register: v.top()}) {
		v.move(slot.register, halves[i])
		v.push(slot)
	}
}

func (v vectorCode) settleScratch() { v.settle(scratch, firstLocal) }

func (v vectorCode) size() operand { return constant(i32, v.bits) }

func (v vectorCode) splat(lane operand) {
	half := v.invoke(scratch, lanesClass, "splat", lane, v.size())
	v.pushVector([2]operand{half, half})
}

// readLane reads the number of a lane, and returns its half and its number there.
func (v vectorCode) readLane() (int64, operand) {
	perHalf := 64 / v.bits
	lane := int64(v.rest.byte())
	return lane / perHalf, constant(i32, lane%perHalf)
}

func (v vectorCode) extract(vector []operand) operand {
	half, lane := v.readLane()
	return v.invoke(scratch, lanesClass, "get", vector[half], lane, v.size())
}

func (v vectorCode) replace(vector []operand, value operand) {
	half, lane := v.readLane()
	halves := [2]operand(vector)
	halves[half] = v.invoke(scratch, lanesClass, "set", vector[half], lane, value, v.size())
	v.pushVector(halves)
}

func (v vectorCode) access(offset operand) {
	var vector []operand
	if v.shape == storeWhole || v.shape == loadLane || v.shape == storeLane {
		vector = v.popMany(2)
	}
	address := v.pop()
	offsets := [2]operand{offset, constant(i32, offset.bits+8)}
	var halves [2]operand
	switch v.shape {
	case loadWhole:
		for i := range halves {
			halves[i] = v.invoke(halfRegisters[i], memoryClass, "load64", address, offsets[i], theMemory)
		}
		v.pushVector(halves)
	case storeWhole:
		for i := range halves {
			v.invoke(nowhere, memoryClass, "store64", address, vector[i], offsets[i], theMemory)
		}
	case storeLane:
		v.invoke(nowhere, memoryClass, "storeBits", address, v.extract(vector), offset, v.size(), theMemory)
	default:
		v.useLoaded(v.invoke(scratch, memoryClass, "loadBits", address, offset, v.size(), theMemory), vector)
	}
}

func (v vectorCode) useLoaded(lane operand, vector []operand) {
	switch v.shape {
	case loadSplat:
		v.splat(lane)
	case loadFirst:
		v.pushVector([2]operand{lane, constant(i64, 0)})
	default:
		v.replace(vector, lane)
	}
}

func (v vectorCode) compute() {
	var count []operand
	if v.shape == shifted {
		count = v.popMany(1)
	}
	operands := v.popMany(2 * v.vectors)
	var halves [2]operand
	for half := range halves {
		var args []operand
		for i, part := range operands {
			if i%2 == half || v.shape == mixed || v.shape == shuffle {
				args = append(args, part)
			}
		}
		args = append(args, count...)
		if v.shape == mixed || v.shape == shuffle {
			args = append(args, constant(i32, int64(half)))
		}
		halves[half] = v.invoke(halfRegisters[half], lanesClass, v.method, append(args, v.size())...)
	}
	v.pushVector(halves)
}
