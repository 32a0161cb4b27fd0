package natives

import (
	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/linker"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

func init() {
	Register("java/lang/invoke/MethodHandle", Methods{
		"invokeBasic":     invokeBasic,
		"linkToStatic":    linkToStatic,
		"linkToSpecial":   linkToReceiver(false),
		"linkToVirtual":   linkToReceiver(true),
		"linkToInterface": linkToReceiver(true),
		"invoke":          notReflective,
		"invokeExact":     notReflective,
	})
	Register("java/lang/invoke/MethodHandleNatives", Methods{
		"findMethod": findHandleMethod,
		"findField": func(c *interp.Call) (mirror.Value, error) {
			name := c.Linker.MUTF8(c.Ref(1))
			descriptor := c.Linker.MUTF8(c.Ref(2))
			return mirror.Value(c.Linker.FindField(c.Class(0), name, descriptor).Addr()), nil
		},
		"fieldOwner": func(c *interp.Call) (mirror.Value, error) {
			return mirror.Ref(RecordAt[mirror.Field](c, 0).Class().AsObject()), nil
		},
		"fieldOffset": func(c *interp.Call) (mirror.Value, error) {
			return mirror.Value(RecordAt[mirror.Field](c, 0).Offset), nil
		},
		"isPolymorphic": func(c *interp.Call) (mirror.Value, error) {
			return mirror.Bool(linker.IsSignaturePolymorphic(RecordAt[mirror.Method](c, 0))), nil
		},
	})
	Register("java/lang/invoke/DynamicLinker", Methods{
		"string": func(c *interp.Call) (mirror.Value, error) {
			return mirror.Ref(c.Linker.ResolveString(c.Class(0).Dex.Must(), uint32(c.Int(1)))), nil
		},
		"type": func(c *interp.Call) (mirror.Value, error) {
			class, err := c.Linker.ResolveType(c.Class(0), uint32(c.Int(1)))
			return mirror.Ref(class.AsObject()), err
		},
		"protoTypes":  protoTypes,
		"handleParts": handleParts,
		"bind": func(c *interp.Call) (mirror.Value, error) {
			c.Linker.BindLink(c.Int(0), RecordAt[mirror.Method](c, 1), c.Ref(2), c.Bool(3))
			return 0, nil
		},
	})
}

func notReflective(c *interp.Call) (mirror.Value, error) {
	const format = "cannot reflectively invoke MethodHandle.%s"
	return 0, request.Throwf("java.lang.UnsupportedOperationException", format, c.Method.Name())
}

func findHandleMethod(c *interp.Call) (mirror.Value, error) {
	class := c.Class(0)
	name := c.Linker.MUTF8(c.Ref(1))
	descriptor := c.Linker.MUTF8(c.Ref(2))
	declared := class.DeclaredMethod(name, wellknown.Polymorphic)
	if declared != nil && linker.IsSignaturePolymorphic(declared) && declared.AccessFlags&dex.AccPublic == 0 {
		return mirror.Value(c.Linker.HandleStub(declared, descriptor).Addr()), nil
	}
	return mirror.Value(c.Linker.FindMethod(class, name, descriptor).Addr()), nil
}

func handlePath(c *interp.Call) *wellknown.HandlePath {
	return interp.StateOf[wellknown.HandlePath](c.Interpreter)
}

// invokeBasic runs a handle's LambdaForm.
func invokeBasic(c *interp.Call) (mirror.Value, error) {
	if c.Ref(0) == nil {
		return 0, interp.ErrNullPointer
	}
	return 0, c.TailCall(handlePath(c).Target(c.Ref(0)), c.Args)
}

// linkTarget splits the arguments of a linkTo method into the MemberName's method, which comes last, and its own.
func linkTarget(c *interp.Call) (*mirror.Method, []mirror.Value) {
	last := len(c.Args) - 1
	return handlePath(c).MethodOf(c.Ref(last)), c.Args[:last]
}

func linkToStatic(c *interp.Call) (mirror.Value, error) {
	target, args := linkTarget(c)
	if err := c.Linker.EnsureInitialized(target.Class()); err != nil {
		return 0, err
	}
	return 0, c.TailCall(target, args)
}

func linkToReceiver(dispatch bool) interp.Native {
	return func(c *interp.Call) (_ mirror.Value, err error) {
		if c.Ref(0) == nil {
			return 0, interp.ErrNullPointer
		}
		target, args := linkTarget(c)
		if dispatch {
			if target, err = c.Linker.Select(c.Ref(0).Class(), target); err != nil {
				return 0, err
			}
		}
		return 0, c.TailCall(target, args)
	}
}

func indexArray(c *interp.Call, indices ...uint32) (mirror.Value, error) {
	array := c.NewArray(c.Linker.Known.IntArray, len(indices))
	copy(mirror.Elements[uint32](array), indices)
	return mirror.Ref(array.AsObject()), nil
}

func protoTypes(c *interp.Call) (mirror.Value, error) {
	proto := c.Linker.FileOf(c.Class(0)).Proto(uint32(c.Int(1)))
	indices := []uint32{proto.Return}
	for _, parameter := range proto.Params {
		indices = append(indices, uint32(parameter))
	}
	return indexArray(c, indices...)
}

// referenceKinds gives the JVM's number for each kind of dex's method handles.
var referenceKinds = [...]uint32{
	dex.HandleInstanceGet: 1, dex.HandleStaticGet: 2, dex.HandleInstancePut: 3, dex.HandleStaticPut: 4,
	dex.HandleInvokeInstance: 5, dex.HandleInvokeStatic: 6, dex.HandleInvokeDirect: 7,
	dex.HandleInvokeConstructor: 8, dex.HandleInvokeInterface: 9,
}

func handleParts(c *interp.Call) (mirror.Value, error) {
	file := c.Linker.FileOf(c.Class(0))
	handle := file.MethodHandle(uint32(c.Int(1)))
	if handle.Kind.IsField() {
		field := file.Field(handle.Member)
		return indexArray(c, referenceKinds[handle.Kind], field.Class, field.Name, field.Type)
	}
	method := file.Method(handle.Member)
	return indexArray(c, referenceKinds[handle.Kind], method.Class, method.Name, method.Proto)
}
