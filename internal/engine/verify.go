package engine

func (j *job) verify() error {
	j.dropImplied()
	path, err := j.load()
	if err != nil {
		return err
	}
	machine, err := j.newVM(path)
	if err != nil {
		return err
	}
	defer machine.Close()
	j.result.Verification, err = machine.Verify(path.Dex)
	return err
}
