// Package stub writes class files that declare a class and have no code: all that a Java compiler
// needs in order to compile against it.
package stub

import (
	"encoding/binary"
	"strings"

	"github.com/dextab/dextab/dex/classfile"
)

// InternalName turns a class's descriptor into the form "java/lang/String".
func InternalName(descriptor string) string {
	return strings.TrimSuffix(strings.TrimPrefix(descriptor, "L"), ";")
}

// buffer is a part of a class file.
type buffer []byte

func (b *buffer) u2(values ...int) {
	for _, v := range values {
		*b = binary.BigEndian.AppendUint16(*b, uint16(v))
	}
}

// list writes a count and then each item.
func list[T any](b *buffer, items []T, write func(T)) {
	b.u2(len(items))
	for _, item := range items {
		write(item)
	}
}

// writer holds the constant pool, and finds entries by their bytes.
type writer struct {
	pool    buffer
	indices map[string]int
	next    int
}

func (w *writer) entry(bytes buffer) int {
	index, known := w.indices[string(bytes)]
	if !known {
		index = w.next
		w.indices[string(bytes)] = index
		w.pool = append(w.pool, bytes...)
		w.next++
		if bytes[0] == byte(classfile.TagLong) || bytes[0] == byte(classfile.TagDouble) {
			w.next++
		}
	}
	return index
}

func (w *writer) text(s string) int {
	b := buffer{byte(classfile.TagUTF8)}
	b.u2(len(s))
	return w.entry(append(b, s...))
}

func (w *writer) constant(tag classfile.Tag, bits uint64, text string) int {
	b := buffer{byte(tag)}
	switch tag {
	case classfile.TagLong, classfile.TagDouble:
		b = binary.BigEndian.AppendUint64(b, bits)
	case classfile.TagInt, classfile.TagFloat:
		b = binary.BigEndian.AppendUint32(b, uint32(bits))
	default:
		b.u2(w.text(text))
	}
	return w.entry(b)
}

// class returns zero for no class.
func (w *writer) class(descriptor string) int {
	if descriptor == "" {
		return 0
	}
	return w.constant(classfile.TagClass, 0, InternalName(descriptor))
}

// attributes collects the attributes of one thing.
type attributes struct {
	*writer
	all []buffer
}

func (a *attributes) add(name string, wanted bool, write func(b *buffer)) {
	if wanted {
		var head, body buffer
		write(&body)
		head.u2(a.text(name), len(body)>>16, len(body))
		a.all = append(a.all, append(head, body...))
	}
}

func (a *attributes) addClasses(name string, classes []string) {
	a.add(name, len(classes) > 0, func(b *buffer) { list(b, classes, func(c string) { b.u2(a.class(c)) }) })
}

// attributesOf starts with those that anything can have. javac must meet a record's Signature before its components.
func (w *writer) attributesOf(common *classfile.Attributes) *attributes {
	a := &attributes{writer: w}
	a.add("Signature", common.Signature != "", func(b *buffer) { b.u2(a.text(common.Signature)) })
	_, deprecated := common.Other["Deprecated"]
	a.add("Deprecated", deprecated, func(*buffer) {})
	// A compiler reads annotations alike whether or not a program can see them.
	a.add("RuntimeVisibleAnnotations", len(common.Annotations) > 0, func(b *buffer) {
		list(b, common.Annotations, func(x classfile.Annotation) { a.annotation(b, &x) })
	})
	a.add("RuntimeVisibleTypeAnnotations", len(common.TypeAnnotations) > 0, func(b *buffer) {
		list(b, common.TypeAnnotations, func(x classfile.TypeAnnotation) {
			*b = append(*b, x.Target...)
			a.annotation(b, &x.Annotation)
		})
	})
	return a
}

func (a *attributes) writeTo(out *buffer) {
	list(out, a.all, func(b buffer) { *out = append(*out, b...) })
}

