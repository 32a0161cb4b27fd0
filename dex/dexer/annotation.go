package dexer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
	"github.com/dextab/dextab/dex/model"
)

var nullValue = model.Value{Kind: dex.ValueNull}

func stringValue(s string) model.Value {
	return model.Value{Kind: dex.ValueString, Ref: model.Ref{Name: s}}
}
func typeValue(t string) model.Value {
	return model.Value{Kind: dex.ValueType, Ref: model.Ref{Type: t}}
}
func intValue(n uint32) model.Value { return primitiveValue("I", uint64(n)) }

func nameValue(s string) model.Value {
	if s == "" {
		return nullValue
	}
	return stringValue(s)
}

func memberValue(kind dex.ValueKind, class, name, typ string) model.Value {
	return model.Value{Kind: kind, Ref: model.Ref{Class: class, Name: name, Type: typ}}
}

func annotationValue(a model.Annotation) model.Value {
	return model.Value{Kind: dex.ValueAnnotation, Annotation: &a}
}

// primitiveValue narrows an int constant to its type, as the JVM does.
func primitiveValue(typ string, bits uint64) model.Value {
	switch typ {
	case "Z":
		bits &= 1
	case "B":
		bits = uint64(int8(bits))
	case "C":
		bits = uint64(uint16(bits))
	case "S":
		bits = uint64(int16(bits))
	}
	return model.Value{Kind: dex.ValueKindOf(typ), Bits: bits}
}

func arrayOf[T any](items []T, convert func(T) model.Value) model.Value {
	v := model.Value{Kind: dex.ValueArray, Array: make([]model.Value, len(items))}
	for i, item := range items {
		v.Array[i] = convert(item)
	}
	return v
}

func element(name string, v model.Value) model.Element { return model.Element{Name: name, Value: v} }

func system(typ string, elements ...model.Element) model.Annotation {
	return model.Annotation{Visibility: dex.VisibilitySystem, Type: typ, Elements: elements}
}

func convertAnnotation(a *classfile.Annotation) model.Annotation {
	out := model.Annotation{Type: a.Type}
	if a.Visible {
		out.Visibility = dex.VisibilityRuntime
	}
	for _, e := range a.Elements {
		out.Elements = append(out.Elements, element(e.Name, convertElement(e.Value)))
	}
	return out
}

func convertElement(v classfile.ElementValue) model.Value {
	switch v.Tag {
	case 's':
		return stringValue(v.Text)
	case 'e':
		return memberValue(dex.ValueEnum, v.Type, v.Text, v.Type)
	case 'c':
		return typeValue(v.Type)
	case '@':
		return annotationValue(convertAnnotation(v.Annotation))
	case '[':
		return arrayOf(v.Array, convertElement)
	}
	return primitiveValue(string(v.Tag), v.Bits)
}

// convertAnnotations also records their order, if dex would sort them differently.
func convertAnnotations(source []classfile.Annotation) []model.Annotation {
	var set, visible []model.Annotation
	for i := range source {
		set = append(set, convertAnnotation(&source[i]))
		if source[i].Visible {
			visible = append(visible, set[i])
		}
	}
	byType := func(a, b model.Annotation) int { return dex.CompareStrings(a.Type, b.Type) }
	sorted := slices.IsSortedFunc(visible, byType)
	outlines := arrayOf(visible, func(a model.Annotation) model.Value { return outline(&a, &sorted) })
	if !sorted {
		set = append(set, system(dex.AnnotationOrder, element("value", outlines)))
	}
	return set
}

// outline returns an annotation's entry in dex.AnnotationOrder, and clears
// sorted if any of its elements are out of order.
func outline(a *model.Annotation, sorted *bool) model.Value {
	out := model.Value{Kind: dex.ValueArray, Array: []model.Value{typeValue(a.Type)}}
	var visit func(v model.Value)
	visit = func(v model.Value) {
		if v.Annotation != nil {
			out.Array = append(out.Array, outline(v.Annotation, sorted))
		}
		for _, item := range v.Array {
			visit(item)
		}
	}
	for i, e := range a.Elements {
		*sorted = *sorted && (i == 0 || dex.CompareStrings(a.Elements[i-1].Name, e.Name) < 0)
		out.Array = append(out.Array, stringValue(e.Name))
		visit(e.Value)
	}
	return out
}

