package heap

import (
	"time"

	"github.com/dextab/dextab/runtime/core/layout"
)

const (
	// Eden starts small enough to stay in the processor's cache, and doubles
	// while collections copy more than a growShare of it.
	firstEden   = 4 << 20
	largestEden = 64 << 20
	growShare   = 16
	shrinkShare = 128
	// leastEden is there even in a full heap, so that OutOfMemoryError can be thrown and handled.
	leastEden     = 256 << 10
	survivorRatio = 4

	// leastGrowth is how much the old generation may always grow between full collections.
	leastGrowth = 32 << 20
	// A full collection that leaves less than a thrashShare of the limit free has failed.
	thrashShare = 50
	// After a failure the handler may keep another graceStep, up to maxGrace over the limit.
	graceStep = 512 << 10
	maxGrace  = 4 << 20

	stressMajorEvery = 256
)

// policy decides when to collect, and how large eden is.
type policy struct {
	// limit is askedLimit, or less when the platform is about to run out.
	limit, askedLimit uint64
	// threshold is the retained bytes beyond which a full collection is due.
	threshold uint64
	// eden is wantedEden, or less when the limit is near.
	eden, wantedEden, maxEden uint32
	due                       bool
	// exhausted: the grace is used up too, so every allocation calls for a collection.
	exhausted bool
	// granted is what remains of the room that Collect promised.
	granted uint64

	stress bool
	// stressLimit is Config.Stress.
	stressLimit uint64
	// stressCount counts calls of Collect, and stressCredit the allocations until the next one.
	stressCount, stressCredit uint64
}

func newPolicy(cfg Config) policy {
	p := policy{
		limit:       cfg.Limit,
		askedLimit:  cfg.Limit,
		threshold:   min(cfg.Limit, leastGrowth),
		stress:      cfg.Stress != 0,
		stressLimit: cfg.Stress,
	}
	p.maxEden = pageAlign(uint32(min(cfg.Limit/4, largestEden)))
	p.wantedEden = min(firstEden, p.maxEden)
	p.eden = p.wantedEden
	return p
}

// CollectionDue reports whether allocation has overshot, so that the next safepoint should call Collect.
func (h *Heap) CollectionDue() bool { return h.policy.due }

// requestCollection also stops allocation inline.
func (h *Heap) requestCollection() {
	h.policy.due = true
	h.ctx.AllocEnd = h.ctx.AllocTop
}

// admits reports whether TryAlloc may go ahead without a collection.
func (h *Heap) admits(size uint32) bool {
	p := &h.policy
	if p.stress {
		if p.stressCredit == 0 && uint64(size) > p.granted {
			return false
		}
		p.stressCredit -= min(p.stressCredit, 1)
	}
	switch {
	case uint64(size) <= p.granted:
		p.granted -= uint64(size)
		return true
	case p.due || p.exhausted:
		return false
	case h.bornYoung(size):
		return size <= h.edenRoom()
	}
	return h.hasRoomFor(pageAlign(size))
}

// hasRoomFor reports whether some pages can be had with no full collection. Once the heap has
// taken its limit from the platform, a large object looks for a gap among the garbage before more is taken.
func (h *Heap) hasRoomFor(size uint32) bool {
	p := &h.policy
	switch {
	case h.retained()+uint64(size) > p.threshold:
		return false
	case size <= regionSize:
		return true
	}
	withinLimit := h.pages.firstFit(size) >= 0 || h.pages.taken+uint64(size) <= p.limit+uint64(h.young.size)
	return withinLimit && h.isSupplied(size)
}

// Collect makes room for need bytes: by a minor collection, then a full one,
// then one that clears soft references. If it returns false the caller throws
// OutOfMemoryError, for which a little room is left.
func (h *Heap) Collect(roots RootSet, need uint64) bool {
	p := &h.policy
	if need > min(p.askedLimit, layout.MaxObjectSize) {
		return false
	}
	defer h.endPause(time.Now())
	pages := pageAlign(uint32(need))

	p.stressCount++
	full := !h.hasRoomFor(pages) || p.stress && p.stressCount%stressMajorEvery == 0
	used := uint64(h.ctx.AllocTop - h.young.eden.start)
	p.adaptEden(used, h.scavenge(roots, full))
	if !full && !h.hasRoomFor(pages) {
		full = true
		h.ctx.AllocTop = h.young.eden.start
		h.scavenge(roots, true)
	}
	if full {
		fits := func() bool {
			h.adjustLimit(uint64(pages))
			return h.retained()+uint64(pages) <= p.limit-p.limit/thrashShare && h.pages.canAlloc(pages)
		}
		h.markCompact(roots, false)
		if !fits() && h.references.keptSoft {
			h.markCompact(roots, true)
		}
		if !fits() {
			p.threshold = min(h.retained()+graceStep, p.limit+maxGrace)
			h.resume(0)
			return false
		}
		h.setThreshold(uint64(pages))
	}
	h.resume(uint64(layout.Align(uint32(need))))
	return true
}

// CollectFully collects every generation, as System.gc does.
func (h *Heap) CollectFully(roots RootSet) {
	defer h.endPause(time.Now())
	h.scavenge(roots, true)
	h.markCompact(roots, false)
	h.adjustLimit(0)
	h.setThreshold(0)
	h.resume(0)
}

// adaptEden weighs the work of a minor collection against the bytes of eden that it emptied.
func (p *policy) adaptEden(used, work uint64) {
	switch {
	case used < uint64(p.eden)/2:
	case work > used/growShare:
		p.wantedEden = min(2*p.wantedEden, p.maxEden)
	case work < used/shrinkShare:
		p.wantedEden = max(pageAlign(p.wantedEden-p.wantedEden/8), min(firstEden, p.maxEden))
	}
}

// setThreshold lets the heap double, so that full collections cost a constant for each byte promoted.
func (h *Heap) setThreshold(need uint64) {
	live := h.retained()
	p := &h.policy
	p.threshold = min(p.limit, live+need+max(live, leastGrowth))
	h.pages.trim(max(p.threshold, live) - live)
}

// resume opens eden again after a collection.
func (h *Heap) resume(granted uint64) {
	h.adjustLimit(granted)
	p := &h.policy
	retained := h.retained()
	room := p.limit - min(p.limit, retained+granted)
	p.eden = max(leastEden, uint32(min(uint64(p.wantedEden), room))&^(pageSize-1))
	p.due = false
	p.exhausted = retained > p.limit+maxGrace
	p.granted = granted
	p.stressCredit = p.stressAllowance()
	h.resetEden()
}

// stressAllowance returns how many allocations may pass before the next collection.
func (p *policy) stressAllowance() uint64 {
	late := (max(p.stressCount, p.stressLimit) - p.stressLimit) >> 6
	// A step that allocates several objects starts again after each collection, so now and then it must be large.
	return 1 + p.stressCount&-p.stressCount>>5 + late*late
}

func (h *Heap) endPause(start time.Time) {
	h.Charge(int(h.uncharged))
	h.uncharged = 0
	pause := time.Since(start)
	h.stats.TotalPause += pause
	h.stats.LongestPause = max(h.stats.LongestPause, pause)
}
