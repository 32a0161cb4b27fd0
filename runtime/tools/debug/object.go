package debug

import (
	"errors"
	"fmt"
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// maxMembers is how many members of an object are listed at a time.
const maxMembers = 100

// Value is a Java value, as text.
type Value struct {
	Text string `json:"text"`
	// Object is the handle by which Members opens it, or zero.
	Object int `json:"object,omitempty"`
	// Address is where an object is now. A collection may move it.
	Address uint32 `json:"address,omitempty"`
}

// Variable is a local, a field or an element. One without a name is a heading, or a line of a stack trace.
type Variable struct {
	Value
	Name string `json:"name"`
	Type string `json:"type,omitempty"`
}

// Members is some of what an object holds.
type Members struct {
	Variables []Variable `json:"variables"`
	// Next is where the members that follow start, and More counts them.
	Next int `json:"next"`
	More int `json:"more"`
}

// aspect is a way to open an object.
type aspect uint8

const (
	// asMeant gives the elements of a collection, and the message, cause and trace of an exception.
	asMeant aspect = iota
	asFields
	asStackTrace
)

// shown is what a handle stands for.
type shown struct {
	object *mirror.Object
	aspect aspect
}

// Statics returns the class of a frame's method, whose members are its static fields.
func (p *Pause) Statics(f *Frame) Value { return p.reference(f.Method().Class().AsObject()) }

func (p *Pause) handle(o *mirror.Object, a aspect) int {
	p.shown = append(p.shown, shown{o, a})
	return len(p.shown)
}

func (p *Pause) reference(o *mirror.Object) Value {
	if o == nil {
		return Value{Text: "null"}
	}
	text := Describe(p.debugger.Linker, o)
	if message := explainNull(p.debugger.Linker, o); message != "" {
		text += ": " + message
	}
	return Value{text, p.handle(o, asMeant), uint32(o.Addr())}
}

func (p *Pause) value(it item) Value {
	if it.shorty == 'L' {
		return p.reference(it.object)
	}
	return Value{Text: Format(it.shorty, it.bits)}
}

// Members lists what an object holds, or a class's static fields. Elements are listed from an index on.
func (p *Pause) Members(handle, from int) (Members, error) {
	if handle < 1 || handle > len(p.shown) || from < 0 {
		return Members{}, errors.New("there is no such object")
	}
	s := p.shown[handle-1]
	o, l := s.object, p.debugger.Linker
	switch {
	case s.aspect == asStackTrace:
		return p.stackTrace(o), nil
	case o.Class().Kind == mirror.KindClassObject:
		return Members{Variables: p.fields(o, fieldsOf(o.AsClass(), true))}, nil
	case s.aspect == asFields:
		return p.allFields(o), nil
	case o.InstanceOf(l.Known.Throwable):
		return p.exception(o), nil
	}
	c := contentsOf(l, o)
	if c == nil {
		return p.allFields(o), nil
	}
	out := p.elements(c, from)
	if out.More == 0 && !o.Class().IsArray() {
		out.Variables = append(out.Variables, p.fieldsHeading(o))
	}
	return out, nil
}

func (p *Pause) fields(o *mirror.Object, fields []*mirror.Field) []Variable {
	variables := []Variable{}
	for _, f := range fields {
		value := p.value(itemAt(o, f.Offset, f.Shorty()))
		variables = append(variables, Variable{value, dex.ToUTF8(f.Name()), SimpleName(f.Desc())})
	}
	return variables
}

func (p *Pause) allFields(o *mirror.Object) Members {
	fields := ownFields(p.debugger.Linker, o.Class())
	for c := o.Class(); c != nil; c = c.Super.Get() {
		if c.IsBoot() {
			fields = append(fields, fieldsOf(c, false)...)
		}
	}
	return Members{Variables: p.fields(o, fields)}
}

// fieldsHeading leads from what an object means to how it is made.
func (p *Pause) fieldsHeading(o *mirror.Object) Variable {
	return Variable{Value: Value{Text: "fields of " + SimpleName(o.Class().Desc()), Object: p.handle(o, asFields)}}
}

func (p *Pause) elements(c *contents, from int) Members {
	out := Members{Variables: []Variable{}, Next: from + maxMembers}
	index := 0
	for e := range c.entries {
		if index >= out.Next && c.size != unknownSize {
			index = c.size
			break
		}
		if from <= index && index < out.Next {
			name := fmt.Sprintf("[%d]", index)
			if e.keyed {
				name = describeInside(p.debugger.Linker, e.key)
			}
			out.Variables = append(out.Variables, Variable{Value: p.value(e.value), Name: name})
		}
		index++
	}
	out.More = max(0, index-out.Next)
	return out
}

func (p *Pause) exception(o *mirror.Object) Members {
	var variables []Variable
	if message := wellknown.ThrowableDetailMessage.Ref(o); message != nil {
		variables = append(variables, Variable{Value: p.reference(message), Name: "message"})
	}
	if cause := wellknown.ThrowableCause.Ref(o); cause != nil && cause != o {
		variables = append(variables, Variable{Value: p.reference(cause), Name: "cause"})
	}
	trace := Variable{Value: Value{Text: "stack trace", Object: p.handle(o, asStackTrace)}}
	own := p.fields(o, ownFields(p.debugger.Linker, o.Class()))
	return Members{Variables: slices.Concat(variables, own, []Variable{trace, p.fieldsHeading(o)})}
}

func (p *Pause) stackTrace(exception *mirror.Object) Members {
	out := Members{Variables: []Variable{}}
	trace := wellknown.ThrowableBacktrace.Ref(exception).AsArray()
	if trace == nil {
		return out
	}
	for i := range int(trace.Length / 2) {
		m, dexPC := interp.BacktraceAt(trace, i)
		text := "at " + LabelOf(m)
		if place := p.debugger.PlaceOf(m, dexPC); place.Line > 0 {
			text += fmt.Sprintf(" %s:%d", place.File, place.Line)
		}
		out.Variables = append(out.Variables, Variable{Value: Value{Text: text}})
	}
	return out
}
