package vmem

import (
	"golang.org/x/sys/windows"

	"github.com/dextab/dextab/runtime/core/heap/mem"
)

// newSpace keeps twice the window, because Windows cannot release part of a reservation.
func newSpace(size uintptr) (*Space, error) {
	start, err := windows.VirtualAlloc(0, 2*WindowSize, windows.MEM_RESERVE, windows.PAGE_NOACCESS)
	if err != nil {
		return nil, err
	}
	s := &Space{base: alignUp(mem.Ptr(start)), reserved: mapping{mem.Ptr(start), 2 * WindowSize}}
	if err := s.Grow(size); err != nil {
		s.Release()
		return nil, err
	}
	return s, nil
}

func (*Space) commit(m mapping) error {
	_, err := windows.VirtualAlloc(uintptr(m.start), m.size, windows.MEM_COMMIT, windows.PAGE_READWRITE)
	return err
}

func tryMapping(size uintptr) error {
	start, err := windows.VirtualAlloc(0, size, windows.MEM_RESERVE|windows.MEM_COMMIT, windows.PAGE_READWRITE)
	if err == nil {
		release(mapping{mem.Ptr(start), size})
	}
	return err
}

func release(m mapping) {
	_ = windows.VirtualFree(uintptr(m.start), 0, windows.MEM_RELEASE) // fails only for a range that was never reserved
}

// Discard says that the contents of some memory are not needed. It stays usable.
func Discard(p mem.Ptr, size uint32) {
	_, _ = windows.VirtualAlloc(uintptr(p), uintptr(size), windows.MEM_RESET, windows.PAGE_READWRITE) // only advice
}
