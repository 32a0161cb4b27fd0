package thread

import "github.com/dextab/dextab/runtime/core/heap/mem"

// A stack that runs needs whole pages and a reserve, but a parked thread's frames are often less than a kilobyte.
// So while there are many virtual threads, one that is not running has its frames packed into a cell that just
// holds them. They are still ShadowFrames, which the collector and the debugger read as any others.
//
// Cells of one size are cut from a slab, which goes back to the heap when all of its cells are free.
const (
	cellStep = 128
	// maxCellSize also bounds what a switch of threads copies.
	maxCellSize = 6 << 10
	// firstCellSize is what a new thread gets, though it has no frames yet. It is about what a parked one needs, so
	// that a program which starts too many runs out of memory as it starts one, and not later in all of them.
	firstCellSize = 1 << 10
	slabSize      = 32 << 10
)

type slab struct {
	base     mem.Ptr
	cellSize uint32
	free     []mem.Ptr
	// index is its place among the open slabs of its size, while it has a free cell.
	index int
}

// cells hands out cells.
type cells struct {
	pages Pages
	// open holds the slabs that have a free cell, by the size of their cells in steps.
	open [maxCellSize/cellStep + 1][]*slab
}

// take returns a cell of at least size bytes and its slab, which is nil if the platform has no memory.
func (c *cells) take(size uint32) (mem.Ptr, *slab) {
	steps := (size + cellStep - 1) / cellStep
	if len(c.open[steps]) == 0 && !c.addSlab(steps*cellStep) {
		return 0, nil
	}
	s := c.open[steps][len(c.open[steps])-1]
	cell := s.free[len(s.free)-1]
	s.free = s.free[:len(s.free)-1]
	if len(s.free) == 0 {
		c.unlist(s)
	}
	return cell, s
}

func (c *cells) addSlab(cellSize uint32) bool {
	base, ok := c.pages.ForcePages(slabSize)
	if !ok {
		return false
	}
	s := &slab{base: base, cellSize: cellSize, free: make([]mem.Ptr, slabSize/cellSize)}
	for i := range s.free {
		s.free[i] = base.Add(uint32(i) * cellSize)
	}
	c.list(s)
	return true
}

// give frees a cell of s.
func (c *cells) give(cell mem.Ptr, s *slab) {
	if len(s.free) == 0 {
		c.list(s)
	}
	s.free = append(s.free, cell)
	if len(s.free) == int(slabSize/s.cellSize) {
		c.unlist(s)
		c.pages.FreePages(s.base, slabSize)
	}
}

func (c *cells) list(s *slab) {
	open := &c.open[s.cellSize/cellStep]
	s.index = len(*open)
	*open = append(*open, s)
}

func (c *cells) unlist(s *slab) {
	open := &c.open[s.cellSize/cellStep]
	last := (*open)[len(*open)-1]
	last.index = s.index
	(*open)[s.index] = last
	*open = (*open)[:len(*open)-1]
}

// pack moves the frames to a cell of at least size bytes, if there is such a thing. No frame can be pushed there.
func (s *Stack) pack(size uint32) bool {
	if s.slab != nil || size > maxCellSize {
		return false
	}
	cell, slab := s.cells.take(size)
	if slab == nil {
		return false
	}
	s.moveTo(cell, slab.cellSize)
	s.slab = slab
	s.Limit = cell
	return true
}

// unpack gives packed frames a stack again, whatever the heap's limit. If the platform has no memory, they stay
// where they are, and the thread's next call overflows.
func (s *Stack) unpack() {
	if s.slab == nil {
		return
	}
	size := wholePages(s.Used() + stackReserve + initialStackSize)
	if s.move(size, s.pages.ForcePages) {
		s.Limit = s.base.Add(size - stackReserve)
	}
}
