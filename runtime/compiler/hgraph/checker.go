package hgraph

import (
	"fmt"
	"slices"
)

// Check analyses g and returns the first broken invariant that it finds.
func (g *Graph) Check() error {
	for _, b := range g.Blocks {
		if !b.Deleted && b != g.Exit {
			if problem := checkEdges(b); problem != "" {
				return fmt.Errorf("B%d: %s", b.ID, problem)
			}
		}
	}
	g.Analyze()
	c := checker{position: make([]int32, g.NumNodes())}
	for _, b := range g.RPO {
		position := int32(0)
		for n := b.First; n != nil; n = n.Next {
			position++
			c.position[n.ID] = position
		}
	}
	for _, b := range g.RPO {
		for _, p := range b.Phis {
			if problem := c.phi(b, p); problem != "" {
				return fmt.Errorf("B%d: v%d Phi: %s", b.ID, p.ID, problem)
			}
		}
		for n := b.First; n != nil; n = n.Next {
			if problem := c.node(b, n); problem != "" {
				return fmt.Errorf("B%d: v%d %v: %s", b.ID, n.ID, n.Op, problem)
			}
		}
	}
	return nil
}

func checkEdges(b *Block) string {
	if b.Last == nil || !b.Last.Op.Is(Terminator) {
		return "no terminator"
	}
	for i, s := range b.Succs {
		if s.Deleted || s.PredIndex(b) < 0 || slices.Index(b.Succs, s) != i {
			return fmt.Sprintf("the edge to B%d is dangling or repeated", s.ID)
		}
	}
	for _, p := range b.Preds {
		if !slices.Contains(p.Succs, b) {
			return fmt.Sprintf("predecessor B%d does not lead here", p.ID)
		}
	}
	for _, p := range b.Phis {
		if len(p.inputs) != len(b.Preds) {
			return fmt.Sprintf("phi v%d has %d inputs for %d predecessors", p.ID, len(p.inputs), len(b.Preds))
		}
	}
	want := len(b.Succs)
	switch b.Last.Op {
	case Goto:
		want = 1
	case If, Try:
		want = 2
	case Return, Throw, Deoptimize, Leave:
		want = 0
	case Switch:
		keys, successors := b.Last.Cases()
		if !slices.IsSorted(keys) || len(keys) > 0 && int(slices.Max(successors)) >= want {
			return "bad switch table"
		}
	}
	if len(b.Succs) != want {
		return fmt.Sprintf("%v with %d successors", b.Last.Op, len(b.Succs))
	}
	return ""
}

type checker struct{ position []int32 }

// available checks that v can be used just before the node at.
func (c *checker) available(v, at *Node) string {
	switch {
	case v.Block == nil:
		return fmt.Sprintf("uses v%d %v, which is in no block", v.ID, v.Op)
	case v.Type == Void:
		return fmt.Sprintf("uses v%d %v, which has no value", v.ID, v.Op)
	case v.Block == at.Block && c.position[v.ID] >= c.position[at.ID], !v.Block.Dominates(at.Block):
		return fmt.Sprintf("is not dominated by v%d %v", v.ID, v.Op)
	case v.Has(Caught) && !v.Block.Succs[0].Dominates(at.Block):
		return fmt.Sprintf("uses v%d %v where that has thrown", v.ID, v.Op)
	}
	return ""
}

func (c *checker) phi(b *Block, p *Node) string {
	if p.Op != Phi || p.Block != b || p.forward != nil {
		return "misplaced"
	}
	for i, in := range p.Inputs() {
		if in.Type != p.Type {
			return fmt.Sprintf("input v%d is %v, not %v", in.ID, in.Type, p.Type)
		}
		if problem := c.available(in, b.Preds[i].Last); problem != "" {
			return problem
		}
	}
	return ""
}

func (c *checker) node(b *Block, n *Node) (problem string) {
	info := n.Op.Info()
	switch {
	case n.Block != b || n.forward != nil || n.Next != nil && n.Next.Prev != n || (n.Next == nil) != (n == b.Last):
		return "badly linked"
	case n.Op == Invalid || n.Op == Phi || n.Op == VirtualObject || n.Op.Is(Terminator) != (n == b.Last):
		return "misplaced"
	case (n.Op == Constant || n.Op == Parameter) && b != b.graph.Entry:
		return "outside the entry block"
	case info.Inputs != Variadic && int(info.Inputs) != len(n.inputs):
		return fmt.Sprintf("has %d inputs", len(n.inputs))
	case n.Op < FirstLowOp && n.Op.Is(NeedsEnv) != (n.Env != nil):
		return "missing or needless environment"
	case n.Has(Caught) && (n.Next == nil || n.Next.Op != Try), n.Op == Try && (n.Prev == nil || !n.Prev.Has(Caught)):
		return "a Caught node and its Try must be neighbours"
	case n.Op == LoadException && (n != b.First || !b.Catches()):
		return "does not start a catch block"
	}
	for _, in := range n.Inputs() {
		if problem := c.available(in, n); problem != "" {
			return problem
		}
	}
	n.Env.Visit(func(v *Node) {
		if p := c.available(v, n); p != "" {
			problem = "its environment " + p
		}
	})
	if problem == "" && !wellTyped(n) {
		return "has inputs of the wrong types"
	}
	return problem
}

func wellTyped(n *Node) bool {
	takes := func(types ...Type) bool {
		return slices.EqualFunc(n.Inputs(), types, func(in *Node, t Type) bool { return in.Type == t })
	}
	t := n.Type
	element := n.Kind.Type()
	if t == Vector || slices.ContainsFunc(n.Inputs(), func(in *Node) bool { return in.Type == Vector }) {
		return true
	}
	switch n.Op {
	case Add, Sub, Mul, Div, Rem, Min, Max, And, Or, Xor:
		// Lowering computes addresses from references.
		return takes(t, t) || !t.IsWide() && (takes(Ref, Int) || takes(Int, Ref) || takes(Int, Int))
	case Shl, Shr, UShr, Ror:
		return takes(t, Int) || takes(Ref, Int)
	case Neg, Abs, Sqrt, Floor, Ceil, Rint, Bound, DivZeroCheck:
		return takes(t)
	case Convert:
		return t == element
	case Compare, Condition:
		return t == Int && (takes(n.In(0).Type, n.In(0).Type) || takes(Ref, Int) || takes(Int, Ref))
	case Select:
		return takes(Int, t, t)
	case If, Switch, DeoptimizeIf:
		return takes(Int)
	case NullCheck, ClinitCheck, ArrayLength, ClassOf, NewInstance, FillArrayData, MonitorEnter, MonitorExit, Throw:
		return takes(Ref)
	case BoundsCheck:
		return takes(Int, Int)
	case CheckCast, ArrayStoreCheck, InstanceOf:
		return takes(Ref, Ref)
	case FieldGet:
		return takes(Ref) && t == element
	case FieldSet:
		return takes(Ref, element)
	case ArrayGet, RawGet:
		return takes(Ref, Int) && t == element
	case ArraySet, RawSet:
		return takes(Ref, Int, element)
	case NewArray:
		return takes(Ref, Int)
	case Return:
		want := n.Block.graph.ReturnType
		return takes(want) || want == Void && takes()
	}
	return true
}
