package arm64

import (
	"github.com/dextab/dextab/backend-native/lir"
	"github.com/dextab/dextab/runtime/compiler/hgraph"
)

var target = lir.Target{
	// X18 is the platform's.
	Allocatable:   (x16.Set() - 1) | (base.Set()-lir.Reg(19).Set())&^context.Set() | (v30.Set() - v0.Set()),
	Scratch:       x16,
	FloatScratch:  v30,
	GeneralArgs:   []lir.Reg{26, 1, 2, 3, 4, 5, 6, 7},
	FloatArgs:     []lir.Reg{v0, v0 + 1, v0 + 2, v0 + 3, v0 + 4, v0 + 5, v0 + 6, v0 + 7},
	GeneralResult: x0,
	Callee:        x0,
	BlockArgs:     [3]lir.Reg{x0, x1, x2},
	BlockClobbers: x0.Set() | x1.Set() | x2.Set(),
	Constrain:     constrain,
}

// Target describes the instruction set to selection and allocation.
func (*Emitter) Target() *lir.Target { return &target }

// holdIf makes an operand part of the instruction if it is an integer constant that fits.
func holdIf(arg *lir.Operand, fits func(n *hgraph.Node) bool) {
	if n := arg.Node; n.Op == hgraph.Constant && !n.Type.IsFloat() && fits(n) {
		arg.Need = lir.Immediate
	}
}

func isSmall(n *hgraph.Node) bool { return fits12(n.Aux) }

func isBitMask(n *hgraph.Node) bool {
	_, ok := bitMask(size(n.Type), n.Aux)
	return ok
}

func constrain(in *lir.Instr) {
	in.Test.Comparisons(func(t *lir.Test) {
		if t.Kind == lir.AnyBits {
			holdIf(&in.Args[t.Arg+1], isBitMask)
		} else {
			holdIf(&in.Args[t.Arg+1], isSmall)
		}
	})
	switch args := in.Rest(); in.Node.Op {
	case hgraph.Store:
		holdIf(&args[0], func(n *hgraph.Node) bool { return n.Aux == 0 })
	case hgraph.Add, hgraph.Sub:
		holdIf(&args[1], func(n *hgraph.Node) bool { return isSmall(n) && in.Address.Scale == 0 })
	case hgraph.And, hgraph.Or, hgraph.Xor:
		holdIf(&args[1], isBitMask)
	case hgraph.Shl, hgraph.Shr, hgraph.UShr, hgraph.Ror:
		holdIf(&args[1], func(*hgraph.Node) bool { return true })
	case hgraph.Div, hgraph.Rem:
		holdIf(&args[1], func(n *hgraph.Node) bool { return lir.SmallDivisor(n) != 0 })
	}
}
