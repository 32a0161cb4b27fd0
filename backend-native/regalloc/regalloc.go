// Package regalloc gives each operand of a function a register or a place on the stack.
//
// It is a linear scan in the second-chance style: one walk over the blocks in linear order, in
// which a value that loses its register is split there, and may get another at its next use. What
// is live and in no register is in its own stack slot, or is a constant. Where two blocks
// disagree, a parallel move on the edge mends it; a merge sides with its hottest predecessor, so
// rare paths pay for their own calls.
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
