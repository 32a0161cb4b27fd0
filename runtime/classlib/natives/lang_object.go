package natives

import (
	"math"

	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
)

func init() {
	Register("java/lang/Object", Methods{
		"getClass": func(c *interp.Call) (mirror.Value, error) { return mirror.Ref(c.Ref(0).Class().AsObject()), nil },
		"clone":    cloneObject,
	})
	Register("java/lang/String", Methods{
		"intern": func(c *interp.Call) (mirror.Value, error) { return mirror.Ref(c.Linker.Intern(c.Ref(0))), nil },
	})
	Register("java/lang/StrictMath", Methods{
		"sqrt": func(c *interp.Call) (mirror.Value, error) { return mirror.Double(math.Sqrt(c.Double(0))), nil },
	})
	Register("java/lang/Float", Methods{"floatToRawIntBits": sameBits, "intBitsToFloat": sameBits})
	Register("java/lang/Double", Methods{"doubleToRawLongBits": sameBits, "longBitsToDouble": sameBits})
}

func sameBits(c *interp.Call) (mirror.Value, error) { return c.Args[0], nil }

func cloneObject(c *interp.Call) (mirror.Value, error) {
	original := c.Ref(0)
	class := original.Class()
	size := original.Size()
	if !class.IsSubtypeOf(c.Linker.Known.Cloneable) || class.Kind >= mirror.KindClassObject {
		return 0, request.Throwf("java.lang.CloneNotSupportedException", "%s", class.Name())
	}
	clone := c.Heap.TryAlloc(class, uint64(size))
	if clone == nil {
		return 0, &request.Collect{Size: uint64(size)}
	}
	body := clone.Ptr().Add(layout.HeaderSize)
	bodySize := size - layout.HeaderSize
	copy(body.Bytes(int(bodySize)), original.Ptr().Add(layout.HeaderSize).Bytes(int(bodySize)))
	c.Charge(int(bodySize))
	if class.Kind != mirror.KindPrimitiveArray {
		layout.MarkCards(body, bodySize)
	}
	if class.Flags&mirror.ClassFinalizable != 0 {
		c.Heap.RegisterFinalizer(clone)
	}
	return mirror.Ref(clone), nil
}
