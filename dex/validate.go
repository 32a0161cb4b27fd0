package dex

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
)

// Validate checks everything that the accessors rely on, in time that grows
// only with the file's size. It does not look at instructions or the checksum.
func (f *File) Validate() error {
	v := &validator{File: f, seen: map[item]bool{}, work: maxOverlap*int64(len(f.data)) + 1<<16}
	for _, table := range []struct {
		name     string
		s        section
		itemSize uint32
		check    func(idx uint32)
	}{
		{"string", f.strings, 4, v.checkString},
		{"type", f.types, 4, v.checkType},
		{"proto", f.protos, 12, v.checkProto},
		{"field", f.fields, 8, v.checkField},
		{"method", f.methods, 8, v.checkMethod},
		{"method handle", f.methodHandles, 8, v.checkMethodHandle},
		{"call site", f.callSites, 4, v.checkCallSite},
		{"class", f.classDefs, 32, v.checkClass},
	} {
		for v.table, v.idx = table.name, 0; v.idx < table.s.size; v.idx++ {
			v.off = table.s.off + v.idx*table.itemSize
			table.check(v.idx)
			if v.err != nil {
				return v.err
			}
		}
	}
	return nil
}

// maxOverlap bounds how often the same bytes may be read as different items.
const maxOverlap = 16

// item is something at an offset that many others may share.
type item struct {
	kind string
	off  uint32
}

// validator keeps its first error. Each check reports whether all is well so
// far, so that a chain of them stops before it reads what an earlier one refused.
type validator struct {
	*File
	table    string
	idx, off uint32 // what is being checked
	err      error
	seen     map[item]bool
	defined  map[uint32]bool
	work     int64
}

func (v *validator) require(ok bool, cause string) bool {
	if !ok && v.err == nil {
		v.err = v.errorf(v.off, "%s %d: %s", v.table, v.idx, cause)
	}
	return v.err == nil
}

func (v *validator) spend(size int) bool {
	v.work -= int64(size)
	return v.require(v.work >= 0, "too many items overlap")
}

func (v *validator) index(kind IndexKind, idx uint32) bool {
	if idx >= v.Num(kind) {
		return v.require(false, "a "+kind.String()+" index is out of range")
	}
	return v.err == nil
}

func (v *validator) optionalIndex(kind IndexKind, idx uint32) bool {
	return idx == NoIndex || v.index(kind, idx)
}

func (v *validator) inside(what string, off, n, size uint32) bool {
	if off < HeaderSize || !v.holds(off, n, size) {
		return v.require(false, "its "+what+" lies outside the file")
	}
	return v.err == nil
}

// enter reports whether there is an item at off that has not been checked yet.
func (v *validator) enter(what string, off, headerSize uint32) bool {
	if off == 0 || v.seen[item{what, off}] || !v.inside(what, off, 1, headerSize) {
		return false
	}
	v.seen[item{what, off}] = true
	v.off = off
	return true
}

// finished checks a cursor that has read an item from off.
func (v *validator) finished(what string, c *cursor, off uint32) bool {
	if c.bad {
		return v.require(false, "its "+what+" is malformed or cut short")
	}
	return v.spend(c.pos - int(off))
}

func (v *validator) checkString(idx uint32) {
	off := v.u32(v.off)
	if !v.inside("data", off, 1, 1) {
		return
	}
	c := v.at(off)
	units := c.uleb()
	size := bytes.IndexByte(v.data[c.pos:], 0)
	if v.require(!c.bad && size >= 0, "it has no end") && v.spend(size) {
		s := stringOf(c.bytes(size))
		if v.require(ValidMUTF8(s), "it is not valid MUTF-8") &&
			v.require(UTF16Len(s) == int(units), "its length is wrong") {
			v.ascends(idx, func() int { return CompareStrings(v.String(idx-1), s) })
		}
	}
}

func (v *validator) ascends(idx uint32, compareWithPrevious func() int) {
	v.require(idx == 0 || compareWithPrevious() < 0, "the table is out of order")
}

func (v *validator) checkType(idx uint32) {
	if v.index(IndexString, v.TypeStringIndex(idx)) && v.require(ValidType(v.Type(idx)), "it is not a descriptor") {
		v.ascends(idx, func() int { return cmp.Compare(v.TypeStringIndex(idx-1), v.TypeStringIndex(idx)) })
	}
}

// typeInitial returns a type's first character without scanning for its end.
func (v *validator) typeInitial(idx uint32) byte {
	c := v.at(v.u32(v.strings.off + 4*v.TypeStringIndex(idx)))
	c.uleb()
	return c.u8()
}

