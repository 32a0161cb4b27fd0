// Package wellknown is the one table of the library's classes, fields and methods that Go relies on, as ART's
// WellKnownClasses is. Each member is given by its full signature. Check compares the table with a library when
// that is built, so Go code may take for granted that a class which is loaded has the members listed here.
//
// The table holds only names. It loads no class and belongs to no VM, and nothing changes it once Go has started.
package wellknown

import "github.com/dextab/dextab/runtime/core/mirror"

// table is all that the files of this package have declared.
var table struct {
	classes []string
	fields  []*Field
	methods []*Method
}

func class(descriptor string) string {
	table.classes = append(table.classes, descriptor)
	return descriptor
}

func field(class, name, descriptor string) *Field {
	f := &Field{class, name, descriptor}
	table.fields = append(table.fields, f)
	return f
}

func method(class, name, descriptor string) *Method {
	m := &Method{class, name, descriptor}
	table.methods = append(table.methods, m)
	return m
}

// Is reports whether c is the library's class of that descriptor, and not a namesake from another loader.
func Is(c *mirror.Class, descriptor string) bool { return c.Desc() == descriptor && c.IsBoot() }

// Field names a field by the descriptor of the class that declares it, its name, and the descriptor of its type.
type Field struct{ Class, Name, Desc string }

// String names the field as smali does.
func (f *Field) String() string { return f.Class + "->" + f.Name + ":" + f.Desc }

// In returns the field's record if c is or extends the class that declares it, and otherwise nil.
// It searches by name, so code that runs often keeps the offset.
func (f *Field) In(c *mirror.Class) *mirror.Field {
	for ; c != nil; c = c.Super.Get() {
		if Is(c, f.Class) {
			return c.DeclaredField(f.Name)
		}
	}
	return nil
}

// Offset returns the field's offset. Class c must be or extend the one that declares it.
func (f *Field) Offset(c *mirror.Class) uint32 { return f.In(c).Offset }

// Ref reads an instance field that holds a reference. It returns nil if o is nil or has no such field.
func (f *Field) Ref(o *mirror.Object) *mirror.Object {
	if o == nil {
		return nil
	}
	record := f.In(o.Class())
	if record == nil {
		return nil
	}
	return o.Ref(record.Offset)
}

// Method names a method by the descriptor of the class that declares it, its name, and its own descriptor.
type Method struct{ Class, Name, Desc string }

// String names the method as smali does.
func (m *Method) String() string { return m.Class + "->" + m.Name + m.Desc }

// In returns the method's record in c, which must be the class that declares it.
func (m *Method) In(c *mirror.Class) *mirror.Method { return c.DeclaredMethod(m.Name, m.Desc) }

// Is reports whether a record is that of this method.
func (m *Method) Is(record *mirror.Method) bool {
	return record.Name() == m.Name && record.Desc() == m.Desc && Is(record.Class(), m.Class)
}
