package dexer

import (
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
)

// assembler builds a body. Until finish, its branches, handlers and variables
// name labels instead of positions.
type assembler struct {
	body
	labels []int32 // the position of each
	line   int32   // of the instructions being added
}

func newAssembler() *assembler { return &assembler{line: noLine} }

// rewriter returns an assembler in which each position of b is a label, for a
// caller that marks each in turn and then copies or replaces its instruction.
func rewriter(b *body) *assembler {
	a := &assembler{line: b.insns[0].line, labels: make([]int32, len(b.insns)+1)}
	a.body = body{make([]insn, 0, len(b.insns)+16), slices.Clone(b.handlers), slices.Clone(b.variables), b.maxLocals}
	return a
}

// newLabels returns the first of n new labels.
func (a *assembler) newLabels(n int) int32 {
	a.labels = append(a.labels, make([]int32, n)...)
	return int32(len(a.labels) - n)
}

func (a *assembler) mark(label int32) { a.labels[label] = int32(len(a.insns)) }

func (a *assembler) add(in insn) {
	in.line = a.line
	a.insns = append(a.insns, in)
}

func (a *assembler) op(op jvmOp)                           { a.add(insn{op: op}) }
func (a *assembler) jump(op jvmOp, label int32)            { a.add(insn{op: op, n: label}) }
func (a *assembler) ref(op jvmOp, ref *classfile.Constant) { a.add(insn{op: op, ref: ref}) }
func (a *assembler) pushInt(n int)                         { a.add(insn{op: opSipush, n: int32(n)}) }

func (a *assembler) pushString(s string) {
	a.ref(opLdc, &classfile.Constant{Tag: classfile.TagString, Name: s})
}

func (a *assembler) member(op jvmOp, class, name, typ string) { a.ref(op, memberRef(class, name, typ)) }

func (a *assembler) local(family jvmOp, typ string, slot int) {
	a.maxLocals = max(a.maxLocals, slot+dex.Words(typ))
	a.add(insn{op: family + typeOffset(typ), n: int32(slot)})
}

func (a *assembler) load(typ string, slot int)  { a.local(opIload, typ, slot) }
func (a *assembler) store(typ string, slot int) { a.local(opIstore, typ, slot) }

// loadParams pushes the parameters of a prototype, which start at a slot.
func (a *assembler) loadParams(proto string, slot int) {
	for typ := range dex.Params(proto) {
		a.load(typ, slot)
		slot += dex.Words(typ)
	}
}

func (a *assembler) ret(typ string) {
	if typ == "V" {
		a.op(opReturn)
	} else {
		a.op(opIreturn + typeOffset(typ))
	}
}

// box wraps the value on the stack if it is of a primitive type.
func (a *assembler) box(typ string) {
	if wrapper, ok := wrappers[typ]; ok {
		a.member(opInvokestatic, wrapper, "valueOf", "("+typ+")"+wrapper)
	}
}

func (a *assembler) unbox(wrapper, typ string) {
	a.member(opInvokevirtual, wrapper, dex.PrettyType(typ)+"Value", "()"+typ)
}

// pushArray pushes an Object[] of the n references that element pushes.
func (a *assembler) pushArray(n int, element func(i int)) {
	a.pushInt(n)
	a.add(insn{op: opMultianewarray, n: 1, ref: classRef("[" + objectType)})
	for i := range n {
		a.op(opDup)
		a.pushInt(i)
		element(i)
		a.op(opAastore)
	}
}

// forwarder returns the body of a static method that only passes its arguments to one instruction.
func forwarder(proto string, op jvmOp, ref *classfile.Constant) *body {
	a := newAssembler()
	a.loadParams(proto, 0)
	a.ref(op, ref)
	a.ret(dex.ReturnType(proto))
	return a.finish()
}

func (a *assembler) finish() *body {
	for i := range a.insns {
		in := &a.insns[i]
		if in.op == opLookupswitch { // the table may belong to another body too
			in.more = &operands{keys: in.more.keys, targets: slices.Clone(in.more.targets)}
		}
		in.eachTarget(func(target *int32) { *target = a.labels[*target] })
	}
	at := func(label int) int { return int(a.labels[label]) }
	for i, h := range a.handlers {
		a.handlers[i] = classfile.Handler{Start: at(h.Start), End: at(h.End), Target: at(h.Target), Type: h.Type}
	}
	for i, v := range a.variables {
		a.variables[i].Start = at(v.Start)
		a.variables[i].End = at(v.End)
	}
	return &a.body
}
