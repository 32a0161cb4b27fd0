package jit

import (
	"slices"

	"github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/compiler/lower"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// Code rests on two kinds of guess, and is dropped when one turns out wrong. It tests a speculation
// itself, and deoptimises if that fails. It cannot test a dependency, so the linker reports each new class.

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

func (c *Compiler) hasFailed(pos hgraph.Pos, reason hgraph.Reason) bool {
	_, failed := c.failed[speculation{pos, reason}]
	return failed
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
	if k := c.codes[site.Owner]; int(site.Owner) < since && k.status == current {
		c.report(Event{
			Kind: Deoptimized, Unit: Unit{Method: k.method.Method}, Detail: site.Reason.String(),
			At: c.method(site.Pos.Method), AtPC: site.Pos.PC,
		})
		c.invalidate(k)
	}
}

// invalidateBecause drops a code, and reports why.
func (c *Compiler) invalidateBecause(k *code, why string) {
	c.report(Event{Kind: Invalidated, Unit: Unit{Method: k.method.Method}, Detail: why})
	c.invalidate(k)
}

func (c *Compiler) depend(k *code, assumption hgraph.Assumption) {
	class := c.class(assumption.Class)
	if class.Compiler == 0 {
		class.Compiler = uint32(len(c.dependents))
		c.dependents = append(c.dependents, nil)
	}
	c.dependents[class.Compiler] = append(c.dependents[class.Compiler], dependency{assumption, k})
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

// review checks what has been assumed of super against its new subtype.
func (c *Compiler) review(super, class *mirror.Class) {
	c.dependents[super.Compiler] = slices.DeleteFunc(c.dependents[super.Compiler], func(d dependency) bool {
		assumed := c.method(d.Target)
		if target, err := c.in.Linker.Select(class, c.method(d.Method)); err == nil && target == assumed {
			return false
		}
		c.invalidateBecause(d.code, class.Name()+" overrides "+assumed.Name())
		// Even code that was dropped before may still be running.
		c.leaveCompiledCode()
		return true
	})
}

// LibraryChanged implements interp.Compiler.
func (c *Compiler) LibraryChanged() {
	c.options.BootCode = nil
	for _, k := range c.codes {
		c.invalidate(k)
	}
	c.leaveCompiledCode()
}

func (c *Compiler) leaveCompiledCode() {
	if len(c.runs) > 0 {
		c.in.Leave()
	}
}

// DropApplicationCode sends the methods outside the library back to the interpreter, through no
// fault of theirs. No compiled code may be running.
func (c *Compiler) DropApplicationCode() {
	for _, k := range c.codes {
		if m := k.method; k.status == current && !m.Class().IsBoot() {
			c.invalidate(k)
			m.Hotness = 0
			k.at.dropped--
		}
	}
}
