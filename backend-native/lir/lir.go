// Package lir is the form between a lowered HGraph and machine code, shared by both targets.
//
// An instruction is one node together with those that fold into it: the sum that makes its
// address, or the comparisons that make its test. Values stay in SSA form and keep their nodes as
// names; the register allocator gives each operand a place, and puts moves before instructions.
// No instruction leaves anything in a scratch register for the next.
package lir

import "github.com/dextab/dextab/runtime/compiler/hgraph"

// Need is where an instruction can take an operand from.
type Need uint8

// The needs.
const (
	InRegister       Need = iota
	RegisterOrMemory      // but never a constant
	Anywhere              // and no better off in a register
	Immediate             // a constant that the instruction holds
	Fixed                 // at the Loc that selection gave it
)

// Operand is a value that an instruction reads or writes.
type Operand struct {
	Node *hgraph.Node
	Loc  Loc
	Need Need
	// Last says that nothing needs the value after this instruction.
	Last bool
}

// Move copies a value. A move to a phi's place names the input.
type Move struct {
	Node     *hgraph.Node
	From, To Loc
}

// TestKind is the shape of a Test.
type TestKind uint8

// The kinds of test.
const (
	Compare TestKind = iota // Cond holds of operands Arg and Arg+1
	AnyBits                 // those two operands have a set bit in common
	Both                    // Left and Right
	Either                  // Left or Right
	Always
)

// Test is a condition that is branched on, not computed.
type Test struct {
	Kind        TestKind
	Negated     bool
	Cond        hgraph.Cond
	Arg         int
	Left, Right *Test
}

// Address is Base + Index<<Scale + Offset, modulo 2³². Base and Index are operands, or NoArg.
type Address struct {
	Base, Index int8
	Scale       uint8
	Offset      int32
}

// NoArg stands for an absent part of an Address.
const NoArg = -1

// Instr is an instruction. Its operands are those of its Test or Address, and then the node's other
// inputs in order; a slow path's start with the frame, as do a call's after its target.
type Instr struct {
	Node *hgraph.Node
	// Moves run first, one after another. A Goto's lead into its successor.
	Moves []Move
	Args  []Operand
	// Out has no Node if there is no result. It may share a register with any operand, unless EarlyOut.
	Out      Operand
	EarlyOut bool
	// Clobbers may hold operands, which the instruction must read first.
	Clobbers RegSet
	Test     *Test
	// Address is a Load's or Store's. An Add has only a Scale, by which it shifts its second operand.
	Address Address
	// Start and End bound its code in the function, once that is emitted.
	Start, End int32
	folded     int
}

// Rest returns the operands that are no part of the Test or Address.
func (in *Instr) Rest() []Operand { return in.Args[in.folded:] }

// Block is the code of one block of the graph.
type Block struct {
	*hgraph.Block
	Instrs []Instr
	// PhiLocs gives the place of each of Phis.
	PhiLocs []Loc
	// Aligned marks the top of an innermost loop, once the blocks are laid out.
	Aligned bool
	rare    bool
}

// Function is the code of one graph. It is reused from one graph to the next.
type Function struct {
	Graph  *hgraph.Graph
	Target *Target
	// Blocks is in the graph's linear order.
	Blocks []*Block
	// Frame is the address of the quick frame, and Params the places where it and the parameters arrive.
	Frame  *hgraph.Node
	Params []Operand
	// OutgoingBytes is for arguments that do not fit in registers, and SlotBytes for spilled values, above them.
	OutgoingBytes, SlotBytes int32
	// Calls says that some instruction calls a function or a stub.
	Calls bool

	byID     []Block
	order    []*Block
	spare    []*Block
	needed   []bool
	instrs   Arena[Instr]
	operands Arena[Operand]
	tests    Arena[Test]
	args     []Operand
	reversed []Instr
}

// BlockOf returns the code of b.
func (f *Function) BlockOf(b *hgraph.Block) *Block { return &f.byID[b.ID] }

// Arena hands out slices that last until Reset.
type Arena[T any] struct{ chunk []T }

// Copy returns a slice with the same items.
func (a *Arena[T]) Copy(items ...T) []T {
	if len(items) > cap(a.chunk)-len(a.chunk) {
		a.chunk = make([]T, 0, max(2*cap(a.chunk), len(items), 256))
	}
	start := len(a.chunk)
	a.chunk = append(a.chunk, items...)
	return a.chunk[start:len(a.chunk):len(a.chunk)]
}

// Reset makes the memory available again.
func (a *Arena[T]) Reset() { a.chunk = a.chunk[:0] }
