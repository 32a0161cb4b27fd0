package native

import (
	"cmp"
	"maps"
	"slices"

	"github.com/dextab/dextab/backend-native/lir"
	"github.com/dextab/dextab/runtime/compiler/hgraph"
)

// LiveRange says where a value is kept for its later uses.
type LiveRange struct {
	Node  *hgraph.Node
	Spans []Span
}

// Span is the code from one offset up to another, during which a value is in a Place: a register's name, or "stack".
type Span struct {
	From, To int
	Place    string
}

// occupants maps each place that will be read to the value in it.
type occupants map[lir.Loc]*hgraph.Node

// LiveRanges shows the allocation of the function that was emitted last, in order of first
// appearance. It reads the graph, so that must not have been reset.
func (c *Compiler) LiveRanges() []LiveRange {
	f := &c.function
	entries := map[*hgraph.Block]occupants{}
	for changed := true; changed; {
		changed = false
		for _, b := range slices.Backward(f.Blocks) {
			live := c.walkBack(b, entries, func(*lir.Instr, occupants) {})
			changed = changed || len(live) != len(entries[b.Block])
			entries[b.Block] = live
		}
	}
	spans := map[*hgraph.Node][]Span{}
	for _, b := range f.Blocks {
		c.walkBack(b, entries, func(in *lir.Instr, live occupants) {
			for loc, n := range live {
				span := Span{int(c.code.Entry) + int(in.Start), int(c.code.Entry) + int(in.End), "stack"}
				if loc.Kind() == lir.Register {
					span.Place = c.emitter.RegisterName(loc.Reg())
				}
				if span.From < span.To {
					spans[n] = append(spans[n], span)
				}
			}
		})
	}
	var ranges []LiveRange
	for n, pieces := range spans {
		ranges = append(ranges, LiveRange{n, join(pieces)})
	}
	slices.SortFunc(ranges, func(a, b LiveRange) int {
		return cmp.Or(cmp.Compare(a.Spans[0].From, b.Spans[0].From), cmp.Compare(a.Node.ID, b.Node.ID))
	})
	return ranges
}

// walkBack shows what is live during each instruction of b, and returns what is live at its start.
func (c *Compiler) walkBack(
	b *lir.Block, entries map[*hgraph.Block]occupants, visit func(*lir.Instr, occupants),
) occupants {
	live := occupants{}
	for _, s := range b.Succs {
		for loc, n := range entries[s] {
			if n.Op == hgraph.Phi && n.Block == s {
				n = n.In(s.PredIndex(b.Block))
			}
			live[loc] = n
		}
	}
	read := func(loc lir.Loc, n *hgraph.Node) {
		if loc.Kind() != lir.Constant {
			live[loc] = n
		}
	}
	for i := range slices.Backward(b.Instrs) {
		in := &b.Instrs[i]
		during := maps.Clone(live)
		delete(live, in.Out.Loc)
		for _, arg := range in.Args {
			read(arg.Loc, arg.Node)
		}
		for loc, n := range live {
			if _, taken := during[loc]; !taken {
				during[loc] = n
			}
		}
		visit(in, during)
		for _, m := range slices.Backward(in.Moves) {
			delete(live, m.To)
			read(m.From, m.Node)
		}
	}
	return live
}

func join(pieces []Span) (spans []Span) {
	slices.SortFunc(pieces, func(a, b Span) int {
		return cmp.Or(cmp.Compare(a.Place, b.Place), cmp.Compare(a.From, b.From))
	})
	for _, piece := range pieces {
		if last := len(spans) - 1; last >= 0 && spans[last].Place == piece.Place && spans[last].To >= piece.From {
			spans[last].To = piece.To
		} else {
			spans = append(spans, piece)
		}
	}
	slices.SortStableFunc(spans, func(a, b Span) int { return cmp.Compare(a.From, b.From) })
	return spans
}
