package wasmdex

import (
	"math"

	"github.com/dextab/dextab/dex"
)

// A condition is a conditional branch that lacks its target.
type condition struct {
	op          dex.Opcode
	left, right uint32
}

// negated returns the opposite condition. Dex lists each branch next to its opposite.
func (c condition) negated() condition {
	c.op ^= 1
	return c
}

// againstZero turns if-eq into if-eqz, and so on.
func againstZero(op dex.Opcode, register uint32) condition {
	return condition{op: op + dex.OpIfEqz - dex.OpIfEq, left: register}
}

func (b *body) jumpIf(c condition, to label) {
	b.emit(dex.Instruction{Op: c.op, A: c.left, B: c.right, Offset: int32(to)})
}

// popTest returns the condition that the top of the stack is not zero.
func (b *body) popTest() condition {
	if b.test == nil {
		return againstZero(dex.OpIfNe, b.inRegister(b.pop(), scratch))
	}
	test := *b.test
	b.test = nil
	return test
}

// pushTest turns the pending condition into 1 or 0.
func (b *body) pushTest() {
	test := b.popTest()
	register := b.top()
	b.push(operand{kind: i32, register: register})
	b.either(test, register, constant(i32, 1), constant(i32, 0))
}

func (b *body) either(test condition, to uint32, ifTrue, ifFalse operand) {
	isTrue := b.newLabel()
	done := b.newLabel()
	b.jumpIf(test, isTrue)
	b.move(to, ifFalse)
	b.jump(done)
	b.bind(isTrue)
	b.move(to, ifTrue)
	b.bind(done)
}

// choose translates select.
func (b *body) choose() {
	test := b.popTest()
	ifFalse := b.popValue()
	ifTrue := b.popValue()
	if len(ifTrue) == 1 {
		b.either(test, b.result(ifTrue[0].kind), ifTrue[0], ifFalse[0])
		return
	}
	for i, half := range parts(operand{kind: v128, register: b.top()}) {
		b.either(test, half.register, ifTrue[i], ifFalse[i])
		b.push(half)
	}
}

// The first opcode of each run of comparisons.
const (
	opI32Eqz = 0x45
	opI64Eqz = 0x50
	opF32Eq  = 0x5b
	opF64Eq  = 0x61
)

// integerTests lists the comparisons that follow eqz.
var integerTests = []struct {
	op       dex.Opcode
	unsigned bool
}{
	{dex.OpIfEq, false}, {dex.OpIfNe, false},
	{dex.OpIfLt, false}, {dex.OpIfLt, true}, {dex.OpIfGt, false}, {dex.OpIfGt, true},
	{dex.OpIfLe, false}, {dex.OpIfLe, true}, {dex.OpIfGe, false}, {dex.OpIfGe, true},
}

var floatTests = []dex.Opcode{dex.OpIfEq, dex.OpIfNe, dex.OpIfLt, dex.OpIfGt, dex.OpIfLe, dex.OpIfGe}

func (b *body) compare(op uint32) {
	if op == opI32Eqz || op == opI64Eqz {
		b.push(constant(b.stack[len(b.stack)-1].kind, 0))
		op++
	}
	right := b.pop()
	left := b.pop()
	var test condition
	switch {
	case op >= opF64Eq:
		test = b.compareFloats(floatTests[op-opF64Eq], dex.OpCmplDouble, dex.OpCmpgDouble, left, right)
	case op >= opF32Eq:
		test = b.compareFloats(floatTests[op-opF32Eq], dex.OpCmplFloat, dex.OpCmpgFloat, left, right)
	case op > opI64Eqz:
		how := integerTests[op-opI64Eqz-1]
		test = b.compareLongs(how.op, how.unsigned, left, right)
	default:
		how := integerTests[op-opI32Eqz-1]
		test = b.compareInts(how.op, how.unsigned, left, right)
	}
	b.test = &test
}

func (b *body) compareInts(op dex.Opcode, unsigned bool, left, right operand) condition {
	if unsigned {
		left = b.flipSign(left, scratch)
		right = b.flipSign(right, secondScratch)
	}
	if right.isConstant && right.bits == 0 {
		return againstZero(op, b.inRegister(left, scratch))
	}
	return condition{op, b.inLowRegister(left, scratch), b.inLowRegister(right, secondScratch)}
}

// flipSign inverts the top bit, after which numbers compare as signed as they did as unsigned.
func (b *body) flipSign(value operand, spare uint32) operand {
	if value.isConstant {
		return constant(i32, int64(int32(value.bits)^math.MinInt32))
	}
	b.move(spare, constant(i32, math.MinInt32))
	b.emit(dex.Instruction{Op: dex.OpXorInt, A: spare, B: value.register, C: spare})
	return operand{kind: i32, register: spare}
}

func (b *body) compareLongs(op dex.Opcode, unsigned bool, left, right operand) condition {
	if unsigned {
		b.callFrom(b.top(), helper(longClass, "compareUnsigned(JJ)I"), left, right)
		b.moveResult(scratch, i32)
	} else {
		b.threeWay(dex.OpCmpLong, left, right)
	}
	return againstZero(op, scratch)
}

// compareFloats picks the instruction for which NaN fails the test.
func (b *body) compareFloats(op, nanIsLess, nanIsGreater dex.Opcode, left, right operand) condition {
	if op == dex.OpIfLt || op == dex.OpIfLe {
		b.threeWay(nanIsGreater, left, right)
	} else {
		b.threeWay(nanIsLess, left, right)
	}
	return againstZero(op, scratch)
}

func (b *body) threeWay(op dex.Opcode, left, right operand) {
	b.emit(dex.Instruction{Op: op, A: scratch, B: b.inRegister(left, scratch), C: b.inRegister(right, secondScratch)})
}
