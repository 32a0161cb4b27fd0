package inspect

import (
	"errors"
	"fmt"
	"strings"

	backendwasm "github.com/dextab/dextab/backend-wasm"
	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/compiler/hgraph/builder"
	"github.com/dextab/dextab/runtime/compiler/jit"
	"github.com/dextab/dextab/runtime/compiler/passes"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/tools/debug"
)

// maxCallees bounds the methods that are linked for the inliner's sake.
const maxCallees = 400

// block is a basic block of an HGraph, or of JVM code.
type block struct {
	ID    int32   `json:"id"`
	Nodes []node  `json:"nodes,omitempty"`
	Succs []int32 `json:"succs,omitempty"`
	// Handlers are where its exceptions go.
	Handlers []int32 `json:"handlers,omitempty"`
	// Dominator is its immediate one, and Loop the header of the innermost loop that it is in.
	Dominator *int32 `json:"dominator,omitempty"`
	Loop      *int32 `json:"loop,omitempty"`
	Depth     int32  `json:"depth,omitempty"`
	Catches   bool   `json:"catches,omitempty"`
	Cold      bool   `json:"cold,omitempty"`
}

type node struct {
	debug.Place
	ID   int32  `json:"id"`
	Text string `json:"text"`
	Phi  bool   `json:"phi,omitempty"`
	// Env is what it keeps for the interpreter to take over with.
	Env string `json:"env,omitempty"`
}

// pass is the graph after one step of the compiler, and what that step counted.
type pass struct {
	Name   string   `json:"name"`
	Blocks []block  `json:"blocks"`
	Counts []string `json:"counts,omitempty"`
}

// call is what the inliner made of one call.
type call struct {
	debug.Place
	Caller  string `json:"caller"`
	Target  string `json:"target"`
	Verdict string `json:"verdict"`
}

type graphs struct {
	Passes []pass `json:"passes"`
	Calls  []call `json:"calls"`
	// Profiled says that the compiler speculated on what the run had seen.
	Profiled bool `json:"profiled"`
}

// compilation is one method on its way through the real pipeline.
type compilation struct {
	*jit.Pipeline
	debug.Locator
	runtime *builder.Runtime
	unit    jit.Unit
	places  map[hgraph.Pos]debug.Place
}

// prepare compiles as for ahead of time or, once the program has run, as the JIT would.
func (s *session) prepare(m method, backend jit.Backend) (*compilation, error) {
	linked, err := s.linkToCompile(m)
	if err != nil {
		return nil, err
	}
	if linked.Flags&mirror.MethodInterpretOnly != 0 || linked.CodeOffset == 0 {
		return nil, errors.New("this method is always interpreted, because it uses a class that is missing")
	}
	l := s.machine.Interpreter().Linker
	c := &compilation{
		Pipeline: jit.NewPipeline(l, backend),
		Locator:  debug.Locator{Linker: l, Sources: s.Sources},
		runtime:  builder.NewRuntime(l),
		unit:     jit.Unit{Method: linked},
		places:   map[hgraph.Pos]debug.Place{},
	}
	if s.run != nil && s.Tier != protocol.TierJIT && linked.Decoded != 0 {
		c.unit.Speculate = true
		c.unit.Failed = func(hgraph.Pos, hgraph.Reason) bool { return false }
	} else {
		s.machine.LinkUses([]*mirror.Method{linked}, maxCallees)
	}
	return c, nil
}

func (c *compilation) compile() error {
	if _, err := c.Compile(&c.unit, 0); err != nil {
		return fmt.Errorf("this method stays with the interpreter: %w", err)
	}
	return nil
}

func (c *compilation) place(pos hgraph.Pos) debug.Place {
	place, ok := c.places[pos]
	if !ok && pos.Method != 0 {
		place = c.PlaceOf(c.runtime.Method(pos.Method), pos.PC)
		c.places[pos] = place
	}
	return place
}

// ClassName and the three methods below make a compilation an hgraph.Names that leaves packages out.
func (c *compilation) ClassName(class uint32) string {
	return debug.SimpleName(c.runtime.Class(class).Desc())
}

