package dexer

import (
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
	"github.com/dextab/dextab/dex/model"
)

// The most argument registers of the list formats and of the range formats.
const (
	maxListArgs  = 5
	maxRangeArgs = 255
)

func (t *translator) invoke(in *insn) {
	m := in.ref
	args := t.popArgs(m.Type, in.op != opInvokestatic && in.op != opInvokedynamic)
	if in.op == opInvokedynamic {
		t.call(dex.OpInvokeCustom, model.Ref{Site: t.callSite(m)}, args...)
	} else if declared := polymorphicType(m); declared != "" {
		call := t.call(dex.OpInvokePolymorphic, model.Ref{Class: m.Class, Name: m.Name, Type: declared}, args...)
		call.proto = t.typeIndex(m.Type)
	} else {
		t.call(t.invokeOp(in), model.Ref{Class: m.Class, Name: m.Name, Type: m.Type}, args...)
	}
	result := dex.ReturnType(m.Type)
	if result == "V" {
		return
	}
	if k := kindOf(result); t.at+1 < t.block.end && t.insns[t.at+1].op == opPop+jvmOp(k.words()-1) {
		t.at++
	} else {
		t.define(dex.OpMoveResult+dex.Opcode(k), k, none, none)
		t.declare(result)
	}
}

func (t *translator) invokeOp(in *insn) dex.Opcode {
	switch {
	case in.op == opInvokestatic:
		return dex.OpInvokeStatic
	case in.ref.Name == "<init>" || t.isPrivate(in.ref):
		return dex.OpInvokeDirect
	case in.op == opInvokespecial:
		return dex.OpInvokeSuper
	case in.op == opInvokeinterface:
		return dex.OpInvokeInterface
	}
	return dex.OpInvokeVirtual
}

// polymorphicType returns the declared type of a signature-polymorphic method,
// or "" for any other.
func polymorphicType(m *classfile.Constant) string {
	const params = "([" + objectType + ")"
	hasPrefix := func(prefixes ...string) bool {
		return slices.ContainsFunc(prefixes, func(p string) bool { return strings.HasPrefix(m.Name, p) })
	}
	switch m.Class {
	case "Ljava/lang/invoke/MethodHandle;":
		if m.Name == "invoke" || m.Name == "invokeExact" || m.Name == "invokeBasic" || hasPrefix("linkTo") {
			return params + objectType
		}
	case "Ljava/lang/invoke/VarHandle;":
		switch {
		case m.Name == "set" || hasPrefix("setVolatile", "setOpaque", "setRelease"):
			return params + "V"
		case hasPrefix("compareAndSet", "weakCompareAndSet"):
			return params + "Z"
		case m.Name == "get" || hasPrefix("getVolatile", "getOpaque", "getAcquire", "getAnd", "compareAndExchange"):
			return params + objectType
		}
	}
	return ""
}

// popArgs pops the arguments of a call, and returns them first to last.
func (t *translator) popArgs(proto string, receiver bool) []value {
	args := make([]value, 0, maxListArgs)
	if receiver {
		args = append(args, literal(ref, 0))
	}
	for typ := range dex.Params(proto) {
		args = append(args, literal(kindOf(typ), 0))
	}
	for i, arg := range slices.Backward(args) {
		args[i] = t.pop(arg.kind)
	}
	return args
}

// call emits an invoke or a filled-new-array.
func (t *translator) call(op dex.Opcode, target model.Ref, args ...value) *instr {
	regs, words := make([]operand, len(args)), int32(0)
	for _, v := range args {
		words += v.kind.words()
	}
	if words > maxRangeArgs {
		t.failf("a call has %d words of arguments", words)
	}
	if words > maxListArgs && !t.areConsecutiveParams(args) {
		t.makeRange(args)
	}
	for i, v := range args {
		regs[i] = t.use(v)
	}
	for _, o := range regs {
		t.touch(o)
	}
	out := t.emit(op, none, none, none)
	out.args = regs
	out.index = t.code.AddRef(target)
	return out
}

// areConsecutiveParams recognises a call that passes on a run of the method's own arguments.
func (t *translator) areConsecutiveParams(args []value) bool {
	next := args[0].reg
	for _, v := range args {
		if !t.isLocal(v.reg) || v.reg != next {
			return false
		}
		next += vreg(v.kind.words())
	}
	return int32(next) <= t.paramWords()
}

