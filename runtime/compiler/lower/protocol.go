// Package lower turns an optimised HGraph into loads, stores, calls and slow paths, so that an
// emitter knows nothing of Java. It also defines the protocol that compiled code keeps.
//
// Compiled code holds no roots. The collector runs only after every quick frame has left, so a
// reference is a plain 32-bit value that may stay in a register across any call.
//
// A function takes its caller's frame address, and then its parameters. Its quick frame lies just
// below its caller's, and holds one word: the number of the Site at which it is calling out.
// That is all a stack trace needs.
//
// To leave at a site is to do this, and it is the only way out other than a result:
//
//	if Context.Pending != PendingException {
//		Context.Pending = PendingUnwind
//		append the site and then each value to the unwinding buffer
//	}
//	return any value
//
// The buffer's next free address is the word at UnwindTopAddr. Each item takes a slot of SlotSize
// bytes; a 32-bit item fills the low half and leaves the rest undefined.
//
// The first 4096 bytes of the address space must be readable and zero, because type checks
// and dispatch load through null instead of branching round it.
package lower

import (
	"github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
)

// The compiler's part of the address space.
const (
	// UnwindTopAddr holds the next free address of the unwinding buffer.
	UnwindTopAddr mem.Addr = layout.CompiledBase
	// TargetAddr holds the entry that an entry stub is to call.
	TargetAddr = UnwindTopAddr + 4
	// VRegsAddr holds the address of the vregs from which an entry stub or OSR code starts.
	VRegsAddr = TargetAddr + 4
	// StackLimitAddr holds the lowest address of a quick frame that may call another on the host
	// stack in use.
	StackLimitAddr = VRegsAddr + 4

	// StackBottom is the lowest such limit. Below it there is room for one more frame of any size.
	StackBottom mem.Addr = layout.CompiledBase + 2*MaxFrameSize
	// MaxStackSize is the most bytes of quick frames above StackBottom.
	MaxStackSize = 512 << 10
	// UnwindBase starts the unwinding buffer. No frame writes more than HostStackRatio times
	// its own size, so the buffer cannot overflow.
	UnwindBase = StackBottom + MaxStackSize
)

const (
	// SlotSize is the size of an item of the unwinding buffer.
	SlotSize = 8
	// HostStackRatio is how many bytes of the host's stack one byte of a quick frame stands for.
	// One comparison with the limit therefore guards both stacks.
	HostStackRatio = 8
	// ShadowRatio is how many bytes of ShadowFrames one byte of a quick frame may stand for. Inlining
	// would otherwise let a full quick stack leave as more frames than the heap has room for.
	ShadowRatio = 16
	// MaxFrameSize is the largest Function.FrameSize. A method that needs more is not compiled.
	MaxFrameSize = 8 << 10
)

// Function is a lowered graph, analysed and with its uses counted. Its signature is the hidden
// frame address, the types of Graph.Params, and Graph.ReturnType.
type Function struct {
	Graph *hgraph.Graph
	// Name is for listings and profilers.
	Name string
	// FrameSize is the size of the quick frame: a multiple of 4, and zero only for a stub.
	FrameSize uint32
	// Check asks an emitter to prove what it can of its own work, such as its register allocation.
	Check bool
	// stubBytes is the host's stack that a stub may take between this function and a callee.
	stubBytes int
}

// ChargeHostStack makes the quick frame large enough to stand for a machine frame of the given
// size. An emitter calls it before it reads FrameSize.
func (f *Function) ChargeHostStack(bytes int) {
	if f.FrameSize != 0 {
		f.FrameSize = max(f.FrameSize, (uint32(bytes+f.stubBytes)/HostStackRatio+3)&^3)
	}
}
