package heap

import (
	"errors"
	"runtime/debug"
	"strings"
	"unsafe"

	"github.com/dextab/dextab/runtime/heap/mem"
	"github.com/dextab/dextab/runtime/layout"
)

const (
	// baseBits are the bits that the base of a space may have set. Knowing that there are none shortens the hottest loops.
	baseBits = 0
	// growsZeroed says whether new memory is known to be zero.
	growsZeroed = false
	// maxTaken leaves Go room of its own in linear memory, because Go does not survive running out.
	maxTaken = 3<<30 + 256<<20
	// A heap that outgrows modestSize takes room for its whole limit at once. What it does not touch costs only addresses.
	modestSize = 256 << 20
	// goHeadroom is about how much garbage Go may make between two of its collections.
	goHeadroom   = 64 << 20
	minGCPercent = 2
)

// fixed makes Go's linker leave the fixed addresses to us. Being zero, it costs
// no download, and no memory until it is touched.
var fixed struct {
	memory       [layout.FixedEnd]byte
	open, soiled bool
}

// addressSpace is the linear memory. Its pages are blocks of Go's, which never move.
type addressSpace struct {
	base         mem.Ptr
	chunks       []*byte
	taken, limit uint32
}

func reserveSpace(limit uint32) (*addressSpace, error) {
	start := mem.AddrOf(&fixed.memory)
	if start > layout.FixedBase {
		return nil, errors.New("the program's own data reaches into the fixed addresses")
	}
	if fixed.open {
		return nil, errors.New("a wasm instance holds one VM at a time")
	}
	if fixed.soiled {
		clear(fixed.memory[layout.FixedBase-start : layout.FixedEnd-start])
	}
	fixed.open, fixed.soiled = true, true
	return &addressSpace{limit: limit}, nil
}

func (s *addressSpace) canGrow(size uint32) bool { return size <= maxTaken-s.taken }

// grow returns at least size bytes. Go aligns a block this large to its own pages, which are larger than ours.
func (s *addressSpace) grow(size uint32) (extent, bool) {
	if !s.canGrow(size) {
		return extent{}, false
	}
	// Go's own data comes between chunks, so only a few large ones leave gaps that a large array can use again.
	wanted := growthAlign(s.taken / 2)
	if s.taken <= modestSize && max(size, wanted) > modestSize-s.taken {
		wanted = growthAlign(s.limit + s.limit/4)
	}
	size = max(size, min(wanted, maxTaken-s.taken))
	s.taken += size
	// A Builder is the one way to have memory that Go does not clear, and so does not make resident.
	var block strings.Builder
	block.Grow(int(size))
	block.WriteByte(0)
	chunk := unsafe.StringData(block.String())
	s.chunks = append(s.chunks, chunk)
	// Go takes our pages for live data of its own, and would let as much garbage pile up beside them.
	debug.SetGCPercent(int(max(minGCPercent, 100*goHeadroom/(goHeadroom+uint64(s.taken)))))
	return extent{mem.AddrOf(chunk), size}, true
}

// discard does nothing: linear memory cannot shrink.
func (s *addressSpace) discard(mem.Addr, uint32) {}

func (s *addressSpace) release() {
	s.chunks = nil
	fixed.open = false
}