// signatureAnnotation splits a signature at its class names, which the file is likely to have anyway.
func signatureAnnotation(s string) model.Annotation {
	var parts []string
	for s != "" {
		end := strings.IndexByte(s, 'L')
		if end == 0 {
			end = strings.IndexAny(s, ";<") + 1
		}
		if end <= 0 {
			end = len(s)
		}
		parts = append(parts, s[:end])
		s = s[end:]
	}
	return system(dex.AnnotationSignature, element("value", arrayOf(parts, stringValue)))
}

// userAnnotations converts the annotations of a declaration and of the types in it.
func userAnnotations(a *classfile.Attributes) []model.Annotation {
	set := convertAnnotations(a.Annotations)
	if len(a.TypeAnnotations) == 0 {
		return set
	}
	return append(set, system(dex.AnnotationTypeAnnotations, element("value", arrayOf(a.TypeAnnotations, typeUse))))
}

// typeUse encodes an annotation on a use of a type: its target, itself, and the order of its elements.
func typeUse(t classfile.TypeAnnotation) model.Value {
	target := arrayOf([]byte(t.Target), func(b byte) model.Value { return primitiveValue("B", uint64(b)) })
	converted := convertAnnotation(&t.Annotation)
	parts := []model.Value{target, annotationValue(converted), outline(&converted, new(bool))}
	return model.Value{Kind: dex.ValueArray, Array: parts}
}

func commonAnnotations(a *classfile.Attributes) []model.Annotation {
	set := userAnnotations(a)
	if a.Signature != "" {
		set = append(set, signatureAnnotation(a.Signature))
	}
	return set
}

// appendTypes adds a system annotation that lists classes, unless there are none.
func appendTypes(set []model.Annotation, annotation, name string, types []string) []model.Annotation {
	if len(types) == 0 {
		return set
	}
	return append(set, system(annotation, element(name, arrayOf(types, typeValue))))
}

func methodAnnotations(m *classfile.Method) []model.Annotation {
	set := appendTypes(commonAnnotations(&m.Attributes), dex.AnnotationThrows, "value", m.Exceptions)
	if len(m.Parameters) > 0 {
		names := arrayOf(m.Parameters, func(p classfile.Parameter) model.Value { return nameValue(p.Name) })
		flags := arrayOf(m.Parameters, func(p classfile.Parameter) model.Value { return intValue(p.Access) })
		elements := []model.Element{element("names", names), element("accessFlags", flags)}
		set = append(set, system(dex.AnnotationMethodParameters, elements...))
	}
	return set
}

func parameterAnnotations(m *classfile.Method) (sets [][]model.Annotation) {
	for _, set := range m.ParameterAnnotations {
		sets = append(sets, convertAnnotations(set))
	}
	return sets
}

func classAnnotations(c *classfile.Class) []model.Annotation {
	set := append(commonAnnotations(&c.Attributes), nestingAnnotations(c)...)
	if c.NestHost != "" {
		set = append(set, system(dex.AnnotationNestHost, element("host", typeValue(c.NestHost))))
	}
	set = appendTypes(set, dex.AnnotationNestMembers, "classes", c.NestMembers)
	set = appendTypes(set, dex.AnnotationPermittedSubclasses, "value", c.PermittedSubclasses)
	if c.IsRecord {
		set = append(set, recordAnnotation(c.RecordComponents))
	}
	defaults := model.Annotation{Type: c.Name}
	for _, m := range c.Methods {
		if m.Default != nil {
			defaults.Elements = append(defaults.Elements, element(m.Name, convertElement(*m.Default)))
		}
	}
	if len(defaults.Elements) > 0 {
		set = append(set, system(dex.AnnotationDefault, element("value", annotationValue(defaults))))
	}
	if order := memberOrder(c); len(order) > 0 {
		set = append(set, system(dex.AnnotationMemberOrder, order...))
	}
	return set
}

