package natives

import (
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// These natives trust the offsets that they are given, for only the library can call them. An
// offset is a Field.Offset, and the base of a static field is its Class. Threads take turns, so
// every access is atomic and ordered.

const unsafeClass = "jdk/internal/misc/Unsafe"

func init() {
	for name, shorty := range map[string]byte{
		"Boolean": 'Z', "Byte": 'B', "Char": 'C', "Short": 'S',
		"Int": 'I', "Long": 'J', "Float": 'F', "Double": 'D', "Reference": 'L',
	} {
		get := func(c *interp.Call) (mirror.Value, error) { return unsafeLoad(c, shorty) }
		put := func(c *interp.Call) (mirror.Value, error) { return 0, unsafeStore(c, shorty, c.Args[3]) }
		Register(unsafeClass, Methods{
			"get" + name: get, "get" + name + "Volatile": get,
			"put" + name: put, "put" + name + "Volatile": put,
		})
		if shorty == 'I' || shorty == 'J' || shorty == 'L' {
			Register(unsafeClass, Methods{
				"compareAndExchange" + name: func(c *interp.Call) (mirror.Value, error) {
					return compareAndExchange(c, shorty)
				},
				"compareAndSet" + name: func(c *interp.Call) (mirror.Value, error) {
					old, err := compareAndExchange(c, shorty)
					return mirror.Bool(sameValue(old, c.Args[3], shorty)), err
				},
			})
		}
	}
	reflectedOffset := func(c *interp.Call) (mirror.Value, error) {
		slot := wellknown.ReflectFieldSlot.In(c.Ref(1).Class())
		c.Args[1] = c.Ref(1).Load(slot.Offset, 'I')
		return mirror.Value(RecordAt[mirror.Field](c, 1).Offset), nil
	}
	Register(unsafeClass, Methods{
		"fullFence":          nothing,
		"objectFieldOffset0": reflectedOffset,
		"staticFieldOffset0": reflectedOffset,
		"objectFieldOffset1": OnString(2, func(c *interp.Call, name string) (mirror.Value, error) {
			if f := c.Class(1).DeclaredField(name); f != nil {
				return mirror.Value(f.Offset), nil
			}
			return 0, request.Throwf(request.InternalError, "%s", name)
		}),
		"arrayBaseOffset0": onArrayClass(func(*mirror.Class) int32 { return layout.ArrayDataOffset }),
		"arrayIndexScale0": onArrayClass(func(class *mirror.Class) int32 { return 1 << class.ElementShift }),
		"shouldBeInitialized0": func(c *interp.Call) (mirror.Value, error) {
			return mirror.Bool(!c.Class(1).IsInitialized()), nil
		},
		"ensureClassInitialized0": func(c *interp.Call) (mirror.Value, error) {
			return 0, c.Linker.EnsureInitialized(c.Class(1))
		},
		"allocateInstance": onClass(1, allocateInstance),
		"getLoadAverage0":  constant(mirror.Int(-1)),
	})
}

func unsafeLoad(c *interp.Call, shorty byte) (mirror.Value, error) {
	if base := c.Ref(1); base != nil {
		return base.Load(uint32(c.Long(2)), shorty), nil
	}
	return loadRaw(c, c.Long(2), shorty)
}

func unsafeStore(c *interp.Call, shorty byte, v mirror.Value) error {
	if base := c.Ref(1); base != nil {
		base.Store(uint32(c.Long(2)), shorty, v)
		return nil
	}
	return storeRaw(c, c.Long(2), shorty, v)
}

func sameValue(a, b mirror.Value, shorty byte) bool {
	return a == b || shorty != 'J' && uint32(a) == uint32(b)
}

func compareAndExchange(c *interp.Call, shorty byte) (mirror.Value, error) {
	old, err := unsafeLoad(c, shorty)
	if err == nil && sameValue(old, c.Args[3], shorty) {
		err = unsafeStore(c, shorty, c.Args[4])
	}
	return old, err
}

func onArrayClass(fact func(*mirror.Class) int32) interp.Native {
	return func(c *interp.Call) (mirror.Value, error) {
		if !c.Class(1).IsArray() {
			return 0, request.Throwf(request.IllegalArgumentException, "%s is not an array class", c.Class(1).Name())
		}
		return mirror.Int(fact(c.Class(1))), nil
	}
}

func allocateInstance(c *interp.Call, class *mirror.Class) (mirror.Value, error) {
	if !class.IsInstantiable() || class.Kind == mirror.KindClassObject {
		return 0, request.Throwf("java.lang.InstantiationException", "%s", class.Name())
	}
	if err := c.Linker.EnsureInitialized(class); err != nil {
		return 0, err
	}
	return mirror.Ref(c.NewObject(class)), nil
}
