package dex

import (
	"iter"
	"sync"
)

// ClassDef is the definition of a class. Absent indices are NoIndex, absent offsets 0.
type ClassDef struct {
	Class           uint32 // type index
	Access          uint32
	Super           uint32 // type index
	Interfaces      TypeList
	SourceFile      uint32 // string index
	AnnotationsOff  uint32
	ClassDataOff    uint32
	StaticValuesOff uint32
}

// ClassDef returns the idx'th class definition.
func (f *File) ClassDef(idx uint32) ClassDef {
	off := f.classDefs.off + 32*idx
	return ClassDef{
		f.u32(off), f.u32(off + 4), f.u32(off + 8), f.TypeList(f.u32(off + 12)),
		f.u32(off + 16), f.u32(off + 20), f.u32(off + 24), f.u32(off + 28),
	}
}

// classIndex maps a type index to its class definition plus one. Definitions
// are in inheritance order, which cannot be searched, so the first look-up builds it.
type classIndex struct {
	once   sync.Once
	byType []uint32
}

// ClassDefOfType returns the index of the definition of a type, if the file has one.
func (f *File) ClassDefOfType(typeIdx uint32) (uint32, bool) {
	f.classes.once.Do(func() {
		f.classes.byType = make([]uint32, f.types.size)
		for i := f.classDefs.size; i > 0; i-- { // backwards: the first of two definitions wins
			f.classes.byType[f.u32(f.classDefs.off+32*(i-1))] = i
		}
	})
	i := f.classes.byType[typeIdx]
	return i - 1, i != 0
}

// FindClassDef returns the index of the definition of the class with this descriptor.
func (f *File) FindClassDef(descriptor string) (uint32, bool) {
	if t, ok := f.FindType(descriptor); ok {
		return f.ClassDefOfType(t)
	}
	return NoIndex, false
}

// EncodedField is a field that a class declares.
type EncodedField struct {
	Index  uint32 // into the field table
	Access uint32
}

// EncodedMethod is a method that a class declares.
type EncodedMethod struct {
	Index   uint32 // into the method table
	Access  uint32
	CodeOff uint32 // 0 for abstract and native methods
}

// ClassData lists a class's members.
type ClassData struct {
	NumStaticFields, NumInstanceFields  int
	NumDirectMethods, NumVirtualMethods int
	members                             cursor
}

// ClassData returns the members at a definition's ClassDataOff.
func (f *File) ClassData(off uint32) ClassData {
	if off == 0 {
		return ClassData{}
	}
	c := f.at(off)
	d := ClassData{
		NumStaticFields:   c.count(),
		NumInstanceFields: c.count(),
		NumDirectMethods:  c.count(),
		NumVirtualMethods: c.count(),
	}
	d.members = c
	return d
}

// Fields yields the static fields and then the instance fields, with their positions.
func (d ClassData) Fields() iter.Seq2[int, EncodedField] {
	return func(yield func(int, EncodedField) bool) {
		c, index := d.members, uint32(0)
		for i := range d.NumStaticFields + d.NumInstanceFields {
			if i == d.NumStaticFields {
				index = 0
			}
			index += c.uleb()
			if !yield(i, EncodedField{index, c.uleb()}) {
				return
			}
		}
	}
}

// Methods yields the direct methods and then the virtual methods, with their positions.
func (d ClassData) Methods() iter.Seq2[int, EncodedMethod] {
	return func(yield func(int, EncodedMethod) bool) {
		c, index := d.members, uint32(0)
		for range 2 * (d.NumStaticFields + d.NumInstanceFields) {
			c.uleb()
		}
		for i := range d.NumDirectMethods + d.NumVirtualMethods {
			if i == d.NumDirectMethods {
				index = 0
			}
			index += c.uleb()
			if !yield(i, EncodedMethod{index, c.uleb(), c.uleb()}) {
				return
			}
		}
	}
}
