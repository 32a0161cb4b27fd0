package constants

import (
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/verifier"
	"github.com/dextab/dextab/runtime/tools/xref"
)

// execute changes a state as an instruction does.
func (f *flow) execute(in *verifier.Instruction, s state) {
	resultVReg := uint32(f.cfg.ResultRegister())
	result := s.get(resultVReg)
	s.set(resultVReg, value{})
	switch op := in.Op; {
	case !xref.HasValidIndex(f.file, &in.Instruction):
		clear(s)
	case op >= dex.OpMoveResult && op <= dex.OpMoveResultObject:
		s.set(in.A, result)
	case op.Is(dex.WritesA):
		s.set(in.A, f.valueOf(in, s))
	case op == dex.OpFilledNewArray || op == dex.OpFilledNewArrayRange:
		array := f.file.Type(in.Index)
		s.set(resultVReg, f.apply(s, step{kind: arrayOf, name: array, result: array}, in, arguments(s, in)...))
	case op.Info().Index == dex.IndexMethod && !op.Info().Format.HasProto():
		s.set(resultVReg, f.invoke(in, s))
	case op.Is(dex.Invokes):
		s.forget(arguments(s, in)...)
	case op == dex.OpFillArrayData:
		var data []byte
		for _, b := range dex.ArrayDataAt(f.cfg.Code.Insns, int(in.PC)+int(in.Offset)).Bytes {
			data = dex.AppendMUTF8(data, uint16(b))
		}
		f.change(s, step{kind: fill, name: string(data)}, in, s.get(in.A))
	case op >= dex.OpAput && op <= dex.OpAputShort:
		f.change(s, step{kind: store}, in, s.get(in.B), s.get(in.C), s.get(in.A))
	case op.Info().Index == dex.IndexField: // It stores in a field, where any code can find the object.
		s.forget(s.get(in.A))
		if op < dex.OpSget {
			s.forget(s.get(in.B))
		}
	}
}

func arguments(s state, in *verifier.Instruction) (values []value) {
	for _, vreg := range argumentVRegs(in) {
		values = append(values, s.get(vreg))
	}
	return values
}

// valueOf returns what an instruction writes.
func (f *flow) valueOf(in *verifier.Instruction, s state) value {
	switch op := in.Op; {
	case op >= dex.OpMove && op <= dex.OpMoveObject16:
		return s.get(in.B)
	case op >= dex.OpConst4 && op <= dex.OpConstWideHigh16:
		return f.number(in.Literal)
	case op.Info().Index == dex.IndexString:
		return value{step: f.steps.make(step{kind: text, name: f.file.String(in.Index)})}
	case op == dex.OpConstClass:
		return value{step: f.steps.make(step{kind: class, name: f.file.Type(in.Index)})}
	case op == dex.OpNewInstance:
		return f.apply(s, step{kind: unbuilt, name: f.file.Type(in.Index), result: "L"}, in)
	case op == dex.OpNewArray:
		array := f.file.Type(in.Index)
		return f.apply(s, step{kind: newArray, name: array, result: array}, in, s.get(in.B))
	case op >= dex.OpAget && op <= dex.OpAgetShort:
		return f.loadElement(in, s)
	case op >= dex.OpSget && op <= dex.OpSgetShort:
		return f.readStatic(xref.RefAt(f.file, dex.IndexField, in.Index))
	case op == dex.OpIgetObject: // What it reads may be a part of the object.
		s.forget(s.get(in.B))
	default:
		if bits, isKnown := fold(in, s); isKnown {
			return f.number(bits)
		}
	}
	return value{}
}

func (f *flow) number(bits int64) value {
	return value{step: f.steps.make(step{kind: number, bits: bits})}
}

// readStatic gives a value without a history. The object is the app's, so a recipe must not repeat changes to it.
func (f *flow) readStatic(ref xref.Ref) value {
	if !f.judge.isConstant(ref) {
		return value{}
	}
	return value{step: f.steps.make(step{kind: field, name: ref.String(), result: ref.Descriptor})}
}

func (f *flow) loadElement(in *verifier.Instruction, s state) value {
	array := s.get(in.B)
	element := "I" // Any type will do that cannot change.
	if in.Op == dex.OpAgetObject && array.step != nil {
		element = strings.TrimPrefix(array.step.result, "[")
	}
	loaded := f.apply(s, step{kind: load, result: element}, in, array, s.get(in.C))
	if array.history == nil { // It is a part of a static field.
		loaded.history = nil
	}
	return loaded
}

