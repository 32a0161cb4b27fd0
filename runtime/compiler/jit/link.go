package jit

import (
	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/compiler/hgraph/builder"
	"github.com/dextab/dextab/runtime/compiler/lower"
	"github.com/dextab/dextab/runtime/core/decoded"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/mirror"
)

const (
	// relinkThreshold is how often a code's unresolved sites may go through the helper before it
	// is compiled again without them.
	relinkThreshold = 2000
	// unlinkedWeight is how many of those a site counts for when it has to leave instead.
	unlinkedWeight = 20
)

// link is what a site that was unresolved at compile time has turned out to name.
type link struct {
	// value is a class, a method, or a field's offset or address.
	value    uint32
	dispatch mirror.Dispatch
	// needs is the class that must be initialised first, if any.
	needs *mirror.Class
}

// linked returns a site's link. Until the interpreter has loaded and initialised what it needs,
// it makes the code leave instead, and the value is zero.
func (c *Compiler) linked(number uint32) link {
	site := &c.sites.All[number]
	l, known := c.links[number]
	if !known {
		l = c.peek(site)
		if l.value != 0 {
			c.links[number] = l
		}
	}
	k := c.codes[site.Owner]
	k.linkedUses++
	if k.linkedUses >= relinkThreshold && k.status == current && k.at.dropped < maxSpeculativeCompiles {
		c.invalidateBecause(k, "what it names has been linked since")
	}
	// A long loop must not stay in code that has been given up.
	if l.value == 0 || k.status != current || l.needs != nil && !c.mayUse(l.needs) {
		k.linkedUses += unlinkedWeight
		c.leaveUnless(false)
		return link{}
	}
	return l
}

// peek links a site if that takes no loading and does not fail.
func (c *Compiler) peek(site *lower.Site) (l link) {
	m := c.method(site.Pos.Method)
	linker := c.in.Linker
	referrer := m.Class()
	op := dex.Decode(linker.CodeOf(m).Insns, int(site.Pos.PC)).Op
	switch site.Action {
	case lower.ActionResolveClass:
		l.value = uint32(linker.PeekType(referrer, site.Index).AsObject().Addr())
	case lower.ActionResolveField:
		f := linker.PeekField(referrer, site.Index)
		if f == nil || !builder.MayAccess(referrer, op, f) {
			break
		}
		l.value = f.Offset
		if f.IsStatic() {
			l.value = l.value + uint32(f.Class().Addr())
			l.needs = f.Class()
		}
	case lower.ActionCallUnresolved:
		if op >= dex.OpInvokePolymorphic {
			break
		}
		target := linker.PeekInvoke(referrer, op, site.Index)
		l.value = uint32(target.Addr())
		if target == nil {
			break
		}
		switch op {
		case dex.OpInvokeStatic, dex.OpInvokeStaticRange:
			l.needs = target.Class()
		case dex.OpInvokeVirtual, dex.OpInvokeVirtualRange, dex.OpInvokeInterface, dex.OpInvokeInterfaceRange:
			l.dispatch = target.Dispatch()
		}
	}
	return l
}

func (c *Compiler) callUnresolved(number uint32, frame mem.Addr) {
	switch l := c.linked(number); {
	case l.value == 0:
	case l.needs == nil && c.context.Args[0] == 0:
		c.leaveUnless(false)
	default:
		c.call(frame, c.method(l.value), l.dispatch)
	}
}

// constant returns an object that the interpreter has resolved, but that may move.
func (c *Compiler) constant(site *lower.Site) uint32 {
	m := c.method(site.Pos.Method)
	c.in.Decode(m)
	switch i := decoded.At(m, site.Pos.PC); i.Op {
	case decoded.OpConstRef:
		return i.X
	case decoded.OpSgetObject:
		return *c.word(mem.Addr(i.X))
	}
	c.leaveUnless(false)
	return 0
}
