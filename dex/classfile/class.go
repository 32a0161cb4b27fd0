// Package classfile parses JVM class files, versions 45 to 69, into a model
// that can be edited before it is converted to dex.
//
// All names are MUTF-8, and classes are named by descriptor
// ("Ljava/lang/String;"), as in dex. Only bytecode still refers to a constant
// pool, and each Code carries its own, so members can move between classes.
// Parse checks the file's structure and descriptors, not its bytecode.
package classfile

import (
	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/internal/release"
)

// The class file versions that Parse accepts.
const (
	MinVersion = 45
	MaxVersion = 44 + release.Java
)

// AccModule is an access flag that dex does not have.
const AccModule = 0x8000

// Class is a parsed class file.
type Class struct {
	Version    int // the major version
	Access     uint32
	Name       string
	Super      string // empty for java.lang.Object and module-info
	Interfaces []string
	Fields     []*Field
	Methods    []*Method
	Pool       Pool
	Attributes

	SourceFile          string
	InnerClasses        []InnerClass
	EnclosingMethod     *dex.MethodRef // of a local or anonymous class; Name is empty in an initialiser
	NestHost            string
	NestMembers         []string
	PermittedSubclasses []string
	IsRecord            bool
	RecordComponents    []*Field
}

// Attributes are what classes, members and record components have in common.
type Attributes struct {
	Signature       string
	Annotations     []Annotation
	TypeAnnotations []TypeAnnotation // those visible at run time
	// Other holds the attributes that the model has no field for, such as
	// Module. Their indices point into the pool of the class that was parsed.
	Other map[string][]byte
}

// InnerClass is an entry of the InnerClasses attribute.
type InnerClass struct {
	Inner  string
	Outer  string // empty unless Inner is a member class
	Name   string // the simple name; empty if anonymous
	Access uint32
}

// Field is a field or a record component.
type Field struct {
	Access     uint32
	Name, Type string
	Value      *Constant // the ConstantValue attribute
	Attributes
}

// Method is a method. Type has the form "(IJ)V".
type Method struct {
	Access     uint32
	Name, Type string
	Code       *Code // nil if abstract or native
	Attributes

	Exceptions           []string
	Parameters           []Parameter
	ParameterAnnotations [][]Annotation
	Default              *ElementValue // of an annotation's element
}

// Parameter is an entry of the MethodParameters attribute.
type Parameter struct {
	Name   string // may be empty
	Access uint32
}

// Code is a method's body.
type Code struct {
	MaxLocals int
	Bytecode  string
	Pool      Pool // what the bytecode's indices point into
	Handlers  []Handler
	Lines     []Line
	Variables []Variable
}

// Handler catches exceptions thrown in [Start, End).
type Handler struct {
	Start, End, Target int
	Type               string // empty to catch everything
}

// Line says that the code from PC on belongs to a source line.
type Line struct{ PC, Line int }

// Variable names a local variable slot over [Start, End).
type Variable struct {
	Start, End, Slot      int
	Name, Type, Signature string
}

// Annotation is one annotation, with its elements in the order written.
type Annotation struct {
	Type     string
	Visible  bool // at run time
	Elements []Element
}

// TypeAnnotation is an annotation on a use of a type in a declaration.
type TypeAnnotation struct {
	Target string // target_type, target_info and target_path, as in the file
	Annotation
}

// Element is a named value of an annotation.
type Element struct {
	Name  string
	Value ElementValue
}

// ElementValue is the value of an annotation's element.
type ElementValue struct {
	Tag        byte   // a primitive's descriptor, or one of s (string), e (enum), c (class), @ and [
	Bits       uint64 // of a primitive, as in Constant
	Text       string // the string, or the enum constant's name
	Type       string // the class, or the enum's type
	Annotation *Annotation
	Array      []ElementValue
}

// Method returns the method that the class declares with this name and type, or nil.
func (c *Class) Method(name, typ string) *Method {
	for _, m := range c.Methods {
		if m.Name == name && m.Type == typ {
			return m
		}
	}
	return nil
}

// Field returns the field that the class declares with this name and type, or nil.
func (c *Class) Field(name, typ string) *Field {
	for _, f := range c.Fields {
		if f.Name == name && f.Type == typ {
			return f
		}
	}
	return nil
}

// Annotation returns the annotation with this descriptor, or nil.
func (a *Attributes) Annotation(typ string) *Annotation {
	for i := range a.Annotations {
		if a.Annotations[i].Type == typ {
			return &a.Annotations[i]
		}
	}
	return nil
}