// addParameters adds the names and the annotations of a method's parameters. Both have a count of one byte.
func (a *attributes) addParameters(m *classfile.Method) {
	a.add("MethodParameters", len(m.Parameters) > 0, func(b *buffer) {
		*b = append(*b, byte(len(m.Parameters)))
		for _, p := range m.Parameters {
			name := 0
			if p.Name != "" {
				name = a.text(p.Name)
			}
			b.u2(name, int(p.Access))
		}
	})
	a.add("RuntimeVisibleParameterAnnotations", len(m.ParameterAnnotations) > 0, func(b *buffer) {
		*b = append(*b, byte(len(m.ParameterAnnotations)))
		for _, set := range m.ParameterAnnotations {
			list(b, set, func(x classfile.Annotation) { a.annotation(b, &x) })
		}
	})
}

func (w *writer) annotation(b *buffer, a *classfile.Annotation) {
	b.u2(w.text(a.Type))
	list(b, a.Elements, func(e classfile.Element) {
		b.u2(w.text(e.Name))
		w.value(b, e.Value)
	})
}

func (w *writer) value(b *buffer, v classfile.ElementValue) {
	*b = append(*b, v.Tag)
	switch v.Tag {
	case 's':
		b.u2(w.text(v.Text))
	case 'e':
		b.u2(w.text(v.Type), w.text(v.Text))
	case 'c':
		b.u2(w.text(v.Type))
	case '@':
		w.annotation(b, v.Annotation)
	case '[':
		list(b, v.Array, func(item classfile.ElementValue) { w.value(b, item) })
	default:
		b.u2(w.constant(numberTag(v.Tag), v.Bits, ""))
	}
}

func numberTag(primitive byte) classfile.Tag {
	switch primitive {
	case 'J':
		return classfile.TagLong
	case 'F':
		return classfile.TagFloat
	case 'D':
		return classfile.TagDouble
	}
	return classfile.TagInt
}

// Write returns the stub of a class.
func Write(c *classfile.Class) []byte {
	w := &writer{indices: map[string]int{}, next: 1}
	var b buffer
	b.u2(int(c.Access), w.class(c.Name), w.class(c.Super))
	list(&b, c.Interfaces, func(name string) { b.u2(w.class(name)) })
	list(&b, c.Fields, func(f *classfile.Field) {
		b.u2(int(f.Access), w.text(f.Name), w.text(f.Type))
		a := w.attributesOf(&f.Attributes)
		a.add("ConstantValue", f.Value != nil, func(b *buffer) {
			b.u2(w.constant(f.Value.Tag, f.Value.Bits, f.Value.Name))
		})
		a.writeTo(&b)
	})
	list(&b, c.Methods, func(m *classfile.Method) {
		b.u2(int(m.Access), w.text(m.Name), w.text(m.Type))
		a := w.attributesOf(&m.Attributes)
		a.addClasses("Exceptions", m.Exceptions)
		a.add("AnnotationDefault", m.Default != nil, func(b *buffer) { w.value(b, *m.Default) })
		a.addParameters(m)
		a.writeTo(&b)
	})
	a := w.attributesOf(&c.Attributes)
	a.addClasses("PermittedSubclasses", c.PermittedSubclasses)
	a.add("InnerClasses", len(c.InnerClasses) > 0, func(b *buffer) {
		list(b, c.InnerClasses, func(i classfile.InnerClass) {
			b.u2(w.class(i.Inner), w.class(i.Outer), w.text(i.Name), int(i.Access))
		})
	})
	a.add("Record", c.IsRecord, func(b *buffer) {
		list(b, c.RecordComponents, func(f *classfile.Field) {
			b.u2(w.text(f.Name), w.text(f.Type))
			w.attributesOf(&f.Attributes).writeTo(b)
		})
	})
	a.writeTo(&b)

	var file buffer
	file.u2(0xcafe, 0xbabe, 0, classfile.MaxVersion, w.next)
	return append(append(file, w.pool...), b...)
}
