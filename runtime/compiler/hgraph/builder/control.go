package builder

import (
	"cmp"
	"slices"

	"github.com/dextab/dextab/dex"
	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/core/verifier"
)

func (b *Builder) condition(c h.Cond, x, y *h.Node) *h.Node {
	n := b.g.NewNode(h.Condition, h.Int, x, y)
	n.Cond = c
	return b.emit(n)
}

func (b *Builder) branch(block *verifier.Block) {
	in := b.in
	x := b.locals[in.A]
	y := b.g.IntConst(0)
	cond := h.Cond(in.Op - dex.OpIfEqz)
	if in.Op < dex.OpIfEqz {
		y = b.locals[in.B]
		cond = h.Cond(in.Op - dex.OpIfEq)
	}
	t := h.Int
	if x != nil && x.Type == h.Ref || y != nil && y.Type == h.Ref {
		t = h.Ref
	}
	test := b.condition(cond, b.as(t, x), b.as(t, y))
	if test.Op == h.Constant {
		b.countBranch(int(test.Aux))
		b.follow(block, int(test.Aux))
		return
	}
	sides := [2]*h.Block{b.g.NewBlock(), b.g.NewBlock()}
	counts := b.branchCounts(in)
	total := counts[0] + counts[1]
	n := b.block.Branch(test, sides[1], sides[0])
	if total > 0 {
		n.SetProbability((counts[1] + unseenCount) / (total + 2*unseenCount))
	}
	for i, side := range sides {
		b.block = side
		b.countBranch(i)
		neverTaken := counts[i] == 0 && total >= minSamples
		if !neverTaken || givesConstant(&b.cfg.Blocks[block.Succs[i]]) || !b.mayPrune(h.ReasonUnreached) {
			b.follow(block, i)
			continue
		}
		n := side.Add(h.Deoptimize, h.Void)
		n.Reason = h.ReasonUnreached
		n.Env = b.newEnv(b.live.atBlock(block.Succs[i]))
		n.Env.PC = b.cfg.Blocks[block.Succs[i]].Instructions[0].PC
	}
	b.block = nil
}

// givesConstant reports whether a block only picks or returns a small integer, as those of
// predicates and comparators do. Leaving one out saves nothing, and risks compiling again.
func givesConstant(block *verifier.Block) bool {
	code := block.Instructions
	if code[0].Op != dex.OpConst4 {
		return false
	}
	return len(code) == 1 || len(code) == 2 && (code[1].Op == dex.OpReturn || code[1].Op == dex.OpGoto)
}

// follow takes one side of a branch. Optimised dex uses a register that has passed an instance-of
// as that class with no cast, so such uses must be pinned below the test.
func (b *Builder) follow(block *verifier.Block, side int) {
	test := block.PassedInstanceOf(side)
	if test == nil || b.locals[test.B] == nil || b.locals[test.B].Type != h.Ref {
		b.jump(block.Succs[side], true)
		return
	}
	object := b.locals[test.B]
	bound := b.block.Add(h.Bound, h.Ref, object)
	bound.Flags = h.NonNull
	if c := b.rt.PeekType(b.method.Class(), test.Index); c != nil {
		SetChecked(bound, c)
	} else {
		bound.Flags |= h.Opaque
	}
	tested := block.Tested(test)
	for _, r := range tested {
		b.locals[r] = bound
	}
	b.jump(block.Succs[side], true)
	for _, r := range tested {
		b.locals[r] = object
	}
}

func (b *Builder) switchOn(block *verifier.Block) {
	key := b.get(b.in.A, h.Int)
	cases := dex.SwitchAt(b.cfg.Code.Insns, int(b.in.Target()))
	if key.Op == h.Constant {
		b.jump(b.cfg.BlockAt(b.in.PC+uint32(cases.Lookup(int32(key.Aux)))), true)
		return
	}
	// The keys of a packed switch can wrap around, and so need sorting.
	var order []int
	for i := range cases.Len() {
		if block.Succs[1+i] != block.Succs[0] {
			order = append(order, i)
		}
	}
	if len(order) == 0 {
		return
	}
	slices.SortFunc(order, func(i, j int) int { return cmp.Compare(cases.Key(i), cases.Key(j)) })

	from := b.block
	n := from.Add(h.Switch, h.Void, key)
	n.Data = b.g.IntList(2 * len(order))
	keys, successors := n.Cases()
	if len(b.slots) < len(b.cfg.Blocks) {
		b.slots = make([]int32, len(b.cfg.Blocks))
	}
	lead := func(target int32) {
		b.block = b.g.NewBlock()
		from.AddSucc(b.block)
		b.jump(target, !b.hasNeverRun(&b.cfg.Blocks[target]))
	}
	lead(block.Succs[0])
	for k, i := range order {
		target := block.Succs[1+i]
		if b.slots[target] == 0 {
			b.slots[target] = int32(len(from.Succs))
			lead(target)
		}
		keys[k] = cases.Key(i)
		successors[k] = b.slots[target]
	}
	for _, target := range block.Succs {
		b.slots[target] = 0
	}
}

func (b *Builder) returnValue() {
	var value *h.Node
	if t := h.KindOf(b.method.Shorty()[0]).Type(); t != h.Void {
		value = b.get(b.in.A, t)
	}
	switch {
	case b.caller.env != nil:
		b.leaveTo(&b.caller.returns, value)
	case value == nil:
		b.block.Add(h.Return, h.Void)
	default:
		b.block.Add(h.Return, h.Void, value)
	}
	b.block = nil
}
