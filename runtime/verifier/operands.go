package verifier

import (
	"math"

	"github.com/dextab/dextab/dex"
)

// checkOperands checks what does not depend on the flow, in reachable code and the rest alike.
func (v *Verifier) checkOperands() error {
	for index := range v.cfg.Blocks {
		b := &v.cfg.Blocks[index]
		for i := range b.Instructions {
			in := &b.Instructions[i]
			for _, check := range [...]func(*Instruction) error{v.checkRegisters, v.checkIndex, v.checkPayload} {
				if err := check(in); err != nil {
					return err
				}
			}
			isResult := in.Op >= dex.OpMoveResult && in.Op <= dex.OpMoveResultObject
			if isResult && (i == 0 || !b.Instructions[i-1].Op.Is(dex.SetsResult)) {
				return failf(in, "it can be reached other than from a call")
			}
			if in.Op == dex.OpMoveException && b.Order != NoBlock && (i > 0 || index == 0) {
				return failf(in, "it is not at the start of a handler")
			}
		}
		for _, s := range b.Succs {
			if b.IsDispatch() || b.Order == NoBlock {
				break
			}
			if first := &v.cfg.Blocks[s].Instructions[0]; first.Op == dex.OpMoveException {
				return failf(first, "it can be reached with no exception")
			}
		}
	}
	return nil
}

func (v *Verifier) checkRegisters(in *Instruction) error {
	info, count := in.Op.Info(), uint32(v.cfg.Code.Registers)
	check := func(r uint32, wide bool) error {
		if r >= count || wide && r+1 >= count {
			return failf(in, "v%d is out of range: the method has %d registers", r, count)
		}
		return nil
	}
	if in.Op.Is(dex.SetsResult) {
		if info.Format.IsList() && int(in.ArgCount) > len(in.Args) {
			return failf(in, "it lists %d registers", in.ArgCount)
		}
		for i := range int(in.ArgCount) {
			if err := check(in.Arg(i), false); err != nil {
				return err
			}
		}
		return nil
	}
	for i, operand := range [...]dex.Operand{info.A, info.B, info.C} {
		if operand != dex.OperandNone {
			if err := check([...]uint32{in.A, in.B, in.C}[i], operand.IsWide()); err != nil {
				return err
			}
		}
	}
	return nil
}

func (v *Verifier) checkIndex(in *Instruction) error {
	info := in.Op.Info()
	if info.Index != dex.IndexNone && in.Index >= v.file.Num(info.Index) {
		return failf(in, "%s index %d is out of range", info.Index, in.Index)
	}
	if info.Format.HasProto() && in.Proto >= v.file.NumProtos() {
		return failf(in, "proto index %d is out of range", in.Proto)
	}
	if info.Index != dex.IndexType {
		return nil
	}
	descriptor := v.file.Type(in.Index)
	suits := dex.IsReference(descriptor)
	switch in.Op {
	case dex.OpConstClass:
		suits = true
	case dex.OpNewInstance:
		suits = descriptor[0] == 'L'
	case dex.OpNewArray, dex.OpFilledNewArray, dex.OpFilledNewArrayRange:
		suits = descriptor[0] == '['
	}
	if !suits {
		return failf(in, "it cannot name %s", dex.PrettyType(descriptor))
	}
	return nil
}

func (v *Verifier) checkPayload(in *Instruction) error {
	if in.Op != dex.OpFillArrayData && !in.Op.Is(dex.Switches) {
		return nil
	}
	if in.Target()%2 != 0 {
		return failf(in, "its payload is not aligned")
	}
	if in.Op == dex.OpFillArrayData {
		return nil
	}
	cases, previous := dex.SwitchAt(v.cfg.Code.Insns, int(in.Target())), int64(math.MinInt64)
	for i := range cases.Len() {
		key := int64(cases.Key(i))
		if key <= previous {
			return failf(in, "its keys do not ascend")
		}
		previous = key
	}
	return nil
}
