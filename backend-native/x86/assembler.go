// Package x86 emits x86-64 code for processors with SSE4.2 and POPCNT.
//
// The GS segment starts at the VM's address space, so one operand with 32-bit addressing reaches
// any field or element and cannot reach outside. R15 holds the same base, for fixed addresses.
// RCX and XMM14 are scratch, and XMM15 carries values from one stack slot to another. The upper
// half of a register that holds an Int is undefined.
package x86

import (
	"encoding/binary"

	"github.com/dextab/dextab/backend-native/emit"
	"github.com/dextab/dextab/backend-native/lir"
)

// The general registers.
const (
	rax lir.Reg = iota
	rcx
	rdx
	rbx
	rsp
	rbp
	rsi
	rdi
	r8
	r9
	r10
	r11
	r12
	r13
	r14
	r15

	xmm0  = lir.FirstFloat
	xmm14 = xmm0 + 14
	xmm15 = xmm0 + 15
)

// rm is a register or memory operand.
type rm struct {
	base, index lir.Reg
	scale       uint8
	memory      bool
	// heap adds in 32 bits, from the start of the VM's address space.
	heap   bool
	offset int32
}

func reg(r lir.Reg) rm { return rm{base: r, index: lir.NoReg} }

func at(base lir.Reg, offset int32) rm { return indexed(base, lir.NoReg, 0, offset) }

func indexed(base, index lir.Reg, scale uint8, offset int32) rm {
	return rm{base: base, index: index, scale: scale, memory: true, offset: offset}
}

// opcode is an instruction's bytes, a prefix in bits 24 to 31, and the flags above them.
type opcode uint64

const (
	wide    opcode = 1 << 32 // 64-bit operands
	byteReg opcode = 1 << 33 // names the low byte of a register
	p66     opcode = 0x66 << 24
	pF2     opcode = 0xf2 << 24
	pF3     opcode = 0xf3 << 24
)

// The instructions that take a register and an rm. Those named "store" write the rm.
const (
	add, or, and, sub, xor, cmp opcode = 0x03, 0x0b, 0x23, 0x2b, 0x33, 0x3b

	mov, store, storeByte, lea, test   opcode = 0x8b, 0x89, 0x88 | byteReg, 0x8d, 0x85
	movzxb, movzxw, movsxb, movsxw     opcode = 0x0fb6 | byteReg, 0x0fb7, 0x0fbe | byteReg, 0x0fbf
	movsxd, imul, imulImm, cmov, setcc opcode = 0x63 | wide, 0x0faf, 0x69, 0x0f40, 0x0f90 | byteReg
	bsf, bsr, popcnt                   opcode = 0x0fbc, 0x0fbd, pF3 | 0x0fb8

	// These take pF3 for a Float, pF2 for a Double, p66 for a vector of Doubles, and none for a vector of Floats.
	movs, stores, adds, muls, subs, divs, sqrts opcode = 0x0f10, 0x0f11, 0x0f58, 0x0f59, 0x0f5c, 0x0f5e, 0x0f51
	mins, maxs, cvtsi2s, cvtts2si, cvts2s       opcode = 0x0f5d, 0x0f5f, 0x0f2a, 0x0f2c, 0x0f5a

	movaps, andps, orps, xorps, ucomiss opcode = 0x0f28, 0x0f54, 0x0f56, 0x0f57, 0x0f2e
	roundss, roundsd                    opcode = p66 | 0x0f3a0a, p66 | 0x0f3a0b
	movd, stored, pcmpeqd, punpcklqdq   opcode = p66 | 0x0f6e, p66 | 0x0f7e, p66 | 0x0f76, p66 | 0x0f6c
	// The packed shifts by a constant take packedLeft, packedRight or packedSigned for a register.
	pshiftd, pshiftq opcode = p66 | 0x0f72, p66 | 0x0f73

	// These take one of the digits below for a register.
	unary, shiftImm, shiftCL, indirect, segmentBase opcode = 0xf7, 0xc1, 0xd3, 0xff, pF3 | wide | 0x0fae
)

// The digits that choose an operation within a group.
const (
	testImm, not, neg, imulWide, idiv     lir.Reg = 0, 2, 3, 5, 7
	ror, shl, shr, sar                    lir.Reg = 1, 4, 5, 7
	callTo, jumpTo                        lir.Reg = 2, 4
	readGS, writeGS                       lir.Reg = 1, 3
	packedRight, packedSigned, packedLeft lir.Reg = 2, 4, 6
)

// condition is a test of the flags. Its lowest bit negates it.
type condition uint8

const (
	overflow condition = iota
	_
	below
	aboveEqual
	equal
	notEqual
	belowEqual
	above
	sign
	notSign
	parity
	notParity
	less
	greaterEqual
	lessEqual
	greater
	always
)

// assembler appends instructions to the buffer of a Driver.
type assembler struct{ emit.Driver }

func (a *assembler) bytes(bytes ...byte) { a.Code = append(a.Code, bytes...) }
func (a *assembler) int32(v int32)       { a.Word(uint32(v)) }

func (a *assembler) finish() []byte {
	return a.Resolve(func(_ uint8, distance int32) uint32 { return uint32(distance) })
}

func fitsByte(v int64) bool  { return v == int64(int8(v)) }
func fitsInt32(v int64) bool { return v == int64(int32(v)) }

func highBit(r lir.Reg) byte {
	if r == lir.NoReg {
		return 0
	}
	return byte(r) >> 3 & 1
}

