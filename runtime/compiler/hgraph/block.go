package hgraph

import "slices"

// Block is a basic block. Its last node is a terminator.
type Block struct {
	ID           int32
	Preds, Succs []*Block
	Phis         []*Node
	First, Last  *Node
	Pos          Pos
	// Frequency estimates how often the block runs for each entry of the method.
	Frequency float32
	Deleted   bool

	// The rest is set by Graph.Analyze.

	// Order is the index in Graph.RPO.
	Order int32
	// Cold: every path from here throws or deoptimises.
	Cold bool
	// Dom is the immediate dominator. DomChild and DomSibling list the dominator tree in RPO.
	Dom, DomChild, DomSibling *Block
	// Loop is the innermost loop that holds the block.
	Loop *Loop

	graph             *Graph
	domStart, domSize int32
	predHint          int32 // where the block last was among a successor's predecessors
	nextSucc          int32
	mark              uint32
	dispatches        bool
}

// NewBlock returns an empty block with no edges.
func (g *Graph) NewBlock() *Block {
	b := g.blocks.get()
	b.ID = int32(len(g.Blocks))
	b.graph = g
	b.Pos = g.Pos
	b.Frequency = 1
	g.Blocks = append(g.Blocks, b)
	g.analyzed = false
	return b
}

// Catches reports whether b is where an exception arrives.
func (b *Block) Catches() bool {
	return len(b.Preds) == 1 && b.Preds[0].Last.Op == Try && b.Preds[0].Succs[1] == b
}

// IsLoopHeader reports whether b starts a loop.
func (b *Block) IsLoopHeader() bool { return b.Loop != nil && b.Loop.Header == b }

// Dominates reports whether every path to c passes b. A block dominates itself.
func (b *Block) Dominates(c *Block) bool {
	return uint32(c.domStart-b.domStart) < uint32(b.domSize)
}

func (b *Block) link(prev, n, next *Node) *Node {
	n.Block = b
	n.Prev = prev
	n.Next = next
	if prev == nil {
		b.First = n
	} else {
		prev.Next = n
	}
	if next == nil {
		b.Last = n
	} else {
		next.Prev = n
	}
	return n
}

// Append puts n at the very end of b, and returns it.
func (b *Block) Append(n *Node) *Node { return b.link(b.Last, n, nil) }

// Prepend puts n at the start of b, and returns it.
func (b *Block) Prepend(n *Node) *Node { return b.link(nil, n, b.First) }

// Add appends a new node to b.
func (b *Block) Add(op Op, t Type, inputs ...*Node) *Node {
	return b.Append(b.graph.NewNode(op, t, inputs...))
}

// AddPhi adds a phi. The caller sees to it that there is an input for each predecessor.
func (b *Block) AddPhi(t Type, inputs ...*Node) *Node {
	p := b.graph.NewNode(Phi, t, inputs...)
	p.Block = b
	b.Phis = b.graph.nodeLists.push(b.Phis, p)
	return p
}

// dropPhi moves the last phi into p's place, so a walk that removes phis goes backwards.
func (b *Block) dropPhi(p *Node) {
	last := len(b.Phis) - 1
	i := last
	for b.Phis[i] != p {
		i--
	}
	b.Phis[i] = b.Phis[last]
	b.Phis = b.Phis[:last]
}

// AddSucc adds an edge from b to s. The caller adds an input to each phi of s. Two blocks have
// at most one edge between them.
func (b *Block) AddSucc(s *Block) {
	g := b.graph
	b.Succs = g.edgeLists.push(b.Succs, s)
	s.Preds = g.edgeLists.push(s.Preds, b)
	g.analyzed = false
}

// Jump ends b with a Goto to s.
func (b *Block) Jump(s *Block) {
	b.Add(Goto, Void)
	b.AddSucc(s)
}

// Branch ends b with an If.
func (b *Block) Branch(test *Node, ifTrue, ifFalse *Block) *Node {
	b.AddSucc(ifTrue)
	b.AddSucc(ifFalse)
	return b.Add(If, Void, test)
}

// PredIndex returns the index of p among b's predecessors, which is that of its phi inputs.
func (b *Block) PredIndex(p *Block) int {
	if i := int(p.predHint); i < len(b.Preds) && b.Preds[i] == p {
		return i
	}
	// Renewing every hint keeps a walk over the predecessors of a large join linear.
	found := -1
	for i, q := range b.Preds {
		q.predHint = int32(i)
		if q == p {
			found = i
		}
	}
	return found
}

// RemovePred forgets predecessor i and its phi inputs, leaving that block's Succs alone. The
// last predecessor takes its place.
func (b *Block) RemovePred(i int) {
	last := len(b.Preds) - 1
	b.Preds[i] = b.Preds[last]
	b.Preds[i].predHint = int32(i)
	b.Preds = b.Preds[:last]
	for _, p := range b.Phis {
		p.inputs[i] = p.inputs[last]
		p.inputs = p.inputs[:last]
	}
	b.graph.analyzed = false
}

