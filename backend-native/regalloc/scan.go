package regalloc

import (
	"github.com/dextab/dextab/backend-native/lir"
	"github.com/dextab/dextab/runtime/compiler/hgraph"
)

const (
	// beyondLoop is added to the distance to a use that comes only after the current loop.
	beyondLoop = 1 << 24
	// A block that runs less than rareShare as often as its loop's header does not decide what the
	// loop keeps in registers.
	rareShare = 1.0 / 8
	// hintHops is how many phis a hint is passed back through.
	hintHops = 4
)

func (a *Allocator) scanBlock(b *block) {
	a.at = b
	a.pos = b.start
	a.enter(b)
	b.entry = a.now
	for i := range b.Instrs {
		a.pos = b.start + int32(i)
		a.scanInstr(&b.Instrs[i])
	}
	b.exit = a.now
}

func (a *Allocator) scanInstr(in *lir.Instr) {
	a.moves = a.moves[:0]
	a.parallel = a.parallel[:0]
	operands := a.loadOperands(in)
	var dying lir.RegSet
	for i := range in.Args {
		arg := &in.Args[i]
		v := a.value(arg.Node)
		switch arg.Need {
		case lir.Fixed:
			a.parallel = append(a.parallel, lir.Move{Node: arg.Node, From: v.place(), To: arg.Loc})
		case lir.Immediate:
			arg.Loc = v.home
			continue
		default:
			arg.Loc = v.place()
		}
		if arg.Last && !(v.isConstant() && a.loopKeeps(v)) {
			dying |= v.reg.Set()
		}
	}
	for r := range (in.Clobbers & a.now.used &^ dying).All {
		a.relocate(r, in.Clobbers)
	}
	a.sequence(a.parallel)
	for r := range dying.All {
		a.release(r)
	}
	if in.Out.Node != nil {
		a.define(in, operands)
	}
	in.Moves = a.moveArena.Copy(a.moves...)
}

// place returns the best place to read v from.
func (v *value) place() lir.Loc {
	if v.reg != lir.NoReg {
		return v.reg.Loc()
	}
	return v.home
}

// loadOperands returns the registers that the instruction's own code will read.
func (a *Allocator) loadOperands(in *lir.Instr) (locked lir.RegSet) {
	for _, arg := range in.Args {
		if arg.Need <= lir.RegisterOrMemory {
			locked |= a.value(arg.Node).reg.Set()
		}
	}
	for _, arg := range in.Args {
		v := a.value(arg.Node)
		if arg.Need > lir.RegisterOrMemory || v.reg != lir.NoReg {
			continue
		}
		if arg.Need == lir.RegisterOrMemory && !v.isConstant() &&
			(a.free(v)&^in.Clobbers == 0 || a.nextWanted(v, a.pos+1) >= a.at.end) {
			continue
		}
		r := a.take(v, locked|in.Clobbers, 0)
		a.moves = append(a.moves, lir.Move{Node: v.node, From: v.home, To: r.Loc()})
		a.hold(r, v, false)
		locked |= r.Set()
	}
	return locked
}

func (a *Allocator) define(in *lir.Instr, operands lir.RegSet) {
	v := a.value(in.Out.Node)
	if in.Out.Need != lir.Fixed {
		var barred, handy lir.RegSet
		if in.EarlyOut {
			barred = operands
		}
		// Taking over an operand's register saves a move on a two-address machine.
		if rest := in.Rest(); in.Node.Op == hgraph.HelpIf || in.Node.Op == hgraph.HelpOrLeaveIf {
			handy = rest[1].Loc.Reg().Set()
		} else if len(rest) > 0 {
			handy = rest[0].Loc.Reg().Set()
			eitherWay := in.Node.Op.Is(hgraph.Commutative) || in.Node.Op == hgraph.Select
			if len(rest) > 1 && handy&^a.now.used == 0 && eitherWay {
				handy = rest[1].Loc.Reg().Set()
			}
		}
		in.Out.Loc = a.take(v, barred, handy).Loc()
	}
	if !in.Out.Last {
		a.hold(in.Out.Loc.Reg(), v, true)
	}
}

func (a *Allocator) hold(r lir.Reg, v *value, dirty bool) {
	a.now.held[r] = v.node.ID
	v.reg = r
	a.now.used |= r.Set()
	if dirty {
		a.now.dirty |= r.Set()
	}
}

