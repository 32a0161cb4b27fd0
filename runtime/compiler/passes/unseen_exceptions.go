package passes

import (
	"slices"

	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// maxTestDistance is how many dominators above a use are searched for tests of an exception's class.
const maxTestDistance = 32

// classSet has a bit for each of exceptionState.classes.
type classSet uint8

type exceptionState struct {
	// classes lists what the graph's checks throw to its handlers.
	classes []*mirror.Class
	loads   []*h.Node
	// flows and seen are by node: the exceptions of checks that it may be, and those whose object is needed.
	flows, seen []classSet
	phis        []*h.Node
}

// markUnseenExceptions finds the checks of whose exception the handlers use nothing but its class.
// Such a check fails by a plain jump.
func (o *Optimizer) markUnseenExceptions() {
	s := &o.exceptions
	if !o.findThrownByChecks() {
		return
	}
	var user *h.Block
	see := func(v *h.Node) { s.seen[v.ID] |= o.possibleAt(v, user) }
	for _, user = range o.g.RPO {
		for n := user.First; n != nil; n = n.Next {
			for i, in := range n.Inputs() {
				if i > 0 || n.Op != h.InstanceOf && n.Op != h.ClassOf {
					see(in)
				}
			}
			n.Env.Visit(see)
		}
	}
	s.untilSettled(func(phi *h.Node, i int) (*classSet, classSet) {
		return &s.seen[phi.In(i).ID], s.seen[phi.ID] & o.possibleAt(phi.In(i), phi.Block.Preds[i])
	})
	for _, exception := range s.loads {
		if s.seen[exception.ID] == 0 {
			exception.Flags |= h.Unseen
			exception.Block.Preds[0].Last.Prev.Flags |= h.Unseen
		}
	}
}

// findThrownByChecks follows the exceptions of checks through the phis, and reports whether there are any.
func (o *Optimizer) findThrownByChecks() bool {
	g := o.g
	s := &o.exceptions
	s.classes = s.classes[:0]
	s.loads = s.loads[:0]
	s.phis = s.phis[:0]
	for _, b := range g.RPO {
		// The builder gives only a check's exception its very class.
		if b.First.Op == h.LoadException && b.First.Has(h.Exact) {
			s.loads = append(s.loads, b.First)
		}
	}
	if len(s.loads) == 0 {
		return false
	}
	s.flows = h.Table(s.flows, g.NumNodes())
	s.seen = h.Table(s.seen, g.NumNodes())
	for _, exception := range s.loads {
		class := o.rt.Class(exception.Class)
		if !slices.Contains(s.classes, class) {
			s.classes = append(s.classes, class)
		}
		s.flows[exception.ID] = 1 << slices.Index(s.classes, class)
	}
	for _, b := range g.RPO {
		for _, phi := range b.Phis {
			if phi.Type == h.Ref {
				s.phis = append(s.phis, phi)
			}
		}
	}
	s.untilSettled(func(phi *h.Node, i int) (*classSet, classSet) { return &s.flows[phi.ID], s.flows[phi.In(i).ID] })
	return true
}

// untilSettled adds to a set for each input of each phi, until that changes none. It goes both ways
// in turn, so that a long chain of phis takes few rounds in either direction.
func (s *exceptionState) untilSettled(step func(phi *h.Node, i int) (to *classSet, more classSet)) {
	for changed := true; changed; slices.Reverse(s.phis) {
		changed = false
		for _, phi := range s.phis {
			for i := range phi.NumInputs() {
				to, more := step(phi, i)
				changed = changed || more&^*to != 0
				*to |= more
			}
		}
	}
}

// possibleAt returns the exceptions that v may be in a block, given the tests of it on the way there.
func (o *Optimizer) possibleAt(v *h.Node, b *h.Block) classSet {
	s := &o.exceptions
	possible := s.flows[v.ID]
	for steps := 0; possible != 0 && b != v.Block && steps < maxTestDistance; b, steps = b.Dom, steps+1 {
		test, outcome := entryTest(b)
		if test != nil && test.Op == h.Condition && test.Cond <= h.NE && test.In(1).IsConst(0) {
			outcome = outcome == (test.Cond == h.NE)
			test = test.In(0)
		}
		if test == nil || test.Op != h.InstanceOf || test.In(0) != v || o.classInput(test.In(1)) == nil {
			continue
		}
		for i, class := range s.classes {
			if class.IsSubtypeOf(o.classInput(test.In(1))) != outcome {
				possible &^= 1 << i
			}
		}
	}
	return possible
}
