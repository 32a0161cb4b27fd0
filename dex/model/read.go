package model

import (
	"fmt"

	"github.com/dextab/dextab/dex"
)

// Reader turns the classes of a validated file into models.
type Reader struct {
	file   *dex.File
	protos map[uint32]string
	sites  map[uint32]*CallSite
}

// NewReader returns a reader of a validated file.
func NewReader(file *dex.File) *Reader {
	return &Reader{file, map[uint32]string{}, map[uint32]*CallSite{}}
}

// Class reads the idx'th class definition. It fails on code that cannot be
// decoded, or whose indices and branches lead nowhere.
func (r *Reader) Class(idx uint32) (*Class, error) {
	f := r.file
	def := f.ClassDef(idx)
	c, annotations := r.Declaration(def), f.Annotations(def.AnnotationsOff)
	for _, encoded := range f.ClassData(def.ClassDataOff).Methods() {
		m := r.Method(encoded, annotations)
		if encoded.CodeOff != 0 {
			var err error
			if m.Code, err = r.code(f.Code(encoded.CodeOff)); err != nil {
				return nil, fmt.Errorf("%s: %s: %w", f.Name, dex.ToUTF8(f.MethodRef(encoded.Index).String()), err)
			}
		}
		c.Methods = append(c.Methods, m)
	}
	return c, nil
}

// Declaration reads a class without its methods.
func (r *Reader) Declaration(def dex.ClassDef) *Class {
	f := r.file
	annotations := f.Annotations(def.AnnotationsOff)
	c := &Class{
		Name:        f.Type(def.Class),
		Access:      def.Access,
		Super:       f.OptionalType(def.Super),
		SourceFile:  f.OptionalString(def.SourceFile),
		Annotations: r.annotations(annotations.Class()),
	}
	for _, t := range def.Interfaces {
		c.Interfaces = append(c.Interfaces, f.Type(uint32(t)))
	}
	values := r.values(f.EncodedArray(def.StaticValuesOff))
	for i, encoded := range f.ClassData(def.ClassDataOff).Fields() {
		ref := f.FieldRef(encoded.Index)
		field := &Field{
			Name:        ref.Name,
			Type:        ref.Type,
			Access:      encoded.Access,
			Annotations: r.annotations(annotations.Field(encoded.Index)),
		}
		if i < len(values) {
			field.Value = &values[i]
		}
		c.Fields = append(c.Fields, field)
	}
	return c
}

// Method reads a method without its code.
func (r *Reader) Method(encoded dex.EncodedMethod, annotations dex.Annotations) *Method {
	ref := r.Ref(dex.IndexMethod, encoded.Index)
	m := &Method{
		Name:        ref.Name,
		Proto:       ref.Type,
		Access:      encoded.Access,
		Annotations: r.annotations(annotations.Method(encoded.Index)),
	}
	for _, set := range annotations.Parameters(encoded.Index) {
		m.ParameterAnnotations = append(m.ParameterAnnotations, r.annotations(set))
	}
	return m
}

// Ref spells out an entry of one of the file's tables.
func (r *Reader) Ref(kind dex.IndexKind, idx uint32) Ref {
	f := r.file
	switch kind {
	case dex.IndexString:
		return Ref{Name: f.String(idx)}
	case dex.IndexType:
		return Ref{Type: f.Type(idx)}
	case dex.IndexProto:
		return Ref{Type: r.proto(idx)}
	case dex.IndexField:
		ref := f.FieldRef(idx)
		return Ref{Class: ref.Class, Name: ref.Name, Type: ref.Type}
	case dex.IndexMethod:
		id := f.Method(idx)
		return Ref{Class: f.Type(id.Class), Name: f.String(id.Name), Type: r.proto(id.Proto)}
	case dex.IndexMethodHandle:
		h := f.MethodHandle(idx)
		ref := r.Ref(h.Kind.MemberKind(), h.Member)
		ref.Handle = h.Kind
		return ref
	case dex.IndexCallSite:
		if r.sites[idx] == nil {
			s := f.CallSite(idx)
			bootstrap := r.Ref(dex.IndexMethodHandle, s.Bootstrap)
			r.sites[idx] = &CallSite{idx, bootstrap, f.String(s.Name), r.proto(s.Proto), r.values(s.Args)}
		}
		return Ref{Site: r.sites[idx]}
	}
	return Ref{}
}

func (r *Reader) proto(idx uint32) string {
	if r.protos[idx] == "" {
		r.protos[idx] = r.file.ProtoDescriptor(idx)
	}
	return r.protos[idx]
}

func (r *Reader) values(values []dex.Value) (out []Value) {
	for _, v := range values {
		out = append(out, r.value(v))
	}
	return out
}

func (r *Reader) value(v dex.Value) Value {
	if kind := v.Kind.IndexKind(); kind != dex.IndexNone {
		return Value{Kind: v.Kind, Ref: r.Ref(kind, v.Index())}
	}
	out := Value{Kind: v.Kind, Bits: v.Bits, Array: r.values(v.Array)}
	if v.Annotation != nil {
		a := r.annotation(*v.Annotation)
		out.Annotation = &a
	}
	return out
}

func (r *Reader) annotation(a dex.Annotation) Annotation {
	out := Annotation{Visibility: a.Visibility, Type: r.file.Type(a.Type)}
	for _, e := range a.Elements {
		out.Elements = append(out.Elements, Element{r.file.String(e.Name), r.value(e.Value)})
	}
	return out
}

func (r *Reader) annotations(set dex.AnnotationSet) (out []Annotation) {
	for i := range set.Len() {
		out = append(out, r.annotation(set.At(i)))
	}
	return out
}
