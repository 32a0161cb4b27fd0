package classfile

import (
	"strings"

	"github.com/dextab/dextab/dex"
)

// Tag is the kind of a constant, numbered as in the file.
type Tag uint8

// The kinds of constant. Unused pool entries have tag 0.
const (
	TagUTF8            Tag = 1
	TagInt             Tag = 3
	TagFloat           Tag = 4
	TagLong            Tag = 5
	TagDouble          Tag = 6
	TagClass           Tag = 7
	TagString          Tag = 8
	TagField           Tag = 9
	TagMethod          Tag = 10
	TagInterfaceMethod Tag = 11
	TagNameAndType     Tag = 12
	TagMethodHandle    Tag = 15
	TagMethodType      Tag = 16
	TagDynamic         Tag = 17
	TagInvokeDynamic   Tag = 18
	TagModule          Tag = 19
	TagPackage         Tag = 20
)

// RefKind is what a method handle does.
type RefKind uint8

// The kinds of method handle, numbered as in the file.
const (
	RefGetField RefKind = iota + 1
	RefGetStatic
	RefPutField
	RefPutStatic
	RefInvokeVirtual
	RefInvokeStatic
	RefInvokeSpecial
	RefNewInvokeSpecial
	RefInvokeInterface
)

// Constant is a pool entry with its indices followed.
type Constant struct {
	Tag       Tag
	Kind      RefKind    // of a method handle
	Bits      uint64     // a sign-extended integer, or IEEE bits (a float's in the low half)
	Class     string     // of a class, a member or a method handle
	Name      string     // of a member, handle, dynamic entry, module or package; the text of a string
	Type      string     // of a member, handle, method type or dynamic entry
	Bootstrap *Bootstrap // of a dynamic entry
}

// Bootstrap is a bootstrap method with its constant arguments.
type Bootstrap struct {
	Method *Constant
	Args   []*Constant
}

// Loadable reports whether ldc can push the constant.
func (c *Constant) Loadable() bool {
	return c.Tag >= TagInt && c.Tag <= TagString || c.Tag >= TagMethodHandle && c.Tag <= TagDynamic
}

// Pool is a constant pool. Editing an entry affects all code that uses it.
type Pool []Constant

// RenameClass makes all code that uses the pool mean class to where it said from.
func (p Pool) RenameClass(from, to string) {
	for i := range p {
		c := &p[i]
		c.Class = strings.ReplaceAll(c.Class, from, to)
		c.Type = strings.ReplaceAll(c.Type, from, to)
	}
}

// link is where a constant points before its indices are followed.
type link struct{ first, second int }

func (p *parser) readPool() {
	n := p.u16()
	if n > len(p.data) {
		p.failf("truncated in the constant pool")
		return
	}
	p.pool = make(Pool, n)
	p.links = make([]link, n)
	for i := 1; i < n && p.err == nil; i++ {
		c := &p.pool[i]
		c.Tag = Tag(p.u8())
		switch c.Tag {
		case TagUTF8:
			c.Name = p.take(p.u16())
			if !dex.ValidMUTF8(c.Name) {
				p.failf("constant %d is not valid modified UTF-8", i)
			}
		case TagInt:
			c.Bits = uint64(int32(p.u32()))
		case TagFloat:
			c.Bits = uint64(p.u32())
		case TagLong, TagDouble:
			c.Bits = uint64(p.u32())<<32 | uint64(p.u32())
			i++
		case TagClass, TagString, TagMethodType, TagModule, TagPackage:
			p.links[i].first = p.u16()
		case TagMethodHandle:
			c.Kind = RefKind(p.u8())
			p.links[i].first = p.u16()
		case TagField, TagMethod, TagInterfaceMethod, TagNameAndType, TagDynamic, TagInvokeDynamic:
			p.links[i] = link{p.u16(), p.u16()}
		default:
			p.failf("constant %d has unknown tag %d", i, c.Tag)
		}
	}
	// Each pass follows links only to what the earlier ones have completed.
	for _, pass := range []func(*Constant, link){p.linkText, p.linkMember, p.linkHandle} {
		for i := 1; i < n && p.err == nil; i++ {
			pass(&p.pool[i], p.links[i])
		}
	}
}

func (p *parser) linkText(c *Constant, l link) {
	switch c.Tag {
	case TagString, TagModule, TagPackage:
		c.Name = p.constant(l.first, TagUTF8).Name
	case TagClass:
		c.Class = p.constant(l.first, TagUTF8).Name
		if !strings.HasPrefix(c.Class, "[") {
			c.Class = "L" + c.Class + ";"
		}
		p.checkType(c.Class)
	case TagMethodType:
		c.Type = p.checkProto(p.constant(l.first, TagUTF8).Name)
	case TagNameAndType:
		c.Name = p.checkName(p.constant(l.first, TagUTF8).Name)
		c.Type = p.constant(l.second, TagUTF8).Name
	}
}

func (p *parser) linkMember(c *Constant, l link) {
	check := p.checkProto
	switch c.Tag {
	case TagField, TagDynamic:
		check = p.checkType
	case TagMethod, TagInterfaceMethod, TagInvokeDynamic:
	default:
		return
	}
	member := p.constant(l.second, TagNameAndType)
	c.Name = member.Name
	c.Type = check(member.Type)
	if c.Tag < TagDynamic {
		c.Class = p.constant(l.first, TagClass).Class
	}
	if c.Tag == TagField {
		p.checkClass(c.Class)
	}
}

func (p *parser) linkHandle(c *Constant, l link) {
	if c.Tag != TagMethodHandle {
		return
	}
	tag := TagMethod
	switch {
	case c.Kind < RefGetField || c.Kind > RefInvokeInterface:
		p.failf("unknown method handle kind %d", c.Kind)
	case c.Kind <= RefPutStatic:
		tag = TagField
	case p.entry(l.first).Tag == TagInterfaceMethod:
		tag = TagInterfaceMethod
	}
	member := p.constant(l.first, tag)
	c.Class = member.Class
	c.Name = member.Name
	c.Type = member.Type
}

// linkBootstraps completes the dynamic entries, once the class's attributes are read.
func (p *parser) linkBootstraps() {
	for i := range p.pool {
		if c := &p.pool[i]; c.Tag == TagDynamic || c.Tag == TagInvokeDynamic {
			if p.links[i].first >= len(p.bootstraps) {
				p.failf("constant %d names a missing bootstrap method", i)
				return
			}
			c.Bootstrap = p.bootstraps[p.links[i].first]
		}
	}
}

func (p *parser) entry(i int) *Constant {
	if i >= len(p.pool) {
		return &Constant{}
	}
	return &p.pool[i]
}

func (p *parser) constant(i int, tag Tag) *Constant {
	c := p.entry(i)
	if c.Tag != tag {
		p.failf("constant %d has tag %d where %d is needed", i, c.Tag, tag)
	}
	return c
}
