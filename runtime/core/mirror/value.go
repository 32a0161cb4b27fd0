package mirror

import (
	"math"

	"github.com/dextab/dextab/runtime/core/layout"
)

// Value is one Java value of any type, as its bits. A reference is its address,
// and a value narrower than an int is widened to one, in the low half.
type Value uint64

// Int returns the Value of an int, short, char or byte.
func Int(v int32) Value { return Value(uint32(v)) }

// Long returns the Value of a long.
func Long(v int64) Value { return Value(v) }

// Double returns the Value of a double.
func Double(v float64) Value { return Value(math.Float64bits(v)) }

// Bool returns the Value of a boolean.
func Bool(v bool) Value {
	if v {
		return 1
	}
	return 0
}

// Ref returns the Value of a reference.
func Ref(o *Object) Value { return Value(o.Addr()) }

// Load reads the field or element of this shorty letter at offset.
func (o *Object) Load(offset uint32, shorty byte) Value {
	switch shorty {
	case 'Z':
		return Value(*FieldAt[uint8](o, offset))
	case 'B':
		return Int(int32(*FieldAt[int8](o, offset)))
	case 'C':
		return Value(*FieldAt[uint16](o, offset))
	case 'S':
		return Int(int32(*FieldAt[int16](o, offset)))
	case 'J', 'D':
		return *FieldAt[Value](o, offset)
	}
	return Value(*FieldAt[uint32](o, offset))
}

// Store writes the field or element of this shorty letter at offset, with the write barrier.
func (o *Object) Store(offset uint32, shorty byte, v Value) {
	switch SizeShift(shorty) {
	case 0:
		*FieldAt[uint8](o, offset) = uint8(v)
	case 1:
		*FieldAt[uint16](o, offset) = uint16(v)
	case 2:
		*FieldAt[uint32](o, offset) = uint32(v)
	default:
		*FieldAt[Value](o, offset) = v
	}
	if shorty == 'L' {
		layout.MarkCard(o.Ptr().Add(offset))
	}
}
