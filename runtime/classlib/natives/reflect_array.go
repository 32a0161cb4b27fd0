package natives

import (
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
)

func init() {
	Register("java/lang/reflect/Array", Methods{
		"getLength": getLength,
		"newArray":  onClass(0, newReflectedArray),
		"load": onElement(func(c *interp.Call, offset uint32, shorty byte) mirror.Value {
			return c.Ref(0).Load(offset, shorty)
		}),
		"store": onElement(func(c *interp.Call, offset uint32, shorty byte) mirror.Value {
			c.Ref(0).Store(offset, shorty, c.Args[2])
			return 0
		}),
	})
}

func getLength(c *interp.Call) (mirror.Value, error) {
	switch array := c.Array(0); {
	case array == nil:
		return 0, interp.ErrNullPointer
	case !array.Class().IsArray():
		return 0, request.Throwf(request.IllegalArgumentException, "Argument is not an array")
	default:
		return mirror.Int(array.Length), nil
	}
}

func newReflectedArray(c *interp.Call, component *mirror.Class) (mirror.Value, error) {
	if c.Int(1) < 0 {
		return 0, request.Throwf(request.NegativeArraySizeException, "%d", c.Int(1))
	}
	dimensions := strings.LastIndexByte(component.Desc(), '[') + 1
	if component.Shorty() == 'V' || component.IsArray() && dimensions >= dex.MaxArrayDimensions {
		return 0, &request.Throw{Class: request.IllegalArgumentException}
	}
	array, err := c.TryNewArray(c.Linker.ArrayOf(component), c.Int(1))
	return mirror.Ref(array.AsObject()), err
}

// onElement adapts a native whose first arguments are a primitive array and an index.
func onElement(access func(c *interp.Call, offset uint32, shorty byte) mirror.Value) interp.Native {
	return func(c *interp.Call) (mirror.Value, error) {
		array := c.Array(0)
		index := uint32(c.Int(1))
		if index >= uint32(array.Length) {
			return 0, &request.Throw{Class: request.ArrayIndexOutOfBoundsException}
		}
		class := array.Class()
		return access(c, layout.ArrayDataOffset+index<<class.ElementShift, class.Component.Must().Shorty()), nil
	}
}
