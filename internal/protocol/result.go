package protocol

import (
	"time"

	"github.com/dextab/dextab/internal/compile"
	"github.com/dextab/dextab/runtime/classlib/javac"
	"github.com/dextab/dextab/runtime/tools/constants"
	"github.com/dextab/dextab/runtime/tools/xref"
	"github.com/dextab/dextab/runtime/vm"
)

// Result is how a request ended. Each operation says which of the later fields it sets.
type Result struct {
	ExitCode int      `json:"exitCode"`
	Failure  *Failure `json:"failure,omitempty"`
	// SourceErrors is the text of the errors in source, if those ended the request.
	SourceErrors string             `json:"sourceErrors,omitempty"`
	Diagnostics  []javac.Diagnostic `json:"diagnostics,omitempty"`
	Stats        *Stats             `json:"stats,omitempty"`
	Profile      string             `json:"profile,omitempty"`

	Classes      []ClassInfo      `json:"classes,omitempty"`
	Verification *vm.Verification `json:"verification,omitempty"`
	Compilation  *compile.Result  `json:"compilation,omitempty"`
	Info         *AppInfo         `json:"info,omitempty"`
	Matches      []xref.Match     `json:"matches,omitempty"`
	Sites        []constants.Site `json:"sites,omitempty"`
	Counts       *vm.Counts       `json:"counts,omitempty"`
	// FileName is the name of the file that the operation has made, and Data its bytes.
	FileName string `json:"fileName,omitempty"`
	Data     []byte `json:"-"`
}

// ClassInfo names a class and its members.
type ClassInfo struct {
	// Name is such as "java.util.Map$Entry".
	Name string `json:"name"`
	// Methods are in the form "Lp/C;->m(I)V", which a call takes.
	Methods []string `json:"methods"`
	// Static says of each method whether it is static.
	Static []bool `json:"static"`
	// Fields are its static ones, in the form "Lp/C;->f:I".
	Fields []string `json:"fields"`
}

// Stats says what the compiler and the collector did. In JSON, times are in nanoseconds.
type Stats struct {
	CompiledMethods int `json:"compiledMethods"`
	// CompiledLoops counts entries for on-stack replacement.
	CompiledLoops int `json:"compiledLoops"`
	// SkippedMethods counts those that the compiler declined.
	SkippedMethods int           `json:"skippedMethods"`
	CompileTime    time.Duration `json:"compileTime"`
	// CompilerFaults counts the compilations that failed through a bug in dextab. Their methods were interpreted.
	CompilerFaults int `json:"compilerFaults"`
	// BaselineCompilations counts those of the methods and loops that were compiled as baseline code.
	BaselineCompilations int `json:"baselineCompilations"`
	// PrecompiledMethods counts those that came compiled in an app image.
	PrecompiledMethods int `json:"precompiledMethods"`
	// BootImageMethods counts the methods of the library that used code from the boot image.
	BootImageMethods int `json:"bootImageMethods"`
	// Deoptimizations counts failed speculations by reason.
	Deoptimizations map[string]int `json:"deoptimizations"`

	MinorCollections uint64        `json:"minorCollections"`
	MajorCollections uint64        `json:"majorCollections"`
	TotalPause       time.Duration `json:"totalPause"`
	LongestPause     time.Duration `json:"longestPause"`
	// HeapUsed is in bytes.
	HeapUsed uint64 `json:"heapUsed"`

	// Report says all this and more, for people.
	Report string `json:"report"`
}
