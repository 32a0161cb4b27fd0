package passes

import (
	"slices"

	h "github.com/dextab/dextab/runtime/compiler/hgraph"
)

const (
	// loopTurns and rareWeight are the guesses for a branch that has no profile.
	loopTurns  = 8
	rareWeight = 1.0 / 1024
	maxTurns   = 1000
)

// estimateFrequencies spreads the branches' probabilities over the blocks. A loop's turns follow
// from how much of one turn comes back, so inner loops are done first.
func (o *Optimizer) estimateFrequencies() {
	g := o.g
	g.Analyze()
	o.turns = h.Table(o.turns, len(g.Loops))
	for _, l := range slices.Backward(g.Loops) {
		o.spreadFrequencies(l.Blocks)
		o.turns[l.Index] = 1 / max(1-l.Latch().Frequency, 1.0/maxTurns)
	}
	o.spreadFrequencies(g.RPO)
}

func (o *Optimizer) spreadFrequencies(blocks []*h.Block) {
	blocks[0].Frequency = 1
	for _, b := range blocks[1:] {
		switch p := b.Preds[0]; {
		case b.IsLoopHeader():
			b.Frequency = p.Frequency * o.turns[b.Loop.Index]
		case len(p.Succs) > 1:
			b.Frequency = p.Frequency * edgeProbability(p, b)
		default:
			b.Frequency = 0
			for _, p := range b.Preds {
				b.Frequency += p.Frequency
			}
		}
	}
}

func edgeProbability(from, to *h.Block) float32 {
	if p, known := from.Last.Probability(); known && from.Last.Op == h.If {
		if to == from.Succs[0] {
			return p
		}
		return 1 - p
	}
	if len(from.Succs) > 2 {
		return 1 / float32(len(from.Succs))
	}
	var total float32
	for _, s := range from.Succs {
		total += edgeWeight(from, s)
	}
	return edgeWeight(from, to) / total
}

func edgeWeight(from, to *h.Block) float32 {
	switch {
	case to.Cold || to.Catches():
		return rareWeight
	case from.Loop != nil && !from.Loop.Contains(to):
		return 1.0 / (loopTurns - 1)
	}
	return 1
}

// usuallyEndsWithin reports whether the profile says that a loop makes fewer turns than that.
func (c *countedLoop) usuallyEndsWithin(turns int64) bool {
	test := c.body.Preds[0]
	_, known := test.Last.Probability()
	return known && edgeProbability(test, c.body) < float32(turns)/float32(turns+1)
}
