package hgraph

import (
	"fmt"
	"slices"
	"strings"
)

// Names turns permanent addresses into text.
type Names interface {
	ClassName(class uint32) string
	MethodName(method uint32) string
	FieldName(field uint32) string
	// ObjectName describes a constant reference.
	ObjectName(object uint32) string
}

type addressNames struct{}

func (addressNames) ClassName(a uint32) string  { return fmt.Sprintf("%#x", a) }
func (addressNames) MethodName(a uint32) string { return fmt.Sprintf("%#x", a) }
func (addressNames) FieldName(a uint32) string  { return fmt.Sprintf("%#x", a) }
func (addressNames) ObjectName(a uint32) string { return fmt.Sprintf("%#x", a) }

// Printer shows graphs as text, for Graphviz, and for c1visualizer.
type Printer struct {
	// Names may be nil, which prints addresses.
	Names Names
	// HideEnvs leaves environments out.
	HideEnvs bool
}

func (p Printer) names() Names {
	if p.Names == nil {
		return addressNames{}
	}
	return p.Names
}

func (g *Graph) String() string { return Printer{}.Text(g) }

func (n *Node) String() string { return Printer{}.Node(n) }

// Text lists g's blocks in reverse post order, a node on each line.
func (p Printer) Text(g *Graph) string {
	g.Analyze()
	var w strings.Builder
	for _, b := range g.RPO {
		w.WriteString(blockTitle(b) + "\n")
		for _, n := range b.nodes() {
			w.WriteString("  " + p.Node(n) + "\n")
		}
	}
	return w.String()
}

func (b *Block) nodes() []*Node {
	all := append([]*Node(nil), b.Phis...)
	for n := b.First; n != nil; n = n.Next {
		all = append(all, n)
	}
	return all
}

func blockList(blocks []*Block, format string) (text string) {
	for _, b := range blocks {
		text += fmt.Sprintf(format, b.ID)
	}
	return text
}

func blockTitle(b *Block) string {
	title := fmt.Sprintf("B%d:", b.ID)
	if len(b.Preds) > 0 {
		title += " <-" + blockList(b.Preds, " B%d")
	}
	if b.Loop != nil {
		title += fmt.Sprintf(" loop:B%d depth:%d", b.Loop.Header.ID, b.Loop.Depth)
		if b.IsLoopHeader() && b.Loop.Irreducible {
			title += " irreducible"
		}
	}
	if b.Catches() {
		title += " catch"
	}
	if b.Cold {
		title += " cold"
	}
	return title
}

// Node shows one node. Constant inputs appear by value.
func (p Printer) Node(n *Node) string {
	if n.Type == Void {
		return p.operation(n)
	}
	return fmt.Sprintf("v%d = %s", n.ID, p.operation(n))
}

func (p Printer) operation(n *Node) string {
	text := n.Op.String()
	if n.Type != Void {
		text += "." + n.Type.String()
	}
	for _, in := range n.Inputs() {
		text += " " + p.operand(in)
	}
	text += p.attributes(n)
	for i, name := range [...]string{"caught", "non-null", "exact", "immutable", "no-barrier"} {
		if n.Has(1 << i) {
			text += " " + name
		}
	}
	if n.Has(Unseen) {
		text += " unseen"
	}
	if n.Reason != ReasonNone {
		text += " deopt:" + n.Reason.String()
	}
	if n.Block != nil && n == n.Block.Last && len(n.Block.Succs) > 0 {
		text += " ->" + blockList(n.Block.Succs, " B%d")
	}
	for e := n.Env; e != nil && !p.HideEnvs; e = e.Parent {
		values := slices.Repeat([]string{p.operand(nil)}, int(e.Size))
		for i, vreg := range e.VRegs {
			values[vreg] = p.operand(e.Value(i))
		}
		text += fmt.Sprintf(" env@%d[%s]", e.PC, strings.Join(values, " "))
	}
	return text
}

func (p Printer) operand(n *Node) string {
	switch {
	case n == nil:
		return "_"
	case n.Op == VirtualObject:
		return "{" + p.operation(n) + "}"
	case n.Op != Constant:
		return fmt.Sprintf("v%d", n.ID)
	case n.Type.IsFloat():
		return fmt.Sprintf("#%v", n.FloatValue())
	case n.Type != Ref:
		return fmt.Sprintf("#%d", n.Aux)
	case n.Aux == 0:
		return "#null"
	}
	return "#" + p.names().ObjectName(uint32(n.Aux))
}

func (p Printer) attributes(n *Node) (text string) {
	switch n.Op {
	case Constant:
		return " " + p.operand(n)
	case Condition:
		return " " + n.Cond.String()
	case If:
		if probability, known := n.Probability(); known {
			return fmt.Sprintf(" %.0f%%", 100*probability)
		}
	case Switch:
		keys, successors := n.Cases()
		return fmt.Sprint(" ", keys, successors)
	case FieldGet, FieldSet:
		text = " " + p.names().FieldName(n.Ref)
	case InvokeStatic, InvokeVirtual, InvokeInterface:
		text = " " + p.names().MethodName(n.Ref)
	default:
		if n.Kind != KindVoid {
			text += " " + n.Kind.String()
		}
		if n.Aux != 0 || n.Op == Parameter {
			text += fmt.Sprintf(" aux:%d", n.Aux)
		}
		if n.Ref != 0 && n.Op != Parameter {
			text += fmt.Sprintf(" ref:%#x", n.Ref)
		}
	}
	if n.Class != 0 {
		text += " class:" + p.names().ClassName(n.Class)
	}
	return text
}
