package engine

import (
	"fmt"
	"time"

	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/vm"
)

// close frees a VM, and notes what it did.
func (j *job) close(machine *vm.VM) {
	defer machine.Close()
	h := machine.Interpreter().Heap.Stats()
	s := &protocol.Stats{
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
		s.CompileTime = c.CompileTime + c.InstallTime
		s.Report = c.String()
		for reason, count := range c.Deoptimizations {
			if count > 0 {
				s.Deoptimizations[hgraph.Reason(reason).String()] = count
			}
		}
	}
	const precision = 100 * time.Microsecond
	s.Report += fmt.Sprintf("\ncollections: %d minor and %d major in %v, the longest %v",
		h.MinorCollections, h.MajorCollections, h.TotalPause.Round(precision), h.LongestPause.Round(precision))
	s.Report += fmt.Sprintf("; %.1f of %d MiB in use", float64(h.Used)/(1<<20), h.Limit>>20)
	j.result.Stats = s
}
