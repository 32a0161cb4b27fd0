package engine

import (
	"cmp"

	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/runtime/classlib/natives"
	"github.com/dextab/dextab/runtime/classlib/standin"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/vm"
)

const noReplacements = "[]"

// session serves calls until the host has no more.
func (j *job) session(op *protocol.Session) error {
	path, err := j.load()
	if err != nil {
		return err
	}
	path.Android = true
	machine, err := j.newVM(path)
	if err != nil {
		return err
	}
	defer j.close(machine)
	known, err := j.parseProfile(nil)
	if err != nil {
		return err
	}
	replacements := cmp.Or(op.Replace, noReplacements)
	program := j.attachSession(machine, path, replacements)
	if replacements == noReplacements { // Code that is compiled first would know nothing of them.
		program.Profile = known
	}
	if j.result.ExitCode, err = machine.Run(program); err != nil {
		return err
	}
	return j.recordProfile(machine, known)
}

// attachSession makes a VM ready for a session, and returns the program that serves it.
func (j *job) attachSession(machine *vm.VM, path *container.ClassPath, replacements string) vm.Program {
	in := machine.Interpreter()
	standin.AttachSupplier(in, path.Dex)
	*interp.StateOf[natives.Session](in) = natives.Session{
		Dex: path.Dex, BeforeCall: machine.Refuel, Seeded: j.Settings.Seed != nil,
	}
	return vm.Program{Dex: path.Dex, MainClass: natives.CallsMainClass, Args: []string{replacements}}
}
