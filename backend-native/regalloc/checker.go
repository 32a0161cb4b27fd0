package regalloc

import (
	"fmt"
	"maps"
	"slices"

	"github.com/dextab/dextab/backend-native/lir"
	"github.com/dextab/dextab/runtime/compiler/hgraph"
)

// contents says which values each place is sure to hold. A place holds several when a phi is a copy of its input.
type contents map[lir.Loc][]*hgraph.Node

// Check proves an allocation by running it on the names of values: on every path, each
// instruction must find each operand in the place that it was given. It shares nothing with the allocator.
func Check(f *lir.Function) error {
	entries := map[*hgraph.Block]contents{f.Graph.Entry: {}}
	for _, param := range f.Params {
		entries[f.Graph.Entry][param.Loc] = []*hgraph.Node{param.Node}
	}
	// What is known only shrinks, so a failure on an early round is a failure.
	for changed := true; changed; {
		changed = false
		for _, b := range f.Blocks {
			c := maps.Clone(entries[b.Block])
			for i := range b.Instrs {
				if problem := c.run(f.Target, &b.Instrs[i]); problem != "" {
					return fmt.Errorf("B%d: v%d %v: %s", b.ID, b.Instrs[i].Node.ID, b.Instrs[i].Node.Op, problem)
				}
			}
			for _, s := range b.Succs {
				arriving := c.across(b, f.BlockOf(s))
				if known, ok := entries[s]; !ok {
					entries[s] = arriving
				} else if known.intersect(arriving) && s.IsLoopHeader() {
					changed = true
				}
			}
		}
	}
	return nil
}

func (c contents) has(loc lir.Loc, n *hgraph.Node) bool {
	return loc.Kind() == lir.Constant && n.Op == hgraph.Constant || slices.Contains(c[loc], n)
}

func (c contents) run(target *lir.Target, in *lir.Instr) (problem string) {
	for _, m := range in.Moves {
		if !c.has(m.From, m.Node) {
			return fmt.Sprintf("a move does not find v%d in %v", m.Node.ID, m.From)
		}
		c[m.To] = c[m.From]
		if m.From.Kind() == lir.Constant {
			c[m.To] = []*hgraph.Node{m.Node}
		}
	}
	for _, arg := range in.Args {
		kind := arg.Loc.Kind()
		switch {
		case !c.has(arg.Loc, arg.Node):
			return fmt.Sprintf("v%d is not in %v", arg.Node.ID, arg.Loc)
		case arg.Need == lir.InRegister && !(target.Allocatable & lir.ClassOf(arg.Node.Type)).Has(arg.Loc.Reg()),
			arg.Need == lir.RegisterOrMemory && kind == lir.Constant,
			arg.Need == lir.Immediate && kind != lir.Constant,
			in.EarlyOut && arg.Loc == in.Out.Loc:
			return fmt.Sprintf("v%d must not be in %v", arg.Node.ID, arg.Loc)
		}
	}
	lost := in.Clobbers | target.Scratch.Set() | target.FloatScratch.Set()
	maps.DeleteFunc(c, func(loc lir.Loc, _ []*hgraph.Node) bool {
		return lost.Has(loc.Reg()) || loc.Kind() == lir.Outgoing
	})
	if out := in.Out; out.Node != nil {
		if !(target.Allocatable & lir.ClassOf(out.Node.Type)).Has(out.Loc.Reg()) {
			return fmt.Sprintf("the result must not be in %v", out.Loc)
		}
		c.forget(func(n *hgraph.Node) bool { return n == out.Node })
		c[out.Loc] = []*hgraph.Node{out.Node}
	}
	return ""
}

// forget drops the copies of values that are being defined again.
func (c contents) forget(stale func(*hgraph.Node) bool) {
	for loc, nodes := range c {
		if slices.ContainsFunc(nodes, stale) {
			c[loc] = slices.DeleteFunc(slices.Clone(nodes), stale)
		}
	}
}

// across returns the contents at the start of s, coming from b.
func (c contents) across(b, s *lir.Block) contents {
	after := maps.Clone(c)
	after.forget(func(n *hgraph.Node) bool { return n.Op == hgraph.Phi && n.Block == s.Block })
	for i, phi := range s.Phis {
		if loc := s.PhiLocs[i]; c.has(loc, phi.In(s.PredIndex(b.Block))) {
			after[loc] = append(slices.Clip(after[loc]), phi)
		}
	}
	return after
}

func (c contents) intersect(other contents) (changed bool) {
	for loc, nodes := range c {
		isMissing := func(n *hgraph.Node) bool { return !slices.Contains(other[loc], n) }
		kept := slices.DeleteFunc(slices.Clone(nodes), isMissing)
		c[loc] = kept
		changed = changed || len(kept) != len(nodes)
	}
	return changed
}
