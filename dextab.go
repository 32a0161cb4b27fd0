// Package dextab runs dex, APK, jar and class files inside a Go program, on a runtime built as
// Android's is: an interpreter, an optimising compiler and OpenJDK 25's class library.
//
// Make a [Runtime] with [New], load files into it, and run them. A program reaches nothing of the
// host but the streams and mounts that it is given.
//
// The class library is built from a JDK 25 on first use and kept in the user's cache; so is the
// [Wasm] engine, which also needs Go. [WriteAssets] prepares them for a machine that has neither.
//
// This package is the module's API. The others are the runtime's parts, and may change in any release.
package dextab

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/dextab/dextab/internal/build/assets"
	"github.com/dextab/dextab/internal/build/cache"
	"github.com/dextab/dextab/internal/build/programs"
	"github.com/dextab/dextab/internal/compile"
	"github.com/dextab/dextab/internal/engine"
	"github.com/dextab/dextab/internal/process"
	"github.com/dextab/dextab/internal/protocol"
)

// Version is the version of dextab.
const Version = "0.1.0"

// Engine is where the runtime runs.
type Engine string

// The engines. They behave alike.
const (
	Native Engine = "native" // in this process; compiles to machine code
	Wasm   Engine = "wasm"   // the browser's runtime, inside wazero's sandbox; compiles to wasm
)

// Tier says when methods are compiled.
type Tier string

// The tiers.
const (
	Auto   Tier = "auto"   // once they are hot
	Interp Tier = "interp" // never
	JIT    Tier = "jit"    // each application method before it first runs
)

// Platform is what a program finds itself running on.
type Platform string

// The platforms.
const (
	JVM     Platform = "jvm"     // OpenJDK's answers
	Android Platform = "android" // Android's answers, with its framework before the program's classes
)

// Options configure a Runtime. The zero value is a good default.
type Options struct {
	Engine Engine // DefaultEngine() by default
	Tier   Tier   // Auto by default
	// Platform is by default Android for an app, and for calls and sessions unless all of the code is jars and
	// class files. Otherwise it is a JVM.
	Platform Platform
	// Screen is that of the Android device: its size in dp and its density, by default "411x823@2".
	Screen string
	// HeapLimit is the most bytes that the Java heap may hold: from 2 MiB to 3 GiB, by default 1 GiB.
	HeapLimit int64
	// Fuel, if not zero, is the most method calls and loop turns that a run may make.
	Fuel int64
	// OutputLimit is the most bytes that a run may write to Stdout and Stderr together; 1 GiB by default.
	OutputLimit int64
	// Seed fixes the thread schedule, the clock and entropy, and makes the time zone UTC in place of the host's.
	Seed *int64
	// Properties are Java system properties.
	Properties map[string]string
	// Assertions are java's flags, in order: "-ea" or "-da", alone or with ":CLASS" or ":PACKAGE...".
	Assertions []string
	// EnablePreview lets source and programs use Java's preview features, as java's --enable-preview does.
	EnablePreview bool
	// Mounts, and Data, are the only way to the host's files. All others are in memory, and end with the run.
	Mounts []Mount
	// Data is the folder in which an app's files, preferences and databases are kept. It must be new, empty, or
	// from an earlier run, and one run or session at a time can have it. By default they end with the run.
	Data string
	// Trace prints the calls of the methods that match these patterns on Stderr, with their arguments and results.
	// A pattern is a method, as for [Session.Call], or a class, and "*" in it stands for any text.
	Trace []string
	// OnDex gets each different dex file that a program gives to a class loader, as a packed app does, and a name to
	// save it by. Its error ends the run. Runs that go in parallel may call it at the same time.
	OnDex func(name string, data []byte) error
	// OnStats hears what the compiler and the collector did, when a run or a session has ended.
	OnStats func(Stats)
	// NoCache keeps what is made of the loaded files, dex and compiled Java source, out of the user's cache.
	NoCache bool
	// Progress hears of each slow step of first-time work, and "" when that step has ended.
	Progress func(step string)
}

