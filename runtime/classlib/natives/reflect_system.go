package natives

import (
	"strconv"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
)

// The kinds of thing that can be annotated, as Members.java numbers them.
const (
	annotatedClass = iota
	annotatedField
	annotatedMethod
	annotatedParameters
	annotatedDefault
	annotatedComponent

	annotatedTypes = 8 // added to another kind
)

func init() {
	Register("jdk/internal/dextab/Members", Methods{"system": systemAnnotation})
}

func malformedAnnotation(class *mirror.Class) error {
	return request.Throwf(request.ClassFormatError, "a system annotation of %s is malformed", class.Name())
}

// systemAnnotation is Members.system.
func systemAnnotation(c *interp.Call) (mirror.Value, error) {
	class := c.Class(0)
	if class.Dex == 0 {
		return 0, nil
	}
	directory := annotationsOf(c, class)
	set := directory.Class()
	switch c.Int(1) {
	case annotatedField:
		set = directory.Field(RecordAt[mirror.Field](c, 2).DexIndex)
	case annotatedMethod:
		set = directory.Method(RecordAt[mirror.Method](c, 2).DexIndex)
	}
	if set.Len() == 0 {
		return 0, nil
	}
	value, found := set.Element("Ldalvik/annotation/"+c.Linker.MUTF8(c.Ref(3))+";", c.Linker.MUTF8(c.Ref(4)))
	if !found {
		return 0, nil
	}
	texts := flatten(c.Linker.FileOf(class), value)
	array := c.NewArray(c.Linker.ArrayOf(c.Linker.Known.String), len(texts))
	for i, text := range texts {
		if text != nil {
			array.Set(i, c.Linker.NewString(*text))
		}
	}
	return mirror.Ref(array.AsObject()), nil
}

func flatten(file *dex.File, v dex.Value) (texts []*string) {
	switch v.Kind {
	case dex.ValueArray:
		for _, item := range v.Array {
			texts = append(texts, flatten(file, item)...)
		}
		return texts
	case dex.ValueAnnotation:
		var joined strings.Builder
		for _, element := range v.Annotation.Elements {
			for _, piece := range flatten(file, element.Value) {
				if piece != nil {
					joined.WriteString(*piece)
				}
			}
		}
		return []*string{new(joined.String())}
	case dex.ValueMethod:
		m := file.MethodRef(v.Index())
		return []*string{&m.Class, &m.Name, &m.Proto}
	case dex.ValueString:
		return []*string{new(file.String(v.Index()))}
	case dex.ValueType:
		return []*string{new(file.Type(v.Index()))}
	case dex.ValueInt:
		return []*string{new(strconv.Itoa(int(int32(v.Bits))))}
	}
	return []*string{nil}
}
