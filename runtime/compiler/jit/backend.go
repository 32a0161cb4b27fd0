// Package jit decides what to compile and when, and is the runtime's side of compiled code: the
// way in, the helpers that it calls, and the making of ShadowFrames when it leaves.
//
// Compiling is never needed for a right answer: a method that cannot be compiled stays with the
// interpreter, and whatever a helper cannot do at once it leaves to the interpreter too.
//
// To see how a method comes to be compiled, start with method.go.
package jit

import (
	"github.com/dextab/dextab/runtime/compiler/lower"
	"github.com/dextab/dextab/runtime/core/heap/mem"
)

// Helper is the one Go function that compiled code calls. The site says what is wanted, and frame
// is the caller's hgraph.Frame. It may call any method of the Backend, Enter included.
type Helper func(site uint32, frame mem.Addr, a, b, c uint32) uint32

// Backend turns lowered graphs into code and runs it. It serves one VM.
type Backend interface {
	// Attach is called once, before Emit, with a place in the VM's address space.
	Attach(space mem.Ptr, help Helper) error
	Traits() Traits
	// Emit compiles f, whose graph it may change but not keep. The entry that it returns is not
	// zero. Later functions may name it at once, but it can run only after Install.
	Emit(f *lower.Function) (entry uint32, err error)
	// Install makes all that was emitted runnable. Compiled code may be on the stack meanwhile.
	Install() error
	// Enter calls a function that has no parameters and no result, with frame as its caller's.
	Enter(entry uint32, frame mem.Addr)
}

// Traits are what the compiler must know of a backend.
type Traits struct {
	// ISA names the kind of code.
	ISA string
	// StackBytes is how much of the host's stack compiled code may fill, not counting one last
	// frame of up to lower.MaxFrameSize*lower.HostStackRatio bytes and the helper that it calls.
	StackBytes int
	// NestingBytes is how much of that stack it takes to go through a helper and Enter again.
	NestingBytes int
	// Vectors: the emitter takes nodes of type hgraph.Vector.
	Vectors bool
	// TiersUp: the host optimises a function only for its next call, so a long loop should
	// leave and enter again.
	TiersUp bool
	// SlowInstall: the host compiles all that it is given at once, which for the boot image's code
	// takes longer than it saves.
	SlowInstall bool
	// NewStacks: the backend is a StackMaker.
	NewStacks bool
}

// StackMaker is a Backend whose host has small stacks, but may be able to make more of them.
type StackMaker interface {
	// NewStackBytes is Traits.StackBytes for a new stack, or zero if there can be none.
	NewStackBytes() int
	// EnterOnNewStack is Enter on a stack that lasts until it returns.
	EnterOnNewStack(entry uint32, frame mem.Addr)
}
