package standin

// What a session needs so that a user can replace any method of Android's framework.

import (
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// IsAndroids reports whether a class is in one of Android's packages.
func IsAndroids(descriptor string) bool { return strings.HasPrefix(descriptor, "Landroid/") }

func suppliedName(descriptor string) string {
	return strings.TrimSuffix(descriptor, ";") + "$Supplied;"
}

// HasReplacements reports whether the user replaces a method of a class.
func (s *Supplier) HasReplacements(class string) bool {
	return slices.ContainsFunc(s.replaced, func(m dex.MethodRef) bool { return m.Class == class })
}

// isReplacedInFull reports whether the user has spelt out a method of a hidden class of Android's,
// which a program may name only in a string.
func (s *Supplier) isReplacedInFull(class string) bool {
	return IsAndroids(class) && len(s.Replaced(class)) > 0
}

// Replaced describes the methods of a class that the user replaces, as far as the user or the program's calls
// say what they look like. Constructors are left out.
func (s *Supplier) Replaced(class string) (methods []Method) {
	uses := Uses(s.program, class, func(dex.MethodRef) bool { return true })
	add := func(m Method) {
		if !strings.HasPrefix(m.Name, "<") && !slices.Contains(methods, m) {
			methods = append(methods, m)
		}
	}
	for _, ref := range s.replaced {
		if ref.Class != class {
			continue
		}
		for used, op := range uses {
			if used.Name == ref.Name && strings.HasPrefix(used.Proto, ref.Proto) {
				add(Method{used.Name, used.Proto, op == dex.OpInvokeStatic || op == dex.OpInvokeStaticRange})
			}
		}
		// Reflection can call a static method with a receiver or without.
		if uses[ref] == 0 && dex.ValidProto(ref.Proto) {
			add(Method{ref.Name, ref.Proto, !s.mentions(class) || !s.namesMethodLike(ref)})
		}
	}
	return methods
}

// namesMethodLike reports whether the program names a method of any class with that name and descriptor.
func (s *Supplier) namesMethodLike(ref dex.MethodRef) bool {
	for _, f := range s.program {
		for i := range f.NumMethods() {
			if f.String(f.Method(i).Name) == ref.Name && f.MethodRef(i).Proto == ref.Proto {
				return true
			}
		}
	}
	return false
}

// SubclassOf returns a class whose objects stand for a type that cannot have any: an interface that was supplied,
// or a type of Android's that is abstract or only a stand-in. Its methods throw unless they are replaced.
// For any other type, and outside a session, it returns nil.
func (s *Supplier) SubclassOf(c *mirror.Class) (*mirror.Class, error) {
	if s.in == nil || c.Dex == 0 {
		return nil, nil
	}
	l := s.in.Linker
	name := suppliedName(c.Desc())
	made, err := l.LoadOwn(l.AppLoader(), name)
	if made != nil || err != nil || !IsAndroids(c.Desc()) {
		return made, err
	}
	isStandIn := l.FileOf(c).ClassDef(c.ClassDef).SourceFile == dex.NoIndex
	if c.AccessFlags&dex.AccFinal != 0 || c.AccessFlags&dex.AccAbstract == 0 && !isStandIn {
		return nil, nil
	}
	class := Class{Name: name, Super: c.Desc(), Constructors: []string{"()V"}, Methods: s.unimplemented(c)}
	if c.IsInterface() {
		class.Super = ""
		class.Interfaces = []string{c.Desc()}
	}
	return s.define(name, []Class{class})
}

func (s *Supplier) unimplemented(c *mirror.Class) (methods []Method) {
	var types []*mirror.Class
	for super := c; super != nil; super = super.Super.Get() {
		types = append(types, super)
	}
	interfaces := c.AllInterfaces.All()
	for i := range interfaces {
		types = append(types, interfaces[i].Must())
	}
	for _, t := range types {
		declared := t.Methods.All()
		for i := range declared {
			m := Method{Name: declared[i].Name(), Desc: declared[i].Desc()}
			isOpen := declared[i].IsAbstract() && s.in.Linker.FindMethod(c, m.Name, m.Desc).IsAbstract()
			if isOpen && !slices.Contains(methods, m) {
				methods = append(methods, m)
			}
		}
	}
	return methods
}
