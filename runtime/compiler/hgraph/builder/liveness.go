package builder

import (
	"cmp"
	"math/bits"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/core/verifier"
)

// vregSet is a bit set of vregs.
type vregSet []uint64

func (s vregSet) has(r int) bool  { return s[r>>6]&(1<<(r&63)) != 0 }
func (s vregSet) add(r uint32)    { s[r>>6] |= 1 << (r & 63) }
func (s vregSet) remove(r uint32) { s[r>>6] &^= 1 << (r & 63) }

// all yields the members in rising order, in time that depends little on the others.
func (s vregSet) all(yield func(r int) bool) {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(i<<6 + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}

func (s vregSet) size() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

func (s vregSet) addAll(t vregSet) (changed bool) {
	var added uint64
	for i, word := range t {
		added |= word &^ s[i]
		s[i] |= word
	}
	return added != 0
}

// liveness finds the vregs whose values may still be read. It keeps a set for each block, and
// one for each instruction of the block that is being built.
type liveness struct {
	cfg            *verifier.CFG
	words          int
	blocks, points []uint64
	// written has the vregs that may be given another node than they started with.
	written vregSet
	// kept has the vregs that count as live everywhere.
	kept vregSet
}

func (l *liveness) atBlock(block int32) vregSet { return l.blocks[int(block)*l.words:][:l.words] }

// before returns the set before instruction i of the block last given to expand.
func (l *liveness) before(i int) vregSet { return l.points[i*l.words:][:l.words] }

func (l *liveness) analyze(cfg *verifier.CFG, keepAll bool) {
	l.cfg = cfg
	l.words = cfg.ResultRegister()/64 + 1
	l.kept = hgraph.Table(l.kept, l.words)
	for r := 0; keepAll && r < cfg.Code.Registers; r++ {
		l.kept.add(uint32(r))
	}
	l.blocks = hgraph.Table(l.blocks, len(cfg.Blocks)*l.words)
	l.points = hgraph.Table(l.points, l.words)
	l.written = hgraph.Table(l.written, l.words)
	l.written.add(uint32(cfg.ResultRegister()))
	for i := range cfg.Instructions {
		in := &cfg.Instructions[i]
		if in.Op.Is(dex.WritesA) || in.Op == dex.OpCheckCast {
			l.written.add(in.A)
		}
		if in.Op.Is(dex.WritesA) && in.Op.Info().A.IsWide() {
			l.written.add(in.A + 1)
		}
	}
	for i := range cfg.Blocks {
		b := &cfg.Blocks[i]
		if test := cmp.Or(b.PassedInstanceOf(0), b.PassedInstanceOf(1)); test != nil {
			for _, r := range b.Tested(test) {
				l.written.add(r)
			}
		}
	}
	for again := true; again; {
		again = false
		for i := len(cfg.RPO) - 1; i >= 0; i-- {
			b := &cfg.Blocks[cfg.RPO[i]]
			live := l.before(0)
			l.liveOut(b, live)
			for j := len(b.Instructions) - 1; j >= 0; j-- {
				l.stepBack(&b.Instructions[j], live)
			}
			if l.atBlock(cfg.RPO[i]).addAll(live) && b.LoopHeader {
				again = true
			}
		}
	}
}

func (l *liveness) expand(b *verifier.Block) {
	n := len(b.Instructions)
	l.points = hgraph.Table(l.points, (n+1)*l.words)
	l.liveOut(b, l.before(n))
	for i := n - 1; i >= 0; i-- {
		copy(l.before(i), l.before(i+1))
		l.stepBack(&b.Instructions[i], l.before(i))
	}
}

func (l *liveness) liveOut(b *verifier.Block, live vregSet) {
	copy(live, l.kept)
	for _, s := range b.Succs {
		live.addAll(l.atBlock(s))
	}
	if b.IsDispatch() {
		live.add(uint32(l.cfg.ResultRegister()))
	}
}

func (l *liveness) stepBack(in *verifier.Instruction, live vregSet) {
	info := in.Op.Info()
	result := uint32(l.cfg.ResultRegister())
	if info.Flags&dex.WritesA != 0 && !l.kept.has(int(in.A)) {
		live.remove(in.A)
	}
	if in.Catch != verifier.NoBlock {
		live.addAll(l.atBlock(in.Catch))
	}
	if info.Flags&dex.Throws != 0 {
		live.remove(result)
	} else if in.Op >= dex.OpMoveResult && in.Op <= dex.OpMoveException {
		live.add(result)
	}
	if info.Flags&dex.ReadsA != 0 {
		live.add(in.A)
	}
	if info.B != dex.OperandNone {
		live.add(in.B)
	}
	if info.C != dex.OperandNone {
		live.add(in.C)
	}
	for i := range int(in.ArgCount) {
		live.add(in.Arg(i))
	}
}
