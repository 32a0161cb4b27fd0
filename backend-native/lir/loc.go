package lir

import (
	"fmt"
	"math/bits"

	"github.com/dextab/dextab/runtime/compiler/hgraph"
)

// Reg is a machine register: the general ones by their numbers, and the others from FirstFloat on.
type Reg uint8

// The numbering of registers.
const (
	FirstFloat Reg = 32
	NumRegs        = 64
	NoReg      Reg = 0xff
)

// IsFloat reports whether r holds floats and vectors.
func (r Reg) IsFloat() bool { return r >= FirstFloat }

// Set returns the set of r alone, or the empty set for NoReg.
func (r Reg) Set() RegSet { return 1 << r }

// RegSet is a set of registers.
type RegSet uint64

// The two classes of register.
const (
	GeneralRegs RegSet = 1<<FirstFloat - 1
	FloatRegs          = ^GeneralRegs
)

// ClassOf returns the registers that can hold a type.
func ClassOf(t hgraph.Type) RegSet {
	if t.IsFloat() || t == hgraph.Vector {
		return FloatRegs
	}
	return GeneralRegs
}

// Has reports whether r is in s.
func (s RegSet) Has(r Reg) bool { return s&r.Set() != 0 }

// First returns the lowest register of a set that is not empty.
func (s RegSet) First() Reg { return Reg(bits.TrailingZeros64(uint64(s))) }

// Count returns the number of registers.
func (s RegSet) Count() int { return bits.OnesCount64(uint64(s)) }

// All yields the registers in order.
func (s RegSet) All(yield func(Reg) bool) {
	for ; s != 0 && yield(s.First()); s &= s - 1 {
	}
}

// LocKind is the kind of place that a value is in.
type LocKind uint8

// The kinds of place. The index of the three on the stack is a byte offset in their area.
const (
	Nowhere LocKind = iota
	Register
	Constant // in the node itself
	Slot
	Incoming
	Outgoing
)

// Loc is a place.
type Loc uint32

const locIndexBits = 28

// At returns the place of a kind with an index.
func At(kind LocKind, index int32) Loc { return Loc(kind)<<locIndexBits | Loc(index) }

// Loc returns the register as a place.
func (r Reg) Loc() Loc { return At(Register, int32(r)) }

// Kind returns the kind of l.
func (l Loc) Kind() LocKind { return LocKind(l >> locIndexBits) }

// Index returns the number that tells l from others of its kind.
func (l Loc) Index() int32 { return int32(l & (1<<locIndexBits - 1)) }

// Reg returns the register that l is, or NoReg.
func (l Loc) Reg() Reg {
	if l.Kind() != Register {
		return NoReg
	}
	return Reg(l)
}

func (l Loc) String() string {
	return fmt.Sprint([...]string{"nowhere", "r", "constant", "slot", "in", "out"}[l.Kind()], l.Index())
}
