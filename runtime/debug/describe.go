package debug

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/layout"
	"github.com/dextab/dextab/runtime/linker"
	"github.com/dextab/dextab/runtime/mirror"
)

// A description shows no more members than maxPreview, and of a string no more than maxText, or maxInnerText inside an object.
const (
	maxPreview   = 8
	maxText      = 200
	maxInnerText = 20
)

// Format writes a primitive of this shorty letter.
func Format(shorty byte, v mirror.Value) string {
	switch shorty {
	case 'Z':
		return strconv.FormatBool(uint32(v) != 0)
	case 'C':
		if r := rune(uint16(v)); !utf16.IsSurrogate(r) {
			return strconv.QuoteRune(r)
		}
		return fmt.Sprintf(`'\u%04x'`, uint16(v))
	case 'J':
		return strconv.FormatInt(int64(v), 10)
	case 'F':
		return formatFloat(float64(math.Float32frombits(uint32(v))), 32)
	case 'D':
		return formatFloat(math.Float64frombits(uint64(v)), 64)
	}
	return strconv.Itoa(int(int32(v)))
}

func formatFloat(v float64, bits int) string {
	text := strings.NewReplacer("+Inf", "Infinity", "-Inf", "-Infinity").Replace(strconv.FormatFloat(v, 'g', -1, bits))
	if !strings.ContainsAny(text, ".eIN") {
		text += ".0"
	}
	return text
}

// Describe writes a reference without running its toString. An array, or an object of one of the
// program's classes, comes with its first members.
func Describe(l *linker.Linker, o *mirror.Object) string {
	var members []string
	add := func(label string, offset uint32, shorty byte) {
		switch {
		case len(members) == maxPreview:
			members = append(members, "…")
		case len(members) > maxPreview:
		case shorty == 'L':
			members = append(members, label+brief(l, o.Ref(offset), maxInnerText))
		default:
			members = append(members, label+Format(shorty, o.Load(offset, shorty)))
		}
	}
	if o != nil && o.Class().IsArray() {
		for i := range min(int(o.AsArray().Length), maxPreview+1) {
			add("", elementOffset(o.Class(), i), o.Class().Component.Must().Shorty())
		}
	} else if o != nil {
		for c := o.Class(); !c.IsBoot(); c = c.Super.Must() {
			fields := c.Fields.All()
			for i := range fields {
				if f := &fields[i]; !f.IsStatic() {
					add(dex.ToUTF8(f.Name())+"=", f.Offset, f.Shorty())
				}
			}
		}
	}
	if len(members) == 0 {
		return brief(l, o, maxText)
	}
	return brief(l, o, maxText) + " {" + strings.Join(members, ", ") + "}"
}

func brief(l *linker.Linker, o *mirror.Object, maxLength int) string {
	if o == nil {
		return "null"
	}
	c := o.Class()
	name := SimpleName(c.Desc())
	switch {
	case c == l.Known.String && o.Ref(l.Known.StringValue) != nil:
		if text := []rune(l.UTF8(o)); len(text) > maxLength {
			return strconv.Quote(string(text[:maxLength])) + "…"
		}
		return strconv.Quote(l.UTF8(o))
	case c.Kind == mirror.KindClassObject:
		return "class " + SimpleName(o.AsClass().Desc())
	case c.IsArray():
		return strings.Replace(name, "[", fmt.Sprint("[", o.AsArray().Length), 1)
	}
	if f := c.DeclaredField("value"); f != nil && c.Package() == "java/lang" && f.Shorty() != 'L' {
		return name + " " + Format(f.Shorty(), o.Load(f.Offset, f.Shorty()))
	}
	return strings.Clone(name) // It may lie in the VM's memory, which a description can outlive.
}

func elementOffset(array *mirror.Class, i int) uint32 {
	return layout.ArrayDataOffset + uint32(i)<<array.ElementShift
}
