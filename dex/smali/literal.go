package smali

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/model"
)

// The patterns are made on first use, to spare each start of the runtime the work.
var (
	integerPattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(-?)(0x[0-9a-f]+|0[0-7]*|[1-9][0-9]*)([lst]?)$`)
	})
	floatPattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(-?(?:infinity|nan|0x[0-9a-f.]+p[-+]?[0-9]+|[0-9.]+(?:e[-+]?[0-9]+)?))([fd]?)$`)
	})
)

// The integer kinds by suffix, with their sizes in bits.
var integerKinds = map[string]struct {
	kind dex.ValueKind
	bits int
}{"t": {dex.ValueByte, 8}, "s": {dex.ValueShort, 16}, "": {dex.ValueInt, 32}, "l": {dex.ValueLong, 64}}

// wrap reads v as a number of some bits, which may have been written unsigned.
func wrap(v int64, bits int) (wrapped int64, ok bool) {
	wrapped = v << (64 - bits) >> (64 - bits)
	return wrapped, wrapped == v || v>>bits == 0
}

func parseNumber(word string) (v model.Value, ok bool) {
	word = strings.ToLower(word)
	if m := integerPattern().FindStringSubmatch(word); m != nil {
		magnitude, err := strconv.ParseUint(m[2], 0, 64)
		n, k := int64(magnitude), integerKinds[m[3]]
		if m[1] == "-" {
			n = -n
		}
		n, ok = wrap(n, k.bits)
		fits := magnitude>>k.bits == 0 && (m[1] == "" || magnitude <= 1<<63)
		return model.Value{Kind: k.kind, Bits: uint64(n)}, ok && fits && err == nil
	}
	m := floatPattern().FindStringSubmatch(word)
	if m == nil {
		return v, false
	}
	const floatNaN, doubleNaN = 0x7fc00000, 0x7ff8000000000000 // Java's
	switch isNaN := m[1] == "nan"; {
	case isNaN && m[2] == "f":
		return model.Value{Kind: dex.ValueFloat, Bits: floatNaN}, true
	case isNaN:
		return model.Value{Kind: dex.ValueDouble, Bits: doubleNaN}, true
	case m[2] == "f":
		f, err := strconv.ParseFloat(m[1], 32)
		return model.Value{Kind: dex.ValueFloat, Bits: uint64(math.Float32bits(float32(f)))}, err == nil
	}
	f, err := strconv.ParseFloat(m[1], 64)
	return model.Value{Kind: dex.ValueDouble, Bits: math.Float64bits(f)}, err == nil
}

// primitive reads a number, a character or a boolean.
func (s *scanner) primitive() model.Value {
	start := s.pos
	if s.sees("'") {
		units := s.quoted('\'')
		if len(units) != 1 {
			s.failAt(start, "a character literal must hold one UTF-16 unit")
			return model.Value{}
		}
		return model.Value{Kind: dex.ValueChar, Bits: uint64(units[0])}
	}
	word := s.word(".+")
	if i := slices.Index([]string{"false", "true"}, word); i >= 0 {
		return model.Value{Kind: dex.ValueBoolean, Bits: uint64(i)}
	}
	v, ok := parseNumber(word)
	if !ok && s.err == nil {
		if integerPattern().MatchString(strings.ToLower(word)) {
			s.failAt(start, "%s is too large for its type; a long ends in L", word)
		} else {
			s.pos = start
			s.expected("a literal")
		}
	}
	return v
}

// integer reads the bits of any primitive, which must fit a field of this width.
func (s *scanner) integer(bits int) int64 {
	start := s.pos
	v := s.primitive()
	if v.Kind == dex.ValueFloat {
		v.Bits = uint64(int32(v.Bits))
	}
	n, ok := wrap(int64(v.Bits), bits)
	if !ok {
		s.failAt(start, "the literal does not fit in %d bits", bits)
	}
	return n
}

// member reads a field or a method. Its class may be left out within that class.
func (p *parser) member() (r model.Ref, isField bool) {
	r.Class = p.class.Name
	if !p.seesMember() {
		if !p.sees("L") && !p.sees("[") {
			p.expected("a field or method")
		}
		r.Class = p.anyType()
		p.expect("->")
	}
	r.Name = p.name()
	isField = p.accept(":")
	if isField {
		r.Type = p.valueType()
	} else {
		r.Type = p.proto()
	}
	return r, isField
}

func (p *parser) memberOf(kind dex.IndexKind) model.Ref {
	start := p.pos
	r, isField := p.member()
	if isField != (kind == dex.IndexField) || r.Class == "" || isField && r.Class[0] != 'L' {
		p.failAt(start, "expected a %v of a class", kind)
	}
	return r
}

