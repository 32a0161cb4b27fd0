package wasmdex

import (
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/model"
)

const (
	integerClass = "Ljava/lang/Integer;"
	longClass    = "Ljava/lang/Long;"
	floatClass   = "Ljava/lang/Float;"
	doubleClass  = "Ljava/lang/Double;"
	mathClass    = "Ljava/lang/Math;"
)

// The conversions that loads, stores and vectors are made with.
const (
	opWrap      = 0xa7
	opExtendS   = 0xac
	opExtendU   = 0xad
	opBitsOfF32 = 0xbc
	opBitsOfF64 = 0xbd
	opF32OfBits = 0xbe
	opF64OfBits = 0xbf
	opExtend8S  = 0xc0
	opExtend16S = 0xc1
)

// binaries holds the operations on two values that dex has too.
var binaries = map[uint32]dex.Opcode{
	0x6a: dex.OpAddInt, 0x6b: dex.OpSubInt, 0x6c: dex.OpMulInt, 0x6d: dex.OpDivInt, 0x6f: dex.OpRemInt,
	0x71: dex.OpAndInt, 0x72: dex.OpOrInt, 0x73: dex.OpXorInt,
	0x74: dex.OpShlInt, 0x75: dex.OpShrInt, 0x76: dex.OpUshrInt,
	0x7c: dex.OpAddLong, 0x7d: dex.OpSubLong, 0x7e: dex.OpMulLong, 0x7f: dex.OpDivLong, 0x81: dex.OpRemLong,
	0x83: dex.OpAndLong, 0x84: dex.OpOrLong, 0x85: dex.OpXorLong,
	0x86: dex.OpShlLong, 0x87: dex.OpShrLong, 0x88: dex.OpUshrLong,
	0x92: dex.OpAddFloat, 0x93: dex.OpSubFloat, 0x94: dex.OpMulFloat, 0x95: dex.OpDivFloat,
	0xa0: dex.OpAddDouble, 0xa1: dex.OpSubDouble, 0xa2: dex.OpMulDouble, 0xa3: dex.OpDivDouble,
}

// unaries holds those on one value, with the kind of their result.
var unaries = map[uint32]struct {
	op     dex.Opcode
	result kind
}{
	0x8c: {dex.OpNegFloat, f32}, 0x9a: {dex.OpNegDouble, f64},
	opWrap: {dex.OpLongToInt, i32}, opExtendS: {dex.OpIntToLong, i64},
	0xb6: {dex.OpDoubleToFloat, f32}, 0xb7: {dex.OpIntToDouble, f64},
	0xb9: {dex.OpLongToDouble, f64}, 0xbb: {dex.OpFloatToDouble, f64},
	opExtend8S: {dex.OpIntToByte, i32}, opExtend16S: {dex.OpIntToShort, i32},
	opMisc + 2: {dex.OpDoubleToInt, i32}, opMisc + 6: {dex.OpDoubleToLong, i64},
}

// sequences holds the operations that are others in turn.
var sequences = map[uint32][]uint32{
	0xb8: {opExtendU, 0xb9},
	0xc2: {opWrap, opExtend8S, opExtendS},
	0xc3: {opWrap, opExtend16S, opExtendS},
	0xc4: {opWrap, opExtendS},
}

// methods holds the operations that a Java method does.
var methods = map[uint32]model.Ref{
	0x67: helper(integerClass, "numberOfLeadingZeros(I)I"),
	0x68: helper(integerClass, "numberOfTrailingZeros(I)I"),
	0x69: helper(integerClass, "bitCount(I)I"),
	0x6e: helper(integerClass, "divideUnsigned(II)I"),
	0x70: helper(integerClass, "remainderUnsigned(II)I"),
	0x77: helper(integerClass, "rotateLeft(II)I"),
	0x78: helper(integerClass, "rotateRight(II)I"),
	0x79: helper(numbersClass, "leadingZeros(J)J"),
	0x80: helper(longClass, "divideUnsigned(JJ)J"),
	0x82: helper(longClass, "remainderUnsigned(JJ)J"),
	0x89: helper(numbersClass, "rotateLeft(JJ)J"),
	0x99: helper(mathClass, "abs(D)D"),
	0x9b: helper(mathClass, "ceil(D)D"),
	0x9c: helper(mathClass, "floor(D)D"),
	0x9d: helper(numbersClass, "truncate(D)D"),
	0x9f: helper(mathClass, "sqrt(D)D"),
	0xba: helper(numbersClass, "fromUnsigned(J)D"),

	opBitsOfF32: helper(floatClass, "floatToRawIntBits(F)I"),
	opBitsOfF64: helper(doubleClass, "doubleToRawLongBits(D)J"),
	opF32OfBits: helper(floatClass, "intBitsToFloat(I)F"),
	opF64OfBits: helper(doubleClass, "longBitsToDouble(J)D"),
	opMisc + 7:  helper(numbersClass, "toUnsigned(D)J"),
}

func (b *body) numeric(op uint32) {
	if same, ok := binaries[op]; ok {
		b.binary(same)
	} else if same, ok := unaries[op]; ok {
		b.unary(same.op, same.result)
	} else if method, ok := methods[op]; ok {
		b.call(method, strings.IndexByte(method.Type, ')')-1)
	} else if steps, ok := sequences[op]; ok {
		b.convert(steps)
	} else if op == opExtendU {
		b.numeric(opExtendS)
		b.push(constant(i64, 1<<32-1))
		b.binary(dex.OpAndLong)
	} else {
		refuse("the opcode %#x is not supported", op)
	}
}

func (b *body) convert(steps []uint32) {
	for _, step := range steps {
		b.numeric(step)
	}
}

func (b *body) unary(op dex.Opcode, result kind) {
	from := b.inLowRegister(b.pop(), scratch)
	to := b.result(result)
	if to < lowRegisters {
		b.emit(dex.Instruction{Op: op, A: to, B: from})
		return
	}
	b.emit(dex.Instruction{Op: op, A: scratch, B: from})
	b.move(to, operand{kind: result, register: scratch})
}

func (b *body) binary(op dex.Opcode) {
	right := b.pop()
	left := b.pop()
	if op >= dex.OpShlLong && op <= dex.OpUshrLong {
		right = b.shiftCount(right)
	}
	from := b.inRegister(left, scratch)
	b.compute(op, b.result(left.kind), from, right)
}

// shiftCount narrows the count of a 64-bit shift, which in dex is an int.
func (b *body) shiftCount(count operand) operand {
	if count.isConstant {
		return constant(i32, count.bits&63)
	}
	b.emit(dex.Instruction{Op: dex.OpLongToInt, A: secondScratch, B: b.inLowRegister(count, secondScratch)})
	return operand{kind: i32, register: secondScratch}
}

// compute emits a binary operation, in its form with a literal if it has one. It may use secondScratch.
func (b *body) compute(op dex.Opcode, to, left uint32, right operand) {
	if op == dex.OpSubInt && right.isConstant {
		op = dex.OpAddInt
		right = constant(i32, int64(-int32(right.bits)))
	}
	isOnInts := op >= dex.OpAddInt && op <= dex.OpUshrInt
	if isOnInts && right.isConstant && right.bits == int64(int8(right.bits)) {
		b.emit(dex.Instruction{Op: op - dex.OpAddInt + dex.OpAddIntLit8, A: to, B: left, Literal: right.bits})
		return
	}
	b.emit(dex.Instruction{Op: op, A: to, B: left, C: b.inRegister(right, secondScratch)})
}
