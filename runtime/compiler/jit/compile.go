package jit

import (
	"fmt"
	"time"
)

// purpose says which run a compilation is for.
type purpose uint8

const (
	forThisRun purpose = iota
	forAppImage
	forBootImage
)

// compile gives an entrance of m its code, which it adds to the batch, or marks it as refused.
func (c *Compiler) compile(m *method, at *entrance, u *Unit, why purpose) {
	start := time.Now()
	c.startPipeline()
	m.reach(warm)
	kind := c.nextKind(m, why)
	if kind == baselineCode {
		c.startCounting(m, why)
	}
	u.Baseline = kind == baselineCode
	u.Speculate = why == forThisRun && c.speculates(m, at)
	u.Failed = c.hasFailed
	u.Debuggable = c.Debuggable
	out, err := c.pipeline.Compile(u, uint32(len(c.codes)))
	if err == nil && !u.OSR {
		m.EntryStub, err = c.pipeline.stubs.Entry(m.Method)
	}
	elapsed := time.Since(start)
	c.stats.CompileTime += elapsed
	if err != nil {
		c.countFailure("compiling "+u.String(), 1, err)
		c.report(Event{Kind: Skipped, Unit: *u, Detail: err.Error(), Elapsed: elapsed})
		at.refused = true
		return
	}
	c.stats.countCompilation(u)
	nodes := c.pipeline.graph.NumNodes()
	detail := fmt.Sprintf("%s code of %d nodes", u.Tier(), nodes)
	c.report(Event{Kind: Compiled, Unit: *u, Detail: detail, Elapsed: elapsed})

	k := &code{
		method: m, at: at, kind: kind,
		entry: out.Entry, frameSize: out.FrameSize, nodes: nodes,
		osr: u.OSR, dexPC: u.DexPC, reenterAt: tierUpTurns,
	}
	at.code = k
	c.codes = append(c.codes, k)
	c.batch = append(c.batch, k)
	for _, assumption := range out.Assumptions {
		c.depend(k, assumption)
	}
}

// nextKind returns the kind of code that a method is to get now.
func (c *Compiler) nextKind(m *method, why purpose) codeKind {
	switch {
	case why == forAppImage:
		return aheadCode
	case m.stage == hot || c.Debuggable || c.isEager(m.Method):
		return optimizedCode
	}
	return baselineCode
}

// speculates reports whether the next code at an entrance may rely on its profile. Eager code that
// has yet to run has none.
// A huge method gets one try: it has too many branches that have yet to run, and each would cost a compilation.
func (c *Compiler) speculates(m *method, at *entrance) bool {
	if m.weight > 1 && m.hasLostCode {
		return false
	}
	hasProfile := !c.isEager(m.Method) || m.dropped+at.dropped > 0
	return hasProfile && at.dropped < maxSpeculativeCompiles
}

// install makes the batch runnable, and gives its methods their entries.
func (c *Compiler) install() {
	if len(c.batch) > 0 {
		c.installAll()
	}
}

// installAll is install even if only stubs have been emitted.
func (c *Compiler) installAll() {
	start := time.Now()
	if err := c.backend.Install(); err != nil {
		c.broken = true
		c.countFailure("installing code", len(c.batch), err)
		c.logf("stopped compiling: %v", err)
		return
	}
	for _, k := range c.batch {
		if !k.osr && k.status == current {
			k.method.Entry = k.entry
			k.method.Hotness = 0
		}
	}
	c.batch = c.batch[:0]
	c.stats.Batches++
	c.stats.InstallTime += time.Since(start)
}
