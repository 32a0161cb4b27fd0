package dexer

import (
	"slices"

	"github.com/dextab/dextab/dex/classfile"
)

// Dex has no dynamic constants. Each becomes a helper method with one
// invoke-custom, whose call site gives the constant. So it is resolved once,
// lazily, with the host's access, and it fails in the same way every time.

const (
	handleType     = "Ljava/lang/invoke/MethodHandle;"
	methodTypeType = "Ljava/lang/invoke/MethodType;"
	callSiteType   = "Ljava/lang/invoke/CallSite;"
	bootstrapProto = "(Ljava/lang/invoke/MethodHandles$Lookup;" + stringType + methodTypeType + ")" + callSiteType
)

// bootstrapKey tells the helper that links a constant from the one that fetches it.
type bootstrapKey struct{ *classfile.Constant }

func (c *converter) dynamicConstant(k *classfile.Constant) *classfile.Constant {
	proto := "()" + k.Type
	return c.helper(k, "constant", proto, func() *body {
		site := c.linkedBy(k, proto, func(a *assembler) {
			const typeSlot = 3
			a.load(methodTypeType, 2)
			a.member(opInvokevirtual, methodTypeType, "returnType", "()"+classType)
			a.store(classType, typeSlot)
			a.load(classType, typeSlot)
			a.callBootstrap(k.Bootstrap, typeSlot)
			const methodHandles = "Ljava/lang/invoke/MethodHandles;"
			a.member(opInvokestatic, methodHandles, "constant", "("+classType+objectType+")"+handleType)
			a.member(opConstruct, "Ljava/lang/invoke/ConstantCallSite;", "<init>", "("+handleType+")V")
		})
		return forwarder(proto, opInvokedynamic, site)
	})
}

// withoutDynamicArgs returns a call site that dex can encode.
func (c *converter) withoutDynamicArgs(site *classfile.Constant) *classfile.Constant {
	isDynamic := func(arg *classfile.Constant) bool { return arg.Tag == classfile.TagDynamic }
	if !slices.ContainsFunc(site.Bootstrap.Args, isDynamic) {
		return site
	}
	return c.linkedBy(site, site.Type, func(a *assembler) {
		a.callBootstrap(site.Bootstrap, 2)
		a.ref(opCheckcast, classRef(callSiteType))
	})
}

// linkedBy returns a call site whose bootstrap method is a new helper, which
// returns the CallSite that pushSite pushes.
func (c *converter) linkedBy(k *classfile.Constant, proto string, pushSite func(*assembler)) *classfile.Constant {
	handle := *c.helper(bootstrapKey{k}, "bootstrap", bootstrapProto, func() *body {
		a := newAssembler()
		pushSite(a)
		a.op(opAreturn)
		return a.finish()
	})
	handle.Tag = classfile.TagMethodHandle
	handle.Kind = classfile.RefInvokeStatic
	return &classfile.Constant{
		Tag:       classfile.TagInvokeDynamic,
		Name:      k.Name,
		Type:      proto,
		Bootstrap: &classfile.Bootstrap{Method: &handle},
	}
}

// callBootstrap calls the original bootstrap method with the lookup and name
// in the first two locals, the type in another, and its own arguments.
func (a *assembler) callBootstrap(b *classfile.Bootstrap, typeSlot int) {
	slots := []int{0, 1, typeSlot}
	a.ref(opLdc, b.Method)
	a.pushArray(len(slots)+len(b.Args), func(i int) {
		if i < len(slots) {
			a.load(objectType, slots[i])
			return
		}
		arg := b.Args[i-len(slots)]
		a.ref(opLdc, arg)
		a.box(constantType(arg))
	})
	a.member(opInvokevirtual, handleType, "invokeWithArguments", "(["+objectType+")"+objectType)
}
