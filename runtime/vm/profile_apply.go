package vm

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/compiler/profile"
	"github.com/dextab/dextab/runtime/core/decoded"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
)

// findClass returns a class that the application can name, linked and verified, or nil if it cannot be had.
func (vm *VM) findClass(descriptor string) (c *mirror.Class, err error) {
	err = vm.Fetching(func() (err error) {
		if c, err = vm.linker.FindClass(vm.linker.AppLoader(), descriptor); err != nil {
			return err
		}
		return vm.linker.EnsureVerified(c)
	})
	if _, thrown := errors.AsType[*request.Throw](err); thrown {
		return nil, nil
	}
	return c, err
}

// applicationClasses links and verifies every class of the application that can be.
func (vm *VM) applicationClasses(files []*dex.File) (classes []*mirror.Class, _ error) {
	for _, file := range files {
		for def := range file.NumClassDefs() {
			c, err := vm.findClass(file.Type(file.ClassDef(def).Class))
			if err != nil {
				return nil, err
			}
			if c != nil && vm.linker.FileOf(c) == file {
				classes = append(classes, c)
			}
		}
	}
	return classes, nil
}

// applyProfile links what a profile names, and gives its methods the notes that running them would. It returns the
// hot ones.
func (vm *VM) applyProfile(p *profile.Profile, files []*dex.File) (hot []*mirror.Method, _ error) {
	for _, descriptor := range slices.Sorted(maps.Keys(p.Classes)) {
		element := strings.TrimLeft(descriptor, "[")
		if element[0] != 'L' {
			continue
		}
		if _, err := vm.findClass(element); err != nil {
			return nil, err
		}
	}
	for _, name := range slices.Sorted(maps.Keys(p.Methods)) {
		class, member, _ := strings.Cut(name, "->")
		c, err := vm.findClass(class)
		if err != nil {
			return nil, err
		}
		paren := strings.IndexByte(member, '(')
		if c == nil {
			continue
		}
		if m := c.DeclaredMethod(member[:paren], member[paren:]); m != nil && m.CodeOffset != 0 {
			if err := vm.applyNotes(m, p.Methods[name]); err != nil {
				return nil, err
			}
			if p.Methods[name].Hot {
				hot = append(hot, m)
			}
		}
	}
	if len(p.Patterns) == 0 {
		return hot, nil
	}
	classes, err := vm.applicationClasses(files)
	for m := range methodsOf(classes) {
		makesHot := func(p profile.Pattern) bool { return p.Hot && p.IsMethod() && p.Matches(m.String()) }
		if slices.ContainsFunc(p.Patterns, makesHot) {
			hot = append(hot, m)
		}
	}
	return hot, err
}

// methodsOf yields the methods that have code.
func methodsOf(classes []*mirror.Class) func(yield func(*mirror.Method) bool) {
	return func(yield func(*mirror.Method) bool) {
		for _, c := range classes {
			methods := c.Methods.All()
			for i := range methods {
				if methods[i].CodeOffset != 0 && !yield(&methods[i]) {
					return
				}
			}
		}
	}
}

func (vm *VM) applyNotes(m *mirror.Method, entry *profile.Method) error {
	if len(entry.Branches)+len(entry.Receivers) == 0 && !entry.Hot {
		return nil
	}
	vm.in.Decode(m)
	code := decoded.Code(m)
	for _, b := range entry.Branches {
		if b.DexPC <= code[len(code)-1].DexPC {
			if in := decoded.At(m, b.DexPC); isBranch(in) {
				in.Branch().Taken = b.Taken
				in.Branch().FellOff = b.FellOff
			}
		}
	}
	for i := 0; len(entry.Receivers) > 0 && i < len(code); i++ {
		named := vm.namedClass(m, code[i].DexPC)
		if named == "" {
			continue
		}
		seen, known := entry.Receivers[named]
		if !known {
			seen, known = entry.Receivers[profile.OnlyCall]
		}
		if known && seen == nil {
			code[i].CallSite().Others++
		}
		for _, descriptor := range seen {
			c, err := vm.findClass(descriptor)
			if err != nil {
				return err
			}
			if c != nil && (c.IsInstantiable() || c.IsArray()) {
				code[i].CallSite().Record(c)
			}
		}
	}
	return nil
}
