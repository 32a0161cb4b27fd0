package constants

import (
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/verifier"
)

// fold does arithmetic on whole numbers, behind which obfuscators like to hide a key.
func fold(in *verifier.Instruction, s state) (bits int64, isKnown bool) {
	info := in.Op.Info()
	var operands []int64
	isKnown = true
	take := func(vreg uint32) {
		operand := s.get(vreg).step
		isKnown = isKnown && operand != nil && operand.kind == number
		if isKnown {
			operands = append(operands, operand.bits)
		}
	}
	if in.Op.Is(dex.ReadsA) {
		take(in.A)
	}
	take(in.B)
	if info.C != dex.OperandNone {
		take(in.C)
	}
	if !isKnown {
		return 0, false
	}
	operands = append(operands, in.Literal)
	name, _, _ := strings.Cut(info.Name, "/")
	switch operator, operandType, _ := strings.Cut(name, "-"); {
	case operandType == "int":
		bits, isKnown = calculate(operator, int32(operands[0]), int32(operands[1]), 31)
		return bits, isKnown
	case operandType == "long":
		return calculate(operator, operands[0], operands[1], 63)
	}
	return convert(in.Op, operands[0])
}

// calculate applies an operator, named as in the opcodes. The mask is that of a shift's distance.
func calculate[T int32 | int64](operator string, a, b, mask T) (bits int64, isKnown bool) {
	var result T
	switch operator {
	case "add":
		result = a + b
	case "sub":
		result = a - b
	case "rsub":
		result = b - a
	case "mul":
		result = a * b
	case "div", "rem":
		if b == 0 {
			return 0, false
		}
		result = a / b
		if operator == "rem" {
			result = a % b
		}
	case "and":
		result = a & b
	case "or":
		result = a | b
	case "xor":
		result = a ^ b
	case "shl":
		result = a << (b & mask)
	case "shr":
		result = a >> (b & mask)
	case "ushr":
		unused := 63 - mask // the bits of a uint64 above those of T
		result = T(uint64(a) << unused >> unused >> (b & mask))
	case "neg":
		result = -a
	case "not":
		result = ^a
	default:
		return 0, false
	}
	return int64(result), true
}

func convert(op dex.Opcode, bits int64) (converted int64, isKnown bool) {
	switch op {
	case dex.OpIntToByte:
		return int64(int8(bits)), true
	case dex.OpIntToChar:
		return int64(uint16(bits)), true
	case dex.OpIntToShort:
		return int64(int16(bits)), true
	case dex.OpIntToLong, dex.OpLongToInt:
		return int64(int32(bits)), true
	}
	return 0, false
}
