package dextab

import "time"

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
