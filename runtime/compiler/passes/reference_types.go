package passes

import (
	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/compiler/hgraph/builder"
	"github.com/dextab/dextab/runtime/core/mirror"
)

const typeFlags = h.NonNull | h.Exact

// fact is what is known of a reference.
type fact struct {
	class uint32
	flags h.Flags
}

func factOf(n *h.Node) fact { return fact{n.Class, n.Flags & typeFlags} }

// instanceFact says that a reference is null or an instance of class.
func instanceFact(class *mirror.Class) fact {
	if class.IsExact() {
		return fact{builder.Address(class), h.Exact}
	}
	return fact{class: builder.Address(class)}
}

func (f fact) giveTo(n *h.Node) {
	n.Class = f.class
	n.Flags = n.Flags&^typeFlags | f.flags
}

func (o *Optimizer) implies(a, b fact) bool {
	switch want := o.rt.Class(b.class); {
	case b.flags&^a.flags != 0:
		return false
	case want == nil || a.class == b.class:
		return true
	case b.flags&h.Exact != 0:
		return false
	default:
		return want.Super == 0 || a.class != 0 && o.rt.Class(a.class).IsSubtypeOf(want)
	}
}

// both returns the best single fact when two hold. Of unrelated classes it keeps the newer, which
// the code is about to rely on.
func (o *Optimizer) both(older, newer fact) fact {
	best := newer
	if newer.flags&h.Exact == 0 && o.implies(older, fact{class: newer.class}) {
		best = older
	}
	best.flags |= (older.flags | newer.flags) & h.NonNull
	return best
}

// either returns what holds when one of two facts does.
func (o *Optimizer) either(a, b fact) fact {
	if a.class == b.class {
		return fact{a.class, a.flags & b.flags}
	}
	common, other := o.rt.Class(a.class), o.rt.Class(b.class)
	for common != nil && (other == nil || !other.IsSubtypeOf(common)) {
		common = common.Super.Get()
	}
	return fact{builder.Address(common), a.flags & b.flags & h.NonNull}
}

// factOfTest returns the reference that an outcome of a test says something about, or nil.
func (o *Optimizer) factOfTest(test *h.Node, outcome bool) (*h.Node, fact) {
	if test.Op == h.Condition && test.Cond == h.EQ && test.In(0).Op == h.InstanceOf && test.In(1).IsConst(0) {
		test = test.In(0)
		outcome = !outcome
	}
	if test.Op == h.InstanceOf && outcome {
		f := fact{flags: h.NonNull}
		if class := o.classInput(test.In(1)); class != nil {
			f = o.both(f, instanceFact(class))
		}
		return test.In(0), f
	}
	if test.Op != h.Condition || test.In(0).Type != h.Ref || test.In(1).Op != h.Constant {
		return nil, fact{}
	}
	x := test.In(0)
	y := test.In(1)
	equal := outcome == (test.Cond == h.EQ)
	switch {
	case y.Aux == 0 && !equal:
		return x, fact{flags: h.NonNull}
	case y.Aux != 0 && equal && x.Op == h.ClassOf && y.Class == builder.Address(o.rt.Class(y.Class).Class()):
		return x.In(0), fact{uint32(y.Aux), typeFlags}
	}
	return nil, fact{}
}

// typeState maps each reference to the last check or Bound of it on the way from the entry.
type typeState struct {
	refined []*h.Node
	undo    []refinement
	marks   []int32
}

type refinement struct {
	origin   int32
	previous *h.Node
}

func (s *typeState) record(n *h.Node) {
	id := n.Origin().ID
	s.refined = grown(s.refined, id)
	s.undo = append(s.undo, refinement{id, s.refined[id]})
	s.refined[id] = n
}

func (s *typeState) best(n *h.Node) *h.Node {
	if id := int(n.Origin().ID); id < len(s.refined) && s.refined[id] != nil {
		return s.refined[id].Actual()
	}
	return n
}

// propagateTypes carries what checks and tests prove down the dominator tree and into phis, and
// simplifies every node with that. So null checks and casts that are repeated or implied go.
func (o *Optimizer) propagateTypes() {
	s := &o.types
	s.refined = h.Table(s.refined, o.g.NumNodes())
	o.walkDominators(&s.marks, o.propagateInBlock, func(mark int32) {
		for i := len(s.undo) - 1; i >= int(mark); i-- {
			s.refined[s.undo[i].origin] = s.undo[i].previous
		}
		s.undo = s.undo[:mark]
	})
}

func isRefinement(n *h.Node) bool {
	return n.Type == h.Ref && (n.Op == h.NullCheck || n.Op == h.CheckCast || n.Op == h.Bound)
}

func (o *Optimizer) propagateInBlock(b *h.Block) int32 {
	s := &o.types
	mark := int32(len(s.undo))
	for _, phi := range b.Phis {
		if phi.Type == h.Ref {
			o.typePhi(phi)
		}
	}
	if n := completedBefore(b); n != nil && isRefinement(n) {
		s.record(n)
	} else if test, outcome := entryTest(b); test != nil {
		o.bind(b.First, test, outcome)
	}
	for n := b.First; n != nil; n = n.Next {
		switch n.Op {
		case h.NullCheck, h.CheckCast, h.Bound, h.InstanceOf, h.ClassOf, h.Condition,
			h.ArrayStoreCheck, h.FieldSet, h.ArraySet, h.InvokeStatic, h.InvokeVirtual, h.InvokeInterface:
			o.refineInputs(n)
		}
		switch {
		case !o.revisit(n):
		case isRefinement(n) && !n.Has(h.Caught):
			s.record(n)
		case n.Op == h.DeoptimizeIf:
			o.bind(n.Next, n.In(0), false)
		}
	}
	if len(b.Succs) == 1 && len(b.Succs[0].Phis) > 0 {
		i := b.Succs[0].PredIndex(b)
		for _, phi := range b.Succs[0].Phis {
			if phi.Type == h.Ref {
				phi.SetIn(i, o.refined(phi.In(i)))
			}
		}
	}
	return mark
}

func (o *Optimizer) refineInputs(n *h.Node) {
	for i, in := range n.Inputs() {
		if in.Type == h.Ref && in.Op != h.Constant {
			n.SetIn(i, o.refined(in))
		}
	}
}

// refined returns the node that says most about a reference at the current place.
func (o *Optimizer) refined(n *h.Node) *h.Node {
	if best := o.types.best(n); o.implies(factOf(best), factOf(n)) {
		return best
	}
	return n
}

// bind puts a Bound before at for what an outcome of a test proves.
func (o *Optimizer) bind(at, test *h.Node, outcome bool) {
	if subject, f := o.factOfTest(test, outcome); subject != nil {
		f.giveTo(at.InsertBefore(o.g.NewNode(h.Bound, h.Ref, subject)))
	}
}

// typePhi takes a back edge's value as it is known so far, so that one visit is enough.
func (o *Optimizer) typePhi(phi *h.Node) {
	var merged fact
	first := true
	nonNull := h.NonNull
	for _, in := range phi.Inputs() {
		switch {
		case in.Origin() == phi:
		case in.IsConst(0):
			nonNull = 0
		case first:
			merged = factOf(in)
			first = false
		default:
			merged = o.either(merged, factOf(in))
		}
	}
	merged.flags &= h.Exact | nonNull
	o.both(factOf(phi), merged).giveTo(phi)
}
