package dex

// Opcode is the low byte of an instruction's first code unit.
type Opcode uint8

// OpInfo is one row of the opcode table.
type OpInfo struct {
	Name   string
	Format Format
	Index  IndexKind
	Flags  OpFlags
	// A, B and C are the types of the register operands. B and C are always
	// read; Flags say whether A is read, written or both. The registers of
	// invokes and filled-new-array are typed by what the index names.
	A, B, C Operand
}

// Info returns the opcode's row of the table.
func (op Opcode) Info() *OpInfo { return &opcodeTable[op] }

// Valid reports whether the opcode is in use.
func (op Opcode) Valid() bool { return opcodeTable[op].Name != "" }

// Is reports whether the opcode has any of the flags.
func (op Opcode) Is(flags OpFlags) bool { return opcodeTable[op].Flags&flags != 0 }

// Units returns the size of the opcode's instructions in code units.
func (op Opcode) Units() int { return opcodeTable[op].Format.Units() }

func (op Opcode) String() string {
	if !op.Valid() {
		const digits = "0123456789abcdef"
		return "unused-" + string([]byte{digits[op>>4], digits[op&15]})
	}
	return opcodeTable[op].Name
}

// OpFlags describe what an instruction does to control flow and to register A.
type OpFlags uint16

// The flags of an opcode.
const (
	Continues  OpFlags = 1 << iota // can go on to the next instruction
	Branches                       // can jump by Offset
	Switches                       // can jump through the payload at Offset
	Throws                         // can throw
	Returns                        // leaves the method normally
	Invokes                        // calls a method
	SetsResult                     // may be followed by move-result
	ReadsA
	WritesA
)

// Operand is the type that an instruction gives to, or demands of, a register.
type Operand uint8

// The operand types.
const (
	OperandNone   Operand = iota
	OperandNarrow         // 32 bits, not a reference: int or float
	OperandWide           // a register pair: long or double
	OperandRef
	OperandIntOrRef // the equality tests
	OperandBoolean
	OperandByte
	OperandChar
	OperandShort
	OperandInt
	OperandFloat
	OperandLong
	OperandDouble
)

// IsWide reports whether the operand takes a register pair.
func (o Operand) IsWide() bool { return o == OperandWide || o == OperandLong || o == OperandDouble }

// IndexKind says which table an instruction's index points into.
type IndexKind uint8

// The index kinds.
const (
	IndexNone IndexKind = iota
	IndexString
	IndexType
	IndexField
	IndexMethod
	IndexProto
	IndexCallSite
	IndexMethodHandle
)

func (k IndexKind) String() string {
	return [...]string{"none", "string", "type", "field", "method", "proto", "call site", "method handle"}[k]
}

// Format is an instruction layout. Its name gives the size in code units, the
// number of registers (r for a range) and the kind of extra data.
type Format uint8

// The instruction formats.
const (
	Format10x Format = iota
	Format12x
	Format11n
	Format11x
	Format10t
	Format20t
	Format22x
	Format21t
	Format21s
	Format21h
	Format21c
	Format23x
	Format22b
	Format22t
	Format22s
	Format22c
	Format30t
	Format32x
	Format31i
	Format31t
	Format31c
	Format35c
	Format3rc
	Format45cc
	Format4rcc
	Format51l
)

var formatTable = [...]struct {
	units                   uint8
	aBits, bBits, cBits     uint8
	literalBits, offsetBits uint8
}{
	Format10x:  {1, 0, 0, 0, 0, 0},
	Format12x:  {1, 4, 4, 0, 0, 0},
	Format11n:  {1, 4, 0, 0, 4, 0},
	Format11x:  {1, 8, 0, 0, 0, 0},
	Format10t:  {1, 0, 0, 0, 0, 8},
	Format20t:  {2, 0, 0, 0, 0, 16},
	Format22x:  {2, 8, 16, 0, 0, 0},
	Format21t:  {2, 8, 0, 0, 0, 16},
	Format21s:  {2, 8, 0, 0, 16, 0},
	Format21h:  {2, 8, 0, 0, 16, 0},
	Format21c:  {2, 8, 0, 0, 0, 0},
	Format23x:  {2, 8, 8, 8, 0, 0},
	Format22b:  {2, 8, 8, 0, 8, 0},
	Format22t:  {2, 4, 4, 0, 0, 16},
	Format22s:  {2, 4, 4, 0, 16, 0},
	Format22c:  {2, 4, 4, 0, 0, 0},
	Format30t:  {3, 0, 0, 0, 0, 32},
	Format32x:  {3, 16, 16, 0, 0, 0},
	Format31i:  {3, 8, 0, 0, 32, 0},
	Format31t:  {3, 8, 0, 0, 0, 32},
	Format31c:  {3, 8, 0, 0, 0, 0},
	Format35c:  {3, 0, 0, 0, 0, 0},
	Format3rc:  {3, 0, 0, 0, 0, 0},
	Format45cc: {4, 0, 0, 0, 0, 0},
	Format4rcc: {4, 0, 0, 0, 0, 0},
	Format51l:  {5, 8, 0, 0, 64, 0},
}

// Units returns the format's size in code units.
func (f Format) Units() int { return int(formatTable[f].units) }

// RegisterBits returns the widths of the register fields; 0 means absent.
func (f Format) RegisterBits() (a, b, c int) {
	row := &formatTable[f]
	return int(row.aBits), int(row.bBits), int(row.cBits)
}

// LiteralBits returns the width of the literal field, or 0.
func (f Format) LiteralBits() int { return int(formatTable[f].literalBits) }

// OffsetBits returns the width of the branch or payload offset, or 0.
func (f Format) OffsetBits() int { return int(formatTable[f].offsetBits) }

// IsList reports whether the format names up to five argument registers.
func (f Format) IsList() bool { return f == Format35c || f == Format45cc }

// IsRange reports whether the format names a range of argument registers.
func (f Format) IsRange() bool { return f == Format3rc || f == Format4rcc }

// HasProto reports whether the format has invoke-polymorphic's second index.
func (f Format) HasProto() bool { return f == Format45cc || f == Format4rcc }
