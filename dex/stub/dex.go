package stub

import (
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
)

// FromDex returns the declarations of a class in a valid dex file, without their annotations.
func FromDex(f *dex.File, def dex.ClassDef) *classfile.Class {
	annotations := f.Annotations(def.AnnotationsOff)
	c := &classfile.Class{Access: def.Access, Name: f.Type(def.Class), Super: f.OptionalType(def.Super)}
	c.Signature = annotations.Class().Signature()
	for _, index := range def.Interfaces {
		c.Interfaces = append(c.Interfaces, f.Type(uint32(index)))
	}
	for _, index := range append(annotations.Class().MemberClasses(), def.Class) {
		if at, ok := f.ClassDefOfType(index); ok {
			addNesting(c, f, f.ClassDef(at))
		}
	}
	data, values := f.ClassData(def.ClassDataOff), f.EncodedArray(def.StaticValuesOff)
	for i, encoded := range data.Fields() {
		ref := f.FieldRef(encoded.Index)
		field := &classfile.Field{Access: encoded.Access, Name: ref.Name, Type: ref.Type}
		field.Signature = annotations.Field(encoded.Index).Signature()
		if i < len(values) && encoded.Access&dex.AccFinal != 0 {
			field.Value = constantOf(f, values[i], ref.Type)
		}
		c.Fields = append(c.Fields, field)
	}
	for _, encoded := range data.Methods() {
		ref, own := f.MethodRef(encoded.Index), annotations.Method(encoded.Index)
		m := &classfile.Method{Access: encoded.Access, Name: ref.Name, Type: ref.Proto}
		m.Signature = own.Signature()
		for _, index := range own.Throws() {
			m.Exceptions = append(m.Exceptions, f.Type(index))
		}
		c.Methods = append(c.Methods, m)
	}
	return c
}

func addNesting(c *classfile.Class, f *dex.File, def dex.ClassDef) {
	inner, ok := f.Annotations(def.AnnotationsOff).Class().InnerClass()
	if !ok || !inner.Member || inner.Name == dex.NoIndex {
		return
	}
	entry := classfile.InnerClass{Inner: f.Type(def.Class), Outer: f.Type(inner.Outer), Name: f.String(inner.Name), Access: inner.Access}
	// A compiler derives the one name from the other two, which a shrinker may have changed.
	if entry.Inner == strings.TrimSuffix(entry.Outer, ";")+"$"+entry.Name+";" {
		c.InnerClasses = append(c.InnerClasses, entry)
	}
}

// constantOf returns nil for zero, since dex writes that also for a field that the initialiser sets.
func constantOf(f *dex.File, v dex.Value, fieldType string) *classfile.Constant {
	switch {
	case v.Kind == dex.ValueString && fieldType == "Ljava/lang/String;":
		return &classfile.Constant{Tag: classfile.TagString, Name: f.String(v.Index())}
	case v.Bits == 0 || dex.IsReference(fieldType):
		return nil
	}
	return &classfile.Constant{Tag: numberTag(fieldType[0]), Bits: v.Bits}
}
