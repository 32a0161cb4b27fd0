package verifier

import (
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/mirror"
)

// Step implements Lattice.
func (v *Verifier) Step(in *Instruction, line []regType) error {
	info, op := in.Op.Info(), in.Op
	if op.Is(dex.SetsResult) {
		return v.call(in, line)
	}
	// First the operands, as far as the opcode table describes them.
	for i, operand := range [...]dex.Operand{info.A, info.B, info.C} {
		if r := [...]uint32{in.A, in.B, in.C}[i]; operand != dex.OperandNone && (i > 0 || op.Is(dex.ReadsA)) && !fits(line[r], operand) {
			return failf(in, "v%d holds %s", r, v.describe(line[r]))
		}
	}
	written, err := v.outcome(in, line)
	if err != nil || !op.Is(dex.WritesA) && op != dex.OpCheckCast {
		return err
	}
	if !fits(written, info.A) {
		return failf(in, "it cannot yield %s", v.describe(written))
	}
	if line[in.A] = written; info.A.IsWide() {
		line[in.A+1] = regType(Conflict)
	}
	if in.A > 0 && line[in.A-1] < firstReference && Kind(line[in.A-1]).IsWide() {
		line[in.A-1] = regType(Conflict)
	}
	return nil
}

// fits reports whether a register of type r can be an operand of this shape.
func fits(r regType, operand dex.Operand) bool {
	if r >= firstReference {
		return operand == dex.OperandRef || operand == dex.OperandIntOrRef
	}
	k := Kind(r)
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
		if in.Literal == 0 {
			return regType(Zero), nil
		}
		return regType(Constant), nil
	case op >= dex.OpConstWide16 && op <= dex.OpConstWideHigh16:
		return regType(WideConstant), nil
	case op >= dex.OpAget && op <= dex.OpAputShort, op == dex.OpArrayLength, op == dex.OpFillArrayData:
		return v.arrayAccess(in, line)
	case op.Info().Index == dex.IndexField:
		return v.fieldAccess(in, line)
	}
	switch in.Op {
	case dex.OpConstString, dex.OpConstStringJumbo:
		return v.of("Ljava/lang/String;"), nil
	case dex.OpConstClass:
		return v.of("Ljava/lang/Class;"), nil
	case dex.OpConstMethodHandle:
		return v.of("Ljava/lang/invoke/MethodHandle;"), nil
	case dex.OpConstMethodType:
		return v.of("Ljava/lang/invoke/MethodType;"), nil
	case dex.OpCheckCast:
		return v.of(v.file.Type(in.Index)), v.use(in, line, in.A, objectDesc)
	case dex.OpInstanceOf:
		return regType(Int), v.use(in, line, in.B, objectDesc)
	case dex.OpNewArray:
		return v.of(v.file.Type(in.Index)), nil
	case dex.OpNewInstance:
		// An object from an earlier turn of a loop must not be taken for this one.
		fresh := v.uninitialized(v.file.Type(in.Index), in.PC+1)
		replace(line, fresh, regType(Conflict))
		return fresh, nil
	case dex.OpThrow:
		return 0, v.use(in, line, in.A, throwableDesc)
	case dex.OpIfEq, dex.OpIfNe:
		if a, b := line[in.A], line[in.B]; a != regType(Zero) && b != regType(Zero) && a >= firstReference != (b >= firstReference) {
			return 0, failf(in, "it compares %s with %s", v.describe(a), v.describe(b))
		}
	}
	if in.Op.Is(dex.WritesA) {
		return regType(operandKinds[in.Op.Info().A]), nil
	}
	return 0, nil
}

func replace(line []regType, old, with regType) {
	for r := range line {
		if line[r] == old {
			line[r] = with
		}
	}
}

// use checks that register r can be used as the type with a descriptor.
func (v *Verifier) use(in *Instruction, line []regType, r uint32, descriptor string) error {
	return v.useAs(in, line[r], r, descriptor)
}

func (v *Verifier) useAs(in *Instruction, held regType, r uint32, descriptor string) (err error) {
	result := refused
	switch {
	case !dex.IsReference(descriptor):
		result = verdictOf(held < firstReference && holds(Kind(held), KindOf(descriptor)))
	case v.isInitialized(held):
		result, err = v.judge(held, descriptor)
	}
	switch {
	case err != nil:
		return err
	case result == refused:
		return failf(in, "v%d holds %s, but %s is needed", r, v.describe(held), dex.PrettyType(descriptor))
	case result == undecided:
		if v.Undecided == nil {
			v.Undecided = map[uint32]string{}
		}
		v.Undecided[in.PC] = strings.TrimLeft(descriptor, "[")
	}
	return nil
}

