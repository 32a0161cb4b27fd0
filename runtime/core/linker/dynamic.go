package linker

import (
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
)

const (
	methodHandleDesc = "Ljava/lang/invoke/MethodHandle;"
	varHandleDesc    = "Ljava/lang/invoke/VarHandle;"
)

// Link is what an instruction that java.lang.invoke has a say in comes down to:
// a call of the static method Target, with the reference in Appendix, if any, as
// one more argument. For a constant there is only the Appendix.
type Link struct {
	Target   *mirror.Method
	Appendix *mem.Ref[mirror.Object]

	bound, failed bool // when it has failed, the Appendix is the error
}

type linkKey struct {
	referrer     *mirror.Class
	kind         dex.IndexKind
	index, proto uint32
}

type dynamicLinks struct {
	ids   map[linkKey]int32
	links []Link
	stubs map[string]*mirror.Method
}

// LinkDynamic links an invoke-polymorphic, invoke-custom, const-method-handle or
// const-method-type of referrer. The receiver is the first argument, if that is a reference.
func (l *Linker) LinkDynamic(referrer *mirror.Class, in *dex.Instruction, receiver *mirror.Object) (Link, error) {
	file, kind := l.FileOf(referrer), in.Op.Info().Index
	if kind == dex.IndexMethod {
		if target, err := l.linkWithoutJava(referrer, in, receiver); target != nil || err != nil {
			return Link{Target: target}, err
		}
	}
	key := linkKey{referrer, kind, in.Index, in.Proto}
	id, ok := l.dynamic.ids[key]
	if !ok {
		id = int32(len(l.dynamic.links))
		l.dynamic.ids[key], l.dynamic.links = id, append(l.dynamic.links, Link{})
	}
	if link := l.dynamic.links[id]; link.failed {
		// As in ART, and unlike on a JVM, the error is thrown once and the next use links again.
		if kind != dex.IndexCallSite || !l.linksConstant(referrer, file.CallSite(in.Index)) {
			l.dynamic.links[id] = Link{}
		}
		return Link{}, &request.Rethrow{Exception: link.Appendix.Get()}
	} else if link.bound {
		return link, nil
	}

	glue, err := l.BootClass(dynamicGlueDesc)
	if err != nil {
		return Link{}, err
	}
	if err := l.EnsureInitialized(glue); err != nil {
		return Link{}, err
	}
	// The glue gets what the instruction names as a list of constants, each a dex.ValueKind and its bits.
	constant := func(kind dex.ValueKind, index uint32) dex.Value { return dex.Value{Kind: kind, Bits: uint64(index)} }
	name, constants := "linkConstant", []dex.Value{constant(dex.ValueMethodType, in.Index)}
	switch kind {
	case dex.IndexMethodHandle:
		constants[0].Kind = dex.ValueMethodHandle
	case dex.IndexMethod:
		method := file.Method(in.Index)
		name, constants = "linkMethod", []dex.Value{
			constant(dex.ValueType, method.Class), constant(dex.ValueString, method.Name), constant(dex.ValueMethodType, in.Proto),
		}
	case dex.IndexCallSite:
		site := file.CallSite(in.Index)
		name, constants = "linkCallSite", append([]dex.Value{
			constant(dex.ValueMethodHandle, site.Bootstrap), constant(dex.ValueString, site.Name), constant(dex.ValueMethodType, site.Proto),
		}, site.Args...)
	}
	return Link{}, &request.Call{
		Method: glue.DeclaredMethod(name, "(ILjava/lang/Class;[J)V"),
		Args:   []mirror.Value{mirror.Int(id), mirror.Ref(referrer.AsObject()), mirror.Ref(l.constantArray(constants))},
	}
}

// linksConstant reports whether the dexer made a call site for a class file's dynamic constant, which must fail alike every time.
func (l *Linker) linksConstant(referrer *mirror.Class, site dex.CallSite) bool {
	file := l.FileOf(referrer)
	handle := file.MethodHandle(site.Bootstrap)
	if handle.Kind != dex.HandleInvokeStatic {
		return false
	}
	named := file.MethodRef(handle.Member)
	bootstrap := referrer.DeclaredMethod(named.Name, named.Proto)
	return bootstrap != nil && bootstrap.AccessFlags&dex.AccSynthetic != 0
}

