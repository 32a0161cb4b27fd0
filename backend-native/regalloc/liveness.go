package regalloc

import (
	"math"
	"slices"
	"sort"

	"github.com/dextab/dextab/backend-native/lir"
	"github.com/dextab/dextab/runtime/compiler/hgraph"
)

const never = math.MaxInt32

// use is one reading of a value. A phi reads its input at the end of the predecessor.
type use struct {
	pos   int32
	block int32
	// wanted is the position of the first use from this one on that gains from a register.
	wanted int32
}

// analyze numbers the instructions, and finds each value's uses and where it is live.
func (a *Allocator) analyze() {
	g := a.f.Graph
	a.values = hgraph.Table(a.values, g.NumNodes())
	a.epoch = 0
	if grow := len(g.Blocks) - len(a.blocks); grow > 0 {
		a.blocks = append(a.blocks, make([]block, grow)...)
	}
	pos := int32(0)
	for _, code := range a.f.Blocks {
		b := a.block(code.Block)
		b.Block = code
		b.start = pos
		b.liveIn = b.liveIn[:0]
		pos += int32(len(code.Instrs))
		b.end = pos
	}
	for _, param := range a.f.Params {
		if v := a.touch(param.Node); param.Loc.Kind() == lir.Incoming {
			v.home = param.Loc
		}
	}
	a.collectUses()
	for i := range a.values {
		if v := &a.values[i]; v.node != nil && !v.isConstant() {
			a.markLiveIn(v)
		}
	}
	for _, code := range a.f.Blocks {
		a.findLastUses(a.block(code.Block))
	}
}

func (a *Allocator) touch(n *hgraph.Node) *value {
	v := a.value(n)
	if v.node == nil {
		*v = value{node: n, reg: lir.NoReg, hint: lir.NoReg, home: lir.At(lir.Slot, n.ID)}
		switch n.Op {
		case hgraph.Constant:
			v.home = lir.At(lir.Constant, n.ID)
		case hgraph.Phi:
			v.from = never
		}
	}
	return v
}

// eachUse presents every use in order.
func (a *Allocator) eachUse(visit func(n *hgraph.Node, b *block, pos int32, wanted bool)) {
	for _, code := range a.f.Blocks {
		b := a.block(code.Block)
		for i := range code.Instrs {
			for _, arg := range code.Instrs[i].Args {
				if wanted := arg.Need <= lir.RegisterOrMemory; wanted || arg.Node.Op != hgraph.Constant {
					visit(arg.Node, b, b.start+int32(i), wanted)
				}
			}
		}
		if len(b.Succs) == 1 && len(b.Succs[0].Phis) > 0 {
			edge := b.Succs[0].PredIndex(code.Block)
			for _, phi := range b.Succs[0].Phis {
				visit(phi.In(edge), b, b.end-1, phi.In(edge).Op != hgraph.Constant)
			}
		}
	}
}

func (a *Allocator) collectUses() {
	a.eachUse(func(n *hgraph.Node, _ *block, _ int32, _ bool) { a.touch(n).endUse++ })
	total := int32(0)
	for i := range a.values {
		v := &a.values[i]
		count := v.endUse // the pass above counted there, and the one below moves it to the end
		v.firstUse = total
		v.endUse = total
		total += count
	}
	a.uses = hgraph.Table(a.uses, int(total))
	a.eachUse(func(n *hgraph.Node, b *block, pos int32, wanted bool) {
		v := a.value(n)
		u := use{pos, b.ID, never}
		if wanted {
			u.wanted = pos
		}
		a.uses[v.endUse] = u
		v.to = pos
		v.endUse++
	})
	for i := range a.values {
		uses := a.usesOf(&a.values[i])
		for j := len(uses) - 2; j >= 0; j-- {
			uses[j].wanted = min(uses[j].wanted, uses[j+1].wanted)
		}
	}
}

func (a *Allocator) usesOf(v *value) []use { return a.uses[v.firstUse:v.endUse] }

// usesFrom returns the uses of v at pos and later.
func (a *Allocator) usesFrom(v *value, pos int32) []use {
	uses := a.usesOf(v)
	return uses[sort.Search(len(uses), func(i int) bool { return uses[i].pos >= pos }):]
}

// nextWanted returns the first position from pos on at which v gains from a register, or never.
func (a *Allocator) nextWanted(v *value, pos int32) int32 {
	if uses := a.usesFrom(v, pos); len(uses) > 0 {
		return uses[0].wanted
	}
	return never
}

// markLiveIn walks up from each use of v to its definition, so the work is the size of the answer.
func (a *Allocator) markLiveIn(v *value) {
	id := v.node.ID
	defined := v.node.Block
	if defined == nil {
		defined = a.f.Graph.Entry
	}
	stack := a.stack[:0]
	for _, u := range a.usesOf(v) {
		stack = append(stack, a.f.Graph.Blocks[u.block])
		for len(stack) > 0 {
			b := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			if live := &a.block(b).liveIn; b != defined && (len(*live) == 0 || (*live)[len(*live)-1] != id) {
				*live = append(*live, id)
				stack = append(stack, b.Preds...)
			}
		}
	}
	a.stack = stack
}

// markLive makes the values that are live into b the marked set.
func (a *Allocator) markLive(b *block) {
	a.epoch++
	for _, id := range b.liveIn {
		a.values[id].mark = a.epoch
	}
}

func (a *Allocator) isMarked(v *value) bool { return v.mark == a.epoch }

// findLastUses also bounds the values' lives, and notes which registers would save them a move.
func (a *Allocator) findLastUses(b *block) {
	a.epoch++
	liveOut := func(v *value) {
		v.mark = a.epoch
		v.to = max(v.to, b.end)
	}
	for _, s := range b.Succs {
		for _, id := range a.block(s).liveIn {
			liveOut(&a.values[id])
		}
		for _, n := range s.Phis {
			phi := a.touch(n)
			input := a.value(n.In(s.PredIndex(b.Block.Block)))
			liveOut(input)
			if input.phi == nil || s.IsLoopHeader() && s.Loop.Latch() == b.Block.Block {
				input.phi = phi
			}
			// The moves at the end of each predecessor write to the phi's home.
			phi.from = min(phi.from, b.end-1)
			phi.to = max(phi.to, b.end)
		}
	}
	for i := range slices.Backward(b.Instrs) {
		in := &b.Instrs[i]
		if in.Out.Node != nil {
			out := a.touch(in.Out.Node)
			in.Out.Last = !a.isMarked(out)
			out.from = b.start + int32(i)
		}
		for j := range in.Args {
			in.Args[j].Last = !a.isMarked(a.touch(in.Args[j].Node))
		}
		for _, arg := range in.Args {
			v := a.value(arg.Node)
			if arg.Need != lir.Immediate {
				v.mark = a.epoch
			}
			if r := arg.Loc.Reg(); arg.Need == lir.Fixed && !b.Cold && lir.ClassOf(v.node.Type).Has(r) {
				v.hint = r
			}
		}
	}
}