func (a *Allocator) release(r lir.Reg) {
	a.holder(r).reg = lir.NoReg
	a.now.used &^= r.Set()
	a.now.dirty &^= r.Set()
}

// free returns the empty registers that could hold v.
func (a *Allocator) free(v *value) lir.RegSet {
	return a.f.Target.Allocatable & lir.ClassOf(v.node.Type) &^ a.now.used
}

// choose picks one of some registers for v, or NoReg if there are none.
func (a *Allocator) choose(v *value, from, handy lir.RegSet) lir.Reg {
	for next, hops := v, 0; next != nil && hops <= hintHops; next, hops = next.phi, hops+1 {
		if from.Has(next.hint) {
			return next.hint
		}
	}
	var kept lir.RegSet
	if loop := a.at.Loop; loop != nil && (a.at.Block.Block != loop.Header || a.pos > a.at.start) {
		kept = a.block(loop.Header).entry.used
	}
	for _, choice := range [...]lir.RegSet{from & handy, from &^ kept, from} {
		if choice != 0 {
			return choice.First()
		}
	}
	return lir.NoReg
}

// take returns an empty register for v, spilling the value that is needed last if it must.
func (a *Allocator) take(v *value, barred, handy lir.RegSet) lir.Reg {
	r := a.choose(v, a.free(v)&^barred, handy)
	if r == lir.NoReg {
		furthest := int64(-1)
		for candidate := range (a.now.used & lir.ClassOf(v.node.Type) &^ barred).All {
			if d := a.distance(a.holder(candidate)); d > furthest {
				r = candidate
				furthest = d
			}
		}
		a.spill(r)
	}
	if v.phi != nil && v.phi.hint == lir.NoReg {
		v.phi.hint = r
	}
	return r
}

// distance says how long v can do without its register. One that needs no store counts as further away.
func (a *Allocator) distance(v *value) int64 {
	next := int64(a.nextWanted(v, a.pos))
	if loop := a.at.Loop; loop != nil {
		start, end := a.bounds(loop)
		if again := a.nextWanted(v, start); next >= int64(end) && again < end && a.loopKeeps(v) {
			next = int64(end + again - start)
		} else if next >= int64(end) {
			next += beyondLoop
		}
	}
	if a.now.dirty.Has(v.reg) {
		return next - int64(a.pos)
	}
	return 2 * (next - int64(a.pos))
}

func (a *Allocator) bounds(loop *hgraph.Loop) (start, end int32) {
	return a.block(loop.Header).start, a.block(loop.Blocks[len(loop.Blocks)-1]).end
}

// loopKeeps reports whether v comes from outside the current loop, which expects it in a register on each turn.
func (a *Allocator) loopKeeps(v *value) bool {
	loop := a.at.Loop
	return loop != nil && v.node.Block != loop.Header && a.block(loop.Header).entry.find(v) != lir.NoReg
}

func (s *registers) find(v *value) lir.Reg {
	for r := range (s.used & lir.ClassOf(v.node.Type)).All {
		if s.held[r] == v.node.ID {
			return r
		}
	}
	return lir.NoReg
}

// spill empties a register.
func (a *Allocator) spill(r lir.Reg) {
	v := a.holder(r)
	if a.now.dirty.Has(r) {
		a.moves = append(a.moves, lir.Move{Node: v.node, From: r.Loc(), To: v.home})
	}
	if loop := a.at.Loop; loop != nil && loop.Innermost && a.loopKeeps(v) {
		a.crowded = true
		v.displaced = v.displaced || a.at.Frequency >= loop.Header.Frequency*rareShare
	}
	a.release(r)
}

// relocate empties a register that an instruction clobbers.
func (a *Allocator) relocate(r lir.Reg, clobbers lir.RegSet) {
	v := a.holder(r)
	dirty := a.now.dirty.Has(r)
	to := a.choose(v, a.free(v)&^clobbers, 0)
	if to == lir.NoReg {
		a.spill(r)
		return
	}
	a.moves = append(a.moves, lir.Move{Node: v.node, From: r.Loc(), To: to.Loc()})
	a.release(r)
	a.hold(to, v, dirty)
}
