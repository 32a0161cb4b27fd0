package heap

import (
	"golang.org/x/sys/windows"

	"github.com/dextab/dextab/runtime/heap/mem"
)

func reserveMemory(size uintptr) (mem.Ptr, error) {
	p, err := windows.VirtualAlloc(0, size, windows.MEM_RESERVE, windows.PAGE_NOACCESS)
	return mem.Ptr(p), err
}

func commitMemory(p mem.Ptr, size uint32) error {
	_, err := windows.VirtualAlloc(uintptr(p), uintptr(size), windows.MEM_COMMIT, windows.PAGE_READWRITE)
	return err
}

func discardMemory(p mem.Ptr, size uint32) {
	_, _ = windows.VirtualAlloc(uintptr(p), uintptr(size), windows.MEM_RESET, windows.PAGE_READWRITE) // only advice
}

func releaseMemory(p mem.Ptr, _ uintptr) {
	_ = windows.VirtualFree(uintptr(p), 0, windows.MEM_RELEASE) // fails only for a range that was never reserved
}
