package dexer

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
)

// decoder keeps its first error, after which every read yields zero.
type decoder struct {
	*classfile.Code
	start, pc int
	err       error
}

func (d *decoder) failf(format string, args ...any) {
	if d.err == nil {
		d.err = fmt.Errorf("at offset %d: %s", d.start, fmt.Sprintf(format, args...))
	}
}

func (d *decoder) unsigned(size int) (v int32) {
	if d.pc+size > len(d.Bytecode) {
		d.failf("the instruction is cut short")
		return 0
	}
	for range size {
		v = v<<8 | int32(d.Bytecode[d.pc])
		d.pc++
	}
	return v
}

func (d *decoder) signed(size int) int32 {
	unused := 32 - 8*size
	return d.unsigned(size) << unused >> unused
}

func (d *decoder) target(size int) int32 { return int32(d.start) + d.signed(size) }

// constant reads a pool index. With no tags, the constant must be loadable.
func (d *decoder) constant(size int, tags ...classfile.Tag) *classfile.Constant {
	i := int(d.unsigned(size))
	if i < len(d.Pool) && (slices.Contains(tags, d.Pool[i].Tag) || len(tags) == 0 && d.Pool[i].Loadable()) {
		return &d.Pool[i]
	}
	d.failf("constant %d is of the wrong kind", i)
	return classRef(objectType)
}

func decode(code *classfile.Code) (*body, error) {
	d := &decoder{Code: code}
	b := &body{insns: make([]insn, 0, len(code.Bytecode)/2+1), maxLocals: code.MaxLocals}
	positions := make([]int32, len(code.Bytecode)+1) // plus one; 0 inside an instruction
	for d.pc < len(code.Bytecode) && d.err == nil {
		d.start = d.pc
		positions[d.pc] = int32(len(b.insns) + 1)
		b.insns = append(b.insns, d.next())
	}
	if d.err != nil {
		return nil, d.err
	}
	positions[d.pc] = int32(len(b.insns) + 1)
	position := func(pc int) int {
		if pc < 0 || pc >= len(positions) {
			return -1
		}
		return int(positions[pc]) - 1
	}
	isInsn := func(at int) bool { return at >= 0 && at < len(b.insns) }
	for i := range b.insns {
		b.insns[i].eachTarget(func(target *int32) {
			pc := int(*target)
			*target = int32(position(pc))
			if !isInsn(int(*target)) {
				d.err = fmt.Errorf("a branch goes to offset %d, where no instruction starts", pc)
			}
		})
	}
	for _, h := range code.Handlers {
		at := classfile.Handler{
			Start:  position(h.Start),
			End:    position(h.End),
			Target: position(h.Target),
			Type:   h.Type,
		}
		if at.Start < 0 || at.End < at.Start || !isInsn(at.Target) {
			const format = "the handler at offset %d for offsets %d to %d is not on instructions"
			return nil, fmt.Errorf(format, h.Target, h.Start, h.End)
		}
		b.handlers = append(b.handlers, at)
	}
	b.addDebugInfo(code, position)
	return b, d.err
}

// addDebugInfo drops the entries that make no sense, as they do not affect the code.
func (b *body) addDebugInfo(code *classfile.Code, position func(pc int) int) {
	for _, l := range code.Lines {
		if at := position(l.PC); at >= 0 && at < len(b.insns) {
			b.insns[at].line = int32(l.Line)
		}
	}
	for i := 1; i < len(b.insns); i++ {
		if b.insns[i].line == noLine {
			b.insns[i].line = b.insns[i-1].line
		}
	}
	for _, v := range code.Variables {
		v.Start = position(v.Start)
		v.End = position(v.End)
		if v.Start >= 0 && v.Start < v.End && v.Slot < b.maxLocals && v.Name != "" && dex.ValidType(v.Type) {
			b.variables = append(b.variables, v)
		}
	}
}

// shortConstants are what lconst_0 and the opcodes after it push.
var shortConstants = [...]classfile.Constant{
	{Tag: classfile.TagLong},
	{Tag: classfile.TagLong, Bits: 1},
	{Tag: classfile.TagFloat},
	{Tag: classfile.TagFloat, Bits: uint64(math.Float32bits(1))},
	{Tag: classfile.TagFloat, Bits: uint64(math.Float32bits(2))},
	{Tag: classfile.TagDouble},
	{Tag: classfile.TagDouble, Bits: math.Float64bits(1)},
}

