package launch

import (
	"fmt"
	"time"

	"github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/vm"
)

// Stats says what a VM did. In JSON, times are in nanoseconds.
type Stats struct {
	// CompiledLoops counts entries for on-stack replacement, and SkippedMethods what the compiler declined.
	CompiledMethods int           `json:"compiledMethods"`
	CompiledLoops   int           `json:"compiledLoops"`
	SkippedMethods  int           `json:"skippedMethods"`
	CompileTime     time.Duration `json:"compileTime"`
	// CompilerFaults counts the compilations that failed through a bug in dextab. Their methods were interpreted.
	CompilerFaults int `json:"compilerFaults"`
	// BaselineCompilations counts those of the methods and loops that were compiled as baseline code.
	BaselineCompilations int `json:"baselineCompilations"`
	// PrecompiledMethods counts those that came compiled in an app image, and BootImageMethods those that used the boot image's code.
	PrecompiledMethods int `json:"precompiledMethods"`
	BootImageMethods   int `json:"bootImageMethods"`
	// Deoptimizations counts failed speculations by reason.
	Deoptimizations map[string]int `json:"deoptimizations"`

	MinorCollections uint64        `json:"minorCollections"`
	MajorCollections uint64        `json:"majorCollections"`
	TotalPause       time.Duration `json:"totalPause"`
	LongestPause     time.Duration `json:"longestPause"`
	HeapUsed         uint64        `json:"heapUsed"`

	// Report says all this and more, for people.
	Report string `json:"report"`
}

// close frees a VM, and notes what it did.
func (j *job) close(machine *vm.VM) {
	defer machine.Close()
	h := machine.Interpreter().Heap.Stats()
	s := &Stats{
		Deoptimizations:  map[string]int{},
		MinorCollections: h.MinorCollections, MajorCollections: h.MajorCollections,
		TotalPause: h.TotalPause, LongestPause: h.LongestPause, HeapUsed: h.Used,
		Report: "compiled: nothing; every method was interpreted",
	}
	if c, ok := machine.CompilerStats(); ok {
		s.CompiledMethods = c.Methods
		s.CompiledLoops = c.Loops
		s.SkippedMethods = c.Skipped
		s.BaselineCompilations = c.Baseline
		s.PrecompiledMethods = c.Ahead
		s.BootImageMethods = c.Boot
		s.CompilerFaults = c.Faults
		s.CompileTime, s.Report = c.CompileTime+c.InstallTime, c.String()
		for reason, count := range c.Deoptimizations {
			if count > 0 {
				s.Deoptimizations[hgraph.Reason(reason).String()] = count
			}
		}
	}
	const precision = 100 * time.Microsecond
	s.Report += fmt.Sprintf("\ncollections: %d minor and %d major in %v, the longest %v; %.1f of %d MiB in use",
		h.MinorCollections, h.MajorCollections, h.TotalPause.Round(precision), h.LongestPause.Round(precision), float64(h.Used)/(1<<20), h.Limit>>20)
	j.result.Stats = s
}
