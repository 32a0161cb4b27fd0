package heap

import (
	"golang.org/x/sys/unix"

	"github.com/dextab/dextab/runtime/heap/mem"
)

// preferHugePages saves most of the page faults and TLB misses of a large heap.
func preferHugePages(p mem.Ptr, size uint32) {
	_ = unix.Madvise(p.Bytes(int(size)), unix.MADV_HUGEPAGE) // only advice
}
