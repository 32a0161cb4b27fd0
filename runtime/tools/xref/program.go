// Package xref reads a program without running it, and finds where it uses a string, a method or a field.
//
// Its files must be well-formed, but their code need not have been verified. Names are in MUTF-8, as in package dex.
package xref

import (
	"iter"

	"github.com/dextab/dextab/dex"
)

// Program is an application, and the boot classes beneath it.
type Program struct {
	files []*dex.File
	// findBoot returns the file that may define a class of the library or the framework, or nil.
	findBoot func(descriptor string) (*dex.File, error)
	classes  map[string]*Class
	lineages map[string][]*Class
	// Err is the first error of findBoot. Answers are incomplete if there is one.
	Err error
}

// NewProgram returns the program of a class path.
func NewProgram(files []*dex.File, findBoot func(descriptor string) (*dex.File, error)) *Program {
	return &Program{files: files, findBoot: findBoot, classes: map[string]*Class{}, lineages: map[string][]*Class{}}
}

// Class is the definition of a class.
type Class struct {
	Name   string
	File   *dex.File
	Def    dex.ClassDef
	IsBoot bool
	// members is filled on first use.
	members map[signature]Member
}

type signature struct{ name, descriptor string }

// Ref names a method or a field.
type Ref struct{ Class, Name, Descriptor string }

// IsMethod reports whether it is no field.
func (r Ref) IsMethod() bool { return r.Descriptor[0] == '(' }

// String writes it as smali does.
func (r Ref) String() string {
	if r.IsMethod() {
		return r.Class + "->" + r.Name + r.Descriptor
	}
	return r.Class + "->" + r.Name + ":" + r.Descriptor
}

// RefAt returns an entry of a file's table of methods or of fields.
func RefAt(file *dex.File, kind dex.IndexKind, index uint32) Ref {
	if kind == dex.IndexMethod {
		ref := file.MethodRef(index)
		return Ref{ref.Class, ref.Name, ref.Proto}
	}
	ref := file.FieldRef(index)
	return Ref{ref.Class, ref.Name, ref.Type}
}

// Member is a method or a field that a class declares.
type Member struct {
	Owner  *Class
	Kind   dex.IndexKind
	Index  uint32
	Access uint32
	// CodeOff is zero unless it has code.
	CodeOff uint32
}

// Ref returns its name.
func (m Member) Ref() Ref { return RefAt(m.Owner.File, m.Kind, m.Index) }

// Instructions yields its code by dex pc, without any instruction whose index lies outside its table.
func (m Member) Instructions() iter.Seq2[uint32, *dex.Instruction] {
	return func(yield func(uint32, *dex.Instruction) bool) {
		if m.CodeOff == 0 {
			return
		}
		file := m.Owner.File
		insns := file.Code(m.CodeOff).Insns
		var in dex.Instruction
		for pc := 0; pc < len(insns) && dex.Width(insns, pc) > 0; pc += dex.Width(insns, pc) {
			in = dex.Decode(insns, pc)
			if HasValidIndex(file, &in) && !yield(uint32(pc), &in) {
				return
			}
		}
	}
}

// HasValidIndex reports whether an instruction names nothing, or something that its file has.
func HasValidIndex(file *dex.File, in *dex.Instruction) bool {
	kind := in.Op.Info().Index
	return kind == dex.IndexNone || in.Index < file.Num(kind)
}

// Members yields the fields of a class, the static ones first, and then its methods.
func (c *Class) Members() iter.Seq[Member] {
	return func(yield func(Member) bool) {
		data := c.File.ClassData(c.Def.ClassDataOff)
		for _, f := range data.Fields() {
			if !yield(Member{c, dex.IndexField, f.Index, f.Access, 0}) {
				return
			}
		}
		for _, m := range data.Methods() {
			if !yield(Member{c, dex.IndexMethod, m.Index, m.Access, m.CodeOff}) {
				return
			}
		}
	}
}

// Declared returns the class's own member of that name and descriptor.
func (c *Class) Declared(name, descriptor string) (Member, bool) {
	if c.members == nil {
		c.members = map[signature]Member{}
		for m := range c.Members() {
			ref := m.Ref()
			c.members[signature{ref.Name, ref.Descriptor}] = m
		}
	}
	m, found := c.members[signature{name, descriptor}]
	return m, found
}

