package passes

import (
	"math/bits"

	h "github.com/dextab/dextab/runtime/compiler/hgraph"
)

// versions numbers the state of each region of memory. A write, or a merge of different states,
// gives a region a higher number than any before.
type versions [64]int32

// memory lets value numbering treat a load as a function of its inputs and its region's version,
// and a store as the definition of such a load.
type memory struct {
	states []versions
	// atEnd is by block, and current indexes states too. Blocks share a state until one writes.
	atEnd   []int32
	current int32
	shared  bool
	clock   int32
	// born is by node: the clock when an object was allocated.
	born []int32
}

func (m *memory) reset(g *h.Graph) {
	m.states = append(m.states[:0], versions{})
	m.atEnd = h.Table(m.atEnd, len(g.Blocks))
	m.born = h.Table(m.born, g.NumNodes())
	m.current = 0
	m.clock = 0
}

func (m *memory) enter(b *h.Block, loopEffects []h.Effects) {
	m.shared = true
	if len(b.Preds) == 0 {
		return
	}
	m.current = m.atEnd[b.Preds[0].ID]
	if b.IsLoopHeader() {
		m.write(loopEffects[b.Loop.Index])
		return
	}
	var differing h.Effects
	for _, p := range b.Preds[1:] {
		if other := m.atEnd[p.ID]; other != m.current {
			for region, version := range &m.states[other] {
				if version != m.states[m.current][region] {
					differing |= 1 << region
				}
			}
		}
	}
	m.write(differing)
}

func (m *memory) leave(b *h.Block) { m.atEnd[b.ID] = m.current }

func (m *memory) write(regions h.Effects) {
	if regions == 0 {
		return
	}
	if m.shared {
		m.states = append(m.states, m.states[m.current])
		m.current = int32(len(m.states) - 1)
		m.shared = false
	}
	m.clock++
	for state := &m.states[m.current]; regions != 0; regions &= regions - 1 {
		state[bits.TrailingZeros64(uint64(regions))] = m.clock
	}
}

// versionOf takes one region, or none.
func (m *memory) versionOf(region h.Effects) int32 {
	if region == 0 {
		return 0
	}
	return m.states[m.current][bits.TrailingZeros64(uint64(region))]
}

func (m *memory) allocate(n *h.Node) {
	m.clock++
	m.born = grown(m.born, n.ID)
	m.born[n.ID] = m.clock
}

// isUntouched reports whether an access is to a new object, in a region that has not been written
// since, so that the memory is still zero.
func (m *memory) isUntouched(access *h.Node) bool {
	object := access.In(0).Origin()
	region := access.Reads() | access.Writes()
	return isAllocation(object) && region != 0 && m.versionOf(region) < m.born[object.ID]
}

// loadedValue returns what a load gives, from the entry that was found for it, or else zero.
func (o *Optimizer) loadedValue(load *h.Node, e *valueEntry) *h.Node {
	switch {
	case e == nil:
		return o.g.Const(load.Type, 0)
	case e.stored:
		return o.asLoaded(load, e.value.Actual(), load.Kind)
	}
	return e.value.Actual()
}

// numberStore removes a store of what is there already, and otherwise records its value.
func (o *Optimizer) numberStore(n *h.Node) {
	t := &o.values
	value := n.In(n.NumInputs() - 1)
	k := valueKey{op: h.FieldGet, t: value.Type, kind: n.Kind, aux: int64(n.Ref), version: t.versionOf(n.Writes())}
	k.inputs[0] = n.In(0).Origin().ID
	if n.Op == h.ArraySet {
		k.op = h.ArrayGet
		k.inputs[1] = n.In(1).Origin().ID
	}
	if e := t.find(&k); e != nil && e.value.Actual() == value || value.IsConst(0) && t.isUntouched(n) {
		o.Stats[StoresEliminated]++
		n.Remove()
	} else {
		o.removeOverwritten(n)
		t.write(n.Writes())
		k.version = t.versionOf(n.Writes())
		t.add(&k, value, true)
	}
	if n.Op == h.FieldSet && o.isTrusted(o.rt.Field(n.Ref)) {
		k.version = 0
		t.add(&k, value, true)
	}
}

// overwriteWindow is how far back removeOverwritten looks.
const overwriteWindow = 16

// removeOverwritten removes an earlier store to the same field that nothing can have seen.
func (o *Optimizer) removeOverwritten(store *h.Node) {
	n := store.Prev
	for i := 0; store.Op == h.FieldSet && n != nil && i < overwriteWindow; i, n = i+1, n.Prev {
		if n.Op.Is(h.NeedsEnv) || n.Reads()&store.Writes() != 0 || n.Op == h.FieldGet && n.Ref == store.Ref {
			return
		}
		if n.Op == h.FieldSet && n.Ref == store.Ref && n.In(0).Origin() == store.In(0).Origin() {
			o.Stats[StoresEliminated]++
			n.Remove()
			return
		}
	}
}
