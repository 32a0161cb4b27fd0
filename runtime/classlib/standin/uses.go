package standin

import (
	"iter"
	"slices"

	"github.com/dextab/dextab/dex"
)

// Uses returns the methods of a class that some callers call, each with an instruction that does.
func Uses(files []*dex.File, class string, isCaller func(dex.MethodRef) bool) map[dex.MethodRef]dex.Opcode {
	uses := map[dex.MethodRef]dex.Opcode{}
	for _, f := range files {
		wanted, named := f.FindType(class)
		for i := uint32(0); named && i < f.NumClassDefs(); i++ {
			for _, caller := range f.ClassData(f.ClassDef(i).ClassDataOff).Methods() {
				for op, callee := range callsIn(f, caller) {
					if f.Method(callee).Class == wanted && isCaller(f.MethodRef(caller.Index)) {
						uses[f.MethodRef(callee)] = op
					}
				}
			}
		}
	}
	return uses
}

// callsIn yields the opcode and the method index of each call in a method, which need not have been verified.
func callsIn(f *dex.File, m dex.EncodedMethod) iter.Seq2[dex.Opcode, uint32] {
	return func(yield func(dex.Opcode, uint32) bool) {
		if m.CodeOff == 0 {
			return
		}
		insns := f.Code(m.CodeOff).Insns
		for pc := 0; pc+1 < len(insns); pc += max(dex.Width(insns, pc), 1) {
			op := dex.Opcode(insns[pc])
			index := uint32(insns[pc+1])
			if op.Info().Index == dex.IndexMethod && index < f.NumMethods() && !yield(op, index) {
				return
			}
		}
	}
}

func isImplemented(files []*dex.File, class string) bool {
	for _, f := range files {
		wanted, named := f.FindType(class)
		for i := uint32(0); named && i < f.NumClassDefs(); i++ {
			if slices.Contains(f.ClassDef(i).Interfaces, uint16(wanted)) {
				return true
			}
		}
	}
	return false
}
