package builder

import (
	"github.com/dextab/dextab/dex"
	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/core/decoded"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/verifier"
)

const (
	// minSamples is how often a branch must have run before a side that it never took is left out.
	minSamples = 12
	// unseenCount stands for the count of a side that has not been taken.
	unseenCount = 0.05
	// The guesses where there is no count: the turns of a loop, and the share of a block's runs
	// that end in an exception, if none has so far and if one has.
	guessedTurns = 4
	quietShare   = 1.0 / 4096
	thrownShare  = 1.0 / 8
)

// blockCount is how often a dex block has run: in all, and by its back edges.
type blockCount struct{ total, back float32 }

// observed returns the interpreter's notes on an instruction, or nil.
func (b *Builder) observed(in *verifier.Instruction) *decoded.Instr {
	if b.method.Decoded == 0 {
		return nil
	}
	return decoded.At(b.method, in.PC)
}

func (b *Builder) hasThrown(in *verifier.Instruction) bool {
	notes := b.observed(in)
	return notes != nil && notes.Threw
}

// branchCounts returns how often a conditional branch has gone to each successor of its block.
func (b *Builder) branchCounts(in *verifier.Instruction) (counts [2]float32) {
	if notes := b.observed(in); notes != nil && in.Op.Is(dex.Branches) && in.Op.Is(dex.Continues) {
		counts = [2]float32{float32(notes.Branch().FellOff), float32(notes.Branch().Taken)}
	}
	return counts
}

// countBranch makes baseline code note that the current branch has gone to a successor of its block.
func (b *Builder) countBranch(side int) {
	if notes := b.observed(b.in); b.Baseline && notes != nil {
		counts := [2]*uint16{&notes.Branch().FellOff, &notes.Branch().Taken}
		b.block.Add(h.CountBranch, h.Void).Aux = int64(Address(counts[side]))
	}
}

// countReceiver does the same for the inline cache of the current call.
func (b *Builder) countReceiver(receiver *h.Node) {
	if notes := b.observed(b.in); b.Baseline && notes != nil {
		b.block.Add(h.CountReceiver, h.Void, receiver).Aux = int64(Address(&notes.CallSite().Receivers))
	}
}

// mayPrune reports whether a path from the current instruction may be left out.
func (b *Builder) mayPrune(reason h.Reason) bool {
	return b.Speculate && b.method.Decoded != 0 && !b.HasFailed(b.g.Pos, reason)
}

// hasNeverRun reports whether the interpreter has yet to link the first id that a block names.
// That is all the profile there is for the cases of a switch.
func (b *Builder) hasNeverRun(block *verifier.Block) bool {
	for i := 0; b.method.Decoded != 0 && i < len(block.Instructions); i++ {
		if in := &block.Instructions[i]; in.Op.Info().Index != dex.IndexNone {
			return b.observed(in).Op == decoded.OpUnresolved
		}
	}
	return false
}

// loadCFG builds the control-flow graph of m and counts its blocks, unless that was the last thing done.
func (b *Builder) loadCFG(m *mirror.Method) error {
	if b.method == m {
		return nil
	}
	b.method = nil
	file := b.rt.FileOf(m.Class())
	if err := b.cfg.Build(file, file.Code(m.CodeOffset)); err != nil {
		return err
	}
	b.method = m
	b.counts = h.Table(b.counts, len(b.cfg.Blocks))
	// Only branches are counted, so the first round finds the number of calls from the returns.
	b.entries = 1
	if len(b.cfg.Blocks) > 1 {
		b.entries = max(1, b.countBlocks())
	}
	b.countBlocks()
	return nil
}

// countBlocks spreads the branches' counts over the blocks, and returns how often the method was left.
func (b *Builder) countBlocks() (exits float32) {
	for i := range b.counts {
		b.counts[i].total = 0
	}
	b.counts[0].total = b.entries
	for _, index := range b.cfg.RPO {
		block := &b.cfg.Blocks[index]
		count := &b.counts[index]
		count.total = count.total + count.back
		count.back = 0
		var known [2]float32
		if !block.IsDispatch() {
			last := &block.Instructions[len(block.Instructions)-1]
			known = b.branchCounts(last)
			switch {
			case known != [2]float32{}:
				count.total = known[0] + known[1]
			case block.LoopHeader && b.method.Decoded == 0:
				count.total *= guessedTurns
			case last.Op == dex.OpThrow && !b.hasThrown(last):
				count.total *= quietShare
			}
		}
		if len(block.Succs) == 0 {
			exits += count.total
		}
		for i, s := range block.Succs {
			share := count.total / float32(len(block.Succs))
			if known != [2]float32{} {
				share = max(known[i], unseenCount)
			}
			if b.cfg.Blocks[s].Order > block.Order {
				b.counts[s].total += share
			} else if b.method.Decoded != 0 {
				b.counts[s].back += share
			}
		}
		b.countExceptions(block, count.total)
	}
	return exits
}

func (b *Builder) countExceptions(block *verifier.Block, count float32) {
	for i := 0; b.cfg.Code.NumTries > 0 && i < len(block.Instructions); i++ {
		switch in := &block.Instructions[i]; {
		case in.Catch == verifier.NoBlock:
		case b.hasThrown(in):
			b.counts[in.Catch].total += count * thrownShare
		default:
			b.counts[in.Catch].total += count * quietShare
		}
	}
}

// WarmSize returns the code units of the blocks of m that have run, or 0 if its code is faulty.
func (b *Builder) WarmSize(m *mirror.Method) (units int) {
	if b.loadCFG(m) != nil {
		return 0
	}
	for i := range b.cfg.Blocks {
		if code := b.cfg.Blocks[i].Instructions; len(code) > 0 && b.counts[i].total >= 1 {
			units += int(code[len(code)-1].Next() - code[0].PC)
		}
	}
	return units
}
