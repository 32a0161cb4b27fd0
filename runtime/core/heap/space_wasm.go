package heap

import (
	"errors"
	"runtime"
	"runtime/debug"
	"strings"
	"unsafe"

	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
)

const (
	// baseBits are the bits that the base of a space may have set. Knowing that there are none shortens
	// the hottest loops.
	baseBits = 0
	// growsZeroed says whether new memory is known to be zero.
	growsZeroed = false
	// maxTaken leaves Go room of its own in linear memory, because Go does not survive running out.
	maxTaken = 3<<30 + 256<<20
	// A block of hugeBlock is likely to be an array that will be replaced by larger ones. Those fit in
	// each other's gaps only within one chunk, so a heap beyond modestSize then takes room for its whole
	// limit, if the host has ampleRoom beside that. What it does not touch costs only addresses.
	hugeBlock  = 64 << 20
	modestSize = 256 << 20
	ampleRoom  = 512 << 20
	// goHeadroom is about how much garbage Go may make between two of its collections.
	goHeadroom   = 64 << 20
	minGCPercent = 2
	// Go is left room for its own heap to reach goShare, and at least goReserve to grow by.
	goShare   = goHeadroom + 32<<20
	goReserve = 48 << 20
)

// MemoryCanReach reports whether the host would let the linear memory grow to size bytes. The
// program that knows its host sets it, before it makes a Heap.
var MemoryCanReach = func(uint64) bool { return true }

var errMemoryLimited = errors.New("the host does not let wasm have enough memory")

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
	// outside is the most that the program has held in Go's heap.
	outside uint64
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
	fixed.open = true
	fixed.soiled = true
	return &addressSpace{limit: limit}, nil
}

// hasAddresses reports whether size more bytes leave Go its part of the 4 GiB.
func (s *addressSpace) hasAddresses(size uint64) bool { return size <= uint64(maxTaken-s.taken) }

// require says why not, if the host cannot give size more bytes and leave Go room of its own.
func (s *addressSpace) require(size uint64) error {
	total, own := s.measure()
	reserve := max(goReserve, goShare-min(goShare, own)) + (uint64(s.taken)+size)/tableRatio
	if !MemoryCanReach(total + size + reserve) {
		return errMemoryLimited
	}
	return nil
}

// measure returns about the size of the linear memory, and how much of Go's heap is not the program's.
func (s *addressSpace) measure() (total, own uint64) {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	total = uint64(mem.AddrOf(&fixed.open)) + stats.Sys
	own = stats.HeapSys - min(stats.HeapSys, uint64(s.taken)+s.outside)
	return total, own
}

// chunkSize returns how much to take when size bytes are needed. Go's own data comes between
// chunks, so only a few large ones leave gaps that a large array can use again. A chunk is a
// multiple of the size, because more of the same often follows.
func (s *addressSpace) chunkSize(size uint32) uint32 {
	if size >= hugeBlock && s.taken < s.limit && uint64(s.taken)+uint64(size) > modestSize {
		whole := min(growthAlign(s.limit+s.limit/4), maxTaken-s.taken)
		if whole > size && s.require(uint64(whole)+ampleRoom) == nil {
			return whole
		}
	}
	wanted := uint64(s.taken / 2)
	for count := (wanted + uint64(size) - 1) / uint64(size); count > 1; count -= max(1, count/4) {
		chunk := count * uint64(size)
		if s.hasAddresses(chunk) && s.require(chunk) == nil {
			return uint32(chunk)
		}
	}
	return size
}

// grow returns at least size bytes. Go aligns a block this large to its own pages, which are larger than ours.
func (s *addressSpace) grow(size uint32) (extent, bool) {
	size = s.chunkSize(size)
	total, _ := s.measure()
	if !s.hasAddresses(uint64(size)) || !MemoryCanReach(total+uint64(size)+goReserve/4) {
		return extent{}, false
	}
	s.taken += size
	// A Builder is the one way to have memory that Go does not clear, and so does not make resident.
	var block strings.Builder
	block.Grow(int(size))
	block.WriteByte(0)
	chunk := unsafe.StringData(block.String())
	s.chunks = append(s.chunks, chunk)
	s.paceGo()
	return extent{mem.AddrOf(chunk), size}, true
}

// noteOutside is told the most that the program has held in Go's heap.
func (s *addressSpace) noteOutside(peak uint64) {
	s.outside = peak
	s.paceGo()
}

// paceGo bounds Go's garbage. Go takes our pages for live data of its own, and would let as much pile up beside them.
func (s *addressSpace) paceGo() {
	debug.SetGCPercent(int(max(minGCPercent, 100*goHeadroom/(goHeadroom+uint64(s.taken)+s.outside))))
}

// discard does nothing: linear memory cannot shrink.
func (s *addressSpace) discard(mem.Addr, uint32) {}

func (s *addressSpace) release() {
	s.chunks = nil
	fixed.open = false
}
