// Package emit is the part of code generation that both targets share: the walk over the blocks,
// branches, switches, and slow paths with their stack maps.
//
// A slow path is a few bytes out of line. It names its stack map and calls one stub, which saves
// all registers; Go then finds the operands by the map. So it disturbs no allocation.
package emit

import (
	"fmt"

	"github.com/dextab/dextab/backend-native/lir"
	"github.com/dextab/dextab/runtime/compiler/hgraph"
)

// Machine is what a target does for a Driver.
type Machine interface {
	Prologue()
	// Epilogue also returns.
	Epilogue()
	Move(n *hgraph.Node, from, to lir.Loc)
	// Instr emits anything that is not a branch, a slow path, or a call of a known entry.
	Instr(in *lir.Instr)
	// OutOfLine emits the rest of an instruction that asked for a Detour.
	OutOfLine(in *lir.Instr)
	AlignLoop()

	Jump(to Label)
	Call(entry int32)
	// BranchIf jumps if the outcome of a test of two operands is when.
	BranchIf(in *lir.Instr, t *lir.Test, when bool, to Label)
	// BranchOnKey jumps to equal, or else to greater if there is one and the value is above the key.
	BranchOnKey(value lir.Reg, key int32, equal, greater Label)
	// JumpByTable takes a table of distances from its own start, for the values from first to last.
	JumpByTable(value lir.Reg, first, last int32, table, otherwise Label)

	SetScratch(v uint32)
	BranchIfScratch(to Label)
	BranchIfThrown(to Label)
	// SavedOffset returns where a place lies from the stack pointer of SlowStub.
	SavedOffset(l lir.Loc) int32
}

// Detour is the rare part of an instruction, which is emitted after the blocks.
type Detour struct {
	Entry, Back Label
	in          *lir.Instr
}

// Driver emits one function at a time through a Machine.
type Driver struct {
	Buffer
	F   *lir.Function
	Out *Code

	m               Machine
	next            *lir.Block
	detours, tables []Detour
	// leave runs the slow path in the scratch register unless an exception is pending, and abandon
	// runs it anyway. Both go on to exit.
	leave, abandon, exit Label
	err                  error
}

// Run leaves the code of f in the Buffer, with its fixups yet to be resolved.
func (d *Driver) Run(m Machine, f *lir.Function, out *Code) error {
	d.Reset(out.Entry)
	d.m = m
	d.F = f
	d.Out = out
	d.detours = d.detours[:0]
	d.tables = d.tables[:0]
	d.err = nil
	for range f.Graph.Blocks {
		d.NewLabel()
	}
	d.leave = NoLabel
	d.abandon = NoLabel
	d.exit = NoLabel

	m.Prologue()
	blocks := f.Layout()
	for i, b := range blocks {
		d.next = nil
		if i+1 < len(blocks) {
			d.next = blocks[i+1]
		}
		if b.Aligned {
			m.AlignLoop()
		}
		d.Bind(Label(b.ID))
		for j := range b.Instrs {
			in := &b.Instrs[j]
			in.Start = d.Here()
			d.instr(in)
			in.End = d.Here()
		}
	}
	d.emitDetours()
	d.emitExits()
	out.DataStart = len(d.Code)
	d.emitTables()
	return d.err
}

// Unsupported makes the function fail.
func (d *Driver) Unsupported(n *hgraph.Node) {
	d.err = fmt.Errorf("no code for %v of %v %v", n.Op, n.Type, n.Kind)
}

func (d *Driver) instr(in *lir.Instr) {
	n := in.Node
	d.Out.mark(len(d.Code), n)
	for _, move := range in.Moves {
		d.m.Move(move.Node, move.From, move.To)
	}
	switch {
	case n.Op == hgraph.Goto:
		d.goTo(n.Block.Succs[0])
	case n.Op == hgraph.If:
		d.ifElse(in)
	case n.Op == hgraph.Switch:
		d.switchOn(in)
	case n.Op == hgraph.Return:
		d.m.Epilogue()
	case n.Op >= hgraph.HelpIf && n.Op <= hgraph.Leave:
		d.slowPath(in)
	case n.Op == hgraph.Copy:
		d.m.Call(CopyStub)
	case n.Op == hgraph.CallSelf:
		d.m.Call(d.Origin)
	case n.Op == hgraph.Call && in.Args[0].Need == lir.Immediate:
		d.m.Call(int32(in.Args[0].Node.Aux))
	case n.Op == hgraph.Bitcast:
		d.m.Move(n, in.Args[0].Loc, in.Out.Loc)
	case in.Test != nil && in.Test.Kind == lir.Always:
		chosen := in.Rest()[0]
		if in.Test.Negated {
			chosen = in.Rest()[1]
		}
		d.m.Move(chosen.Node, chosen.Loc, in.Out.Loc)
	default:
		d.m.Instr(in)
	}
}

func (d *Driver) labelOf(b *hgraph.Block) Label { return Label(d.F.Destination(b).ID) }

func (d *Driver) goTo(b *hgraph.Block) {
	if d.F.Destination(b) != d.next {
		d.m.Jump(d.labelOf(b))
	}
}

func (d *Driver) ifElse(in *lir.Instr) {
	taken := in.Node.Block.Succs[0]
	other := in.Node.Block.Succs[1]
	when := true
	if d.F.Destination(taken) == d.next || d.F.Destination(other) != d.next && other.Frequency > taken.Frequency {
		taken, other = other, taken
		when = false
	}
	d.branch(in, in.Test, when, d.labelOf(taken))
	d.goTo(other)
}

// branch jumps if the outcome of a test is when.
func (d *Driver) branch(in *lir.Instr, t *lir.Test, when bool, to Label) {
	holds := when != t.Negated
	switch {
	case t.Kind == lir.Always:
		if holds {
			d.m.Jump(to)
		}
	case t.Left == nil:
		d.m.BranchIf(in, t, when, to)
	case holds == (t.Kind == lir.Either):
		d.branch(in, t.Left, holds, to)
		d.branch(in, t.Right, holds, to)
	default:
		past := d.NewLabel()
		d.branch(in, t.Left, !holds, past)
		d.branch(in, t.Right, holds, to)
		d.Bind(past)
	}
}
