package natives

import (
	"encoding/binary"
	"math"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
)

// The JDK parses annotations from the class file's format (JVMS 4.7.16), so they are turned back
// into that. A class's are all encoded at once and in one order, so its pool is the same in every
// process, and bytes that a boot image holds stay good.

func init() {
	Register("jdk/internal/dextab/Members", Methods{"annotations": rawAnnotations})
	number := onConstant(func(_ *interp.Call, k poolConstant) mirror.Value { return mirror.Value(k.bits) })
	Register("jdk/internal/reflect/ConstantPool", Methods{
		"getIntAt0": number, "getLongAt0": number, "getFloatAt0": number, "getDoubleAt0": number,
		"getUTF8At0": onConstant(func(c *interp.Call, k poolConstant) mirror.Value {
			return mirror.Ref(c.Linker.Intern(c.Linker.NewString(k.text)))
		}),
	})
}

type poolConstant struct {
	text string
	bits uint64
}

// annotated names what Members.annotations is asked about.
type annotated struct{ kind, member int32 }

type classAnnotations struct {
	file    *dex.File
	encoded map[annotated][]byte
	pool    []poolConstant
	indices map[poolConstant]int
	// malformed is set by what the class file's format cannot hold.
	malformed bool
}

type annotationCache map[*mirror.Class]*classAnnotations

func encodedAnnotations(c *interp.Call, class *mirror.Class) *classAnnotations {
	cache := interp.StateOf[annotationCache](c.Interpreter)
	if *cache == nil {
		*cache = annotationCache{}
	}
	if (*cache)[class] == nil {
		e := &classAnnotations{
			file:    c.Linker.FileOf(class),
			encoded: map[annotated][]byte{},
			indices: map[poolConstant]int{},
		}
		e.encodeClass(class, annotationsOf(c, class))
		(*cache)[class] = e
	}
	return (*cache)[class]
}

func rawAnnotations(c *interp.Call) (mirror.Value, error) {
	if c.Class(0).Dex == 0 {
		return 0, nil
	}
	e := encodedAnnotations(c, c.Class(0))
	encoded := e.encoded[annotated{c.Int(1), c.Int(2)}]
	if encoded == nil {
		return 0, nil
	}
	if e.malformed {
		const format = "the annotations of %s do not fit a class file"
		return 0, request.Throwf("java.lang.annotation.AnnotationFormatError", format, c.Class(0).Name())
	}
	return copyToArray(c, 'B', encoded)
}

func onConstant(value func(*interp.Call, poolConstant) mirror.Value) interp.Native {
	return func(c *interp.Call) (mirror.Value, error) {
		return value(c, encodedAnnotations(c, c.Class(1)).pool[c.Int(2)]), nil
	}
}

func (e *classAnnotations) encodeClass(class *mirror.Class, directory dex.Annotations) {
	add := func(kind int32, member uint32, set []dex.Annotation, onTypes []dex.TypeAnnotation) {
		if len(set) > 0 {
			e.encoded[annotated{kind, int32(member)}] = e.appendSet(nil, set)
		}
		if len(onTypes) > 0 {
			encoded := e.appendNumber(nil, len(onTypes))
			for _, a := range onTypes {
				encoded = e.appendAnnotation(append(encoded, a.Target...), &a.Annotation)
			}
			e.encoded[annotated{kind + annotatedTypes, int32(member)}] = encoded
		}
	}
	add(annotatedClass, 0, directory.Class().Declared(), directory.Class().TypeAnnotations())
	components, _ := directory.Class().Record()
	for i, component := range components {
		add(annotatedComponent, uint32(i), component.Annotations, component.TypeAnnotations)
	}
	fields := class.Fields.All()
	methods := class.Methods.All()
	for i := range fields {
		set := directory.Field(fields[i].DexIndex)
		add(annotatedField, uint32(fields[i].Addr()), set.Declared(), set.TypeAnnotations())
	}
	defaults := directory.Class().Defaults()
	for i := range methods {
		m := &methods[i]
		own := directory.Method(m.DexIndex)
		add(annotatedMethod, uint32(m.Addr()), own.Declared(), own.TypeAnnotations())
		parameters := directory.Parameters(m.DexIndex)
		encoded := []byte{byte(len(parameters))}
		visible := false
		for _, parameter := range parameters {
			set := parameter.Declared()
			encoded = e.appendSet(encoded, set)
			visible = visible || len(set) > 0
		}
		if visible {
			e.encoded[annotated{annotatedParameters, int32(m.Addr())}] = encoded
		}
		for _, element := range defaults {
			if e.file.String(element.Name) == m.Name() {
				e.encoded[annotated{annotatedDefault, int32(m.Addr())}] = e.appendValue(nil, element.Value)
			}
		}
	}
}

func (e *classAnnotations) appendNumber(b []byte, n int) []byte {
	e.malformed = e.malformed || n > math.MaxUint16
	return binary.BigEndian.AppendUint16(b, uint16(n))
}

func (e *classAnnotations) appendConstant(b []byte, k poolConstant) []byte {
	index, known := e.indices[k]
	if !known {
		index = len(e.pool)
		e.indices[k] = index
		e.pool = append(e.pool, k)
	}
	return e.appendNumber(b, index)
}

func (e *classAnnotations) appendText(b []byte, text string) []byte {
	return e.appendConstant(b, poolConstant{text: text})
}

func (e *classAnnotations) appendSet(b []byte, set []dex.Annotation) []byte {
	b = e.appendNumber(b, len(set))
	for i := range set {
		b = e.appendAnnotation(b, &set[i])
	}
	return b
}

func (e *classAnnotations) appendAnnotation(b []byte, a *dex.Annotation) []byte {
	b = e.appendNumber(e.appendText(b, e.file.Type(a.Type)), len(a.Elements))
	for _, element := range a.Elements {
		b = e.appendValue(e.appendText(b, e.file.String(element.Name)), element.Value)
	}
	return b
}

var primitiveTags = map[dex.ValueKind]byte{
	dex.ValueBoolean: 'Z', dex.ValueByte: 'B', dex.ValueChar: 'C', dex.ValueShort: 'S',
	dex.ValueInt: 'I', dex.ValueLong: 'J', dex.ValueFloat: 'F', dex.ValueDouble: 'D',
}

func (e *classAnnotations) appendValue(b []byte, v dex.Value) []byte {
	switch v.Kind {
	case dex.ValueString:
		return e.appendText(append(b, 's'), e.file.String(v.Index()))
	case dex.ValueType:
		return e.appendText(append(b, 'c'), e.file.Type(v.Index()))
	case dex.ValueEnum:
		constant := e.file.FieldRef(v.Index())
		return e.appendText(e.appendText(append(b, 'e'), constant.Class), constant.Name)
	case dex.ValueAnnotation:
		return e.appendAnnotation(append(b, '@'), v.Annotation)
	case dex.ValueArray:
		b = e.appendNumber(append(b, '['), len(v.Array))
		for _, item := range v.Array {
			b = e.appendValue(b, item)
		}
		return b
	}
	tag, primitive := primitiveTags[v.Kind]
	e.malformed = e.malformed || !primitive
	return e.appendConstant(append(b, tag), poolConstant{bits: v.Bits})
}
