package arm64

import (
	"github.com/dextab/dextab/backend-native/emit"
	"github.com/dextab/dextab/backend-native/lir"
	"github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/core/layout"
)

var (
	conditions = [...]condition{
		hgraph.EQ: eq, hgraph.NE: ne, hgraph.LT: lt, hgraph.GE: ge, hgraph.GT: gt, hgraph.LE: le,
		hgraph.Below: lo, hgraph.AboveEqual: hs, hgraph.Above: hi, hgraph.BelowEqual: ls,
	}
	// floatConditions fail on NaN, but for NE.
	floatConditions = [...]condition{
		hgraph.EQ: eq, hgraph.NE: ne, hgraph.LT: mi, hgraph.GE: ge, hgraph.GT: gt, hgraph.LE: ls,
	}
)

// AlignLoop starts a loop on a fetch block.
func (e *Emitter) AlignLoop() {
	for e.Here()%16 != 0 {
		e.Word(uint32(nop))
	}
}

// BranchIf jumps if the outcome of a test is when.
func (e *Emitter) BranchIf(in *lir.Instr, t *lir.Test, when bool, to emit.Label) {
	x, y := in.Args[t.Arg], in.Args[t.Arg+1]
	if t.Kind == lir.Compare && t.Cond <= hgraph.NE && y.Need == lir.Immediate && y.Node.Aux == 0 {
		op := cbnz
		if (t.Cond == hgraph.EQ) == (when != t.Negated) {
			op = cbz
		}
		e.branch(op|size(x.Node.Type), bits19, x.Loc.Reg(), to)
		return
	}
	c := e.compare(in, t)
	if !when {
		c ^= 1
	}
	e.jumpIf(c, to)
}

// compare sets the flags for a test with two operands, and returns the condition under which it passes.
func (e *Emitter) compare(in *lir.Instr, t *lir.Test) (c condition) {
	x, y := in.Args[t.Arg], in.Args[t.Arg+1]
	width := size(x.Node.Type)
	c = conditions[t.Cond]
	switch {
	case x.Node.Type.IsFloat():
		e.op(fcmp|precision(x.Node.Type), 0, x.Loc.Reg(), y.Loc.Reg())
		c = floatConditions[t.Cond]
	case t.Kind == lir.AnyBits:
		e.logical(ands, width, zr, x.Loc.Reg(), y)
		c = ne
	case y.Need == lir.Immediate:
		e.compareConstant(width, x.Loc.Reg(), y.Node.Aux)
	default:
		e.op(subs|width, zr, x.Loc.Reg(), y.Loc.Reg())
	}
	if t.Negated {
		return c ^ 1
	}
	return c
}

func (e *Emitter) choose(in *lir.Instr) {
	op := csel | size(in.Node.Type)
	t := in.Node.Type
	if t.IsFloat() {
		op = fcsel | precision(t)
	} else if t == hgraph.Vector {
		e.Unsupported(in.Node)
	}
	e.selectIf(op, e.compare(in, in.Test), in.Out.Loc.Reg(), in.Rest()[0].Loc.Reg(), in.Rest()[1].Loc.Reg())
}

// BranchOnKey is one step of a search.
func (e *Emitter) BranchOnKey(value lir.Reg, key int32, equal, greater emit.Label) {
	e.compareConstant(0, value, int64(key))
	e.jumpIf(eq, equal)
	if greater != emit.NoLabel {
		e.jumpIf(gt, greater)
	}
}

// JumpByTable goes to the entry for a value.
func (e *Emitter) JumpByTable(value lir.Reg, first, last int32, table, otherwise emit.Label) {
	const ldrswScaled = 0xb8a05800
	e.addConstant(0, x17, value, -int64(first))
	e.compareConstant(0, x17, int64(last-first))
	e.jumpIf(hi, otherwise)
	e.branch(adr, bits19, x16, table)
	e.op(ldrswScaled, x17, x16, x17)
	e.op(add|wide, x16, x16, x17)
	e.op(br, 0, x16, 0)
}

// SetScratch loads x16.
func (e *Emitter) SetScratch(v uint32) { e.movImm(0, x16, int64(v)) }

// BranchIfScratch jumps unless x16 is zero.
func (e *Emitter) BranchIfScratch(to emit.Label) { e.branch(cbnz, bits19, x16, to) }

// BranchIfThrown jumps if an exception is pending.
func (e *Emitter) BranchIfThrown(to emit.Label) {
	e.atOffset(word|isLoad, x17, context, int32(layout.PendingAddr-layout.ContextBase))
	e.compareConstant(0, x17, int64(layout.PendingException))
	e.jumpIf(eq, to)
}
