package layout

import (
	"unsafe"

	"github.com/dextab/dextab/runtime/core/heap/mem"
)

// Pending says why a call came back without a result.
type Pending uint32

// The values of the pending word.
const (
	PendingNone      Pending = iota
	PendingException         // Context.Exception is being thrown
	PendingUnwind            // every quick frame must write its values out and return
)

// MaxArgWords is the most vregs that a dex call can pass, and room for an appendix.
const MaxArgWords = 258

// Context is the state that compiled code shares with the runtime, at ContextBase.
type Context struct {
	Pending Pending
	// Budget is counted down at method entries and loop back edges. Below zero, code polls.
	Budget int32
	// AllocTop to AllocEnd is zeroed memory for bump allocation.
	AllocTop, AllocEnd mem.Addr
	// Exception and Thread (the running java.lang.Thread) are roots.
	Exception, Thread mem.Addr
	// LockWord is the lock word of an object that the running thread holds once.
	LockWord uint32
	// HashState is the xorshift generator of identity hashes.
	HashState uint32
	// Result carries a call's result between the interpreter and compiled code.
	Result uint64
	// Args carries a call's arguments likewise: a word for each vreg, so two for a wide value.
	Args [MaxArgWords]uint32
}

// The addresses of the Context's fields.
const (
	PendingAddr   = ContextBase + mem.Addr(unsafe.Offsetof(Context{}.Pending))
	BudgetAddr    = ContextBase + mem.Addr(unsafe.Offsetof(Context{}.Budget))
	AllocTopAddr  = ContextBase + mem.Addr(unsafe.Offsetof(Context{}.AllocTop))
	AllocEndAddr  = ContextBase + mem.Addr(unsafe.Offsetof(Context{}.AllocEnd))
	ExceptionAddr = ContextBase + mem.Addr(unsafe.Offsetof(Context{}.Exception))
	ThreadAddr    = ContextBase + mem.Addr(unsafe.Offsetof(Context{}.Thread))
	LockWordAddr  = ContextBase + mem.Addr(unsafe.Offsetof(Context{}.LockWord))
	HashStateAddr = ContextBase + mem.Addr(unsafe.Offsetof(Context{}.HashState))
	ResultAddr    = ContextBase + mem.Addr(unsafe.Offsetof(Context{}.Result))
	ArgsAddr      = ContextBase + mem.Addr(unsafe.Offsetof(Context{}.Args))
)

// ContextOf returns the Context of the space that holds p.
func ContextOf(p mem.Ptr) *Context { return mem.View[Context](p.At(ContextBase)) }

// MarkCard is the write barrier for the reference just stored at slot.
func MarkCard(slot mem.Ptr) {
	*mem.View[byte](slot.At(CardTable + slot.Addr()>>CardShift)) = CardDirty
}

// MarkCards is the write barrier for size bytes of references from first on.
func MarkCards(first mem.Ptr, size uint32) {
	if size == 0 {
		return
	}
	last := first.Add(size-1).Addr() >> CardShift
	for card := first.Addr() >> CardShift; card <= last; card++ {
		*mem.View[byte](first.At(CardTable + card)) = CardDirty
	}
}
