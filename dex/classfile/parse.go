package classfile

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/dextab/dextab/dex"
)

// ErrVersion is the cause of the error for a class file version that is out of range.
var ErrVersion = errors.New("unsupported class file version")

// HasMagic reports whether data starts as a class file does.
func HasMagic(data []byte) bool { return bytes.HasPrefix(data, []byte("\xca\xfe\xba\xbe")) }

// Parse reads a class file. The result does not refer to data.
func Parse(data []byte) (*Class, error) {
	if !HasMagic(data) {
		return nil, errors.New("bad class file: it does not start with the magic number")
	}
	p := &parser{data: string(data), pos: 6}
	c := &Class{Version: p.u16()}
	if p.err == nil && (c.Version < MinVersion || c.Version > MaxVersion) {
		return nil, fmt.Errorf("%w %d (%d to %d are supported)", ErrVersion, c.Version, MinVersion, MaxVersion)
	}
	p.readPool()
	c.Pool = p.pool
	c.Access = uint32(p.u16())
	c.Name = p.checkClass(p.class())
	c.Super = p.checkClass(p.optionalClass())
	c.Interfaces = list(p, func() string { return p.checkClass(p.class()) })
	c.Fields = list(p, func() *Field { return p.field(uint32(p.u16())) })
	c.Methods = list(p, p.method)
	p.attributes(&c.Attributes, func(name string) bool { return p.classAttribute(c, name) })
	p.linkBootstraps()
	if p.pos != len(p.data) {
		p.failf("extra bytes at the end")
	}
	if p.err != nil {
		return nil, p.err
	}
	return c, nil
}

// parser keeps its first error, after which every read yields zero.
type parser struct {
	data       string // ends where the current attribute does
	pos        int
	err        error
	pool       Pool
	links      []link
	bootstraps []*Bootstrap
}

func (p *parser) failf(format string, args ...any) {
	if p.err == nil {
		p.err = fmt.Errorf("bad class file at offset %#x: %s", p.pos, fmt.Sprintf(format, args...))
	}
}

func (p *parser) take(n int) string {
	if n > len(p.data)-p.pos {
		p.failf("truncated")
	}
	if p.err != nil {
		return ""
	}
	p.pos += n
	return p.data[p.pos-n : p.pos]
}

func (p *parser) number(size int) (v uint32) {
	for _, b := range []byte(p.take(size)) {
		v = v<<8 | uint32(b)
	}
	return v
}

func (p *parser) u8() int     { return int(p.number(1)) }
func (p *parser) u16() int    { return int(p.number(2)) }
func (p *parser) u32() uint32 { return p.number(4) }

func list[T any](p *parser, item func() T) []T { return listOf(p, p.u16(), item) }

func listOf[T any](p *parser, n int, item func() T) []T {
	items := make([]T, 0, min(n, 64)) // an untrusted count must not size the allocation
	for ; n > 0 && p.err == nil; n-- {
		items = append(items, item())
	}
	return items
}

func (p *parser) utf8() string  { return p.constant(p.u16(), TagUTF8).Name }
func (p *parser) class() string { return p.constant(p.u16(), TagClass).Class }

func (p *parser) optional(tag Tag) *Constant {
	if i := p.u16(); i != 0 {
		return p.constant(i, tag)
	}
	return &Constant{}
}

func (p *parser) optionalClass() string { return p.optional(TagClass).Class }

func (p *parser) checkType(s string) string {
	if s == "V" || !dex.ValidType(s) {
		p.failf("%q is not a type descriptor", s)
	}
	return s
}

// checkClass refuses an array or a primitive type.
func (p *parser) checkClass(s string) string {
	if s != "" && s[0] != 'L' {
		p.failf("%s is not a class", s)
	}
	return s
}

func (p *parser) checkProto(s string) string {
	const maxParamWords = 255
	if !dex.ValidProto(s) || len(s) > maxParamWords/2 && dex.ParamWords(s) > maxParamWords {
		p.failf("%q is not a method descriptor", s)
	}
	return s
}

func (p *parser) checkName(s string) string {
	if s == "" || strings.ContainsAny(s, ".;[/") {
		p.failf("%q is not a member name", s)
	}
	return s
}

func (p *parser) field(access uint32) *Field {
	f := &Field{Access: access, Name: p.checkName(p.utf8()), Type: p.checkType(p.utf8())}
	p.attributes(&f.Attributes, func(name string) bool {
		if name != "ConstantValue" || access&dex.AccStatic == 0 {
			return false
		}
		tag := TagInt
		switch f.Type[0] {
		case 'J':
			tag = TagLong
		case 'F':
			tag = TagFloat
		case 'D':
			tag = TagDouble
		case 'L', '[':
			tag = TagString
			if f.Type != "Ljava/lang/String;" {
				p.failf("field %s of type %s has a constant value", f.Name, f.Type)
			}
		}
		f.Value = p.constant(p.u16(), tag)
		return true
	})
	return f
}

func (p *parser) method() *Method {
	m := &Method{Access: uint32(p.u16()), Name: p.checkName(p.utf8()), Type: p.checkProto(p.utf8())}
	if m.Name == "<init>" && m.Access&dex.AccStatic != 0 {
		p.failf("a constructor is static")
	}
	p.attributes(&m.Attributes, func(name string) bool { return p.methodAttribute(m, name) })
	return m
}
