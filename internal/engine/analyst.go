package engine

import (
	"crypto/sha256"
	"errors"
	"fmt"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/res"
	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/runtime/classlib/natives"
	"github.com/dextab/dextab/runtime/core/host"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/tools/constants"
	"github.com/dextab/dextab/runtime/tools/xref"
	"github.com/dextab/dextab/runtime/vm"
)

// Analyst is what package analysis does for an engine. The files are the request's class path.
type Analyst interface {
	Info(h host.Host, files []*dex.File, app *res.App) (*protocol.AppInfo, error)
	Search(h host.Host, files []*dex.File, op *protocol.Search) ([]xref.Match, error)
	Sites(h host.Host, files []*dex.File, method string) ([]constants.Site, error)
	// Trace traces a VM. The function that it returns gives the patterns that have matched nothing, each once.
	Trace(in *interp.Interpreter, patterns []string) (unmatched func() []string, _ error)
}

var errNoAnalyst = errors.New("this build of the runtime has no tools for analysis")

func (j *job) analyse() error {
	if j.Analyst == nil {
		return errNoAnalyst
	}
	if j.Operation.Info != nil {
		j.Settings.Platform = protocol.PlatformAndroid
	}
	path, err := j.load()
	if err != nil {
		return err
	}
	switch op := j.Operation; {
	case op.Search != nil:
		j.result.Matches, err = j.Analyst.Search(j.host, path.Dex, op.Search)
	case op.Sites != nil:
		j.result.Sites, err = j.Analyst.Sites(j.host, path.Dex, op.Sites.Method)
	case j.installed(path).unreadable != nil:
		err = j.installed(path).unreadable
	case j.installed(path).app == nil:
		err = fmt.Errorf("%s: %w", j.Files[0].Name, res.ErrNoApp)
	default:
		j.result.Info, err = j.Analyst.Info(j.host, path.Dex, j.installed(path).app)
	}
	return err
}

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
