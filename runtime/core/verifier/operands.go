package verifier

import (
	"math"

	"github.com/dextab/dextab/dex"
)

// checkOperands checks what must hold of every instruction, whether or not it can be reached.
// That is all that the decoder relies on. Beyond it, dead code may be any nonsense.
func (v *Verifier) checkOperands() error {
	for i := range v.cfg.Instructions {
		in := &v.cfg.Instructions[i]
		if err := v.checkRegisters(in); err != nil {
			return err
		}
		if err := v.checkIndex(in); err != nil {
			return err
		}
		if err := v.checkOffset(in); err != nil {
			return err
		}
	}
	return v.checkTries()
}

func (v *Verifier) checkRegisters(in *Instruction) error {
	info := in.Op.Info()
	if !in.Op.Is(dex.SetsResult) {
		registers := [...]uint32{in.A, in.B, in.C}
		for i, operand := range [...]dex.Operand{info.A, info.B, info.C} {
			if operand == dex.OperandNone {
				continue
			}
			if err := v.checkRegister(in, registers[i], operand.IsWide()); err != nil {
				return err
			}
		}
		return nil
	}
	switch {
	case info.Format.IsList() && int(in.ArgCount) > len(in.Args):
		return failf(in, "it lists %d registers", in.ArgCount)
	case in.ArgCount == 0 && hasReceiver(in.Op):
		return failf(in, "it passes no receiver")
	}
	for i := range int(in.ArgCount) {
		if err := v.checkRegister(in, in.Arg(i), false); err != nil {
			return err
		}
	}
	return nil
}

func (v *Verifier) checkRegister(in *Instruction, r uint32, wide bool) error {
	count := uint32(v.cfg.Code.Registers)
	if r >= count || wide && r+1 >= count {
		return failf(in, "v%d is out of range: the method has %d registers", r, count)
	}
	return nil
}

func (v *Verifier) checkIndex(in *Instruction) error {
	info := in.Op.Info()
	switch {
	case info.Index != dex.IndexNone && in.Index >= v.file.Num(info.Index):
		return failf(in, "%s index %d is out of range", info.Index, in.Index)
	case info.Format.HasProto() && in.Proto >= v.file.NumProtos():
		return failf(in, "proto index %d is out of range", in.Proto)
	case in.Op == dex.OpNewInstance && v.file.Type(in.Index)[0] != 'L',
		in.Op == dex.OpNewArray && v.file.Type(in.Index)[0] != '[':
		return v.cannotName(in)
	}
	return nil
}

func (v *Verifier) cannotName(in *Instruction) error {
	return failf(in, "it cannot name %s", dex.PrettyType(v.file.Type(in.Index)))
}

// checkOffset checks what the CFG has not, of a branch's target or a payload.
func (v *Verifier) checkOffset(in *Instruction) error {
	isSwitch := in.Op.Is(dex.Switches)
	switch {
	case in.Op.Is(dex.Branches) && in.Offset == 0 && in.Op != dex.OpGoto32 && v.isDexCode():
		return failf(in, "only goto/32 may branch to itself")
	case (isSwitch || in.Op == dex.OpFillArrayData) && in.Target()%2 != 0:
		return failf(in, "its payload is not aligned")
	case !isSwitch:
		return nil
	}
	cases := dex.SwitchAt(v.cfg.Code.Insns, int(in.Target()))
	previous := int64(math.MinInt64)
	for i := range cases.Len() {
		key := int64(cases.Key(i))
		if key <= previous {
			return failf(in, "its keys do not ascend")
		}
		previous = key
	}
	return nil
}

func (v *Verifier) checkTries() error {
	code := &v.cfg.Code
	for i := range code.NumTries {
		try := code.Try(i)
		if v.isDexCode() && (try.Start == try.End || v.cfg.blockAt[try.Start] == insideInstruction) {
			return &Error{try.Start, "a try range is empty, or starts inside an instruction"}
		}
	}
	for handler := range v.cfg.clauses {
		if isMoveResult(dex.Opcode(code.Insns[handler.PC])) {
			return &Error{handler.PC, "a handler starts with move-result"}
		}
	}
	return nil
}
