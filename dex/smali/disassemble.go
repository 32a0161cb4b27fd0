package smali

import (
	"bytes"
	"fmt"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/model"
)

// Disassemble returns the source of a class, in UTF-8.
func Disassemble(c *model.Class) []byte {
	p := &printer{}
	p.declarations(c)
	for _, m := range c.Methods {
		p.line("")
		p.methodHeader(m)
		if m.Code != nil {
			newCodePrinter(p, m).print()
		}
		p.line(".end method")
	}
	return p.Bytes()
}

// MethodHeader returns a method's source up to its first instruction.
func MethodHeader(m *model.Method) []byte {
	p := &printer{}
	p.methodHeader(m)
	return p.Bytes()
}

type printer struct{ bytes.Buffer }

func (p *printer) line(parts ...string) {
	for _, s := range parts {
		p.WriteString(s)
	}
	p.WriteByte('\n')
}

// FormatAccess returns the modifiers that flags stand for on a kind of declaration, each with a space after it.
func FormatAccess(flags uint32, where Target) (s string) {
	for _, m := range modifiers {
		if flags&m.flag != 0 && m.where&where != 0 {
			s += m.name + " "
		}
	}
	return s
}

func (p *printer) annotations(indent string, set []model.Annotation) {
	for i, a := range set {
		elements := formatElements(&set[i], indent)
		p.line(indent, ".annotation ", visibilities[a.Visibility], " ", elements, ".end annotation")
	}
}

func (p *printer) declarations(c *model.Class) {
	p.line(".class ", FormatAccess(c.Access, OnClass), formatType(c.Name))
	if c.Super != "" {
		p.line(".super ", formatType(c.Super))
	}
	if c.SourceFile != "" {
		p.line(".source ", Quote(c.SourceFile))
	}
	for _, t := range c.Interfaces {
		p.line(".implements ", formatType(t))
	}
	if len(c.Annotations) > 0 {
		p.line("")
		p.annotations("", c.Annotations)
	}
	for _, f := range c.Fields {
		value := ""
		if f.Value != nil {
			value = " = " + formatValue(*f.Value, "")
		}
		p.line("\n.field ", FormatAccess(f.Access, OnField), formatName(f.Name), ":", formatType(f.Type), value)
		if len(f.Annotations) > 0 {
			p.annotations(step, f.Annotations)
			p.line(".end field")
		}
	}
}

func (p *printer) methodHeader(m *model.Method) {
	p.line(".method ", FormatAccess(m.Access, OnMethod), formatName(m.Name), formatProto(m.Proto))
	var names []string
	if m.Code != nil {
		names = m.Code.ParameterNames
		fmt.Fprintf(p, "%s.registers %d\n", step, m.Code.Registers)
	}
	// The method's annotations go first: after a bare .param, they would look like the parameter's.
	p.annotations(step, m.Annotations)
	for i, register := range paramRegisters(m) {
		name, annotated := "", i < len(m.ParameterAnnotations) && len(m.ParameterAnnotations[i]) > 0
		if i < len(names) && names[i] != "" {
			name = ", " + Quote(names[i])
		}
		if name != "" || annotated {
			fmt.Fprintf(p, "%s.param p%d%s\n", step, register, name)
		}
		if annotated {
			p.annotations(step+step, m.ParameterAnnotations[i])
			p.line(step, ".end param")
		}
	}
}

func formatDebugEvent(e model.DebugEvent, o Operands) string {
	switch e.Op {
	case dex.DebugPosition:
		return fmt.Sprint(".line ", e.Line)
	case dex.DebugStartLocal:
		return ".local " + o.Register(e.Register) + formatLocal(e.Local)
	case dex.DebugEndLocal:
		return ".end local " + o.Register(e.Register)
	case dex.DebugRestartLocal:
		return ".restart local " + o.Register(e.Register)
	case dex.DebugPrologueEnd:
		return ".prologue"
	case dex.DebugEpilogueBegin:
		return ".epilogue"
	}
	if e.Local.Name == "" {
		return ".source"
	}
	return ".source " + Quote(e.Local.Name)
}

func formatLocal(l *model.Local) string {
	if *l == (model.Local{}) {
		return ""
	}
	name := "null"
	typ := "V"
	signature := ""
	if l.Name != "" {
		name = Quote(l.Name)
	}
	if l.Type != "" {
		typ = formatType(l.Type)
	}
	if l.Signature != "" {
		signature = ", " + Quote(l.Signature)
	}
	return ", " + name + ":" + typ + signature
}
