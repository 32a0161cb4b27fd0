package vm

import (
	"io"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/classlib/natives"
	"github.com/dextab/dextab/runtime/compiler/jit"
	"github.com/dextab/dextab/runtime/compiler/profile"
	"github.com/dextab/dextab/runtime/core/host"
	"github.com/dextab/dextab/runtime/core/interp"
)

// Tier says which methods are compiled.
type Tier uint8

// The tiers.
const (
	TierAuto   Tier = iota // those that turn out to be hot
	TierInterp             // none
	TierJIT                // also each of the application's, before it first runs
)

// Config describes a VM. Only Host is required.
type Config struct {
	Host host.Host
	// Backend makes the compiler's code runnable. Without one, everything is interpreted.
	Backend jit.Backend
	Tier    Tier
	// HeapLimit is in bytes.
	HeapLimit uint64
	// Fuel limits the method calls and loop iterations of the run.
	Fuel uint64
	// OutputLimit is the most bytes that the program may write to stdout and stderr together. Zero is
	// DefaultOutputLimit.
	OutputLimit uint64
	// Seed, if set, fixes the thread schedule, the clock and entropy.
	Seed       *int64
	Properties map[string]string
	// Files is what the program finds in its file system.
	Files natives.Files
	// Settings are the launcher's other choices for the program.
	Settings natives.Settings
	// Attach, if set, adds what the VM knows nothing of, such as a framework, before any Java runs.
	Attach func(*interp.Interpreter)
	// Javac starts from the image in which the Java compiler is ready.
	Javac bool
	// AppImage, from Precompile, takes the place of the boot image. It is trusted like the runtime itself, and
	// needs a Backend.
	AppImage []byte
	// StressGC is how many allocations in a row bring a collection. See heap.Config.Stress.
	StressGC uint64
	// StressDeopt makes compiled code deoptimise at all kinds of site. Either stress turns the compiler's checkers on.
	StressDeopt bool
	// StrictCompiler makes a fault in the compiler the error of the run, though the interpreter has covered for it.
	StrictCompiler bool
	// CompilerLog, if set, gets a line for each compilation and deoptimisation.
	CompilerLog io.Writer

	noBootCode bool
}

// Program is what a VM runs.
type Program struct {
	// Dex is the application's class path. The files must be well-formed.
	Dex       []*dex.File
	MainClass string
	Args      []string
	// Profile, if set, has its hot methods compiled first.
	Profile *profile.Profile
}
