package dex

import (
	"slices"
	"strings"
)

// The system annotations, which hold what class files keep in attributes.
const (
	AnnotationDefault             = "Ldalvik/annotation/AnnotationDefault;"
	AnnotationEnclosingClass      = "Ldalvik/annotation/EnclosingClass;"
	AnnotationEnclosingMethod     = "Ldalvik/annotation/EnclosingMethod;"
	AnnotationInnerClass          = "Ldalvik/annotation/InnerClass;"
	AnnotationMemberClasses       = "Ldalvik/annotation/MemberClasses;"
	AnnotationMethodParameters    = "Ldalvik/annotation/MethodParameters;"
	AnnotationNestHost            = "Ldalvik/annotation/NestHost;"
	AnnotationNestMembers         = "Ldalvik/annotation/NestMembers;"
	AnnotationPermittedSubclasses = "Ldalvik/annotation/PermittedSubclasses;"
	AnnotationRecord              = "Ldalvik/annotation/Record;"
	AnnotationSignature           = "Ldalvik/annotation/Signature;"
	AnnotationThrows              = "Ldalvik/annotation/Throws;"
)

// The readers below accept any well-formed file: a system annotation with
// values of the wrong kinds counts as absent.

// element returns an element's value if it is of the given kind.
func (f *File) element(a *Annotation, name string, kind ValueKind) (Value, bool) {
	for _, e := range a.Elements {
		if e.Value.Kind == kind && f.String(e.Name) == name {
			return e.Value, true
		}
	}
	return Value{}, false
}

func (f *File) arrayElement(a *Annotation, name string) []Value {
	v, _ := f.element(a, name, ValueArray)
	return v.Array
}

func (s AnnotationSet) index(descriptor, name string, kind ValueKind) (uint32, bool) {
	a, _ := s.Find(descriptor)
	if v, ok := s.file.element(&a, name, kind); ok {
		return v.Index(), true
	}
	return NoIndex, false
}

func (s AnnotationSet) indices(descriptor, name string, kind ValueKind) []uint32 {
	a, _ := s.Find(descriptor)
	var indices []uint32
	for _, v := range s.file.arrayElement(&a, name) {
		if v.Kind == kind {
			indices = append(indices, v.Index())
		}
	}
	return indices
}

// Signature returns the generic signature of a class or member, or "".
func (s AnnotationSet) Signature() string {
	a, _ := s.Find(AnnotationSignature)
	return s.file.signature(&a)
}

func (f *File) signature(a *Annotation) string {
	var b strings.Builder
	for _, part := range f.arrayElement(a, "value") {
		if part.Kind == ValueString {
			b.WriteString(f.String(part.Index()))
		}
	}
	return b.String()
}

// Throws returns the type indices of a method's declared exceptions.
func (s AnnotationSet) Throws() []uint32 { return s.indices(AnnotationThrows, "value", ValueType) }

// MemberClasses returns the type indices of a class's member classes.
func (s AnnotationSet) MemberClasses() []uint32 {
	return s.indices(AnnotationMemberClasses, "value", ValueType)
}

// NestHost returns the type index of the host that a class names.
func (s AnnotationSet) NestHost() (uint32, bool) {
	return s.index(AnnotationNestHost, "host", ValueType)
}

// NestMembers returns the type indices of the members that a nest host names.
func (s AnnotationSet) NestMembers() []uint32 {
	return s.indices(AnnotationNestMembers, "classes", ValueType)
}

// PermittedSubclasses returns the type indices that a sealed class permits.
func (s AnnotationSet) PermittedSubclasses() []uint32 {
	return s.indices(AnnotationPermittedSubclasses, "value", ValueType)
}

// InnerClass is what the source said of a nested class.
type InnerClass struct {
	Name   uint32 // string index of the simple name; NoIndex if anonymous
	Access uint32 // the flags that reflection shows
	Outer  uint32 // type index of the class that encloses it, or NoIndex
	Method uint32 // index of the method that encloses it, or NoIndex
	Member bool   // neither local nor anonymous: Outer declares it
}

