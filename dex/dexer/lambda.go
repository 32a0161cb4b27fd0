package dexer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
	"github.com/dextab/dextab/dex/model"
)

// lambda is a call site of LambdaMetafactory.
type lambda struct {
	site         *classfile.Constant
	erased       string              // the type of the interface's method
	target       *classfile.Constant // the handle of the implementation
	instantiated string              // the type that the method enforces
	serializable bool
	interfaces   []string
	bridges      []string

	captured []string
	class    *model.Class
}

func parseLambda(site *classfile.Constant) (*lambda, bool) {
	const flagSerializable, flagMarkers, flagBridges = 1, 2, 4
	args, iface := site.Bootstrap.Args, dex.ReturnType(site.Type)
	if !startsWith(args, classfile.TagMethodType, classfile.TagMethodHandle, classfile.TagMethodType) ||
		args[1].Kind < classfile.RefInvokeVirtual || iface[0] != 'L' {
		return nil, false
	}
	l := &lambda{
		site: site, erased: args[0].Type, target: args[1], instantiated: args[2].Type,
		interfaces: []string{iface}, captured: slices.Collect(dex.Params(site.Type)),
	}
	l.bridges = []string{l.erased}
	args = args[3:]
	var flags uint64
	if startsWith(args, classfile.TagInt) {
		flags = args[0].Bits
		args = args[1:]
	}
	// counted takes a list that follows its length.
	counted := func(flag uint64, tag classfile.Tag) (list []*classfile.Constant) {
		hasCount := flags&flag != 0 && startsWith(args, classfile.TagInt)
		if hasCount && args[0].Bits < uint64(len(args)) && allTagged(args[1:1+args[0].Bits], tag) {
			list = args[1 : 1+args[0].Bits]
			args = args[1+args[0].Bits:]
		}
		return list
	}
	for _, marker := range counted(flagMarkers, classfile.TagClass) {
		l.interfaces = appendNew(l.interfaces, marker.Class)
	}
	for _, bridge := range counted(flagBridges, classfile.TagMethodType) {
		l.bridges = appendNew(l.bridges, bridge.Type)
	}
	l.serializable = flags&flagSerializable != 0
	if l.serializable {
		l.interfaces = appendNew(l.interfaces, "Ljava/io/Serializable;")
	}
	return l, len(args) == 0 && l.aritiesAgree()
}

func appendNew(list []string, s string) []string {
	if slices.Contains(list, s) {
		return list
	}
	return append(list, s)
}

// targetType returns the type of the target's handle, with its receiver or its new object.
func (l *lambda) targetType() string {
	switch t := l.target; t.Kind {
	case classfile.RefInvokeStatic:
		return t.Type
	case classfile.RefNewInvokeSpecial:
		return withReturn(t.Type, t.Class)
	default:
		return withReceiver(t.Class, t.Type)
	}
}

func (l *lambda) aritiesAgree() bool {
	arity := func(proto string) int { return len(slices.Collect(dex.Params(proto))) }
	wanted, isVoid := arity(l.targetType())-len(l.captured), dex.ReturnType(l.targetType()) == "V"
	return !slices.ContainsFunc(append([]string{l.instantiated}, l.bridges...), func(proto string) bool {
		return arity(proto) != wanted || isVoid && dex.ReturnType(proto) != "V"
	})
}

func capturedField(i int) string { return fmt.Sprintf("arg$%d", i+1) }

// lambda replaces a call site with an instance of a new class.
func (d *desugarer) lambda(site *classfile.Constant) bool {
	l, ok := parseLambda(site)
	if !ok {
		return false
	}
	l.class = &model.Class{
		Name:   fmt.Sprintf("%s$$Lambda$%d;", strings.TrimSuffix(d.host.Name, ";"), len(d.classes)),
		Access: dex.AccFinal | dex.AccSynthetic, Super: objectType, Interfaces: l.interfaces,
	}
	d.classes = append(d.classes, l.class)
	for i, typ := range l.captured {
		field := &model.Field{Name: capturedField(i), Type: typ, Access: dex.AccPrivate | dex.AccFinal}
		l.class.Fields = append(l.class.Fields, field)
	}
	constructor := d.generate(l.class, 0, "<init>", withReturn(site.Type, "V"), l.constructor())
	call := d.targetCall(l)
	for _, proto := range l.bridges {
		access := uint32(dex.AccPublic)
		if proto != l.erased {
			access |= dex.AccBridge
		}
		d.generate(l.class, access, site.Name, proto, l.method(proto, call))
	}
	if l.serializable {
		d.generate(l.class, dex.AccPrivate|dex.AccFinal, "writeReplace", "()"+objectType, l.writeReplace(d.host.Name))
	}
	if len(l.captured) > 0 {
		d.ref(opConstruct, constructor)
		return true
	}
	instance := memberRef(l.class.Name, "INSTANCE", l.interfaces[0])
	const access = dex.AccStatic | dex.AccFinal | dex.AccSynthetic
	l.class.Fields = []*model.Field{{Name: instance.Name, Type: instance.Type, Access: access}}
	a := newAssembler()
	a.ref(opConstruct, constructor)
	a.ref(opPutstatic, instance)
	a.op(opReturn)
	d.generate(l.class, dex.AccStatic, "<clinit>", "()V", a.finish())
	d.ref(opGetstatic, instance)
	return true
}

