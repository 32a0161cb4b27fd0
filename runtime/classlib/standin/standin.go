// Package standin supplies classes that a program names but does not bring.
//
// A rule decides what a missing class should look like, and describes it as a Class. Synthesize is the one place
// that turns such descriptions into dex. There are two rules: Supertypes, for code that is only compiled, and
// Supplier, for a session of calls.
//
// A class that is made up never pretends to work. Its constructors do nothing, and its other methods throw.
package standin

import (
	"cmp"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/model"
	"github.com/dextab/dextab/dex/writer"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// Class describes a public class or interface that is to be made up.
type Class struct {
	// Name, Super and Interfaces are descriptors. With no Super, the class extends Object.
	Name, Super string
	Interfaces  []string
	IsInterface bool
	// Constructors holds descriptors. Each only calls the constructor of Super that has no parameters.
	Constructors []string
	Methods      []Method
}

// Method is native, so a call throws an UnsatisfiedLinkError that names it, unless the user has replaced it.
type Method struct {
	Name, Desc string
	IsStatic   bool
}

// Synthesize returns dex files of that name which define the classes. One file holds all but a great many.
func Synthesize(name string, classes []Class) ([]*dex.File, error) {
	if len(classes) == 0 {
		return nil, nil
	}
	var models []*model.Class
	for i := range classes {
		models = append(models, classes[i].model())
	}
	written, err := writer.WriteAll(models)
	if err != nil {
		return nil, err
	}
	var files []*dex.File
	for _, data := range written {
		file, err := dex.Open(name, data)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return files, nil
}

func (c *Class) model() *model.Class {
	class := &model.Class{
		Name:       c.Name,
		Access:     dex.AccPublic,
		Super:      cmp.Or(c.Super, wellknown.Object),
		Interfaces: c.Interfaces,
	}
	if c.IsInterface {
		class.Access |= dex.AccInterface | dex.AccAbstract
	}
	for _, m := range c.Methods {
		class.Methods = append(class.Methods, m.Model())
	}
	for _, descriptor := range c.Constructors {
		class.Methods = append(class.Methods, emptyConstructor(class.Super, descriptor))
	}
	return class
}

// Model returns the method as a class declares it.
func (m Method) Model() *model.Method {
	method := &model.Method{Name: m.Name, Proto: m.Desc, Access: dex.AccPublic | dex.AccNative}
	if m.IsStatic {
		method.Access |= dex.AccStatic
	}
	return method
}

func emptyConstructor(superclass, proto string) *model.Method {
	m := &model.Method{Name: "<init>", Proto: proto, Access: dex.AccPublic | dex.AccConstructor}
	m.Code = &model.Code{Registers: m.Ins()}
	super := m.Code.AddRef(model.Ref{Class: superclass, Name: "<init>", Type: "()V"})
	m.Code.Insns = []dex.Instruction{{Op: dex.OpInvokeDirect, ArgCount: 1, Index: super}, {Op: dex.OpReturnVoid}}
	return m
}