func (c *compilation) MethodName(method uint32) string {
	name, _, _ := strings.Cut(debug.LabelOf(c.runtime.Method(method)), "(")
	return name
}

func (c *compilation) FieldName(field uint32) string {
	f := c.runtime.Field(field)
	return debug.SimpleName(f.Class().Desc()) + "." + f.Name()
}

func (c *compilation) ObjectName(object uint32) string {
	const maxQuoted = 24
	o := c.runtime.Object(object)
	switch class := o.Class(); class {
	case c.Linker.Known.Class:
		return c.ClassName(object) + ".class"
	case c.Linker.Known.String:
		units := c.Linker.AppendUTF16(nil, o)
		if len(units) > maxQuoted {
			return debug.Quote(units[:maxQuoted]) + "…"
		}
		return debug.Quote(units)
	default:
		return debug.SimpleName(class.Desc())
	}
}

func (s *session) graphs(m method) (*graphs, error) {
	c, err := s.prepare(m, backendwasm.NewLister())
	if err != nil {
		return nil, err
	}
	out := &graphs{Calls: []call{}, Profiled: c.unit.Speculate}
	optimizer := c.Passes()
	addCall := func(n *hgraph.Node, target *mirror.Method, verdict string) {
		caller := debug.LabelOf(c.runtime.Method(n.Pos.Method))
		out.Calls = append(out.Calls, call{c.place(n.Pos), caller, debug.LabelOf(target), verdict})
	}
	optimizer.Judged = func(n *hgraph.Node, target *mirror.Method, verdict passes.Stat) {
		addCall(n, target, verdict.String())
	}
	c.Observe = func(step string, g *hgraph.Graph) {
		p := pass{Name: step, Blocks: c.blocks(g)}
		for stat, count := range optimizer.Stats.All() {
			p.Counts = append(p.Counts, fmt.Sprintf("%v: %d", stat, count))
		}
		out.Passes = append(out.Passes, p)
		optimizer.Stats = passes.Stats{}
		if step != "inliner" {
			return
		}
		// The inliner never comes to judge a call whose target is not known.
		for _, b := range g.RPO {
			for n := b.First; n != nil; n = n.Next {
				if n.Op == hgraph.InvokeVirtual || n.Op == hgraph.InvokeInterface {
					addCall(n, c.runtime.Method(n.Ref), "not inlined: receiver unknown")
				}
			}
		}
	}
	return out, c.compile()
}

func (c *compilation) blocks(g *hgraph.Graph) (blocks []block) {
	g.Analyze()
	for _, b := range g.RPO {
		out := block{ID: b.ID, Catches: b.Catches(), Cold: b.Cold}
		if b.Dom != nil && b != g.Entry {
			out.Dominator = new(b.Dom.ID)
		}
		if b.Loop != nil {
			out.Loop = new(b.Loop.Header.ID)
			out.Depth = b.Loop.Depth
		}
		for _, next := range b.Succs {
			if next.Catches() {
				out.Handlers = append(out.Handlers, next.ID)
			} else {
				out.Succs = append(out.Succs, next.ID)
			}
		}
		for _, phi := range b.Phis {
			out.Nodes = append(out.Nodes, c.node(phi))
		}
		for n := b.First; n != nil; n = n.Next {
			if n.Op != hgraph.Constant { // Its users show it by value.
				out.Nodes = append(out.Nodes, c.node(n))
			}
		}
		blocks = append(blocks, out)
	}
	return blocks
}

func (c *compilation) node(n *hgraph.Node) node {
	out := node{Place: c.place(n.Pos), ID: n.ID, Phi: n.Op == hgraph.Phi}
	out.Text = withJavaFloats(n, hgraph.Printer{Names: c, HideEnvs: true}.Node(n))
	if n.Env != nil {
		out.Env = strings.TrimPrefix(withJavaFloats(n, hgraph.Printer{Names: c}.Node(n)), out.Text)
	}
	return out
}
