package hgraph

import "slices"

// Analyze brings the graph to the shape that the package comment describes. It costs nothing if
// no edge has changed since the last time.
func (g *Graph) Analyze() {
	if g.analyzed {
		return
	}
	for {
		g.computeRPO()
		g.splitCriticalEdges()
		if !g.computeDominators() && !g.simplifyLoops() {
			break
		}
	}
	g.findLoops()
	g.computeLinearOrder()
	g.analyzed = true
}

// RemoveUnreachable is the cheap part of Analyze. It returns the blocks in a reverse post order,
// which is good until the next call of either.
func (g *Graph) RemoveUnreachable() []*Block {
	if g.analyzed {
		return g.RPO
	}
	g.computeRPO()
	return g.postOrder
}

// computeRPO orders the reachable blocks and deletes the others.
func (g *Graph) computeRPO() {
	g.epoch++
	post := g.postOrder[:0]
	stack := append(g.stack[:0], g.Entry)
	g.Entry.mark = g.epoch
	g.Entry.nextSucc = int32(len(g.Entry.Succs))
	for len(stack) > 0 {
		b := stack[len(stack)-1]
		if b.nextSucc == 0 {
			post = append(post, b)
			stack = stack[:len(stack)-1]
			continue
		}
		b.nextSucc--
		if s := b.Succs[b.nextSucc]; s.mark != g.epoch {
			s.mark = g.epoch
			s.nextSucc = int32(len(s.Succs))
			stack = append(stack, s)
		}
	}
	slices.Reverse(post)
	g.postOrder = post
	g.stack = stack
	for _, b := range g.Blocks {
		if b.mark != g.epoch && !b.Deleted && b != g.Exit {
			b.DisconnectAndDelete()
		}
	}
}

// splitCriticalEdges also fills RPO, where a new block goes just before its successor or, on a
// retreating edge, just after its predecessor.
func (g *Graph) splitCriticalEdges() {
	order := g.RPO[:0]
	for i, b := range g.postOrder {
		b.Order = int32(i)
	}
	for _, b := range g.postOrder {
		if len(b.Preds) > 1 {
			for i, p := range b.Preds {
				if len(p.Succs) > 1 && p.Order < b.Order {
					order = append(order, b.splitPred(i))
				}
			}
		}
		order = append(order, b)
		if len(b.Succs) > 1 {
			for i, s := range b.Succs {
				if s.Order <= b.Order {
					order = append(order, b.SplitEdge(i))
				}
			}
		}
	}
	for i, b := range order {
		b.Order = int32(i)
		b.Dom = nil
		b.DomChild = nil
		b.DomSibling = nil
		b.Loop = nil
		b.domSize = 1
	}
	g.RPO = order
}

// CommonDominator returns the nearest block that dominates both a and b.
func CommonDominator(a, b *Block) *Block {
	for a != b {
		if a.Order > b.Order {
			a = a.Dom
		} else {
			b = b.Dom
		}
	}
	return a
}

// computeDominators is the algorithm of Cooper, Harvey and Kennedy, of which a reducible graph
// needs one round. If the graph is not reducible it mends one loop, and reports that change.
func (g *Graph) computeDominators() (changed bool) {
	g.dominatorRound()
	g.numberDominatorTree()
	if g.irreducibleEntry() == nil {
		return false
	}
	for again := true; again; {
		again = g.dominatorRound()
	}
	for _, b := range g.RPO {
		b.DomChild = nil
		b.domSize = 1
	}
	g.numberDominatorTree()
	g.makeReducible(g.irreducibleEntry())
	return true
}

func (g *Graph) dominatorRound() (changed bool) {
	for _, b := range g.RPO[1:] {
		var dom *Block
		for i := len(b.Preds) - 1; i >= 0; i-- {
			switch p := b.Preds[i]; {
			case p.Dom == nil && p != g.Entry:
			case dom == nil:
				dom = p
			default:
				dom = CommonDominator(dom, p)
			}
		}
		changed = changed || dom != b.Dom
		b.Dom = dom
	}
	return changed
}

func (g *Graph) numberDominatorTree() {
	for i := len(g.RPO) - 1; i > 0; i-- {
		b := g.RPO[i]
		b.Dom.domSize += b.domSize
		b.DomSibling = b.Dom.DomChild
		b.Dom.DomChild = b
	}
	g.Entry.domStart = 0
	for _, b := range g.RPO {
		next := b.domStart + 1
		for c := b.DomChild; c != nil; c = c.DomSibling {
			c.domStart = next
			next += c.domSize
		}
	}
}

// computeLinearOrder also finds the cold blocks and the predecessors of Exit.
func (g *Graph) computeLinearOrder() {
	g.Exit.Preds = g.Exit.Preds[:0]
	for i := len(g.RPO) - 1; i >= 0; i-- {
		b := g.RPO[i]
		b.Cold = b.Last.Op != Return && b.Loop == nil
		for _, s := range b.Succs {
			b.Cold = b.Cold && s.Cold
		}
		if len(b.Succs) == 0 {
			g.Exit.Preds = g.edgeLists.push(g.Exit.Preds, b)
		}
	}
	g.Linear = g.Linear[:0]
	for _, cold := range [...]bool{false, true} {
		for _, b := range g.RPO {
			if b.Cold == cold {
				g.Linear = append(g.Linear, b)
			}
		}
	}
}
