package hgraph

import (
	"fmt"
	"strings"
)

var dotEscaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`)

// Dot returns g as a Graphviz digraph. Catch edges are dashed and back edges bold.
func (p Printer) Dot(g *Graph, title string) string {
	g.Analyze()
	var w strings.Builder
	title = dotEscaper.Replace(title)
	fmt.Fprintf(&w, "digraph \"%s\" {\n", title)
	fmt.Fprintf(&w, "  label=\"%s\"; labelloc=t;\n  node [shape=box fontname=monospace];\n", title)
	for _, b := range g.RPO {
		fmt.Fprintf(&w, `  B%d [label="%s\l`, b.ID, blockTitle(b))
		for _, n := range b.nodes() {
			w.WriteString(dotEscaper.Replace(p.Node(n)) + `\l`)
		}
		w.WriteString("\"];\n")
		for _, s := range b.Succs {
			style := "solid"
			if s.Catches() {
				style = "dashed"
			} else if s.Order <= b.Order {
				style = "bold"
			}
			fmt.Fprintf(&w, "  B%d -> B%d [style=%s];\n", b.ID, s.ID, style)
		}
	}
	return w.String() + "}\n"
}

// CFGHeader returns what precedes the passes of one method in a c1visualizer file.
func (p Printer) CFGHeader(g *Graph) string {
	name := p.names().MethodName(g.Method)
	return fmt.Sprintf("begin_compilation\n  name %q\n  method %q\n  date 0\nend_compilation\n", name, name)
}

// CFG returns g in the c1visualizer format, as one pass.
func (p Printer) CFG(g *Graph, pass string) string {
	g.CountUses()
	var w strings.Builder
	fmt.Fprintf(&w, "begin_cfg\n  name %q\n", pass)
	for _, b := range g.RPO {
		normal := b.Succs
		handlers := []*Block(nil)
		flags := ""
		if b.Last.Op == Try {
			normal = b.Succs[:1]
			handlers = b.Succs[1:]
		}
		if b.Catches() {
			flags = ` "catch_block"`
		}
		fmt.Fprintf(&w, "  begin_block\n    name \"B%d\"\n    from_bci %d\n    to_bci -1\n", b.ID, b.Pos.PC)
		fmt.Fprintf(&w, "    predecessors%s\n    successors%s\n    xhandlers%s\n    flags%s\n",
			blockList(b.Preds, ` "B%d"`), blockList(normal, ` "B%d"`), blockList(handlers, ` "B%d"`), flags)
		if b.Dom != nil {
			fmt.Fprintf(&w, "    dominator \"B%d\"\n", b.Dom.ID)
		}
		w.WriteString("    begin_states\n      begin_locals\n        size 0\n        method \"None\"\n")
		w.WriteString("      end_locals\n    end_states\n    begin_HIR\n")
		for _, n := range b.nodes() {
			fmt.Fprintf(&w, "      %d %d v%d %s <|@\n", n.Pos.PC, n.Uses, n.ID, p.operation(n))
		}
		w.WriteString("    end_HIR\n  end_block\n")
	}
	return w.String() + "end_cfg\n"
}
