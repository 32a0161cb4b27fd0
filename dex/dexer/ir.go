package dexer

import (
	"errors"

	"github.com/dextab/dextab/dex"
)

// kind is all that dex moves and returns need to know of a type. The opcodes of
// each such family are in this order.
type kind uint8

const (
	narrow kind = iota
	wide
	ref
)

func (k kind) words() int32 { return 1 + int32(k&wide) }

func (k kind) String() string {
	return [...]string{"an int or float", "a long or double", "a reference"}[k]
}

// familyKinds are the kinds of the members of a JVM opcode family.
var familyKinds = [...]kind{narrow, wide, narrow, wide, ref, narrow, narrow, narrow}

func kindOf(descriptor string) kind { return familyKinds[typeOffset(descriptor)] }

func operandKind(o dex.Operand) kind {
	switch {
	case o.IsWide():
		return wide
	case o == dex.OperandRef:
		return ref
	}
	return narrow
}

// vreg is a virtual register: a JVM local slot, or above those a temporary.
type vreg int32

const noReg vreg = -1

// operand is a use of a virtual register. A local's kind can differ between uses.
type operand struct {
	reg  vreg
	kind kind
}

var none = operand{reg: noReg}

// temp is a temporary: a value of the operand stack that needs a register.
type temp struct {
	kind    kind
	block   *block // where its one definition is; nil for a phi
	def     int32  // the index of that definition
	renamed vreg   // the register that it turned out to be a copy of, or noReg
	group   int32  // the index of its argument range, plus one

	start, end int32 // its lifetime; see readAt and writeAt
	physical   int32
}

// instr is a dex instruction on virtual registers, in its most general form:
// move, const, goto, three addresses, lit8 with up to 16 bits, and no ranges.
// A nop marks the label in its target.
type instr struct {
	op           dex.Opcode
	guarded      bool // the handlers of its block cover it
	r            [3]operand
	origin       int32 // the position of its JVM instruction
	target       int32 // a label; the first labels are the blocks'
	index, proto uint32
	literal      int64 // or the index of a payload
	args         []operand
}

// eachOperand visits the instruction's registers.
func (in *instr) eachOperand(visit func(o *operand, written bool)) {
	for i := range in.r {
		if in.r[i].reg != noReg {
			visit(&in.r[i], i == 0 && in.op.Is(dex.WritesA))
		}
	}
	for i := range in.args {
		visit(&in.args[i], false)
	}
}

// budget bounds the work on one method. Compilers' output stays far below it,
// but a few kilobytes of crafted code could otherwise take hours.
type budget int

const maxWork = 1 << 23

var errTooComplex = errors.New("the method is too complex to convert")

func (b *budget) spend(work int) bool {
	*b += budget(work)
	return !b.exhausted()
}

func (b *budget) exhausted() bool { return *b > maxWork }
