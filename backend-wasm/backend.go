// Package backendwasm compiles lowered HGraphs to WebAssembly that shares the Go runtime's memory.
//
// Functions are collected into a module until Install. The module imports Go's memory, its one
// helper and the link module's table, and fills its own slots there; an entry is such a slot.
// Engines allocate registers themselves, so the work here is to restore structured control flow,
// to keep values on the operand stack, and to need few locals.
package backendwasm

import (
	"github.com/dextab/dextab/runtime/compiler/jit"
	"github.com/dextab/dextab/runtime/compiler/lower"
	"github.com/dextab/dextab/runtime/core/archive"
	"github.com/dextab/dextab/runtime/core/heap/mem"
)

// Engine is the wasm engine in which the runtime and the link module are instantiated.
type Engine interface {
	// Bind makes help what generated modules import as the helper.
	Bind(help jit.Helper)
	// Instantiate compiles and instantiates a module. It must not keep the bytes.
	Instantiate(module []byte) error
	// Enter is the link module's enter.
	Enter(slot, argument uint32)
}

// Options describe the engine.
type Options struct {
	// StackBytes is the size of the engine's call stack. Zero assumes a small one.
	StackBytes int
	// TiersUp is true of browsers: see jit.Traits.
	TiersUp bool
	// Stacks is set if the engine may be able to make more call stacks.
	Stacks Stacks
}

// Stacks makes call stacks.
type Stacks interface {
	// Bytes returns the size of a new one, or zero if the engine has none to give.
	Bytes() int
	// Enter is Engine.Enter on a new one.
	Enter(slot, argument uint32)
}

const (
	smallStack = 448 << 10
	// reservedStack is for the Go code below and above compiled code, the compiler included.
	reservedStack = 128 << 10
	// nestingBytes covers a helper, the interpreter and the way back in.
	nestingBytes = 2 << 10
)

// Backend is a jit.Backend.
type Backend struct {
	engine  Engine
	options Options
	module  module
	emitter emitter
	// firstSlot is where the pending module's entries start, and slots is the table's size.
	firstSlot, slots uint32
}

// New returns a backend that runs its code in engine. With none, it can only emit and Save.
func New(engine Engine, options Options) *Backend {
	b := &Backend{engine: engine, options: options, firstSlot: growSlot + 1, slots: initialSlots}
	b.module.reset()
	b.emitter.module = &b.module
	return b
}

// Attach implements jit.Backend.
func (b *Backend) Attach(_ mem.Ptr, help jit.Helper) error {
	if b.engine != nil {
		b.engine.Bind(help)
	}
	return nil
}

// Traits implements jit.Backend.
func (b *Backend) Traits() jit.Traits {
	stack := b.options.StackBytes
	if stack == 0 {
		stack = smallStack
	}
	// Code is the same for every engine, because an image made in one runs in the others.
	return jit.Traits{
		ISA: "wasm", StackBytes: usable(stack), NestingBytes: nestingBytes, Vectors: true, NewStacks: true,
		TiersUp: b.options.TiersUp, SlowInstall: !b.options.TiersUp,
	}
}

func usable(stack int) int { return max(stack-reservedStack, stack/4) }

// NewStackBytes implements jit.StackMaker.
func (b *Backend) NewStackBytes() int {
	if b.options.Stacks == nil {
		return 0
	}
	return usable(b.options.Stacks.Bytes())
}

// EnterOnNewStack implements jit.StackMaker.
func (b *Backend) EnterOnNewStack(entry uint32, frame mem.Addr) {
	b.options.Stacks.Enter(entry, uint32(frame))
}

// Emit implements jit.Backend.
func (b *Backend) Emit(f *lower.Function) (entry uint32, err error) {
	index, err := b.emitter.function(f)
	if err != nil {
		return 0, err
	}
	b.module.entries.unsigned(index)
	return b.firstSlot + b.module.entries.next(), nil
}

// Install implements jit.Backend.
func (b *Backend) Install() error {
	if b.module.entries.count == 0 {
		return nil
	}
	defer b.module.reset()
	return b.instantiate(b.module.encode(b.firstSlot), b.module.entries.count)
}

func (b *Backend) instantiate(module []byte, entries uint32) error {
	for b.firstSlot += entries; b.slots < b.firstSlot; b.slots *= 2 {
		b.engine.Enter(growSlot, b.slots)
	}
	return b.engine.Instantiate(module)
}

// Save implements jit.Archiver.
func (b *Backend) Save(w *archive.Writer) {
	w.Bytes(b.module.encode(b.firstSlot))
	w.Number(b.module.entries.count)
}

// Restore implements jit.Archiver.
func (b *Backend) Restore(r *archive.Reader) error { return b.instantiate(r.Bytes(), r.Number()) }

// Enter implements jit.Backend.
func (b *Backend) Enter(entry uint32, frame mem.Addr) { b.engine.Enter(entry, uint32(frame)) }
