package launch

import (
	"errors"
	"runtime"

	"github.com/dextab/dextab/internal/compile"
	"github.com/dextab/dextab/runtime/core/host"
	"github.com/dextab/dextab/runtime/vm"
)

// stdout is the host's, as a writer.
type stdout struct{ host Host }

func (s stdout) Write(p []byte) (int, error) {
	if len(p) == 0 {
		return 0, nil
	}
	return len(p), s.host.Write(host.Stdout, p)
}

func (j *job) compileMethods() error {
	// This test is constant, which keeps two emitters out of what every page downloads.
	if runtime.GOOS == "js" {
		return errors.New("the runtime for pages does not compile ahead of time")
	}
	path, err := j.load()
	if err != nil {
		return err
	}
	work := compile.Job{Options: j.Compile, Files: path.Dex, Text: stdout{j.host}, Poll: j.host.Poll}
	work.Strict = j.Debug
	work.NewVM = func() (*vm.VM, error) { return j.newVM(path) }
	if j.result.Compilation, err = work.Run(); err == nil {
		j.result.Output = j.result.Compilation.Code
	}
	return err
}
