package lir

import (
	"slices"

	"github.com/dextab/dextab/runtime/compiler/hgraph"
)

// rareShare is how seldom a branch must be taken for its code to go out of line.
const rareShare = 1.0 / 16

// Destination returns the block at which a jump to b really arrives, past those that hold no code.
func (f *Function) Destination(b *hgraph.Block) *Block {
	code := f.BlockOf(b)
	for code.isEmpty() {
		code = f.BlockOf(code.Succs[0])
	}
	return code
}

// isEmpty keeps the entry and the headers, so that even an empty loop has a block.
func (b *Block) isEmpty() bool {
	onlyJumps := len(b.Instrs) == 1 && b.Last.Op == hgraph.Goto && len(b.Instrs[0].Moves) == 0
	return onlyJumps && len(b.Preds) > 0 && !b.IsLoopHeader()
}

// Layout returns the blocks in the order of their code, once registers are allocated: loops end
// with their test, and what seldom runs comes last.
func (f *Function) Layout() []*Block {
	order := f.order[:0]
	for _, b := range f.Graph.RPO {
		code := f.BlockOf(b)
		code.rare = f.isRare(b)
		order = append(order, code)
	}
	for _, loop := range slices.Backward(f.Graph.Loops) {
		f.rotate(loop, order[loop.Header.Order:][:len(loop.Blocks)])
	}
	f.order = order[:0]
	f.spare = f.spare[:0]
	for _, b := range order {
		if b.isEmpty() {
			continue
		}
		if b.rare {
			f.spare = append(f.spare, b)
		} else {
			f.order = append(f.order, b)
		}
	}
	f.order = append(f.order, f.spare...)
	return f.order
}

func (f *Function) isRare(b *hgraph.Block) bool {
	if len(b.Preds) == 0 {
		return false
	}
	first := b.Preds[0]
	if b.Cold || len(b.Preds) == 1 && first.Loop == b.Loop && b.Frequency < first.Frequency*rareShare {
		return true
	}
	return !slices.ContainsFunc(b.Preds, func(p *hgraph.Block) bool { return p.Order < b.Order && !f.BlockOf(p).rare })
}

// rotate turns a loop's blocks round until the last is one that every turn passes and that may
// leave, so that the branch back is also the test.
func (f *Function) rotate(loop *hgraph.Loop, blocks []*Block) {
	for i, b := range slices.Backward(blocks) {
		if b.Loop == loop && b.Last.Op == hgraph.If && b.Dominates(loop.Latch()) &&
			slices.ContainsFunc(b.Succs, func(s *hgraph.Block) bool { return !loop.Contains(s) && !s.Cold }) {
			slices.Reverse(blocks[:i+1])
			slices.Reverse(blocks[i+1:])
			slices.Reverse(blocks)
			break
		}
	}
	top := slices.IndexFunc(blocks, func(b *Block) bool { return !b.rare && !b.isEmpty() })
	if loop.Innermost && top >= 0 {
		blocks[top].Aligned = true
	}
}
