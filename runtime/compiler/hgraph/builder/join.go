package builder

import (
	"github.com/dextab/dextab/dex"
	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/core/verifier"
)

// maxCopies bounds how often the code is built. Each loop around an OSR entry takes one copy.
const maxCopies = 4

// join gathers the edges that lead to one dex block.
type join struct {
	block *h.Block
	// values has a node for each live vreg, in order.
	values []*h.Node
	built  bool
	// reached: the profile does not say that only exceptions and cases that never happened lead here.
	reached bool
	// polls: the block is a handler on a cycle that has no other place for a suspend check.
	polls bool
}

// joins are the joins of the copy of the code that is being built, and of the next.
//
// A back edge to a loop header that has not been built leads to the next copy. So code that is
// entered inside a loop finishes the current turn, and then runs that loop as an ordinary one.
// In the last copy every join has all its phis from the start, and any order will do.
type joins struct {
	current, next []join
	copies        int
	order         int32
	again         bool
}

func (b *Builder) buildFrom(first int32) {
	blocks := len(b.cfg.Blocks)
	b.current = h.Table(b.current, blocks)
	b.next = b.next[:0]
	b.copies = 1
	b.order = -1
	b.again = false
	b.jump(first, true)
	for {
		for _, index := range b.cfg.RPO {
			if j := &b.current[index]; j.block != nil && !j.built {
				b.buildBlock(index, j)
			}
		}
		switch {
		case len(b.next) > 0:
			b.current, b.next = b.next, b.current[:0]
			b.copies++
		case b.again:
			b.again = false
		default:
			return
		}
	}
}

func (b *Builder) kindAt(block int32, r int) verifier.Kind {
	if r == b.cfg.ResultRegister() && b.cfg.Blocks[block].IsDispatch() {
		return verifier.Reference
	}
	return b.kinds.At(block, r)
}

// jump ends the current block with an edge to a dex block.
func (b *Builder) jump(index int32, reached bool) {
	target := &b.cfg.Blocks[index]
	j := &b.current[index]
	anyOrder := b.copies == maxCopies
	if target.Order <= b.order && !j.built {
		if anyOrder {
			b.again = true
		} else {
			if len(b.next) == 0 {
				b.next = h.Table(b.next, len(b.current))
			}
			j = &b.next[index]
			anyOrder = b.copies+1 == maxCopies
		}
	}
	j.reached = j.reached || reached
	// One instruction can have several checks, and so several edges to its dispatch block.
	live := b.live.atBlock(index)
	alone := target.Preds == 1 && !anyOrder && !target.IsDispatch()
	if j.block == nil {
		j.block = b.block
		j.values = b.g.NodeList(live.size())
		if !alone {
			j.block = b.g.NewBlock()
		}
	}
	i := 0
	for r := range live.all {
		switch kind := b.kindAt(index, r); {
		case kind == verifier.Conflict:
		case alone:
			j.values[i] = b.locals[r]
		case kind == verifier.Zero:
			j.values[i] = b.g.IntConst(0)
		default:
			needsPhi := (target.LoopHeader || anyOrder) && b.live.written.has(r)
			j.values[i] = b.mergeValue(j.block, j.values[i], b.as(typeOf(kind), b.locals[r]), needsPhi)
		}
		i++
	}
	if !alone {
		b.block.Jump(j.block)
	}
	b.block = nil
}

// mergeValue returns what stands for old once an edge that brings v has been added to block.
func (b *Builder) mergeValue(block *h.Block, old, v *h.Node, needsPhi bool) *h.Node {
	switch {
	case old == nil && needsPhi:
		return block.AddPhi(v.Type, v)
	case old == nil:
		return v
	case old.Op != h.Phi || old.Block != block:
		if old == v {
			return v
		}
		phi := block.AddPhi(v.Type)
		for range block.Preds {
			b.g.AddInput(phi, old)
		}
		old = phi
	}
	b.g.AddInput(old, v)
	return old
}

func (b *Builder) buildBlock(index int32, j *join) {
	block := &b.cfg.Blocks[index]
	j.built = true
	b.block = j.block
	b.order = block.Order
	values := j.values
	for r := range b.live.atBlock(index).all {
		b.locals[r] = values[0]
		values = values[1:]
	}
	if block.IsDispatch() {
		b.dispatch(block, j)
		return
	}
	b.live.expand(block)
	b.g.Pos.PC = block.Instructions[0].PC
	b.block.Pos = b.g.Pos
	b.block.Frequency = b.caller.frequency * b.counts[index].total / b.entries
	starting := true
	for i := 0; i < len(block.Instructions) && b.block != nil; i++ {
		b.in = &block.Instructions[i]
		b.index = i
		b.env = nil
		b.g.Pos.PC = b.in.PC
		// The interpreter cannot take over until the result register is dead.
		if starting && !b.live.before(i).has(b.cfg.ResultRegister()) {
			starting = false
			if !j.reached && b.mayPrune(h.ReasonUnreached) {
				b.deoptimize(h.ReasonUnreached)
				return
			}
			if block.LoopHeader || j.polls {
				b.poll(b.live.before(i))
			}
		}
		switch op := b.in.Op; {
		case op.Is(dex.Switches):
			b.switchOn(block)
		case op.Is(dex.Branches) && op.Is(dex.Continues):
			b.branch(block)
		default:
			b.instruction()
		}
	}
	if b.block != nil {
		b.jump(block.Succs[0], true)
	}
}
