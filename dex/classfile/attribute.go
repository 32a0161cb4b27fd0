package classfile

import "github.com/dextab/dextab/dex"

// attributes reads a list of attributes. It offers each to read, which reports
// whether it knows the name, and puts the rest into common, if that is not nil.
func (p *parser) attributes(common *Attributes, read func(name string) bool) {
	for n := p.u16(); n > 0 && p.err == nil; n-- {
		name, body := p.utf8(), p.take(int(p.u32()))
		whole, end := p.data, p.pos
		p.data = p.data[:end]
		p.pos = end - len(body)
		if !read(name) && common != nil {
			p.commonAttribute(common, name)
		}
		p.data = whole
		p.pos = end
	}
}

func (p *parser) commonAttribute(a *Attributes, name string) {
	switch name {
	case "Signature":
		a.Signature = p.utf8()
	case "RuntimeVisibleAnnotations":
		a.Annotations = append(a.Annotations, p.annotations(true)...)
	case "RuntimeInvisibleAnnotations":
		// A JVM never reads these, so obfuscators fill them with junk.
		if trial := *p; trial.err == nil {
			if set := trial.annotations(false); trial.err == nil {
				a.Annotations = append(a.Annotations, set...)
			}
		}
	case "RuntimeVisibleTypeAnnotations":
		a.TypeAnnotations = list(p, p.typeAnnotation)
	default:
		if a.Other == nil {
			a.Other = map[string][]byte{}
		}
		a.Other[name] = []byte(p.data[p.pos:])
	}
}

func (p *parser) classAttribute(c *Class, name string) bool {
	switch name {
	case "SourceFile":
		c.SourceFile = p.utf8()
	case "InnerClasses":
		c.InnerClasses = list(p, func() InnerClass {
			return InnerClass{p.class(), p.optionalClass(), p.optional(TagUTF8).Name, uint32(p.u16())}
		})
	case "EnclosingMethod":
		class, method := p.class(), p.optional(TagNameAndType)
		if method.Name != "" {
			p.checkProto(method.Type)
		}
		c.EnclosingMethod = &dex.MethodRef{Class: class, Name: method.Name, Proto: method.Type}
	case "NestHost":
		c.NestHost = p.class()
	case "NestMembers":
		c.NestMembers = list(p, p.class)
	case "PermittedSubclasses":
		c.PermittedSubclasses = list(p, p.class)
	case "Record":
		c.IsRecord = true
		c.RecordComponents = list(p, func() *Field { return p.field(0) })
	case "BootstrapMethods":
		p.bootstraps = list(p, func() *Bootstrap {
			return &Bootstrap{p.constant(p.u16(), TagMethodHandle), list(p, p.loadable)}
		})
	default:
		return false
	}
	return true
}

func (p *parser) loadable() *Constant {
	c := p.entry(p.u16())
	if !c.Loadable() {
		p.failf("a constant with tag %d cannot be a bootstrap argument", c.Tag)
	}
	return c
}

func (p *parser) methodAttribute(m *Method, name string) bool {
	switch name {
	case "Code":
		m.Code = p.code()
	case "Exceptions":
		m.Exceptions = list(p, p.class)
	case "MethodParameters":
		m.Parameters = listOf(p, p.u8(), func() Parameter {
			return Parameter{p.optional(TagUTF8).Name, uint32(p.u16())}
		})
	case "AnnotationDefault":
		v := p.elementValue(0)
		m.Default = &v
	case "RuntimeVisibleParameterAnnotations", "RuntimeInvisibleParameterAnnotations":
		for i := range p.u8() {
			if i == len(m.ParameterAnnotations) {
				m.ParameterAnnotations = append(m.ParameterAnnotations, nil)
			}
			annotations := p.annotations(name == "RuntimeVisibleParameterAnnotations")
			m.ParameterAnnotations[i] = append(m.ParameterAnnotations[i], annotations...)
		}
	default:
		return false
	}
	return true
}