func (t *translator) paramWords() (words int32) {
	t.eachParam(func(slot int, typ string) { words = int32(slot + dex.Words(typ)) })
	return words
}

// makeRange turns the arguments into a group of temporaries that will get consecutive registers.
func (t *translator) makeRange(args []value) {
	group := make([]vreg, len(args))
	for i, v := range args {
		if !t.isTemp(v.reg) || t.temp(v.reg).group != 0 {
			args[i] = t.copyOf(v)
		}
		group[i] = args[i].reg
		t.temp(group[i]).group = int32(len(t.groups) + 1)
	}
	t.groups = append(t.groups, group)
}

func (t *translator) construct(class, proto string, args ...value) value {
	t.newInstance(class)
	object := t.pop(ref)
	constructor := model.Ref{Class: class, Name: "<init>", Type: proto}
	t.call(dex.OpInvokeDirect, constructor, append([]value{object}, args...)...)
	return object
}

// concat joins values with a StringBuilder, after all of them have been evaluated.
func (t *translator) concat(proto string, text []string) {
	args, types := t.popArgs(proto, false), slices.Collect(dex.Params(proto))
	builder := t.construct(builderType, "()V")
	appendValue := func(typ string, v value) {
		switch {
		case typ == "B" || typ == "S":
			typ = "I"
		case dex.IsReference(typ) && typ != stringType:
			typ = objectType
		}
		method := model.Ref{Class: builderType, Name: "append", Type: "(" + typ + ")" + builderType}
		t.call(dex.OpInvokeVirtual, method, builder, v)
	}
	for i, s := range text {
		if s != "" {
			t.define(dex.OpConstString, ref, none, none).index = t.code.AddRef(model.Ref{Name: s})
			appendValue(stringType, t.pop(ref))
		}
		if i < len(args) {
			appendValue(types[i], args[i])
		}
	}
	t.call(dex.OpInvokeVirtual, model.Ref{Class: builderType, Name: "toString", Type: "()" + stringType}, builder)
	t.define(dex.OpMoveResultObject, ref, none, none)
}

func (c *converter) callSite(site *classfile.Constant) *model.CallSite {
	s := &model.CallSite{Bootstrap: c.constantValue(site.Bootstrap.Method).Ref, Name: site.Name, Proto: site.Type}
	for _, arg := range site.Bootstrap.Args {
		s.Args = append(s.Args, c.constantValue(arg))
	}
	return s
}

var handleKinds = [...]dex.HandleKind{
	classfile.RefGetField: dex.HandleInstanceGet, classfile.RefGetStatic: dex.HandleStaticGet,
	classfile.RefPutField: dex.HandleInstancePut, classfile.RefPutStatic: dex.HandleStaticPut,
	classfile.RefInvokeVirtual: dex.HandleInvokeInstance, classfile.RefInvokeStatic: dex.HandleInvokeStatic,
	classfile.RefInvokeSpecial: dex.HandleInvokeDirect, classfile.RefNewInvokeSpecial: dex.HandleInvokeConstructor,
	classfile.RefInvokeInterface: dex.HandleInvokeInterface,
}

// constantValue converts any loadable constant but a dynamic one.
func (c *converter) constantValue(k *classfile.Constant) model.Value {
	switch k.Tag {
	case classfile.TagString:
		return stringValue(k.Name)
	case classfile.TagClass:
		return typeValue(k.Class)
	case classfile.TagMethodType:
		return model.Value{Kind: dex.ValueMethodType, Ref: model.Ref{Type: k.Type}}
	case classfile.TagMethodHandle:
		handle := handleKinds[k.Kind]
		if (k.Kind == classfile.RefInvokeVirtual || k.Kind == classfile.RefInvokeInterface) && c.isPrivate(k) {
			handle = dex.HandleInvokeDirect
		}
		member := model.Ref{Class: k.Class, Name: k.Name, Type: k.Type, Handle: handle}
		return model.Value{Kind: dex.ValueMethodHandle, Ref: member}
	}
	return primitiveValue(constantType(k), k.Bits)
}
