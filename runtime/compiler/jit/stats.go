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

func (s *Stats) countCompilation(u *Unit) {
	if u.OSR {
		s.Loops++
	} else {
		s.Methods++
	}
	if u.Baseline {
		s.Baseline++
	}
}

func (s Stats) String() string {
	var w strings.Builder
	if s.Faults > 0 {
		fmt.Fprintf(&w, "compiler faults: %d, the first in %v\n", s.Faults, s.FirstFault)
	}
	if s.Ahead > 0 {
		fmt.Fprintf(&w, "compiled ahead of time: %d methods\n", s.Ahead)
	}
	if s.Boot > 0 {
		fmt.Fprintf(&w, "compiled in the boot image: %d methods used\n", s.Boot)
	}
	fmt.Fprintf(&w, "compiled: %d methods and %d loop entries (%d as baseline code) in %v, %d skipped; ",
		s.Methods, s.Loops, s.Baseline, s.CompileTime.Round(time.Millisecond), s.Skipped)
	fmt.Fprintf(&w, "installed in %d batches in %v\n", s.Batches, s.InstallTime.Round(time.Millisecond))
	fmt.Fprintf(&w, "deoptimisations: %s; %d invalidated, %d frames unwound, %d calls out of compiled code",
		s.describeDeoptimizations(), s.Invalidated, s.Unwound, s.Bridged)
	return w.String()
}

// describeDeoptimizations gives their number, and then that for each reason.
func (s *Stats) describeDeoptimizations() string {
	total := 0
	var reasons []string
	for reason, count := range s.Deoptimizations {
		total += count
		if count > 0 {
			reasons = append(reasons, fmt.Sprintf("%d %v", count, hgraph.Reason(reason)))
		}
	}
	if total == 0 {
		return "0"
	}
	return fmt.Sprintf("%d (%s)", total, strings.Join(reasons, ", "))
}
