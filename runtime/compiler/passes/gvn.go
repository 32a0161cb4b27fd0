package passes

import (
	"math/bits"

	h "github.com/dextab/dextab/runtime/compiler/hgraph"
)

// Global value numbering removes a computation whose result is already at hand. It walks down the
// dominator tree with a table of all that has been computed on the way, and looks each node up by its key.
//
//	a = p.x * k;        // adds FieldGet(p, x, version 0), and the Mul
//	q.y = 1;            // gives the memory of y a new version, but not that of x
//	b = k * p.x;        // finds both, so b is a
//
// A load's key holds the version of the memory that it reads, so after a store that might change
// that memory it no longer matches. On the way back up the tree, a block's entries are taken out again.

// valueKey is all that the result of a movable node depends on.
type valueKey struct {
	op      h.Op
	t       h.Type
	kind    h.Kind
	cond    h.Cond
	inputs  [3]int32
	version int32 // of the memory that it reads
	aux     int64
}

type valueEntry struct {
	key   valueKey
	value *h.Node
	// stored: the value was stored, and may be wider than what a load gives.
	stored bool
	next   int32
}

// valueTable holds the values that are available on the way from the entry. Entries are a stack,
// numbered from 1, and are chained in buckets.
type valueTable struct {
	buckets []int32
	entries []valueEntry
	marks   []int32
	memory
}

func (t *valueTable) bucket(k *valueKey) *int32 {
	hash := uint32(k.op) + uint32(k.inputs[0])<<6 + uint32(k.inputs[1])*977 + uint32(k.version)*131 + uint32(k.aux)
	return &t.buckets[hash*0x9e3779b1>>12&uint32(len(t.buckets)-1)]
}

func (t *valueTable) find(k *valueKey) *valueEntry {
	for i := *t.bucket(k); i != 0; i = t.entries[i-1].next {
		if e := &t.entries[i-1]; e.key == *k {
			return e
		}
	}
	return nil
}

func (t *valueTable) add(k *valueKey, value *h.Node, stored bool) {
	head := t.bucket(k)
	t.entries = append(t.entries, valueEntry{*k, value, stored, *head})
	*head = int32(len(t.entries))
}

func (t *valueTable) keyOf(n *h.Node) valueKey {
	k := valueKey{op: n.Op, t: n.Type, kind: n.Kind, cond: n.Cond, aux: n.Aux, version: t.versionOf(n.Reads())}
	for i, in := range n.Inputs() {
		k.inputs[i] = in.Origin().ID
	}
	switch {
	case n.Op.Is(h.Commutative) && k.inputs[0] > k.inputs[1]:
		k.inputs[0], k.inputs[1] = k.inputs[1], k.inputs[0]
	case n.Op == h.Condition && k.inputs[0] > k.inputs[1]:
		k.inputs[0], k.inputs[1] = k.inputs[1], k.inputs[0]
		k.cond = k.cond.Swap()
	case n.Op == h.FieldGet:
		k.aux = int64(n.Ref)
	case n.Op == h.ResolveClass:
		k.inputs[0] = int32(n.Pos.Method)
	case n.Op == h.ResolveField || n.Op == h.ResolveConstant:
		k.inputs[0] = int32(n.Pos.Method)
		k.inputs[1] = int32(n.Pos.PC)
	}
	return k
}

// numberValues replaces each movable node by an equal one that dominates it, and each test by its
// outcome where a branch has decided that. See load_store_elimination.go for memory.
func (o *Optimizer) numberValues() {
	o.analyzeSideEffects()
	t := &o.values
	t.buckets = h.Table(t.buckets, 1<<bits.Len(uint(o.g.NumNodes()/2)))
	t.reset(o.g)
	o.walkDominators(&t.marks, o.numberBlock, func(mark int32) {
		for i := len(t.entries) - 1; i >= int(mark); i-- {
			*t.bucket(&t.entries[i].key) = t.entries[i].next
		}
		t.entries = t.entries[:mark]
	})
}

func (o *Optimizer) numberBlock(b *h.Block) int32 {
	t := &o.values
	mark := int32(len(t.entries))
	t.enter(b, o.effects)
	if n := completedBefore(b); n != nil && n.Op.Is(h.Movable) {
		k := t.keyOf(n)
		t.add(&k, n, false)
	} else if test, outcome := entryTest(b); test != nil {
		o.recordOutcome(test, outcome)
	}
	for n := b.First; n != nil; n = n.Next {
		if n.Op == h.Constant || !o.revisit(n) {
			continue
		}
		switch {
		case n.Op == h.If || n.Op == h.DeoptimizeIf:
			if test := n.In(0); isBoolean(test) {
				k := t.keyOf(test)
				if e := t.find(&k); e != nil {
					n.SetIn(0, e.value)
				}
			}
			if n.Op == h.DeoptimizeIf {
				o.recordOutcome(n.In(0), false)
			}
		case n.Op.Is(h.Movable):
			o.numberNode(n)
		case n.Op == h.FieldSet || n.Op == h.ArraySet:
			o.numberStore(n)
		case isAllocation(n):
			t.allocate(n)
		default:
			t.write(n.Writes())
		}
	}
	t.leave(b)
	return mark
}

func (o *Optimizer) numberNode(n *h.Node) {
	t := &o.values
	k := t.keyOf(n)
	e := t.find(&k)
	switch isLoad := n.Op.Is(h.ReadsMemory); {
	case isLoad && (e != nil || t.isUntouched(n)):
		o.Stats[LoadsEliminated]++
		n.ReplaceWith(o.loadedValue(n, e))
	case e != nil && isRefinement(n):
		// The earlier check may know less of the object than this one's input does.
		o.g.Rewrite(n, h.Bound, n.In(0))
		n.Uncatch()
	case e != nil:
		o.Stats[ValuesMerged]++
		n.ReplaceWith(e.value.Actual())
	case !n.Has(h.Caught):
		t.add(&k, n, false)
	}
}

func (o *Optimizer) recordOutcome(test *h.Node, outcome bool) {
	if !isBoolean(test) {
		return
	}
	t := &o.values
	k := t.keyOf(test)
	t.add(&k, o.boolean(outcome), false)
	if test.Op == h.Condition && !test.In(0).Type.IsFloat() {
		k.cond = k.cond.Negate()
		t.add(&k, o.boolean(!outcome), false)
	}
}
