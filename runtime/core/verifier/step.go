package verifier

import (
	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// Step implements Lattice.
func (v *Verifier) Step(in *Instruction, line []regType) (err error) {
	result := &line[v.cfg.ResultRegister()]
	switch {
	case in.Op.Is(dex.Invokes):
		*result, err = v.call(in, line)
		return err
	case in.Op.Is(dex.SetsResult):
		*result, err = v.filledNewArray(in, line)
		return err
	case v.copiesConflict(in, line):
		write(line, in.A, regType(Conflict))
		return nil
	}
	if err := v.checkReads(in, line); err != nil {
		return err
	}
	written, err := v.outcome(in, line)
	if err != nil || !in.Op.Is(dex.WritesA) && in.Op != dex.OpCheckCast {
		return err
	}
	if !fits(written, in.Op.Info().A) {
		return failf(in, "it cannot yield %s", v.describe(written))
	}
	write(line, in.A, written)
	return nil
}

// copiesConflict reports whether a move or move-object copies a register that has different types on
// different paths. ART allows that, since the copy is as useless as the original.
func (v *Verifier) copiesConflict(in *Instruction, line []regType) bool {
	isMove := in.Op >= dex.OpMove && in.Op <= dex.OpMoveObject16
	return isMove && line[in.B] == regType(Conflict) && !in.Op.Info().A.IsWide() && v.isDexCode()
}

// write gives register r a type, and spoils any pair that it was the second half of.
func write(line []regType, r uint32, t regType) {
	line[r] = t
	if t.kind().IsWide() {
		line[r+1] = half
	}
	if r > 0 && line[r-1].kind().IsWide() {
		line[r-1] = half
	}
}

func replace(line []regType, old, with regType) {
	for r := range line {
		if line[r] == old {
			line[r] = with
		}
	}
}

// checkReads checks the registers that an instruction reads, as far as the opcode table describes them.
func (v *Verifier) checkReads(in *Instruction, line []regType) error {
	info := in.Op.Info()
	registers := [...]uint32{in.A, in.B, in.C}
	for i, operand := range [...]dex.Operand{info.A, info.B, info.C} {
		isRead := operand != dex.OperandNone && (i > 0 || in.Op.Is(dex.ReadsA))
		if r := registers[i]; isRead && !fits(line[r], operand) {
			return failf(in, "v%d holds %s", r, v.describe(line[r]))
		}
	}
	return nil
}

// fits reports whether a register of type r can be an operand of this shape.
func fits(r regType, operand dex.Operand) bool {
	if r >= firstReference {
		return operand == dex.OperandRef || operand == dex.OperandIntOrRef
	}
	k := r.kind()
	switch operand {
	case dex.OperandRef:
		return k == Zero
	case dex.OperandNarrow:
		return k != Conflict && !k.IsWide()
	case dex.OperandWide:
		return k.IsWide()
	case dex.OperandIntOrRef:
		return holds(k, Int)
	}
	return holds(k, operandKinds[operand])
}

// holds reports whether a register of kind k can be read as a primitive of kind want.
func holds(k, want Kind) bool { return k == want || mergeKinds(k, want) == want }

// outcome checks what is particular to an instruction, and returns the type that it writes.
func (v *Verifier) outcome(in *Instruction, line []regType) (regType, error) {
	switch op := in.Op; {
	case op >= dex.OpMove && op <= dex.OpMoveObject16:
		return line[in.B], nil
	case op >= dex.OpMoveResult && op <= dex.OpMoveException:
		return line[v.cfg.ResultRegister()], nil
	case op.Is(dex.Returns):
		return 0, v.checkReturn(in, line)
	case op >= dex.OpConst4 && op <= dex.OpConstHigh16:
		return regType(constantKind(in.Literal)), nil
	case op >= dex.OpConstWide16 && op <= dex.OpConstWideHigh16:
		return regType(WideConstant), nil
	case op >= dex.OpAget && op <= dex.OpAputShort, op == dex.OpArrayLength, op == dex.OpFillArrayData:
		return v.arrayAccess(in, line)
	case op.Info().Index == dex.IndexField:
		return v.fieldAccess(in, line)
	}
	switch in.Op {
	case dex.OpNop:
		if v.cfg.Code.Insns[in.PC] != 0 {
			return 0, failf(in, "its second byte is not zero")
		}
	case dex.OpConstString, dex.OpConstStringJumbo:
		return v.of(wellknown.String), nil
	case dex.OpConstClass:
		return v.of(wellknown.Class), nil
	case dex.OpConstMethodHandle:
		return v.of(wellknown.MethodHandle), nil
	case dex.OpConstMethodType:
		return v.of(wellknown.MethodType), nil
	case dex.OpCheckCast:
		return v.of(v.file.Type(in.Index)), v.checkTypeTest(in, line, in.A)
	case dex.OpInstanceOf:
		return regType(Int), v.checkTypeTest(in, line, in.B)
	case dex.OpNewArray:
		return v.of(v.file.Type(in.Index)), nil
	case dex.OpNewInstance:
		// An object from an earlier turn of a loop must not be taken for this one.
		fresh := v.uninitialized(v.file.Type(in.Index), in.PC+1)
		replace(line, fresh, regType(Conflict))
		return fresh, nil
	case dex.OpThrow:
		return 0, v.use(in, line, in.A, wellknown.Throwable)
	case dex.OpIfEq, dex.OpIfNe:
		return 0, v.checkComparable(in, line[in.A], line[in.B])
	}
	if in.Op.Is(dex.WritesA) {
		return regType(operandKinds[in.Op.Info().A]), nil
	}
	return 0, nil
}

// checkTypeTest checks a check-cast or instance-of of register r.
func (v *Verifier) checkTypeTest(in *Instruction, line []regType, r uint32) error {
	if !dex.IsReference(v.file.Type(in.Index)) {
		return v.cannotName(in)
	}
	return v.use(in, line, r, wellknown.Object)
}

func (v *Verifier) checkComparable(in *Instruction, a, b regType) error {
	if a == regType(Zero) || b == regType(Zero) || (a >= firstReference) == (b >= firstReference) {
		return nil
	}
	return failf(in, "it compares %s with %s", v.describe(a), v.describe(b))
}

func (v *Verifier) checkReturn(in *Instruction, line []regType) error {
	switch {
	case line[v.unconstructed()] != regType(Zero):
		return failf(in, "the constructor has not called one of its superclass")
	case (in.Op == dex.OpReturnVoid) != (v.result == "V"), (in.Op == dex.OpReturnObject) != dex.IsReference(v.result):
		return failf(in, "the method returns %s", dex.PrettyType(v.result))
	case in.Op == dex.OpReturnVoid:
		return nil
	}
	return v.use(in, line, in.A, v.result)
}
