package heap

import (
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// references is the state of java.lang.ref and of finalization.
type references struct {
	// weak (with any soft ones that may be cleared) and phantom were discovered by the running trace.
	weak, phantom []mem.Addr
	// keptSoft says that the last trace followed a soft reference.
	keptSoft bool
	// pending heads the cleared references, linked through their discovered field.
	pending mem.Addr

	youngFinalizers, oldFinalizers []mem.Addr
	finalizable                    []mem.Addr // dead, and waiting for finalize to run
}

// tracer is what reference processing needs of a collection.
type tracer interface {
	// keep traces from a root.
	keep(root *mem.Addr)
	// survives reports whether an object has been reached, and updates the slot if it has moved.
	survives(slot *mem.Addr) bool
}

// RegisterFinalizer has o queued for NextFinalizable, once, when it becomes unreachable.
func (h *Heap) RegisterFinalizer(o *mirror.Object) {
	h.references.youngFinalizers = append(h.references.youngFinalizers, o.Addr())
}

// HasFinalizable reports whether NextFinalizable has an object.
func (h *Heap) HasFinalizable() bool { return len(h.references.finalizable) > 0 }

// NextFinalizable returns an object whose finalize method should run, or nil.
func (h *Heap) NextFinalizable() *mirror.Object {
	if !h.HasFinalizable() {
		return nil
	}
	r := &h.references
	a := r.finalizable[0]
	r.finalizable = r.finalizable[1:]
	return h.object(a)
}

// HasPendingReferences reports whether TakePendingReferences has any.
func (h *Heap) HasPendingReferences() bool { return h.references.pending != 0 }

// TakePendingReferences returns the references that have been cleared, linked
// through Reference.discovered, or nil.
func (h *Heap) TakePendingReferences() *mirror.Object {
	head := h.references.pending
	h.references.pending = 0
	return mem.Follow[mirror.Object](h.base, head)
}

func (h *Heap) referentSlot(reference mem.Addr) mem.Addr {
	return reference + mem.Addr(h.Roots().ReferentOffset)
}

// discover notes a reached object if it is a reference whose referent the trace must not follow.
func (h *Heap) discover(a mem.Addr, clearSoft bool) bool {
	r := &h.references
	kind := h.object(a).Class().Kind
	switch {
	case kind < mirror.KindSoftReference || *h.slot(h.referentSlot(a)) == 0:
		return false
	case kind == mirror.KindPhantomReference:
		r.phantom = append(r.phantom, a)
	case kind == mirror.KindWeakReference || clearSoft:
		r.weak = append(r.weak, a)
	default:
		r.keptSoft = true
		return false
	}
	return true
}

// visitRoots visits the given roots and the heap's own.
func (h *Heap) visitRoots(roots RootSet, visit func(slot *mem.Addr)) {
	roots.VisitRoots(visit)
	h.visitOwnRoots(visit)
}

// visitYoungRoots is visitRoots for a minor collection.
func (h *Heap) visitYoungRoots(roots RootSet, visit func(slot *mem.Addr)) {
	if aging, ok := roots.(AgingRootSet); ok {
		aging.VisitYoungRoots(visit)
	} else {
		roots.VisitRoots(visit)
	}
	h.visitOwnRoots(visit)
}

func (h *Heap) visitOwnRoots(visit func(slot *mem.Addr)) {
	visit(&h.ctx.Exception)
	visit(&h.ctx.Thread)
	visit(&h.references.pending)
	for i := range h.references.finalizable {
		visit(&h.references.finalizable[i])
	}
}

// processReferences ends a trace in the order that the language gives: weak
// references are cleared, finalizable objects are revived, and phantom references are cleared.
func (h *Heap) processReferences(t tracer, finalizers *[]mem.Addr) {
	r := &h.references
	h.clearDead(t, &r.weak)

	queued, watched := len(r.finalizable), (*finalizers)[:0]
	for i := range *finalizers {
		if a := &(*finalizers)[i]; t.survives(a) {
			watched = append(watched, *a)
		} else {
			r.finalizable = append(r.finalizable, *a)
		}
	}
	*finalizers = watched
	for i := queued; i < len(r.finalizable); i++ {
		t.keep(&r.finalizable[i])
	}

	h.clearDead(t, &r.weak)
	h.clearDead(t, &r.phantom)
}

func (h *Heap) clearDead(t tracer, discovered *[]mem.Addr) {
	for _, reference := range *discovered {
		slot := h.referentSlot(reference)
		if !t.survives(h.slot(slot)) {
			*h.slot(slot) = 0
			slot = reference + mem.Addr(h.Roots().DiscoveredOffset)
			*h.slot(slot) = h.references.pending
			h.references.pending = reference
		}
		layout.MarkCard(h.at(slot))
	}
	*discovered = (*discovered)[:0]
}

// ageFinalizers spares later minor collections the objects that have left the young generation.
func (r *references) ageFinalizers(young *youngGeneration) {
	still := r.youngFinalizers[:0]
	for _, a := range r.youngFinalizers {
		if young.holds(a) {
			still = append(still, a)
		} else {
			r.oldFinalizers = append(r.oldFinalizers, a)
		}
	}
	r.youngFinalizers = still
}
