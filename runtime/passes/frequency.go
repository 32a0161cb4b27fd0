package passes

import h "github.com/dextab/dextab/runtime/hgraph"

// The profile says which paths run, but not how often, so frequencies are guesses.
const (
	loopTurns  = 8
	rareWeight = 1.0 / 1024
)

func (o *Optimizer) estimateFrequencies() {
	o.g.Analyze()
	for _, b := range o.g.RPO[1:] {
		if b.IsLoopHeader() {
			b.Frequency = b.Preds[0].Frequency * loopTurns
			continue
		}
		b.Frequency = 0
		for _, p := range b.Preds {
			var total float32
			for _, s := range p.Succs {
				total += edgeWeight(p, s)
			}
			b.Frequency += p.Frequency * edgeWeight(p, b) / total
		}
		if len(b.Preds) == 1 && b.Preds[0].Loop != b.Loop {
			// However a loop is left, it is left no more often than it is entered.
			b.Frequency = min(b.Frequency, b.Preds[0].Loop.PreHeader().Frequency)
		}
	}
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
