package debug

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/layout"
	"github.com/dextab/dextab/runtime/mirror"
)

const (
	// maxElements is how many elements of an array are listed at a time.
	maxElements = 100
	maxPreview  = 8
	maxText     = 200
)

// Value is a Java value, as text.
type Value struct {
	Text string `json:"text"`
	// Object is the handle by which Members opens it, or zero.
	Object int `json:"object,omitempty"`
	// Address is where an object is now. A collection may move it.
	Address uint32 `json:"address,omitempty"`
}

// Variable is a local, a field or an element.
type Variable struct {
	Value
	Name string `json:"name"`
	Type string `json:"type,omitempty"`
}

// Members is some of what an object holds, and how many more elements follow.
type Members struct {
	Variables []Variable `json:"variables"`
	More      int        `json:"more"`
}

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

// Statics returns the class of a frame's method, whose members are its static fields.
func (p *Pause) Statics(f *Frame) Value { return p.reference(f.Method().Class().AsObject()) }

func (p *Pause) reference(o *mirror.Object) Value {
	if o == nil {
		return Value{Text: "null"}
	}
	p.objects = append(p.objects, o)
	return Value{p.summary(o), len(p.objects), uint32(o.Addr())}
}

// summary describes an object without running its toString.
func (p *Pause) summary(o *mirror.Object) string {
	l, c := p.debugger.Linker, o.Class()
	name := SimpleName(c.Desc())
	switch {
	case c == l.Known.String && o.Ref(l.Known.StringValue) != nil:
		if text := []rune(l.UTF8(o)); len(text) > maxText {
			return strconv.Quote(string(text[:maxText])) + "…"
		}
		return strconv.Quote(l.UTF8(o))
	case c.Kind == mirror.KindClassObject:
		return "class " + SimpleName(o.AsClass().Desc())
	case c.IsArray():
		return strings.Replace(name, "[", fmt.Sprint("[", o.AsArray().Length), 1) + p.preview(o.AsArray())
	}
	if f := c.DeclaredField("value"); f != nil && c.Package() == "java/lang" && f.Shorty() != 'L' {
		return name + " " + Format(f.Shorty(), o.Load(f.Offset, f.Shorty()))
	}
	return name
}

func (p *Pause) preview(a *mirror.Array) string {
	if a.Class().Kind != mirror.KindPrimitiveArray {
		return ""
	}
	var texts []string
	for i := range min(int(a.Length), maxPreview) {
		texts = append(texts, p.element(a, i).Text)
	}
	if a.Length > maxPreview {
		texts = append(texts, "…")
	}
	return " {" + strings.Join(texts, ", ") + "}"
}

func (p *Pause) load(o *mirror.Object, offset uint32, shorty byte) Value {
	if shorty == 'L' {
		return p.reference(o.Ref(offset))
	}
	return Value{Text: Format(shorty, o.Load(offset, shorty))}
}

func (p *Pause) element(a *mirror.Array, i int) Value {
	c := a.Class()
	return p.load(a.AsObject(), layout.ArrayDataOffset+uint32(i)<<c.ElementShift, c.Component.Must().Shorty())
}

// Members lists an object's fields, a class's static fields, or an array's elements from an index on.
func (p *Pause) Members(handle, from int) (Members, error) {
	if handle < 1 || handle > len(p.objects) || from < 0 {
		return Members{}, errors.New("there is no such object")
	}
	o, out := p.objects[handle-1], Members{Variables: []Variable{}}
	addFields := func(c *mirror.Class, static bool) {
		fields := c.Fields.All()
		for i := range fields {
			if f := &fields[i]; f.IsStatic() == static {
				out.Variables = append(out.Variables, Variable{p.load(o, f.Offset, f.Shorty()), dex.ToUTF8(f.Name()), SimpleName(f.Desc())})
			}
		}
	}
	switch c := o.Class(); {
	case c.IsArray():
		length := int(o.AsArray().Length)
		for i := from; i < length && i-from < maxElements; i++ {
			out.Variables = append(out.Variables, Variable{Value: p.element(o.AsArray(), i), Name: fmt.Sprintf("[%d]", i)})
		}
		out.More = max(0, length-from-maxElements)
	case c.Kind == mirror.KindClassObject:
		addFields(o.AsClass(), true)
	default:
		for ; c != nil; c = c.Super.Get() {
			addFields(c, false)
		}
	}
	return out, nil
}
