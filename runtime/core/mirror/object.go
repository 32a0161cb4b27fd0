// Package mirror gives Go types to what lives in raw memory: Java objects, and
// the records of classes, methods and fields.
//
// These types are views. They exist only in a VM's space and are handled by
// pointer, where nil is null. Records never move. A pointer to any other object
// is good until the next collection, and Go code never collects by surprise.
package mirror

import (
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
)

// Object is the header of every Java object.
type Object struct {
	ClassWord mem.Ref[Class]
	LockWord  uint32
}

// Class returns the object's class.
func (o *Object) Class() *Class { return o.ClassWord.Must() }

// Ptr returns the object's place.
func (o *Object) Ptr() mem.Ptr { return mem.PtrOf(o) }

// Addr returns the reference to o, which may be nil.
func (o *Object) Addr() mem.Addr { return mem.AddrOf(o) }

// AsArray views an object that is an array or nil.
func (o *Object) AsArray() *Array { return mem.Cast[Array](o) }

// AsClass views an object that is a java.lang.Class or nil.
func (o *Object) AsClass() *Class { return mem.Cast[Class](o) }

// InstanceOf reports whether o is an instance of c. Null is not.
func (o *Object) InstanceOf(c *Class) bool { return o != nil && o.Class().IsSubtypeOf(c) }

// Size returns the bytes that the object occupies.
func (o *Object) Size() uint32 {
	switch c := o.Class(); c.Kind {
	case KindPrimitiveArray, KindObjectArray:
		return uint32(c.ArraySize(o.AsArray().Length))
	case KindClassObject:
		return o.AsClass().ObjectSize
	default:
		return c.InstanceSize
	}
}

// Ref reads the reference field at offset.
func (o *Object) Ref(offset uint32) *Object {
	return mem.Offset[mem.Ref[Object]](o, int(offset)).Get()
}

// SetRef writes the reference field at offset, with the write barrier.
func (o *Object) SetRef(offset uint32, value *Object) {
	*mem.Offset[mem.Addr](o, int(offset)) = value.Addr()
	layout.MarkCard(o.Ptr().Add(offset))
}

// Primitive is a Go type that a primitive field or element can be viewed as.
type Primitive interface {
	~bool | ~int8 | ~uint8 | ~int16 | ~uint16 | ~int32 | ~uint32 | ~int64 | ~uint64 | ~float32 | ~float64
}

// FieldAt returns the primitive field of o at offset.
func FieldAt[T Primitive](o *Object, offset uint32) *T { return mem.Offset[T](o, int(offset)) }

// Array is the header of an array.
type Array struct {
	Object
	Length int32
	_      uint32
}

// AsObject returns the array as an object. Nil stays nil.
func (a *Array) AsObject() *Object { return mem.Cast[Object](a) }

// Data returns the place of the first element.
func (a *Array) Data() mem.Ptr { return a.Ptr().Add(layout.ArrayDataOffset) }

// At reads an element of an array of references. The index must be in range.
func (a *Array) At(i int) *Object { return a.Ref(layout.ArrayDataOffset + uint32(i)*layout.RefSize) }

// Set writes an element of an array of references, with no check of index or type.
func (a *Array) Set(i int, value *Object) {
	a.SetRef(layout.ArrayDataOffset+uint32(i)*layout.RefSize, value)
}

// Elements views the elements of a primitive array.
func Elements[T Primitive](a *Array) []T { return mem.Slice[T](a.Data(), int(a.Length)) }

// Symbol is an interned name or descriptor in modified UTF-8, whose bytes follow
// it. Equal symbols are the same symbol.
type Symbol struct {
	Hash, Length uint32
}

// String returns the symbol's text, without copying. It is good until the VM is closed.
func (s *Symbol) String() string { return mem.PtrOf(s).Add(mem.SizeOf[Symbol]()).Text(int(s.Length)) }
