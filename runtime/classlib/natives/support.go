package natives

import (
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// OnString adapts a native whose argument i is a String that must not be null.
func OnString(i int, native func(c *interp.Call, mutf8 string) (mirror.Value, error)) interp.Native {
	return func(c *interp.Call) (mirror.Value, error) {
		if c.Ref(i) == nil {
			return 0, interp.ErrNullPointer
		}
		return native(c, c.Linker.MUTF8(c.Ref(i)))
	}
}

// onClass adapts a native whose argument i is a Class that must not be null.
func onClass(i int, native func(c *interp.Call, class *mirror.Class) (mirror.Value, error)) interp.Native {
	return func(c *interp.Call) (mirror.Value, error) {
		if c.Ref(i) == nil {
			return 0, interp.ErrNullPointer
		}
		return native(c, c.Class(i))
	}
}

// RecordAt returns the record whose address is argument i. Only the library can pass one.
func RecordAt[T any](c *interp.Call, i int) *T {
	return mem.Follow[T](c.Heap.Base(), mem.Addr(c.Int(i)))
}

func classResult(class *mirror.Class, err error) (mirror.Value, error) {
	return mirror.Ref(class.AsObject()), err
}

func classArray(c *interp.Call, classes []*mirror.Class) mirror.Value {
	array := c.NewArray(c.Linker.ArrayOf(c.Linker.Known.Class), len(classes))
	for i, class := range classes {
		array.Set(i, class.AsObject())
	}
	return mirror.Ref(array.AsObject())
}

// NameArray returns a String[] of names in modified UTF-8.
func NameArray(c *interp.Call, names []string) mirror.Value {
	array := c.NewArray(c.Linker.ArrayOf(c.Linker.Known.String), len(names))
	for i, name := range names {
		array.Set(i, c.Linker.NewString(name))
	}
	return mirror.Ref(array.AsObject())
}

// copyToArray returns a new array of the primitive type with this shorty letter.
func copyToArray[T mirror.Primitive](c *interp.Call, shorty byte, elements []T) (mirror.Value, error) {
	array, err := c.TryNewArray(c.Linker.ArrayOf(c.Linker.Primitive(shorty)), int32(len(elements)))
	if err != nil {
		return 0, err
	}
	copy(mirror.Elements[T](array), elements)
	return mirror.Ref(array.AsObject()), nil
}

// ByteArray returns a new byte[] with a copy of data.
func ByteArray(c *interp.Call, data []byte) (mirror.Value, error) { return copyToArray(c, 'B', data) }