func classIn(file *dex.File, name string, isBoot bool) *Class {
	index, found := file.FindClassDef(name)
	if !found {
		return nil
	}
	return &Class{Name: name, File: file, Def: file.ClassDef(index), IsBoot: isBoot}
}

// Find returns the class that a descriptor means to the application, or nil if it is missing.
func (p *Program) Find(name string) *Class {
	c, isKnown := p.classes[name]
	if isKnown {
		return c
	}
	boot, err := p.findBoot(name)
	if err != nil && p.Err == nil {
		p.Err = err
	}
	if boot != nil {
		c = classIn(boot, name, true)
	}
	for i := 0; c == nil && i < len(p.files); i++ {
		c = classIn(p.files[i], name, false)
	}
	p.classes[name] = c
	return c
}

// Classes yields the application's classes. Of two with one name it yields the first.
func (p *Program) Classes() iter.Seq[*Class] {
	return func(yield func(*Class) bool) {
		seen := map[string]bool{}
		for _, file := range p.files {
			for i := range file.NumClassDefs() {
				def := file.ClassDef(i)
				name := file.Type(def.Class)
				if !seen[name] && !yield(&Class{Name: name, File: file, Def: def}) {
					return
				}
				seen[name] = true
			}
		}
	}
}

// Members yields the members of those.
func (p *Program) Members() iter.Seq[Member] {
	return func(yield func(Member) bool) {
		for c := range p.Classes() {
			for m := range c.Members() {
				if !yield(m) {
					return
				}
			}
		}
	}
}

// maxLineage bounds the supertypes of one class, which a malformed file may have in a long chain.
const maxLineage = 256

// Lineage returns a class, its superclasses and then its interfaces, without those that are missing.
func (p *Program) Lineage(name string) []*Class {
	lineage, isKnown := p.lineages[name]
	if isKnown {
		return lineage
	}
	seen := map[*Class]bool{nil: true}
	add := func(c *Class) {
		if !seen[c] && len(lineage) < maxLineage {
			seen[c] = true
			lineage = append(lineage, c)
		}
	}
	add(p.Find(name))
	for i := 0; i < len(lineage) && lineage[i].Def.Super != dex.NoIndex; i++ {
		add(p.Find(lineage[i].File.Type(lineage[i].Def.Super)))
	}
	for i := 0; i < len(lineage); i++ {
		c := lineage[i]
		for _, implemented := range c.Def.Interfaces {
			add(p.Find(c.File.Type(uint32(implemented))))
		}
	}
	p.lineages[name] = lineage
	return lineage
}

// Resolve returns the member that a reference means.
func (p *Program) Resolve(ref Ref) (Member, bool) {
	for _, c := range p.Lineage(ref.Class) {
		if m, found := c.Declared(ref.Name, ref.Descriptor); found || ref.Name == "<init>" {
			return m, found
		}
	}
	return Member{}, false
}

// Means reports whether a reference is to a member that a pattern names, be it through a subclass.
func (p *Program) Means(ref Ref, pattern Pattern) bool {
	if !pattern.FitsMember(ref.Name, ref.Descriptor) {
		return false
	}
	if pattern.FitsOwner(ref.Class) {
		return true
	}
	m, found := p.Resolve(ref)
	return found && pattern.FitsOwner(m.Owner.Name)
}

// Selection remembers which entries of the files' tables of members pass a test.
type Selection struct {
	test  func(Ref) bool
	known map[entry]bool
}

type entry struct {
	file  *dex.File
	kind  dex.IndexKind
	index uint32
}

// Select returns the selection of the references that pass a test.
func Select(test func(Ref) bool) *Selection { return &Selection{test, map[entry]bool{}} }

// Has reports whether an instruction names a member, and one that passes.
func (s *Selection) Has(file *dex.File, in *dex.Instruction) bool {
	kind := in.Op.Info().Index
	if kind != dex.IndexMethod && kind != dex.IndexField {
		return false
	}
	key := entry{file, kind, in.Index}
	passes, isKnown := s.known[key]
	if !isKnown {
		passes = s.test(RefAt(file, kind, in.Index))
		s.known[key] = passes
	}
	return passes
}
