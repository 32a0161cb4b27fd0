package natives

import (
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
)

func arraycopy(c *interp.Call) (mirror.Value, error) {
	source := c.Array(0)
	from := c.Int(1)
	target := c.Array(2)
	to := c.Int(3)
	length := c.Int(4)
	if source == nil || target == nil {
		return 0, interp.ErrNullPointer
	}
	sourceClass := source.Class()
	targetClass := target.Class()
	references := sourceClass.Kind == mirror.KindObjectArray && targetClass.Kind == mirror.KindObjectArray
	if !references && (sourceClass != targetClass || !sourceClass.IsArray()) {
		return 0, copyTypeError(sourceClass, targetClass)
	}
	if from|to|length < 0 || length > source.Length-from || length > target.Length-to {
		return 0, copyRangeError(source, from, target, to, length)
	}
	count := length
	err := error(nil)
	if references && !sourceClass.IsSubtypeOf(targetClass) {
		count, err = storablePrefix(source, from, targetClass.Component.Must(), length)
	}
	shift := sourceClass.ElementShift
	size := uint32(count) << shift
	first := target.Data().Add(uint32(to) << shift)
	copy(first.Bytes(int(size)), source.Data().Add(uint32(from)<<shift).Bytes(int(size)))
	if references {
		layout.MarkCards(first, size)
	}
	c.Charge(int(size))
	return 0, err
}

// HotSpot's messages for arrays of the wrong types.
const (
	typeMismatch    = "type mismatch: can not copy %s[] into %s[]"
	elementMismatch = "element type mismatch: can not cast one of the elements of %s[] " +
		"to the type of the destination array, %s"
)

func cannotCopy(format string, args ...any) error {
	return request.Throwf(request.ArrayStoreException, "arraycopy: "+format, args...)
}

// storablePrefix counts the elements that come before the first that is not of a type.
func storablePrefix(source *mirror.Array, from int32, want *mirror.Class, length int32) (int32, error) {
	for i := range length {
		if element := source.At(int(from + i)); element == nil || element.InstanceOf(want) {
			continue
		}
		have := source.Class().Component.Must()
		if !want.IsSubtypeOf(have) {
			return i, cannotCopy(typeMismatch, have.Name(), want.Name())
		}
		return i, cannotCopy(elementMismatch, have.Name(), want.Name())
	}
	return length, nil
}

func elementKind(array *mirror.Class) string {
	if array.Kind == mirror.KindObjectArray {
		return "object array"
	}
	return array.Component.Must().Name()
}

func copyTypeError(source, target *mirror.Class) error {
	switch {
	case !source.IsArray():
		return cannotCopy("source type %s is not an array", source.Name())
	case !target.IsArray():
		return cannotCopy("destination type %s is not an array", target.Name())
	}
	return cannotCopy(typeMismatch, elementKind(source), elementKind(target))
}

func copyRangeError(source *mirror.Array, from int32, target *mirror.Array, to, length int32) error {
	outside := func(what string, index int64, array *mirror.Array) error {
		return request.Throwf(request.ArrayIndexOutOfBoundsException,
			"arraycopy: %s index %d out of bounds for %s[%d]", what, index, elementKind(array.Class()), array.Length)
	}
	switch {
	case from < 0:
		return outside("source", int64(from), source)
	case to < 0:
		return outside("destination", int64(to), target)
	case length < 0:
		return request.Throwf(request.ArrayIndexOutOfBoundsException, "arraycopy: length %d is negative", length)
	case length > source.Length-from:
		return outside("last source", int64(from)+int64(length), source)
	}
	return outside("last destination", int64(to)+int64(length), target)
}
