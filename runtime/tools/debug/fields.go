package debug

import (
	"iter"

	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// The functions here read the library's objects by the names of their fields. They see only the fields
// that package wellknown lists, so each name is checked when the library is built. A pause can come in
// the middle of a constructor or an update, so each takes null, or an object of another shape, for empty.

// libraryField returns the instance field of that name which o has from the nearest class of the library.
func libraryField(o *mirror.Object, name string) *mirror.Field {
	if o == nil {
		return nil
	}
	if f := wellknown.FieldNamed(o.Class(), name); f != nil && !f.IsStatic() {
		return f
	}
	return nil
}

func refIn(o *mirror.Object, name string) *mirror.Object {
	if f := libraryField(o, name); f != nil && f.Shorty() == 'L' {
		return o.Ref(f.Offset)
	}
	return nil
}

func longIn(o *mirror.Object, name string) int64 {
	f := libraryField(o, name)
	switch {
	case f == nil || f.Shorty() == 'L':
		return 0
	case f.Shorty() == 'J':
		return int64(o.Load(f.Offset, 'J'))
	}
	return int64(int32(o.Load(f.Offset, f.Shorty())))
}

func intIn(o *mirror.Object, name string) int { return int(longIn(o, name)) }

// primitivesIn returns the elements of the array of primitives in a field, whose type T must suit.
func primitivesIn[T mirror.Primitive](o *mirror.Object, name string) []T {
	if array := refIn(o, name); array != nil {
		return mirror.Elements[T](array.AsArray())
	}
	return nil
}

// slots is an array of references, or null.
type slots struct{ array *mirror.Array }

func slotsIn(o *mirror.Object, name string) slots { return slots{refIn(o, name).AsArray()} }

func (s slots) length() int {
	if s.array == nil {
		return 0
	}
	return int(s.array.Length)
}

func (s slots) at(i int) *mirror.Object {
	if i < 0 || i >= s.length() {
		return nil
	}
	return s.array.At(i)
}

// libraryStatic reads a static reference that a class has from the library.
func libraryStatic(c *mirror.Class, name string) *mirror.Object {
	if f := wellknown.FieldNamed(c, name); f != nil {
		return f.Class().AsObject().Ref(f.Offset)
	}
	return nil
}

// libraryNames yields the names of the library's classes that c is or extends, nearest first.
func libraryNames(c *mirror.Class) iter.Seq[string] {
	return func(yield func(string) bool) {
		for super := c; super != nil; super = super.Super.Get() {
			if super.IsBoot() && !yield(super.Name()) {
				return
			}
		}
	}
}

// item is what a field or an element holds.
type item struct {
	shorty byte
	bits   mirror.Value
	object *mirror.Object
}

func objectItem(o *mirror.Object) item { return item{shorty: 'L', object: o} }

func itemAt(o *mirror.Object, offset uint32, shorty byte) item {
	if shorty == 'L' {
		return objectItem(o.Ref(offset))
	}
	return item{shorty: shorty, bits: o.Load(offset, shorty)}
}

func elementOf(array *mirror.Object, i int) item {
	c := array.Class()
	return itemAt(array, layout.ArrayDataOffset+uint32(i)<<c.ElementShift, c.Component.Must().Shorty())
}

// unitsOf returns the first characters of a String or a StringBuilder, and whether it has more.
func unitsOf(o *mirror.Object, limit int) (units []uint16, cut bool) {
	value := primitivesIn[uint8](o, "value")
	isWide := intIn(o, "coder") != 0
	length := len(value)
	if isWide {
		length /= 2
	}
	if libraryField(o, "count") != nil {
		length = min(length, intIn(o, "count"))
	}
	for i := range min(length, limit) {
		if isWide {
			units = append(units, uint16(value[2*i])|uint16(value[2*i+1])<<8)
		} else {
			units = append(units, uint16(value[i]))
		}
	}
	return units, length > limit
}
