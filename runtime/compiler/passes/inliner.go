package passes

import (
	"slices"
	"strings"

	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/compiler/hgraph/builder"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// The inliner's budgets. A callee is measured in the code units that have run, and the graph in
// nodes ever made, which is what compiling costs.
const (
	// trivialSize is about the code that a call takes, so such a callee is inlined wherever it runs.
	trivialSize = 16
	// warmSize admits accessors with checks and small helpers.
	warmSize = 50
	// hotSize admits the likes of HashMap.putVal.
	hotSize = 180
	// A callee with more code than coldFactor times its limit is not even looked at.
	coldFactor = 4

	// The size of the graph at which each class of call is no longer inlined.
	trivialBudget = 4000
	// trivialGrowth raises that budget with the method's own size. A trivial callee costs less
	// to compile inlined than as a call, so a large method must not run out before a small one.
	trivialGrowth = 3
	warmBudget    = 600
	hotBudget     = 1000
	loopBudget    = 2500

	// maxDepth lets a stream pipeline or a method handle's chain be flattened.
	maxDepth = 14
	// baselineDepth is for baseline code, which takes only trivial callees. It would else have them compiled too.
	baselineDepth = 2
	// A chain of environments may have two frames of one method, or as many as fit in recursionSize
	// up to maxRecursion. Calls cost more in wasm than elsewhere.
	recursionSize = 130
	maxRecursion  = 4
	// maxRounds bounds the rounds of inlining. Between them types and loads are worked out again,
	// which shows the receivers that came through phis and fields.
	maxRounds = 4

	// The classes of call, by how often they run for each call of the method. Where the method has
	// a long loop, that is for each turnsPerUnit turns of it instead.
	loopFrequency  = 2
	hotFrequency   = 0.3
	warmFrequency  = 0.05
	neverFrequency = 0.001
	turnsPerUnit   = 32
)

type inliner struct {
	// calls is a stack with the next call in program order on top.
	calls []*h.Node
	// unit is the block frequency that counts as 1.
	unit float32
	// ownNodes is the size of the graph before any inlining.
	ownNodes int
	// settled bounds the IDs of the nodes that the passes between rounds have seen.
	settled           int32
	lastRound         bool
	changed, deferred bool
}

func (o *Optimizer) inline() {
	in := &o.inliner
	in.unit = 1
	in.ownNodes = o.g.NumNodes()
	for _, b := range o.g.RPO {
		in.unit = max(in.unit, b.Frequency/turnsPerUnit)
	}
	for round := 1; round <= maxRounds; round++ {
		in.settled = int32(o.g.NumNodes())
		in.lastRound = round == maxRounds
		in.changed = false
		in.deferred = false
		o.g.Analyze()
		for _, b := range slices.Backward(o.g.RPO) {
			o.queueCallsOf(b)
		}
		o.inlineQueued()
		if !in.changed || o.isQuick() {
			return
		}
		o.eliminateDeadCode()
		if !in.deferred {
			return
		}
		o.numberValues()
		o.propagateTypes()
	}
}

// queueCallsOf also cuts a long block up, because inlining a call moves the rest of its block.
func (o *Optimizer) queueCallsOf(b *h.Block) {
	const longBlock = 200
	for n, after := b.Last, 0; n != nil; after++ {
		previous := n.Prev
		if isInlinable(n) {
			o.inliner.calls = append(o.inliner.calls, n)
			if after > longBlock {
				b.Jump(b.SplitBefore(n))
				after = 0
			}
		}
		n = previous
	}
}

func (o *Optimizer) inlineQueued() {
	for in := &o.inliner; len(in.calls) > 0; {
		call := in.calls[len(in.calls)-1]
		in.calls = in.calls[:len(in.calls)-1]
		if call.Block != nil {
			o.tryInline(call)
		}
	}
}

func isInlinable(n *h.Node) bool {
	return n.Op >= h.InvokeStatic && n.Op <= h.InvokeInterface && !n.Has(h.NoInline|h.Boxing)
}

func (o *Optimizer) tryInline(call *h.Node) {
	if call.Op != h.InvokeStatic && !o.devirtualize(call) {
		return
	}
	if named := call.Ref; !o.revisit(call) || call.Ref != named {
		o.inliner.changed = true
		o.inliner.calls = append(o.inliner.calls, call)
		return
	}
	call.Flags |= h.NoInline
	target := o.rt.Method(call.Ref)
	verdict := o.judge(call, target)
	first := o.g.NumNodes()
	if verdict == Inlined && o.builder.Inline(o.g, call, target) != nil {
		verdict = NotInlinedUnsupported
	}
	if o.Judged != nil {
		o.Judged(call, target, verdict)
	}
	o.Stats[verdict]++
	if verdict == Inlined {
		o.inliner.changed = true
		o.queueCalls(first)
	}
}

// queueCalls pushes the calls among the nodes from an ID on.
func (o *Optimizer) queueCalls(first int) {
	for id := o.g.NumNodes() - 1; id >= first; id-- {
		if n := o.g.Node(int32(id)); n.Block != nil && isInlinable(n) {
			o.inliner.calls = append(o.inliner.calls, n)
		}
	}
}

// frequencyOf goes by the builder's frequencies, which unlike Graph.Analyze need no whole graph.
func (o *Optimizer) frequencyOf(call *h.Node) float32 { return call.Block.Frequency / o.inliner.unit }

// judge returns Inlined, or the reason not to.
func (o *Optimizer) judge(call *h.Node, target *mirror.Method) Stat {
	class := target.Class()
	switch {
	case target.CodeOffset == 0:
		return NotInlinedNoCode
	case target.Flags&mirror.MethodInterpretOnly != 0 || !isWellTyped(class):
		return NotInlinedUnverified
	}
	depth, recursion := 0, 0
	for e := call.Env; e != nil; e = e.Parent {
		depth++
		if e.Method == builder.Address(target) {
			recursion++
		}
	}
	size := len(o.rt.FileOf(class).Code(target.CodeOffset).Insns)
	frequency := o.frequencyOf(call)
	limit := warmSize
	budget := warmBudget
	switch {
	case frequency < neverFrequency && size > trivialSize/2:
		return NotInlinedCold
	case o.isQuick() && (size > trivialSize || depth > baselineDepth):
		return NotInlinedTooBig
	case o.isQuick() && target.Decoded == 0: // it has nowhere to count
		return NotInlinedCold
	case depth > maxDepth:
		return NotInlinedTooDeep
	case recursion >= min(max(2, recursionSize/size), maxRecursion):
		return NotInlinedRecursive
	case size <= trivialSize || o.rt.BoxCache(class) != nil && size <= warmSize:
		budget = max(trivialBudget, trivialGrowth*o.inliner.ownNodes)
	case frequency < warmFrequency && !isGlue(class) || o.Speculate && target.Decoded == 0 && size > 2*trivialSize:
		return NotInlinedCold
	case frequency >= loopFrequency || isGlue(class):
		limit = hotSize
		budget = loopBudget
	case frequency >= hotFrequency:
		limit = hotSize
		budget = hotBudget
	}
	if o.g.NumNodes()+min(size, limit) > budget {
		return NotInlinedOverBudget
	}
	if size <= limit {
		return Inlined
	}
	// The paths that have never run will not be built, so what is left may be small enough.
	hasProfile := o.Speculate && target.Decoded != 0
	if hasProfile && size <= coldFactor*limit && o.builder.WarmSize(target) <= limit {
		return Inlined
	}
	return NotInlinedTooBig
}

// isWellTyped reports whether a class has passed the verifier, or need not.
func isWellTyped(c *mirror.Class) bool {
	return c.IsBoot() || c.Flags&mirror.ClassTrusted != 0 || c.Status >= mirror.StatusVerified
}

// isGlue reports whether a class's methods mostly fold away once their arguments are known.
func isGlue(c *mirror.Class) bool { return strings.HasPrefix(c.Desc(), "Ljava/lang/invoke/") }
