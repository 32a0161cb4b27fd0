package vmem

import (
	"fmt"

	"golang.org/x/sys/unix"

	"github.com/dextab/dextab/runtime/core/heap/mem"
)

// describeLimit says what bounds the memory that the process may map, or returns "" if nothing does.
func describeLimit() string {
	var limit unix.Rlimit
	if unix.Getrlimit(unix.RLIMIT_AS, &limit) == nil && limit.Cur != unix.RLIM_INFINITY {
		return fmt.Sprintf("the address space of this process is limited to %d MiB (ulimit -v)", limit.Cur>>20)
	}
	if unix.Getrlimit(unix.RLIMIT_DATA, &limit) == nil && limit.Cur != unix.RLIM_INFINITY {
		return fmt.Sprintf("the data of this process is limited to %d MiB (ulimit -d)", limit.Cur>>20)
	}
	return ""
}

// PreferHugePages saves most of the page faults and TLB misses of a large heap.
func PreferHugePages(p mem.Ptr, size uint32) {
	_ = unix.Madvise(p.Bytes(int(size)), unix.MADV_HUGEPAGE) // only advice
}