// typeOf checks that a type index is in range and starts with one of the initials.
func (v *validator) typeOf(idx uint32, initials, cause string) bool {
	return v.index(IndexType, idx) && v.require(strings.IndexByte(initials, v.typeInitial(idx)) >= 0, cause)
}

const valueTypes = "ZBCSIJFDL["

func (v *validator) typeList(off uint32, initials, cause string) bool {
	if off == 0 || !v.inside("type list", off, 1, 4) {
		return v.err == nil
	}
	if size := v.u32(off); v.inside("type list", off+4, size, 2) && v.spend(int(size)/8) {
		for _, t := range v.TypeList(off) {
			v.typeOf(uint32(t), initials, cause)
		}
	}
	return v.err == nil
}

func (v *validator) checkProto(idx uint32) {
	if !v.typeList(v.u32(v.off+8), valueTypes, "a parameter is void") {
		return
	}
	p := v.Proto(idx)
	if !v.index(IndexString, p.Shorty) || !v.index(IndexType, p.Return) {
		return
	}
	short := func(t uint32) byte { return ShortyChar(string(v.typeInitial(t))) }
	shorty := v.String(p.Shorty)
	matches := len(shorty) == 1+len(p.Params) && shorty[0] == short(p.Return)
	for i, t := range p.Params {
		matches = matches && shorty[1+i] == short(uint32(t))
	}
	if !v.require(matches, "its shorty does not match it") {
		return
	}
	v.ascends(idx, func() int {
		previous := v.Proto(idx - 1)
		return cmp.Or(cmp.Compare(previous.Return, p.Return), slices.Compare(previous.Params, p.Params))
	})
}

// memberKey is the order of the field and the method table.
func memberKey(class, name, typ uint32) uint64 {
	return uint64(class)<<48 | uint64(name)<<16 | uint64(typ)
}

func (v *validator) memberName(idx uint32) bool {
	return v.index(IndexString, idx) && v.require(v.data[v.u32(v.strings.off+4*idx)] != 0, "its name is empty")
}

func (v *validator) checkField(idx uint32) {
	id := v.Field(idx)
	if !v.typeOf(id.Class, "L", "its owner is not a class") || !v.typeOf(id.Type, valueTypes, "it is void") {
		return
	}
	if !v.memberName(id.Name) {
		return
	}
	v.ascends(idx, func() int {
		previous := v.Field(idx - 1)
		before := memberKey(previous.Class, previous.Name, previous.Type)
		return cmp.Compare(before, memberKey(id.Class, id.Name, id.Type))
	})
}

func (v *validator) checkMethod(idx uint32) {
	id := v.Method(idx)
	if !v.typeOf(id.Class, "L[", "its owner is a primitive type") || !v.index(IndexProto, id.Proto) {
		return
	}
	if !v.memberName(id.Name) {
		return
	}
	v.ascends(idx, func() int {
		previous := v.Method(idx - 1)
		before := memberKey(previous.Class, previous.Name, previous.Proto)
		return cmp.Compare(before, memberKey(id.Class, id.Name, id.Proto))
	})
}

func (v *validator) checkMethodHandle(idx uint32) {
	h := v.MethodHandle(idx)
	if v.require(h.Kind <= HandleInvokeInterface, "its kind is unknown") {
		v.index(h.Kind.MemberKind(), h.Member)
	}
}

func (v *validator) checkCallSite(uint32) {
	values := v.array(v.u32(v.off))
	startsWell := len(values) >= 3 &&
		values[0].Kind == ValueMethodHandle && values[1].Kind == ValueString && values[2].Kind == ValueMethodType
	v.require(startsWell, "it does not start with a method handle, a name and a type")
}

func (v *validator) array(off uint32) []Value {
	if !v.inside("array of values", off, 1, 1) {
		return nil
	}
	c := v.at(off)
	values := c.array(0)
	if v.finished("array of values", &c, off) {
		v.values(values...)
	}
	return values
}

func (v *validator) values(values ...Value) {
	for _, value := range values {
		if kind := value.Kind.IndexKind(); kind != IndexNone {
			v.index(kind, value.Index())
		}
		v.values(value.Array...)
		if value.Annotation != nil {
			v.annotation(value.Annotation)
		}
	}
}

func (v *validator) annotation(a *Annotation) {
	v.typeOf(a.Type, "L", "an annotation's type is not a class")
	for _, e := range a.Elements {
		v.index(IndexString, e.Name)
		v.values(e.Value)
	}
}
