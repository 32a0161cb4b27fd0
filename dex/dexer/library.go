package dexer

import (
	"encoding/binary"
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
	"github.com/dextab/dextab/dex/model"
)

// annotateForCompilers adds to a converted class what only a compiler reads of its class file, so that the dex can
// serve as a library. The members of out must start with those of the class, in the same order.
func annotateForCompilers(class *classfile.Class, out *model.Class) {
	out.Annotations = appendDeprecation(out.Annotations, &class.Attributes)
	for i, f := range class.Fields {
		field := out.Fields[i]
		field.Annotations = appendDeprecation(field.Annotations, &f.Attributes)
		if value, ok := instanceConstant(class, f); ok {
			field.Annotations = append(field.Annotations, system(dex.AnnotationConstantValue, element("value", value)))
		}
	}
	for i, m := range class.Methods {
		out.Methods[i].Annotations = appendDeprecation(out.Methods[i].Annotations, &m.Attributes)
	}
	// No source can name the others.
	named := slices.DeleteFunc(slices.Clone(class.Methods), func(m *classfile.Method) bool {
		return m.Access&dex.AccSynthetic != 0 || m.Name == "<clinit>"
	})
	if len(named) > 1 {
		order := arrayOf(named, func(m *classfile.Method) model.Value {
			return memberValue(dex.ValueMethod, class.Name, m.Name, m.Type)
		})
		out.Annotations = append(out.Annotations, system(dex.AnnotationMethodOrder, element("value", order)))
	}
}

func appendDeprecation(set []model.Annotation, a *classfile.Attributes) []model.Annotation {
	_, deprecated := a.Other["Deprecated"]
	if deprecated && a.Annotation("Ljava/lang/Deprecated;") == nil {
		return append(set, system(dex.AnnotationDeprecated))
	}
	return set
}

// instanceConstant returns the ConstantValue of a field that is not static. A JVM ignores that, so the parser
// has not checked it.
func instanceConstant(class *classfile.Class, f *classfile.Field) (model.Value, bool) {
	attribute := f.Other["ConstantValue"]
	if len(attribute) != 2 || int(binary.BigEndian.Uint16(attribute)) >= len(class.Pool) {
		return nullValue, false
	}
	constant := class.Pool[binary.BigEndian.Uint16(attribute)]
	if f.Type == stringType {
		return stringValue(constant.Name), constant.Tag == classfile.TagString
	}
	return primitiveValue(f.Type, constant.Bits), !dex.IsReference(f.Type)
}
