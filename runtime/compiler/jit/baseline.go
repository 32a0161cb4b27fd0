package jit

import (
	"math"

	"github.com/dextab/dextab/runtime/compiler/lower"
	"github.com/dextab/dextab/runtime/core/decoded"
)

// All the baseline code of a method shares one count of uses, and calls baselineHot when that falls below zero.

func (m *method) setCountdown(uses int32) { *decoded.Countdown(m.Method) = uses }

// startCounting starts the count of a method that is about to get its first baseline code.
func (c *Compiler) startCounting(m *method, why purpose) {
	if m.stage >= counting {
		return
	}
	m.reach(counting)
	c.in.Decode(m.Method)
	if why == forBootImage {
		m.setCountdown(bootHotThreshold)
	} else {
		m.setCountdown(hotThreshold * m.weight)
	}
}

// baselineHot is called when baseline code has counted down, and reports whether that code should leave.
func (c *Compiler) baselineHot(site *lower.Site) (leave bool) {
	k := c.codes[site.Owner]
	m := k.method
	m.reach(hot)
	switch {
	case k.osr:
		// The interpreter will ask for the loop's new code at its next turn.
		k.retire()
		m.Hotness = 0
		m.loopAt(k.dexPC).turns = loopThreshold * int(m.weight)
		return true
	case k.status == current:
		c.optimize(k)
		return false
	case len(c.batch) > 0 && m.Entry == k.entry:
		// The new code has waited long enough for its batch.
		c.install()
		m.setCountdown(loopThreshold)
		return false
	}
	// This frame has outlived its code. A loop leaves, for the interpreter to find it an entry.
	m.setCountdown(loopThreshold)
	return site.Index == lower.PollInLoop
}

// optimize compiles the successor of a method's baseline code.
func (c *Compiler) optimize(k *code) {
	m := k.method
	k.retire()
	c.compile(m, k.at, &Unit{Method: m.Method}, forThisRun)
	switch {
	case k.at.refused:
		k.reinstate()
		m.setCountdown(math.MaxInt32)
	case len(c.batch) < maxBatch:
		m.setCountdown(batchDelay)
	default:
		c.install()
		m.setCountdown(loopThreshold)
	}
}
