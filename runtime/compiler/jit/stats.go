package jit

import (
	"fmt"
	"strings"
	"time"

	"github.com/dextab/dextab/runtime/compiler/hgraph"
)

// Stats counts what the compiler has done.
type Stats struct {
	// Methods and Loops count the compilations of whole methods and of OSR entries. Skipped counts
	// those that were declined, and Batches the installations.
	Methods, Loops, Skipped, Batches int
	// Faults counts the compilations and installations that failed through a bug, of which FirstFault is one.
	Faults     int
	FirstFault Fault
	// Baseline counts the compilations, of either kind, that made baseline code.
	Baseline int
	// Ahead counts the methods that came compiled in an app image, and Boot those that took up the boot image's code.
	Ahead, Boot int
	// Deoptimizations counts failed speculations by reason, and Invalidated the code dropped for
	// them or for a new class.
	Deoptimizations [hgraph.NumReasons]int
	Invalidated     int
	// Unwound counts the frames that went back to the interpreter for any cause, and Bridged the
	// calls from compiled code to a method that is native or not compiled.
	Unwound, Bridged         int
	CompileTime, InstallTime time.Duration
}

// Stats returns the counts so far.
func (c *Compiler) Stats() Stats { return c.stats }

func (s Stats) String() string {
	total, reasons := 0, []string(nil)
	for reason, count := range s.Deoptimizations {
		total += count
		if count > 0 {
			reasons = append(reasons, fmt.Sprintf("%d %v", count, hgraph.Reason(reason)))
		}
	}
	detail := ""
	if total > 0 {
		detail = " (" + strings.Join(reasons, ", ") + ")"
	}
	ahead := ""
	if s.Ahead > 0 {
		ahead = fmt.Sprintf("compiled ahead of time: %d methods\n", s.Ahead)
	}
	if s.Boot > 0 {
		ahead += fmt.Sprintf("compiled in the boot image: %d methods used\n", s.Boot)
	}
	faults := ""
	if s.Faults > 0 {
		faults = fmt.Sprintf("compiler faults: %d, the first in %v\n", s.Faults, s.FirstFault)
	}
	return faults + ahead + fmt.Sprintf("compiled: %d methods and %d loop entries (%d as baseline code) in %v, %d skipped; installed in %d batches in %v\n"+
		"deoptimisations: %d%s; %d invalidated, %d frames unwound, %d calls out of compiled code",
		s.Methods, s.Loops, s.Baseline, s.CompileTime.Round(time.Millisecond), s.Skipped, s.Batches, s.InstallTime.Round(time.Millisecond),
		total, detail, s.Invalidated, s.Unwound, s.Bridged)
}
