package constants

import (
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/verifier"
)

// maxLivenessPasses is more than the nesting of any real method's loops. Past it, every vreg counts as live.
const maxLivenessPasses = 32

// liveness returns, for each block, which vregs may be read before they are written. A wide value counts as its first.
func liveness(cfg *verifier.CFG) [][]bool {
	live := make([][]bool, len(cfg.Blocks))
	changed := true
	for pass := 0; changed; pass++ {
		if pass == maxLivenessPasses {
			return make([][]bool, len(cfg.Blocks))
		}
		changed = false
		for _, block := range slices.Backward(cfg.RPO) {
			now := liveAtStart(cfg, &cfg.Blocks[block], live)
			changed = changed || !slices.Equal(now, live[block])
			live[block] = now
		}
	}
	return live
}

func liveAtStart(cfg *verifier.CFG, block *verifier.Block, live [][]bool) []bool {
	now := make([]bool, cfg.ResultRegister()+1)
	mark := func(vreg uint32, isLive bool) {
		if int(vreg) < len(now) {
			now[vreg] = isLive
		}
	}
	include := func(next int32) {
		for vreg := 0; next != verifier.NoBlock && vreg < len(live[next]); vreg++ {
			now[vreg] = now[vreg] || live[next][vreg]
		}
	}
	for _, next := range block.Succs {
		include(next)
	}
	result := uint32(cfg.ResultRegister())
	for _, in := range slices.Backward(block.Instructions) {
		info := in.Op.Info()
		if in.Op.Is(dex.WritesA) {
			mark(in.A, false)
		}
		mark(result, in.Op >= dex.OpMoveResult && in.Op <= dex.OpMoveResultObject)
		if in.Op.Is(dex.ReadsA) {
			mark(in.A, true)
		}
		if info.B != dex.OperandNone {
			mark(in.B, true)
		}
		if info.C != dex.OperandNone {
			mark(in.C, true)
		}
		for _, vreg := range argumentVRegs(&in) {
			mark(vreg, true)
		}
		include(in.Catch)
	}
	return now
}

func argumentVRegs(in *verifier.Instruction) (vregs []uint32) {
	count := int(in.ArgCount)
	if in.Op.Info().Format.IsList() {
		count = min(count, len(in.Args))
	}
	for i := range count {
		vregs = append(vregs, in.Arg(i))
	}
	return vregs
}