func innerEntry(c *classfile.Class) *classfile.InnerClass {
	if i := slices.IndexFunc(c.InnerClasses, func(e classfile.InnerClass) bool { return e.Inner == c.Name }); i >= 0 {
		return &c.InnerClasses[i]
	}
	return nil
}

func nestingAnnotations(c *classfile.Class) []model.Annotation {
	var members []string
	for _, e := range c.InnerClasses {
		if e.Outer == c.Name {
			members = append(members, e.Inner)
		}
	}
	set, self := appendTypes(nil, dex.AnnotationMemberClasses, "value", members), innerEntry(c)
	if self == nil {
		return set
	}
	name := element("name", nameValue(self.Name))
	flags := element("accessFlags", intValue(self.Access))
	set = append(set, system(dex.AnnotationInnerClass, name, flags))
	switch m := c.EnclosingMethod; {
	case m != nil && m.Name != "":
		method := memberValue(dex.ValueMethod, m.Class, m.Name, m.Proto)
		set = append(set, system(dex.AnnotationEnclosingMethod, element("value", method)))
	case m != nil:
		set = append(set, system(dex.AnnotationEnclosingClass, element("value", typeValue(m.Class))))
		if self.Name != "" {
			set = append(set, system(dex.AnnotationLocalClass))
		}
	case self.Outer != "":
		set = append(set, system(dex.AnnotationEnclosingClass, element("value", typeValue(self.Outer))))
	}
	return set
}

func recordAnnotation(components []*classfile.Field) model.Annotation {
	column := func(name string, cell func(*classfile.Field) model.Value) model.Element {
		return element(name, arrayOf(components, cell))
	}
	return system(dex.AnnotationRecord,
		column("componentNames", func(f *classfile.Field) model.Value { return stringValue(f.Name) }),
		column("componentTypes", func(f *classfile.Field) model.Value { return typeValue(f.Type) }),
		column("componentSignatures", func(f *classfile.Field) model.Value {
			if f.Signature == "" {
				return nullValue
			}
			return annotationValue(signatureAnnotation(f.Signature))
		}),
		column("componentAnnotationVisibilities", func(f *classfile.Field) model.Value {
			visibility := func(a model.Annotation) model.Value { return primitiveValue("B", uint64(a.Visibility)) }
			return arrayOf(userAnnotations(&f.Attributes), visibility)
		}),
		column("componentAnnotations", func(f *classfile.Field) model.Value {
			return arrayOf(userAnnotations(&f.Attributes), annotationValue)
		}))
}

// memberOrder returns the elements of dex.AnnotationMemberOrder that the class needs.
func memberOrder(c *classfile.Class) (elements []model.Element) {
	if !slices.IsSortedFunc(c.Fields, compareFields) {
		field := func(f *classfile.Field) model.Value { return memberValue(dex.ValueField, c.Name, f.Name, f.Type) }
		elements = append(elements, element("fields", arrayOf(c.Fields, field)))
	}
	isOrdinary := func(m *classfile.Method) bool { return m.Name != "<init>" }
	constructors := slices.DeleteFunc(slices.Clone(c.Methods), isOrdinary)
	byProto := func(a, b *classfile.Method) int { return dex.CompareStrings(a.Type, b.Type) }
	if !slices.IsSortedFunc(constructors, byProto) {
		method := func(m *classfile.Method) model.Value { return memberValue(dex.ValueMethod, c.Name, m.Name, m.Type) }
		elements = append(elements, element("constructors", arrayOf(constructors, method)))
	}
	return elements
}

// compareFields orders fields as a dex file does: the static ones first, and then by name and type.
func compareFields(a, b *classfile.Field) int {
	return cmp.Or(
		cmp.Compare(b.Access&dex.AccStatic, a.Access&dex.AccStatic),
		dex.CompareStrings(a.Name, b.Name),
		dex.CompareStrings(a.Type, b.Type),
	)
}
