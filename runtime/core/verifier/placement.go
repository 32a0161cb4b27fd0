package verifier

import (
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

func isMoveResult(op dex.Opcode) bool { return op >= dex.OpMoveResult && op <= dex.OpMoveResultObject }

// checkPlacement checks the ways into each reachable instruction. A move-result may be
// entered only from the call before it, and a move-exception only by an exception.
func (v *Verifier) checkPlacement() error {
	if err := checkEntry(nil, &v.cfg.Instructions[0]); err != nil {
		return err
	}
	for _, index := range v.cfg.RPO {
		b := &v.cfg.Blocks[index]
		if b.IsDispatch() {
			if err := v.checkClauses(b); err != nil {
				return err
			}
			continue
		}
		last := len(b.Instructions) - 1
		for i := range last {
			if err := checkEntry(&b.Instructions[i], &b.Instructions[i+1]); err != nil {
				return err
			}
		}
		for _, s := range b.Succs {
			if err := checkEntry(&b.Instructions[last], &v.cfg.Blocks[s].Instructions[0]); err != nil {
				return err
			}
		}
	}
	return nil
}

// checkEntry checks that control may pass from one instruction, or from the caller if that is nil, to another.
func checkEntry(from, to *Instruction) error {
	switch {
	case to.Op == dex.OpMoveException:
		return failf(to, "it can be reached with no exception, and must start a handler")
	case isMoveResult(to.Op) && (from == nil || !from.Op.Is(dex.SetsResult)):
		return failf(to, "it can be reached other than from a call")
	}
	return nil
}

// checkClauses checks that the handlers that take their exception name classes that can be thrown.
func (v *Verifier) checkClauses(dispatch *Block) error {
	if !v.isDexCode() {
		return nil
	}
	for handler := range v.cfg.Code.Handlers(dispatch.Try) {
		first := &v.cfg.Blocks[v.cfg.BlockAt(handler.PC)].Instructions[0]
		if handler.Type == dex.NoIndex || first.Op != dex.OpMoveException {
			continue
		}
		caught := v.file.Type(handler.Type)
		throwable, err := v.mayBeThrowable(caught)
		if err != nil {
			return err
		}
		if !throwable {
			return failf(first, "%s is caught, but is not a Throwable", dex.PrettyType(caught))
		}
	}
	return nil
}

// maxSuperclasses bounds a walk up through class definitions, which may form a cycle.
const maxSuperclasses = 16

// mayBeThrowable follows a type's superclasses through the file until it comes to a package under
// java. So it loads none of the application's classes, which most handlers never need.
func (v *Verifier) mayBeThrowable(descriptor string) (bool, error) {
	if descriptor[0] != 'L' {
		return false, nil
	}
	for range maxSuperclasses {
		if strings.HasPrefix(descriptor, "Ljava/") {
			result, err := v.judgeNamed(descriptor, wellknown.Throwable)
			return result != refused, err
		}
		def, ok := v.file.FindClassDef(descriptor)
		if !ok || v.file.ClassDef(def).Super == dex.NoIndex {
			break
		}
		descriptor = v.file.Type(v.file.ClassDef(def).Super)
	}
	return true, nil
}
