package dexer

import (
	"slices"
	"strings"
)

// The JVM has one instruction for boolean and byte arrays, and dex has two.
// So the translator tracks, for each value, how many dimensions of boolean
// array it has, with 0 for everything else. Where paths join it takes the
// larger: code may only use the value as an array if they agree or one is null.

func booleanDims(descriptor string) uint8 {
	if !strings.HasSuffix(descriptor, "[Z") {
		return 0
	}
	return uint8(len(descriptor) - 1)
}

type booleanArray struct {
	slot vreg
	dims uint8
}

// booleanArrays lists the locals that hold one. It is never changed in place.
type booleanArrays []booleanArray

func (s booleanArrays) dims(slot vreg) uint8 {
	for _, a := range s {
		if a.slot == slot {
			return a.dims
		}
	}
	return 0
}

func (s booleanArrays) with(slot vreg, dims uint8) booleanArrays {
	if s.dims(slot) == dims {
		return s
	}
	s = slices.DeleteFunc(slices.Clone(s), func(a booleanArray) bool { return a.slot == slot })
	if dims > 0 {
		s = append(s, booleanArray{slot, dims})
	}
	return s
}

func (s booleanArrays) merge(other booleanArrays) (merged booleanArrays, grew bool) {
	for _, a := range other {
		if a.dims > s.dims(a.slot) {
			s = s.with(a.slot, a.dims)
			grew = true
		}
	}
	return s, grew
}
