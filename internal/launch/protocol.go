// Package launch serves one request, such as to run a program, in the same way on every engine.
//
// Files arrive as named bytes and are opened here, beside the VM. Request and Result cross into
// wasm as JSON, and site/src/api/protocol.ts mirrors them. Nothing panics out of this package.
package launch

import (
	"errors"
	"io/fs"
	"runtime/debug"

	"github.com/dextab/dextab/internal/compile"
	"github.com/dextab/dextab/runtime/classlib/javac"
	"github.com/dextab/dextab/runtime/core/host"
	"github.com/dextab/dextab/runtime/vm"
)

// Host is the VM's host, with one more way out for whatever is not the VM's own business.
type Host interface {
	host.Host
	// Call asks the embedder for something by name. In a browser it blocks, as Asset does.
	Call(name string, data []byte) ([]byte, error)
}

// Op is what a request asks for.
type Op string

// The requests.
const (
	OpRun        Op = "run"
	OpCall       Op = "call"       // serve a session of calls: see CallNext
	OpJavac      Op = "javac"      // compile Java source: see CallJavacNext
	OpInspect    Op = "inspect"    // hand the loaded program to Request.Inspector
	OpDex        Op = "dex"        // convert the files into Result.Output
	OpVerify     Op = "verify"     // check them, into Result.Verification
	OpCompile    Op = "compile"    // compile them as Request.Compile says, into Result.Compilation and Result.Output
	OpPrecompile Op = "precompile" // make an app image: see CallCacheGet
	OpClasses    Op = "classes"    // list them in Result.Classes
)

// File is a dex file, an archive, a class, a source file or a folder of them.
type File struct {
	Name string `json:"name"`
	Data []byte `json:"-"`
	// IsFolder says that Folder stands in place of Data.
	IsFolder bool  `json:"isFolder,omitempty"`
	Folder   fs.FS `json:"-"`
	// Implied and Followed say what a manifest's Class-Path has added: see container.Input.
	Implied  bool     `json:"implied,omitempty"`
	Followed []string `json:"followed,omitempty"`
}

// Request is one piece of work.
type Request struct {
	Op          Op                `json:"op"`
	Files       []File            `json:"files"`
	MainClass   string            `json:"mainClass,omitempty"`
	Args        []string          `json:"args,omitempty"`
	Tier        string            `json:"tier,omitempty"`
	HeapLimit   int64             `json:"heapLimit,omitempty"`
	Fuel        int64             `json:"fuel,omitempty"`
	OutputLimit int64             `json:"outputLimit,omitempty"`
	Seed        *int64            `json:"seed,omitempty"`
	Properties  map[string]string `json:"properties,omitempty"`
	Mounts      []Mount           `json:"mounts,omitempty"`
	Compile     compile.Options   `json:"compile,omitzero"`
	// Assertions are java's flags, such as "-ea" and "-da:p...", in order.
	Assertions []string `json:"assertions,omitempty"`
	// TimeZone is the IANA name of the host's zone, and TimeZoneOffset its present offset in seconds
	// east of UTC, for a name that the library does not know. With a Seed the zone is UTC.
	TimeZone       string `json:"timeZone,omitempty"`
	TimeZoneOffset int    `json:"timeZoneOffset,omitempty"`
	// WorkingFiles puts each of Files in the program's working folder too, and takes those that are
	// not code as data. What the program writes there goes to the host, through CallWritten.
	WorkingFiles bool `json:"workingFiles,omitempty"`
	// Debug makes a fault in the compiler a Failure. Otherwise it is only counted, in Stats.
	Debug bool `json:"debug,omitempty"`
	// Cache says that the host answers CallCacheGet and CallCachePut, and Unseals that it answers CallUnseal.
	Cache   bool `json:"cache,omitempty"`
	Unseals bool `json:"unseals,omitempty"`
	// Image names an asset that is an app image for the library's own classes.
	Image string `json:"image,omitempty"`
	// Profile is the text of a profile to compile, by Filter for OpPrecompile.
	Profile     string    `json:"profile,omitempty"`
	ProfileName string    `json:"profileName,omitempty"`
	Filter      vm.Filter `json:"filter,omitempty"`
	// RecordProfile asks for Result.Profile. Learn does so only if precompiling it would pay.
	RecordProfile bool `json:"recordProfile,omitempty"`
	Learn         bool `json:"learn,omitempty"`
	// Replace lists the methods that OpCall replaces, in JSON.
	Replace   string    `json:"replace,omitempty"`
	Inspector Inspector `json:"-"`
}

// Result is how a request ended.
type Result struct {
	ExitCode    int                `json:"exitCode"`
	Failure     *Failure           `json:"failure,omitempty"`
	Diagnostics []javac.Diagnostic `json:"diagnostics,omitempty"`
	// SourceErrors is the text of the errors in source, if those ended the request.
	SourceErrors string           `json:"sourceErrors,omitempty"`
	Classes      []ClassInfo      `json:"classes,omitempty"`
	Verification *vm.Verification `json:"verification,omitempty"`
	Compilation  *compile.Result  `json:"compilation,omitempty"`
	Stats        *Stats           `json:"stats,omitempty"`
	Profile      string           `json:"profile,omitempty"`
	Counts       *vm.Counts       `json:"counts,omitempty"`
	OutputName   string           `json:"outputName,omitempty"`
	Output       []byte           `json:"-"`
}

// ClassInfo names a class, and its methods in the form Lp/C;->m(I)V.
type ClassInfo struct {
	Name    string   `json:"name"`
	Methods []string `json:"methods"`
	// Static says of each method whether it is.
	Static []bool `json:"static"`
}

// FailureKind says whose fault a failure is.
type FailureKind string

// The kinds of failure.
const (
	BadInput      FailureKind = "input"
	LimitReached  FailureKind = "limit"
	InternalFault FailureKind = "internal"
)

// Failure is why a request could not be served. What a program does is never one.
type Failure struct {
	Kind    FailureKind `json:"kind"`
	Message string      `json:"message"`
	Stack   string      `json:"stack,omitempty"` // Go's, of an internal fault
}

func (f *Failure) Error() string { return f.Message }

// Internal reports a fault in dextab itself.
func Internal(cause, stack string) *Failure {
	return &Failure{InternalFault, "internal error: " + cause, stack}
}

// Recovered reports a panic. Call it from the function that recovered.
func Recovered(fault any) *Failure { return asFailure(&vm.Fault{Cause: fault, Stack: debug.Stack()}) }

// asFailure blames the input for any error that does not say otherwise.
func asFailure(err error) *Failure {
	if failure, ok := errors.AsType[*Failure](err); ok {
		return failure
	}
	if fault, ok := errors.AsType[*vm.Fault](err); ok {
		return &Failure{InternalFault, fault.Error(), string(fault.Stack)}
	}
	if errors.Is(err, vm.ErrFuel) || errors.Is(err, vm.ErrOutput) {
		return &Failure{Kind: LimitReached, Message: err.Error()}
	}
	return &Failure{Kind: BadInput, Message: err.Error()}
}
