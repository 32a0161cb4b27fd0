package debug

import (
	"github.com/dextab/dextab/runtime/compiler/jit"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// retryDelay is how many calls or loop turns pass before a method that had to be interpreted is offered again.
const retryDelay = 100

// compiler stands between the interpreter and the JIT, and holds back what the debugger must see.
type compiler struct {
	*jit.Compiler
	debugger *Debugger
	// unwound counts the frames that have come out of compiled code, by where they were.
	unwound map[position]int
}

type position struct {
	method *mirror.Method
	dexPC  uint32
}

func (c *compiler) holdsBack(m *mirror.Method) bool {
	d := c.debugger
	// Compiled code cannot stop at a line. A frame that a step only has to leave may be compiled.
	held := len(d.breakpoints[m]) > 0 || d.in.Threads.Current.Top.Kind&markOrigin != 0 ||
		(d.step == Instruction || d.step == Into) && !m.Class().IsBoot()
	if held {
		m.Hotness = retryDelay
	}
	return held
}

// MethodHot implements interp.Compiler.
func (c *compiler) MethodHot(m *mirror.Method) {
	if !c.holdsBack(m) {
		c.Compiler.MethodHot(m)
	}
}

// LoopHot implements interp.Compiler.
func (c *compiler) LoopHot(m *mirror.Method, dexPC uint32) uint32 {
	if c.holdsBack(m) {
		return 0
	}
	return c.Compiler.LoopHot(m, dexPC)
}

// Unwound implements interp.Compiler.
func (c *compiler) Unwound() []interp.UnwoundFrame {
	frames := c.Compiler.Unwound()
	for _, f := range frames {
		c.unwound[position{f.Method, f.DexPC}]++
	}
	return frames
}