// targetCall returns the instruction with which the lambda's class reaches the implementation.
func (c *converter) targetCall(l *lambda) insn {
	switch t := l.target; t.Kind {
	case classfile.RefInvokeStatic:
		return insn{op: opInvokestatic, ref: t}
	case classfile.RefInvokeVirtual:
		return insn{op: opInvokevirtual, ref: t}
	case classfile.RefInvokeInterface:
		return insn{op: opInvokeinterface, ref: t}
	case classfile.RefNewInvokeSpecial:
		return insn{op: opConstruct, ref: t}
	default:
		if c.isPrivate(t) {
			return insn{op: opInvokespecial, ref: t}
		}
		proto := withReceiver(c.host.Name, t.Type) // only the host can call its superclass's method
		helper := c.helper(t, "super", proto, func() *body { return forwarder(proto, opInvokespecial, t) })
		return insn{op: opInvokestatic, ref: helper}
	}
}

func (l *lambda) constructor() *body {
	a := newAssembler()
	a.load(objectType, 0)
	a.member(opInvokespecial, objectType, "<init>", "()V")
	slot := 1
	for i, typ := range l.captured {
		a.load(objectType, 0)
		a.load(typ, slot)
		a.member(opPutfield, l.class.Name, capturedField(i), typ)
		slot += dex.Words(typ)
	}
	a.op(opReturn)
	return a.finish()
}

func (l *lambda) loadCaptured(a *assembler, i int) {
	a.load(objectType, 0)
	a.member(opGetfield, l.class.Name, capturedField(i), l.captured[i])
}

func (l *lambda) method(proto string, call insn) *body {
	a := newAssembler()
	for i := range l.captured {
		l.loadCaptured(a, i)
	}
	enforced := slices.Collect(dex.Params(l.instantiated))
	wanted := slices.Collect(dex.Params(l.targetType()))[len(l.captured):]
	slot := 1
	for i, typ := range slices.Collect(dex.Params(proto)) {
		a.load(typ, slot)
		slot += dex.Words(typ)
		if dex.IsReference(typ) && dex.IsReference(enforced[i]) {
			a.adapt(typ, enforced[i])
			typ = enforced[i]
			if dex.IsReference(wanted[i]) {
				continue // the factory demands that it is a subtype
			}
		}
		a.adapt(typ, wanted[i])
	}
	a.add(call)
	got, result := dex.ReturnType(l.targetType()), dex.ReturnType(proto)
	if result != "V" {
		a.adapt(got, result)
	} else if got != "V" {
		a.op(opPop + jvmOp(dex.Words(got)-1))
	}
	a.ret(result)
	return a.finish()
}

// adapt converts the value on the stack by casting, boxing, unboxing or widening.
func (a *assembler) adapt(from, to string) {
	switch {
	case from == to:
	case !dex.IsReference(from) && !dex.IsReference(to):
		a.widen(from, to)
	case !dex.IsReference(from):
		if primitive := unwrapped(to); primitive != "" {
			a.widen(from, primitive)
			from = primitive
		}
		a.box(from)
	case dex.IsReference(to):
		if to != objectType {
			a.ref(opCheckcast, classRef(to))
		}
	case unwrapped(from) != "":
		a.unbox(from, unwrapped(from))
		a.widen(unwrapped(from), to)
	default:
		wrapper := numberType
		if to == "Z" || to == "C" {
			wrapper = wrappers[to]
		}
		a.ref(opCheckcast, classRef(wrapper))
		a.unbox(wrapper, to)
	}
}

func unwrapped(class string) string {
	for primitive, wrapper := range wrappers {
		if wrapper == class {
			return primitive
		}
	}
	return ""
}

func (a *assembler) widen(from, to string) {
	// Each type's three conversions go to the other three types, in order.
	if source, target := typeOffset(from), typeOffset(to); source < target {
		a.op([...]jvmOp{opI2l, opL2i, opF2i}[source] + target - 1)
	}
}

// writeReplace describes the lambda as the host's $deserializeLambda$ expects it.
func (l *lambda) writeReplace(host string) *body {
	const class = "Ljava/lang/invoke/SerializedLambda;"
	names := strings.Repeat(stringType, 3)
	a := newAssembler()
	a.ref(opLdc, classRef(host))
	a.pushString(internalName(l.interfaces[0]))
	a.pushString(l.site.Name)
	a.pushString(l.erased)
	a.pushInt(int(l.target.Kind))
	a.pushString(internalName(l.target.Class))
	a.pushString(l.target.Name)
	a.pushString(l.target.Type)
	a.pushString(l.instantiated)
	a.pushArray(len(l.captured), func(i int) {
		l.loadCaptured(a, i)
		a.box(l.captured[i])
	})
	a.member(opConstruct, class, "<init>", "("+classType+names+"I"+names+stringType+"["+objectType+")V")
	a.op(opAreturn)
	return a.finish()
}