// InnerClass describes a class, if it is nested.
func (s AnnotationSet) InnerClass() (InnerClass, bool) {
	var c InnerClass
	var nested bool
	c.Access, nested = s.index(AnnotationInnerClass, "accessFlags", ValueInt)
	c.Name, _ = s.index(AnnotationInnerClass, "name", ValueString)
	c.Outer, c.Member = s.index(AnnotationEnclosingClass, "value", ValueType)
	c.Method, _ = s.index(AnnotationEnclosingMethod, "value", ValueMethod)
	if c.Method != NoIndex {
		c.Outer = s.file.Method(c.Method).Class
	}
	_, local := s.Find(AnnotationLocalClass)
	c.Member = c.Member && c.Name != NoIndex && c.Method == NoIndex && !local
	return c, nested
}

// Defaults returns the default values of an annotation interface's elements.
func (s AnnotationSet) Defaults() []Element {
	a, _ := s.Find(AnnotationDefault)
	if v, ok := s.file.element(&a, "value", ValueAnnotation); ok {
		return v.Annotation.Elements
	}
	return nil
}

// Parameter is the name and flags of a method's parameter.
type Parameter struct {
	Name   uint32 // string index, or NoIndex
	Access uint32
}

// MethodParameters returns what javac -parameters recorded, or nil.
func (s AnnotationSet) MethodParameters() []Parameter {
	a, _ := s.Find(AnnotationMethodParameters)
	names, flags := s.file.arrayElement(&a, "names"), s.file.arrayElement(&a, "accessFlags")
	var params []Parameter
	for i := range min(len(names), len(flags)) {
		p := Parameter{NoIndex, flags[i].Index()}
		if names[i].Kind == ValueString {
			p.Name = names[i].Index()
		}
		params = append(params, p)
	}
	return params
}

// RecordComponent is a component of a record class.
type RecordComponent struct {
	Name            uint32 // string index
	Type            uint32 // type index
	Signature       string
	Annotations     []Annotation // those visible at run time, as declared
	TypeAnnotations []TypeAnnotation
}

// Record returns a class's components, and whether it is a record.
func (s AnnotationSet) Record() ([]RecordComponent, bool) {
	a, ok := s.Find(AnnotationRecord)
	f := s.file
	names := f.arrayElement(&a, "componentNames")
	types := f.arrayElement(&a, "componentTypes")
	signatures := f.arrayElement(&a, "componentSignatures")
	sets := f.arrayElement(&a, "componentAnnotations")
	visibilities := f.arrayElement(&a, "componentAnnotationVisibilities")
	var components []RecordComponent
	for i := range min(len(names), len(types)) {
		if names[i].Kind != ValueString || types[i].Kind != ValueType {
			return nil, false
		}
		c := RecordComponent{Name: names[i].Index(), Type: types[i].Index()}
		if i < len(signatures) && signatures[i].Kind == ValueAnnotation {
			c.Signature = f.signature(signatures[i].Annotation)
		}
		if i < min(len(sets), len(visibilities)) {
			set := withVisibilities(sets[i].Array, visibilities[i].Array)
			c.Annotations = f.declared(set)
			isTypeUses := func(a Annotation) bool { return f.Type(a.Type) == AnnotationTypeAnnotations }
			if n := slices.IndexFunc(set, isTypeUses); n >= 0 {
				c.TypeAnnotations = f.typeAnnotations(&set[n])
			}
		}
		components = append(components, c)
	}
	return components, ok
}

func withVisibilities(values, visibilities []Value) []Annotation {
	var set []Annotation
	for i := range min(len(values), len(visibilities)) {
		if a := values[i].Annotation; a != nil {
			set = append(set, Annotation{Visibility(visibilities[i].Bits), a.Type, a.Elements})
		}
	}
	return set
}
