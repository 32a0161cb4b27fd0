package hgraph

import "slices"

// Loop is a natural loop.
type Loop struct {
	// Index is the position in Graph.Loops.
	Index  int32
	Header *Block
	Parent *Loop
	// Depth is 1 for an outermost loop.
	Depth int32
	// Blocks is the loop's part of Graph.RPO, nested loops included.
	Blocks []*Block
	// Innermost: no loop is nested in this one.
	Innermost bool
	// Irreducible: the loop had several entries, among which its header now dispatches.
	Irreducible bool

	size, cursor int32
}

// PreHeader returns the block that enters the loop; phis take their first input from it.
func (l *Loop) PreHeader() *Block { return l.Header.Preds[0] }

// Latch returns the block that jumps back; phis take their second input from it.
func (l *Loop) Latch() *Block { return l.Header.Preds[1] }

// Contains reports whether b is in l or in a loop nested in it.
func (l *Loop) Contains(b *Block) bool {
	return uint32(b.Order-l.Header.Order) < uint32(len(l.Blocks))
}

// simplifyLoops gives each header one entering and one back edge, in that order, and reports
// whether that took new blocks.
func (g *Graph) simplifyLoops() (changed bool) {
	for _, h := range g.RPO {
		entering := 0
		for i, p := range h.Preds {
			if p.Order < h.Order {
				h.swapPreds(i, entering)
				entering++
			}
		}
		back := len(h.Preds) - entering
		if back == 0 {
			continue
		}
		if back > 1 {
			g.gatherPreds(h, entering, len(h.Preds))
		}
		if entering > 1 || h.Preds[0] == g.Entry {
			g.gatherPreds(h, 0, entering)
		}
		changed = changed || back > 1 || h.Preds[0].Dom == nil
	}
	return changed
}

func (b *Block) swapPreds(i, j int) {
	if i == j {
		return
	}
	b.Preds[i], b.Preds[j] = b.Preds[j], b.Preds[i]
	for _, p := range b.Phis {
		p.inputs[i], p.inputs[j] = p.inputs[j], p.inputs[i]
	}
}

// gatherPreds leads the predecessors from..to of h through one new block.
func (g *Graph) gatherPreds(h *Block, from, to int) {
	m := g.NewBlock()
	m.Pos = h.Pos
	m.Frequency = 0
	m.Add(Goto, Void).Pos = h.Pos
	m.Succs = g.edgeLists.push(nil, h)
	m.Preds = g.edgeLists.take(to - from)
	for i, p := range h.Preds[from:to] {
		m.Preds[i] = p
		p.Succs[slices.Index(p.Succs, h)] = m
		m.Frequency += p.Frequency
	}
	h.Preds = slices.Replace(h.Preds, from, to, m)
	for _, p := range h.Phis {
		inputs := p.Inputs()[from:to]
		v := inputs[0]
		if slices.ContainsFunc(inputs, func(in *Node) bool { return in != v }) {
			v = m.AddPhi(p.Type, inputs...)
		}
		p.inputs = slices.Replace(p.inputs, from, to, v)
	}
}

// findLoops works from inner loops outwards, so that it visits each block once.
func (g *Graph) findLoops() {
	g.loops.reset()
	g.Loops = g.Loops[:0]
	for i := len(g.RPO) - 1; i >= 0; i-- {
		h := g.RPO[i]
		if len(h.Preds) != 2 || h.Preds[1].Order < h.Order {
			continue
		}
		l := g.loops.get()
		l.Header = h
		l.Innermost = true
		l.Irreducible = h.dispatches
		l.size = 1
		h.Loop = l
		work := append(g.stack[:0], h.Preds[1])
		for len(work) > 0 {
			b := work[len(work)-1]
			work = work[:len(work)-1]
			inner := b.Loop
			if inner == nil {
				b.Loop = l
				l.size++
				work = append(work, b.Preds...)
				continue
			}
			for inner.Parent != nil {
				inner = inner.Parent
			}
			if inner != l {
				inner.Parent = l
				l.Innermost = false
				l.size += inner.size
				work = append(work, inner.PreHeader())
			}
		}
		g.stack = work
	}
	if g.loops.count > 0 {
		g.makeLoopsContiguous()
	}
}

// makeLoopsContiguous reorders RPO: a header reserves room for its whole loop.
func (g *Graph) makeLoopsContiguous() {
	old := append(g.postOrder[:0], g.RPO...)
	g.postOrder = old
	var top Loop
	orTop := func(l *Loop) *Loop {
		if l == nil {
			return &top
		}
		return l
	}
	for _, b := range old {
		l := orTop(b.Loop)
		if l.Header == b {
			outer := orTop(l.Parent)
			l.Index = int32(len(g.Loops))
			l.Depth = outer.Depth + 1
			l.cursor = outer.cursor
			l.Blocks = g.RPO[l.cursor : l.cursor+l.size]
			outer.cursor += l.size
			g.Loops = append(g.Loops, l)
		}
		b.Order = l.cursor
		g.RPO[l.cursor] = b
		b.DomChild = nil
		b.domSize = 1
		l.cursor++
	}
	g.numberDominatorTree()
}
