package jit

import (
	"math"

	"github.com/dextab/dextab/runtime/compiler/lower"
	"github.com/dextab/dextab/runtime/core/decoded"
)

// wantsBaseline reports whether the next code of a method is to be baseline code.
func (c *Compiler) wantsBaseline(m *method) bool {
	return !m.hot && !m.ahead && !c.Debuggable && !c.isEager(m.Method)
}

// baselineHot is called when baseline code has counted down, and reports whether that code should
// leave. A method's new code waits for its batch. A loop that goes on after that leaves, for the
// interpreter to find it an entry.
func (c *Compiler) baselineHot(site *lower.Site) (leave bool) {
	k := c.codes[site.Owner]
	m, inLoop := k.method, site.Index == lower.PollInLoop
	m.hot = true
	switch {
	case k.osr:
		c.retire(k)
		m.Hotness, m.loopAt(k.dexPC).turns = 0, loopThreshold
		return true
	case !k.invalid:
		c.retire(k)
		c.compile(m, k.at, &Unit{Method: m.Method})
		if k.at.refused {
			k.invalid, k.at.code, *decoded.Countdown(m.Method) = false, k, math.MaxInt32
			return false
		}
		if len(c.batch) < maxBatch {
			*decoded.Countdown(m.Method) = batchDelay
			return false
		}
	case len(c.batch) == 0 || m.Entry != k.entry:
		*decoded.Countdown(m.Method) = loopThreshold
		return inLoop
	}
	c.install()
	*decoded.Countdown(m.Method) = loopThreshold
	return false
}

// retire gives up baseline code through no fault of its own. It stays the method's Entry until there is another.
func (c *Compiler) retire(k *code) {
	if !k.invalid {
		k.invalid = true
		k.at.code = nil
	}
}
