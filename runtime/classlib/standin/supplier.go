package standin

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/host"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/linker"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// Supplier makes up the missing classes that a session of calls needs. A VM has one, as interp.StateOf.
type Supplier struct {
	in *interp.Interpreter
	// program is the application's class path.
	program []*dex.File
	// replaced holds the methods that the user replaces.
	replaced []dex.MethodRef
}

// AttachSupplier makes a VM's Supplier ready for a program, and makes it the last provider of supertypes.
func AttachSupplier(in *interp.Interpreter, program []*dex.File) {
	s := interp.StateOf[Supplier](in)
	s.in = in
	s.program = program
	in.Linker.AddProvider(linker.StageSupertype, s.supertype)
}

// Declare makes a method part of its class, should that be supplied, so that the user can replace it.
func (s *Supplier) Declare(m dex.MethodRef) { s.replaced = append(s.replaced, m) }

// supertype makes up a class of the Android framework that an application's class extends or
// implements, so that a session can call that class's own methods. It returns nil for any other.
func (s *Supplier) supertype(name string) (*mirror.Class, error) {
	if !IsAndroids(name) {
		return nil, nil
	}
	made, err := s.Supply(name)
	if made == nil {
		return nil, err
	}
	const format = "dextab: %s is missing, so an empty class stands in for it as a supertype\n"
	err = s.in.Host.Write(host.Stderr, fmt.Appendf(nil, format, mirror.NameOf(name)))
	return s.in.Linker.LookupClass(s.in.Linker.AppLoader(), name), err
}

// Supply defines a missing class that the application mentions. It has the methods that the application
// calls, in the way that it calls them, and those that the user replaces. For an interface, the result
// is a class that implements it. Outside a session of calls, the result is nil.
func (s *Supplier) Supply(name string) (*mirror.Class, error) {
	if s.in == nil || !dex.ValidType(name) || linker.IsCore(name) || !s.mentions(name) && !s.isReplacedInFull(name) {
		return nil, nil
	}
	uses := Uses(s.program, name, func(dex.MethodRef) bool { return true })
	for _, m := range s.Replaced(name) {
		ref := dex.MethodRef{Class: name, Name: m.Name, Proto: m.Desc}
		if uses[ref] == 0 && m.IsStatic {
			uses[ref] = dex.OpInvokeStatic
		} else if uses[ref] == 0 {
			uses[ref] = dex.OpInvokeVirtual
		}
	}
	return s.define(name, fromUses(name, uses, isImplemented(s.program, name)))
}

func (s *Supplier) mentions(class string) bool {
	return slices.ContainsFunc(s.program, func(f *dex.File) bool {
		_, ok := f.FindType(class)
		return ok
	})
}

// define adds classes to the application's, and returns the last.
func (s *Supplier) define(name string, classes []Class) (*mirror.Class, error) {
	files, err := Synthesize(name, classes)
	if err != nil {
		return nil, request.Throwf(request.IllegalArgumentException, "%s cannot be supplied: %v", name, err)
	}
	l := s.in.Linker
	for _, file := range files {
		l.AddToPath(l.AppLoader(), file)
	}
	return l.LoadOwn(l.AppLoader(), classes[len(classes)-1].Name)
}

// fromUses describes a class, or an interface and a class that implements it.
func fromUses(name string, uses map[dex.MethodRef]dex.Opcode, isImplemented bool) []Class {
	class := Class{Name: name, IsInterface: isImplemented}
	if strings.HasSuffix(name, "Exception;") {
		class.Super = wellknown.Exception
	}
	constructors := []string{"()V"}
	for ref, op := range uses {
		if op == dex.OpInvokeInterface || op == dex.OpInvokeInterfaceRange {
			class.IsInterface = true
		}
		switch {
		case ref.Name == "<init>" && ref.Proto != "()V":
			constructors = append(constructors, ref.Proto)
		case ref.Name != "<init>" && !slices.Contains(objectMethods, ref.Name+ref.Proto):
			isStatic := op == dex.OpInvokeStatic || op == dex.OpInvokeStaticRange
			class.Methods = append(class.Methods, Method{Name: ref.Name, Desc: ref.Proto, IsStatic: isStatic})
		}
	}
	if !class.IsInterface {
		class.Constructors = constructors
		return []Class{class}
	}
	implementation := Class{
		Name:         suppliedName(name),
		Super:        class.Super,
		Interfaces:   []string{name},
		Constructors: constructors,
	}
	return []Class{class, implementation}
}

// objectMethods lists the calls that a supplied class leaves to java.lang.Object.
var objectMethods = []string{
	"getClass()Ljava/lang/Class;", "hashCode()I", "equals(Ljava/lang/Object;)Z", "toString()Ljava/lang/String;",
	"notify()V", "notifyAll()V", "wait()V", "wait(J)V", "wait(JI)V",
}
