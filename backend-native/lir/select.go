package lir

import (
	"fmt"
	"slices"

	"github.com/dextab/dextab/runtime/compiler/hgraph"
)

// Select fills f with the instructions of a lowered graph. It works backwards, so that a node
// which all its users have folded is never selected.
func (f *Function) Select(g *hgraph.Graph, target *Target) error {
	f.reset(g, target)
	for _, b := range g.Linear {
		for len(b.Preds) == 1 && len(b.Phis) > 0 {
			phi := b.Phis[len(b.Phis)-1]
			phi.ReplaceWith(phi.In(0))
		}
		for _, phi := range b.Phis {
			for _, in := range phi.Inputs() {
				f.needed[in.ID] = true
			}
		}
		code := f.BlockOf(b)
		*code = Block{Block: b}
		f.Blocks = append(f.Blocks, code)
	}
	for _, loop := range g.Loops {
		for _, phi := range loop.Header.Phis {
			sinkStep(phi)
		}
	}
	for _, b := range slices.Backward(f.Blocks) {
		f.reversed = f.reversed[:0]
		for n := b.Last; n != nil; n = n.Prev {
			if n.Op == hgraph.Constant || n.Op == hgraph.Parameter || n.Op.Is(hgraph.Removable) && !f.needed[n.ID] {
				continue
			}
			f.reversed = append(f.reversed, Instr{Node: n})
			if err := f.selectNode(&f.reversed[len(f.reversed)-1]); err != nil {
				return err
			}
		}
		slices.Reverse(f.reversed)
		b.Instrs = f.instrs.Copy(f.reversed...)
	}
	return nil
}

// sinkStep moves a counter's step down to its first use, so that the old and the new value can
// more often share a register.
func sinkStep(phi *hgraph.Node) {
	const reach = 64
	step := phi.In(1)
	if step.Op != hgraph.Add || step.In(0) != phi || step.In(1).Op != hgraph.Constant {
		return
	}
	user := step.Next
	for passed := 0; passed < reach && user.Next != nil && !slices.Contains(user.Inputs(), step); passed++ {
		user = user.Next
	}
	step.Unlink()
	user.InsertBefore(step)
}

func (f *Function) reset(g *hgraph.Graph, target *Target) {
	f.Graph = g
	f.Target = target
	f.Calls = false
	f.OutgoingBytes = 0
	f.SlotBytes = 0
	f.instrs.Reset()
	f.operands.Reset()
	f.tests.Reset()
	f.Blocks = f.Blocks[:0]
	f.byID = hgraph.Table(f.byID, len(g.Blocks))

	f.Frame = g.NewNode(hgraph.Frame, hgraph.Int)
	for _, b := range g.Linear {
		for n := b.First; n != nil; n = n.Next {
			if n.Op == hgraph.Frame {
				n.ReplaceWith(f.Frame)
			}
		}
	}
	c := target.convention(Incoming)
	f.Params = append(f.Params[:0], c.next(f.Frame))
	for _, param := range g.Params {
		f.Params = append(f.Params, c.next(param))
	}
	g.IntConst(0)
	f.needed = hgraph.Table(f.needed, g.NumNodes())
}

// use appends an operand and returns its index.
func (f *Function) use(n *hgraph.Node, need Need) int {
	f.args = append(f.args, Operand{Node: n, Need: need})
	return len(f.args) - 1
}

func (f *Function) useAll(nodes []*hgraph.Node, need Need) {
	for _, n := range nodes {
		f.use(n, need)
	}
}

func (f *Function) selectNode(in *Instr) error {
	n := in.Node
	inputs := n.Inputs()
	f.args = f.args[:0]
	if f.needed[n.ID] || n.Op == hgraph.Load {
		in.Out.Node = n
	}
	switch op := n.Op; {
	case op == hgraph.Load || op == hgraph.Store:
		f.foldAddress(in, inputs[0], int32(n.Aux))
		f.useAll(inputs[1:], InRegister)
	case op == hgraph.Condition:
		in.Test = f.foldComparison(n)
	case op == hgraph.Select:
		f.foldTest(in, 1)
		f.useAll(inputs[1:], InRegister)
	case op == hgraph.If:
		f.foldTest(in, maxComparisons)
	case op >= hgraph.HelpIf && op <= hgraph.Leave:
		f.selectSlowPath(in)
	case op == hgraph.Call || op == hgraph.CallSelf:
		f.selectCall(in)
	case op == hgraph.Copy || op == hgraph.Fill:
		for i, input := range inputs {
			f.args = append(f.args, Operand{Node: input, Need: Fixed, Loc: f.Target.BlockArgs[i].Loc()})
		}
		in.Clobbers = f.Target.BlockClobbers
		f.Calls = true
	case op == hgraph.Return:
		for _, input := range inputs {
			f.args = append(f.args, f.Target.result(input))
		}
	case op == hgraph.Add && ClassOf(n.Type) == GeneralRegs:
		f.selectAdd(in)
	case op.Is(hgraph.Movable) && !op.Is(hgraph.NeedsEnv|hgraph.ReadsMemory), op == hgraph.Goto, op == hgraph.Switch:
		if op.Is(hgraph.Commutative) && inputs[0].Op == hgraph.Constant {
			inputs[0], inputs[1] = inputs[1], inputs[0]
		}
		f.useAll(inputs, InRegister)
	default:
		return fmt.Errorf("%v has not been lowered", op)
	}
	in.Args = f.operands.Copy(f.args...)
	for _, arg := range in.Args {
		f.needed[arg.Node.ID] = true
	}
	f.Target.Constrain(in)
	return nil
}

func (f *Function) selectAdd(in *Instr) {
	n := in.Node
	x, y := n.In(0), n.In(1)
	if x.Op == hgraph.Constant || x.Uses == 1 && isScaling(x, n) {
		x, y = y, x
	}
	if y.Uses == 1 && isScaling(y, n) && x.Op != hgraph.Constant {
		in.Address.Scale = uint8(y.In(1).Aux)
		y = y.In(0)
	}
	f.use(x, InRegister)
	f.use(y, InRegister)
}

func (f *Function) selectSlowPath(in *Instr) {
	inputs := in.Node.Inputs()
	if in.Node.Op == hgraph.Leave {
		in.Test = f.newTest(Test{Kind: Always})
	} else {
		f.foldTest(in, maxComparisons)
		inputs = inputs[1:]
	}
	f.use(f.Frame, Anywhere)
	f.useAll(inputs, Anywhere)
	f.Calls = true
}

func (f *Function) selectCall(in *Instr) {
	n := in.Node
	inputs := n.Inputs()
	if n.Op == hgraph.Call {
		if callee := inputs[0]; callee.Op == hgraph.Constant {
			f.use(callee, Immediate)
		} else {
			f.args = append(f.args, Operand{Node: callee, Need: Fixed, Loc: f.Target.Callee.Loc()})
		}
		inputs = inputs[1:]
	}
	c := f.Target.convention(Outgoing)
	f.args = append(f.args, c.next(f.Frame))
	for _, input := range inputs {
		f.args = append(f.args, c.next(input))
	}
	if in.Out.Node != nil {
		in.Out = f.Target.result(n)
	}
	in.Clobbers = f.Target.Allocatable
	f.Calls = true
	f.OutgoingBytes = max(f.OutgoingBytes, c.stackBytes)
}
