package hgraph

// irreducibleEntry returns a block that a retreating edge leads to from a block that it does not
// dominate, or nil.
func (g *Graph) irreducibleEntry() *Block {
	for _, h := range g.RPO {
		for _, p := range h.Preds {
			if p.Order >= h.Order && !h.Dominates(p) {
				return h
			}
		}
	}
	return nil
}

// makeReducible gives the cycle around h a single entry: a new header that switches on a phi to
// the entry that was meant. Wasm needs this, and it spares every pass a special case. No block of
// the cycle dominates an entry, so only the entries' phis need to be carried through the header.
func (g *Graph) makeReducible(h *Block) {
	entries := g.cycleEntries(h)
	header := g.NewBlock()
	header.Pos = h.Pos
	header.Frequency = h.Frequency
	header.dispatches = true
	label := header.AddPhi(Int)
	dispatch := header.Add(Switch, Void, label)
	dispatch.Data = g.IntList(2 * (len(entries) - 1))
	keys, successors := dispatch.Cases()
	for _, e := range entries {
		for _, p := range e.Phis {
			header.AddPhi(p.Type)
		}
	}
	carried := header.Phis[1:]
	for i, e := range entries {
		if i > 0 {
			keys[i-1] = int32(i)
			successors[i-1] = int32(i)
		}
		for j := len(e.Preds) - 1; j >= 0; j-- {
			source := e.Preds[j]
			if e.Dominates(source) {
				continue // a back edge of a natural loop
			}
			for _, p := range header.Phis {
				g.AddInput(p, g.Const(p.Type, 0))
			}
			label.inputs[len(header.Preds)] = g.IntConst(int32(i))
			for k, p := range e.Phis {
				carried[k].inputs[len(header.Preds)] = p.In(j)
			}
			source.ReplaceSucc(e, header)
		}
		header.AddSucc(e)
		for k, p := range e.Phis {
			g.AddInput(p, carried[k])
		}
		carried = carried[len(e.Phis):]
	}
}

// cycleEntries finds the blocks that are on a cycle with h below h's dominator, and returns those
// that have a predecessor elsewhere.
func (g *Graph) cycleEntries(h *Block) (entries []*Block) {
	flood := func(from uint32, anywhere bool, next func(*Block) []*Block) {
		g.epoch++
		for work := []*Block{h}; len(work) > 0; {
			b := work[len(work)-1]
			work = work[:len(work)-1]
			if b.mark != g.epoch && b != h.Dom && h.Dom.Dominates(b) && (anywhere || b.mark == from) {
				b.mark = g.epoch
				work = append(work, next(b)...)
			}
		}
	}
	flood(0, true, func(b *Block) []*Block { return b.Succs })
	flood(g.epoch, false, func(b *Block) []*Block { return b.Preds })
	for _, b := range g.RPO {
		if b.mark != g.epoch {
			continue
		}
		for _, p := range b.Preds {
			if p.mark != g.epoch {
				entries = append(entries, b)
				break
			}
		}
	}
	return entries
}
