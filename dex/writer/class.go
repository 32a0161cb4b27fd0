package writer

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/model"
)

// class is a model class with its members in file order, and where its parts went.
type class struct {
	*model.Class
	fields  []field
	methods []method

	interfacesOff, annotationsOff, dataOff, staticValuesOff uint32
}

type field struct {
	*model.Field
	index uint32
}

type method struct {
	*model.Method
	index, codeOff uint32
}

// orderClasses keeps the given order, but puts supertypes before their subtypes.
func (w *writer) orderClasses(classes []*model.Class) error {
	waiting := make(map[string]*class, len(classes))
	for _, c := range classes {
		if waiting[c.Name] != nil {
			return fmt.Errorf("class %s is defined twice", c.Name)
		}
		sorted, err := w.sortMembers(c)
		if err != nil {
			return err
		}
		waiting[c.Name] = sorted
	}
	var visit func(name string)
	visit = func(name string) {
		if c := waiting[name]; c != nil {
			delete(waiting, name)
			visit(c.Super)
			for _, t := range c.Interfaces {
				visit(t)
			}
			w.classes = append(w.classes, c)
		}
	}
	for _, c := range classes {
		visit(c.Name)
	}
	return nil
}

func (w *writer) sortMembers(source *model.Class) (*class, error) {
	c := &class{Class: source}
	for _, f := range source.Fields {
		c.fields = append(c.fields, field{f, w.fields.index[member{c.Name, f.Name, f.Type}]})
	}
	for _, m := range source.Methods {
		c.methods = append(c.methods, method{Method: m, index: w.methods.index[member{c.Name, m.Name, m.Proto}]})
	}
	slices.SortFunc(c.fields, func(a, b field) int { return cmp.Compare(a.index, b.index) })
	slices.SortFunc(c.methods, func(a, b method) int { return cmp.Compare(a.index, b.index) })
	for i, f := range c.fields {
		if i > 0 && f.index == c.fields[i-1].index {
			return nil, fmt.Errorf("field %s->%s:%s is defined twice", c.Name, f.Name, f.Type)
		}
	}
	for i, m := range c.methods {
		if i > 0 && m.index == c.methods[i-1].index {
			return nil, fmt.Errorf("method %s->%s%s is defined twice", c.Name, m.Name, m.Proto)
		}
	}
	return c, nil
}

// staticValues returns the initial values of the static fields, up to the last that has one.
func (c *class) staticValues() []model.Value {
	var values []model.Value
	needed := 0
	for _, f := range c.fields {
		switch {
		case f.Access&dex.AccStatic == 0:
		case f.Value != nil:
			values = append(values, *f.Value)
			needed = len(values)
		default:
			values = append(values, model.Value{Kind: dex.ValueKindOf(f.Type)})
		}
	}
	return values[:needed]
}

func (w *writer) writeClassData() {
	for _, c := range w.classes {
		if len(c.fields)+len(c.methods) == 0 {
			continue
		}
		// Static fields, instance fields, direct methods and virtual methods.
		var lists [4]struct {
			count, previous uint32
			data            []byte
		}
		add := func(which int, index uint32, rest ...uint32) {
			l := &lists[which]
			l.data = appendULEB(appendULEB(l.data, index-l.previous), rest...)
			l.count++
			l.previous = index
		}
		for _, f := range c.fields {
			if f.Access&dex.AccStatic != 0 {
				add(0, f.index, f.Access)
			} else {
				add(1, f.index, f.Access)
			}
		}
		for _, m := range c.methods {
			if m.IsDirect() {
				add(2, m.index, m.Access, m.codeOff)
			} else {
				add(3, m.index, m.Access, m.codeOff)
			}
		}
		b := appendULEB(nil, lists[0].count, lists[1].count, lists[2].count, lists[3].count)
		c.dataOff = w.item(mapClassData, slices.Concat(b, lists[0].data, lists[1].data, lists[2].data, lists[3].data))
	}
}
