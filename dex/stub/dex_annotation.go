package stub

import (
	"math"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
)

// attributes returns what the annotations of a class or member stand for in a class file.
func (r reader) attributes(set dex.AnnotationSet) classfile.Attributes {
	a := classfile.Attributes{
		Signature:       set.Signature(),
		Annotations:     r.written(set),
		TypeAnnotations: r.typeAnnotations(set.TypeAnnotations()),
	}
	if _, ok := set.Find(dex.AnnotationDeprecated); ok {
		a.Other = map[string][]byte{"Deprecated": nil}
	}
	return a
}

// written returns the annotations that the source had, whether or not a program can see them.
func (r reader) written(set dex.AnnotationSet) []classfile.Annotation {
	all := set.Declared()
	for i := range set.Len() {
		if a := set.At(i); a.Visibility == dex.VisibilityBuild {
			all = append(all, a)
		}
	}
	return r.annotationList(all)
}

// annotationList leaves out the annotations that a class file cannot hold.
func (r reader) annotationList(all []dex.Annotation) (converted []classfile.Annotation) {
	for i := range all {
		if a, ok := r.annotation(&all[i]); ok {
			converted = append(converted, a)
		}
	}
	return converted
}

func (r reader) typeAnnotations(all []dex.TypeAnnotation) (converted []classfile.TypeAnnotation) {
	for i := range all {
		if a, ok := r.annotation(&all[i].Annotation); ok {
			converted = append(converted, classfile.TypeAnnotation{Target: string(all[i].Target), Annotation: a})
		}
	}
	return converted
}

// annotation reports whether a class file can hold the annotation.
func (r reader) annotation(a *dex.Annotation) (classfile.Annotation, bool) {
	converted := classfile.Annotation{Type: r.file.Type(a.Type), Visible: a.Visibility == dex.VisibilityRuntime}
	for _, e := range a.Elements {
		value, ok := r.value(e.Value)
		if !ok {
			return converted, false
		}
		converted.Elements = append(converted.Elements, classfile.Element{Name: r.file.String(e.Name), Value: value})
	}
	return converted, len(a.Elements) <= math.MaxUint16
}

// value reports whether a class file can hold the value. It has no form for null or a method, for example.
func (r reader) value(v dex.Value) (classfile.ElementValue, bool) {
	switch v.Kind {
	case dex.ValueString:
		text := r.file.String(v.Index())
		return classfile.ElementValue{Tag: 's', Text: text}, len(text) <= math.MaxUint16
	case dex.ValueType:
		return classfile.ElementValue{Tag: 'c', Type: r.file.Type(v.Index())}, true
	case dex.ValueEnum:
		constant := r.file.FieldRef(v.Index())
		return classfile.ElementValue{Tag: 'e', Type: constant.Class, Text: constant.Name}, true
	case dex.ValueAnnotation:
		a, ok := r.annotation(v.Annotation)
		return classfile.ElementValue{Tag: '@', Annotation: &a}, ok
	case dex.ValueArray:
		array := classfile.ElementValue{Tag: '['}
		for _, item := range v.Array {
			converted, ok := r.value(item)
			if !ok {
				return array, false
			}
			array.Array = append(array.Array, converted)
		}
		return array, len(v.Array) <= math.MaxUint16
	}
	for _, primitive := range []byte("ZBCSIJFD") {
		if dex.ValueKindOf(string(primitive)) == v.Kind {
			return classfile.ElementValue{Tag: primitive, Bits: v.Bits}, true
		}
	}
	return classfile.ElementValue{}, false
}
