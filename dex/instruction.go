package dex

// Instruction is a decoded instruction. Fields that its format lacks are zero.
type Instruction struct {
	Op Opcode
	// ArgCount is the number of argument registers of an invoke or
	// filled-new-array, with a wide value counted twice. See Arg.
	ArgCount uint8
	Args     [5]uint8 // the argument registers of a list format
	// A, B and C are the register operands in the order that smali writes
	// them. In a range format, C is the first argument register.
	A, B, C uint32
	Index   uint32 // into the table that Op.Info().Index names
	Proto   uint32 // invoke-polymorphic's call site type
	Offset  int32  // branch target or payload, in code units from this instruction
	Literal int64  // sign-extended, and shifted into place for the high16 forms
}

// Arg returns the i'th argument register, of a list or a range alike.
func (in *Instruction) Arg(i int) uint32 {
	if opcodeTable[in.Op].Format.IsRange() {
		return in.C + uint32(i)
	}
	return uint32(in.Args[i])
}

// Units returns the instruction's size in code units.
func (in *Instruction) Units() int { return in.Op.Units() }

// Width returns the size in code units of the instruction or payload at pc, or
// 0 if it does not fit in insns. It is safe on unverified code.
func Width(insns []uint16, pc int) int {
	rest := insns[pc:]
	size := uint64(Opcode(rest[0]).Units())
	if IsPayload(rest[0]) {
		switch {
		case len(rest) < 2 || rest[0] == ArrayDataIdent && len(rest) < 4:
			return 0
		case rest[0] == PackedSwitchIdent:
			size = 4 + 2*uint64(rest[1])
		case rest[0] == SparseSwitchIdent:
			size = 2 + 4*uint64(rest[1])
		default:
			size = 4 + (uint64(rest[1])*uint64(join(rest[2], rest[3]))+1)/2
		}
	}
	if size > uint64(len(rest)) {
		return 0
	}
	return int(size)
}

func join(low, high uint16) uint32 { return uint32(low) | uint32(high)<<16 }

// Decode returns the instruction at pc, which must fit in insns (see Width).
// A payload decodes as a nop. ArgCount of a list format can exceed 5 in
// unverified code.
func Decode(insns []uint16, pc int) (in Instruction) {
	u := insns[pc:]
	in.Op = Opcode(u[0])
	high := uint32(u[0] >> 8)
	format := opcodeTable[in.Op].Format
	switch format {
	case Format10x:
	case Format12x:
		in.A = high & 15
		in.B = high >> 4
	case Format11n:
		in.A = high & 15
		in.Literal = int64(int8(high) >> 4)
	case Format11x:
		in.A = high
	case Format10t:
		in.Offset = int32(int8(high))
	case Format20t:
		in.Offset = int32(int16(u[1]))
	case Format22x:
		in.A = high
		in.B = uint32(u[1])
	case Format21t:
		in.A = high
		in.Offset = int32(int16(u[1]))
	case Format21s:
		in.A = high
		in.Literal = int64(int16(u[1]))
	case Format21h:
		in.A = high
		in.Literal = int64(int16(u[1])) << high16Shift(in.Op)
	case Format21c:
		in.A = high
		in.Index = uint32(u[1])
	case Format23x:
		in.A = high
		in.B = uint32(u[1] & 255)
		in.C = uint32(u[1] >> 8)
	case Format22b:
		in.A = high
		in.B = uint32(u[1] & 255)
		in.Literal = int64(int8(u[1] >> 8))
	case Format22t:
		in.A = high & 15
		in.B = high >> 4
		in.Offset = int32(int16(u[1]))
	case Format22s:
		in.A = high & 15
		in.B = high >> 4
		in.Literal = int64(int16(u[1]))
	case Format22c:
		in.A = high & 15
		in.B = high >> 4
		in.Index = uint32(u[1])
	case Format30t:
		in.Offset = int32(join(u[1], u[2]))
	case Format32x:
		in.A = uint32(u[1])
		in.B = uint32(u[2])
	case Format31i:
		in.A = high
		in.Literal = int64(int32(join(u[1], u[2])))
	case Format31t:
		in.A = high
		in.Offset = int32(join(u[1], u[2]))
	case Format31c:
		in.A = high
		in.Index = join(u[1], u[2])
	case Format35c, Format45cc:
		in.ArgCount = uint8(high >> 4)
		in.Index = uint32(u[1])
		in.Args = [5]uint8{
			uint8(u[2] & 15),
			uint8(u[2] >> 4 & 15),
			uint8(u[2] >> 8 & 15),
			uint8(u[2] >> 12),
			uint8(high & 15),
		}
	case Format3rc, Format4rcc:
		in.ArgCount = uint8(high)
		in.Index = uint32(u[1])
		in.C = uint32(u[2])
	case Format51l:
		in.A = high
		in.Literal = int64(join(u[1], u[2])) | int64(join(u[3], u[4]))<<32
	}
	if format.HasProto() {
		in.Proto = uint32(u[3])
	}
	return in
}

