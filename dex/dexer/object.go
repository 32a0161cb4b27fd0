package dexer

import (
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/model"
)

func (t *translator) typeIndex(typ string) uint32 { return t.code.AddRef(model.Ref{Type: typ}) }

// object translates the instructions on objects and arrays as a whole.
func (t *translator) object(in *insn) {
	switch in.op {
	case opNew:
		t.newInstance(in.ref.Class)
	case opMultianewarray:
		t.newArray(in.ref.Class, int(in.n))
	case opArraylength:
		t.unary(dex.OpArrayLength)
	case opAthrow:
		t.emit(dex.OpThrow, t.popReg(ref), none, none)
	case opCheckcast:
		t.checkCast(in.ref.Class)
	case opInstanceof:
		t.define(dex.OpInstanceOf, narrow, t.popReg(ref), none).index = t.typeIndex(in.ref.Class)
	case opMonitorenter:
		t.emit(dex.OpMonitorEnter, t.popReg(ref), none, none)
	case opMonitorexit, opUnlock:
		t.emit(dex.OpMonitorExit, t.popReg(ref), none, none)
	case opConstruct:
		args := t.popArgs(in.ref.Type, false)
		t.push(t.construct(in.ref.Class, in.ref.Type, args...))
	case opConcat:
		t.concat(in.ref.Type, in.more.text)
	}
}

func (t *translator) newInstance(class string) {
	t.define(dex.OpNewInstance, ref, none, none).index = t.typeIndex(class)
}

// checkCast works on a copy of a shared value, because dex changes the type of
// the register, and the other users may need the old one.
func (t *translator) checkCast(typ string) {
	v := t.pop(ref)
	if !t.isTemp(v.reg) || t.copiesOnStack(v) > 0 {
		v = t.copyOf(v)
	}
	t.emit(dex.OpCheckCast, v.operand, none, none).index = t.typeIndex(typ)
	t.push(v)
	t.declare(typ)
}

// accessVariant returns the offset of a type within dex's families of field and array operations.
func accessVariant(typ string) dex.Opcode {
	if i := strings.IndexByte("ZBCS", typ[0]); i >= 0 {
		return dex.OpAgetBoolean - dex.OpAget + dex.Opcode(i)
	}
	return dex.Opcode(kindOf(typ))
}

func (t *translator) field(in *insn) {
	f := in.ref
	k, variant := kindOf(f.Type), accessVariant(f.Type)
	var out *instr
	switch in.op {
	case opGetstatic:
		out = t.define(dex.OpSget+variant, k, none, none)
		t.declare(f.Type)
	case opGetfield:
		out = t.define(dex.OpIget+variant, k, t.popReg(ref), none)
		t.declare(f.Type)
	case opPutstatic:
		out = t.emit(dex.OpSput+variant, t.popReg(k), none, none)
	default:
		out = t.emit(dex.OpIput+variant, t.popReg(k), t.popReg(ref), none)
	}
	out.index = t.code.AddRef(model.Ref{Class: f.Class, Name: f.Name, Type: f.Type})
}

// elementTypes stand for the members of the JVM's families of array operations.
const elementTypes = "IJFDLBCS"

func arrayVariant(member jvmOp, array value) dex.Opcode {
	if member == opBaload-opIaload && array.booleanDims == 1 {
		return accessVariant("Z")
	}
	return accessVariant(elementTypes[member:])
}

func (t *translator) arrayGet(member jvmOp) {
	index, array := t.popReg(narrow), t.pop(ref)
	t.define(dex.OpAget+arrayVariant(member, array), familyKinds[member], t.use(array), index)
	if member == typeRef && array.booleanDims > 0 {
		t.stack[len(t.stack)-1].booleanDims = array.booleanDims - 1
	}
}

func (t *translator) arrayPut(member jvmOp) {
	element := t.popReg(familyKinds[member])
	index := t.popReg(narrow)
	array := t.pop(ref)
	t.emit(dex.OpAput+arrayVariant(member, array), element, t.use(array), index)
}

func (t *translator) newArray(typ string, dimensions int) {
	if dimensions > 1 {
		t.newMultiArray(typ, dimensions)
		return
	}
	length := t.pop(narrow)
	array := t.define(dex.OpNewArray, ref, t.use(length), none)
	array.index = t.typeIndex(typ)
	t.declare(typ)
	if length.isLiteral() && !dex.IsReference(typ[1:]) {
		t.fillArray(array.r[0], typ[1], length.bits)
	}
}

// fillArray turns the stores of an array initialiser, as far as they are of
// numbers, into one fill-array-data.
func (t *translator) fillArray(array operand, element byte, length int64) {
	const (
		step     = 4 // dup, index, value, store
		worthIt  = 3
		maxSkips = 8 // some compilers leave out the zeros
	)
	member := jvmOp(strings.IndexByte(elementTypes, element))
	if element == 'Z' {
		member = opBaload - opIaload
	}
	var elements []int64
	next := t.at + 1
	for ; next+step <= t.block.end; next += step {
		store := t.insns[next : next+step]
		v, isNumber := numberOf(&store[2])
		skipped := int(store[1].n) - len(elements)
		isStore := store[0].op == opDup && store[1].op == opSipush && store[3].op == opIastore+member
		isInOrder := skipped >= 0 && skipped <= maxSkips && int64(store[1].n) < length
		if !isStore || !isInOrder || !isNumber || v.kind != familyKinds[member] {
			break
		}
		if element == 'Z' {
			v.bits &= 1
		}
		elements = append(append(elements, make([]int64, skipped)...), v.bits)
	}
	if next-t.at > worthIt*step {
		width := [...]int{4, 8, 4, 8, 0, 1, 2, 2}[member]
		payload := model.Payload{Ident: dex.ArrayDataIdent, Width: width, Elements: elements}
		t.emitWithPayload(dex.OpFillArrayData, array, payload)
		t.at = next - 1
	}
}

// newMultiArray calls Array.newInstance, as dex creates only one dimension.
func (t *translator) newMultiArray(typ string, dimensions int) {
	t.call(dex.OpFilledNewArray, model.Ref{Type: "[I"}, t.popArgs("("+strings.Repeat("I", dimensions)+")V", false)...)
	t.define(dex.OpMoveResultObject, ref, none, none)
	lengths, element := t.pop(ref), typ[dimensions:]
	if wrapper, ok := wrappers[element]; ok {
		t.field(&insn{op: opGetstatic, ref: memberRef(wrapper, "TYPE", classType)})
	} else {
		t.pushConstant(&insn{op: opLdc, ref: classRef(element)})
	}
	newInstance := model.Ref{
		Class: "Ljava/lang/reflect/Array;",
		Name:  "newInstance",
		Type:  "(" + classType + "[I)" + objectType,
	}
	t.call(dex.OpInvokeStatic, newInstance, t.pop(ref), lengths)
	t.define(dex.OpMoveResultObject, ref, none, none)
	t.checkCast(typ)
}
