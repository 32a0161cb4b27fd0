package engine

import (
	"fmt"

	"github.com/dextab/dextab/runtime/compiler/profile"
	"github.com/dextab/dextab/runtime/vm"
)

// worthCompiling is how many methods a run must compile for an image to pay, or for a better one.
const worthCompiling = 5

// parseProfile reads the request's profile or, if it has none, a shipped one. It returns nil if there is neither.
func (j *job) parseProfile(shipped []byte) (*profile.Profile, error) {
	name := j.Profiling.Name
	text := j.Profiling.Text
	if text == "" {
		name = profileResource
		text = string(shipped)
	}
	if text == "" {
		return nil, nil
	}
	p, err := profile.Parse(text)
	if err != nil {
		return nil, fmt.Errorf("%s:%w", name, err)
	}
	return p, nil
}

// recordProfile puts what has run in the result, with what was known before, if the host has a use for it.
func (j *job) recordProfile(machine *vm.VM, known *profile.Profile) (err error) {
	stats, _ := machine.CompilerStats()
	compiledEnough := stats.Methods+stats.Loops >= worthCompiling+stats.Ahead/4
	worthLearning := j.Profiling.Learn && j.cached.key != "" && compiledEnough && !j.changesMethods()
	if !j.Profiling.Record && !worthLearning {
		return nil
	}
	if known == nil {
		if known, err = profile.Parse(j.cached.profile); err != nil {
			return err
		}
	}
	machine.RecordProfile(known)
	j.result.Profile = known.String()
	return nil
}
