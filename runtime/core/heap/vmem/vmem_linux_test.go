package vmem

import (
	"errors"
	"testing"
)

func TestWindowsAreAlignedApartAndGrowInPlace(t *testing.T) {
	const step = 1 << 20
	for name, open := range map[string]func(uintptr) (*Space, error){"reserved": New, "placed": placeWindow} {
		for i := range 3 {
			s, err := open(step)
			if err != nil {
				t.Fatal(err)
			}
			defer s.Release()
			if err := s.Grow(2 * step); err != nil {
				t.Fatal(err)
			}
			memory := s.Base().Bytes(2 * step)
			if s.Base()%WindowSize != 0 || s.reserved.size > WindowSize || memory[0] != 0 || memory[2*step-1] != 0 {
				t.Errorf("%s window %d is %+v", name, i, s)
			}
			memory[0] = 1
			memory[2*step-1] = 1
		}
	}
}

func TestAPlacedWindowDoesNotGrowOverAnotherMapping(t *testing.T) {
	const step = 1 << 20
	s, err := placeWindow(step)
	if err != nil {
		t.Fatal(err)
	}
	defer s.Release()
	other := mapping{s.Base() + 2*step, step}
	if err := s.commit(other); err != nil {
		t.Fatal(err)
	}
	defer release(other)
	other.start.Bytes(1)[0] = 1
	if err := s.Grow(4 * step); !errors.Is(err, errTaken) || other.start.Bytes(1)[0] != 1 {
		t.Errorf("growing gave %v", err)
	}
}