func (p *parser) code() *Code {
	const maxCodeSize = 65535
	p.u16() // the stack depth follows from the bytecode
	c := &Code{MaxLocals: p.u16(), Bytecode: p.take(int(p.u32())), Pool: p.pool}
	if c.Bytecode == "" || len(c.Bytecode) > maxCodeSize {
		p.failf("a method has %d bytes of code", len(c.Bytecode))
	}
	c.Handlers = list(p, func() Handler { return Handler{p.u16(), p.u16(), p.u16(), p.optionalClass()} })
	var generic []Variable
	p.attributes(nil, func(name string) bool {
		switch name {
		case "LineNumberTable":
			c.Lines = append(c.Lines, list(p, func() Line { return Line{p.u16(), p.u16()} })...)
		case "LocalVariableTable":
			c.Variables = append(c.Variables, list(p, p.variable)...)
		case "LocalVariableTypeTable":
			generic = append(generic, list(p, p.variable)...)
		}
		return true
	})
	if len(generic) > 0 {
		signatures := make(map[[2]int]string, len(generic))
		for _, v := range generic {
			signatures[[2]int{v.Start, v.Slot}] = v.Type
		}
		for i, v := range c.Variables {
			c.Variables[i].Signature = signatures[[2]int{v.Start, v.Slot}]
		}
	}
	return c
}

func (p *parser) variable() Variable {
	start := p.u16()
	return Variable{Start: start, End: start + p.u16(), Name: p.utf8(), Type: p.utf8(), Slot: p.u16()}
}

func (p *parser) annotations(visible bool) []Annotation {
	return list(p, func() Annotation {
		a := p.annotation(0)
		a.Visible = visible
		return a
	})
}

func (p *parser) typeAnnotation() TypeAnnotation {
	start := p.pos
	switch target := p.u8(); {
	case target <= 0x01 || target == 0x16: // a type parameter or a parameter
		p.take(1)
	case target >= 0x13 && target <= 0x15: // a field, a result or a receiver
	case target == 0x40 || target == 0x41: // a local variable's ranges
		p.take(6 * p.u16())
	case target >= 0x47: // a type argument in code
		p.take(3)
	default:
		p.take(2)
	}
	p.take(2 * p.u8())
	target := p.data[start:p.pos]
	return TypeAnnotation{target, p.annotation(0)}
}

func (p *parser) annotation(depth int) Annotation {
	return Annotation{
		Type:     p.checkClass(p.checkType(p.utf8())),
		Elements: list(p, func() Element { return Element{p.checkName(p.utf8()), p.elementValue(depth)} }),
	}
}

func (p *parser) elementValue(depth int) ElementValue {
	if depth > dex.MaxValueDepth/2 { // dex wraps some values in a few more levels
		p.failf("annotations nest too deeply")
	}
	v := ElementValue{Tag: byte(p.u8())}
	switch v.Tag {
	case 'B', 'C', 'I', 'S', 'Z':
		v.Bits = p.constant(p.u16(), TagInt).Bits
	case 'J':
		v.Bits = p.constant(p.u16(), TagLong).Bits
	case 'F':
		v.Bits = p.constant(p.u16(), TagFloat).Bits
	case 'D':
		v.Bits = p.constant(p.u16(), TagDouble).Bits
	case 's':
		v.Text = p.utf8()
	case 'e':
		v.Type = p.checkClass(p.checkType(p.utf8()))
		v.Text = p.checkName(p.utf8())
	case 'c':
		v.Type = p.utf8()
		if v.Type != "V" {
			p.checkType(v.Type)
		}
	case '@':
		a := p.annotation(depth + 1)
		v.Annotation = &a
	case '[':
		v.Array = list(p, func() ElementValue { return p.elementValue(depth + 1) })
	default:
		p.failf("unknown annotation value tag %q", v.Tag)
	}
	return v
}
