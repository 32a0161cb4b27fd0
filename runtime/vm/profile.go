package vm

import (
	"errors"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/compiler/profile"
	"github.com/dextab/dextab/runtime/core/decoded"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
)

// hotUses is how many calls and loop turns make a method hot in a profile. It is far below
// what the compiler waits for in a run, where compiling keeps the program waiting.
const hotUses = 100

// RecordProfile adds to p what has run so far.
func (vm *VM) RecordProfile(p *profile.Profile) {
	for c := range vm.linker.Classes() {
		if !isNameable(c) {
			continue
		}
		p.Classes[strings.Clone(c.Desc())] = true
		methods := c.Methods.All()
		for i := range methods {
			if m := &methods[i]; m.CodeOffset != 0 && vm.hasRun(m) {
				entry := p.Method(m.String())
				entry.Hot = entry.Hot || vm.usesOf(m) >= hotUses
				vm.recordNotes(m, entry)
			}
		}
	}
}

// isNameable reports whether the application's loader finds c by its name.
func isNameable(c *mirror.Class) bool {
	return c.Loader.Must().ID <= mirror.AppLoaderID && c.Flags&mirror.ClassHidden == 0
}

// hasRun allows for the methods that the boot image holds decoded.
func (vm *VM) hasRun(m *mirror.Method) bool {
	return m.Decoded != 0 && (m.Flags&mirror.MethodInBootCode == 0 || vm.usesOf(m) > 0)
}

func (vm *VM) usesOf(m *mirror.Method) int {
	if vm.compiler != nil {
		return vm.compiler.Uses(m)
	}
	if m.Hotness <= 0 {
		return 0
	}
	return math.MaxInt32 - int(m.Hotness)
}

// namedClass returns the class that the invoke at a dex pc names, or "" if it does not dispatch on its receiver.
func (vm *VM) namedClass(m *mirror.Method, dexPC uint32) string {
	switch in := dex.Decode(vm.linker.CodeOf(m).Insns, int(dexPC)); in.Op {
	case dex.OpInvokeVirtual, dex.OpInvokeVirtualRange, dex.OpInvokeInterface, dex.OpInvokeInterfaceRange:
		file := vm.linker.FileOf(m.Class())
		return file.Type(file.Method(in.Index).Class)
	}
	return ""
}

func isBranch(in *decoded.Instr) bool { return in.Op >= decoded.OpIfEq && in.Op <= decoded.OpIfLez }

func (vm *VM) recordNotes(m *mirror.Method, entry *profile.Method) {
	entry.Branches = nil
	code := decoded.Code(m)
	for i := range code {
		switch in := &code[i]; {
		case isBranch(in) && in.Branch().Taken|in.Branch().FellOff != 0:
			branch := profile.Branch{DexPC: in.DexPC, Taken: in.Branch().Taken, FellOff: in.Branch().FellOff}
			entry.Branches = append(entry.Branches, branch)
		case in.Op == decoded.OpInvokeVirtual || in.Op == decoded.OpInvokeInterface:
			recordReceivers(entry, vm.namedClass(m, in.DexPC), in.CallSite())
		}
	}
}

func recordReceivers(entry *profile.Method, named string, site *decoded.CallSite) {
	seen, known := entry.Receivers[named]
	if !strings.HasSuffix(named, ";") || known && seen == nil || site.Receivers[0].Class == 0 {
		return
	}
	tooMany := site.Others > 0
	for i := range site.Receivers {
		if c := site.Receivers[i].Class.Get(); c != nil && !slices.Contains(seen, c.Desc()) {
			seen = append(seen, strings.Clone(c.Desc()))
			tooMany = tooMany || !isNameable(c)
		}
	}
	if tooMany || len(seen) > decoded.InlineCacheSize {
		seen = nil
	}
	entry.Receivers[named] = seen
}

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
