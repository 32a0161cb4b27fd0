package jit

import (
	"fmt"
	"slices"
	"time"

	"github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/compiler/lower"
	"github.com/dextab/dextab/runtime/core/decoded"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// code is one compilation of a method. It is never freed, since a frame may still be running it.
type code struct {
	method           *method
	at               *entrance
	entry, frameSize uint32
	nodes            int
	// dexPC is where OSR code starts.
	dexPC                  uint32
	osr, baseline, invalid bool
	// ahead: it was compiled ahead of time. Then slices counts the time slices that have ended in it.
	ahead  bool
	slices int
	// linkedUses counts how often its unresolved sites have run, once linked.
	linkedUses int
	// turns is how much budget its loops have used; see shouldReenter.
	turns, reenterAt int64
}

// speculation names a guess that compiled code makes.
type speculation struct {
	pos    hgraph.Pos
	reason hgraph.Reason
}

// dependency is an assumption that a code makes about a class's subtypes.
type dependency struct {
	hgraph.Assumption
	code *code
}

// compile gives an entrance of m its code, which it adds to the batch, or marks it as refused.
func (c *Compiler) compile(m *method, at *entrance, u *Unit) {
	start := time.Now()
	c.startPipeline()
	u.Speculate = c.speculates(m, at)
	u.Failed = c.hasFailed
	u.Debuggable = c.Debuggable
	u.Baseline = c.wantsBaseline(m)
	if u.Baseline && !m.counting {
		c.in.Decode(m.Method)
		m.counting, *decoded.Countdown(m.Method) = true, hotThreshold
		if m.forBoot {
			*decoded.Countdown(m.Method) = bootHotThreshold
		}
	}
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
	if u.OSR {
		c.stats.Loops++
	} else {
		c.stats.Methods++
	}
	if u.Baseline {
		c.stats.Baseline++
	}
	nodes := c.pipeline.graph.NumNodes()
	c.report(Event{Kind: Compiled, Unit: *u, Detail: fmt.Sprintf("%s code of %d nodes", u.Tier(), nodes), Elapsed: elapsed})

	k := &code{method: m, at: at, entry: out.Entry, frameSize: out.FrameSize, dexPC: u.DexPC, osr: u.OSR, baseline: u.Baseline, nodes: nodes, reenterAt: tierUpTurns}
	at.code = k
	c.codes = append(c.codes, k)
	c.batch = append(c.batch, k)
	for _, assumption := range out.Assumptions {
		c.depend(k, assumption)
	}
}

func (c *Compiler) depend(k *code, assumption hgraph.Assumption) {
	class := c.class(assumption.Class)
	if class.Compiler == 0 {
		class.Compiler = uint32(len(c.dependents))
		c.dependents = append(c.dependents, nil)
	}
	c.dependents[class.Compiler] = append(c.dependents[class.Compiler], dependency{assumption, k})
}

func (c *Compiler) hasFailed(pos hgraph.Pos, reason hgraph.Reason) bool {
	_, failed := c.failed[speculation{pos, reason}]
	return failed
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
		if !k.osr && !k.invalid {
			k.method.Entry = k.entry
			k.method.Hotness = 0
		}
	}
	c.batch = c.batch[:0]
	c.stats.Batches++
	c.stats.InstallTime += time.Since(start)
}

// invalidate keeps a code from being entered again. Frames that are in it go on.
func (c *Compiler) invalidate(k *code) {
	if k.invalid {
		if !k.osr && k.method.Entry == k.entry { // it was only retired
			k.method.Entry = 0
		}
		return
	}
	k.invalid = true
	c.stats.Invalidated++
	k.at.code = nil
	if !k.osr {
		k.method.Entry = 0
	}
	k.method.Hotness = int32(reprofileDelay+min(k.nodes, maxNodeDelay)) << min(k.at.dropped, maxSpeculativeCompiles)
	if !k.baseline {
		k.at.dropped++
	}
}

// DropApplicationCode sends the methods outside the library back to the interpreter, through no
// fault of theirs. No compiled code may be running.
func (c *Compiler) DropApplicationCode() {
	for _, k := range c.codes {
		if m := k.method; !k.invalid && !m.Class().IsBoot() {
			c.invalidate(k)
			m.Hotness = 0
			k.at.dropped--
		}
	}
}

// deoptimized notes that the speculation at a site has failed. If the compiler knew as much when
// it made the code, compiling again would change nothing, so the code stays.
func (c *Compiler) deoptimized(site *lower.Site) {
	c.stats.Deoptimizations[site.Reason]++
	guess := speculation{site.Pos, site.Reason}
	since, known := c.failed[guess]
	if !known {
		since = len(c.codes)
		c.failed[guess] = since
	}
	if k := c.codes[site.Owner]; int(site.Owner) < since && !k.invalid {
		c.report(Event{Kind: Deoptimized, Unit: Unit{Method: k.method.Method}, Detail: site.Reason.String(), At: c.method(site.Pos.Method), AtPC: site.Pos.PC})
		c.invalidate(k)
	}
}

// HierarchyChanged implements interp.Compiler.
func (c *Compiler) HierarchyChanged(class *mirror.Class) {
	if len(c.dependents) == 1 || !class.IsInstantiable() {
		return
	}
	for super := class.Super.Get(); super != nil; super = super.Super.Get() {
		c.review(super, class)
	}
	interfaces := class.AllInterfaces.All()
	for i := range interfaces {
		c.review(interfaces[i].Must(), class)
	}
}

// LibraryChanged implements interp.Compiler.
func (c *Compiler) LibraryChanged() {
	c.options.BootCode = nil
	for _, k := range c.codes {
		c.invalidate(k)
	}
	if len(c.runs) > 0 {
		c.in.Leave()
	}
}

// review checks what has been assumed of super against its new subtype.
func (c *Compiler) review(super, class *mirror.Class) {
	c.dependents[super.Compiler] = slices.DeleteFunc(c.dependents[super.Compiler], func(d dependency) bool {
		if target, err := c.in.Linker.Select(class, c.method(d.Method)); err == nil && target == c.method(d.Target) {
			return false
		}
		// Code that is already invalid may still be running, so it has to be left all the same.
		c.report(Event{Kind: Invalidated, Unit: Unit{Method: d.code.method.Method}, Detail: class.Name() + " overrides " + c.method(d.Target).Name()})
		c.invalidate(d.code)
		if len(c.runs) > 0 {
			c.in.Leave()
		}
		return true
	})
}