// op emits an instruction with a ModRM byte.
func (a *assembler) op(op opcode, r lir.Reg, m rm) {
	if m.heap {
		a.bytes(0x65, 0x67)
	}
	if prefix := byte(op >> 24); prefix != 0 {
		a.bytes(prefix)
	}
	rex := byte(op&wide>>29) | highBit(r)<<2 | highBit(m.index)<<1 | highBit(m.base)
	if rex != 0 || op&byteReg != 0 && (r >= rsp || !m.memory && m.base >= rsp) {
		a.bytes(0x40 | rex)
	}
	for shift := 16; shift >= 0; shift -= 8 {
		if op&0xffffff>>shift != 0 {
			a.bytes(byte(op >> shift))
		}
	}
	digit, base := byte(r)&7<<3, byte(m.base)&7
	if !m.memory {
		a.bytes(0xc0 | digit | base)
		return
	}
	const noIndex, noBase, shortOffset, longOffset = 4, 5, 0x40, 0x80
	mod := byte(longOffset)
	switch {
	case m.base == lir.NoReg:
		mod = 0
		base = noBase
	case m.offset == 0 && base != noBase:
		mod = 0
	case fitsByte(int64(m.offset)):
		mod = shortOffset
	}
	switch {
	case m.index != lir.NoReg:
		a.bytes(mod|digit|noIndex, m.scale<<6|byte(m.index)&7<<3|base)
	case base == noIndex || m.base == lir.NoReg:
		a.bytes(mod|digit|noIndex, noIndex<<3|base)
	default:
		a.bytes(mod | digit | base)
	}
	if mod == shortOffset {
		a.bytes(byte(m.offset))
	} else if mod == longOffset || m.base == lir.NoReg {
		a.int32(m.offset)
	}
}

// opImm emits add, or, and, sub, xor or cmp with a constant.
func (a *assembler) opImm(op opcode, m rm, v int32) {
	if digit := lir.Reg(op >> 3 & 7); fitsByte(int64(v)) {
		a.op(0x83|op&wide, digit, m)
		a.bytes(byte(v))
	} else {
		a.op(0x81|op&wide, digit, m)
		a.int32(v)
	}
}

// opByte emits an instruction that ends with a one-byte constant.
func (a *assembler) opByte(op opcode, r lir.Reg, m rm, v uint8) {
	a.op(op, r, m)
	a.bytes(v)
}

func (a *assembler) shift(size opcode, kind, r lir.Reg, by uint8) {
	a.opByte(shiftImm|size, kind, reg(r), by)
}

// storeImm stores the low 1<<shift bytes of v, sign-extended.
func (a *assembler) storeImm(shift int, m rm, v int32) {
	a.op([...]opcode{0xc6, p66 | 0xc7, 0xc7, wide | 0xc7}[shift], 0, m)
	a.int32(v)
	a.Code = a.Code[:len(a.Code)-4+min(4, 1<<shift)]
}

// movImm leaves the flags alone.
func (a *assembler) movImm(r lir.Reg, v int64) {
	switch {
	case v == int64(uint32(v)):
		if r >= r8 {
			a.bytes(0x41)
		}
		a.bytes(0xb8 | byte(r)&7)
		a.int32(int32(v))
	case fitsInt32(v):
		a.storeImm(3, reg(r), int32(v))
	default:
		a.bytes(0x48|highBit(r), 0xb8|byte(r)&7)
		a.Code = binary.LittleEndian.AppendUint64(a.Code, uint64(v))
	}
}

func (a *assembler) jump(c condition, to emit.Label) {
	if target := a.OffsetOf(to); target != emit.Unbound && fitsByte(int64(target-a.Here()-2)) {
		a.bytes(shortJump(c), byte(target-a.Here()-2))
		return
	}
	if c == always {
		a.bytes(0xe9)
	} else {
		a.bytes(0x0f, 0x80|byte(c))
	}
	a.Distance(a.Here()+4, to)
}

func shortJump(c condition) byte {
	if c == always {
		return 0xeb
	}
	return 0x70 | byte(c)
}

// skip emits a short jump forwards, to where land is called with its result.
func (a *assembler) skip(c condition) int32 {
	a.bytes(shortJump(c), 0)
	return a.Here()
}

func (a *assembler) land(skip int32) { a.Code[skip-1] = byte(a.Here() - skip) }

// Call calls a place in the code space.
func (a *assembler) Call(entry int32) {
	a.bytes(0xe8)
	a.int32(entry - (a.Origin + a.Here() + 4))
}

// leaRIP starts the loading of an address into rcx. The distance from the end of the instruction follows.
func (a *assembler) leaRIP() { a.bytes(0x48, 0x8d, 0x0d) }

func (a *assembler) ret() { a.bytes(0xc3) }

var nops = [...]string{"", "\x90", "\x66\x90", "\x0f\x1f\x00", "\x0f\x1f\x40\x00", "\x0f\x1f\x44\x00\x00",
	"\x66\x0f\x1f\x44\x00\x00", "\x0f\x1f\x80\x00\x00\x00\x00", "\x0f\x1f\x84\x00\x00\x00\x00\x00"}

func (a *assembler) align(to int32) {
	for gap := -a.Here() & (to - 1); gap > 0; gap = -a.Here() & (to - 1) {
		a.Code = append(a.Code, nops[min(int(gap), len(nops)-1)]...)
	}
}
