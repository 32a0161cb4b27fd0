package natives

import (
	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/linker"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
)

func init() {
	register("java/lang/invoke/MethodHandle", methods{
		"invokeBasic":     invokeBasic,
		"linkToStatic":    linkToStatic,
		"linkToSpecial":   linkToReceiver(false),
		"linkToVirtual":   linkToReceiver(true),
		"linkToInterface": linkToReceiver(true),
		"invoke":          notReflective,
		"invokeExact":     notReflective,
	})
	register("java/lang/invoke/MethodHandleNatives", methods{
		"findMethod": findHandleMethod,
		"findField": func(c *interp.Call) (mirror.Value, error) {
			return mirror.Value(c.Linker.FindField(c.Class(0), c.Linker.MUTF8(c.Ref(1)), c.Linker.MUTF8(c.Ref(2))).Addr()), nil
		},
		"fieldOwner": func(c *interp.Call) (mirror.Value, error) {
			return mirror.Ref(recordArg[mirror.Field](c, 0).Class().AsObject()), nil
		},
		"fieldOffset": func(c *interp.Call) (mirror.Value, error) {
			return mirror.Value(recordArg[mirror.Field](c, 0).Offset), nil
		},
		"isPolymorphic": func(c *interp.Call) (mirror.Value, error) {
			return mirror.Bool(linker.IsSignaturePolymorphic(recordArg[mirror.Method](c, 0))), nil
		},
		"isCallerSensitive": func(c *interp.Call) (mirror.Value, error) {
			m := recordArg[mirror.Method](c, 0)
			file := c.Linker.FileOf(m.Class())
			_, marked := file.Annotations(file.ClassDef(m.Class().ClassDef).AnnotationsOff).Method(m.DexIndex).Find("Ljdk/internal/reflect/CallerSensitive;")
			return mirror.Bool(marked && m.Class().IsBoot()), nil
		},
	})
	register("java/lang/invoke/DynamicLinker", methods{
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
			c.Linker.BindLink(c.Int(0), recordArg[mirror.Method](c, 1), c.Ref(2), c.Bool(3))
			return 0, nil
		},
	})
}

// recordArg returns argument i, the address of one of the runtime's records.
func recordArg[T any](c *interp.Call, i int) *T {
	return mem.Follow[T](c.Heap.Base(), mem.Addr(c.Args[i]))
}

func notReflective(c *interp.Call) (mirror.Value, error) {
	return 0, request.Throwf("java.lang.UnsupportedOperationException", "cannot reflectively invoke MethodHandle.%s", c.Method.Name())
}

func findHandleMethod(c *interp.Call) (mirror.Value, error) {
	class := c.Class(0)
	name := c.Linker.MUTF8(c.Ref(1))
	descriptor := c.Linker.MUTF8(c.Ref(2))
	declared := class.DeclaredMethod(name, "([Ljava/lang/Object;)Ljava/lang/Object;")
	if declared != nil && linker.IsSignaturePolymorphic(declared) && declared.AccessFlags&dex.AccPublic == 0 {
		return mirror.Value(c.Linker.HandleStub(declared, descriptor).Addr()), nil
	}
	return mirror.Value(c.Linker.FindMethod(class, name, descriptor).Addr()), nil
}

// handleFields holds the offsets on the way from a MethodHandle to the method that runs it.
type handleFields struct{ form, entry, record uint32 }

// handleField finds a field of a class of java.lang.invoke, of which there is an instance, once.
func handleField(c *interp.Call, offset *uint32, class, name string) uint32 {
	if *offset == 0 {
		*offset = c.Linker.LookupClass(c.Linker.BootLoader(), "Ljava/lang/invoke/"+class+";").DeclaredField(name).Offset
	}
	return *offset
}

// methodOf returns the method that a resolved MemberName stands for.
func (fields *handleFields) methodOf(c *interp.Call, member *mirror.Object) *mirror.Method {
	return mem.Follow[mirror.Method](member.Ptr(), *mirror.FieldAt[mem.Addr](member, handleField(c, &fields.record, "MemberName", "record")))
}

// invokeBasic runs a handle's LambdaForm.
func invokeBasic(c *interp.Call) (mirror.Value, error) {
	if c.Ref(0) == nil {
		return 0, interp.ErrNullPointer
	}
	fields := interp.StateOf[handleFields](c.Interpreter)
	form := c.Ref(0).Ref(handleField(c, &fields.form, "MethodHandle", "form"))
	return 0, c.TailCall(fields.methodOf(c, form.Ref(handleField(c, &fields.entry, "LambdaForm", "vmentry"))), c.Args)
}

// linkTarget splits the arguments of a linkTo method into the MemberName's method, which comes last, and its own.
func linkTarget(c *interp.Call) (*mirror.Method, []mirror.Value) {
	last := len(c.Args) - 1
	return interp.StateOf[handleFields](c.Interpreter).methodOf(c, c.Ref(last)), c.Args[:last]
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
	dex.HandleInstanceGet: 1, dex.HandleStaticGet: 2, dex.HandleInstancePut: 3, dex.HandleStaticPut: 4, dex.HandleInvokeInstance: 5,
	dex.HandleInvokeStatic: 6, dex.HandleInvokeDirect: 7, dex.HandleInvokeConstructor: 8, dex.HandleInvokeInterface: 9,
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
