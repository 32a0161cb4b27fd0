package lower

import (
	"errors"

	h "github.com/dextab/dextab/runtime/hgraph"
	"github.com/dextab/dextab/runtime/layout"
)

// polls lowers every SuspendCheck, while the graph's loops are still valid. Outside loops only the
// entry's is kept, and only in a method that calls: it is also the check for stack overflow.
func (l *Lowerer) polls() {
	needsEntry := hasNode(l.g.RPO, isCall)
	for _, b := range l.g.RPO {
		for n := b.First; n != nil; n = n.Next {
			if n.Op.Is(h.IsInvoke) && needsEntry {
				l.err = errors.New("a call comes before the entry's poll")
			}
			if n.Op != h.SuspendCheck {
				continue
			}
			l.moveBefore(n)
			l.g.Pos = n.Pos
			if b.Loop != nil {
				n.Aux = PollInLoop
			}
			switch {
			case needsEntry && n.Has(h.AtEntry):
				l.pollInMemory(n, true)
				needsEntry = false
			case b.Loop == nil:
			case b.IsLoopHeader() && b.Loop.Innermost && !l.Stress && !hasNode(b.Loop.Blocks, usesBudget):
				l.pollInRegister(n, b.Loop)
			default:
				l.pollInMemory(n, false)
			}
			n.Remove()
		}
	}
}

func isCall(op h.Op) bool { return op.Is(h.IsInvoke) }

func usesBudget(op h.Op) bool {
	return isCall(op) || op == h.ArrayCopy || op == h.ArrayFill || op == h.ChargeBudget
}

func hasNode(blocks []*h.Block, matches func(h.Op) bool) bool {
	for _, b := range blocks {
		for n := b.First; n != nil; n = n.Next {
			if matches(n.Op) {
				return true
			}
		}
	}
	return false
}

func (l *Lowerer) pollInMemory(n *h.Node, checkStack bool) {
	zero := l.int(0)
	budget := l.add(h.Add, h.Int, l.global(h.Int, layout.BudgetAddr), l.g.IntConst(-1))
	l.setGlobal(layout.BudgetAddr, budget)
	due := l.test(h.LT, budget, zero)
	if checkStack {
		due = l.add(h.Or, h.Int, due, l.test(h.Below, l.add(h.Frame, h.Int), l.int(uint32(StackLimit))))
	}
	l.slowPath(n, ActionPoll, due, budget, zero, zero)
}

// pollInRegister counts in a phi, because a count in memory makes each turn of a short loop wait
// for the store of the turn before.
func (l *Lowerer) pollInRegister(n *h.Node, loop *h.Loop) {
	zero := l.int(0)
	l.moveBefore(loop.PreHeader().Last)
	before := loop.Header.AddPhi(h.Int, l.global(h.Int, layout.BudgetAddr))
	l.moveBefore(n)
	budget := l.add(h.Add, h.Int, before, l.g.IntConst(-1))
	budget = l.slowPath(n, ActionPoll, l.test(h.LT, budget, zero), budget, zero, zero)
	l.g.AddInput(before, budget)
	for _, b := range loop.Blocks {
		for _, exit := range b.Succs {
			if !loop.Contains(exit) && !exit.Cold {
				l.moveBefore(exit.First)
				l.setGlobal(layout.BudgetAddr, budget)
			}
		}
	}
}

// charge takes some turns off the budget, which stops at -1 so that it cannot wrap round.
func (l *Lowerer) charge(turns *h.Node) {
	if turns.IsConst(0) {
		return
	}
	budget := l.add(h.Sub, h.Int, l.global(h.Int, layout.BudgetAddr), turns)
	l.setGlobal(layout.BudgetAddr, l.add(h.Max, h.Int, budget, l.g.IntConst(-1)))
}
