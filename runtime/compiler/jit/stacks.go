package jit

import (
	"github.com/dextab/dextab/runtime/compiler/lower"
	"github.com/dextab/dextab/runtime/core/heap/mem"
)

const (
	stackTop = lower.StackBottom + lower.MaxStackSize
	// entryRoom is the least space for quick frames that is worth entering compiled code with.
	entryRoom = 512
	// maxStackChanges is how many new stacks one time slice may take. A program that needs more is
	// busy right at the end of a stack, and does better to leave and go on with an empty one.
	maxStackChanges = 256
)

func (c *Compiler) stackLimit() mem.Addr { return mem.Addr(*c.word(lower.StackLimitAddr)) }

// limitStack budgets a host stack that has the given room below the quick frame at base.
func (c *Compiler) limitStack(base mem.Addr, bytes int) {
	c.setGlobal(lower.StackLimitAddr, uint32(base-min(mem.Addr(bytes/lower.HostStackRatio), base-lower.StackBottom)))
}

// floor returns how far down the quick frames may reach, if the thread's stack is to have room for
// them when they leave. Leaving cannot fail, so this is what holds compiled code to the heap's limit.
func (c *Compiler) floor() mem.Addr {
	return stackTop - mem.Addr(min(c.in.Thread().Headroom()/lower.ShadowRatio, lower.MaxStackSize))
}

func (c *Compiler) keepAboveFloor() {
	c.setGlobal(lower.StackLimitAddr, uint32(max(c.stackLimit(), c.floor())))
}

// mayChangeStack reports whether the calls below a quick frame can have a host stack of their own.
func (c *Compiler) mayChangeStack(frame mem.Addr) bool {
	return c.traits.NewStacks && c.stackChanges < maxStackChanges && frame > c.floor()+lower.MaxFrameSize &&
		c.backend.(StackMaker).NewStackBytes() > 0
}

func (c *Compiler) enterOnNewStack(entry uint32, base mem.Addr) {
	maker := c.backend.(StackMaker)
	c.stackChanges++
	c.limitStack(base, maker.NewStackBytes())
	c.keepAboveFloor()
	maker.EnterOnNewStack(entry, base)
}

// mayCallAgain reports whether the method that has found its host stack full can move to a new one.
// The first of a run cannot: a run that leaves must write out a frame.
func (c *Compiler) mayCallAgain(site *lower.Site, frame mem.Addr) bool {
	first := frame+mem.Addr(c.codes[site.Owner].frameSize) == c.runs[len(c.runs)-1].base
	return site.Index == lower.PollAtEntry && !first && c.mayChangeStack(frame)
}
