package launch

import (
	"encoding/json"

	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/runtime/classlib/javac"
	"github.com/dextab/dextab/runtime/classlib/natives"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/vm"
)

// A wasm instance holds one VM, so javac's is the host's to provide. It serves OpJavac.
const (
	// CallJavac asks the host to compile the request's files. Its data is a key that changes whenever
	// the answer may, and the answer is a Compilation.
	CallJavac = "javac"
	// CallJavacNext gives the host a Compilation. The answer is empty, or a Request to serve next.
	CallJavacNext = "javac.next"
)

// Compilation is the outcome of OpJavac.
type Compilation struct {
	javac.Output
	// Refusal says why the files could not be given to the compiler.
	Refusal string `json:"refusal,omitempty"`
}

// javac compiles the request's files, and then those of further requests while the host has any.
func (j *job) javac() (err error) {
	if j.Image != "" {
		if j.image, err = j.host.Asset(j.Image); err != nil {
			return err
		}
	}
	machine, err := j.newVM(&container.ClassPath{})
	if err != nil {
		return err
	}
	defer machine.Close()
	var current *javac.Job
	interp.StateOf[natives.Compiler](machine.Interpreter()).Next = func() (*javac.Job, error) {
		var outcome *Compilation
		if current != nil {
			outcome = &Compilation{Output: current.Output}
		}
		for {
			if outcome != nil {
				if more, err := j.nextCompilation(outcome); !more {
					return nil, err
				}
			}
			next, err := javac.NewJob(j.inputs()...)
			current = next
			if err == nil {
				return current, nil
			}
			outcome = &Compilation{Refusal: err.Error()}
		}
	}
	if j.result.ExitCode, err = machine.Run(vm.Program{MainClass: javac.MainClass}); err != nil {
		return err
	}
	return j.recordProfile(machine, nil)
}

func (j *job) nextCompilation(outcome *Compilation) (more bool, _ error) {
	message, err := json.Marshal(outcome)
	if err == nil {
		message, err = j.host.Call(CallJavacNext, message)
	}
	if err != nil || len(message) == 0 {
		return false, err
	}
	j.Request, err = decodeRequest(j.host, message)
	return err == nil, err
}
