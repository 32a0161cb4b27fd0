package passes

import (
	"slices"

	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// Escape analysis finds the objects that need not be made. An object escapes if anything but its
// own loads and stores can get hold of it: a call, a return, a phi, or a store of it into memory. The
// fields of one that does not escape can be plain values, and scalar_replacement.go makes them so.
//
//	Point p = new Point();         // gone; both slots start as 0
//	p.x = a;                       // gone; the slot x is a
//	if (c) p.y = b;                // gone; after the if, the slot y is Phi(b, 0)
//	return p.x + p.y;              // return a + Phi(b, 0)
//
// The analysis takes four steps.
//
//  1. Each allocation of a known class, or of a short array of constant length, is a candidate.
//  2. A candidate that is an input of anything but an access to itself escapes.
//  3. Each access gets a slot: a field, or an element at a constant index. An access that can have
//     none, such as a[i], makes its object escape too.
//  4. The value of a slot must be tracked in each block of its object's span, from the allocation
//     to the last use. Objects for which that would take too long are given up.
//
// Being in an environment is no escape. There the object becomes a VirtualObject, which lists its
// slots, and it is made only if the code leaves for the interpreter at that place.

const (
	// maxReplacedLength admits the arrays of varargs calls and small tuples.
	maxReplacedLength = 16
	// maxSlots bounds the values that scalar replacement tracks in the average block.
	maxSlots = 192
)

// candidate is an allocation that might be replaced.
type candidate struct {
	allocation *h.Node
	block      *h.Block
	escapes    bool
	// firstSlot starts the list of its slots, or is -1.
	firstSlot, slotCount int
	virtual              *h.Node
	// end is the place in Graph.RPO of the last block that may need it.
	end int32
}

// span counts the blocks in which an object's slots are tracked.
func (c *candidate) span() int { return int(c.end - c.block.Order + 1) }

// isOptional is false for an allocation that unmergeObjects has made, and that must not stay.
func (c *candidate) isOptional() bool { return c.allocation.Env != nil }

// slot is a field or element that the code accesses.
type slot struct {
	object, next int
	offset       int32
	kind         h.Kind
	// value is what it holds at the current place, and atEnd at the end of each block of its object's span.
	value *h.Node
	atEnd []*h.Node
}

type loopPhi struct {
	phi  *h.Node
	slot int
}

type escapeState struct {
	objects []candidate
	// numbers is by node: 1 more than its index in objects.
	numbers []int32
	slots   []slot
	// cells is the memory of the slots' atEnd.
	cells []*h.Node
	// active has the objects whose span holds the current block.
	active   []*candidate
	loopPhis []loopPhi
}

// replaced returns the candidate that n is, unless that escapes.
func (s *escapeState) replaced(n *h.Node) *candidate {
	if n.Type != h.Ref {
		return nil
	}
	if id := int(n.Origin().ID); id < len(s.numbers) && s.numbers[id] != 0 && !s.objects[s.numbers[id]-1].escapes {
		return &s.objects[s.numbers[id]-1]
	}
	return nil
}

func isAccess(n *h.Node) bool {
	return n.Op == h.FieldGet || n.Op == h.FieldSet || n.Op == h.ArrayGet || n.Op == h.ArraySet
}

// slotOf returns the slot of an access, which it makes if need be, or -1 if there can be none.
func (s *escapeState) slotOf(object *candidate, access *h.Node) int {
	offset := int32(access.Aux)
	if object.allocation.Has(h.Boxing) {
		return -1
	}
	if access.Op == h.ArrayGet || access.Op == h.ArraySet {
		index := access.In(1).Origin()
		array := object.allocation
		if array.Op != h.NewArray || index.Op != h.Constant || uint64(index.Aux) >= uint64(array.In(1).Aux) {
			return -1
		}
		offset = layout.ArrayDataOffset + int32(index.Aux)<<access.Kind.Shift()
	}
	for i := object.firstSlot; i >= 0; i = s.slots[i].next {
		if s.slots[i].offset == offset {
			return i
		}
	}
	if object.slotCount >= maxSlots && object.isOptional() {
		return -1
	}
	number := int(s.numbers[object.allocation.ID] - 1)
	s.slots = append(s.slots, slot{object: number, next: object.firstSlot, offset: offset, kind: access.Kind})
	object.firstSlot = len(s.slots) - 1
	object.slotCount++
	return object.firstSlot
}

func (o *Optimizer) isReplaceable(n *h.Node) bool {
	class := o.rt.Class(n.Class)
	if class == nil || !n.Has(h.Exact) {
		return false
	}
	if n.Op == h.NewArray {
		return n.In(1).Op == h.Constant && uint64(n.In(1).Aux) <= maxReplacedLength
	}
	isOrdinary := class.Kind == mirror.KindInstance && class.Flags&mirror.ClassFinalizable == 0
	return isOrdinary && class.IsInstantiable() && o.rt.BoxCache(class) == nil
}

// analyzeEscapes reports whether there is an object that is only read, written and kept in
// environments. Paths that never run have become deoptimisations, so what they do does not count.
func (o *Optimizer) analyzeEscapes() bool {
	g := o.g
	s := &o.escapes
	g.Analyze()
	s.objects = s.objects[:0]
	s.slots = s.slots[:0]
	s.numbers = h.Table(s.numbers, g.NumNodes())
	for _, b := range g.RPO {
		for n := b.First; n != nil; n = n.Next {
			if n.Has(h.Boxing) || isAllocation(n) && o.isReplaceable(n) {
				s.objects = append(s.objects, candidate{allocation: n, block: b, firstSlot: -1})
				s.numbers[n.ID] = int32(len(s.objects))
			}
		}
	}
	if len(s.objects) == 0 {
		return false
	}
	for _, b := range g.RPO {
		for _, phi := range b.Phis {
			s.escapeThrough(phi.Inputs())
		}
		for n := b.First; n != nil; n = n.Next {
			if isAccess(n) {
				s.escapeThrough(n.Inputs()[1:])
			} else if n.Op != h.Bound && n.Op != h.NullCheck {
				s.escapeThrough(n.Inputs())
			}
		}
	}
	for _, b := range g.RPO {
		for n := b.First; n != nil; n = n.Next {
			if isAccess(n) {
				if object := s.replaced(n.In(0)); object != nil && s.slotOf(object, n) < 0 {
					object.escapes = true
				}
			}
		}
	}
	return slices.ContainsFunc(s.objects, func(c candidate) bool { return !c.escapes }) && o.keepAffordable()
}

// keepAffordable gives up the objects that would take too long to track, and reports whether any are left.
func (o *Optimizer) keepAffordable() (left bool) {
	o.findSpans()
	budget := maxSlots * len(o.g.RPO)
	for i := range o.escapes.objects {
		if c := &o.escapes.objects[i]; !c.escapes {
			budget -= max(1, c.slotCount) * c.span()
			c.escapes = budget < 0 && c.isOptional()
			left = left || !c.escapes
		}
	}
	return left
}

// findSpans sets each object's end. One that is used in a loop that it was made before lasts through that loop.
func (o *Optimizer) findSpans() {
	g := o.g
	s := &o.escapes
	for i := range s.objects {
		s.objects[i].end = -1
	}
	var b *h.Block
	use := func(n *h.Node) {
		if c := s.replaced(n); c != nil && c.end < 0 {
			c.end = b.Order
			for l := b.Loop; l != nil && !l.Contains(c.block); l = l.Parent {
				c.end = l.Blocks[len(l.Blocks)-1].Order
			}
		}
	}
	g.BeginEnvWalk()
	for _, b = range slices.Backward(g.RPO) {
		for n := b.First; n != nil; n = n.Next {
			use(n)
			for _, in := range n.Inputs() {
				use(in)
			}
			g.VisitEnvOnce(n.Env, use)
		}
	}
}

func (s *escapeState) escapeThrough(inputs []*h.Node) {
	for _, in := range inputs {
		if object := s.replaced(in); object != nil {
			object.escapes = true
		}
	}
}