// change is apply for a step that writes to its first operand.
func (f *flow) change(s state, next step, in *verifier.Instruction, operands ...value) {
	if array := operands[0]; array.step != nil && array.history == nil {
		f.changedFields[rootOf(array.step)] = true
		s.forget(operands...)
		return
	}
	f.apply(s, next, in, operands...)
}

// rootOf returns the outermost array of an element.
func rootOf(s *step) *step {
	for s.kind == load {
		s = s.operands[0].step
	}
	return s
}

func (f *flow) isKnown(v value) bool {
	return v.step != nil && v.step.kind != unbuilt && !f.changedFields[rootOf(v.step)]
}

// stepOn completes a step with its operands. It returns nil unless they are all known.
func (f *flow) stepOn(next step, in *verifier.Instruction, operands []value) *step {
	if slices.ContainsFunc(operands, func(v value) bool { return !f.isKnown(v) }) {
		return nil
	}
	next.operands = operands
	next.dexPC = in.PC
	made := f.steps.make(next)
	if made.calls > maxCalls {
		return nil
	}
	return made
}

// apply takes a step, which becomes the history of its operands and of its result.
func (f *flow) apply(s state, next step, in *verifier.Instruction, operands ...value) value {
	made := f.stepOn(next, in, operands)
	if made == nil {
		s.forget(operands...)
		return value{}
	}
	for i, held := range s {
		sharesHistory := func(v value) bool { return v.history == held.history }
		switch {
		case held.history == nil:
		case held.step == made: // It is another object, from an earlier turn of a loop.
			s.forget(held)
		case slices.ContainsFunc(operands, sharesHistory):
			s[i].history = made
		}
	}
	if cannotChange(made.result) {
		return value{step: made}
	}
	return value{made, made}
}

// invoke notes a call if it is sought, and returns its result.
func (f *flow) invoke(in *verifier.Instruction, s state) value {
	ref := xref.RefAt(f.file, dex.IndexMethod, in.Index)
	isStatic := in.Op == dex.OpInvokeStatic || in.Op == dex.OpInvokeStaticRange
	isSuper := in.Op == dex.OpInvokeSuper || in.Op == dex.OpInvokeSuperRange
	isSought := f.sought.Has(f.file, &in.Instruction)
	all := arguments(s, in)
	operands, fits := operandsOf(all, ref, isStatic)
	next := step{kind: call, name: ref.String(), result: dex.ReturnType(ref.Descriptor)}
	var made *step // by new-instance, for this constructor
	if fits && !isStatic && ref.Name == "<init>" {
		made = operands[0].step
		fits = made != nil && made.kind == unbuilt && made.name == ref.Class
		operands = operands[1:]
		next.result = ref.Class
	}
	fits = fits && !isSuper
	if isSought {
		var site *step
		if fits {
			site = f.stepOn(next, in, f.withReceiver(ref, operands, isStatic || made != nil))
		}
		f.made[in.PC] = append(f.made[in.PC], site)
	}
	if !fits || !isSought && !f.judge.isSelfContained(ref) {
		s.forget(all...)
		return value{}
	}
	result := f.apply(s, next, in, operands...)
	for i := 0; made != nil && i < len(s); i++ {
		if s[i].step == made {
			s[i] = result
		}
	}
	return result
}

// operandsOf picks a value for the receiver and for each parameter. It reports false if the vregs do not fit.
func operandsOf(vregs []value, ref xref.Ref, isStatic bool) (operands []value, fits bool) {
	types := slices.Collect(dex.Params(ref.Descriptor))
	if !isStatic {
		types = append([]string{ref.Class}, types...)
	}
	for _, descriptor := range types {
		if len(vregs) < dex.Words(descriptor) {
			return nil, false
		}
		operands = append(operands, vregs[0])
		vregs = vregs[dex.Words(descriptor):]
	}
	return operands, len(vregs) == 0
}

// withReceiver lets a method of the application be called though its receiver is not known, as `this` never is.
func (f *flow) withReceiver(ref xref.Ref, operands []value, hasNone bool) []value {
	if hasNone || f.isKnown(operands[0]) || !f.judge.isApplications(ref) {
		return operands
	}
	receiver := value{step: f.steps.make(step{kind: anyReceiver, name: ref.String()})}
	return append([]value{receiver}, operands[1:]...)
}
