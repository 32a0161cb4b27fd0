//go:build unix

package heap

import (
	"unsafe"

	"golang.org/x/sys/unix"

	"github.com/dextab/dextab/runtime/heap/mem"
)

func reserveMemory(size uintptr) (mem.Ptr, error) {
	p, err := unix.MmapPtr(-1, 0, nil, size, unix.PROT_NONE, unix.MAP_PRIVATE|unix.MAP_ANON)
	return mem.Ptr(p), err
}

func commitMemory(p mem.Ptr, size uint32) error {
	return unix.Mprotect(p.Bytes(int(size)), unix.PROT_READ|unix.PROT_WRITE)
}

func discardMemory(p mem.Ptr, size uint32) {
	_ = unix.Madvise(p.Bytes(int(size)), unix.MADV_DONTNEED) // only advice
}

func releaseMemory(p mem.Ptr, size uintptr) {
	_ = unix.MunmapPtr(unsafe.Add(nil, p), size) // fails only for a range that was never mapped
}
