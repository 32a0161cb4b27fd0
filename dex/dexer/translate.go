package dexer

import (
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
	"github.com/dextab/dextab/dex/model"
)

// step translates one JVM instruction.
func (t *translator) step(in *insn) {
	switch op := in.op; {
	case op == opNop:
	case op <= opLdc:
		t.pushConstant(in)
	case op <= opAload:
		t.load(in.n, familyKinds[op-opIload])
	case op < opIstore:
		t.arrayGet(op - opIaload)
	case op <= opAstore:
		t.store(in.n, familyKinds[op-opIstore])
	case op < opPop:
		t.arrayPut(op - opIastore)
	case op <= opSwap:
		t.shuffle(op)
	case op == opIinc:
		t.saveReaders(t.local(in.n, narrow))
		t.load(in.n, narrow)
		t.push(literal(narrow, int64(in.delta)))
		t.binary(dex.OpAddInt)
		t.store(in.n, narrow)
	case op < opIfeq:
		t.arithmetic(op)
	case op.isConditional():
		t.conditional(in)
	case op <= opReturn:
		t.transfer(in)
	case op <= opPutfield:
		t.field(in)
	case op <= opInvokedynamic:
		t.invoke(in)
	default:
		t.object(in)
	}
}

// numberOf returns the number that an instruction pushes, if it pushes one.
func numberOf(in *insn) (value, bool) {
	switch {
	case in.op == opSipush:
		return literal(narrow, int64(in.n)), true
	case in.op != opLdc:
	case in.ref.Tag == classfile.TagInt || in.ref.Tag == classfile.TagFloat:
		return literal(narrow, int64(int32(in.ref.Bits))), true
	case in.ref.Tag == classfile.TagLong || in.ref.Tag == classfile.TagDouble:
		return literal(wide, int64(in.ref.Bits)), true
	}
	return value{}, false
}

var constantOps = map[dex.ValueKind]dex.Opcode{
	dex.ValueString: dex.OpConstString, dex.ValueType: dex.OpConstClass,
	dex.ValueMethodHandle: dex.OpConstMethodHandle, dex.ValueMethodType: dex.OpConstMethodType,
}

func (t *translator) pushConstant(in *insn) {
	if v, ok := numberOf(in); ok {
		t.push(v)
	} else if in.op == opAconstNull {
		t.push(literal(ref, 0))
	} else {
		v := t.constantValue(in.ref)
		t.define(constantOps[v.Kind], ref, none, none).index = t.code.AddRef(v.Ref)
	}
}

// Each family of binary operations in dex has them in this order.
const (
	add dex.Opcode = iota
	sub
	mul
	_ // div
	_ // rem
	and
	or
	xor
	shl
	shr
	ushr
)

var binaryFamilies = [...]dex.Opcode{dex.OpAddInt, dex.OpAddLong, dex.OpAddFloat, dex.OpAddDouble}

// commutes reports whether a three-address operation may swap its operands.
// Those on floats may not: the first NaN's payload wins.
func commutes(op dex.Opcode) bool {
	if op < dex.OpAddInt || op >= dex.OpAddFloat {
		return false
	}
	which := (op - dex.OpAddInt) % (dex.OpAddLong - dex.OpAddInt)
	return which == add || which == mul || which == and || which == or || which == xor
}

func (t *translator) arithmetic(op jvmOp) {
	switch {
	case op < opIneg:
		t.binary(binaryFamilies[(op-opIadd)%4] + dex.Opcode(op-opIadd)/4)
	case op < opIshl:
		t.unary([...]dex.Opcode{dex.OpNegInt, dex.OpNegLong, dex.OpNegFloat, dex.OpNegDouble}[op-opIneg])
	case op < opIinc:
		t.binary(binaryFamilies[(op-opIshl)%2] + [...]dex.Opcode{shl, shr, ushr, and, or, xor}[(op-opIshl)/2])
	case op < opLcmp:
		t.unary(dex.OpIntToLong + dex.Opcode(op-opI2l))
	default:
		compares := [...]dex.Opcode{dex.OpCmpLong, dex.OpCmplFloat, dex.OpCmpgFloat, dex.OpCmplDouble, dex.OpCmpgDouble}
		t.binary(compares[op-opLcmp])
	}
}

func (t *translator) unary(op dex.Opcode) {
	t.define(op, operandKind(op.Info().A), t.popReg(operandKind(op.Info().B)), none)
}

