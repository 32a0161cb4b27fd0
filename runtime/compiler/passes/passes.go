// Package passes builds a method's HGraph and optimises it. One table lists the passes in order.
//
// Every pass keeps two invariants that let loads move freely. A load reaches its object and index
// through the check, or the Bound, that makes it safe. And what a node's Class and flags say holds
// wherever the node is available. The last pass cuts those ties.
//
// An Optimizer keeps its side tables from one method to the next, so that compiling allocates
// next to nothing.
package passes

import (
	"fmt"

	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/compiler/hgraph/builder"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// Level says how hard to work on a method.
type Level uint8

// The levels.
const (
	// Baseline is for warm code, and for the debugger.
	Baseline Level = iota
	Optimized
)

type pass struct {
	name  string
	level Level
	run   func(*Optimizer)
	// needed, if set, says whether the pass could find anything to do.
	needed func(*Optimizer) bool
}

var table = [...]pass{
	{"dead_code", Optimized, (*Optimizer).eliminateDeadCode, nil},
	{"reference_types", Baseline, (*Optimizer).propagateTypes, nil},
	{"inliner", Baseline, (*Optimizer).inline, func(o *Optimizer) bool { return !o.Debuggable }},
	{"gvn", Optimized, (*Optimizer).numberValues, nil},
	{"reference_types$after_gvn", Optimized, (*Optimizer).propagateTypes, nil},
	{"dead_code$after_gvn", Optimized, (*Optimizer).eliminateDeadCode, nil},
	{"full_unroll", Optimized, (*Optimizer).unrollFully, hasLoops},
	{"scalar_replacement", Optimized, (*Optimizer).replaceScalars, nil},
	{"boxing", Optimized, (*Optimizer).inlineBoxing, func(o *Optimizer) bool { return o.hasBoxing }},
	{"licm", Optimized, (*Optimizer).hoistInvariants, hasLoops},
	{"bce", Optimized, (*Optimizer).eliminateBoundsChecks, mayHaveRanges},
	{"licm$after_bce", Optimized, (*Optimizer).hoistInvariants, hasLoops},
	{"gvn$after_bce", Optimized, (*Optimizer).numberValues, hasLoops},
	{"dead_code$after_bce", Optimized, (*Optimizer).eliminateDeadCode, mayHaveRanges},
	{"suspend_checks", Optimized, (*Optimizer).removeSuspendChecks, hasLoops},
	{"write_barriers", Baseline, (*Optimizer).eliminateWriteBarriers, nil},
	{"release", Baseline, (*Optimizer).release, nil},
	{"select", Optimized, (*Optimizer).generateSelects, nil},
	{"vectorize", Optimized, (*Optimizer).vectorize, func(o *Optimizer) bool { return o.Vectors && hasLoops(o) }},
	{"unroll", Optimized, (*Optimizer).unroll, hasLoops},
	{"dead_code$final", Baseline, (*Optimizer).eliminateDeadCode, nil},
	{"code_sinking", Optimized, (*Optimizer).sink, nil},
	{"unseen_exceptions", Baseline, (*Optimizer).markUnseenExceptions, func(o *Optimizer) bool { return !o.Debuggable }},
	{"prepare", Baseline, (*Optimizer).prepare, nil},
}

func hasLoops(o *Optimizer) bool { return len(o.g.Loops) > 0 }

func mayHaveRanges(o *Optimizer) bool { return o.g.HasBoundsChecks || hasLoops(o) }

// Optimizer compiles one method at a time.
type Optimizer struct {
	builder.Options
	// Vectors says that the backend takes vector nodes.
	Vectors bool
	// KeepObjects turns scalar replacement off.
	KeepObjects bool
	// Check runs the graph checker after each pass.
	Check bool
	// Trace, if set, is shown the graph after the builder and after each pass.
	Trace func(pass string, g *h.Graph)
	// Judged, if set, is told what the inliner made of each call: Inlined, or why not.
	Judged func(call *h.Node, target *mirror.Method, verdict Stat)
	Stats  Stats

	rt      *builder.Runtime
	builder *builder.Builder
	g       *h.Graph
	level   Level
	// released: loads no longer hang on their checks, so nothing may be hoisted.
	released  bool
	hasBoxing bool

	// rewriters remembers the answers of rewritesFinals.
	rewriters map[*mirror.Class]bool

	marks []bool
	work  []*h.Node

	types      typeState
	values     valueTable
	inliner    inliner
	escapes    escapeState
	members    members
	exceptions exceptionState
	fields     []*mirror.Field
	ranges     rangeState
	effects    []h.Effects
	proven     []provenFact
	homes      []*h.Block
	copies     []*h.Node
	simple     []countedLoop
	turns      []float32
	roles      []role
}

// New returns an optimizer for the methods of one VM.
func New(rt *builder.Runtime) *Optimizer {
	o := &Optimizer{rt: rt, builder: builder.New(rt), rewriters: map[*mirror.Class]bool{}}
	o.builder.Simplify = o.simplify
	return o
}

// Compile resets g and makes it the graph of m, ready for lowering.
func (o *Optimizer) Compile(g *h.Graph, m *mirror.Method, level Level) error {
	o.start(g, level)
	if err := o.builder.Build(g, m); err != nil {
		return err
	}
	return o.runPasses()
}

// CompileOSR is Compile for an entry at the loop header at a dex pc.
func (o *Optimizer) CompileOSR(g *h.Graph, m *mirror.Method, pc uint32, level Level) error {
	o.start(g, level)
	if err := o.builder.BuildOSR(g, m, pc); err != nil {
		return err
	}
	return o.runPasses()
}

func (o *Optimizer) start(g *h.Graph, level Level) {
	o.g = g
	o.level = level
	o.builder.Options = o.Options
	o.released = false
	o.hasBoxing = false
	if o.Debuggable {
		o.level = Baseline
	}
}

func (o *Optimizer) runPasses() error {
	if err := o.finish("builder"); err != nil {
		return err
	}
	for i := range table {
		p := &table[i]
		if p.level > o.level || p.needed != nil && !p.needed(o) {
			continue
		}
		p.run(o)
		if err := o.finish(p.name); err != nil {
			return err
		}
	}
	return nil
}

func (o *Optimizer) finish(pass string) error {
	if o.Check {
		if err := o.g.Check(); err != nil {
			return fmt.Errorf("%v: after %s: %w", o.rt.Method(o.g.Method), pass, err)
		}
	}
	o.g.Analyze()
	if o.Trace != nil {
		o.Trace(pass, o.g)
	}
	return nil
}

// walkDominators visits the dominator tree, each block after all its forward predecessors.
// enter returns a mark, which leave is given once the block's subtree is done.
func (o *Optimizer) walkDominators(marks *[]int32, enter func(*h.Block) int32, leave func(mark int32)) {
	o.g.Analyze()
	stack := (*marks)[:0]
	for b := o.g.Entry; b != nil; {
		stack = append(stack, enter(b))
		next := b.DomChild
		for ; next == nil && b != nil; b = b.Dom {
			leave(stack[len(stack)-1])
			stack = stack[:len(stack)-1]
			next = b.DomSibling
		}
		b = next
	}
	*marks = stack
}

// entryTest returns the test whose outcome leads to b and only there, or nil.
func entryTest(b *h.Block) (test *h.Node, outcome bool) {
	if len(b.Preds) != 1 || b.Preds[0].Last.Op != h.If {
		return nil, false
	}
	return b.Preds[0].Last.In(0), b.Preds[0].Succs[0] == b
}

// completedBefore returns the Caught node that has just completed when b starts, or nil.
func completedBefore(b *h.Block) *h.Node {
	if len(b.Preds) != 1 || b.Preds[0].Last.Op != h.Try || b.Preds[0].Succs[0] != b {
		return nil
	}
	return b.Preds[0].Last.Prev
}

// grown returns table with room for index i.
func grown[T any](table []T, i int32) []T {
	var zero T
	for int(i) >= len(table) {
		table = append(table, zero)
	}
	return table
}
