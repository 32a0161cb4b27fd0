package passes

import h "github.com/dextab/dextab/runtime/hgraph"

// markUnseenExceptions finds the checks whose handlers never look at the exception. Such a check
// fails by a plain jump.
func (o *Optimizer) markUnseenExceptions() {
	counted := false
	for _, b := range o.g.RPO {
		exception := b.First
		if exception.Op != h.LoadException {
			continue
		}
		check := b.Preds[0].Last.Prev
		if !check.Op.Is(h.IsCheck) || check.Op == h.ClinitCheck {
			continue
		}
		if !counted {
			o.g.CountUses()
			counted = true
		}
		if exception.Uses == 0 && !exception.InEnv {
			check.Flags |= h.Unseen
			exception.Flags |= h.Unseen
		}
	}
}
