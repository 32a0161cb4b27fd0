package debug

import (
	"errors"
	"fmt"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/mirror"
)

// maxElements is how many elements of an array are listed at a time.
const maxElements = 100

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

// Statics returns the class of a frame's method, whose members are its static fields.
func (p *Pause) Statics(f *Frame) Value { return p.reference(f.Method().Class().AsObject()) }

func (p *Pause) reference(o *mirror.Object) Value {
	if o == nil {
		return Value{Text: "null"}
	}
	p.objects = append(p.objects, o)
	return Value{Describe(p.debugger.Linker, o), len(p.objects), uint32(o.Addr())}
}

func (p *Pause) load(o *mirror.Object, offset uint32, shorty byte) Value {
	if shorty == 'L' {
		return p.reference(o.Ref(offset))
	}
	return Value{Text: Format(shorty, o.Load(offset, shorty))}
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
			out.Variables = append(out.Variables, Variable{Value: p.load(o, elementOffset(c, i), c.Component.Must().Shorty()), Name: fmt.Sprintf("[%d]", i)})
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