func (p *parser) handleKind() (dex.HandleKind, bool) {
	word := run(p.rest(), "")
	for k := range dex.HandleInvokeInterface + 1 {
		if word == k.String() && p.sees(word+"@") {
			p.advance(len(word) + 1)
			return k, true
		}
	}
	return dex.HandleInvokeStatic, false
}

func (p *parser) handleOf(k dex.HandleKind) model.Ref {
	r := p.memberOf(k.MemberKind())
	r.Handle = k
	return r
}

// ref reads what an instruction's index stands for.
func (p *parser) ref(kind dex.IndexKind) model.Ref {
	switch kind {
	case dex.IndexString:
		return model.Ref{Name: p.str()}
	case dex.IndexType:
		return model.Ref{Type: p.anyType()}
	case dex.IndexProto:
		return model.Ref{Type: p.proto()}
	case dex.IndexMethodHandle:
		k, ok := p.handleKind()
		if !ok {
			p.expected("a method handle, such as invoke-static@...")
		}
		return p.handleOf(k)
	case dex.IndexCallSite:
		return model.Ref{Site: p.callSite()}
	}
	return p.memberOf(kind)
}

// callSite reads label("name", (proto), args...)@bootstrap. The same text means the same call site.
func (p *parser) callSite() *model.CallSite {
	start, site := p.pos, &model.CallSite{Number: uint32(len(p.sites))}
	p.name()
	p.expect("(")
	site.Name = p.str()
	p.expect(",")
	for site.Proto = p.proto(); p.accept(","); {
		site.Args = append(site.Args, p.value(0))
	}
	p.expect(")")
	end := p.pos
	p.expect("@")
	k, _ := p.handleKind()
	site.Bootstrap = p.handleOf(k)
	key := siteKey{p.src[start:max(start, end)], site.Bootstrap}
	if p.sites[key] == nil {
		p.sites[key] = site
	}
	return p.sites[key]
}

type siteKey struct {
	text      string
	bootstrap model.Ref
}

func (p *parser) value(depth int) model.Value {
	if depth >= dex.MaxValueDepth {
		p.failAt(p.pos, "values nest too deeply")
	}
	switch {
	case p.accept("{"):
		v := model.Value{Kind: dex.ValueArray}
		for p.err == nil && !p.accept("}") {
			if len(v.Array) > 0 {
				p.expect(",")
			}
			v.Array = append(v.Array, p.value(depth+1))
		}
		return v
	case p.directive(".subannotation"):
		a := p.annotationBody(".end subannotation", depth+1)
		return model.Value{Kind: dex.ValueAnnotation, Annotation: &a}
	case p.directive(".enum"):
		return model.Value{Kind: dex.ValueEnum, Ref: p.memberOf(dex.IndexField)}
	case p.sees(`"`):
		return model.Value{Kind: dex.ValueString, Ref: p.ref(dex.IndexString)}
	case p.sees("("):
		return model.Value{Kind: dex.ValueMethodType, Ref: p.ref(dex.IndexProto)}
	}
	return p.wordValue()
}

// wordValue reads the values that no punctuation announces.
func (p *parser) wordValue() model.Value {
	if k, ok := p.handleKind(); ok {
		return model.Value{Kind: dex.ValueMethodHandle, Ref: p.handleOf(k)}
	}
	start := p.pos
	if !p.seesMember() {
		n := typeLen(p.rest())
		if n == 0 || n == 1 && len(run(p.rest(), "")) > 1 { // not the I of Infinity
			if p.directive("null") {
				return model.Value{Kind: dex.ValueNull}
			}
			return p.primitive()
		}
		if t := p.anyType(); !p.sees("->") {
			return model.Value{Kind: dex.ValueType, Ref: model.Ref{Type: t}}
		}
		p.pos = start
	}
	r, isField := p.member()
	if isField {
		return model.Value{Kind: dex.ValueField, Ref: r}
	}
	return model.Value{Kind: dex.ValueMethod, Ref: r}
}

func (p *parser) annotationBody(end string, depth int) model.Annotation {
	a := model.Annotation{Type: p.classType()}
	for p.until(end) {
		name := p.name()
		p.expect("=")
		a.Elements = append(a.Elements, model.Element{Name: name, Value: p.value(depth)})
	}
	return a
}

// annotations reads all that are next.
func (p *parser) annotations() (set []model.Annotation) {
	for p.directive(".annotation") {
		visibility := slices.Index(visibilities, run(p.rest(), ""))
		if visibility < 0 {
			p.expected("build, runtime or system")
		}
		p.word("")
		a := p.annotationBody(".end annotation", 0)
		a.Visibility = dex.Visibility(visibility)
		set = append(set, a)
	}
	return set
}
