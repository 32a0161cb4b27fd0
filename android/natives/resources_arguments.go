package natives

import (
	"encoding/binary"
	"math"

	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// intsAt returns the elements of an argument that is an int[]. Null has none.
func intsAt(c *interp.Call, i int) []int32 {
	if c.Ref(i) == nil {
		return nil
	}
	return mirror.Elements[int32](c.Array(i))
}

// textAt returns an argument that is a String. Null is empty.
func textAt(c *interp.Call, i int) string {
	if c.Ref(i) == nil {
		return ""
	}
	return c.Linker.UTF8(c.Ref(i))
}

// keyOf returns words as the key of a map.
func keyOf(words []int32) string {
	key := make([]byte, 0, 256)
	for _, word := range words {
		key = binary.LittleEndian.AppendUint32(key, uint32(word))
	}
	return string(key)
}

func intArray(c *interp.Call, words []int32) (mirror.Value, error) {
	array, err := c.TryNewArray(c.Linker.ArrayOf(c.Linker.Primitive('I')), int32(len(words)))
	if err != nil {
		return 0, err
	}
	copy(mirror.Elements[int32](array), words)
	return mirror.Ref(array.AsObject()), nil
}

func stringArray(c *interp.Call, texts []string) (mirror.Value, error) {
	// Making a string never fails, however full the heap is. So an array as large as all of them asks first.
	const perString = 48
	var size int64
	for _, text := range texts {
		size += perString + 2*int64(len(text))
	}
	const negligible = 1 << 16
	if size > negligible {
		_, err := c.TryNewArray(c.Linker.ArrayOf(c.Linker.Primitive('B')), int32(min(size, math.MaxInt32)))
		if err != nil {
			return 0, err
		}
	}
	array := c.NewArray(c.Linker.ArrayOf(c.Linker.Known.String), len(texts))
	for i, text := range texts {
		array.Set(i, c.Linker.NewStringUTF8(text))
	}
	return mirror.Ref(array.AsObject()), nil
}
