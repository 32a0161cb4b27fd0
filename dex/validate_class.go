package dex

import "slices"

func (v *validator) checkClass(idx uint32) {
	if !v.typeList(v.u32(v.off+12), "L", "an interface is not a class") {
		return
	}
	if v.defined == nil {
		v.defined = map[uint32]bool{}
	}
	def := v.ClassDef(idx)
	v.require(def.Access&^javaFlags == 0, "it has an access flag that is not for classes")
	if v.typeOf(def.Class, "L", "it is not a class") && v.require(!v.defined[def.Class], "it is defined twice") &&
		(def.Super == NoIndex || v.typeOf(def.Super, "L", "its superclass is not a class")) &&
		v.optionalIndex(IndexString, def.SourceFile) && v.classData(def) && v.staticValues(def) {
		v.directory(def.AnnotationsOff)
	}
	v.defined[def.Class] = true
}

func (v *validator) classData(def ClassDef) bool {
	off := def.ClassDataOff
	if off == 0 || !v.inside("class data", off, 1, 4) {
		return v.err == nil
	}
	v.off = off
	d := v.ClassData(off)
	c := d.members
	numbers := 2*(d.NumStaticFields+d.NumInstanceFields) + 3*(d.NumDirectMethods+d.NumVirtualMethods)
	for n := numbers; n > 0 && !c.bad; n-- {
		c.uleb()
	}
	if !v.finished("class data", &c, off) {
		return false
	}
	for i, f := range d.Fields() {
		if v.index(IndexField, f.Index) {
			v.field(def, f, i < d.NumStaticFields)
		}
	}
	for i, m := range d.Methods() {
		v.off = off
		if v.index(IndexMethod, m.Index) {
			v.method(def, m, i < d.NumDirectMethods)
		}
	}
	return v.err == nil
}

func (v *validator) field(def ClassDef, f EncodedField, listedAsStatic bool) {
	v.require(v.Field(f.Index).Class == def.Class, "it declares a field of another class")
	if fault := fieldFault(f.Access, listedAsStatic); fault != "" {
		v.require(false, "field "+ToUTF8(v.FieldRef(f.Index).String())+" "+fault)
	}
}

func (v *validator) method(def ClassDef, m EncodedMethod, listedAsDirect bool) {
	v.require(v.Method(m.Index).Class == def.Class, "it declares a method of another class")
	if fault := v.methodFault(m, listedAsDirect); fault != "" {
		v.require(false, "method "+ToUTF8(v.MethodRef(m.Index).String())+" "+fault)
	}
	v.code(m.CodeOff)
}

func (v *validator) code(off uint32) {
	if !v.enter("code", off, CodeHeaderSize) || !v.inside("code", off+CodeHeaderSize, v.u32(off+12), 2) {
		return
	}
	code := v.Code(off)
	if !v.require(off%4 == 0, "its code is not aligned") ||
		!v.require(code.Ins <= code.Registers, "a method has more arguments than registers") ||
		code.NumTries > 0 && !v.inside("try list", code.triesOff, uint32(code.NumTries), 8) ||
		!v.spend(2*len(code.Insns)+8*code.NumTries) {
		return
	}
	size, end := uint32(len(code.Insns)), uint32(0)
	for i := range code.NumTries {
		t := code.Try(i)
		v.require(end <= t.Start && t.Start <= t.End && t.End <= size,
			"a try range is out of order or outside its code")
		end = t.End
		if v.enter("handler list", t.HandlersOff, 1) {
			c := v.at(t.HandlersOff)
			c.handlers(func(h Handler) bool {
				return v.optionalIndex(IndexType, h.Type) && v.require(h.PC < size, "a handler lies outside its code")
			})
			v.finished("handler list", &c, t.HandlersOff)
		}
	}
	if v.enter("debug info", code.DebugInfoOff, 1) {
		v.debugInfo(&code)
	}
}

func (v *validator) debugInfo(code *Code) {
	c := v.at(code.DebugInfoOff)
	c.debugEvents(func(e DebugEvent) bool {
		return v.optionalIndex(IndexString, e.Name) && v.optionalIndex(IndexType, e.Type) &&
			v.optionalIndex(IndexString, e.Signature)
	})
	if v.finished("debug info", &c, code.DebugInfoOff) {
		for _, name := range code.ParameterNames() {
			v.optionalIndex(IndexString, name)
		}
	}
}

// staticValues makes sure that no field starts with a value that its type rules out.
func (v *validator) staticValues(def ClassDef) bool {
	if def.StaticValuesOff == 0 {
		return true
	}
	v.off = def.StaticValuesOff
	values, d := v.array(v.off), v.ClassData(def.ClassDataOff)
	if !v.require(len(values) <= d.NumStaticFields, "it has more initial values than static fields") {
		return false
	}
	for i, f := range d.Fields() {
		if i < len(values) && !values[i].Kind.Initialises(v.Type(v.Field(f.Index).Type)) {
			name := ToUTF8(v.FieldRef(f.Index).String())
			return v.require(false, "field "+name+" has an initial value of another type")
		}
	}
	return true
}

// Initialises reports whether a static field of a type may start with a value of this kind.
func (k ValueKind) Initialises(descriptor string) bool {
	const object, serializable = "Ljava/lang/Object;", "Ljava/io/Serializable;"
	switch k {
	case ValueString:
		types := []string{
			"Ljava/lang/String;", "Ljava/lang/CharSequence;", "Ljava/lang/Comparable;", serializable, object,
		}
		return slices.Contains(types, descriptor)
	case ValueType:
		types := []string{"Ljava/lang/Class;", "Ljava/lang/reflect/Type;", serializable, object}
		return slices.Contains(types, descriptor)
	}
	return k == ValueKindOf(descriptor)
}

func (v *validator) directory(off uint32) {
	if !v.enter("annotation directory", off, 16) {
		return
	}
	d := v.Annotations(off)
	v.annotationSet(v.u32(off))
	kinds := [...]IndexKind{fieldList: IndexField, methodList: IndexMethod, parameterList: IndexMethod}
	for which, kind := range kinds {
		list := d.list(uint32(which))
		if !v.inside("annotation directory", list.off, list.size, 8) || !v.spend(8*int(list.size)) {
			return
		}
		for i := range list.size {
			entry := list.off + 8*i
			v.index(kind, v.u32(entry))
			if which == parameterList {
				v.offsets("parameter annotation list", v.u32(entry+4), v.annotationSet)
			} else {
				v.annotationSet(v.u32(entry + 4))
			}
		}
	}
}

// offsets checks a counted list of offsets, and what each points to.
func (v *validator) offsets(what string, off uint32, check func(off uint32)) {
	if v.enter(what, off, 4) && v.inside(what, off+4, v.u32(off), 4) && v.spend(4*int(v.u32(off))) {
		for i := range v.u32(off) {
			check(v.u32(off + 4 + 4*i))
		}
	}
}

func (v *validator) annotationSet(off uint32) {
	v.offsets("annotation set", off, func(off uint32) {
		if v.require(off != 0, "an annotation is missing") && v.enter("annotation", off, 1) {
			c := v.at(off)
			a := c.annotationItem()
			if v.finished("annotation", &c, off) &&
				v.require(a.Visibility <= VisibilitySystem, "an annotation's visibility is unknown") {
				v.annotation(&a)
			}
		}
	})
}
