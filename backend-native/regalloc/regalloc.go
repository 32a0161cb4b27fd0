// Package regalloc gives each operand of a function a register or a place on the stack.
//
// It is a linear scan in the second-chance style. The instructions are put in one line, and the
// scan walks along it once, keeping track of what each register holds. When it needs a register and
// none is free, it spills one: it takes that of the value whose next use is furthest away, and
// stores the value at its home on the stack. The value gets its second chance at that next use, when
// it is loaded into whichever register is free then. With only two registers:
//
//	instruction    moves before it    R1   R2
//	a = ...                           a
//	b = ...                           a    b
//	c = b + 1      store a            c    b     a is needed last, so it gives way
//	d = c * b                         d          b and c die here
//	e = d + a      load a into R2     e
//
// A register is dirty if its value is not at home as well. Only a dirty one needs the store, and a
// constant never does.
//
// The line hides the branches, so two blocks may disagree on where a value is. Moves on the edge
// between them mend that. A merge takes the registers of its hottest predecessor, so rare paths pay
// for their own spills. A loop's header gives them to the values that the loop uses most.
//
// The steps are in liveness.go (where each value is used), scan.go (the walk), entry.go (what a
// block starts with) and moves.go (edges and stack slots). The proof of the result is in checker.go.
package regalloc

import (
	"github.com/dextab/dextab/backend-native/lir"
	"github.com/dextab/dextab/runtime/compiler/hgraph"
)

// value is what is known of one node.
type value struct {
	node *hgraph.Node
	// uses[firstUse:endUse] are its uses, in order.
	firstUse, endUse int32
	// It is live only between the positions from and to.
	from, to int32
	// home is where it is when in no register. Until assignSlots a slot's index is the node's ID.
	home lir.Loc
	// reg is the register that holds it now, and hint the one that would save a move.
	reg, hint lir.Reg
	// phi is a phi that it flows into.
	phi *value
	// mark equals Allocator.epoch while the value is in the set that was marked last.
	mark int32
	// weight is how often the loop at hand uses it, and displaced says that it could not keep a register there.
	weight    float32
	displaced bool
	spilled   bool
}

func (v *value) isConstant() bool { return v.home.Kind() == lir.Constant }

// registers is what the registers hold at one point.
type registers struct {
	held [lir.NumRegs]int32 // node IDs
	// used have a value, and dirty one that is not at its home as well.
	used, dirty lir.RegSet
}

// block is what is known of one block. Its instructions have the positions from start up to end.
type block struct {
	*lir.Block
	start, end  int32
	liveIn      []int32
	entry, exit registers
}

// Allocator keeps its memory from one function to the next.
type Allocator struct {
	f      *lir.Function
	values []value
	uses   []use
	blocks []block // by ID
	epoch  int32

	now registers
	// at is the block and pos the instruction that the scan has reached.
	at  *block
	pos int32
	// crowded says that the innermost loop at hand has had to spill.
	crowded bool

	moves      []lir.Move
	parallel   []lir.Move
	moveArena  lir.Arena[lir.Move]
	locArena   lir.Arena[lir.Loc]
	locs       []lir.Loc
	candidates []*value
	chosen     []*value
	stack      []*hgraph.Block
	busyUntil  []int32
}

// Run allocates f.
func (a *Allocator) Run(f *lir.Function) {
	a.f = f
	a.now = registers{}
	a.moveArena.Reset()
	a.locArena.Reset()
	a.analyze()
	for i := 0; i < len(f.Blocks); {
		if b := f.Blocks[i]; b.IsLoopHeader() && b.Loop.Innermost {
			a.scanInnermost(b.Loop)
			i += len(b.Loop.Blocks)
		} else {
			a.scanBlock(a.block(b.Block))
			i++
		}
	}
	for _, b := range f.Blocks {
		if len(b.Preds) > 1 {
			a.resolveEdges(a.block(b.Block))
		}
	}
	a.assignSlots()
}

func (a *Allocator) value(n *hgraph.Node) *value  { return &a.values[n.ID] }
func (a *Allocator) block(b *hgraph.Block) *block { return &a.blocks[b.ID] }
func (a *Allocator) holder(r lir.Reg) *value      { return &a.values[a.now.held[r]] }

// frequency is how often a block runs, or zero if it only leaves.
func frequency(b *hgraph.Block) float32 {
	if b.Cold {
		return 0
	}
	return b.Frequency
}
