package dex

// Visibility says who may see an annotation.
type Visibility uint8

// The visibilities.
const (
	VisibilityBuild Visibility = iota
	VisibilityRuntime
	VisibilitySystem
)

// Annotation is one annotation. A nested one has no Visibility of its own.
type Annotation struct {
	Visibility Visibility
	Type       uint32 // type index
	Elements   []Element
}

// Element is a named value of an annotation.
type Element struct {
	Name  uint32 // string index
	Value Value
}

// AnnotationSet is the annotations of one class, member or parameter, decoded on demand.
type AnnotationSet struct {
	file *File
	off  uint32
}

// Len returns the number of annotations.
func (s AnnotationSet) Len() int {
	if s.off == 0 {
		return 0
	}
	return int(s.file.u32(s.off))
}

func (s AnnotationSet) item(i int) cursor { return s.file.at(s.file.u32(s.off + 4 + 4*uint32(i))) }

// At decodes the i'th annotation.
func (s AnnotationSet) At(i int) Annotation {
	c := s.item(i)
	return c.annotationItem()
}

func (c *cursor) annotationItem() Annotation {
	visibility := Visibility(c.u8())
	a := c.annotation(0)
	a.Visibility = visibility
	return a
}

// Find decodes the annotation whose type has this descriptor.
func (s AnnotationSet) Find(descriptor string) (Annotation, bool) {
	for i := range s.Len() {
		c := s.item(i)
		c.u8()
		if s.file.Type(c.uleb()) == descriptor {
			return s.At(i), true
		}
	}
	return Annotation{}, false
}

// Element returns the value of one element of the annotation with this descriptor.
func (s AnnotationSet) Element(descriptor, name string) (Value, bool) {
	a, _ := s.Find(descriptor)
	for _, e := range a.Elements {
		if s.file.String(e.Name) == name {
			return e.Value, true
		}
	}
	return Value{}, false
}

// Annotations is the directory of a class's annotations.
type Annotations struct {
	file *File
	off  uint32
}

// Annotations returns the directory at a definition's AnnotationsOff.
func (f *File) Annotations(off uint32) Annotations { return Annotations{f, off} }

// Class returns the annotations of the class itself.
func (d Annotations) Class() AnnotationSet {
	if d.off == 0 {
		return AnnotationSet{}
	}
	return AnnotationSet{d.file, d.file.u32(d.off)}
}

// The directory has three sorted lists of (member index, offset) pairs.
const (
	fieldList = iota
	methodList
	parameterList
)

func (d Annotations) list(which uint32) section {
	start := d.off + 16
	for i := range which {
		start += 8 * d.file.u32(d.off+4+4*i)
	}
	return section{d.file.u32(d.off + 4 + 4*which), start}
}

func (d Annotations) find(which, member uint32) uint32 {
	if d.off == 0 {
		return 0
	}
	list := d.list(which)
	i, ok := search(list.size, func(i uint32) int { return int(member) - int(d.file.u32(list.off+8*i)) })
	if !ok {
		return 0
	}
	return d.file.u32(list.off + 8*i + 4)
}

// Field returns the annotations of the field with this index.
func (d Annotations) Field(idx uint32) AnnotationSet {
	return AnnotationSet{d.file, d.find(fieldList, idx)}
}

// Method returns the annotations of the method with this index.
func (d Annotations) Method(idx uint32) AnnotationSet {
	return AnnotationSet{d.file, d.find(methodList, idx)}
}

// Parameters returns the annotations of each parameter of the method with this
// index. The list is nil if it has none, and may omit synthetic parameters.
func (d Annotations) Parameters(idx uint32) []AnnotationSet {
	off := d.find(parameterList, idx)
	if off == 0 {
		return nil
	}
	sets := make([]AnnotationSet, d.file.u32(off))
	for i := range sets {
		sets[i] = AnnotationSet{d.file, d.file.u32(off + 4 + 4*uint32(i))}
	}
	return sets
}