func (t *translator) binary(op dex.Opcode) {
	info := op.Info()
	right := t.pop(operandKind(info.C))
	left := t.pop(operandKind(info.B))
	if left.isLiteral() && commutes(op) {
		left, right = right, left
	}
	if op < dex.OpAddInt || op > dex.OpUshrInt || !t.binaryWithLiteral(op-dex.OpAddInt, left, right) {
		t.define(op, operandKind(info.A), t.use(left), t.use(right))
	}
}

// binaryWithLiteral emits an int operation with a number in the instruction, if one fits.
func (t *translator) binaryWithLiteral(which dex.Opcode, left, right value) bool {
	switch {
	case which == sub && right.isLiteral():
		which = add
		right.bits = -right.bits
	case which == sub: // its place in the literal forms is taken by rsub
		left, right = right, left
	case which >= shl:
		right.bits &= 31
	}
	if !right.isLiteral() || !dex.OpAddIntLit16.LiteralFits(right.bits) {
		return false
	}
	t.define(dex.OpAddIntLit8+which, narrow, t.use(left), none).literal = right.bits
	return true
}

func (t *translator) conditional(in *insn) {
	var test jvmOp // eq, ne, lt, ge, gt or le
	var left, right value
	switch op := in.op; {
	case op >= opIfnull:
		test = op - opIfnull
		right = literal(ref, 0)
		left = t.pop(ref)
	case op >= opIfAcmpeq:
		test = op - opIfAcmpeq
		right = t.pop(ref)
		left = t.pop(ref)
	case op >= opIfIcmpeq:
		test = op - opIfIcmpeq
		right = t.pop(narrow)
		left = t.pop(narrow)
	default:
		test = op - opIfeq
		right = literal(narrow, 0)
		left = t.pop(narrow)
	}
	if left.isZero() {
		// Only the right operand can be an implied zero, so the two change sides: a < b is b > a.
		mirrored := [...]jvmOp{0, 1, 4, 5, 2, 3}
		test = mirrored[test]
		left, right = right, left
	}
	if right.isZero() {
		t.emit(dex.OpIfEqz+dex.Opcode(test), t.use(left), none, none)
	} else {
		t.emit(dex.OpIfEq+dex.Opcode(test), t.use(left), t.use(right), none)
	}
	index, target := len(t.instrs)-1, []int32{in.n}
	t.branch(t.at+1, target)
	t.instrs[index].target = target[0]
}

func (t *translator) transfer(in *insn) {
	switch in.op {
	case opGoto:
		t.goTo(in.n, true)
	case opLookupswitch:
		t.switchOn(in)
	case opRet:
		t.failf("execution runs off the end of the code, or reaches a ret outside a subroutine")
	case opReturn:
		t.emit(dex.OpReturnVoid, none, none, none)
	default:
		k := familyKinds[in.op-opIreturn]
		t.emit(dex.OpReturn+dex.Opcode(k), t.popReg(k), none, none)
	}
}

// switchOn uses the smaller kind of table, without the cases that go to the default.
func (t *translator) switchOn(in *insn) {
	op, p := dex.OpSparseSwitch, model.Payload{Ident: dex.SparseSwitchIdent}
	for i, target := range in.more.targets {
		if target != in.n {
			p.Keys = append(p.Keys, in.more.keys[i])
			p.Targets = append(p.Targets, target)
		}
	}
	key, n := t.pop(narrow), len(p.Keys)
	if n == 0 {
		t.goTo(in.n, true)
		return
	}
	t.spend(n)
	if span := int64(p.Keys[n-1]) - int64(p.Keys[0]) + 1; span <= int64(2*n) {
		dense := slices.Repeat([]int32{in.n}, int(span))
		for i, k := range p.Keys {
			dense[k-p.Keys[0]] = p.Targets[i]
		}
		op = dex.OpPackedSwitch
		p = model.Payload{Ident: dex.PackedSwitchIdent, Keys: p.Keys[:1], Targets: dense}
	}
	t.emitWithPayload(op, t.use(key), p)
	t.branch(in.n, p.Targets)
}

func (t *translator) emitWithPayload(op dex.Opcode, a operand, p model.Payload) {
	t.emit(op, a, none, none).literal = int64(len(t.payloads))
	t.payloads = append(t.payloads, p)
}