func high16Shift(op Opcode) uint {
	if op == OpConstWideHigh16 {
		return 48
	}
	return 16
}

// LiteralFits reports whether the opcode's literal field can hold v.
func (op Opcode) LiteralFits(v int64) bool {
	format := opcodeTable[op].Format
	if format == Format21h {
		shift := high16Shift(op)
		return int64(int16(v>>shift))<<shift == v
	}
	unused := 64 - format.LiteralBits()
	return v<<unused>>unused == v
}

// Encode appends the instruction to insns. Its operands must fit their fields.
func Encode(insns []uint16, in *Instruction) []uint16 {
	first := func(high uint32) uint16 { return uint16(in.Op) | uint16(high<<8) }
	nibbles := first(in.A | in.B<<4)
	format := opcodeTable[in.Op].Format
	switch format {
	case Format10x, Format11x:
		insns = append(insns, first(in.A))
	case Format12x:
		insns = append(insns, nibbles)
	case Format11n:
		insns = append(insns, first(in.A|uint32(in.Literal)<<4))
	case Format10t:
		insns = append(insns, first(uint32(in.Offset)))
	case Format20t, Format21t:
		insns = append(insns, first(in.A), uint16(in.Offset))
	case Format22x:
		insns = append(insns, first(in.A), uint16(in.B))
	case Format21s:
		insns = append(insns, first(in.A), uint16(in.Literal))
	case Format21h:
		insns = append(insns, first(in.A), uint16(in.Literal>>high16Shift(in.Op)))
	case Format21c:
		insns = append(insns, first(in.A), uint16(in.Index))
	case Format23x:
		insns = append(insns, first(in.A), uint16(in.B|in.C<<8))
	case Format22b:
		insns = append(insns, first(in.A), uint16(in.B)|uint16(in.Literal<<8))
	case Format22t:
		insns = append(insns, nibbles, uint16(in.Offset))
	case Format22s:
		insns = append(insns, nibbles, uint16(in.Literal))
	case Format22c:
		insns = append(insns, nibbles, uint16(in.Index))
	case Format30t, Format31t:
		insns = append(insns, first(in.A), uint16(in.Offset), uint16(in.Offset>>16))
	case Format32x:
		insns = append(insns, first(0), uint16(in.A), uint16(in.B))
	case Format31i:
		insns = append(insns, first(in.A), uint16(in.Literal), uint16(in.Literal>>16))
	case Format31c:
		insns = append(insns, first(in.A), uint16(in.Index), uint16(in.Index>>16))
	case Format35c, Format45cc:
		r := &in.Args
		registers := uint16(r[0]|r[1]<<4) | uint16(r[2]|r[3]<<4)<<8
		insns = append(insns, first(uint32(r[4]|in.ArgCount<<4)), uint16(in.Index), registers)
	case Format3rc, Format4rcc:
		insns = append(insns, first(uint32(in.ArgCount)), uint16(in.Index), uint16(in.C))
	case Format51l:
		v := in.Literal
		insns = append(insns, first(in.A), uint16(v), uint16(v>>16), uint16(v>>32), uint16(v>>48))
	}
	if format.HasProto() {
		insns = append(insns, uint16(in.Proto))
	}
	return insns
}
