package verifier

import (
	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// checkMonitors holds dex code to ART's one hard rule on locks: while a monitor is held, a try
// range around an instruction that can throw must catch everything. Monitors that do not pair up
// are no fault. They are counted as the method runs, and the rule is then not applied.
func (v *Verifier) checkMonitors() error {
	if !v.isDexCode() || v.cfg.Code.NumTries == 0 {
		return nil
	}
	// depths has the number of monitors that are held at the start of each block.
	const unknown = -1
	v.depths = zeroed(v.depths, len(v.cfg.Blocks))
	for i := 1; i < len(v.depths); i++ {
		v.depths[i] = unknown
	}
	paired := true
	reach := func(block, depth int32) {
		if v.depths[block] == unknown {
			v.depths[block] = depth
		}
		paired = paired && v.depths[block] == depth
	}

	var fault error
	for _, index := range v.cfg.RPO {
		b := &v.cfg.Blocks[index]
		depth := v.depths[index]
		if depth == unknown {
			continue
		}
		for i := range b.Instructions {
			in := &b.Instructions[i]
			if in.Op == dex.OpMonitorExit {
				// Among monitors that pair up, this cannot throw.
				depth--
				paired = paired && depth >= 0
				continue
			}
			if in.Catch != NoBlock && in.Op.Is(dex.Throws) {
				reach(in.Catch, depth)
				if depth > 0 && fault == nil && !v.catchesAll(&v.cfg.Blocks[in.Catch]) {
					fault = failf(in, "a monitor is held, but the try range has no catch-all")
				}
			}
			if in.Op == dex.OpMonitorEnter {
				depth++
			}
		}
		for _, s := range b.Succs {
			reach(s, depth)
		}
	}
	if !paired {
		return nil
	}
	return fault
}

func (v *Verifier) catchesAll(dispatch *Block) bool {
	for handler := range v.cfg.Code.Handlers(dispatch.Try) {
		if handler.Type == dex.NoIndex || v.file.Type(handler.Type) == wellknown.Throwable {
			return true
		}
	}
	return false
}
