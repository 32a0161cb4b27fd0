package engine

import (
	"github.com/dextab/dextab/internal/compile"
	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/runtime/vm"
)

func (j *job) compileMethods(op *protocol.Compile) error {
	if inPage {
		return errNotInPage
	}
	j.dropImplied()
	path, err := j.load()
	if err != nil {
		return err
	}
	work := compile.Job{
		Options: compile.Options(*op),
		Files:   path.Dex,
		NewVM:   func() (*vm.VM, error) { return j.newVM(path) },
		Text:    stdout{j.host},
		Poll:    j.host.Poll,
		Strict:  j.Debug,
	}
	if j.result.Compilation, err = work.Run(); err != nil {
		return err
	}
	j.result.Data = j.result.Compilation.Code
	return nil
}
