package passes

import (
	"slices"

	h "github.com/dextab/dextab/runtime/compiler/hgraph"
)

// maxReplacementRounds is how deeply replaced objects may be nested in one another.
const maxReplacementRounds = 4

// replaceScalars turns the fields of objects that do not escape into SSA values. Environments get
// a VirtualObject instead. An object that was only stored in a replaced one goes in the next round.
func (o *Optimizer) replaceScalars() {
	for range maxReplacementRounds {
		o.unmergeObjects()
		if !o.analyzeEscapes() {
			return
		}
		o.rewriteObjects()
		o.eliminateDeadCode()
		o.propagateTypes()
		o.numberValues()
		o.eliminateDeadCode()
	}
}

func (o *Optimizer) rewriteObjects() {
	g := o.g
	s := &o.escapes
	// The checks of these objects go, and their handlers must be gone before values are merged.
	for _, b := range g.RPO {
		if b.Last.Op == h.Try && s.replaced(b.Last.Prev) != nil {
			b.Last.Prev.Uncatch()
		}
	}
	g.Analyze()
	o.findSpans()
	s.shareOutCells()
	s.loopPhis = s.loopPhis[:0]
	s.active = s.active[:0]
	virtualize := func(v *h.Node) *h.Node {
		if object := s.replaced(v); object != nil {
			return o.virtualObject(object)
		}
		return v
	}
	for _, b := range g.RPO {
		s.active = slices.DeleteFunc(s.active, func(c *candidate) bool { return c.end < b.Order })
		for _, object := range s.active {
			o.mergeSlots(object, b)
		}
		var env, rewritten *h.Env
		for n := b.First; n != nil; n = n.Next {
			if o.rewriteAccess(n) {
				env = nil
			} else if n.Env != nil {
				if n.Env != env {
					env = n.Env
					rewritten = g.MapEnv(env, virtualize)
				}
				n.Env = rewritten
			}
		}
		for _, object := range s.active {
			for i := object.firstSlot; i >= 0; i = s.slots[i].next {
				*s.atEnd(i, b) = s.slots[i].value
			}
		}
	}
	for _, p := range s.loopPhis {
		g.AddInput(p.phi, *s.atEnd(p.slot, p.phi.Block.Preds[1]))
	}
}

func (s *escapeState) shareOutCells() {
	cellsOf := func(slot *slot) int {
		if object := &s.objects[slot.object]; !object.escapes && !object.block.Deleted {
			return object.span()
		}
		return 0
	}
	total := 0
	for i := range s.slots {
		total += cellsOf(&s.slots[i])
	}
	s.cells = h.Table(s.cells, total)
	for i, rest := 0, s.cells; i < len(s.slots); i++ {
		n := cellsOf(&s.slots[i])
		s.slots[i].atEnd = rest[:n]
		rest = rest[n:]
	}
}

func (s *escapeState) atEnd(slot int, b *h.Block) **h.Node {
	return &s.slots[slot].atEnd[b.Order-s.objects[s.slots[slot].object].block.Order]
}

// mergeSlots finds an object's values at the start of a block after its own.
func (o *Optimizer) mergeSlots(object *candidate, b *h.Block) {
	s := &o.escapes
	object.virtual = nil
	if !object.block.Dominates(b) {
		return
	}
	for i := object.firstSlot; i >= 0; i = s.slots[i].next {
		from := func(p *h.Block) *h.Node { return (*s.atEnd(i, p)).Actual() }
		v := from(b.Preds[0])
		if b.IsLoopHeader() {
			v = b.AddPhi(v.Type, v)
			s.loopPhis = append(s.loopPhis, loopPhi{v, i})
		} else if slices.ContainsFunc(b.Preds[1:], func(p *h.Block) bool { return from(p) != v }) {
			v = b.AddPhi(v.Type)
			for _, p := range b.Preds {
				o.g.AddInput(v, from(p))
			}
		}
		s.slots[i].value = v
	}
}

// rewriteAccess removes n if it makes or uses a replaced object.
func (o *Optimizer) rewriteAccess(n *h.Node) bool {
	s := &o.escapes
	if object := s.replaced(n); object != nil {
		n.Remove()
		if n == object.allocation {
			o.Stats[ObjectsReplaced]++
			s.active = append(s.active, object)
			for i := object.firstSlot; i >= 0; i = s.slots[i].next {
				s.slots[i].value = o.g.Const(s.slots[i].kind.Type(), 0)
			}
		}
		return true
	}
	if !isAccess(n) {
		return false
	}
	object := s.replaced(n.In(0))
	if object == nil {
		return false
	}
	i := s.slotOf(object, n)
	if n.Op.Is(h.ReadsMemory) {
		n.ReplaceWith(s.slots[i].value.Actual())
	} else {
		s.slots[i].value = o.asLoaded(n, n.In(n.NumInputs()-1), n.Kind)
		object.virtual = nil
		n.Remove()
	}
	return true
}

// virtualObject describes an object as it is at the current place.
func (o *Optimizer) virtualObject(object *candidate) *h.Node {
	if object.virtual != nil {
		return object.virtual
	}
	s := &o.escapes
	allocation := object.allocation
	v := o.g.NewNode(h.VirtualObject, h.Ref)
	v.Class = allocation.Class
	v.Aux = int64(allocation.ID)
	v.Data = o.g.IntList(2 * object.slotCount)[:0]
	if allocation.Op == h.NewArray {
		v.Kind = allocation.Kind
		v.Ref = uint32(allocation.In(1).Aux)
	} else if allocation.Has(h.Boxing) {
		o.virtualBox(v, allocation)
	}
	for i := object.firstSlot; i >= 0; i = s.slots[i].next {
		if value := s.slots[i].value.Actual(); !value.IsConst(0) {
			o.g.AddInput(v, value)
			v.Data = append(v.Data, s.slots[i].offset, int32(s.slots[i].kind))
		}
	}
	object.virtual = v
	return v
}
