package xref

import (
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
)

// Place is where a program has something.
type Place struct {
	// In is a method or a field as smali writes it, or the descriptor of a class.
	In string `json:"in"`
	// File is the class's source file, and Line is in that. Each is left out if the dex does not say.
	File string `json:"file,omitempty"`
	Line int    `json:"line,omitempty"`
	// DexPC is that of the instruction, if it is one.
	DexPC uint32 `json:"dexPC"`
}

func (c *Class) place(in string) Place {
	return Place{In: dex.ToUTF8(in), File: dex.ToUTF8(c.File.OptionalString(c.Def.SourceFile))}
}

// PlaceAt returns the place of a dex pc in a method.
func (m Member) PlaceAt(dexPC uint32) Place {
	place := m.Owner.place(m.Ref().String())
	place.DexPC = dexPC
	code := m.Owner.File.Code(m.CodeOff)
	place.Line = max(code.Line(dexPC), 0)
	return place
}

// UseKind says what a place does with what was sought.
type UseKind string

// The kinds of use.
const (
	Constant   UseKind = "constant"
	Annotation UseKind = "annotation"
	Calls      UseKind = "call"
	Reads      UseKind = "read"
	Writes     UseKind = "write"
)

// Match is a result of a search.
type Match struct {
	Place
	Kind UseKind `json:"kind"`
	// Text is the whole string, or the member as that place names it.
	Text string `json:"text"`
}

// Strings finds the string constants that hold a text, in either case: in code, as the values of fields, and
// in annotations.
func (p *Program) Strings(text string) []Match {
	s := stringSearch{sought: strings.ToLower(text)}
	for c := range p.Classes() {
		annotations := c.File.Annotations(c.Def.AnnotationsOff)
		s.inAnnotations(c, c.Name, annotations.Class())
		values := c.File.EncodedArray(c.Def.StaticValuesOff)
		for m := range c.Members() {
			name := m.Ref().String()
			if m.Kind == dex.IndexMethod {
				s.inAnnotations(c, name, annotations.Method(m.Index))
				s.inAnnotations(c, name, annotations.Parameters(m.Index)...)
				s.inCode(m)
				continue
			}
			s.inAnnotations(c, name, annotations.Field(m.Index))
			if len(values) > 0 {
				s.inValue(c, name, Constant, values[0])
				values = values[1:]
			}
		}
	}
	return s.matches
}

type stringSearch struct {
	sought  string
	matches []Match
}

func (s *stringSearch) fits(file *dex.File, index uint32) (text string, fits bool) {
	text = dex.ToUTF8(file.String(index))
	return text, strings.Contains(strings.ToLower(text), s.sought)
}

func (s *stringSearch) inCode(m Member) {
	for dexPC, in := range m.Instructions() {
		if in.Op.Info().Index != dex.IndexString {
			continue
		}
		if text, fits := s.fits(m.Owner.File, in.Index); fits {
			s.matches = append(s.matches, Match{m.PlaceAt(dexPC), Constant, text})
		}
	}
}

// compilersFolders hold the annotations that only describe the class itself, with its names and types.
var compilersFolders = []string{"Ldalvik/annotation/", "Ldextab/annotation/", "Lkotlin/"}

func (s *stringSearch) inAnnotations(c *Class, name string, sets ...dex.AnnotationSet) {
	for _, set := range sets {
		for i := range set.Len() {
			annotation := set.At(i)
			holdsIt := func(folder string) bool { return strings.HasPrefix(c.File.Type(annotation.Type), folder) }
			if !slices.ContainsFunc(compilersFolders, holdsIt) {
				s.inValue(c, name, Annotation, dex.Value{Kind: dex.ValueAnnotation, Annotation: &annotation})
			}
		}
	}
}

func (s *stringSearch) inValue(c *Class, name string, kind UseKind, value dex.Value) {
	switch value.Kind {
	case dex.ValueString:
		if text, fits := s.fits(c.File, value.Index()); fits {
			s.matches = append(s.matches, Match{c.place(name), kind, text})
		}
	case dex.ValueAnnotation:
		for _, element := range value.Annotation.Elements {
			s.inValue(c, name, kind, element.Value)
		}
	default:
		for _, element := range value.Array {
			s.inValue(c, name, kind, element)
		}
	}
}

// Uses finds the calls of the methods that a pattern names, and the reads and writes of its fields.
//
// A call also counts if it names an override of such a method, or a method of the application that it overrides.
// One that names a method of the library, such as Runnable.run, could go anywhere, and does not.
func (p *Program) Uses(pattern Pattern) (matches []Match) {
	overridden := p.overriddenBy(pattern)
	selection := Select(func(ref Ref) bool {
		if pattern.NamesClass(ref.Class) || p.Means(ref, pattern) {
			return true
		}
		if !pattern.FitsMember(ref.Name, ref.Descriptor) {
			return false
		}
		m, found := p.Resolve(ref)
		isSought := func(other Member) bool { return pattern.FitsOwner(other.Owner.Name) }
		return found && (overridden[m.Ref()] || slices.ContainsFunc(p.overrides(m), isSought))
	})
	for m := range p.Members() {
		for dexPC, in := range m.Instructions() {
			if selection.Has(m.Owner.File, in) {
				used := RefAt(m.Owner.File, in.Op.Info().Index, in.Index)
				matches = append(matches, Match{m.PlaceAt(dexPC), kindOf(in.Op), dex.ToUTF8(used.String())})
			}
		}
	}
	return matches
}

// overrides returns the methods that a member overrides or implements.
func (p *Program) overrides(m Member) (found []Member) {
	const notVirtual = dex.AccStatic | dex.AccPrivate | dex.AccConstructor
	if m.Kind != dex.IndexMethod || m.Access&notVirtual != 0 {
		return nil
	}
	ref := m.Ref()
	for _, c := range p.Lineage(ref.Class) {
		other, declares := c.Declared(ref.Name, ref.Descriptor)
		if declares && c.Name != ref.Class && other.Access&notVirtual == 0 {
			found = append(found, other)
		}
	}
	return found
}

// overriddenBy returns the application's methods that are overridden by one which a pattern names.
func (p *Program) overriddenBy(pattern Pattern) map[Ref]bool {
	overridden := map[Ref]bool{}
	for m := range p.Members() {
		if !pattern.FitsOwner(m.Owner.Name) || !pattern.FitsMember(m.Ref().Name, m.Ref().Descriptor) {
			continue
		}
		for _, other := range p.overrides(m) {
			overridden[other.Ref()] = !other.Owner.IsBoot
		}
	}
	return overridden
}

func kindOf(op dex.Opcode) UseKind {
	switch {
	case op.Info().Index == dex.IndexMethod:
		return Calls
	case op.Is(dex.WritesA):
		return Reads
	}
	return Writes
}
