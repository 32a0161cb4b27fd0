package dexer

import (
	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
)

// jvmOp is a JVM opcode. Families are reached by adding to their first member.
type jvmOp uint8

const (
	opNop             jvmOp = 0
	opAconstNull      jvmOp = 1
	opIconstM1        jvmOp = 2
	opLconst0         jvmOp = 9
	opBipush          jvmOp = 16
	opSipush          jvmOp = 17
	opLdc             jvmOp = 18
	opLdcW            jvmOp = 19
	opLdc2W           jvmOp = 20
	opIload           jvmOp = 21 // then long, float, double and reference, as in most families
	opAload           jvmOp = 25
	opIload0          jvmOp = 26
	opIaload          jvmOp = 46 // then long, float, double, reference, byte, char and short
	opBaload          jvmOp = 51
	opIstore          jvmOp = 54
	opAstore          jvmOp = 58
	opIstore0         jvmOp = 59
	opIastore         jvmOp = 79
	opAastore         jvmOp = 83
	opPop             jvmOp = 87
	opPop2            jvmOp = 88
	opDup             jvmOp = 89 // then dup_x1, dup_x2, dup2, dup2_x1 and dup2_x2
	opSwap            jvmOp = 95
	opIadd            jvmOp = 96 // add, sub, mul, div and rem, for four types each
	opImul            jvmOp = 104
	opIneg            jvmOp = 116
	opIshl            jvmOp = 120 // shl, shr, ushr, and, or and xor, for two types each
	opIinc            jvmOp = 132
	opI2l             jvmOp = 133 // the conversions, in the same order as in dex
	opL2i             jvmOp = 136
	opF2i             jvmOp = 139
	opLcmp            jvmOp = 148
	opIfeq            jvmOp = 153 // then ne, lt, ge, gt and le, as in dex
	opIfne            jvmOp = 154
	opIfIcmpeq        jvmOp = 159
	opIfIcmpne        jvmOp = 160
	opIfAcmpeq        jvmOp = 165
	opGoto            jvmOp = 167
	opJsr             jvmOp = 168
	opRet             jvmOp = 169
	opTableswitch     jvmOp = 170
	opLookupswitch    jvmOp = 171
	opIreturn         jvmOp = 172
	opAreturn         jvmOp = 176
	opReturn          jvmOp = 177
	opGetstatic       jvmOp = 178
	opPutstatic       jvmOp = 179
	opGetfield        jvmOp = 180
	opPutfield        jvmOp = 181
	opInvokevirtual   jvmOp = 182
	opInvokespecial   jvmOp = 183
	opInvokestatic    jvmOp = 184
	opInvokeinterface jvmOp = 185
	opInvokedynamic   jvmOp = 186
	opNew             jvmOp = 187
	opNewarray        jvmOp = 188
	opAnewarray       jvmOp = 189
	opArraylength     jvmOp = 190
	opAthrow          jvmOp = 191
	opCheckcast       jvmOp = 192
	opInstanceof      jvmOp = 193
	opMonitorenter    jvmOp = 194
	opMonitorexit     jvmOp = 195
	opWide            jvmOp = 196
	opMultianewarray  jvmOp = 197
	opIfnull          jvmOp = 198
	opIfnonnull       jvmOp = 199
	opGotoW           jvmOp = 200
	opJsrW            jvmOp = 201
)

// Our own opcodes, which only desugaring produces.
const (
	opConstruct jvmOp = 202 + iota // new and <init> together, on arguments that are already pushed
	opConcat                       // joins the arguments of ref.Type, with text between them
	opUnlock                       // a monitorexit that no handler covers
)

// The offsets of the types within a family.
const (
	typeInt = iota
	typeLong
	typeFloat
	typeDouble
	typeRef
)