// useMemberOf checks a receiver. If its member's class is missing, the instruction fails anyway when it resolves that.
func (v *Verifier) useMemberOf(in *Instruction, held regType, r uint32, class string) error {
	before, had := v.Undecided[in.PC]
	err := v.useAs(in, held, r, class)
	if delete(v.Undecided, in.PC); had {
		v.Undecided[in.PC] = before
	}
	return err
}

func (v *Verifier) checkReturn(in *Instruction, line []regType) error {
	switch {
	case line[v.unconstructed()] != regType(Zero):
		return failf(in, "the constructor has not called one of its superclass")
	case in.Op == dex.OpReturnVoid != (v.result == "V"), in.Op == dex.OpReturnObject != dex.IsReference(v.result):
		return failf(in, "the method returns %s", dex.PrettyType(v.result))
	case in.Op == dex.OpReturnVoid:
		return nil
	}
	return v.use(in, line, in.A, v.result)
}

// suits reports whether a field or element with a descriptor is what an access of this shape reads or writes.
func suits(descriptor string, operand dex.Operand) bool {
	var letters string
	switch operand {
	case dex.OperandNarrow:
		letters = "IF"
	case dex.OperandWide:
		letters = "JD"
	case dex.OperandRef:
		letters = "L["
	default:
		letters = "ZBCS"[operand-dex.OperandBoolean:][:1]
	}
	return strings.IndexByte(letters, descriptor[0]) >= 0
}

func (v *Verifier) fieldAccess(in *Instruction, line []regType) (regType, error) {
	field := v.file.FieldRef(in.Index)
	if !suits(field.Type, in.Op.Info().A) {
		return 0, failf(in, "field %s is a %s", field.Name, dex.PrettyType(field.Type))
	}
	if in.Op < dex.OpSget {
		receiver := line[in.B]
		// A constructor may set its own class's fields first.
		if receiver >= firstReference && v.ref(receiver).allocatedAt == receiverOfConstructor && field.Class == v.class {
			receiver = v.of(v.class)
		}
		if err := v.useMemberOf(in, receiver, in.B, field.Class); err != nil {
			return 0, err
		}
	}
	if in.Op.Is(dex.WritesA) {
		return v.of(field.Type), nil
	}
	return 0, v.use(in, line, in.A, field.Type)
}

// components returns the component type of each array that a reference may be, or nil if it may be something else.
func (v *Verifier) components(r regType) []string {
	var found []string
	for _, all := range v.ref(r).alternatives {
		// Of the array types that it has, the one with most dimensions says most.
		best := ""
		for _, id := range all {
			if name := v.names[id]; name[0] == '[' && (best == "" || best == "["+objectDesc || strings.LastIndexByte(name, '[') > strings.LastIndexByte(best, '[')) {
				best = name
			}
		}
		if best == "" {
			return nil
		}
		found = append(found, best[1:])
	}
	return found
}

func (v *Verifier) arrayAccess(in *Instruction, line []regType) (regType, error) {
	r, element := in.B, in.Op.Info().A
	if in.Op == dex.OpFillArrayData {
		r = in.A
	}
	if in.Op == dex.OpAputObject {
		if err := v.use(in, line, in.A, objectDesc); err != nil {
			return 0, err
		}
	}
	if line[r] == regType(Zero) {
		return regType(elementOf(Zero, element)), nil
	}
	components := v.components(line[r])
	ok := components != nil
	for _, component := range components {
		switch in.Op {
		case dex.OpArrayLength:
		case dex.OpFillArrayData:
			width := dex.ArrayDataAt(v.cfg.Code.Insns, int(in.Target())).Width
			ok = ok && !dex.IsReference(component) && component == components[0] && width == 1<<mirror.SizeShift(component[0])
		default:
			ok = ok && suits(component, element) && (element == dex.OperandRef || component == components[0])
		}
	}
	switch {
	case !ok:
		return 0, failf(in, "v%d holds %s, which is not an array of the right type", r, v.describe(line[r]))
	case in.Op == dex.OpArrayLength:
		return regType(Int), nil
	case in.Op.Is(dex.WritesA):
		loaded := v.of(components[0])
		for _, component := range components {
			if other := v.of(component); other != loaded {
				loaded = v.Merge(loaded, other)
			}
		}
		return loaded, nil
	case in.Op == dex.OpFillArrayData || in.Op == dex.OpAputObject:
		return 0, nil
	}
	return 0, v.use(in, line, in.A, components[0])
}
