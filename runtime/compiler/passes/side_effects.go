package passes

import h "github.com/dextab/dextab/runtime/compiler/hgraph"

// analyzeSideEffects finds the memory that each loop writes, by Loop.Index.
func (o *Optimizer) analyzeSideEffects() {
	g := o.g
	g.Analyze()
	o.effects = h.Table(o.effects, len(g.Loops))
	for _, b := range g.RPO {
		for n := b.First; b.Loop != nil && n != nil; n = n.Next {
			o.effects[b.Loop.Index] |= n.Writes()
		}
	}
	for i := len(g.Loops) - 1; i >= 0; i-- {
		if parent := g.Loops[i].Parent; parent != nil {
			o.effects[parent.Index] |= o.effects[i]
		}
	}
}
