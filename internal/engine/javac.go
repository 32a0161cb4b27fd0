package engine

import (
	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/internal/protocol/remote"
	"github.com/dextab/dextab/runtime/classlib/javac"
	"github.com/dextab/dextab/runtime/classlib/natives"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/vm"
)

// javac compiles the request's files, and then those of further requests while the host has any.
func (j *job) javac(op *protocol.Javac) (err error) {
	if op.Image != "" {
		if j.image, err = j.host.Asset(op.Image); err != nil {
			return err
		}
	}
	machine, err := j.newVM(&container.ClassPath{})
	if err != nil {
		return err
	}
	defer machine.Close()
	var current *javac.Job
	interp.StateOf[natives.Compiler](machine.Interpreter()).Next = func() (_ *javac.Job, err error) {
		if current != nil {
			more, err := j.nextCompilation(protocol.JavacResult{Output: current.Output})
			if !more {
				return nil, err
			}
		}
		current, err = j.acceptableCompilation()
		return current, err
	}
	if j.result.ExitCode, err = machine.Run(vm.Program{MainClass: javac.MainClass}); err != nil {
		return err
	}
	return j.recordProfile(machine, nil)
}

// acceptableCompilation refuses requests until one has files that javac can be given. It returns nil if none has.
func (j *job) acceptableCompilation() (*javac.Job, error) {
	for {
		compilation, refusal := j.newCompilation()
		if refusal == nil {
			compilation.EnablePreview = j.Settings.EnablePreview
			return compilation, nil
		}
		outcome := protocol.JavacResult{Output: resourceErrors(refusal)}
		if !outcome.Failed {
			outcome.Refusal = refusal.Error()
		}
		if more, err := j.nextCompilation(outcome); !more {
			return nil, err
		}
	}
}

func (j *job) newCompilation() (*javac.Job, error) {
	if err := j.findSourceApp(); err != nil {
		return nil, err
	}
	return javac.NewJob(j.inputs()...)
}

// nextCompilation reports an outcome, and takes on the host's next request.
func (j *job) nextCompilation(outcome protocol.JavacResult) (more bool, _ error) {
	next, err := protocol.NextCompilation.Make(j.host, outcome)
	if err != nil || next == nil {
		return false, err
	}
	j.Request = next
	err = remote.FetchFiles(j.host, next)
	return err == nil, err
}
