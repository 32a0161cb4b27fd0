package engine

import (
	"cmp"

	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/runtime/vm/session"
)

// session serves calls until the host has no more.
func (j *job) session(op *protocol.Session) error {
	path, err := j.load()
	if err != nil {
		return err
	}
	j.makesCalls = true
	machine, err := j.newVM(path)
	if err != nil {
		return err
	}
	defer j.close(machine)
	if err := j.warnOfHiddenClasses(machine, path); err != nil {
		return err
	}
	known, err := j.parseProfile(nil)
	if err != nil {
		return err
	}
	replacements := cmp.Or(op.Replace, session.NoReplacements)
	program := session.Attach(machine, path.Dex, replacements)
	if replacements == session.NoReplacements { // Code that is compiled first would know nothing of them.
		program.Profile = known
	}
	if j.result.ExitCode, err = machine.Run(program); err != nil {
		return err
	}
	return j.recordProfile(machine, known)
}
