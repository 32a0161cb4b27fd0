// Package model is a dex class held apart from any file: it spells out what a
// file would index, and its branches name instructions, not offsets. The dexer
// and the smali assembler produce it, and package writer lays it out.
//
// Strings are MUTF-8, types are descriptors, and prototypes have the form
// "(IJ)V". An empty type or debug name means that there is none. Members and
// annotations may be in any order.
package model

import "github.com/dextab/dextab/dex"

// Class is a class definition.
type Class struct {
	Name        string
	Access      uint32
	Super       string
	Interfaces  []string
	SourceFile  string
	Annotations []Annotation
	Fields      []*Field
	Methods     []*Method
}

// Field is a declared field.
type Field struct {
	Name, Type  string
	Access      uint32
	Value       *Value // a static field's initial value
	Annotations []Annotation
}

// Method is a declared method.
type Method struct {
	Name, Proto          string
	Access               uint32
	Code                 *Code
	Annotations          []Annotation
	ParameterAnnotations [][]Annotation
}

// IsDirect reports whether calls to the method need no dispatch.
func (m *Method) IsDirect() bool {
	return m.Access&(dex.AccStatic|dex.AccPrivate|dex.AccConstructor) != 0
}

// Ins returns how many vregs the method's arguments take.
func (m *Method) Ins() int {
	if m.Access&dex.AccStatic != 0 {
		return dex.ParamWords(m.Proto)
	}
	return dex.ParamWords(m.Proto) + 1
}

// Ref is anything that a file keeps in a table. Its kind follows from where it
// is used. A string is in Name; a type or prototype in Type; a field or method
// in Class, Name and Type; a method handle adds Handle.
type Ref struct {
	Class, Name, Type string
	Handle            dex.HandleKind
	Site              *CallSite
}

// CallSite is the constant data of an invoke-custom. Each is linked on its
// own, however like another it is.
type CallSite struct {
	Number      uint32 // its index in the file that it was read from; the writer ignores it
	Bootstrap   Ref
	Name, Proto string
	Args        []Value
}

// Value is a constant. See dex.Value for Bits.
type Value struct {
	Kind       dex.ValueKind
	Bits       uint64
	Ref        Ref
	Array      []Value
	Annotation *Annotation
}

// Annotation is one annotation.
type Annotation struct {
	Visibility dex.Visibility
	Type       string
	Elements   []Element
}

// Element is a named value of an annotation.
type Element struct {
	Name  string
	Value Value
}

// Code is a method's body. A position in it is an index into Insns, or
// len(Insns) for its end.
type Code struct {
	Registers int
	// Insns differ from a file's instructions in three fields. Index and Proto
	// point into Refs, and Offset is the position of the target. The writer
	// widens a goto, a conditional branch or a const-string that does not fit.
	Insns          []dex.Instruction
	Refs           []Ref
	Payloads       []Payload
	Tries          []Try // ascending, without overlap
	ParameterNames []string
	Debug          []DebugEvent // ascending
}

// AddRef adds a reference and returns its index.
func (c *Code) AddRef(r Ref) uint32 {
	c.Refs = append(c.Refs, r)
	return uint32(len(c.Refs) - 1)
}

// AddPayload appends a payload to the code. It stands in Insns as a nop whose
// Index is its number plus one. The writer aligns it.
func (c *Code) AddPayload(p Payload) {
	c.Payloads = append(c.Payloads, p)
	c.Insns = append(c.Insns, dex.Instruction{Op: dex.OpNop, Index: uint32(len(c.Payloads))})
}

// Payload returns the payload at a position, or nil if an instruction is there.
func (c *Code) Payload(at int) *Payload {
	if in := &c.Insns[at]; in.Op == dex.OpNop && in.Index != 0 {
		return &c.Payloads[in.Index-1]
	}
	return nil
}

// Payload is the data of a switch or a fill-array-data.
type Payload struct {
	Ident    uint16  // dex.PackedSwitchIdent, dex.SparseSwitchIdent or dex.ArrayDataIdent
	Keys     []int32 // a packed switch has only its first
	Targets  []int32 // positions
	Width    int
	Elements []int64
}

// PayloadIdent returns the kind of payload that a switch or fill-array-data needs.
func PayloadIdent(op dex.Opcode) uint16 {
	switch op {
	case dex.OpPackedSwitch:
		return dex.PackedSwitchIdent
	case dex.OpSparseSwitch:
		return dex.SparseSwitchIdent
	}
	return dex.ArrayDataIdent
}

// Try is a range of positions, [Start, End), with its handlers.
type Try struct {
	Start, End int
	Handlers   []Handler // only the last may catch everything
}

// Handler is a catch clause. An empty Type catches everything.
type Handler struct {
	Type   string
	Target int
}

// DebugEvent is a dex.DebugEvent before the instruction at a position.
type DebugEvent struct {
	Op       dex.DebugOp
	At       int
	Line     uint32
	Register uint32
	Local    *Local // what DebugStartLocal starts; for DebugSetFile, Name is the file's
}

// Local describes a variable.
type Local struct{ Name, Type, Signature string }
