package unwind

import (
	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/linker"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// Keeps reports whether a method may keep an exception that is thrown at one of its instructions. It does not if
// all that its handlers can do is throw that same exception again, as those of finally, synchronized and
// try-with-resources do. It does if they can return, throw something else, try the instruction again, or never end.
func Keeps(l *linker.Linker, m *mirror.Method, dexPC uint32, exception *mirror.Class) bool {
	s := handlerSearch{linker: l, method: m, charge: func(int) {}}
	// The only facts are of the vregs that hold the exception.
	step := func(in *dex.Instruction, path handlerPath) error {
		_, holdsIt := path.facts[in.A]
		switch {
		case path.dexPC == dexPC, in.Op.Is(dex.Returns), in.Op == dex.OpThrow && !holdsIt:
			s.goesOn = true
		case in.Op == dex.OpThrow:
			s.throw(path.dexPC, exception, map[uint32]fact{})
		default:
			_, fromHolder := path.facts[in.B]
			isMove := in.Op >= dex.OpMoveObject && in.Op <= dex.OpMoveObject16
			s.passOver(in, path, fact{class: exception}, in.Op == dex.OpMoveException || isMove && fromHolder)
		}
		return nil
	}
	_ = s.run(dexPC, []*mirror.Class{exception}, step) // This rule cannot fail.
	return s.goesOn || len(s.escaping) == 0
}
