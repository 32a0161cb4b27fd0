package linker

import (
	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// Link is what an instruction that java.lang.invoke has a say in comes down to:
// a call of the static method Target, with the reference in Appendix, if any, as
// one more argument. For a constant there is only the Appendix.
type Link struct {
	Target   *mirror.Method
	Appendix *mem.Ref[mirror.Object]

	state linkState
}

type linkState uint8

const (
	linkPending linkState = iota // the glue has not answered
	linkBound
	linkFailed // the Appendix is the error
)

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
	file := l.FileOf(referrer)
	kind := in.Op.Info().Index
	if kind == dex.IndexMethod {
		if target, err := l.linkWithoutJava(referrer, in, receiver); target != nil || err != nil {
			return Link{Target: target}, err
		}
	}
	key := linkKey{referrer, kind, in.Index, in.Proto}
	id, ok := l.dynamic.ids[key]
	if !ok {
		id = int32(len(l.dynamic.links))
		l.dynamic.ids[key] = id
		l.dynamic.links = append(l.dynamic.links, Link{})
	}
	link := l.dynamic.links[id]
	switch link.state {
	case linkBound:
		return link, nil
	case linkFailed:
		// As in ART, and unlike on a JVM, the error is thrown once and the next use links again.
		if kind != dex.IndexCallSite || !l.linksConstant(referrer, file.CallSite(in.Index)) {
			l.dynamic.links[id] = Link{}
		}
		return Link{}, &request.Rethrow{Exception: link.Appendix.Get()}
	}

	glue, err := l.BootClass(wellknown.DynamicLinker)
	if err != nil {
		return Link{}, err
	}
	if err := l.EnsureInitialized(glue); err != nil {
		return Link{}, err
	}
	method, constants := glueCall(file, in)
	return Link{}, &request.Call{
		Method: method.In(glue),
		Args:   []mirror.Value{mirror.Int(id), mirror.Ref(referrer.AsObject()), mirror.Ref(l.constantArray(constants))},
	}
}

// glueCall returns the method of DynamicLinker that links an instruction, and what the
// instruction names, as a list of constants.
func glueCall(file *dex.File, in *dex.Instruction) (*wellknown.Method, []dex.Value) {
	constant := func(kind dex.ValueKind, index uint32) dex.Value { return dex.Value{Kind: kind, Bits: uint64(index)} }
	switch in.Op.Info().Index {
	case dex.IndexMethodHandle:
		return wellknown.LinkConstant, []dex.Value{constant(dex.ValueMethodHandle, in.Index)}
	case dex.IndexMethod:
		method := file.Method(in.Index)
		return wellknown.LinkMethod, []dex.Value{
			constant(dex.ValueType, method.Class),
			constant(dex.ValueString, method.Name),
			constant(dex.ValueMethodType, in.Proto),
		}
	case dex.IndexCallSite:
		site := file.CallSite(in.Index)
		fixed := []dex.Value{
			constant(dex.ValueMethodHandle, site.Bootstrap),
			constant(dex.ValueString, site.Name),
			constant(dex.ValueMethodType, site.Proto),
		}
		return wellknown.LinkCallSite, append(fixed, site.Args...)
	}
	return wellknown.LinkConstant, []dex.Value{constant(dex.ValueMethodType, in.Index)}
}

// linksConstant reports whether the dexer made a call site for a class file's dynamic constant, which must fail
// alike every time.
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

// constantArray returns a long[] that has the dex.ValueKind and the bits of each constant.
func (l *Linker) constantArray(constants []dex.Value) *mirror.Object {
	class := l.ArrayOf(l.Primitive('J'))
	length := int32(2 * len(constants))
	array := l.heap.Alloc(class, uint32(class.ArraySize(length))).AsArray()
	array.Length = length
	words := mirror.Elements[uint64](array)
	for i, constant := range constants {
		words[2*i] = uint64(constant.Kind)
		words[2*i+1] = constant.Bits
	}
	return array.AsObject()
}

// BindLink takes the glue's answer. If threads have raced to link one site, the first answer stands.
func (l *Linker) BindLink(id int32, target *mirror.Method, appendix *mirror.Object, failed bool) {
	link := &l.dynamic.links[id]
	if link.state != linkPending {
		return
	}
	*link = Link{Target: target, state: linkBound}
	if failed {
		link.state = linkFailed
	}
	if appendix != nil {
		link.Appendix = mem.View[mem.Ref[mirror.Object]](l.heap.AllocRefs(2))
		link.Appendix.Set(appendix)
		layout.MarkCard(mem.PtrOf(link.Appendix))
	}
}
