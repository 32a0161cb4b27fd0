package dexer

import (
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
)

// desugarer replaces, within JVM code, what dex lacks or would run slowly.
type desugarer struct {
	*converter
	*assembler
	class string // the host or one of its lambdas
	spare int    // the first local that replacements may use
}

func (c *converter) desugar(class string, m *classfile.Method, b *body) *body {
	synchronized := m.Access&dex.AccSynchronized != 0
	if !synchronized && c.nests == nil && !slices.ContainsFunc(b.insns, c.needsDesugaring) {
		return b
	}
	d := &desugarer{c, rewriter(b), class, max(b.maxLocals, dex.ParamWords(m.Type)+1)}
	lock := 0
	if synchronized {
		lock = d.lock(m, b)
	}
	for at, in := range b.insns {
		d.mark(int32(at))
		d.line = in.line
		if synchronized && in.op.isReturn() {
			d.unlock(lock)
		}
		d.replace(in)
	}
	d.mark(int32(len(b.insns)))
	if synchronized {
		handler := d.newLabels(1)
		d.op(opRet) // stops code that runs off the end
		d.mark(handler)
		d.unlock(lock)
		d.op(opAthrow)
		d.handlers = append(d.handlers, classfile.Handler{Start: 0, End: len(b.insns), Target: int(handler)})
	}
	out := d.finish()
	for i, v := range b.variables {
		if v.Start == 0 {
			out.variables[i].Start = 0 // arguments are there before the lock is taken
		}
	}
	return out
}

func (c *converter) needsDesugaring(in insn) bool {
	return in.op == opInvokedynamic || in.op == opLdc && in.ref.Tag == classfile.TagDynamic || c.isOwnSpecial(in)
}

// isOwnSpecial recognises an invokespecial of one of the host's own virtual
// methods. Dex can call only the superclass's, or a private one, that way.
func (c *converter) isOwnSpecial(in insn) bool {
	if in.op != opInvokespecial || in.ref.Name == "<init>" {
		return false
	}
	m := c.ownMethod(in.ref)
	return m != nil && m.Code != nil && m.Access&(dex.AccPrivate|dex.AccStatic) == 0
}

// privateCopy returns a private method with the same code as one of the host's.
func (c *converter) privateCopy(m *classfile.Method) *classfile.Constant {
	name := m.Name + "$special"
	if c.declared[signature{name, m.Type}] == nil {
		access := m.Access&dex.AccSynchronized | dex.AccPrivate | dex.AccSynthetic
		duplicate := &classfile.Method{Access: access, Name: name, Type: m.Type, Code: m.Code}
		c.declared[signature{name, m.Type}] = duplicate
		c.queue = append(c.queue, job{class: c.classes[0], method: duplicate})
	}
	return memberRef(c.host.Name, name, m.Type)
}

// lock enters a synchronized method's monitor, and returns the local that keeps it.
func (d *desugarer) lock(m *classfile.Method, b *body) (slot int) {
	static := m.Access&dex.AccStatic != 0
	if static {
		d.ref(opLdc, classRef(d.class))
	} else {
		d.load(objectType, 0)
	}
	if static || slices.ContainsFunc(b.insns, func(in insn) bool { return in.op.isStore() && in.n == 0 }) {
		slot = d.spare
		d.spare++
		d.op(opDup)
		d.store(objectType, slot)
	}
	d.op(opMonitorenter)
	return slot
}

func (d *desugarer) unlock(slot int) {
	d.load(objectType, slot)
	d.op(opUnlock)
}

func (d *desugarer) replace(in insn) {
	switch {
	case in.op == opInvokedynamic:
		if !d.replaceCallSite(in.ref) {
			d.ref(opInvokedynamic, d.withoutDynamicArgs(in.ref))
		}
	case in.op == opLdc && in.ref.Tag == classfile.TagDynamic:
		d.ref(opInvokestatic, d.dynamicConstant(in.ref))
	case d.isOwnSpecial(in) && d.class == d.host.Name:
		d.ref(opInvokespecial, d.privateCopy(d.ownMethod(in.ref)))
	case d.nests == nil || !d.useAccessor(in):
		d.add(in)
	}
}

// replaceCallSite does the work of the JDK's well-known bootstrap methods ahead
// of time. It declines, adding nothing, unless the arguments are as compilers write them.
func (d *desugarer) replaceCallSite(site *classfile.Constant) bool {
	switch m := site.Bootstrap.Method; m.Class + m.Name {
	case "Ljava/lang/invoke/LambdaMetafactory;metafactory", "Ljava/lang/invoke/LambdaMetafactory;altMetafactory":
		return d.lambda(site)
	case "Ljava/lang/invoke/StringConcatFactory;makeConcat":
		return d.concat(site.Type, make([]string, len(slices.Collect(dex.Params(site.Type)))+1))
	case "Ljava/lang/invoke/StringConcatFactory;makeConcatWithConstants":
		return d.concat(site.Type, recipeText(site.Bootstrap.Args))
	case "Ljava/lang/runtime/ObjectMethods;bootstrap":
		return d.recordMethod(site)
	case "Ljava/lang/runtime/SwitchBootstraps;typeSwitch", "Ljava/lang/runtime/SwitchBootstraps;enumSwitch":
		return d.patternSwitch(site)
	}
	return false
}

func (d *desugarer) concat(proto string, text []string) bool {
	if len(text) != len(slices.Collect(dex.Params(proto)))+1 || !dex.IsReference(dex.ReturnType(proto)) {
		return false
	}
	d.add(insn{op: opConcat, ref: &classfile.Constant{Type: proto}, more: &operands{text: text}})
	return true
}

// recipeText returns the text around the arguments of a concatenation, or nil.
func recipeText(args []*classfile.Constant) []string {
	const argumentMark, constantMark = "\x01", "\x02"
	if len(args) == 0 || !allTagged(args, classfile.TagString) {
		return nil
	}
	if strings.Count(args[0].Name, constantMark) != len(args)-1 {
		return nil
	}
	text, constants := strings.Split(args[0].Name, argumentMark), args[1:]
	for i := range text {
		pieces := strings.Split(text[i], constantMark)
		for n := 1; n < len(pieces); n++ {
			pieces[n] = constants[0].Name + pieces[n]
			constants = constants[1:]
		}
		text[i] = strings.Join(pieces, "")
	}
	return text
}

func allTagged(args []*classfile.Constant, tag classfile.Tag) bool {
	return !slices.ContainsFunc(args, func(c *classfile.Constant) bool { return c.Tag != tag })
}

// startsWith reports whether the first arguments have these tags.
func startsWith(args []*classfile.Constant, tags ...classfile.Tag) bool {
	hasTag := func(c *classfile.Constant, tag classfile.Tag) bool { return c.Tag == tag }
	return len(args) >= len(tags) && slices.EqualFunc(args[:len(tags)], tags, hasTag)
}
