package x86

import (
	"github.com/dextab/dextab/backend-native/emit"
	"github.com/dextab/dextab/backend-native/lir"
	"github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/core/layout"
)

var conditions = [...]condition{
	hgraph.EQ: equal, hgraph.NE: notEqual,
	hgraph.LT: less, hgraph.GE: greaterEqual, hgraph.GT: greater, hgraph.LE: lessEqual,
	hgraph.Below: below, hgraph.AboveEqual: aboveEqual, hgraph.Above: above, hgraph.BelowEqual: belowEqual,
}

// AlignLoop starts a loop on a fetch block.
func (e *Emitter) AlignLoop() { e.align(emit.CodeAlignment) }

// Jump goes to a label.
func (e *Emitter) Jump(to emit.Label) { e.jump(always, to) }

// BranchIf jumps if the outcome of a test is when.
func (e *Emitter) BranchIf(in *lir.Instr, t *lir.Test, when bool, to emit.Label) {
	c := e.compare(in, t)
	if !when {
		c ^= 1
	}
	e.jump(c, to)
}

// BranchOnKey is one step of a search.
func (e *Emitter) BranchOnKey(value lir.Reg, key int32, same, larger emit.Label) {
	e.opImm(cmp, reg(value), key)
	e.jump(equal, same)
	if larger != emit.NoLabel {
		e.jump(greater, larger)
	}
}

// JumpByTable clobbers rax.
func (e *Emitter) JumpByTable(value lir.Reg, first, last int32, table, otherwise emit.Label) {
	e.op(lea, rax, at(value, -first))
	e.opImm(cmp, reg(rax), last-first)
	e.jump(above, otherwise)
	e.leaRIP()
	e.Distance(e.Here()+4, table)
	e.op(movsxd, rax, indexed(rcx, rax, 2, 0))
	e.op(add|wide, rcx, reg(rax))
	e.op(indirect, jumpTo, reg(rcx))
}

// SetScratch loads rcx.
func (e *Emitter) SetScratch(v uint32) { e.movImm(rcx, int64(v)) }

// BranchIfScratch jumps unless rcx is zero.
func (e *Emitter) BranchIfScratch(to emit.Label) {
	e.op(test, rcx, reg(rcx))
	e.jump(notEqual, to)
}

// BranchIfThrown jumps if an exception is pending.
func (e *Emitter) BranchIfThrown(to emit.Label) {
	e.opImm(cmp, at(r15, int32(layout.PendingAddr)), int32(layout.PendingException))
	e.jump(equal, to)
}

// compare sets the flags for a test with two operands, and returns the condition under which it passes.
func (e *Emitter) compare(in *lir.Instr, t *lir.Test) (c condition) {
	x, y := in.Args[t.Arg], in.Args[t.Arg+1]
	width := size(x.Node.Type)
	constant := int32(y.Node.Aux)
	c = conditions[t.Cond]
	switch {
	case x.Node.Type.IsFloat():
		c = e.compareFloats(t.Cond, x, y)
	case t.Kind == lir.AnyBits && y.Need == lir.Immediate:
		e.op(unary|width, testImm, e.rm(x.Loc))
		e.int32(constant)
		c = notEqual
	case t.Kind == lir.AnyBits:
		e.op(test|width, x.Loc.Reg(), e.rm(y.Loc))
		c = notEqual
	case y.Need != lir.Immediate:
		e.op(cmp|width, x.Loc.Reg(), e.rm(y.Loc))
	case constant == 0 && t.Cond <= hgraph.GE && e.flagsDescribe(x, in):
		c = [...]condition{hgraph.EQ: equal, hgraph.NE: notEqual, hgraph.LT: sign, hgraph.GE: notSign}[t.Cond]
	case constant == 0 && x.Loc.Kind() == lir.Register:
		e.op(test|width, x.Loc.Reg(), e.rm(x.Loc))
	default:
		e.opImm(cmp|width, e.rm(x.Loc), constant)
	}
	if t.Negated {
		return c ^ 1
	}
	return c
}

// flagsDescribe reports whether x was computed by the very last machine instruction, which no jump can pass.
func (e *Emitter) flagsDescribe(x lir.Operand, in *lir.Instr) bool {
	last := e.signOf
	return last != nil && last.Node == x.Node && last.End == e.Here() && last.Node.Block == in.Node.Block
}

func (e *Emitter) ucomis(t hgraph.Type, x lir.Reg, y rm) {
	if t == hgraph.Double {
		e.op(p66|ucomiss, x, y)
	} else {
		e.op(ucomiss, x, y)
	}
}

// compareFloats uses the fact that NaN sets the flags as for "below and equal", and parity too.
func (e *Emitter) compareFloats(cond hgraph.Cond, x, y lir.Operand) condition {
	if cond == hgraph.LT || cond == hgraph.LE {
		x, y = y, x
		cond = cond.Swap()
	}
	e.ucomis(x.Node.Type, x.Loc.Reg(), e.rm(y.Loc))
	switch cond {
	case hgraph.GT:
		return above
	case hgraph.GE:
		return aboveEqual
	}
	ordered := e.skip(notParity)
	e.op(test|wide, rsp, reg(rsp))
	e.land(ordered)
	return conditions[cond]
}

func (e *Emitter) condition(in *lir.Instr) {
	e.op(xor, rcx, reg(rcx))
	e.op(setcc|opcode(e.compare(in, in.Test)), 0, reg(rcx))
	e.op(mov, in.Out.Loc.Reg(), reg(rcx))
}

func (e *Emitter) choose(in *lir.Instr) {
	n := in.Node
	out := in.Out.Loc
	yes, no := in.Rest()[0], in.Rest()[1]
	c := e.compare(in, in.Test)
	if yes.Loc == out {
		yes, no = no, yes
		c ^= 1 // the opposite condition
	}
	if out.Reg().IsFloat() {
		e.Move(n, no.Loc, out)
		done := e.skip(c ^ 1)
		e.Move(n, yes.Loc, out)
		e.land(done)
		return
	}
	if no.Need == lir.Immediate {
		e.movImm(out.Reg(), no.Node.Aux)
	} else {
		e.Move(n, no.Loc, out)
	}
	if yes.Need == lir.Immediate {
		e.movImm(rcx, yes.Node.Aux)
		yes.Loc = rcx.Loc()
	}
	e.op(cmov|opcode(c)|size(n.Type), out.Reg(), e.rm(yes.Loc))
}
