package passes

import (
	"slices"

	h "github.com/dextab/dextab/runtime/compiler/hgraph"
)

// provenFact is what a guard in a loop's pre-header proves of a reference.
type provenFact struct {
	origin *h.Node
	fact
}

// hoistInvariants moves what does not change in a loop to its pre-header. An invariant check, or
// a branch to a deoptimisation, that the turns pass becomes a guard there. If that guard ever
// fails, the loop is compiled again with its checks in place.
func (o *Optimizer) hoistInvariants() {
	o.analyzeSideEffects()
	for _, l := range slices.Backward(o.g.Loops) {
		o.proven = o.proven[:0]
		env := o.entryEnv(l)
		for _, b := range l.Blocks {
			if b.Loop != l {
				continue
			}
			reason := h.ReasonNone
			if env != nil {
				reason = o.guardReason(l, b)
			}
			for n := b.First; n != nil; {
				next := n.Next
				o.hoist(l, n, env, reason)
				n = next
			}
		}
	}
}

func isInvariant(l *h.Loop, n *h.Node) bool { return !l.Contains(n.Block) }

func (o *Optimizer) hoist(l *h.Loop, n *h.Node, env *h.Env, reason h.Reason) {
	if !n.Op.Is(h.Movable) && n.Op != h.Bound && n.Op != h.If || n.Reads()&o.effects[l.Index] != 0 || n.Has(h.Caught) {
		return
	}
	for _, in := range n.Inputs() {
		if !isInvariant(l, in) {
			return
		}
	}
	end := l.PreHeader().Last
	switch n.Op {
	case h.ClinitCheck, h.ResolveClass, h.ResolveConstant, h.ResolveField:
		return // failing is their ordinary first outcome
	case h.If:
		if reason != h.ReasonHoisted || !o.hoistBranch(n, end, env) {
			return
		}
	case h.Bound:
		if !o.isProven(n) {
			return
		}
		moveBefore(end, n)
	default:
		if n.Op.Is(h.NeedsEnv) && !throwsFirst(l, n) {
			if reason != h.ReasonNone && n.Reason == h.ReasonHoistedBranch {
				reason = n.Reason // it stays the bolder guess, so that its failure costs no others
			}
			if reason == h.ReasonNone || o.HasFailed(env.Pos, reason) {
				return
			}
			n.Env = env
			n.Pos = env.Pos
			n.Reason = reason
		}
		moveBefore(end, n)
		if n.Op == h.DeoptimizeIf {
			o.prove(n.In(0), false)
		}
	}
	o.Stats[Hoisted]++
}

// throwsFirst reports whether a check would throw on entry to the loop before anything else shows.
func throwsFirst(l *h.Loop, check *h.Node) bool {
	if check.Block != l.Header || check.Reason != h.ReasonNone {
		return false
	}
	n := check.Prev
	for n != nil && (n.Op.Is(h.Removable) || n.Op == h.SuspendCheck) {
		n = n.Prev
	}
	return n == nil
}

func moveBefore(at, n *h.Node) {
	n.Unlink()
	at.InsertBefore(n)
}

func (o *Optimizer) hoistBranch(branch, end *h.Node, env *h.Env) bool {
	test := branch.In(0)
	succs := branch.Block.Succs
	side := slices.IndexFunc(succs, func(s *h.Block) bool { return s.Last.Op == h.Deoptimize })
	if side < 0 || test.Op == h.Constant {
		return false
	}
	o.guard(end, o.condition(end, [...]h.Cond{h.NE, h.EQ}[side], test, o.boolean(false)), env, h.ReasonHoisted)
	o.prove(test, side == 1)
	branch.SetIn(0, o.boolean(side == 1))
	return true
}

func (o *Optimizer) prove(test *h.Node, outcome bool) {
	if subject, f := o.factOfTest(test, outcome); subject != nil {
		o.proven = append(o.proven, provenFact{subject.Origin(), f})
	}
}

func (o *Optimizer) isProven(bound *h.Node) bool {
	return bound.Type == h.Ref && !bound.Has(h.Opaque) && slices.ContainsFunc(o.proven, func(p provenFact) bool {
		return p.origin == bound.Origin() && o.implies(o.both(factOf(bound.In(0)), p.fact), factOf(bound))
	})
}
