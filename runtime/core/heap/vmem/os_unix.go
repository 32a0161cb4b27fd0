//go:build unix

package vmem

import (
	"errors"
	"unsafe"

	"golang.org/x/sys/unix"

	"github.com/dextab/dextab/runtime/core/heap/mem"
)

const readWrite = unix.PROT_READ | unix.PROT_WRITE

var errTaken = errors.New("the addresses are in use")

func newSpace(size uintptr) (*Space, error) {
	if describeLimit() != "" {
		return placeWindow(size)
	}
	// Twice the size is sure to hold an aligned window.
	start, err := mapNear(0, 2*WindowSize, unix.PROT_NONE)
	if err != nil {
		return placeWindow(size)
	}
	base := alignUp(start)
	release(mapping{start, uintptr(base - start)})
	release(mapping{base + WindowSize, uintptr(start + WindowSize - base)})
	s := &Space{base: base, reserved: mapping{base, WindowSize}}
	if err := s.Grow(size); err != nil {
		s.Release()
		return nil, err
	}
	return s, nil
}

// placeWindow maps the start of a window that is not reserved. The system hands out addresses near
// those that it gave last, so the windows at half that height are free, but for other Spaces.
func placeWindow(size uintptr) (*Space, error) {
	usual, err := mapNear(0, size, unix.PROT_NONE)
	if err != nil {
		return nil, err
	}
	release(mapping{usual, size})
	for base := alignUp(usual / 2); base != 0; base -= WindowSize {
		s := &Space{base: base}
		if err := s.Grow(size); !errors.Is(err, errTaken) {
			return s, err
		}
	}
	return nil, errTaken
}

func (s *Space) commit(m mapping) error {
	if s.reserved.size != 0 {
		return unix.Mprotect(m.start.Bytes(int(m.size)), readWrite)
	}
	start, err := mapNear(m.start, m.size, readWrite)
	if err != nil || start == m.start {
		return err
	}
	release(mapping{start, m.size})
	return errTaken
}

func tryMapping(size uintptr) error {
	start, err := mapNear(0, size, readWrite)
	if err == nil {
		release(mapping{start, size})
	}
	return err
}

// mapNear maps memory at hint if nothing is there, and otherwise where the system likes.
func mapNear(hint mem.Ptr, size uintptr, protection int) (mem.Ptr, error) {
	p, err := unix.MmapPtr(-1, 0, unsafe.Add(nil, hint), size, protection, unix.MAP_PRIVATE|unix.MAP_ANON)
	return mem.Ptr(p), err
}

func release(m mapping) {
	_ = unix.MunmapPtr(unsafe.Add(nil, m.start), m.size) // fails only for an empty range
}

// Discard says that the contents of some memory are not needed. It stays usable.
func Discard(p mem.Ptr, size uint32) {
	_ = unix.Madvise(p.Bytes(int(size)), unix.MADV_DONTNEED) // only advice
}
