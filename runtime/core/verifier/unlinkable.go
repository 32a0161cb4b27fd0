package verifier

import (
	"errors"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/request"
)

// This file is about instructions that throw where their opcode alone would let them go on.

// undecide notes that an instruction must throw, since the last verdict was undecided.
func (v *Verifier) undecide(in *Instruction) {
	if v.Undecided == nil {
		v.Undecided = map[uint32]string{}
	}
	v.Undecided[in.PC] = v.lacking
}

// hasUndecidedReturnInTry reports whether a handler can be entered from a return-object. The graph
// has no such edge at first, since compilers stretch try ranges over whatever cannot throw.
func (v *Verifier) hasUndecidedReturnInTry() bool {
	for pc := range v.Undecided {
		_, inTry := v.cfg.Code.FindTry(pc)
		if inTry && dex.Opcode(v.cfg.Code.Insns[pc]) == dex.OpReturnObject {
			return true
		}
	}
	return false
}

func (v *Verifier) markUnlinkable(pc uint32, failure *request.Throw) {
	if v.Unlinkable == nil {
		v.Unlinkable = map[uint32]*request.Throw{}
	}
	v.Unlinkable[pc] = failure
}

// findUnlinkable adds to Unlinkable every instruction that can never be linked.
func (v *Verifier) findUnlinkable() error {
	if err := v.cfg.decode(); err != nil {
		return err
	}
	for i := range v.cfg.Instructions {
		in := &v.cfg.Instructions[i]
		if err := v.checkIndex(in); err != nil {
			return err
		}
		_, err := v.linkage.Link(&in.Instruction)
		if failure, ok := errors.AsType[*request.Throw](err); ok {
			v.markUnlinkable(in.PC, failure)
		} else if err != nil {
			return err
		}
	}
	return v.findIdleHandlers()
}

// findIdleHandlers adds to Unlinkable each move-exception that catches only classes that are missing.
func (v *Verifier) findIdleHandlers() error {
	code := &v.cfg.Code
	catches := map[uint32]bool{}
	for handler := range v.cfg.clauses {
		present := handler.Type == dex.NoIndex
		if !present {
			class, err := v.linkage.Class(v.file.Type(handler.Type))
			if err != nil {
				return err
			}
			present = class != nil
		}
		catches[handler.PC] = catches[handler.PC] || present
	}
	for pc, isUsed := range catches {
		if !isUsed && dex.Opcode(code.Insns[pc]) == dex.OpMoveException {
			v.markUnlinkable(pc, &request.Throw{Class: request.NoClassDefFoundError})
		}
	}
	return nil
}
