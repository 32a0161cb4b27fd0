// Package arm64 emits code for ARMv8.0.
//
// X27 holds the base of the VM's address space, and each access adds a 32-bit address to it, so
// none can reach outside. X25 points at the Context.
// X16 and V30 break cycles of moves, X17 and V31 are scratch too, and X28
// stays Go's. The upper half of a register that holds an Int is undefined.
package arm64

import (
	"math/bits"

	"github.com/dextab/dextab/backend-native/emit"
	"github.com/dextab/dextab/backend-native/lir"
)

// The registers with a fixed use. Number 31 is the stack pointer or zero, by the instruction.
const (
	x0, x1, x2, x3 lir.Reg = 0, 1, 2, 3
	x16, x17       lir.Reg = 16, 17
	base, lr       lir.Reg = 27, 30
	context        lir.Reg = 25
	sp, zr         lir.Reg = 31, 31

	v0  = lir.FirstFloat
	v30 = v0 + 30
	v31 = v0 + 31
)

// opcode is an instruction with its operands left zero.
type opcode uint32

// The integer instructions, on 32 bits unless wide is added.
const (
	wide opcode = 1 << 31

	add, sub, subs                   opcode = 0x0b000000, 0x4b000000, 0x6b000000
	and, orr, eor, ands              opcode = 0x0a000000, 0x2a000000, 0x4a000000, 0x6a000000
	addImm, addsImm, subImm, subsImm opcode = 0x11000000, 0x31000000, 0x51000000, 0x71000000
	// logicalImm turns and, orr, eor and ands into the form with a bit mask.
	logicalImm opcode = 0x18000000
	// addUXTW adds a 32-bit register to a 64-bit one.
	addUXTW opcode = 0x8b204000

	mul, msub, sdiv, smulh opcode = 0x1b007c00, 0x1b008000, 0x1ac00c00, 0x9b407c00
	lslv, lsrv, asrv, rorv opcode = 0x1ac02000, 0x1ac02400, 0x1ac02800, 0x1ac02c00
	ubfm, sbfm, extr       opcode = 0x53000000, 0x13000000, 0x13800000
	clz, rbit              opcode = 0x5ac01000, 0x5ac00000
	csel, csinc, csneg     opcode = 0x1a800000, 0x1a800400, 0x5a800400
	movn, movz, movk       opcode = 0x12800000, 0x52800000, 0x72800000

	b, bl, bcond, cbz, cbnz opcode = 0x14000000, 0x94000000, 0x54000000, 0x34000000, 0x35000000
	br, blr, ret, nop       opcode = 0xd61f0000, 0xd63f0000, 0xd65f03c0, 0xd503201f
	adr, adrp               opcode = 0x10000000, 0x90000000

	// shiftRight makes the shift of a second operand logical and to the right.
	shiftRight opcode = 1 << 22
)

// The instructions on floats, which are single unless the precision of a Double is added.
const (
	fmul, fdiv, fadd, fsub, fmax, fmin opcode = 0x1e200800, 0x1e201800, 0x1e202800, 0x1e203800, 0x1e204800, 0x1e205800
	fabs, fneg, fsqrt                  opcode = 0x1e20c000, 0x1e214000, 0x1e21c000
	frintn, frintp, frintm             opcode = 0x1e244000, 0x1e24c000, 0x1e254000
	widen, narrow, fcmp, fcsel         opcode = 0x1e22c000, 0x1e624000, 0x1e202000, 0x1e200c00
	scvtf, fcvtzs, fmovOut, fmovIn     opcode = 0x1e220000, 0x1e380000, 0x1e260000, 0x1e270000

	vorr, cnt, addv opcode = 0x4ea01c00, 0x0e205800, 0x0e31b800
)

// access is a load or store. Its size is in the top two bits, but for a whole vector.
type access opcode

const (
	isLoad, signExtends, isFloat access = 1 << 22, 1 << 23, 1 << 26

	word, doubleWord access = 2 << 30, 3 << 30
	quadWord                = isFloat | 1<<23
)

func (a access) shift() int {
	if a&quadWord == quadWord {
		return 4
	}
	return int(a >> 30)
}

// condition is a test of the flags. Its lowest bit negates it.
type condition opcode

const (
	eq, ne, hs, lo, mi, hi, ls, ge, lt, gt, le condition = 0, 1, 2, 3, 4, 8, 9, 10, 11, 12, 13
)

// The ways in which a word holds a distance.
const (
	_ = iota // the whole word
	bits26
	bits19
)

// maxFunctionSize is as far as a conditional branch reaches.
const maxFunctionSize = 1 << 20

// assembler appends instructions to the buffer of a Driver.
type assembler struct{ emit.Driver }

func (a *assembler) finish() []byte {
	return a.Resolve(func(form uint8, distance int32) uint32 {
		switch form {
		case bits26:
			return uint32(distance) >> 2 & (1<<26 - 1)
		case bits19:
			return uint32(distance) >> 2 & (1<<19 - 1) << 5
		}
		return uint32(distance)
	})
}

