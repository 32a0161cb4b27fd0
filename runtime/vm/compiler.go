package vm

import "github.com/dextab/dextab/runtime/compiler/jit"

// startCompiler puts the compiler behind the interpreter, if the configuration has a use for one.
func (vm *VM) startCompiler() (err error) {
	config := &vm.config
	if config.Backend == nil || config.Tier == TierInterp || vm.linker.Saving {
		return nil
	}
	options := jit.Options{Eager: config.Tier == TierJIT, Stress: config.StressDeopt, Log: config.CompilerLog}
	options.Check = config.StressDeopt || config.StressGC != 0
	// Other images have code of their own, and a stress mode must compile what runs.
	traits := config.Backend.Traits()
	wanted := config.AppImage == nil && !config.Javac && !config.StressDeopt && !config.noBootCode
	if name := vm.index.BootCodeName(traits.ISA); name != "" && wanted && !traits.SlowInstall {
		options.BootCode = func() ([]byte, error) { return vm.host.Asset(name) }
	}
	if vm.compiler, err = jit.New(vm.in, config.Backend, options); err != nil {
		return err
	}
	vm.in.Compiler = vm.compiler
	vm.linker.Linked = vm.compiler.HierarchyChanged
	return nil
}

// CompilerStats returns what the compiler has done, or false if there is none.
func (vm *VM) CompilerStats() (jit.Stats, bool) {
	if vm.compiler == nil {
		return jit.Stats{}, false
	}
	return vm.compiler.Stats(), true
}

// compilerFault returns the compiler's first fault, if the configuration makes that an error.
func (vm *VM) compilerFault() error {
	if vm.compiler == nil || !vm.config.StrictCompiler {
		return nil
	}
	return firstFault(vm.compiler)
}

func firstFault(compiler *jit.Compiler) error {
	stats := compiler.Stats()
	if stats.Faults == 0 {
		return nil
	}
	return &Fault{Cause: stats.FirstFault, Stack: stats.FirstFault.Stack()}
}