// typeOffset returns the member of a family that handles values of a type.
func typeOffset(descriptor string) jvmOp {
	switch descriptor[0] {
	case 'J':
		return typeLong
	case 'F':
		return typeFloat
	case 'D':
		return typeDouble
	case 'L', '[':
		return typeRef
	}
	return typeInt
}

func (op jvmOp) isConditional() bool {
	return op >= opIfeq && op < opGoto || op == opIfnull || op == opIfnonnull
}

func (op jvmOp) isReturn() bool { return op >= opIreturn && op <= opReturn }
func (op jvmOp) isStore() bool  { return op >= opIstore && op <= opAstore }

// hasTarget reports whether the instruction's n is a position.
func (op jvmOp) hasTarget() bool {
	return op.isConditional() || op == opGoto || op == opJsr || op == opLookupswitch
}

func (op jvmOp) continues() bool {
	return op != opGoto && op != opRet && op != opLookupswitch && op != opAthrow && !op.isReturn()
}

// insn is a JVM instruction in its one general form: there are no short, wide
// or _w variants, every small int is a sipush, every switch a lookupswitch,
// and every array creation a multianewarray that names the array's own type.
type insn struct {
	op    jvmOp
	n     int32 // a local slot, an int, a count of dimensions, or the position of the (default) target
	delta int32 // of iinc
	line  int32 // or noLine
	ref   *classfile.Constant
	more  *operands
}

// operands are those too rare to take room in every insn.
type operands struct {
	keys, targets []int32  // of a switch
	text          []string // of opConcat: before each argument, and after the last
}

const noLine = -1

// eachTarget visits the positions that the instruction names.
func (in *insn) eachTarget(visit func(target *int32)) {
	if in.op.hasTarget() {
		visit(&in.n)
	}
	if in.op == opLookupswitch {
		for i := range in.more.targets {
			visit(&in.more.targets[i])
		}
	}
}

// body is a method's JVM code. Its handlers and variables, like its branches,
// use positions in insns.
type body struct {
	insns     []insn
	handlers  []classfile.Handler
	variables []classfile.Variable
	maxLocals int
}

func classRef(descriptor string) *classfile.Constant {
	return &classfile.Constant{Tag: classfile.TagClass, Class: descriptor}
}

func memberRef(class, name, typ string) *classfile.Constant {
	return &classfile.Constant{Class: class, Name: name, Type: typ}
}

// The classes that generated code uses.
const (
	objectType  = "Ljava/lang/Object;"
	stringType  = "Ljava/lang/String;"
	classType   = "Ljava/lang/Class;"
	numberType  = "Ljava/lang/Number;"
	builderType = "Ljava/lang/StringBuilder;"
)

var wrappers = map[string]string{
	"Z": "Ljava/lang/Boolean;", "B": "Ljava/lang/Byte;", "C": "Ljava/lang/Character;", "S": "Ljava/lang/Short;",
	"I": "Ljava/lang/Integer;", "J": "Ljava/lang/Long;", "F": "Ljava/lang/Float;", "D": "Ljava/lang/Double;",
}

// constantType returns the type of the value that ldc pushes. It tells references only from primitives.
func constantType(c *classfile.Constant) string {
	switch c.Tag {
	case classfile.TagInt:
		return "I"
	case classfile.TagLong:
		return "J"
	case classfile.TagFloat:
		return "F"
	case classfile.TagDouble:
		return "D"
	case classfile.TagDynamic:
		return c.Type
	}
	return objectType
}

// internalName turns "Ljava/lang/String;" into "java/lang/String".
func internalName(descriptor string) string {
	if descriptor[0] == '[' {
		return descriptor
	}
	return descriptor[1 : len(descriptor)-1]
}

// withReceiver returns a prototype with one more parameter in front.
func withReceiver(class, proto string) string { return "(" + class + proto[1:] }

// withReturn returns a prototype with another return type.
func withReturn(proto, typ string) string { return proto[:len(proto)-len(dex.ReturnType(proto))] + typ }
