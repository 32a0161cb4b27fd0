package engine

import (
	"crypto/sha256"
	"errors"
	"fmt"

	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/runtime/classlib/natives"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/vm"
)

// Tracer is the part of an Analyst that serves a run.
type Tracer interface {
	// Trace traces a VM. The function that it returns gives the patterns that have matched nothing, each once.
	Trace(in *interp.Interpreter, patterns []string) (unmatched func() []string, _ error)
}

var errNoAnalyst = errors.New("this build of the runtime has no tools for analysis")

// watch traces a VM and reports the dex files that it loads, if the request asks for that. The function that it
// returns warns of the patterns that have matched nothing.
func (j *job) watch(machine *vm.VM) (warnOfPatterns func() error, err error) {
	in := machine.Interpreter()
	if j.Settings.ReportsDex {
		interp.StateOf[natives.DexListener](in).Hear = (&dexReporter{job: j, seen: map[string]bool{}}).hear
	}
	if len(j.Settings.Trace) == 0 {
		return func() error { return nil }, nil
	}
	if j.Analyst == nil {
		return nil, errNoAnalyst
	}
	unmatched, err := j.Analyst.Trace(in, j.Settings.Trace)
	return func() error {
		for _, pattern := range unmatched() {
			const cause = ": no class that was loaded has such a method"
			if err := j.warn("nothing was traced for " + pattern + cause); err != nil {
				return err
			}
		}
		return nil
	}, err
}

// The limits on what one program can make its host save.
const (
	maxReportedFiles = 1000
	maxReportedBytes = 1 << 30
)

// dexReporter gives the host each different dex file that a program loads.
type dexReporter struct {
	*job
	seen   map[string]bool
	bytes  int64
	isFull bool
}

// hear names a file by its content. So the program has no say in the name, and no other file is overwritten.
func (r *dexReporter) hear(data []byte) error {
	digest := sha256.Sum256(data)
	name := fmt.Sprintf("loaded-%x.dex", digest[:8])
	if r.seen[name] || r.isFull {
		return nil
	}
	r.seen[name] = true
	r.bytes += int64(len(data))
	if len(r.seen) > maxReportedFiles || r.bytes > maxReportedBytes {
		r.isFull = true
		return r.warn("the program has loaded over 1,000 dex files or 1 GiB of them; no more are saved")
	}
	return protocol.DexLoaded.Send(r.host, protocol.NamedData{Name: name, Data: data})
}