// KeepOnly makes b end with a Goto to successor i.
func (b *Block) KeepOnly(i int) {
	kept := b.Succs[i]
	for _, s := range b.Succs {
		if s != kept {
			s.RemovePred(s.PredIndex(b))
		}
	}
	b.Succs = append(b.Succs[:0], kept)
	b.graph.Rewrite(b.Last, Goto)
	b.Last.Data = nil
	b.Last.Aux = 0
}

// SwapSuccs exchanges the successors of an If whose test has been negated.
func (b *Block) SwapSuccs() {
	b.Succs[0], b.Succs[1] = b.Succs[1], b.Succs[0]
	if p, known := b.Last.Probability(); known {
		b.Last.SetProbability(1 - p)
	}
}

// ReplaceSucc moves the edge to old over to s. The caller adds an input to each phi of s.
func (b *Block) ReplaceSucc(old, s *Block) {
	old.RemovePred(old.PredIndex(b))
	b.Succs[slices.Index(b.Succs, old)] = s
	s.Preds = b.graph.edgeLists.push(s.Preds, b)
}

// SplitEdge puts a new block on the edge to successor i, and returns it.
func (b *Block) SplitEdge(i int) *Block {
	s := b.Succs[i]
	return s.splitPred(s.PredIndex(b))
}

func (b *Block) splitPred(i int) *Block {
	g := b.graph
	p := b.Preds[i]
	m := g.NewBlock()
	m.Pos = b.Pos
	m.Frequency = min(p.Frequency, b.Frequency)
	m.Add(Goto, Void).Pos = p.Last.Pos
	m.Preds = g.edgeLists.push(nil, p)
	m.Succs = g.edgeLists.push(nil, b)
	p.Succs[slices.Index(p.Succs, b)] = m
	b.Preds[i] = m
	return m
}

// SplitAfter moves the nodes after n, and b's outgoing edges, to a new block, which it returns.
// b is left without a terminator.
func (b *Block) SplitAfter(n *Node) *Block { return b.SplitBefore(n.Next) }

// SplitBefore is SplitAfter for the node before n, which need not exist.
func (b *Block) SplitBefore(n *Node) *Block {
	rest := b.graph.NewBlock()
	rest.Pos = n.Pos
	rest.Frequency = b.Frequency
	rest.Loop = b.Loop
	rest.Cold = b.Cold
	rest.First = n
	rest.Last = b.Last
	b.Last = n.Prev
	if n.Prev == nil {
		b.First = nil
	} else {
		n.Prev.Next = nil
	}
	for n.Prev = nil; n != nil; n = n.Next {
		n.Block = rest
	}
	rest.takeSuccs(b)
	return rest
}

func (b *Block) takeSuccs(from *Block) {
	b.Succs = from.Succs
	from.Succs = nil
	for _, s := range b.Succs {
		s.Preds[s.PredIndex(from)] = b
	}
	b.graph.analyzed = false
}

// MergeWith appends b's only successor, whose only predecessor is b.
func (b *Block) MergeWith(s *Block) {
	for len(s.Phis) > 0 {
		p := s.Phis[len(s.Phis)-1]
		p.ReplaceWith(p.In(0))
	}
	b.Last.Unlink()
	b.MergeWithInlined(s)
}

// MergeWithInlined appends to b, which has no terminator, a block that no other edge leads to.
func (b *Block) MergeWithInlined(s *Block) {
	for n := s.First; n != nil; {
		next := n.Next
		b.Append(n)
		n = next
	}
	b.takeSuccs(s)
	s.First = nil
	s.Last = nil
	s.Preds = nil
	s.Deleted = true
}

// ReplaceWith deletes b, which has one predecessor and holds only a Goto to s, and leads that
// predecessor straight to s.
func (b *Block) ReplaceWith(s *Block) {
	p := b.Preds[0]
	p.Succs[slices.Index(p.Succs, b)] = s
	s.Preds[s.PredIndex(b)] = p
	b.Preds = nil
	b.Succs = nil
	b.DisconnectAndDelete()
}

// DisconnectAndDelete deletes b, which no live block leads to, with its nodes and outgoing edges.
func (b *Block) DisconnectAndDelete() {
	for _, s := range b.Succs {
		if !s.Deleted {
			s.RemovePred(s.PredIndex(b))
		}
	}
	for _, p := range b.Phis {
		p.Block = nil
	}
	for n := b.First; n != nil; n = n.Next {
		n.Block = nil
	}
	b.First = nil
	b.Last = nil
	b.Phis = nil
	b.Preds = nil
	b.Succs = nil
	b.Deleted = true
	b.graph.analyzed = false
}
