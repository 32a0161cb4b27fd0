package heap

import (
	"cmp"
	"slices"

	"github.com/dextab/dextab/runtime/core/heap/mem"
)

const (
	pageSize = 4 << 10
	// growthUnit is the granule of what is taken from the platform, a multiple of every host's page.
	growthUnit = 2 << 20
)

func pageAlign(size uint32) uint32 { return (max(size, 1) + pageSize - 1) &^ (pageSize - 1) }

func growthAlign(size uint32) uint32 { return (size + growthUnit - 1) &^ (growthUnit - 1) }

type extent struct {
	start mem.Addr
	size  uint32
}

func (e extent) end() mem.Addr { return e.start + mem.Addr(e.size) }

// pageAllocator hands out runs of pages, lowest address first, so that the free ones gather at the top.
type pageAllocator struct {
	space   *addressSpace
	extents []extent // free, sorted and never adjacent
	top     mem.Addr // above every page
	taken   uint64
	// assured is how much more the platform has said that it would give.
	assured uint64
}

func (p *pageAllocator) firstFit(size uint32) int {
	return slices.IndexFunc(p.extents, func(e extent) bool { return e.size >= size })
}

func (p *pageAllocator) alloc(size uint32, zeroed bool) (mem.Addr, bool) {
	var fresh extent // not resident until it is touched
	i := p.firstFit(size)
	if i < 0 {
		if size > growthUnit {
			p.trim(0) // The gaps are of no use to it, and should not stay resident beside it.
		}
		var ok bool
		fresh, ok = p.space.grow(growthAlign(size))
		if !ok {
			return 0, false
		}
		p.taken += uint64(fresh.size)
		p.assured = 0
		p.top = max(p.top, fresh.end())
		p.free(fresh.start, fresh.size)
		i = p.firstFit(size)
	}
	e := &p.extents[i]
	a := e.start
	e.start += mem.Addr(size)
	e.size -= size
	if e.size == 0 {
		p.extents = slices.Delete(p.extents, i, i+1)
	}
	if zeroed {
		from, to := a, a+mem.Addr(size)
		if growsZeroed && fresh.size != 0 && to <= fresh.end() {
			to = min(to, max(from, fresh.start))
		}
		clear(p.space.base.At(from).Bytes(int(to - from)))
	}
	return a, true
}

func (p *pageAllocator) free(start mem.Addr, size uint32) {
	i, _ := slices.BinarySearchFunc(p.extents, start, func(e extent, a mem.Addr) int { return cmp.Compare(e.start, a) })
	if i > 0 && p.extents[i-1].end() == start {
		i--
		p.extents[i].size += size
	} else {
		p.extents = slices.Insert(p.extents, i, extent{start, size})
	}
	if i+1 < len(p.extents) && p.extents[i].end() == p.extents[i+1].start {
		p.extents[i].size += p.extents[i+1].size
		p.extents = slices.Delete(p.extents, i+1, i+2)
	}
}

// trim lets the host have the memory of the free pages, but for the first keep bytes.
func (p *pageAllocator) trim(keep uint64) {
	for _, e := range p.extents {
		kept := min(keep, uint64(e.size))
		keep -= kept
		from, to := mem.Addr(growthAlign(uint32(e.start)+uint32(kept))), e.end()&^(growthUnit-1)
		if from < to {
			p.space.discard(from, uint32(to-from))
		}
	}
}
