package natives

import (
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// securityException is what a program gets for what confinement refuses.
const securityException = "java.lang.SecurityException"

func init() {
	Register("jdk/internal/dextab/Confinement", Methods{
		"read": func(c *interp.Call) (mirror.Value, error) { return c.Args[1], confine(c, byte(c.Int(2)), false, nil) },
		"write": func(c *interp.Call) (mirror.Value, error) {
			return c.Args[1], confine(c, byte(c.Int(2)), true, nil)
		},
		"store": func(c *interp.Call) (mirror.Value, error) {
			return c.Args[1], confine(c, 'L', true, c.Ref(2))
		},
	})
}

// confine checks an access to the base and offset that are a native's first arguments.
func confine(c *interp.Call, shorty byte, write bool, stored *mirror.Object) error {
	base := c.Ref(0)
	offset := c.Long(1)
	if base == nil {
		return nil // An address is checked when it is used.
	}
	class := base.Class()
	holds := class.Component.Get()
	fits := false
	switch class.Kind {
	case mirror.KindPrimitiveArray:
		// Any bytes are a valid primitive, except a boolean.
		suits := shorty != 'L' && (shorty == 'Z') == (holds.Shorty() == 'Z')
		fits = suits && withinElements(base.AsArray(), offset, 1<<mirror.SizeShift(shorty))
	case mirror.KindObjectArray:
		fits = shorty == 'L' && offset%layout.RefSize == 0 && withinElements(base.AsArray(), offset, layout.RefSize)
	default:
		f := fieldAt(base, offset)
		fits = f != nil && f.Shorty() == shorty
		if !fits {
			break
		}
		if f.Class().IsBoot() && (write || shorty == 'L') && !isOpenField(f) {
			const format = "%s.%s is internal to the class library"
			return request.Throwf(securityException, format, f.Class().Name(), f.Name())
		}
		if stored != nil {
			var err error
			if holds, err = c.Linker.ResolveDescriptor(f.Class(), f.Desc()); err != nil {
				return err
			}
		}
	}
	if !fits {
		kind := "reference"
		if shorty != 'L' {
			kind = c.Linker.Primitive(shorty).Name()
		}
		const format = "this %s has no %s at offset %d"
		return request.Throwf(securityException, format, dex.PrettyType(class.Desc()), kind, offset)
	}
	if stored != nil && !stored.InstanceOf(holds) {
		return request.Throwf(securityException, "a %s cannot be stored as a %s", stored.Class().Name(), holds.Name())
	}
	return nil
}

// openThreadFields are written by the copies of java.util.concurrent that libraries carry, such as Scala's pool of
// threads. The library takes any value of their types, so they cannot break it.
var openThreadFields = []*wellknown.Field{
	wellknown.ThreadParkBlocker, wellknown.ThreadRandomSeed, wellknown.ThreadRandomProbe, wellknown.ThreadSecondarySeed,
}

func isOpenField(f *mirror.Field) bool {
	return slices.ContainsFunc(openThreadFields, func(open *wellknown.Field) bool { return open.In(f.Class()) == f })
}

// fieldAt returns the field at an offset of an object. Those of a Class include the static fields of its class.
func fieldAt(base *mirror.Object, offset int64) *mirror.Field {
	find := func(class *mirror.Class, static bool) *mirror.Field {
		fields := class.Fields.All()
		for i := range fields {
			if f := &fields[i]; int64(f.Offset) == offset && f.IsStatic() == static {
				return f
			}
		}
		return nil
	}
	for class := base.Class(); class != nil; class = class.Super.Get() {
		if f := find(class, false); f != nil {
			return f
		}
	}
	if base.Class().Kind == mirror.KindClassObject {
		return find(base.AsClass(), true)
	}
	return nil
}
