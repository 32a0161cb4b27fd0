package hgraph

// RemoveUnused deletes the nodes that no effect needs, and the SuspendChecks that keepsPoll refuses.
// It sets the Uses of the others, which here counts environments too. The graph must be analysed.
func (g *Graph) RemoveUnused(keepsPoll func(*Node) bool) {
	live := Table(g.live, g.NumNodes())
	work := g.work[:0]
	mark := func(n *Node) {
		if !live[n.ID] {
			live[n.ID] = true
			n.Uses = 0
			work = append(work, n)
		}
	}
	use := func(n *Node) {
		mark(n)
		n.Uses++
	}
	g.BeginEnvWalk()
	for _, b := range g.RPO {
		for n := b.First; n != nil; n = n.Next {
			if !n.Op.Is(Removable) && (n.Op != SuspendCheck || keepsPoll(n)) {
				mark(n)
			}
			// Its inputs are followed at once, while they are still in the cache.
			for len(work) > 0 {
				user := work[len(work)-1]
				work = work[:len(work)-1]
				for _, in := range user.Inputs() {
					use(in)
				}
				g.VisitEnvOnce(user.Env, use)
			}
		}
	}
	for _, b := range g.RPO {
		for i := len(b.Phis) - 1; i >= 0; i-- {
			if !live[b.Phis[i].ID] {
				b.Phis[i].Remove()
			}
		}
		for n := b.First; n != nil; n = n.Next {
			if !live[n.ID] {
				n.Remove()
			}
		}
	}
	g.live = live
	g.work = work
}
