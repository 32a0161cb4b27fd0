package heap

import (
	"fmt"
	"math"
	"time"

	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// The bounds of Config.Limit. The rest of the 4 GiB is for the young generation and for gaps.
const (
	MinLimit     = 2 << 20
	MaxLimit     = 3 << 30
	DefaultLimit = 1 << 30
)

// Config sets up a Heap.
type Config struct {
	// Limit bounds the bytes of live objects and pages. Zero is DefaultLimit.
	Limit uint64
	// Stress, if not zero, asks for a collection before each TryAlloc, and spoils what it frees.
	// After this many there are fewer and fewer, so that a long program ends.
	Stress uint64
}

// RootSet is the references that the rest of the runtime holds. Each call must
// present each slot exactly once. A slot may be null.
type RootSet interface {
	VisitRoots(visit func(slot *mem.Addr))
	// SweepWeak presents the references that keep nothing alive. Update moves one, or says that it is dead.
	SweepWeak(update func(slot *mem.Addr) (alive bool))
}

// AgingRootSet is a RootSet that can tell which of its references must be old. An object is old once it has
// lived through two minor collections.
type AgingRootSet interface {
	RootSet
	// VisitYoungRoots takes the place of VisitRoots in each minor collection, and may leave those out.
	VisitYoungRoots(visit func(slot *mem.Addr))
}

// Exhausted is the value of the panic that follows when the platform has no
// memory left for an allocation that cannot fail.
type Exhausted struct{ Size uint32 }

func (e Exhausted) Error() string {
	return fmt.Sprintf("the host has no memory left for %d bytes of Java heap", e.Size)
}

// Stats is what a Heap has done and what it holds.
type Stats struct {
	MinorCollections, MajorCollections uint64
	TotalPause, LongestPause           time.Duration
	// Used counts objects and pages, Committed what has been taken from the platform for them.
	Used, Committed, Limit uint64
	Permanent              uint64
}

// span is a run of memory that is filled from start to top, and may grow to end.
type span struct{ start, top, end mem.Addr }

func (s span) used() uint32 { return uint32(s.top - s.start) }
func (s span) room() uint32 { return uint32(s.end - s.top) }

// Heap is one VM's memory. It is not safe for concurrent use.
type Heap struct {
	base  mem.Ptr
	ctx   *layout.Context
	pages pageAllocator

	young     youngGeneration
	permanent []span // the fixed segment, then any that had to be added
	regions   []span // of the old generation; the last one is being filled
	large     []span // one object each
	// starts holds, for each card of a region or permanent segment, an object that begins at or before it.
	starts []mem.Addr
	// pageBytes counts large objects, AllocPages and added permanent segments.
	pageBytes uint64
	// outsidePeak is the most that AdmitsOutside has asked the platform about.
	outsidePeak uint64
	// uncharged is the work, in bytes, that the next collection will Charge for.
	uncharged uint64

	policy     policy
	references references
	live       liveMap
	spilled    spillMap
	work       []mem.Addr // the stack of whichever trace is running
	stats      Stats
}

// New reserves an address space. In wasm only one Heap can be open at a time.
func New(cfg Config) (*Heap, error) {
	if cfg.Limit == 0 {
		cfg.Limit = DefaultLimit
	}
	if cfg.Limit < MinLimit || cfg.Limit > MaxLimit {
		return nil, fmt.Errorf("the heap limit must be from %d MiB to %d MiB", MinLimit>>20, MaxLimit>>20)
	}
	space, err := reserveSpace(uint32(cfg.Limit))
	if err != nil {
		return nil, fmt.Errorf("reserving the Java heap: %w", err)
	}
	h := &Heap{base: space.base, ctx: layout.ContextOf(space.base), pages: pageAllocator{space: space}}
	h.policy = newPolicy(cfg)
	if err := h.reserveYoung(); err != nil {
		h.Close()
		return nil, fmt.Errorf("reserving the Java heap: %w", err)
	}
	h.starts = make([]mem.Addr, h.pages.top>>layout.CardShift)
	h.addPermanentSegment(layout.PermanentBase, layout.FixedEnd-layout.PermanentBase)
	h.allocBlock(layout.RawBlock, mem.SizeOf[mirror.Roots]()-layout.HeaderSize)
	return h, nil
}

// Close gives the memory back. No pointer into it may be used again.
func (h *Heap) Close() {
	if h.pages.space != nil {
		h.pages.space.release()
	}
	*h = Heap{}
}

// Base returns the place of address zero.
func (h *Heap) Base() mem.Ptr { return h.base }

// Context returns the state shared with compiled code.
func (h *Heap) Context() *layout.Context { return h.ctx }

// Roots returns the first block of the permanent space.
func (h *Heap) Roots() *mirror.Roots {
	return mem.View[mirror.Roots](h.at(layout.PermanentBase))
}

// Stats returns the current figures.
func (h *Heap) Stats() Stats {
	s := h.stats
	s.Used = h.retained() + uint64(h.ctx.AllocTop-h.young.eden.start)
	s.Committed = max(s.Used, h.pages.taken-uint64(h.young.size)+uint64(h.policy.eden))
	s.Limit = h.policy.askedLimit
	for _, segment := range h.permanent {
		s.Permanent += uint64(segment.used())
	}
	return s
}

// bytesPerBudget is how much copying counts as one call or loop iteration.
const bytesPerBudget = 256

// Charge counts work on a number of bytes towards the time slice and the fuel.
func (h *Heap) Charge(bytes int) {
	h.ctx.Budget = int32(max(int(h.ctx.Budget)-bytes/bytesPerBudget, math.MinInt32/2))
}

// Overdraft returns how far the heap is beyond its limit, through allocations that cannot fail.
func (h *Heap) Overdraft() uint64 { return max(h.retained(), h.policy.limit) - h.policy.limit }

// retained returns the bytes that count against the limit: all but eden.
func (h *Heap) retained() uint64 {
	n := h.pageBytes + uint64(h.young.survivors.used())
	if last := len(h.regions) - 1; last >= 0 {
		n += uint64(last)*regionSize + uint64(h.regions[last].used())
	}
	return n
}

func (h *Heap) at(a mem.Addr) mem.Ptr             { return h.base&baseBits + mem.Ptr(a) }
func (h *Heap) slot(a mem.Addr) *mem.Addr         { return mem.View[mem.Addr](h.at(a)) }
func (h *Heap) object(a mem.Addr) *mirror.Object  { return mem.View[mirror.Object](h.at(a)) }
func (h *Heap) bytes(a mem.Addr, n uint32) []byte { return h.at(a).Bytes(int(n)) }
