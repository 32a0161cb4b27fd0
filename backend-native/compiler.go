// Package native compiles lowered graphs to x86-64 and arm64, and runs the code in this process.
//
// Package lir selects instructions, regalloc places their values, and x86 and arm64 emit them.
// The code depends on nothing but the graph and on what was emitted before it, so every build of
// dextab emits the same bytes. Running it needs Linux; memory is never writable and executable at once.
package native

import (
	"debug/elf"
	"errors"
	"fmt"

	"github.com/dextab/dextab/backend-native/arm64"
	"github.com/dextab/dextab/backend-native/emit"
	"github.com/dextab/dextab/backend-native/lir"
	"github.com/dextab/dextab/backend-native/regalloc"
	"github.com/dextab/dextab/backend-native/x86"
	"github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/compiler/jit"
	"github.com/dextab/dextab/runtime/compiler/lower"
	"github.com/dextab/dextab/runtime/core/archive"
	"github.com/dextab/dextab/runtime/core/heap/mem"
)

// The instruction sets.
const (
	X86   = "x86-64"
	ARM64 = "arm64"
)

const (
	// codeSpaceSize is as far as a call on arm64 reaches.
	codeSpaceSize = 128 << 20
	// nestingBytes covers the registers that a slow path saves, and the stubs on the way back in.
	nestingBytes = 1 << 10
	stackBytes   = lower.MaxStackSize * lower.HostStackRatio
)

type emitter interface {
	Target() *lir.Target
	FrameBytes(f *lir.Function) int
	Emit(f *lir.Function, out *emit.Code) error
	Stubs(link emit.Link) []byte
	ELFMachine() elf.Machine
	RegisterName(r lir.Reg) string
	Decode(code []byte, pc uint64) (text string, length int, err error)
}

// Compiler is a jit.Backend that emits code for one instruction set on any host, and cannot run it.
type Compiler struct {
	// Check has each register allocation proved, and not only those of functions that ask for it.
	Check bool

	emitter   emitter
	function  lir.Function
	allocator regalloc.Allocator
	code      emit.Code
	// emitted holds the code from the offset taken on.
	emitted []byte
	taken   uint32
}

// NewCompiler returns a compiler for X86 or ARM64.
func NewCompiler(isa string) (*Compiler, error) {
	switch isa {
	case X86:
		return newCompiler(&x86.Emitter{}), nil
	case ARM64:
		return newCompiler(&arm64.Emitter{}), nil
	}
	return nil, fmt.Errorf("there is no emitter for %q", isa)
}

func newCompiler(e emitter) *Compiler { return &Compiler{emitter: e, taken: emit.FirstEntry} }

// Attach has nothing to do.
func (c *Compiler) Attach(mem.Ptr, jit.Helper) error { return nil }

// Install fails.
func (c *Compiler) Install() error { return errors.New("this backend only emits code") }

// Enter cannot be reached, since nothing is installed.
func (c *Compiler) Enter(uint32, mem.Addr) { panic("no code is installed") }

var isaOf = map[elf.Machine]string{elf.EM_X86_64: X86, elf.EM_AARCH64: ARM64}

// Traits describes the code to the lowering.
func (c *Compiler) Traits() jit.Traits {
	isa := isaOf[c.emitter.ELFMachine()]
	return jit.Traits{ISA: isa, StackBytes: stackBytes, NestingBytes: nestingBytes, Vectors: true}
}

// Emit compiles f and returns its offset in the code space.
func (c *Compiler) Emit(f *lower.Function) (entry uint32, err error) {
	if err := c.function.Select(f.Graph, c.emitter.Target()); err != nil {
		return 0, err
	}
	c.allocator.Run(&c.function)
	if c.Check || f.Check {
		if err := regalloc.Check(&c.function); err != nil {
			return 0, fmt.Errorf("wrong register allocation: %w", err)
		}
	}
	f.ChargeHostStack(c.emitter.FrameBytes(&c.function))
	if f.FrameSize > lower.MaxFrameSize {
		return 0, hgraph.Declined("the frame is too large")
	}
	c.emitted = append(c.emitted, make([]byte, -len(c.emitted)&(emit.CodeAlignment-1))...)
	c.code.Entry = c.taken + uint32(len(c.emitted))
	c.code.FrameSize = f.FrameSize
	c.code.Marks = c.code.Marks[:0]
	if err := c.emitter.Emit(&c.function, &c.code); err != nil {
		return 0, err
	}
	if int(c.code.Entry)+len(c.code.Bytes) > codeSpaceSize-emit.CodeAlignment {
		return 0, hgraph.Declined("the code space is full")
	}
	c.emitted = append(c.emitted, c.code.Bytes...)
	return c.code.Entry, nil
}

// Save implements jit.Archiver.
func (c *Compiler) Save(w *archive.Writer) {
	code, _ := c.Take()
	w.Bytes(code)
	archive.WriteRecords(w, c.code.SlowPaths)
	archive.WriteRecords(w, c.code.Places)
}

// Restore fails, as Install does.
func (c *Compiler) Restore(*archive.Reader) error { return c.Install() }

// Take returns the code that has been emitted since it was last called, and its offset. The bytes
// are good until the next Emit.
func (c *Compiler) Take() (code []byte, offset uint32) {
	code = append(c.emitted, make([]byte, -len(c.emitted)&(emit.CodeAlignment-1))...)
	offset = c.taken
	c.emitted = code[:0]
	c.taken = offset + uint32(len(code))
	return code, offset
}
