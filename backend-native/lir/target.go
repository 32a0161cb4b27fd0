package lir

import "github.com/dextab/dextab/runtime/compiler/hgraph"

// Target is what selection and allocation know of an instruction set. A call preserves no register.
type Target struct {
	Allocatable RegSet
	// Scratch and FloatScratch break cycles of moves. Within an instruction they are the emitter's.
	Scratch, FloatScratch Reg
	// The first general argument is the frame. The first float argument also takes a result.
	GeneralArgs, FloatArgs []Reg
	GeneralResult          Reg
	// Callee takes the entry of an indirect call.
	Callee Reg
	// BlockArgs take the operands of Copy and Fill, whose stubs change only BlockClobbers.
	BlockArgs     [3]Reg
	BlockClobbers RegSet
	// Constrain adjusts an instruction whose ordinary operands all need registers so far.
	Constrain func(in *Instr)
}

// stackArgSize is the room for an argument on the stack.
const stackArgSize = 8

// convention hands out the places of the arguments of one call.
type convention struct {
	general, float []Reg
	stack          LocKind
	stackBytes     int32
}

func (t *Target) convention(stack LocKind) convention {
	return convention{general: t.GeneralArgs, float: t.FloatArgs, stack: stack}
}

func (c *convention) next(n *hgraph.Node) Operand {
	regs := &c.general
	if n.Type.IsFloat() {
		regs = &c.float
	}
	if len(*regs) == 0 {
		c.stackBytes += stackArgSize
		return Operand{Node: n, Need: Fixed, Loc: At(c.stack, c.stackBytes-stackArgSize)}
	}
	r := (*regs)[0]
	*regs = (*regs)[1:]
	return Operand{Node: n, Need: Fixed, Loc: r.Loc()}
}

func (t *Target) result(n *hgraph.Node) Operand {
	if n.Type.IsFloat() {
		return Operand{Node: n, Need: Fixed, Loc: t.FloatArgs[0].Loc()}
	}
	return Operand{Node: n, Need: Fixed, Loc: t.GeneralResult.Loc()}
}
