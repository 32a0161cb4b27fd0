package passes

import (
	"slices"
	"strings"

	h "github.com/dextab/dextab/runtime/hgraph"
	"github.com/dextab/dextab/runtime/hgraph/builder"
	"github.com/dextab/dextab/runtime/mirror"
)

// The inliner's budgets. Callees are measured in code units and the graph in nodes ever made,
// which is what compiling costs.
const (
	// trivialSize is about the code that a call takes, so such a callee is inlined anywhere warm.
	trivialSize = 16
	// warmSize admits accessors with checks and small helpers.
	warmSize = 70
	// hotSize admits, inside loops, the likes of HashMap.putVal.
	hotSize = 200

	// The size of the graph at which the callees of each class are no longer inlined.
	trivialBudget = 5000
	warmBudget    = 900
	hotBudget     = 2500

	// maxDepth lets a stream pipeline or a method handle's chain be flattened.
	maxDepth = 14
	// maxRecursion is how many frames of one method a chain of environments may have.
	maxRecursion = 2
	// maxRounds bounds the rounds of inlining. Between them types and loads are worked out again,
	// which shows the receivers that came through phis and fields.
	maxRounds = 4

	// hotFrequency separates the calls in loops from the others, and rareFrequency those behind
	// many branches.
	hotFrequency  = 1.5
	rareFrequency = 1.0 / 40
)

type callSite struct {
	call      *h.Node
	frequency float32
}

type inliner struct {
	// sites is a stack with the next call in program order on top.
	sites []callSite
	// settled bounds the IDs of the nodes that the passes between rounds have seen.
	settled           int32
	lastRound         bool
	changed, deferred bool
}

func (o *Optimizer) inline() {
	in := &o.inliner
	for round := 1; round <= maxRounds; round++ {
		in.settled, in.lastRound, in.changed, in.deferred = int32(o.g.NumNodes()), round == maxRounds, false, false
		o.estimateFrequencies()
		for _, b := range slices.Backward(o.g.RPO) {
			for n := b.Last; n != nil; n = n.Prev {
				if isInlinable(n) {
					in.sites = append(in.sites, callSite{n, b.Frequency})
				}
			}
		}
		for len(in.sites) > 0 {
			site := in.sites[len(in.sites)-1]
			if in.sites = in.sites[:len(in.sites)-1]; site.call.Block != nil {
				o.tryInline(site)
			}
		}
		if !in.changed {
			return
		}
		o.eliminateDeadCode()
		o.propagateTypes()
		if !in.deferred {
			return
		}
		o.numberValues()
	}
}

func isInlinable(n *h.Node) bool {
	return n.Op >= h.InvokeStatic && n.Op <= h.InvokeInterface && !n.Has(h.NoInline)
}

func (o *Optimizer) tryInline(site callSite) {
	call := site.call
	if call.Op != h.InvokeStatic && !o.devirtualize(site) {
		return
	}
	if !o.revisit(call) || call.Op != h.InvokeStatic {
		o.inliner.changed = true
		return
	}
	call.Flags |= h.NoInline
	target := o.rt.Method(call.Ref)
	verdict := o.judge(site, target)
	first := o.g.NumNodes()
	if verdict == Inlined && o.builder.Inline(o.g, call, target) != nil {
		verdict = NotInlinedUnsupported
	}
	if o.Judged != nil {
		o.Judged(call, target, verdict)
	}
	if o.Stats[verdict]++; verdict == Inlined {
		o.inliner.changed = true
		o.queueCalls(first, site.frequency)
	}
}

// queueCalls pushes the calls of the body that was just built. Its loops are not analysed yet, so
// a call counts as in one if a suspend check was built before it.
func (o *Optimizer) queueCalls(first int, frequency float32) {
	in, start, inLoop := &o.inliner, len(o.inliner.sites), false
	for id := first; id < o.g.NumNodes(); id++ {
		switch n := o.g.Node(int32(id)); {
		case n.Op == h.SuspendCheck && !inLoop:
			frequency, inLoop = frequency*loopTurns/2, true
		case n.Block == nil || !isInlinable(n):
		case n.Block.Last.Op == h.Throw:
			in.sites = append(in.sites, callSite{n, 0})
		default:
			in.sites = append(in.sites, callSite{n, frequency})
		}
	}
	slices.Reverse(in.sites[start:])
}

// judge returns Inlined, or the reason not to.
func (o *Optimizer) judge(site callSite, target *mirror.Method) Stat {
	class := target.Class()
	switch {
	case target.CodeOffset == 0:
		return NotInlinedNoCode
	case target.Flags&mirror.MethodInterpretOnly != 0 || !class.IsBoot() && class.Flags&mirror.ClassTrusted == 0 && class.Status < mirror.StatusVerified:
		return NotInlinedUnverified
	}
	depth, recursion := 0, 0
	for e := site.call.Env; e != nil; e = e.Parent {
		if depth++; e.Method == builder.Address(target) {
			recursion++
		}
	}
	size, nodes := len(o.rt.FileOf(class).Code(target.CodeOffset).Insns), o.g.NumNodes()
	limit, budget := warmSize, warmBudget
	switch {
	case site.frequency < rareWeight*loopTurns:
		return NotInlinedCold
	case depth > maxDepth:
		return NotInlinedTooDeep
	case recursion >= maxRecursion:
		return NotInlinedRecursive
	case size <= trivialSize:
		budget = trivialBudget
	case site.frequency < rareFrequency || o.Speculate && target.Decoded == 0 && size > 2*trivialSize:
		return NotInlinedCold
	case site.frequency >= hotFrequency || isGlue(class):
		limit, budget = hotSize, hotBudget
	}
	switch {
	case size > limit:
		return NotInlinedTooBig
	case nodes+size > budget:
		return NotInlinedOverBudget
	}
	return Inlined
}

// isGlue reports whether a class's methods mostly fold away once their arguments are known.
func isGlue(c *mirror.Class) bool { return strings.HasPrefix(c.Desc(), "Ljava/lang/invoke/") }
