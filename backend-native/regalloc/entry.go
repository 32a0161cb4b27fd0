package regalloc

import (
	"cmp"
	"slices"

	"github.com/dextab/dextab/backend-native/lir"
	"github.com/dextab/dextab/runtime/compiler/hgraph"
)

const (
	// temporaries is how many registers of each class a loop leaves at its header for its own work.
	temporaries = 2
	// outerTemporaries is the same for a loop with others in it, which need most of them.
	outerTemporaries = 5
	// A predecessor that runs more than peerShare as often as the hottest has a say at a merge.
	peerShare = 0.25
)

// enter decides what the registers hold at the start of b, and where its phis are.
func (a *Allocator) enter(b *block) {
	for r := range a.now.used.All {
		a.release(r)
	}
	a.markLive(b)
	switch {
	case len(b.Preds) == 0:
		for _, param := range a.f.Params {
			if v := a.value(param.Node); v.endUse > v.firstUse && param.Loc.Kind() == lir.Register {
				a.hold(param.Loc.Reg(), v, true)
			}
		}
	case b.IsLoopHeader():
		a.enterLoop(b)
	default:
		a.enterMerge(b)
	}
	a.locs = a.locs[:0]
	for _, n := range b.Phis {
		a.locs = append(a.locs, a.value(n).place())
	}
	b.PhiLocs = a.locArena.Copy(a.locs...)
}

// enterMerge takes over the registers of the hottest predecessor, or of the only one.
func (a *Allocator) enterMerge(b *block) {
	hottest := slices.MaxFunc(b.Preds, func(p, q *hgraph.Block) int { return cmp.Compare(frequency(p), frequency(q)) })
	exit := &a.block(hottest).exit
	for r := range exit.used.All {
		v := &a.values[exit.held[r]]
		if !a.isMarked(v) && !(v.isConstant() && a.loopKeeps(v)) {
			continue
		}
		// Loading it on the other edge would be a guess that it is needed soon.
		lacks := func(p *hgraph.Block) bool {
			return p != hottest && frequency(p) > frequency(hottest)*peerShare && a.block(p).exit.find(v) == lir.NoReg
		}
		if exit.dirty.Has(r) || a.loopKeeps(v) && !v.displaced || !slices.ContainsFunc(b.Preds, lacks) {
			a.hold(r, v, exit.dirty.Has(r))
		}
	}
	if len(b.Phis) == 0 {
		return
	}
	edge := b.PredIndex(hottest)
	for _, n := range b.Phis {
		if v, r := a.value(n), exit.find(a.value(n.In(edge))); v.endUse > v.firstUse && a.free(v).Has(r) {
			a.hold(r, v, true)
		}
	}
	for _, n := range b.Phis {
		if v := a.value(n); v.reg == lir.NoReg && v.endUse > v.firstUse && a.free(v) != 0 {
			a.hold(a.choose(v, a.free(v), 0), v, true)
		}
	}
}

// scanInnermost first tries to keep all that it can in registers. If some of it does not last a
// turn, it scans the loop again without that, and stores the rest before the loop and not in it.
func (a *Allocator) scanInnermost(loop *hgraph.Loop) {
	a.crowded = false
	for _, b := range loop.Blocks {
		a.scanBlock(a.block(b))
	}
	if !a.crowded {
		return
	}
	for _, b := range loop.Blocks {
		a.scanBlock(a.block(b))
	}
	for _, v := range a.candidates {
		v.displaced = false
	}
}

// enterLoop gives the registers to the values that the loop uses most.
func (a *Allocator) enterLoop(b *block) {
	loop := b.Loop
	before := &a.block(loop.PreHeader()).exit
	a.rankForLoop(b, before)

	reserve := temporaries
	settled := a.crowded
	if !loop.Innermost {
		reserve = outerTemporaries
		settled = true
	}
	chosen := a.chosen[:0]
	general := a.f.Target.Allocatable & lir.GeneralRegs
	float := a.f.Target.Allocatable & lir.FloatRegs
	room := [2]int{general.Count() - reserve, float.Count() - reserve}
	for _, v := range a.candidates {
		class := 0
		if lir.ClassOf(v.node.Type) == lir.FloatRegs {
			class = 1
		}
		if isPhi := v.node.Block == b.Block.Block; room[class] > 0 && (isPhi || !v.displaced) {
			room[class]--
			chosen = append(chosen, v)
		}
	}
	a.chosen = chosen

	// Those that can stay where they are go first.
	for _, staying := range [...]bool{true, false} {
		for _, v := range chosen {
			if v.reg != lir.NoReg {
				continue
			}
			isPhi := v.node.Block == b.Block.Block
			source := v
			if isPhi {
				source = a.value(v.node.In(0))
			}
			r := before.find(source)
			dirty := isPhi || before.dirty.Has(r) && !settled
			if staying && (!a.free(v).Has(r) || isPhi && slices.Contains(chosen, source)) {
				continue
			}
			if !staying {
				r = a.choose(v, a.free(v), 0)
			}
			a.hold(r, v, dirty)
			v.hint = r
		}
	}
}

// rankForLoop lists the values that might start a turn in a register, the most used first.
func (a *Allocator) rankForLoop(b *block, before *registers) {
	loop := b.Loop
	start, end := a.bounds(loop)
	a.candidates = a.candidates[:0]
	consider := func(v *value, factor float32) {
		v.weight = 0
		for _, u := range a.usesFrom(v, start) {
			if u.pos >= end {
				break
			}
			if user := a.f.Graph.Blocks[u.block]; u.wanted == u.pos && user.Loop == loop {
				v.weight += user.Frequency * factor
			}
		}
		worthwhile := v.weight >= b.Frequency*rareShare
		isPhi := v.node.Block == loop.Header
		if worthwhile || isPhi || loop.Innermost && !v.isConstant() && before.find(v) != lir.NoReg {
			a.candidates = append(a.candidates, v)
		}
	}
	// A phi without a register costs a store as well as a load, and a constant costs neither.
	for _, n := range b.Phis {
		if v := a.value(n); v.endUse > v.firstUse {
			consider(v, 2)
		}
	}
	if loop.Innermost || !a.callsOften(loop) {
		for _, id := range b.liveIn {
			consider(&a.values[id], 1)
		}
	}
	if loop.Innermost {
		a.eachConstant(loop, func(v *value) { consider(v, 0.5) })
	}
	slices.SortStableFunc(a.candidates, func(v, w *value) int { return cmp.Compare(w.weight, v.weight) })
}

func (a *Allocator) callsOften(loop *hgraph.Loop) bool {
	for _, b := range loop.Blocks {
		if b.Frequency < loop.Header.Frequency*rareShare {
			continue
		}
		for i := range a.block(b).Instrs {
			if a.block(b).Instrs[i].Clobbers == a.f.Target.Allocatable {
				return true
			}
		}
	}
	return false
}

// eachConstant presents, once each, the constants that a loop needs in registers. It adds them to the marked set.
func (a *Allocator) eachConstant(loop *hgraph.Loop, visit func(*value)) {
	for _, b := range loop.Blocks {
		instrs := a.block(b).Instrs
		for i := range instrs {
			for _, arg := range instrs[i].Args {
				if v := a.value(arg.Node); v.isConstant() && arg.Need <= lir.RegisterOrMemory && !a.isMarked(v) {
					v.mark = a.epoch
					visit(v)
				}
			}
		}
	}
}
