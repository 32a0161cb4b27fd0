package build

import (
	"fmt"
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
)

// A class of the framework is what we have written of it, and what else the API's table declares.
type class struct {
	name string
	// data and own are nil for a stand-in.
	data []byte
	own  *classfile.Class
	// rest has the table's members that own lacks. It is nil for a class that is not in the API.
	rest *classfile.Class
	// super is nil if the superclass is the library's.
	super *class
}

// classes returns the whole framework, by descriptor.
func (b *builder) classes() (map[string]*class, error) {
	written, err := b.compile()
	if err != nil {
		return nil, err
	}
	classes := map[string]*class{}
	for name, file := range written {
		own, err := classfile.Parse(file.Data)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		classes[name] = &class{name: name, data: file.Data, own: own}
	}
	for name, declared := range b.declared {
		if classes[name] == nil {
			classes[name] = &class{name: name}
		}
		rest := *declared
		classes[name].rest = &rest
	}
	for _, c := range classes {
		c.super = classes[c.header().Super]
	}
	for _, c := range classes {
		if c.own != nil && c.rest != nil {
			c.dropWritten()
		}
	}
	return classes, nil
}

func (c *class) header() *classfile.Class {
	if c.own != nil {
		return c.own
	}
	return c.rest
}

// dropWritten leaves in rest only what the class neither declares nor inherits from one of ours.
func (c *class) dropWritten() {
	c.rest.Fields = slices.DeleteFunc(slices.Clone(c.rest.Fields), func(f *classfile.Field) bool {
		return c.own.Field(f.Name, f.Type) != nil
	})
	c.rest.Methods = slices.DeleteFunc(slices.Clone(c.rest.Methods), func(m *classfile.Method) bool {
		// One that is abstract would break the classes of ours that do not know of it.
		return m.Access&dex.AccAbstract != 0 && c.own.Access&dex.AccInterface != 0 || c.implements(m)
	})
	c.rest.Interfaces = slices.DeleteFunc(slices.Clone(c.rest.Interfaces), func(name string) bool {
		return slices.Contains(c.own.Interfaces, name)
	})
	c.rest.InnerClasses = slices.DeleteFunc(slices.Clone(c.rest.InnerClasses), func(i classfile.InnerClass) bool {
		isSame := func(own classfile.InnerClass) bool { return own.Inner == i.Inner }
		return slices.ContainsFunc(c.own.InnerClasses, isSame)
	})
}

func (c *class) implements(m *classfile.Method) bool {
	if c.own.Method(m.Name, m.Type) != nil {
		return true
	}
	for super := c.super; super != nil && super.own != nil && m.Name != "<init>"; super = super.super {
		if inherited := super.own.Method(m.Name, m.Type); inherited != nil {
			return inherited.Access&dex.AccAbstract == 0
		}
	}
	return false
}

// declaration returns the class with all of its members, in a copy that shares those.
func (c *class) declaration() *classfile.Class {
	whole := *c.header()
	if c.own != nil && c.rest != nil {
		whole.Fields = slices.Concat(c.own.Fields, c.rest.Fields)
		whole.Methods = slices.Concat(c.own.Methods, c.rest.Methods)
		whole.InnerClasses = slices.Concat(c.own.InnerClasses, c.rest.InnerClasses)
		if c.own.Signature == "" { // A signature would have to name them too.
			whole.Interfaces = slices.Concat(c.own.Interfaces, c.rest.Interfaces)
		}
	}
	whole.Fields = slices.Clone(whole.Fields)
	whole.Methods = slices.Clone(whole.Methods)
	whole.InnerClasses = slices.Clone(whole.InnerClasses)
	return &whole
}
