package dex

import (
	"cmp"
	"slices"
)

// Our own system annotations, for what class files say and dex cannot. Each is
// present only where it changes the answer.
const (
	// AnnotationMemberOrder lists a class's "fields" and "constructors" as declared.
	AnnotationMemberOrder = "Ldextab/annotation/MemberOrder;"
	// AnnotationOrder gives the written order of its set's run-time annotations.
	// Its "value" has an array for each: the type, and then for each element the
	// name, followed by such an array for each annotation nested in the element.
	AnnotationOrder = "Ldextab/annotation/AnnotationOrder;"
	// AnnotationLocalClass marks a named class declared in an initialiser, which
	// would otherwise pass for a member class.
	AnnotationLocalClass = "Ldextab/annotation/LocalClass;"
	// AnnotationTypeAnnotations holds the run-time annotations on the types in a
	// declaration. Its "value" has an array for each: the bytes of its target, the
	// annotation, and its outline as in AnnotationOrder.
	AnnotationTypeAnnotations = "Ldextab/annotation/TypeAnnotations;"
)

// sortByRank orders items as their keys appear in order. The rest go last.
func sortByRank[T any](items []T, order []uint32, key func(T) uint32) {
	if len(order) == 0 {
		return
	}
	rank := make(map[uint32]int, len(order))
	for i, k := range order {
		rank[k] = i - len(order)
	}
	slices.SortStableFunc(items, func(a, b T) int { return cmp.Compare(rank[key(a)], rank[key(b)]) })
}

// FieldOrder returns the indices of a class's fields in the order of their
// declaration, or nil if that is the order of ClassData or is not known.
func (s AnnotationSet) FieldOrder() []uint32 {
	return s.indices(AnnotationMemberOrder, "fields", ValueField)
}

// ConstructorOrder is FieldOrder for the method indices of the constructors.
func (s AnnotationSet) ConstructorOrder() []uint32 {
	return s.indices(AnnotationMemberOrder, "constructors", ValueMethod)
}

// Declared returns the annotations that reflection sees, and their elements, in
// the order in which they were written.
func (s AnnotationSet) Declared() []Annotation {
	all := make([]Annotation, s.Len())
	for i := range all {
		all[i] = s.At(i)
	}
	return s.file.declared(all)
}

func (f *File) declared(all []Annotation) []Annotation {
	var visible []Annotation
	var outlines []Value
	for i, a := range all {
		if a.Visibility == VisibilityRuntime {
			visible = append(visible, a)
		} else if f.Type(a.Type) == AnnotationOrder {
			outlines = f.arrayElement(&all[i], "value")
		}
	}
	var types []uint32
	for _, outline := range outlines {
		if len(outline.Array) > 0 {
			types = append(types, outline.Array[0].Index())
		}
	}
	sortByRank(visible, types, func(a Annotation) uint32 { return a.Type })
	for i := range min(len(visible), len(outlines)) {
		reorder(&visible[i], outlines[i].Array)
	}
	return visible
}

// TypeAnnotation is an annotation on a use of a type in a declaration.
type TypeAnnotation struct {
	Target []byte // target_type, target_info and target_path, as in a class file
	Annotation
}

// TypeAnnotations returns the type annotations of a class or member, in the order of its class file.
func (s AnnotationSet) TypeAnnotations() []TypeAnnotation {
	a, _ := s.Find(AnnotationTypeAnnotations)
	return s.file.typeAnnotations(&a)
}

func (f *File) typeAnnotations(holder *Annotation) (all []TypeAnnotation) {
	for _, v := range f.arrayElement(holder, "value") {
		if len(v.Array) == 3 && v.Array[1].Annotation != nil {
			t := TypeAnnotation{Annotation: *v.Array[1].Annotation}
			for _, b := range v.Array[0].Array {
				t.Target = append(t.Target, byte(b.Bits))
			}
			reorder(&t.Annotation, v.Array[2].Array)
			all = append(all, t)
		}
	}
	return all
}

// reorder sorts an annotation's elements, and those nested in them, by an outline.
func reorder(a *Annotation, outline []Value) {
	var names []uint32
	var nested []Value
	for _, v := range outline {
		if v.Kind == ValueString {
			names = append(names, v.Index())
		} else if v.Kind == ValueArray {
			nested = append(nested, v)
		}
	}
	sortByRank(a.Elements, names, func(e Element) uint32 { return e.Name })
	var visit func(v Value)
	visit = func(v Value) {
		if v.Annotation != nil && len(nested) > 0 {
			reorder(v.Annotation, nested[0].Array)
			nested = nested[1:]
		}
		for _, item := range v.Array {
			visit(item)
		}
	}
	for _, e := range a.Elements {
		visit(e.Value)
	}
}
