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
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// scope says which compilations run a pass.
type scope uint8

const (
	always     scope = iota
	optimizing       // not the quick ones: see Optimizer.isQuick
)

type pass struct {
	name  string
	scope scope
	run   func(*Optimizer)
	// needed, if set, says whether the pass could find anything to do.
	needed func(*Optimizer) bool
}

var table = [...]pass{
	{"dead_code", optimizing, (*Optimizer).eliminateDeadCode, nil},
	{"reference_types", always, (*Optimizer).propagateTypes, nil},
	{"inliner", always, (*Optimizer).inline, notDebuggable},
	{"gvn", optimizing, (*Optimizer).numberValues, nil},
	{"reference_types$after_gvn", optimizing, (*Optimizer).propagateTypes, nil},
	{"dead_code$after_gvn", optimizing, (*Optimizer).eliminateDeadCode, nil},
	{"full_unroll", optimizing, (*Optimizer).unrollFully, hasLoops},
	{"scalar_replacement", optimizing, (*Optimizer).replaceScalars, nil},
	{"boxing", optimizing, (*Optimizer).inlineBoxing, func(o *Optimizer) bool { return o.hasBoxing }},
	{"licm", optimizing, (*Optimizer).hoistInvariants, hasLoops},
	{"bce", optimizing, (*Optimizer).eliminateBoundsChecks, mayHaveRanges},
	{"licm$after_bce", optimizing, (*Optimizer).hoistInvariants, hasLoops},
	{"gvn$after_bce", optimizing, (*Optimizer).numberValues, hasLoops},
	{"dead_code$after_bce", optimizing, (*Optimizer).eliminateDeadCode, mayHaveRanges},
	{"suspend_checks", optimizing, (*Optimizer).removeSuspendChecks, hasLoops},
	{"write_barriers", always, (*Optimizer).eliminateWriteBarriers, nil},
	{"release", always, (*Optimizer).release, nil},
	{"select", optimizing, (*Optimizer).generateSelects, nil},
	{"vectorize", optimizing, (*Optimizer).vectorize, func(o *Optimizer) bool { return o.Vectors && hasLoops(o) }},
	{"unroll", optimizing, (*Optimizer).unroll, hasLoops},
	{"dead_code$final", always, (*Optimizer).eliminateDeadCode, nil},
	{"code_sinking", optimizing, (*Optimizer).sink, nil},
	{"unseen_exceptions", always, (*Optimizer).markUnseenExceptions, notDebuggable},
	{"prepare", always, (*Optimizer).prepare, nil},
}

func notDebuggable(o *Optimizer) bool { return !o.Debuggable }

func hasLoops(o *Optimizer) bool { return len(o.g.Loops) > 0 }

func mayHaveRanges(o *Optimizer) bool { return o.g.HasBoundsChecks || hasLoops(o) }

// Optimizer compiles one method at a time.
type Optimizer struct {
	builder.Options
	// Vectors says that the backend takes vector nodes.
	Vectors bool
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
	// released: loads no longer hang on their checks, so nothing may be hoisted.
	released  bool
	hasBoxing bool

	handles wellknown.HandlePath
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
func (o *Optimizer) Compile(g *h.Graph, m *mirror.Method) error {
	o.start(g)
	if err := o.builder.Build(g, m); err != nil {
		return err
	}
	return o.runPasses()
}

// CompileOSR is Compile for an entry at the loop header at a dex pc.
func (o *Optimizer) CompileOSR(g *h.Graph, m *mirror.Method, pc uint32) error {
	o.start(g)
	if err := o.builder.BuildOSR(g, m, pc); err != nil {
		return err
	}
	return o.runPasses()
}

func (o *Optimizer) start(g *h.Graph) {
	o.g = g
	o.builder.Options = o.Options
	o.released = false
	o.hasBoxing = false
}

// isQuick reports whether this compilation does without most passes, as baseline code and the debugger's do.
func (o *Optimizer) isQuick() bool { return o.Baseline || o.Debuggable }

func (o *Optimizer) runPasses() error {
	if err := o.finish("builder"); err != nil {
		return err
	}
	for i := range table {
		p := &table[i]
		if p.scope == optimizing && o.isQuick() || p.needed != nil && !p.needed(o) {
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
