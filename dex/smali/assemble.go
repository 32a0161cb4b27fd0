package smali

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/model"
)

type parser struct {
	scanner
	class    *model.Class
	sites    map[siteKey]*model.CallSite
	declared map[string]bool
	members  map[string]string // the source of each
	// lineStarts is set when positions are to be the lines of this very text.
	lineStarts []int
}

// Assemble reads the source of one class, in UTF-8. Its errors are of type *Error.
func Assemble(file string, source []byte) (*model.Class, error) { return assemble(file, source, false) }

// AssembleWithOwnLines is Assemble for a debugger: the class names this file as its source, and
// each instruction its line here, whatever .source and .line say.
func AssembleWithOwnLines(file string, source []byte) (*model.Class, error) {
	class, err := assemble(file, source, true)
	if err == nil {
		class.SourceFile = dex.FromUTF8(file)
	}
	return class, err
}

func assemble(file string, source []byte, ownLines bool) (*model.Class, error) {
	p := &parser{
		class:    &model.Class{},
		sites:    map[siteKey]*model.CallSite{},
		declared: map[string]bool{},
		members:  map[string]string{},
	}
	p.file = file
	p.src = strings.TrimPrefix(string(source), "\ufeff")
	if !utf8.ValidString(p.src) {
		for r, size := rune(0), 0; r != utf8.RuneError || size != 1; r, size = utf8.DecodeRuneInString(p.rest()) {
			p.pos += size
		}
		p.failAt(p.pos, "the text is not in UTF-8")
	}
	if ownLines {
		p.lineStarts = []int{0}
		for i := range len(p.src) {
			if p.src[i] == '\n' || p.src[i] == '\r' && !strings.HasPrefix(p.src[i+1:], "\n") {
				p.lineStarts = append(p.lineStarts, i+1)
			}
		}
	}
	for p.advance(0); !p.atEnd(); {
		p.declaration()
	}
	switch c := p.class; {
	case c.Name == "":
		p.failAt(0, "there is no .class directive")
	case c.Super == "" && c.Name != "Ljava/lang/Object;":
		p.failAt(0, "there is no .super directive")
	}
	if p.err != nil {
		return nil, p.err
	}
	return p.class, nil
}

// once fails if something has been declared before.
func (p *parser) once(pos int, what string) {
	if p.declared[what] {
		p.failAt(pos, "%s is declared twice", dex.ToUTF8(what))
	}
	p.declared[what] = true
}

// repeats reports whether the member just read has been declared before. Like
// smali we drop the second, but only if that loses nothing.
func (p *parser) repeats(start int, what string) bool {
	text := p.src[start:p.tokenEnd]
	earlier, ok := p.members[what]
	p.members[what] = text
	if ok && !slices.Equal(strings.Fields(earlier), strings.Fields(text)) {
		p.failAt(start, "%s is declared twice, differently", dex.ToUTF8(what))
	}
	return ok
}

func (p *parser) declaration() {
	c, start := p.class, p.pos
	switch {
	case p.directive(".class"):
		p.once(start, ".class")
		c.Access = p.access()
		c.Name = p.classType()
	case p.directive(".super"):
		p.once(start, ".super")
		c.Super = p.classType()
	case p.directive(".source"):
		p.once(start, ".source")
		c.SourceFile = p.str()
	case p.directive(".implements"):
		if t := p.classType(); !p.declared[t] {
			c.Interfaces = append(c.Interfaces, t)
			p.declared[t] = true
		}
	case p.directive(".field"):
		f := p.field()
		if !p.repeats(start, "field "+f.Name+":"+f.Type) {
			c.Fields = append(c.Fields, f)
		}
	case p.directive(".method"):
		m := p.method(start)
		if !p.repeats(start, "method "+m.Name+m.Proto) {
			c.Methods = append(c.Methods, m)
		}
	default:
		c.Annotations = append(c.Annotations, p.annotations()...)
		if p.pos == start {
			p.expected("a directive such as .class, .field or .method")
		}
	}
}

// access reads modifiers. A member can have the name of one.
func (p *parser) access() (flags uint32) {
	for !p.seesMember() {
		word := run(p.rest(), "")
		known := slices.Contains(hiddenAPIFlags, word)
		for _, m := range modifiers {
			if m.name == word {
				flags |= m.flag
				known = true
			}
		}
		if !known {
			break
		}
		p.advance(len(word))
	}
	return flags
}

func (p *parser) field() *model.Field {
	f := &model.Field{Access: p.access(), Name: p.name()}
	p.expect(":")
	f.Type = p.valueType()
	if p.accept("=") {
		f.Value = p.initialValue(f)
	}
	if set := p.annotations(); p.directive(".end field") {
		f.Annotations = set
	} else {
		p.class.Annotations = append(p.class.Annotations, set...)
	}
	return f
}

// initialValue lets a plain integer stand for any integer type that it fits.
func (p *parser) initialValue(f *model.Field) *model.Value {
	start := p.pos
	v := p.value(0)
	if bits := map[string]int{"B": 8, "S": 16, "J": 64}[f.Type]; bits > 0 && v.Kind == dex.ValueInt {
		if n, ok := wrap(int64(v.Bits), bits); ok {
			v = model.Value{Kind: dex.ValueKindOf(f.Type), Bits: uint64(n)}
		}
	}
	switch {
	case !v.Kind.Initialises(f.Type):
		p.failAt(start, "a field of type %s cannot start with this value", dex.ToUTF8(f.Type))
	case f.Access&dex.AccStatic != 0:
		return &v
	case v.Kind != dex.ValueKindOf(f.Type) || v.Bits != 0:
		p.failAt(start, "only a static field can have an initial value")
	}
	return nil
}
