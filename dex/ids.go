package dex

import (
	"bytes"
	"sort"
)

// NumStrings returns the size of the string table.
func (f *File) NumStrings() uint32 { return f.strings.size }

// NumTypes returns the size of the type table.
func (f *File) NumTypes() uint32 { return f.types.size }

// NumProtos returns the size of the prototype table.
func (f *File) NumProtos() uint32 { return f.protos.size }

// NumFields returns the size of the field table.
func (f *File) NumFields() uint32 { return f.fields.size }

// NumMethods returns the size of the method table.
func (f *File) NumMethods() uint32 { return f.methods.size }

// NumClassDefs returns the number of classes that the file defines.
func (f *File) NumClassDefs() uint32 { return f.classDefs.size }

// NumCallSites returns the size of the call site table.
func (f *File) NumCallSites() uint32 { return f.callSites.size }

// NumMethodHandles returns the size of the method handle table.
func (f *File) NumMethodHandles() uint32 { return f.methodHandles.size }

// Num returns the size of the table that an instruction's index points into.
func (f *File) Num(kind IndexKind) uint32 {
	return [...]uint32{
		IndexString: f.strings.size, IndexType: f.types.size, IndexField: f.fields.size, IndexMethod: f.methods.size,
		IndexProto: f.protos.size, IndexCallSite: f.callSites.size, IndexMethodHandle: f.methodHandles.size,
	}[kind]
}

// String returns a string in MUTF-8, without copying it.
func (f *File) String(idx uint32) string {
	s, _ := f.StringAndLength(idx)
	return s
}

// StringAndLength also returns the string's length in UTF-16 units. The two
// lengths are equal exactly when the string is ASCII without NUL.
func (f *File) StringAndLength(idx uint32) (s string, utf16Len int) {
	c := f.at(f.u32(f.strings.off + 4*idx))
	n := int(c.uleb())
	rest := f.data[c.pos:]
	if rest[n] == 0 {
		return stringOf(rest[:n]), n
	}
	return stringOf(rest[:n+bytes.IndexByte(rest[n:], 0)]), n
}

// TypeStringIndex returns the index of a type's descriptor string.
func (f *File) TypeStringIndex(idx uint32) uint32 { return f.u32(f.types.off + 4*idx) }

// Type returns a type's descriptor, such as "Ljava/lang/String;".
func (f *File) Type(idx uint32) string { return f.String(f.TypeStringIndex(idx)) }

// TypeList is a list of type indices.
type TypeList []uint16

// TypeList returns the list at off; offset 0 is the empty list.
func (f *File) TypeList(off uint32) TypeList {
	if off == 0 {
		return nil
	}
	return unitsOf(f.data[off+4:][:2*f.u32(off)])
}

// ProtoID is a method's type.
type ProtoID struct {
	Shorty uint32 // string index
	Return uint32 // type index
	Params TypeList
}

// Proto returns a prototype.
func (f *File) Proto(idx uint32) ProtoID {
	off := f.protos.off + 12*idx
	return ProtoID{f.u32(off), f.u32(off + 4), f.TypeList(f.u32(off + 8))}
}

// Shorty returns a prototype's short form: the return type, then the
// parameters, a letter each, with L for every reference.
func (f *File) Shorty(protoIdx uint32) string { return f.String(f.u32(f.protos.off + 12*protoIdx)) }

// AppendProtoDescriptor appends a prototype in the form "(IJ)V".
func (f *File) AppendProtoDescriptor(b []byte, idx uint32) []byte {
	p := f.Proto(idx)
	b = append(b, '(')
	for _, t := range p.Params {
		b = append(b, f.Type(uint32(t))...)
	}
	return append(append(b, ')'), f.Type(p.Return)...)
}

// ProtoDescriptor returns a prototype in the form "(IJ)V". It allocates.
func (f *File) ProtoDescriptor(idx uint32) string {
	var buf [128]byte
	return string(f.AppendProtoDescriptor(buf[:0], idx))
}

