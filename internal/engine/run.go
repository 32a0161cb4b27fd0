package engine

import (
	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/runtime/vm"
)

func (j *job) run(op *protocol.Run) error {
	path, err := j.load()
	if err != nil {
		return err
	}
	mainClass, err := j.chooseProgram(path, op.MainClass)
	if err != nil {
		return err
	}
	image, shipped, err := j.findImage(path)
	if err != nil {
		return err
	}
	known, err := j.parseProfile(shipped)
	if err != nil {
		return err
	}
	j.image = image
	machine, err := j.newVM(path)
	if err != nil {
		return err
	}
	defer j.close(machine)
	if err := j.warnOfHiddenClasses(machine, path); err != nil {
		return err
	}
	warnOfPatterns, err := j.watch(machine)
	if err != nil {
		return err
	}
	program := withReplacements(machine, vm.Program{Dex: path.Dex, MainClass: mainClass, Args: op.Args}, op.Replace)
	if !j.changesMethods() {
		program.Profile = known
	}
	if j.result.ExitCode, err = machine.Run(program); err != nil {
		return err
	}
	if err := warnOfPatterns(); err != nil {
		return err
	}
	if err := j.sendWritten(machine); err != nil {
		return err
	}
	return j.recordProfile(machine, known)
}
