//go:build plain

package engine

// The build tag plain leaves out Android's apps and natives and the tools for analysis, which are a quarter of
// the engine. So a plain Java program neither downloads nor loads them. A request that needs them fails with
// protocol.NeedsFullEngine before it has printed or run anything, and its host sends it to the full build.
//
// What follows takes the place of the files that are left out, for a request that has no app.

import (
	"slices"

	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/runtime/classlib/javac"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/vm"
)

const isPlain = true

// Analyst is never set in this build.
type Analyst Tracer

type (
	sourceApp    struct{}
	installation struct{} //nolint:unused // It is only the type of a field of job.
)

func (j *job) analyse() error                                    { return errNeedsFull }
func (j *job) findSourceApp() error                              { return nil }
func (j *job) withSourceApp() []protocol.File                    { return slices.Clone(j.Files) }
func (j *job) reportResources(err error) error                   { return err }
func resourceErrors(error) javac.Output                          { return javac.Output{} }
func (j *job) installApp(*vm.Config, *container.ClassPath) error { return nil }
func (j *job) attachScreen(*interp.Interpreter)                  {}
func (j *job) targetSDK(*container.ClassPath) int                { return 0 }

func (j *job) chooseProgram(loaded *container.ClassPath, asked string) (string, error) {
	return chooseMain(loaded, asked)
}
