package engine

import (
	"cmp"

	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/runtime/vm"
	"github.com/dextab/dextab/runtime/vm/session"
)

func hasRules(replacements string) bool {
	return replacements != "" && replacements != session.NoReplacements
}

// changesMethods reports whether the request replaces or traces any. Code that is compiled first would know
// nothing of that.
func (j *job) changesMethods() bool {
	op := j.Operation
	replaces := op.Run != nil && hasRules(op.Run.Replace) || op.Session != nil && hasRules(op.Session.Replace)
	return replaces || len(j.Settings.Trace) > 0
}

func withReplacements(machine *vm.VM, program vm.Program, replacements string) vm.Program {
	if !hasRules(replacements) {
		return program
	}
	return session.Replacing(machine, program, replacements)
}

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
	warnOfPatterns, err := j.watch(machine)
	if err != nil {
		return err
	}
	program := session.Attach(machine, path.Dex, cmp.Or(op.Replace, session.NoReplacements))
	session.AfterEachCall(machine, warnOfPatterns)
	if !j.changesMethods() {
		program.Profile = known
	}
	if j.result.ExitCode, err = machine.Run(program); err != nil {
		return err
	}
	return j.recordProfile(machine, known)
}
