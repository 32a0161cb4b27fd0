package vm

// startCompiler puts the compiler behind the interpreter, if the configuration has a use for one.
func (vm *VM) startCompiler() error {
	return nil
}
