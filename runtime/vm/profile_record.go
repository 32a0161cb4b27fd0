package vm

import (
	"math"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/compiler/profile"
	"github.com/dextab/dextab/runtime/core/decoded"
	"github.com/dextab/dextab/runtime/core/mirror"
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