func (l *Linker) constantArray(constants []dex.Value) *mirror.Object {
	class, length := l.ArrayOf(l.Primitive('J')), int32(2*len(constants))
	array := l.heap.Alloc(class, uint32(class.ArraySize(length))).AsArray()
	array.Length = length
	words := mirror.Elements[uint64](array)
	for i, constant := range constants {
		words[2*i], words[2*i+1] = uint64(constant.Kind), constant.Bits
	}
	return array.AsObject()
}

// BindLink takes the glue's answer. If threads have raced to link one site, the first answer stands.
func (l *Linker) BindLink(id int32, target *mirror.Method, appendix *mirror.Object, failed bool) {
	link := &l.dynamic.links[id]
	if link.bound {
		return
	}
	*link = Link{Target: target, bound: true, failed: failed}
	if appendix != nil {
		link.Appendix = mem.View[mem.Ref[mirror.Object]](l.heap.AllocRefs(2))
		link.Appendix.Set(appendix)
		layout.MarkCard(mem.PtrOf(link.Appendix))
	}
}

// linkWithoutJava links the signature-polymorphic calls that only the library makes, or returns nil.
func (l *Linker) linkWithoutJava(referrer *mirror.Class, in *dex.Instruction, receiver *mirror.Object) (*mirror.Method, error) {
	// This finds the method as it is declared, and checks access to it.
	declared, err := l.ResolveMethod(referrer, in.Index)
	if err != nil {
		return nil, err
	}
	owner, descriptor := declared.Class(), l.FileOf(referrer).ProtoDescriptor(in.Proto)
	switch {
	case !IsSignaturePolymorphic(declared):
		return nil, request.Throwf(request.IncompatibleClassChangeError, "'%s' is not signature polymorphic", PrettyMethod(declared))
	case declared.AccessFlags&dex.AccPublic == 0:
		return l.HandleStub(declared, descriptor), nil
	case owner.Desc() == varHandleDesc && receiver != nil && referrer.IsBoot() && referrer.Package() != owner.Package() && referrer.Flags&mirror.ClassHidden == 0:
		return varHandleOperation(receiver.Class(), declared.Name(), l.FileOf(referrer).Shorty(in.Proto)), nil
	}
	return nil, nil
}

// IsSignaturePolymorphic reports whether m takes its descriptor from each call site.
func IsSignaturePolymorphic(m *mirror.Method) bool {
	const flags = dex.AccNative | dex.AccVarargs
	return m.AccessFlags&flags == flags && m.Class().IsBoot() && (m.Class().Desc() == methodHandleDesc || m.Class().Desc() == varHandleDesc)
}

// varHandleOperation returns the static method with which a class of VarHandles
// does an access, if it fits the site as it is. The library keeps each of its
// VarHandles in a constant, so the first handle that a site sees stands for all.
func varHandleOperation(handle *mirror.Class, name, shorty string) *mirror.Method {
	for c := handle; c.Desc() != varHandleDesc; c = c.Super.Must() {
		methods := c.Methods.All()
		for i := range methods {
			if m := &methods[i]; m.IsStatic() && m.Name() == name {
				if m.Shorty()[2:] == shorty[1:] && (shorty[0] == 'V' || shorty[0] == m.Shorty()[0]) {
					return m
				}
				return nil
			}
		}
	}
	return nil
}

// HandleStub returns the form of MethodHandle's invokeBasic, or of a linkTo
// method, that has a given descriptor. It is static, with any receiver as its first parameter.
func (l *Linker) HandleStub(declared *mirror.Method, descriptor string) *mirror.Method {
	if !declared.IsStatic() {
		descriptor = "(" + methodHandleDesc + descriptor[1:]
	}
	key := declared.Name() + descriptor
	if stub := l.dynamic.stubs[key]; stub != nil {
		return stub
	}
	var shorty strings.Builder
	shorty.WriteByte(dex.ShortyChar(dex.ReturnType(descriptor)))
	for parameter := range dex.Params(descriptor) {
		shorty.WriteByte(dex.ShortyChar(parameter))
	}
	stub := &allocRecords[mirror.Method](l, 1)[0]
	stub.Owner = declared.Owner
	stub.NameSym = declared.NameSym
	stub.DexIndex = declared.DexIndex
	stub.Descriptor.Set(l.symbol(descriptor))
	stub.ShortySym.Set(l.symbol(shorty.String()))
	stub.AccessFlags = dex.AccStatic | dex.AccNative | dex.AccSynthetic
	stub.Flags = mirror.MethodHidden
	sizeBodiless(stub)
	l.dynamic.stubs[key] = stub
	return stub
}
