package passes

import h "github.com/dextab/dextab/runtime/compiler/hgraph"

// minGuardedShare is the part of a loop's turns that must make a check for it to be hoisted.
const minGuardedShare = 0.1

// guardReason returns the speculation by which the checks of a block can move before a loop, or
// ReasonNone. A check in a branch qualifies if data decides the branch. Where a counter or an
// invariant does, the branch is most likely there to keep the check from failing.
func (o *Optimizer) guardReason(l *h.Loop, b *h.Block) h.Reason {
	if b.Dominates(l.Latch()) {
		return h.ReasonHoisted
	}
	poll := suspendCheckOf(l)
	isRare := b.Frequency < l.Header.Frequency*minGuardedShare
	if poll == nil || !o.Speculate || isRare || o.HasFailed(poll.Env.Pos, h.ReasonHoistedBranch) {
		return h.ReasonNone
	}
	for depth := 0; !b.Dominates(l.Latch()); b, depth = b.Dom, depth+1 {
		if depth == maxGuardedDepth || b.Dom.Last.Op != h.If || !testsData(l, b.Dom.Last.In(0)) {
			return h.ReasonNone
		}
	}
	return h.ReasonHoistedBranch
}

// maxGuardedDepth bounds the branches between a hoisted check and the path that every turn takes.
const maxGuardedDepth = 3

func testsData(l *h.Loop, test *h.Node) bool {
	isData := func(n *h.Node) bool { return !isAffine(l, n, maxAffineDepth) }
	if test.Op != h.Condition {
		return isData(test)
	}
	x, y := test.In(0), test.In(1)
	return isData(x) && (isData(y) || y.Op == h.Constant || y.Type != h.Int) || isData(y) && x.Type != h.Int
}

// suspendCheckOf returns the poll with which each turn of a loop starts, or nil.
func suspendCheckOf(l *h.Loop) *h.Node {
	n := l.Header.First
	for n.Op == h.Bound {
		n = n.Next
	}
	if n.Op != h.SuspendCheck {
		return nil
	}
	return n
}

// entryEnv returns the state in which a loop is entered, or nil if no guard may be put there.
func (o *Optimizer) entryEnv(l *h.Loop) *h.Env {
	poll := suspendCheckOf(l)
	if poll == nil || o.Failed == nil || o.Failed(poll.Env.Pos, h.ReasonHoisted) {
		return nil
	}
	return o.g.MapEnv(poll.Env, func(v *h.Node) *h.Node {
		v = v.Origin()
		if v.Block == l.Header {
			return v.In(0)
		}
		return v
	})
}