// op emits an instruction on up to three registers. The other fields go into op.
func (a *assembler) op(op opcode, d, n, m lir.Reg) {
	a.Word(uint32(op) | uint32(d&31) | uint32(n&31)<<5 | uint32(m&31)<<16)
}

func (a *assembler) branch(op opcode, form uint8, r lir.Reg, to emit.Label) {
	a.Fixups = append(a.Fixups, emit.Fixup{At: a.Here(), From: a.Here(), To: to, Form: form})
	a.op(op, r, 0, 0)
}

// Jump goes to a label.
func (a *assembler) Jump(to emit.Label) { a.branch(b, bits26, 0, to) }

func (a *assembler) jumpIf(c condition, to emit.Label) { a.branch(bcond|opcode(c), bits19, 0, to) }

// Call calls a place in the code space.
func (a *assembler) Call(entry int32) {
	a.Word(uint32(bl) | uint32(entry-a.Origin-a.Here())>>2&(1<<26-1))
}

func (a *assembler) mov(width opcode, d, s lir.Reg) {
	if d != s {
		a.op(orr|width, d, zr, s)
	}
}

// movImm leaves the flags alone.
func (a *assembler) movImm(width opcode, d lir.Reg, v int64) {
	first := movz
	filler := uint16(0)
	halves := 2
	if width == wide {
		halves = 4
	} else {
		v = int64(int32(v))
	}
	if v < 0 {
		first = movn
		filler = 0xffff
	}
	for i := range halves {
		half := uint16(v >> (16 * i))
		if half == filler && (i < halves-1 || first == movk) {
			continue
		}
		if first == movn {
			half = ^half
		}
		a.op(first|width|opcode(i)<<21|opcode(half)<<5, d, 0, 0)
		first = movk
	}
}

// addConstant may use x16 when the constant is beyond 24 bits, and then d and s must not be the stack pointer.
func (a *assembler) addConstant(width opcode, d, s lir.Reg, v int64) {
	op := addImm
	size := v
	if v < 0 {
		op = subImm
		size = -v
	}
	if uint64(size) >= 1<<24 {
		a.movImm(width, x16, v)
		a.op(add|width, d, s, x16)
		return
	}
	if high := size >> 12; high != 0 {
		a.op(op|width|1<<22|opcode(high)<<10, d, s, 0)
		s = d
	}
	if low := size & 0xfff; low != 0 || s != d {
		a.op(op|width|opcode(low)<<10, d, s, 0)
	}
}

func fits12(v int64) bool { return v > -1<<12 && v < 1<<12 }

// compareConstant may use x16.
func (a *assembler) compareConstant(width opcode, r lir.Reg, v int64) {
	switch {
	case !fits12(v):
		a.movImm(width, x16, v)
		a.op(subs|width, zr, r, x16)
	case v < 0:
		a.op(addsImm|width|opcode(-v)<<10, zr, r, 0)
	default:
		a.op(subsImm|width|opcode(v)<<10, zr, r, 0)
	}
}

// bitMask encodes a constant that is one run of ones, rotated, in each of its equal parts.
func bitMask(width opcode, v int64) (fields opcode, ok bool) {
	x := uint64(v)
	if width != wide {
		x = x<<32 | x&(1<<32-1)
	}
	if x == 0 || x == ^uint64(0) {
		return 0, false
	}
	size := 64
	for size > 2 && bits.RotateLeft64(x, size/2) == x {
		size /= 2
	}
	// A run starts where a one follows a zero.
	starts := x &^ bits.RotateLeft64(x, 1)
	if bits.OnesCount64(starts) != 64/size {
		return 0, false
	}
	rotation := -bits.TrailingZeros64(starts) & (size - 1)
	ones := bits.OnesCount64(x) / (64 / size)
	return opcode(size>>6<<22 | rotation<<16 | (-2*size&63|(ones-1))<<10), true
}

// bitField emits ubfm, sbfm, or extr with its second source in the place of the rotation.
func (a *assembler) bitField(op, width opcode, d, s lir.Reg, rotation, last uint8) {
	a.op(op|width|width>>9|opcode(rotation)<<16|opcode(last)<<10, d, s, 0)
}

func (a *assembler) selectIf(op opcode, c condition, d, yes, no lir.Reg) {
	a.op(op|opcode(c)<<12, d, yes, no)
}

// atOffset accesses memory at a multiple of the access's size, from 0 to 4095 of them, above a register.
func (a *assembler) atOffset(op access, r, pointer lir.Reg, offset int32) {
	a.op(0x39000000|opcode(op)|opcode(offset>>op.shift())<<10, r, pointer, 0)
}

// atIndex accesses memory at a register plus a 32-bit one.
func (a *assembler) atIndex(op access, r, pointer, index lir.Reg) {
	a.op(0x38204800|opcode(op), r, pointer, index)
}
