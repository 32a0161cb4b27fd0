package dexer

import (
	"strings"

	"github.com/dextab/dextab/dex/classfile"
)

// mnemonics names the JVM's opcodes, in order.
const mnemonics = `nop aconst_null iconst_m1 iconst_0 iconst_1 iconst_2 iconst_3 iconst_4 iconst_5 lconst_0 lconst_1
	fconst_0 fconst_1 fconst_2 dconst_0 dconst_1 bipush sipush ldc ldc_w ldc2_w iload lload fload dload aload
	iload_0 iload_1 iload_2 iload_3 lload_0 lload_1 lload_2 lload_3 fload_0 fload_1 fload_2 fload_3
	dload_0 dload_1 dload_2 dload_3 aload_0 aload_1 aload_2 aload_3
	iaload laload faload daload aaload baload caload saload istore lstore fstore dstore astore
	istore_0 istore_1 istore_2 istore_3 lstore_0 lstore_1 lstore_2 lstore_3 fstore_0 fstore_1 fstore_2 fstore_3
	dstore_0 dstore_1 dstore_2 dstore_3 astore_0 astore_1 astore_2 astore_3
	iastore lastore fastore dastore aastore bastore castore sastore pop pop2 dup dup_x1 dup_x2 dup2 dup2_x1 dup2_x2 swap
	iadd ladd fadd dadd isub lsub fsub dsub imul lmul fmul dmul idiv ldiv fdiv ddiv
	irem lrem frem drem ineg lneg fneg dneg
	ishl lshl ishr lshr iushr lushr iand land ior lor ixor lxor iinc
	i2l i2f i2d l2i l2f l2d f2i f2l f2d d2i d2l d2f i2b i2c i2s lcmp fcmpl fcmpg dcmpl dcmpg
	ifeq ifne iflt ifge ifgt ifle if_icmpeq if_icmpne if_icmplt if_icmpge if_icmpgt if_icmple if_acmpeq if_acmpne
	goto jsr ret tableswitch lookupswitch ireturn lreturn freturn dreturn areturn return
	getstatic putstatic getfield putfield invokevirtual invokespecial invokestatic invokeinterface invokedynamic
	new newarray anewarray arraylength athrow checkcast instanceof monitorenter monitorexit wide multianewarray
	ifnull ifnonnull goto_w jsr_w`

// Listing is a method's JVM code as the dexer sees it. Its targets and handlers are positions in Instructions.
type Listing struct {
	Instructions []Instruction
	Handlers     []classfile.Handler
	Variables    []classfile.Variable
}

// Instruction is one JVM instruction.
type Instruction struct {
	// Offset and Written are its place and its mnemonic in the class file. In code whose
	// subroutines have been inlined, they are its position and its Op.
	Offset  int
	Written string
	// Op is the mnemonic of its general form: sipush for any small int, ldc for any other constant,
	// lookupswitch for any switch, multianewarray for any new array, and no short or wide variant.
	Op string
	// N is a local slot, an int, a count of dimensions, or the (default) target. Delta is iinc's.
	N, Delta      int32
	Constant      *classfile.Constant
	Keys, Targets []int32
	// Branches says that N is a target, and Continues that the next instruction can follow.
	Branches, Continues bool
	Line                int // or -1
}

// List returns a method's code as it is in the class file.
func List(code *classfile.Code) (*Listing, error) {
	b, err := decode(code)
	if err != nil {
		return nil, err
	}
	l := b.listing()
	d := &decoder{Code: code}
	names := strings.Fields(mnemonics)
	for i := range l.Instructions {
		in := &l.Instructions[i]
		in.Offset = d.pc
		in.Written = names[code.Bytecode[d.pc]]
		if jvmOp(code.Bytecode[d.pc]) == opWide {
			in.Written += " " + in.Op
		}
		d.start = d.pc
		d.next()
	}
	return l, nil
}

// ListInlined returns a method's code once its subroutines are inlined, or nil if it has none.
func ListInlined(code *classfile.Code) (*Listing, error) {
	b, err := decode(code)
	if err != nil {
		return nil, err
	}
	inlined, err := inlineSubroutines(b)
	if err != nil || inlined == b {
		return nil, err
	}
	return inlined.listing(), nil
}

func (b *body) listing() *Listing {
	l, names := &Listing{Handlers: b.handlers, Variables: b.variables}, strings.Fields(mnemonics)
	for i, in := range b.insns {
		out := Instruction{
			Offset: i, Written: names[in.op], Op: names[in.op], N: in.n, Delta: in.delta, Constant: in.ref,
			Branches: in.op.hasTarget(), Continues: in.op.continues(), Line: int(in.line),
		}
		if in.more != nil {
			out.Keys = in.more.keys
			out.Targets = in.more.targets
		}
		l.Instructions = append(l.Instructions, out)
	}
	return l
}
