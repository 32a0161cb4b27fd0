package natives

import (
	"fmt"
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/linker"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

func init() {
	test := func(holds func(*mirror.Class) bool) interp.Native {
		return func(c *interp.Call) (mirror.Value, error) { return mirror.Bool(holds(c.Class(0))), nil }
	}
	Register("java/lang/Class", Methods{
		"findIsInterface": test((*mirror.Class).IsInterface),
		"findIsPrimitive": test((*mirror.Class).IsPrimitive),
		"isHidden":        test(func(class *mirror.Class) bool { return class.Flags&mirror.ClassHidden != 0 }),
		"isInstance": func(c *interp.Call) (mirror.Value, error) {
			return mirror.Bool(c.Ref(1).InstanceOf(c.Class(0))), nil
		},
		"isSupertypeOf": onClass(1, func(c *interp.Call, other *mirror.Class) (mirror.Value, error) {
			return mirror.Bool(other.IsSubtypeOf(c.Class(0))), nil
		}),
		"isMember": func(c *interp.Call) (mirror.Value, error) {
			if c.Class(0).Dex == 0 {
				return mirror.Bool(false), nil
			}
			inner, nested := annotationsOf(c, c.Class(0)).Class().InnerClass()
			return mirror.Bool(nested && inner.Member), nil
		},
		"initClassName":     initClassName,
		"findSuperclass":    getSuperclass,
		"getInterfaces0":    getInterfaces,
		"getPrimitiveClass": OnString(0, getPrimitiveClass),
		"getNestHost0":      func(c *interp.Call) (mirror.Value, error) { return classResult(nestHost(c, c.Class(0))) },
	})
}

// annotationsOf returns the annotations of a class that is neither an array nor primitive.
func annotationsOf(c *interp.Call, class *mirror.Class) dex.Annotations {
	file := c.Linker.FileOf(class)
	return file.Annotations(file.ClassDef(class.ClassDef).AnnotationsOff)
}

func initClassName(c *interp.Call) (mirror.Value, error) {
	class := c.Class(0)
	name := class.Name()
	if class.Flags&mirror.ClassHidden != 0 {
		name += fmt.Sprintf("/0x%016x", class.Addr())
	}
	interned := c.Linker.Intern(c.Linker.NewString(name))
	class.SetRef(wellknown.ClassName.Offset(c.Linker.Known.Class), interned)
	return mirror.Ref(interned), nil
}

func getSuperclass(c *interp.Call) (mirror.Value, error) {
	if c.Class(0).IsInterface() {
		return 0, nil
	}
	return classResult(c.Class(0).Super.Get(), nil)
}

func getInterfaces(c *interp.Call) (mirror.Value, error) {
	declared := c.Class(0).Interfaces.All()
	interfaces := make([]*mirror.Class, len(declared))
	for i := range declared {
		interfaces[i] = declared[i].Must()
	}
	return classArray(c, interfaces), nil
}

func getPrimitiveClass(c *interp.Call, name string) (mirror.Value, error) {
	for _, shorty := range []byte(mirror.Primitives) {
		if class := c.Linker.Primitive(shorty); class.Name() == name {
			return classResult(class, nil)
		}
	}
	return 0, nil
}

// nestHost returns the host that a class names, if that lists it in turn, and otherwise the class.
func nestHost(c *interp.Call, class *mirror.Class) (*mirror.Class, error) {
	if class.Dex == 0 || c.Linker.NestHostName(class) == class.Desc() {
		return class, nil
	}
	if host := class.NestHost.Get(); host != nil {
		return host, nil
	}
	host, err := c.Linker.ResolveDescriptor(class, c.Linker.NestHostName(class))
	if linker.IsMissingClass(err) {
		return class, nil
	} else if err != nil {
		return nil, err
	}
	if host.Dex == 0 || !host.SamePackage(class) {
		return class, nil
	}
	isClass := func(member uint32) bool { return c.Linker.FileOf(host).Type(member) == class.Desc() }
	synthetic := class.AccessFlags&dex.AccSynthetic != 0 // A lambda's class is made after its host lists its members.
	if !synthetic && !slices.ContainsFunc(annotationsOf(c, host).Class().NestMembers(), isClass) {
		return class, nil
	}
	class.NestHost.Set(host)
	return host, nil
}