func (d *decoder) next() insn {
	op, size := jvmOp(d.unsigned(1)), 1
	if op == opWide {
		op = jvmOp(d.unsigned(1))
		size = 2
	}
	in := insn{op: op, line: noLine}
	switch {
	case op >= opIload && op <= opAload || op.isStore() || op == opRet:
		in.n = d.unsigned(size)
	case op == opIinc:
		in.n = d.unsigned(size)
		in.delta = d.signed(size)
	case size == 2:
		d.failf("opcode %d cannot be wide", op)
	case op >= opIload0 && op < opIaload:
		in.op = opIload + (op-opIload0)/4
		in.n = int32(op-opIload0) % 4
	case op >= opIstore0 && op < opIastore:
		in.op = opIstore + (op-opIstore0)/4
		in.n = int32(op-opIstore0) % 4
	case op >= opIconstM1 && op <= opLdc2W:
		d.push(&in)
	case op == opTableswitch || op == opLookupswitch:
		d.switchTable(&in)
	case op.hasTarget():
		in.n = d.target(2)
	case op == opGotoW || op == opJsrW:
		in.op = opGoto + op - opGotoW
		in.n = d.target(4)
	case op > opJsrW:
		d.failf("unknown opcode %d", op)
	default:
		d.reference(&in)
	}
	return in
}

func (d *decoder) push(in *insn) {
	switch op := in.op; {
	case op < opLconst0:
		in.op = opSipush
		in.n = int32(op-opIconstM1) - 1
	case op < opBipush:
		in.op = opLdc
		in.ref = &shortConstants[op-opLconst0]
	case op <= opSipush:
		in.op = opSipush
		in.n = d.signed(int(op-opBipush) + 1)
	case op == opLdc:
		in.ref = d.constant(1)
	case op == opLdcW || op == opLdc2W:
		in.op = opLdc
		in.ref = d.constant(2)
	}
}

func (d *decoder) switchTable(in *insn) {
	d.pc += -d.pc & 3
	in.n = d.target(4)
	in.more = &operands{}
	add := func(key int32) {
		if n := len(in.more.keys); n > 0 && key <= in.more.keys[n-1] {
			d.failf("the keys of a switch do not ascend")
		}
		in.more.keys = append(in.more.keys, key)
		in.more.targets = append(in.more.targets, d.target(4))
	}
	if in.op == opTableswitch {
		for key, last := int64(d.signed(4)), int64(d.signed(4)); key <= last && d.err == nil; key++ {
			add(int32(key))
		}
	} else {
		for n := d.signed(4); n > 0 && d.err == nil; n-- {
			add(d.signed(4))
		}
	}
	in.op = opLookupswitch
}

// reference reads the operands of the instructions that name a class or a member.
func (d *decoder) reference(in *insn) {
	switch in.op {
	case opGetstatic, opPutstatic, opGetfield, opPutfield:
		in.ref = d.constant(2, classfile.TagField)
	case opInvokevirtual, opInvokespecial, opInvokestatic:
		in.ref = d.constant(2, classfile.TagMethod, classfile.TagInterfaceMethod)
	case opInvokeinterface:
		in.ref = d.constant(2, classfile.TagInterfaceMethod)
		d.unsigned(2)
	case opInvokedynamic:
		in.ref = d.constant(2, classfile.TagInvokeDynamic)
		d.unsigned(2)
	case opNew, opCheckcast, opInstanceof:
		in.ref = d.constant(2, classfile.TagClass)
	case opNewarray:
		const firstCode, elements = 4, "ZCFDBSIJ"
		if i := d.unsigned(1) - firstCode; i >= 0 && int(i) < len(elements) {
			d.newArray(in, "["+elements[i:i+1], 1)
		} else {
			d.failf("unknown array type %d", i+firstCode)
		}
	case opAnewarray:
		d.newArray(in, "["+d.constant(2, classfile.TagClass).Class, 1)
	case opMultianewarray:
		d.newArray(in, d.constant(2, classfile.TagClass).Class, d.unsigned(1))
	}
}

func (d *decoder) newArray(in *insn, typ string, dimensions int32) {
	depth := len(typ) - len(strings.TrimLeft(typ, "["))
	if dimensions == 0 || int(dimensions) > depth || depth > dex.MaxArrayDimensions {
		d.failf("cannot create %d dimensions of %s", dimensions, typ)
	}
	in.op = opMultianewarray
	in.ref = classRef(typ)
	in.n = dimensions
}
