package passes

import (
	"cmp"
	"slices"

	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/compiler/hgraph/builder"
	"github.com/dextab/dextab/runtime/core/decoded"
	"github.com/dextab/dextab/runtime/core/mirror"
)

const (
	// minShare: at a site with more receivers than its cache holds, a class gets a test of its own
	// only if it takes at least this part of the calls.
	minShare = 6
	// A site that has seen more classes than this, or fewer calls, is likely to see another class,
	// and so keeps its virtual call.
	maxSpeculatedClasses = 2
	minSpeculatedCalls   = 12
)

// devirtualize reports whether it has made the call itself an InvokeStatic.
func (o *Optimizer) devirtualize(call *h.Node) bool {
	in := &o.inliner
	receiver := call.In(0)
	method := o.rt.Method(call.Ref)
	class := o.rt.Class(receiver.Class)
	target := method
	if class != nil && !class.IsInterface() && class.IsSubtypeOf(method.Class()) {
		target = o.selectTarget(class, method)
	} else {
		class = nil
	}
	switch {
	case target == nil || target.IsAbstract():
	case class != nil && receiver.Has(h.Exact), target.Dispatch() == mirror.DispatchNone:
		o.Stats[DevirtualizedByType]++
		return makeDirect(call, target)
	case target.Dispatch() == mirror.DispatchVirtual && target.Flags&mirror.MethodOverridden == 0 && o.Failed != nil:
		address := builder.Address(target)
		a := h.Assumption{Class: builder.Address(target.Class()), Method: address, Target: address}
		if !slices.Contains(o.g.Assumptions, a) {
			o.g.Assumptions = append(o.g.Assumptions, a)
		}
		o.Stats[DevirtualizedByHierarchy]++
		return makeDirect(call, target)
	}
	if o.isQuick() {
		return false
	}
	// A shared method's inline cache mixes all its callers, so what types can tell comes first.
	if origin := receiver.Origin(); !in.lastRound && in.changed && origin.ID >= in.settled && mayBecomeKnown(origin) {
		in.deferred = true
		return false
	}
	return o.useInlineCache(call, method)
}

// mayBecomeKnown reports whether the passes between rounds might find the class of a new node.
func mayBecomeKnown(n *h.Node) bool {
	for depth := 0; n.Op == h.FieldGet && depth < maxDepth; depth++ {
		n = n.In(0).Origin()
	}
	return n.Op == h.Phi || isAllocation(n)
}

func (o *Optimizer) selectTarget(class *mirror.Class, method *mirror.Method) *mirror.Method {
	if target, err := o.rt.Select(class, method); err == nil && !target.IsAbstract() {
		return target
	}
	return nil
}

func makeDirect(call *h.Node, target *mirror.Method) bool {
	call.Op = h.InvokeStatic
	call.Ref = builder.Address(target)
	return true
}

func (o *Optimizer) useInlineCache(call *h.Node, method *mirror.Method) bool {
	caller := o.rt.Method(call.Pos.Method)
	if caller.Decoded == 0 || o.frequencyOf(call) < warmFrequency || o.g.NumNodes() > trivialBudget {
		return false
	}
	cache := decoded.At(caller, call.Pos.PC).CallSite()
	seen := make([]decoded.Receiver, 0, decoded.InlineCacheSize)
	total := uint64(cache.Others)
	complete := cache.Others == 0
	for _, r := range cache.Receivers {
		class := o.rt.Class(uint32(r.Class))
		if class == nil || !class.IsSubtypeOf(method.Class()) {
			continue
		}
		if !o.cannotBe(call.In(0), class) && o.selectTarget(class, method) != nil {
			seen = append(seen, r)
			total += uint64(r.Count)
		}
	}
	slices.SortStableFunc(seen, func(a, b decoded.Receiver) int { return cmp.Compare(b.Count, a.Count) })
	for !complete && len(seen) > 0 && uint64(seen[len(seen)-1].Count)*minShare < total {
		seen = seen[:len(seen)-1]
	}
	if len(seen) == 0 {
		return false
	}
	o.Stats[DevirtualizedByInlineCache]++
	o.inliner.changed = true
	settled := complete && len(seen) <= maxSpeculatedClasses && total >= minSpeculatedCalls
	speculate := settled && o.Speculate && !o.HasFailed(call.Pos, h.ReasonInlineCache)
	actual := o.before(call, h.ClassOf, call.In(0))
	start := len(o.inliner.calls)
	for i, r := range seen {
		class := o.rt.Class(uint32(r.Class))
		direct := call
		if speculate && i == len(seen)-1 {
			o.guard(call, o.condition(call, h.NE, actual, o.classConst(class)), call.Env, h.ReasonInlineCache)
		} else {
			matches := o.condition(call, h.EQ, actual, o.classConst(class))
			probability := (float32(r.Count) + 1) / (float32(total) + 2)
			direct, call = o.forkCall(call, matches, probability)
			total -= uint64(r.Count)
		}
		exact := direct.InsertBefore(o.g.NewNode(h.Bound, h.Ref, direct.In(0)))
		builder.SetExact(exact, class)
		direct.SetIn(0, exact)
		makeDirect(direct, o.selectTarget(class, method))
		o.inliner.calls = append(o.inliner.calls, direct)
	}
	slices.Reverse(o.inliner.calls[start:])
	if !speculate {
		call.Flags |= h.NoInline
	}
	return false
}

// forkCall replaces a call by a branch on test with a copy of the call on each side.
func (o *Optimizer) forkCall(call, test *h.Node, probability float32) (ifTrue, ifFalse *h.Node) {
	g := o.g
	head := call.Block
	g.Pos = call.Pos
	join := head.SplitBefore(call)
	sides := [2]*h.Block{g.NewBlock(), g.NewBlock()}
	head.Branch(test, sides[0], sides[1]).SetProbability(probability)
	sides[0].Frequency = head.Frequency * probability
	sides[1].Frequency = head.Frequency * (1 - probability)
	var copies, exceptions [2]*h.Node
	var caught *h.Block
	if call.Has(h.Caught) {
		caught = g.NewBlock()
	}
	for i, side := range sides {
		copies[i] = side.Append(g.CloneNode(call))
		if caught != nil {
			normal, landing := g.NewBlock(), g.NewBlock()
			side.Add(h.Try, h.Void)
			side.AddSucc(normal)
			side.AddSucc(landing)
			exceptions[i] = landing.Append(g.CloneNode(join.Succs[1].First))
			landing.Jump(caught)
			side = normal
		}
		side.Jump(join)
	}
	if caught != nil {
		exception := caught.AddPhi(h.Ref, exceptions[:]...)
		exception.Flags = h.NonNull
		join.Succs[1].First.ReplaceWith(exception)
		caught.Jump(join.Succs[1])
	}
	if call.Type == h.Void {
		call.Remove()
	} else {
		result := join.AddPhi(call.Type, copies[:]...)
		factOf(call).giveTo(result)
		call.ReplaceWith(result)
	}
	return copies[0], copies[1]
}
