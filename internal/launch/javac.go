package launch

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/runtime/host"
	"github.com/dextab/dextab/runtime/interp"
	"github.com/dextab/dextab/runtime/javac"
	"github.com/dextab/dextab/runtime/natives"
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

// errSource ends a job whose Java source has errors, which have been shown.
var errSource = errors.New("the source has errors")

// compile has the host compile the sources of a class path, and returns the class files.
func (j *job) compile(path *container.ClassPath) ([]container.Input, error) {
	key := sha256.New()
	for _, source := range path.Sources {
		fmt.Fprintf(key, "%q %x\n", source.Name, sha256.Sum256(source.Data))
	}
	for _, file := range j.Files {
		fmt.Fprintf(key, "%x\n", sha256.Sum256(file.Data))
	}
	for _, file := range path.Dex { // for what folders hold
		fmt.Fprintf(key, "%x\n", sha256.Sum256(file.Data()))
	}
	answer, err := j.host.Call(CallJavac, fmt.Appendf(nil, "%x", key.Sum(nil)))
	if err != nil {
		return nil, err
	}
	var c Compilation
	if err := json.Unmarshal(answer, &c); err != nil {
		return nil, err
	}
	if c.Refusal != "" {
		return nil, errors.New(c.Refusal)
	}
	if err := j.host.Write(host.Stderr, []byte(c.Text)); err != nil {
		return nil, err
	}
	if j.result.Diagnostics, j.compiled = c.Diagnostics, c.Classes; c.Failed {
		return nil, errSource
	}
	return ClassInputs(c.Classes), nil
}

// ClassInputs returns class files, which are keyed by path, in a fixed order.
func ClassInputs(files map[string][]byte) (classes []container.Input) {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		classes = append(classes, container.Input{Name: name, Data: files[name]})
	}
	return classes
}

// addCompiled puts the classes of a class path's sources at its front.
func (j *job) addCompiled(path *container.ClassPath) error {
	classes, err := j.compile(path)
	if err != nil || len(classes) == 0 {
		return err
	}
	own, err := container.Load(classes...)
	if err != nil {
		return err
	}
	// A main method in the sources is the one that is meant, whatever a library beside them has.
	if main, err := chooseMain(own, ""); err == nil {
		path.MainClass = main
	}
	path.Dex = append(own.Dex, path.Dex...)
	return nil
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
			if current = next; err == nil {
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
