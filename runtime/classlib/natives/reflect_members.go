package natives

import (
	"cmp"
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/library"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// The access flags that a class file has too.
const (
	fieldFlagsMask  = 0x50df
	methodFlagsMask = 0x1dff
)

func init() {
	method := func(c *interp.Call) *mirror.Method { return RecordAt[mirror.Method](c, 0) }
	field := func(c *interp.Call) *mirror.Field { return RecordAt[mirror.Field](c, 0) }
	Register("jdk/internal/dextab/Members", Methods{
		"methods": declaredMethods,
		"isCallerSensitive": func(c *interp.Call) (mirror.Value, error) {
			m := method(c)
			_, marked := annotationsOf(c, m.Class()).Method(m.DexIndex).Find(wellknown.CallerSensitive)
			return mirror.Bool(marked && m.Class().IsBoot()), nil
		},
		"findMethod": func(c *interp.Call) (mirror.Value, error) {
			name := c.Linker.MUTF8(c.Ref(1))
			descriptor := c.Linker.MUTF8(c.Ref(2))
			return mirror.Value(c.Class(0).DeclaredMethod(name, descriptor).Addr()), nil
		},
		"methodOwner": func(c *interp.Call) (mirror.Value, error) { return classResult(method(c).Class(), nil) },
		"methodName": func(c *interp.Call) (mirror.Value, error) {
			return mirror.Ref(c.Linker.InternText(method(c).Name())), nil
		},
		"methodDescriptor": func(c *interp.Call) (mirror.Value, error) {
			return mirror.Ref(c.Linker.NewString(method(c).Desc())), nil
		},
		"methodFlags": func(c *interp.Call) (mirror.Value, error) {
			flags := method(c).AccessFlags
			if flags&dex.AccDeclaredSynchronized != 0 {
				flags |= dex.AccSynchronized
			}
			if flags&library.AccWasNative != 0 && method(c).Class().IsBoot() {
				flags |= dex.AccNative
			}
			return mirror.Value(flags & methodFlagsMask), nil
		},
		"parameterTypes": func(c *interp.Call) (mirror.Value, error) { return parameterTypes(c, method(c)) },
		"returnType": func(c *interp.Call) (mirror.Value, error) {
			return classResult(c.Linker.ResolveDescriptor(method(c).Class(), dex.ReturnType(method(c).Desc())))
		},
		"fields": declaredFields,
		"fieldName": func(c *interp.Call) (mirror.Value, error) {
			return mirror.Ref(c.Linker.InternText(field(c).Name())), nil
		},
		"fieldFlags": func(c *interp.Call) (mirror.Value, error) {
			return mirror.Value(field(c).AccessFlags & fieldFlagsMask), nil
		},
		"fieldType": func(c *interp.Call) (mirror.Value, error) {
			return classResult(c.Linker.ResolveDescriptor(field(c).Class(), field(c).Desc()))
		},
		"resolve": OnString(1, func(c *interp.Call, descriptor string) (mirror.Value, error) {
			if !dex.ValidType(descriptor) {
				return 0, malformedAnnotation(c.Class(0))
			}
			return classResult(c.Linker.ResolveDescriptor(c.Class(0), descriptor))
		}),
	})
	Register("jdk/internal/reflect/Reflection", Methods{
		"getClassAccessFlags": func(c *interp.Call) (mirror.Value, error) {
			return mirror.Value(c.Class(0).AccessFlags), nil
		},
		"areNestMates": func(c *interp.Call) (mirror.Value, error) {
			first, err := nestHost(c, c.Class(0))
			if err != nil {
				return 0, err
			}
			second, err := nestHost(c, c.Class(1))
			return mirror.Bool(first == second), err
		},
	})
}

func declaredMethods(c *interp.Call) (mirror.Value, error) {
	dexIndex := func(m *mirror.Method) uint32 { return m.DexIndex }
	return inDeclaredOrder(c, c.Class(0).Methods.All(), dexIndex, dex.AnnotationSet.ConstructorOrder)
}

func declaredFields(c *interp.Call) (mirror.Value, error) {
	dexIndex := func(f *mirror.Field) uint32 { return f.DexIndex }
	return inDeclaredOrder(c, c.Class(0).Fields.All(), dexIndex, dex.AnnotationSet.FieldOrder)
}

// inDeclaredOrder returns the addresses of a class's members. Those for which the dexer recorded
// an order come last, in that order.
func inDeclaredOrder[T any](
	c *interp.Call, members []T, dexIndex func(*T) uint32, order func(dex.AnnotationSet) []uint32,
) (mirror.Value, error) {
	addresses := make([]mem.Addr, len(members))
	rank := map[uint32]int{}
	for i := range members {
		addresses[i] = mem.AddrOf(&members[i])
	}
	if len(members) > 1 {
		for i, index := range order(annotationsOf(c, c.Class(0)).Class()) {
			rank[index] = i + 1
		}
		rankOf := func(a mem.Addr) int { return rank[dexIndex(mem.Follow[T](c.Heap.Base(), a))] }
		slices.SortStableFunc(addresses, func(a, b mem.Addr) int { return cmp.Compare(rankOf(a), rankOf(b)) })
	}
	return copyToArray(c, 'I', addresses)
}

func parameterTypes(c *interp.Call, m *mirror.Method) (mirror.Value, error) {
	var types []*mirror.Class
	for descriptor := range dex.Params(m.Desc()) {
		class, err := c.Linker.ResolveDescriptor(m.Class(), descriptor)
		if err != nil {
			return 0, err
		}
		types = append(types, class)
	}
	return classArray(c, types), nil
}
