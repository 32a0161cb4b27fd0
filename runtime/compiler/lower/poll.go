package lower

import (
	"errors"

	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
)

// polls lowers the SuspendChecks of loops, while the graph's loops are still valid. Of the others
// only the entry's is kept, and only in a method that calls: it is also the check for stack overflow.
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
			if l.Baseline && (b.Loop != nil || n.Has(h.AtEntry)) {
				l.countUse(n)
			}
			switch {
			case needsEntry && n.Has(h.AtEntry):
				needsEntry = false
				continue // it may take new blocks
			case b.Loop == nil:
			case b.IsLoopHeader() && b.Loop.Innermost && !l.Stress && !hasNode(b.Loop.Blocks, usesBudget):
				l.pollInRegister(n, b.Loop)
			default:
				l.pollInMemory(n)
			}
			n.Remove()
		}
	}
}

func isCall(op h.Op) bool { return op.Is(h.IsInvoke) }

// usesBudget includes Try, because the helper charges for the exception that it makes.
func usesBudget(op h.Op) bool {
	return isCall(op) || op == h.ArrayCopy || op == h.ArrayFill || op == h.ChargeBudget || op == h.Try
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

// countDown takes one off the count at an address, which is due once it is below zero.
func (l *Lowerer) countDown(address mem.Addr) (left, due *h.Node) {
	left = l.add(h.Add, h.Int, l.global(h.Int, address), l.g.IntConst(-1))
	l.setGlobal(address, left)
	return left, l.test(h.LT, left, l.int(0))
}

func (l *Lowerer) pollInMemory(n *h.Node) {
	budget, due := l.countDown(layout.BudgetAddr)
	l.slowPath(n, ActionPoll, due, budget, l.int(0), l.int(0))
}

func (l *Lowerer) pollAtEntry(n *h.Node) {
	zero := l.int(0)
	budget, due := l.countDown(layout.BudgetAddr)
	due = l.add(h.Or, h.Int, due, l.test(h.Below, l.add(h.Frame, h.Int), l.global(h.Int, StackLimitAddr)))
	if !l.NewStacks || l.g.OSR {
		l.slowPath(n, ActionPoll, due, budget, zero, zero)
		return
	}
	first := n.Block
	rest := first.SplitBefore(n)
	slow := l.g.NewBlock()
	again := l.g.NewBlock()
	slow.Frequency = 0
	again.Frequency = 0
	first.Branch(due, slow, rest)
	l.moveToEnd(slow)
	n.Aux = PollAtEntry
	slow.Branch(l.test(h.EQ, l.slowPath(n, ActionPoll, l.int(1), budget, zero, zero), l.int(CallAgain)), again, rest)
	slow.SplitEdge(1).Frequency = 0
	l.moveToEnd(again)
	l.callAgain()
}

// callAgain hands the whole call to the bridge. This frame then stands for no Java frame, and
// passes on whatever comes back: a result, an exception or the need to leave.
func (l *Lowerer) callAgain() {
	g := l.g
	site, _ := l.sites.add(ActionCallStatic, g.Entry.Last, g.Method)
	l.store(h.KindInt, l.add(h.Frame, h.Int), 0, l.int(uint32(site)))
	result := l.call(g.ReturnType, l.int(l.stubs.bridge(g.ReturnType, g.Params)), g.Params)
	if g.ReturnType == h.Void {
		l.add(h.Return, h.Void)
	} else {
		l.add(h.Return, h.Void, result)
	}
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
