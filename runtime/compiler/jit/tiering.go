package jit

import (
	"math"

	"github.com/dextab/dextab/runtime/compiler/lower"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// This file decides what to do when the interpreter reports a method or a loop. See method.go for the stages.

// Thresholds count calls and loop turns. They are near the point where interpreting has cost as
// much as compiling will, which bounds the loss whatever the program does next.
const (
	// warmThreshold is how long a method is interpreted, and hotThreshold how long it then runs as baseline code.
	warmThreshold = 800
	hotThreshold  = 6000
	// loopThreshold is how long a loop of a warm method is interpreted before it gets an OSR entry.
	// A short loop does without: the method's next call is compiled.
	loopThreshold = 1500
	// batchDelay is how long a compiled method waits for others to share its installation.
	batchDelay = 250
	maxBatch   = 32
	// reprofileDelay is how long the interpreter watches a method whose code was dropped, besides
	// one for each node that it took to compile, up to maxNodeDelay. That doubles each time, up to
	// maxSpeculativeCompiles; from then on the code assumes nothing of the profile.
	reprofileDelay         = 250
	maxNodeDelay           = 2500
	maxSpeculativeCompiles = 8
	// bridgeWeight is how many interpreted calls a call from compiled code counts for.
	bridgeWeight = 2
	// trivialSize is in code units.
	trivialSize = 20
	// A method of hugeSize code units or more, such as the loop of an interpreter, costs far more to compile than a
	// use of it does to run. Its thresholds are multiplied by its size in sizeSteps.
	hugeSize = 8000
	sizeStep = 1000

	// tierUpTurns is how long a loop runs before it first leaves for the host's optimised code.
	tierUpTurns = 1 << 18
	// lastTierUpTurns is long enough for any host to have finished optimising.
	lastTierUpTurns = 1 << 31
)

func (c *Compiler) isEager(m *mirror.Method) bool { return c.options.Eager && !m.Class().IsBoot() }

func (c *Compiler) firstThreshold(m *mirror.Method) int32 {
	if c.hasBootCode(m) {
		return adoptThreshold
	}
	return warmThreshold * c.recordOf(m).weight
}

// weightOf returns the factor for a method's thresholds.
func (c *Compiler) weightOf(m *mirror.Method) int32 {
	if m.CodeOffset == 0 {
		return 1
	}
	size := len(c.in.Linker.CodeOf(m).Insns)
	if size < hugeSize {
		return 1
	}
	return int32(size / sizeStep)
}

// warmedUp is called when a method's Hotness has run out, and returns its record if it may be
// compiled now. A cold method only starts to warm, and nothing is compiled once the backend has failed.
func (c *Compiler) warmedUp(m *mirror.Method) *method {
	if c.broken {
		m.Hotness = math.MaxInt32
		return nil
	}
	record := c.recordOf(m)
	if record.stage == cold && !c.isEager(m) {
		record.reach(warming)
		m.Hotness = c.firstThreshold(m)
		return nil
	}
	record.reach(warm)
	return record
}

// Uses returns about how many calls and loop turns of a method there have been, if it is not yet warm.
func (c *Compiler) Uses(m *mirror.Method) int {
	switch record := c.methods[m.Compiler]; {
	case record == nil || record.stage == cold:
		return 0
	case record.stage == warming || record.boot != nil:
		return int(c.firstThreshold(m) - m.Hotness)
	}
	return math.MaxInt32
}

// MethodHot implements interp.Compiler.
func (c *Compiler) MethodHot(m *mirror.Method) {
	record := c.warmedUp(m)
	if record == nil {
		return
	}
	if record.code == nil && !record.refused {
		if c.bridging != m && !c.isEager(m) && c.isTrivial(record) {
			m.Hotness = batchDelay
			return
		}
		if c.hasBootCode(m) && c.adopt(record) {
			return
		}
		c.compile(record, &record.entrance, &Unit{Method: m}, forThisRun)
		if !c.isEager(m) && len(c.batch) < maxBatch {
			m.Hotness = batchDelay
			return
		}
	}
	m.Hotness = warmThreshold
	if !record.refused {
		c.install()
	}
}

// isTrivial reports whether a method takes less to interpret than the way into compiled code does.
// Its compiled callers inline it, and only one that could not is a reason to compile it.
func (c *Compiler) isTrivial(m *method) bool {
	code := c.in.Linker.CodeOf(m.Method)
	return len(code.Insns) <= trivialSize && code.Outs == 0 && len(m.loops) == 0
}

// LoopHot implements interp.Compiler.
func (c *Compiler) LoopHot(m *mirror.Method, dexPC uint32) uint32 {
	record := c.warmedUp(m)
	if record == nil {
		return 0
	}
	l := record.loopAt(dexPC)
	m.Hotness = 0
	switch {
	case l.code != nil:
	case l.refused:
		m.Hotness = warmThreshold
		return 0
	case l.turns < loopThreshold*int(record.weight):
		l.turns++
		return 0
	default:
		l.turns = 0
		c.compile(record, &l.entrance, &Unit{Method: m, OSR: true, DexPC: dexPC}, forThisRun)
		c.install()
		if l.refused || c.broken {
			return 0
		}
	}
	return l.code.entry
}

// shouldReenter reports whether the code that has just used up a budget should leave, so that the
// host can swap in the version that it has optimised meanwhile. OSR code does so at doubling
// intervals. Other code does so once, for the case that its first call is a long one.
func (c *Compiler) shouldReenter(site *lower.Site) bool {
	k := c.codes[site.Owner]
	if !c.traits.TiersUp || k.reenterAt >= lastTierUpTurns || site.Index != lower.PollInLoop {
		return false
	}
	k.turns += int64(c.context.Budget)
	if k.turns < k.reenterAt {
		return false
	}
	k.reenterAt = 2 * k.turns
	if !k.osr {
		k.reenterAt = lastTierUpTurns
	}
	return true
}
