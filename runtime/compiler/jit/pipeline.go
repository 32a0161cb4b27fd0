package jit

import (
	"fmt"
	"runtime/debug"

	"github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/compiler/hgraph/builder"
	"github.com/dextab/dextab/runtime/compiler/lower"
	"github.com/dextab/dextab/runtime/compiler/passes"
	"github.com/dextab/dextab/runtime/core/heap"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// Pipeline takes a method from dex to a backend's code: builder, passes, lowering, emitter. It
// runs nothing, so it also serves to show what the compiler makes of a method.
type Pipeline struct {
	// Check runs the graph checker after each step, and the register allocation checker at the end.
	Check bool
	// Observe, if set, is shown the graph after each step.
	Observe func(step string, g *hgraph.Graph)

	backend Backend
	runtime *builder.Runtime
	graph   *hgraph.Graph
	passes  *passes.Optimizer
	sites   *lower.Sites
	stubs   *lower.Stubs
	lowerer *lower.Lowerer
}

// Unit is what to compile.
type Unit struct {
	builder.Options
	Method *mirror.Method
	// OSR asks for code that takes over a frame at the loop header at DexPC.
	OSR   bool
	DexPC uint32
}

func (u *Unit) String() string {
	if u.OSR {
		return fmt.Sprintf("%v@%#x", u.Method, u.DexPC)
	}
	return u.Method.String()
}

// Tier names the kind of code.
func (u *Unit) Tier() string {
	if u.Baseline {
		return "baseline"
	}
	return "optimised"
}

// Output is a compiled unit.
type Output struct {
	Entry, FrameSize uint32
	// Assumptions is good until the next compilation.
	Assumptions []hgraph.Assumption
}

// NewPipeline returns a pipeline that emits to backend.
func NewPipeline(linker builder.Linker, backend Backend) *Pipeline {
	p := &Pipeline{backend: backend, runtime: builder.NewRuntime(linker), graph: hgraph.New(), sites: lower.NewSites()}
	p.passes = passes.New(p.runtime)
	p.passes.Vectors = backend.Traits().Vectors
	p.stubs = lower.NewStubs(backend.Emit)
	p.lowerer = lower.New(mem.PtrOf(linker.BootLoader()), p.sites, p.stubs)
	p.lowerer.NewStacks = backend.Traits().NewStacks
	return p
}

// Passes returns the optimiser, for its counts and hooks.
func (p *Pipeline) Passes() *passes.Optimizer { return p.passes }

// Names names the classes and members in this pipeline's graphs.
func (p *Pipeline) Names() hgraph.Names { return p.runtime }

// Compile emits a unit, whose sites will carry the number owner. Even a panic becomes an error,
// since the interpreter can always run the method. IsFault tells which errors are bugs.
func (p *Pipeline) Compile(u *Unit, owner uint32) (out Output, err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case heap.Exhausted:
			err = hgraph.Declined(cause.Error())
		default:
			err = &crash{cause: cause, stack: debug.Stack()}
		}
	}()
	g := p.graph
	p.passes.Options = u.Options
	p.passes.Check = p.Check
	p.passes.Trace = p.Observe
	p.lowerer.Baseline = u.Baseline
	if u.OSR {
		err = p.passes.CompileOSR(g, u.Method, u.DexPC)
	} else {
		err = p.passes.Compile(g, u.Method)
	}
	if err != nil {
		return out, err
	}
	f, err := p.lowerer.Lower(g, owner)
	if err == nil && p.Check {
		err = g.Check()
	}
	if err != nil {
		return out, fmt.Errorf("lowering: %w", err)
	}
	if p.Observe != nil {
		p.Observe("lowering", g)
	}
	f.Name = u.String()
	f.Check = p.Check
	entry, err := p.backend.Emit(&f)
	return Output{entry, f.FrameSize, g.Assumptions}, err
}
