package install

import (
	"iter"
	"strings"

	"github.com/dextab/dextab/dex"
)

// maxInheritance bounds a walk up the superclasses, which a malformed file may have in a cycle.
const maxInheritance = 64

const staticInitialiser = "<clinit>()V"

// class is what a class of the app declares.
type class struct {
	descriptor, super string
	file              *dex.File
	methods           map[string]dex.EncodedMethod // by name and proto
	// variables names its static fields that are not final.
	variables map[string]bool
}

// classes reads classes as they are asked for.
type classes struct {
	files []*dex.File
	known map[string]*class
}

// find returns nil for a class that is not the app's.
func (cs *classes) find(descriptor string) *class {
	if c, isKnown := cs.known[descriptor]; isKnown {
		return c
	}
	cs.known[descriptor] = nil
	for _, file := range cs.files {
		if index, found := file.FindClassDef(descriptor); found {
			cs.known[descriptor] = readClass(file, file.ClassDef(index))
			break
		}
	}
	return cs.known[descriptor]
}

func readClass(file *dex.File, def dex.ClassDef) *class {
	c := &class{descriptor: file.Type(def.Class), super: file.OptionalType(def.Super), file: file}
	c.methods = map[string]dex.EncodedMethod{}
	c.variables = map[string]bool{}
	data := file.ClassData(def.ClassDataOff)
	for _, m := range data.Methods() {
		ref := file.MethodRef(m.Index)
		c.methods[ref.Name+ref.Proto] = m
	}
	for _, f := range data.Fields() {
		if f.Access&(dex.AccStatic|dex.AccFinal) == dex.AccStatic {
			c.variables[file.FieldRef(f.Index).Name] = true
		}
	}
	return c
}

// lineage yields a class and its superclasses, as far as they are the app's.
func (cs *classes) lineage(descriptor string) iter.Seq[*class] {
	return func(yield func(*class) bool) {
		c := cs.find(descriptor)
		for depth := 0; c != nil && depth < maxInheritance && yield(c); depth++ {
			c = cs.find(c.super)
		}
	}
}

// member is a method, by name and proto, or a field, by name.
type member struct {
	class *class
	name  string
}

// reach finds the code that some methods can run, and the static variables that it uses. It does not work out which
// method a virtual call means: once a class is instantiated, all its virtual methods count.
type reach struct {
	classes       *classes
	seen          map[member]bool
	instantiated  map[string]bool
	waiting       []member
	reads, writes map[member]bool
}

func newReach(cs *classes) *reach {
	return &reach{
		classes: cs, seen: map[member]bool{}, instantiated: map[string]bool{},
		reads: map[member]bool{}, writes: map[member]bool{},
	}
}

func (r *reach) add(method member) {
	if !r.seen[method] {
		r.seen[method] = true
		r.waiting = append(r.waiting, method)
	}
}

func (r *reach) initialise(descriptor string) {
	for c := range r.classes.lineage(descriptor) {
		r.add(member{c, staticInitialiser})
	}
}

func (r *reach) call(descriptor, method string) {
	r.initialise(descriptor)
	for c := range r.classes.lineage(descriptor) {
		if _, declares := c.methods[method]; declares {
			r.add(member{c, method})
			return
		}
	}
}

func (r *reach) instantiate(descriptor string) {
	if r.instantiated[descriptor] {
		return
	}
	r.instantiated[descriptor] = true
	for c := range r.classes.lineage(descriptor) {
		for name, m := range c.methods {
			if m.Access&(dex.AccStatic|dex.AccPrivate|dex.AccConstructor) == 0 {
				r.add(member{c, name})
			}
		}
	}
}

// follow reads every method that is waiting, and those that they lead to.
func (r *reach) follow() {
	for len(r.waiting) > 0 {
		last := len(r.waiting) - 1
		method := r.waiting[last]
		r.waiting = r.waiting[:last]
		if offset := method.class.methods[method.name].CodeOff; offset != 0 {
			r.read(method, method.class.file.Code(offset).Insns)
		}
	}
}

// read looks at the code of a method, which need not have been verified.
func (r *reach) read(method member, insns []uint16) {
	file := method.class.file
	for pc := 0; pc+1 < len(insns); pc += max(dex.Width(insns, pc), 1) {
		op := dex.Opcode(insns[pc])
		index := uint32(insns[pc+1])
		switch info := op.Info(); {
		case info.Index == dex.IndexMethod && index < file.NumMethods():
			callee := file.MethodRef(index)
			r.call(callee.Class, callee.Name+callee.Proto)
		case op == dex.OpNewInstance && index < file.NumTypes():
			r.instantiate(file.Type(index))
		case strings.HasPrefix(info.Name, "sget") && index < file.NumFields():
			r.use(file.FieldRef(index), r.reads)
		case strings.HasPrefix(info.Name, "sput") && index < file.NumFields() && method.name != staticInitialiser:
			r.use(file.FieldRef(index), r.writes)
		}
	}
}

func (r *reach) use(field dex.FieldRef, uses map[member]bool) {
	r.initialise(field.Class)
	for c := range r.classes.lineage(field.Class) {
		if c.variables[field.Name] {
			uses[member{c, field.Name}] = true
			return
		}
	}
}
