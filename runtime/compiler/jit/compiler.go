package jit

import (
	"fmt"
	"io"

	"github.com/dextab/dextab/runtime/compiler/lower"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// Options steer the compiler.
type Options struct {
	// Eager compiles each application method before it first runs.
	Eager bool
	// Stress makes compiled code deoptimise at all kinds of site.
	Stress bool
	// Check has every graph checked after every pass, and every register allocation.
	Check bool
	// BootCode, if set, returns what was compiled with the boot image for this backend. It may wait for the host.
	BootCode func() ([]byte, error)
	// Log, if set, gets a line for each compilation, failure and deoptimisation.
	Log io.Writer
}

// Compiler is the interp.Compiler of one VM.
type Compiler struct {
	// Observe, if set, is told what becomes of code.
	Observe func(Event)
	// Debuggable makes code that inlines nothing and keeps every vreg, for a debugger to show.
	Debuggable bool

	options  Options
	in       *interp.Interpreter
	context  *layout.Context
	space    mem.Ptr
	backend  Backend
	traits   Traits
	pipeline *Pipeline
	sites    *lower.Sites
	stats    Stats

	// methods is indexed by Method.Compiler, dependents by Class.Compiler, and codes by Site.Owner.
	methods    []*method
	dependents [][]dependency
	codes      []*code
	// batch is the code that has been emitted but not installed.
	batch []*code
	// broken is set once the backend has refused code. Nothing more is compiled.
	broken bool
	// failed holds, for each speculation that has failed, how many codes there were at the time.
	failed map[speculation]int

	runs []run
	// stackChanges counts the new host stacks since the last poll.
	stackChanges int
	// bridging is the method that compiled code is calling through the interpreter, if any.
	bridging *mirror.Method
	unwinder unwinder
	// links caches what unresolved sites have linked to, by site.
	links map[uint32]link
	// stressCount and stressPeriod pace Options.Stress.
	stressCount, stressPeriod uint32
}

// New returns a compiler for in. The caller makes it in.Compiler.
func New(in *interp.Interpreter, backend Backend, options Options) (*Compiler, error) {
	c := &Compiler{
		options: options, in: in, context: in.Context, space: in.Heap.Base(), backend: backend,
		methods: []*method{noRecord: nil}, dependents: [][]dependency{nil},
		failed: map[speculation]int{}, links: map[uint32]link{},
	}
	if err := backend.Attach(c.space, c.help); err != nil {
		return nil, err
	}
	c.traits = backend.Traits()
	c.unwinder.reader.Heap = materializer{c}
	c.setGlobal(lower.UnwindTopAddr, uint32(lower.UnwindBase))
	c.limitStack(stackTop, c.traits.StackBytes)
	return c, nil
}

// startPipeline is put off until the first compilation, which a short run never reaches.
func (c *Compiler) startPipeline() {
	if c.pipeline != nil {
		return
	}
	c.pipeline = NewPipeline(c.in.Linker, c.backend)
	c.pipeline.Check = c.options.Check
	c.pipeline.lowerer.Stress = c.options.Stress
	c.sites = c.pipeline.sites
	if c.options.BootCode == nil {
		return
	}
	if err := c.readBootCode(); err != nil {
		c.logf("the boot image's code cannot be used: %v", err)
	}
}

func (c *Compiler) logf(format string, args ...any) {
	if c.options.Log != nil {
		fmt.Fprintf(c.options.Log, "jit: "+format+"\n", args...)
	}
}

func (c *Compiler) word(address mem.Addr) *uint32 { return mem.View[uint32](c.space.At(address)) }

func (c *Compiler) setGlobal(address mem.Addr, value uint32) { *c.word(address) = value }

func (c *Compiler) object(address uint32) *mirror.Object {
	return mem.Follow[mirror.Object](c.space, mem.Addr(address))
}

func (c *Compiler) class(address uint32) *mirror.Class { return c.object(address).AsClass() }

func (c *Compiler) method(address uint32) *mirror.Method {
	return mem.View[mirror.Method](c.space.At(mem.Addr(address)))
}
