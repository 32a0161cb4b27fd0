package regalloc

import (
	"cmp"
	"slices"

	"github.com/dextab/dextab/backend-native/lir"
	"github.com/dextab/dextab/runtime/compiler/hgraph"
)

// resolveEdges makes each predecessor of b end with what b expects.
func (a *Allocator) resolveEdges(b *block) {
	a.markLive(b)
	for edge, p := range b.Preds {
		pred := a.block(p)
		a.moves = a.moves[:0]
		a.parallel = a.parallel[:0]
		move := func(v *value, to lir.Loc) {
			from := v.home
			if r := pred.exit.find(v); r != lir.NoReg && (to != v.home || pred.exit.dirty.Has(r)) {
				from = r.Loc()
			}
			a.parallel = append(a.parallel, lir.Move{Node: v.node, From: from, To: to})
		}
		for r := range pred.exit.dirty.All {
			if v := &a.values[pred.exit.held[r]]; a.isMarked(v) && !b.entry.dirty.Has(b.entry.find(v)) {
				move(v, v.home)
			}
		}
		for r := range b.entry.used.All {
			if v := &a.values[b.entry.held[r]]; v.node.Block != b.Block.Block {
				move(v, r.Loc())
			}
		}
		for i, n := range b.Phis {
			if phi := a.value(n); phi.endUse > phi.firstUse {
				move(a.value(n.In(edge)), b.PhiLocs[i])
			} else {
				b.PhiLocs[i] = lir.At(lir.Nowhere, 0)
			}
		}
		a.sequence(a.parallel)
		pred.Instrs[len(pred.Instrs)-1].Moves = a.moveArena.Copy(a.moves...)
	}
}

// sequence appends moves that have the effect of making all the given ones at once.
func (a *Allocator) sequence(parallel []lir.Move) {
	pending := slices.DeleteFunc(parallel, func(m lir.Move) bool { return m.From == m.To })
	for len(pending) > 0 {
		stuck := true
		for i := 0; i < len(pending); {
			m := pending[i]
			if slices.ContainsFunc(pending, func(other lir.Move) bool { return other.From == m.To }) {
				i++
				continue
			}
			a.moves = append(a.moves, m)
			stuck = false
			pending[i] = pending[len(pending)-1]
			pending = pending[:len(pending)-1]
		}
		if !stuck {
			continue
		}
		// Only cycles are left. Once one is opened it unwinds whole, so one scratch register is enough.
		first := pending[0]
		scratch := a.f.Target.Scratch
		if lir.ClassOf(first.Node.Type) == lir.FloatRegs {
			scratch = a.f.Target.FloatScratch
		}
		a.moves = append(a.moves, lir.Move{Node: first.Node, From: first.From, To: scratch.Loc()})
		pending[0].From = scratch.Loc()
	}
}

// assignSlots gives the values that were spilled their offsets. Those whose lives do not overlap share.
func (a *Allocator) assignSlots() {
	spilled := a.candidates[:0]
	size := int32(8)
	a.eachSlot(func(loc *lir.Loc) {
		if v := &a.values[loc.Index()]; !v.spilled {
			v.spilled = true
			spilled = append(spilled, v)
			if v.node.Type == hgraph.Vector {
				size = 16
			}
		}
	})
	slices.SortStableFunc(spilled, func(v, w *value) int { return cmp.Compare(v.from, w.from) })
	busy := a.busyUntil[:0]
	for _, v := range spilled {
		slot := slices.IndexFunc(busy, func(until int32) bool { return until < v.from })
		if slot < 0 {
			slot = len(busy)
			busy = append(busy, 0)
		}
		busy[slot] = v.to
		v.home = lir.At(lir.Slot, int32(slot)*size)
	}
	a.eachSlot(func(loc *lir.Loc) { *loc = a.values[loc.Index()].home })
	a.f.SlotBytes = int32(len(busy)) * size
	a.busyUntil = busy
	a.candidates = spilled[:0]
}

func (a *Allocator) eachSlot(visit func(*lir.Loc)) {
	consider := func(loc *lir.Loc) {
		if loc.Kind() == lir.Slot {
			visit(loc)
		}
	}
	for _, b := range a.f.Blocks {
		for i := range b.PhiLocs {
			consider(&b.PhiLocs[i])
		}
		for i := range b.Instrs {
			in := &b.Instrs[i]
			for j := range in.Moves {
				consider(&in.Moves[j].From)
				consider(&in.Moves[j].To)
			}
			for j := range in.Args {
				consider(&in.Args[j].Loc)
			}
		}
	}
}