// FieldID names a field by two type indices and a string index.
type FieldID struct{ Class, Type, Name uint32 }

// Field returns a field reference.
func (f *File) Field(idx uint32) FieldID {
	off := f.fields.off + 8*idx
	return FieldID{f.u16(off), f.u16(off + 2), f.u32(off + 4)}
}

// MethodID names a method by a type index, a proto index and a string index.
type MethodID struct{ Class, Proto, Name uint32 }

// Method returns a method reference.
func (f *File) Method(idx uint32) MethodID {
	off := f.methods.off + 8*idx
	return MethodID{f.u16(off), f.u16(off + 2), f.u32(off + 4)}
}

// FieldRef is a field reference spelled out.
type FieldRef struct{ Class, Name, Type string }

func (r FieldRef) String() string { return r.Class + "->" + r.Name + ":" + r.Type }

// FieldRef spells out a field reference, without allocating.
func (f *File) FieldRef(idx uint32) FieldRef {
	id := f.Field(idx)
	return FieldRef{f.Type(id.Class), f.String(id.Name), f.Type(id.Type)}
}

// MethodRef is a method reference spelled out. Proto has the form "(IJ)V".
type MethodRef struct{ Class, Name, Proto string }

func (r MethodRef) String() string { return r.Class + "->" + r.Name + r.Proto }

// MethodRef spells out a method reference. It allocates the prototype.
func (f *File) MethodRef(idx uint32) MethodRef {
	id := f.Method(idx)
	return MethodRef{f.Type(id.Class), f.String(id.Name), f.ProtoDescriptor(id.Proto)}
}

// HandleKind is what a method handle does.
type HandleKind uint16

// The kinds of method handle, numbered as in the file.
const (
	HandleStaticPut HandleKind = iota
	HandleStaticGet
	HandleInstancePut
	HandleInstanceGet
	HandleInvokeStatic
	HandleInvokeInstance
	HandleInvokeConstructor
	HandleInvokeDirect
	HandleInvokeInterface
)

// IsField reports whether the handle's member is a field.
func (k HandleKind) IsField() bool { return k <= HandleInstanceGet }

// MemberKind returns the table that holds the handle's member.
func (k HandleKind) MemberKind() IndexKind {
	if k.IsField() {
		return IndexField
	}
	return IndexMethod
}

func (k HandleKind) String() string {
	return [...]string{
		"static-put", "static-get", "instance-put", "instance-get",
		"invoke-static", "invoke-instance", "invoke-constructor", "invoke-direct", "invoke-interface",
	}[k]
}

// MethodHandle is a constant method handle. Member is a field or method index.
type MethodHandle struct {
	Kind   HandleKind
	Member uint32
}

// MethodHandle returns a method handle.
func (f *File) MethodHandle(idx uint32) MethodHandle {
	off := f.methodHandles.off + 8*idx
	return MethodHandle{HandleKind(f.u16(off)), f.u16(off + 4)}
}

// CallSite is the constant data of an invoke-custom.
type CallSite struct {
	Bootstrap uint32 // method handle index
	Name      uint32 // string index
	Proto     uint32 // proto index
	Args      []Value
}

// CallSite returns a call site.
func (f *File) CallSite(idx uint32) CallSite {
	v := f.EncodedArray(f.u32(f.callSites.off + 4*idx))
	return CallSite{v[0].Index(), v[1].Index(), v[2].Index(), v[3:]}
}

func search(n uint32, compare func(i uint32) int) (uint32, bool) {
	i, found := sort.Find(int(n), func(i int) int { return compare(uint32(i)) })
	if !found {
		return NoIndex, false
	}
	return uint32(i), true
}

// FindType returns the index of the type with this descriptor, by binary search.
func (f *File) FindType(descriptor string) (uint32, bool) {
	return search(f.types.size, func(i uint32) int { return CompareStrings(descriptor, f.Type(i)) })
}
