package x86

import (
	"math/bits"

	"github.com/dextab/dextab/backend-native/emit"
	"github.com/dextab/dextab/backend-native/lir"
	"github.com/dextab/dextab/runtime/compiler/hgraph"
)

var target = lir.Target{
	Allocatable:   0xffff&^(rcx.Set()|rsp.Set()|r15.Set()) | (xmm14.Set() - xmm0.Set()),
	Scratch:       rcx,
	FloatScratch:  xmm14,
	GeneralArgs:   []lir.Reg{r14, rbx, rsi, rdi, r8, r9, r10, r11},
	FloatArgs:     []lir.Reg{xmm0, xmm0 + 1, xmm0 + 2, xmm0 + 3, xmm0 + 4, xmm0 + 5, xmm0 + 6, xmm0 + 7},
	GeneralResult: rax,
	Callee:        rax,
	BlockArgs:     [3]lir.Reg{rdi, rsi, rdx},
	BlockClobbers: rdi.Set() | rsi.Set() | rdx.Set(),
	Constrain:     constrain,
}

// Target describes the instruction set to selection and allocation.
func (*Emitter) Target() *lir.Target { return &target }

func isImmediate(n *hgraph.Node) bool {
	if n.Op != hgraph.Constant || lir.ClassOf(n.Type) != lir.GeneralRegs {
		return false
	}
	return n.Type != hgraph.Long || fitsInt32(n.Aux)
}

// relax lets the second operand of an instruction be a constant or on the stack.
func relax(arg *lir.Operand) {
	if isImmediate(arg.Node) {
		arg.Need = lir.Immediate
	} else if arg.Node.Type != hgraph.Vector { // which would have to be aligned
		arg.Need = lir.RegisterOrMemory
	}
}

func constrain(in *lir.Instr) {
	in.Test.Comparisons(func(t *lir.Test) {
		relax(&in.Args[t.Arg+1])
		if in.Args[t.Arg+1].Need == lir.Immediate {
			in.Args[t.Arg].Need = lir.RegisterOrMemory
		} else if t.Cond == hgraph.LT || t.Cond == hgraph.LE {
			// Floats are compared the other way round, so that NaN gives false.
			if in.Args[t.Arg].Node.Type.IsFloat() {
				in.Args[t.Arg+1].Need = lir.InRegister
			}
		}
	})
	n := in.Node
	args := in.Rest()
	switch n.Op {
	case hgraph.Store:
		if isImmediate(args[0].Node) {
			args[0].Need = lir.Immediate
		}
	case hgraph.Add, hgraph.Sub, hgraph.Mul, hgraph.And, hgraph.Or, hgraph.Xor:
		if in.Address.Scale == 0 {
			relax(&args[1])
		}
	case hgraph.Shl, hgraph.Shr, hgraph.UShr, hgraph.Ror:
		relax(&args[1])
	case hgraph.Select:
		if lir.ClassOf(n.Type) == lir.GeneralRegs {
			relax(&args[0])
			relax(&args[1])
		}
	case hgraph.Div, hgraph.Rem:
		d := lir.SmallDivisor(args[1].Node)
		switch {
		case !n.Type.IsIntegral():
			relax(&args[1])
		case d == 0:
			args[1].Need = lir.RegisterOrMemory
			in.Clobbers = rax.Set() | rdx.Set()
		case bits.OnesCount64(d) == 1:
			args[1].Need = lir.Immediate
		case n.Type == hgraph.Long:
			args[1].Need = lir.Immediate
			in.Clobbers = rax.Set() | rdx.Set()
		default:
			args[1].Need = lir.Immediate
			in.EarlyOut = true
		}
	case hgraph.Switch:
		if emit.IsDense(n) {
			in.Clobbers = rax.Set()
		}
	}
}
