package linker

import (
	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// A vtable lists the methods that virtual calls on a class's instances run. It starts as a copy of
// the superclass's, so a method has the same slot in every subclass, and a call is one load:
//
//	class A           { f() g() }     [... A.f A.g]
//	class B extends A { g() h() }     [... A.f B.g B.h]
//
// A method overrides each inherited slot of its name and descriptor that it can see. It cannot see
// a package-private method of another package, so it then gets a new slot beside that one. A class
// further down, back in the first package, sees both, and one method fills two slots.
// Interface calls cannot work by slots, since unrelated classes implement one interface: see dispatch.go.

// signature is a member's name and descriptor, as symbols.
type signature struct {
	name, descriptor mem.Ref[mirror.Symbol]
}

func signatureOf(m *mirror.Method) signature { return signature{m.NameSym, m.Descriptor} }

func isVirtual(m *mirror.Method) bool {
	return m.AccessFlags&(dex.AccStatic|dex.AccPrivate) == 0 && m.Name()[0] != '<'
}

// buildVTable gives each virtual method of a class the slots that it overrides,
// or a new one. Default methods get none: they are reached through the ITable.
func (l *Linker) buildVTable(d *draftClass) error {
	if d.isInterface() {
		return nil
	}
	clear(l.virtuals)
	for i := range d.methods {
		if m := &d.methods[i]; isVirtual(m) {
			l.virtuals[signatureOf(m)] = m
		}
	}
	if d.super != nil {
		d.vtable = make([]*mirror.Method, d.super.VTableLength, int(d.super.VTableLength)+len(l.virtuals))
		for slot := range d.vtable {
			inherited := d.super.Virtual(uint32(slot))
			d.vtable[slot] = inherited
			m := l.virtuals[signatureOf(inherited)]
			packagePrivate := inherited.AccessFlags&(dex.AccPublic|dex.AccProtected) == 0
			if m == nil || packagePrivate && !d.inPackageOf(inherited.Class()) {
				continue
			}
			if inherited.AccessFlags&dex.AccFinal != 0 {
				thrown := d.pick(request.LinkageError, request.IncompatibleClassChangeError)
				return request.Throwf(thrown, "class %s overrides final method %s.%s%s",
					d.name(), inherited.Class().Name(), inherited.Name(), inherited.Desc())
			}
			if err := l.constrain(d.loader, inherited.Class().Loader.Must(), inherited.Desc()); err != nil {
				return err
			}
			d.vtable[slot] = m
			d.overridden = append(d.overridden, inherited)
			m.Index = uint32(slot)
			m.Flags |= mirror.MethodInVTable
		}
	}
	for i := range d.methods {
		if m := &d.methods[i]; isVirtual(m) && m.Flags&mirror.MethodInVTable == 0 {
			m.Index = uint32(len(d.vtable))
			m.Flags |= mirror.MethodInVTable
			d.vtable = append(d.vtable, m)
		}
	}
	return nil
}

func (l *Linker) installMethods(c *mirror.Class, d *draftClass) {
	c.VTableLength = uint32(len(d.vtable))
	vtable := c.VTable()
	for slot, m := range d.vtable {
		vtable[slot].Set(m)
	}
	for _, m := range d.overridden {
		m.Flags |= mirror.MethodOverridden
	}
	if d.super != nil {
		c.Flags |= d.super.Flags & mirror.ClassFinalizable
	}
	for i := range d.methods {
		m := &d.methods[i]
		m.Owner.Set(c)
		switch {
		case m.IsStatic():
		case c.IsInterface():
			m.Index = l.roots.InterfaceMethods
			l.roots.InterfaceMethods++
			if !m.IsAbstract() {
				c.Flags |= mirror.ClassHasDefaults
			}
		case m.Name() == wellknown.ObjectFinalize.Name && m.Desc() == wellknown.ObjectFinalize.Desc && isVirtual(m):
			c.Flags &^= mirror.ClassFinalizable
			if m.CodeOffset != 0 && dex.Opcode(d.open.file.Code(m.CodeOffset).Insns[0]) != dex.OpReturnVoid {
				c.Flags |= mirror.ClassFinalizable
			}
		}
	}
}
