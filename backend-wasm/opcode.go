package backendwasm

// opcode is an instruction's first byte or, after a prefix, the prefix and its number.
type opcode uint16

// immediate says what follows an opcode.
type immediate uint8

const (
	immNone immediate = iota
	immBlockType
	immIndex
	immTable      // a list of labels and a default
	immIndirect   // a type and a table
	immMemory     // an alignment and an offset
	immLaneMemory // and then a lane
	immInt
	immFloat
	immDouble
	immBytes // 16 of them
	immZero  // the only memory or table
	immZeros // twice
)

const (
	prefixMisc   = 0xfc
	prefixVector = 0xfd
)

type opcodeInfo struct {
	name      string
	immediate immediate
}

// opcodes describes the instructions that we emit, for listings.
var opcodes = map[opcode]opcodeInfo{}

func op(code opcode, name string) opcode { return opWith(code, name, immNone) }

func opWith(code opcode, name string, imm immediate) opcode {
	opcodes[code] = opcodeInfo{name, imm}
	return code
}

var (
	opUnreachable  = op(0x00, "unreachable")
	opBlock        = opWith(0x02, "block", immBlockType)
	opLoop         = opWith(0x03, "loop", immBlockType)
	opIf           = opWith(0x04, "if", immBlockType)
	opElse         = op(0x05, "else")
	opEnd          = op(0x0b, "end")
	opBr           = opWith(0x0c, "br", immIndex)
	opBrIf         = opWith(0x0d, "br_if", immIndex)
	opBrTable      = opWith(0x0e, "br_table", immTable)
	opReturn       = op(0x0f, "return")
	opCall         = opWith(0x10, "call", immIndex)
	opCallIndirect = opWith(0x11, "call_indirect", immIndirect)
	opDrop         = op(0x1a, "drop")
	opSelect       = op(0x1b, "select")
	localGet       = opWith(0x20, "local.get", immIndex)
	localSet       = opWith(0x21, "local.set", immIndex)
	localTee       = opWith(0x22, "local.tee", immIndex)
	globalGet      = opWith(0x23, "global.get", immIndex)
	globalSet      = opWith(0x24, "global.set", immIndex)
	refNullFunc    = opWith(0xd0, "ref.null func", immZero)
	memoryCopy     = opWith(0xfc0a, "memory.copy", immZeros)
	tableGrow      = opWith(0xfc0f, "table.grow", immIndex)

	i32Load    = opWith(0x28, "i32.load", immMemory)
	i64Load    = opWith(0x29, "i64.load", immMemory)
	f32Load    = opWith(0x2a, "f32.load", immMemory)
	f64Load    = opWith(0x2b, "f64.load", immMemory)
	i32Load8S  = opWith(0x2c, "i32.load8_s", immMemory)
	i32Load8U  = opWith(0x2d, "i32.load8_u", immMemory)
	i32Load16S = opWith(0x2e, "i32.load16_s", immMemory)
	i32Load16U = opWith(0x2f, "i32.load16_u", immMemory)
	i32Store   = opWith(0x36, "i32.store", immMemory)
	i64Store   = opWith(0x37, "i64.store", immMemory)
	f32Store   = opWith(0x38, "f32.store", immMemory)
	f64Store   = opWith(0x39, "f64.store", immMemory)
	i32Store8  = opWith(0x3a, "i32.store8", immMemory)
	i32Store16 = opWith(0x3b, "i32.store16", immMemory)
	v128Load   = opWith(0xfd00, "v128.load", immMemory)
	v128Store  = opWith(0xfd0b, "v128.store", immMemory)

	i32Const  = opWith(0x41, "i32.const", immInt)
	i64Const  = opWith(0x42, "i64.const", immInt)
	f32Const  = opWith(0x43, "f32.const", immFloat)
	f64Const  = opWith(0x44, "f64.const", immDouble)
	v128Const = opWith(0xfd0c, "v128.const", immBytes)

	i32Eqz = op(0x45, "i32.eqz")
	i32Eq  = op(0x46, "i32.eq")
	i32LtS = op(0x48, "i32.lt_s")
	i32GtU = op(0x4b, "i32.gt_u")
	i32GeU = op(0x4f, "i32.ge_u")
	i32Add = op(0x6a, "i32.add")
	i32Sub = op(0x6b, "i32.sub")
	i32And = op(0x71, "i32.and")
	i32Shl = op(0x74, "i32.shl")

	i32WrapI64    = op(0xa7, "i32.wrap_i64")
	i64ExtendI32S = op(0xac, "i64.extend_i32_s")
	i32Extend8S   = op(0xc0, "i32.extend8_s")
	i32Extend16S  = op(0xc1, "i32.extend16_s")
)

// valueType is a type's byte.
type valueType = byte

const (
	typeNone valueType = 0x40 // as a block's type
	typeI32  valueType = 0x7f
	typeI64  valueType = 0x7e
	typeF32  valueType = 0x7d
	typeF64  valueType = 0x7c
	typeV128 valueType = 0x7b

	typeFuncRef  = 0x70
	typeFunction = 0x60
)

var typeNames = map[valueType]string{typeI32: "i32", typeI64: "i64", typeF32: "f32", typeF64: "f64", typeV128: "v128"}