// Runtime holds an engine and a class path. Each run starts from fresh Java state. It is safe for
// concurrent use, and runs go in parallel.
type Runtime struct {
	options Options
	engine  runner
	isa     compile.ISA // of the engine's code
	// finder, library and programs are set by findLibrary.
	finder   *assets.Finder
	library  string
	programs programs.Store
	// closed ends every run when the runtime is closed.
	closed context.Context
	cancel context.CancelFunc

	working sync.WaitGroup
	// framework is nil until a program has needed it.
	framework atomic.Pointer[cache.Folder]

	mu    sync.Mutex
	files []protocol.File
}

// New makes a Runtime. The context bounds only that.
func New(ctx context.Context, options Options) (*Runtime, error) {
	if err := options.check(); err != nil {
		return nil, err
	}
	r := newRuntime(options)
	finder, err := r.findLibrary(ctx)
	if err == nil && r.isa == compile.Wasm {
		r.engine, err = newWasmEngine(ctx, finder)
	}
	if err != nil {
		r.cancel()
		return nil, err
	}
	return r, nil
}

// newRuntime returns a native runtime that has no library yet, so it can convert files but not run them.
func newRuntime(options Options) *Runtime {
	options.Properties = maps.Clone(options.Properties)
	options.Assertions = slices.Clone(options.Assertions)
	options.Trace = slices.Clone(options.Trace)
	options.Mounts = slices.Clone(options.Mounts)
	chosen := cmp.Or(options.Engine, DefaultEngine())
	r := &Runtime{options: options, engine: nativeEngine{}, isa: compile.ISA(chosen.ISA())}
	r.closed, r.cancel = context.WithCancel(context.Background())
	return r
}

// findLibrary builds the class library, unless it is cached.
func (r *Runtime) findLibrary(ctx context.Context) (*assets.Finder, error) {
	finder, err := assets.NewFinder(source, r.options.Progress)
	if err != nil {
		return nil, err
	}
	if r.library, err = finder.Library(ctx); err != nil {
		return nil, err
	}
	r.finder = finder
	r.programs.Build = finder.Identity(r.library)
	return finder, nil
}

func (r *Runtime) newHost(ctx context.Context, streams process.Streams) *process.Host {
	h := process.NewHost(ctx, r.library, streams)
	h.Android = r.findFramework
	return h
}

// findFramework builds Android's framework, unless it is cached. A run's time limit does not cut that short.
func (r *Runtime) findFramework() (cache.Folder, error) {
	if r.finder == nil { // A conversion has turned out to need it. Nothing else shares such a runtime.
		if _, err := r.findLibrary(r.closed); err != nil {
			return cache.Folder{}, err
		}
	}
	if r.framework.Load() == nil {
		dir, err := r.finder.Android(r.closed)
		if err != nil {
			return cache.Folder{}, err
		}
		r.framework.Store(new(cache.Open(dir)))
	}
	return *r.framework.Load(), nil
}

func (o *Options) check() error {
	if o.Engine != "" && o.Engine != Native && o.Engine != Wasm {
		return fmt.Errorf("there is no engine %q: use native or wasm", o.Engine)
	}
	return engine.CheckSettings(o.settings())
}

func (o *Options) settings() protocol.Settings {
	return protocol.Settings{
		Platform:      protocol.Platform(o.Platform),
		Screen:        o.Screen,
		Tier:          protocol.Tier(o.Tier),
		HeapLimit:     o.HeapLimit,
		Fuel:          o.Fuel,
		OutputLimit:   o.OutputLimit,
		Seed:          o.Seed,
		Properties:    o.Properties,
		Assertions:    o.Assertions,
		Trace:         o.Trace,
		ReportsDex:    o.OnDex != nil,
		EnablePreview: o.EnablePreview,
	}
}

// IsAssertionFlag reports whether a word is one that Options.Assertions takes, such as -ea or -da:p.C.
func IsAssertionFlag(word string) bool { return engine.IsAssertionFlag(word) }

// Close ends any runs and sessions with ErrClosed, and frees their memory. It always succeeds.
func (r *Runtime) Close() error {
	r.mu.Lock()
	r.cancel()
	r.files = nil
	r.mu.Unlock()
	r.working.Wait()
	return nil
}

// begin returns the class path for a piece of work, which must then call working.Done.
func (r *Runtime) begin() ([]protocol.File, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed.Err() != nil {
		return nil, ErrClosed
	}
	r.working.Add(1)
	return r.files, nil
}
