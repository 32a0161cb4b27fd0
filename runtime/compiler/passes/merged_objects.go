package passes

import (
	"slices"

	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/compiler/hgraph/builder"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// A phi of new objects, such as z in a loop of "z = z.times(z)", hides them from scalar
// replacement. If none of them escapes, and each is dead once it has passed into the phi, then
// the phi may as well be a new object whose fields are phis. Scalar replacement removes them all.

const (
	maxMembers      = 32 // the bits of a memberSet
	maxMergedFields = 8
)

type memberSet uint32

// members holds the phis of new objects, and those objects.
type members struct {
	nodes []*h.Node
	// live is by block: the members that are live at its start, after its phis.
	live []memberSet
}

func (m *members) setOf(n *h.Node) memberSet {
	if n.Type == h.Ref {
		if i := slices.Index(m.nodes, n.Origin()); i >= 0 {
			return 1 << i
		}
	}
	return 0
}

// gatherMembers adds a phi and all that flows into it, if that is only new objects of one class.
func (o *Optimizer) gatherMembers(phi *h.Node) {
	m := &o.members
	start := len(o.members.nodes)
	class := uint32(0)
	m.nodes = append(m.nodes, phi)
	for i := start; i < len(m.nodes); i++ {
		n := m.nodes[i]
		isNew := n.Has(h.Boxing) || n.Op == h.NewInstance && o.isReplaceable(n) && o.instanceFields(n) != nil
		if len(m.nodes) > maxMembers || n.Op != h.Phi && (!isNew || class != 0 && class != n.Class) {
			m.nodes = m.nodes[:start]
			return
		}
		if isNew {
			class = n.Class
			continue
		}
		for _, in := range n.Inputs() {
			if !slices.Contains(m.nodes[start:], in.Origin()) {
				m.nodes = append(m.nodes, in.Origin())
			}
		}
	}
	// Keep one entry for what an earlier phi has gathered too.
	added := slices.DeleteFunc(m.nodes[start:], func(n *h.Node) bool { return slices.Contains(m.nodes[:start], n) })
	m.nodes = m.nodes[:start+len(added)]
}

// instanceFields returns the fields of a new object, or nil if it has none or many.
func (o *Optimizer) instanceFields(object *h.Node) []*mirror.Field {
	all := o.fields[:0]
	for class := o.rt.Class(object.Class); class != nil; class = class.Super.Get() {
		fields := class.Fields.All()
		for i := range fields {
			if !fields[i].IsStatic() {
				all = append(all, &fields[i])
			}
		}
	}
	o.fields = all
	if len(all) == 0 || len(all) > maxMergedFields {
		return nil
	}
	return all
}

// unmergeObjects must be followed by scalar replacement, since its new objects have no environment.
func (o *Optimizer) unmergeObjects() {
	m := &o.members
	m.nodes = m.nodes[:0]
	o.g.Analyze()
	for _, b := range o.g.RPO {
		for _, phi := range b.Phis {
			if phi.Type == h.Ref && m.setOf(phi) == 0 {
				o.gatherMembers(phi)
			}
		}
	}
	if len(m.nodes) == 0 {
		return
	}
	unfit := o.unfitMembers()
	for i, n := range m.nodes {
		if n.Op == h.Phi && unfit&(1<<i) == 0 {
			o.unmerge(n)
		}
	}
	for _, b := range o.g.RPO {
		for n := b.First; n != nil; n = n.Next {
			if n.Op == h.FieldGet && n.In(0).Origin().Has(h.Boxing) {
				o.revisit(n)
			}
		}
	}
}

// unfitMembers returns those that escape or outlive a merge, and all that phis tie to them.
func (o *Optimizer) unfitMembers() memberSet {
	m := &o.members
	unfit := o.findMemberLiveness()
	for again := true; again; {
		again = false
		for i, phi := range m.nodes {
			if phi.Op != h.Phi {
				continue
			}
			tied := memberSet(1) << i
			bad := false
			for k, in := range phi.Inputs() {
				tied |= m.setOf(in)
				outlives := m.setOf(in)&m.live[phi.Block.ID] != 0
				bad = bad || outlives || sharesInput(phi, k)
			}
			if (bad || tied&unfit != 0) && tied&^unfit != 0 {
				unfit |= tied
				again = true
			}
		}
	}
	return unfit
}

// sharesInput reports whether another phi of the block takes the same object from predecessor k.
func sharesInput(phi *h.Node, k int) bool {
	return slices.ContainsFunc(phi.Block.Phis, func(other *h.Node) bool {
		return other != phi && other.In(k).Origin() == phi.In(k).Origin()
	})
}

// findMemberLiveness also returns the members that escape.
func (o *Optimizer) findMemberLiveness() (escaping memberSet) {
	m := &o.members
	m.live = h.Table(m.live, len(o.g.Blocks))
	var live memberSet
	use := func(n *h.Node) { live |= m.setOf(n) }
	for again := true; again; {
		again = false
		for _, b := range slices.Backward(o.g.RPO) {
			live = 0
			for _, s := range b.Succs {
				live |= m.live[s.ID]
				for _, phi := range s.Phis {
					in := m.setOf(phi.In(s.PredIndex(b)))
					live |= in
					if m.setOf(phi) == 0 {
						escaping |= in
					}
				}
			}
			for n := b.Last; n != nil; n = n.Prev {
				if !n.Op.Is(h.IsCheck) {
					live &^= m.setOf(n)
				}
				n.Env.Visit(use)
				for i, in := range n.Inputs() {
					use(in)
					if i > 0 || n.Op != h.FieldGet && n.Op != h.FieldSet && n.Op != h.Bound && n.Op != h.NullCheck {
						escaping |= m.setOf(in)
					}
				}
			}
			for _, phi := range b.Phis {
				live &^= m.setOf(phi)
			}
			again = again || live != m.live[b.ID] && b.IsLoopHeader()
			m.live[b.ID] = live
		}
	}
	return escaping
}

// sampleOf returns a new object that flows into a member.
func sampleOf(n *h.Node) *h.Node {
	for n.Op == h.Phi {
		n = n.In(0).Origin() // the first input of a phi is never from a back edge
	}
	return n
}

func (o *Optimizer) unmerge(phi *h.Node) {
	g := o.g
	b := phi.Block
	sample := sampleOf(phi)
	object := b.Prepend(g.CloneNode(sample))
	object.Env = nil
	object.Flags = object.Flags &^ h.Caught
	if object.Op == h.NewInstance {
		object.SetIn(0, sample.In(0).Origin())
	}
	for _, f := range o.instanceFields(sample) {
		access := func(op h.Op, t h.Type, inputs ...*h.Node) *h.Node {
			n := g.NewNode(op, t, inputs...)
			n.Kind = h.KindOf(f.Shorty())
			n.Ref = builder.Address(f)
			n.Aux = int64(f.Offset)
			return n
		}
		value := b.AddPhi(h.KindOf(f.Shorty()).Type())
		for i, p := range b.Preds {
			g.AddInput(value, p.Last.InsertBefore(access(h.FieldGet, value.Type, phi.In(i))))
		}
		if object.Has(h.Boxing) {
			object.SetIn(0, value)
		} else {
			object.InsertAfter(access(h.FieldSet, h.Void, object, value))
		}
	}
	phi.ReplaceWith(object)
}
