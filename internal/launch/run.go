package launch

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/runtime/classlib/natives"
	"github.com/dextab/dextab/runtime/compiler/jit"
	"github.com/dextab/dextab/runtime/core/host"
	"github.com/dextab/dextab/runtime/vm"
)

// Run serves a request. Without a backend, everything is interpreted.
func Run(h Host, backend jit.Backend, request *Request) (result Result) {
	defer func() {
		if fault := recover(); fault != nil {
			result = Result{Failure: Recovered(fault)}
		}
	}()
	j := &job{Request: request, host: h, backend: backend, result: &result}
	err := j.serve()
	if text, diagnostics := SmaliErrors(err); text != "" {
		result.SourceErrors = text
		result.Diagnostics = diagnostics
		err = cmp.Or(h.Write(host.Stderr, []byte(text)), errSource)
	}
	if errors.Is(err, errSource) {
		result.ExitCode = 1
	} else if err != nil {
		result.Failure = asFailure(err)
	}
	return result
}

// job is a request being served.
type job struct {
	*Request
	host    Host
	backend jit.Backend
	result  *Result
	// compiled holds the class files of its Java sources, by path.
	compiled map[string][]byte
	prepared prepared
	// image is the app image for its VM, if it has one.
	image []byte
}

func (j *job) serve() error {
	if len(j.Files) == 0 {
		return errors.New("there are no files to load")
	}
	switch j.Op {
	case OpRun:
		return j.run()
	case OpCall:
		return j.call()
	case OpJavac:
		return j.javac()
	case OpDex:
		return j.dex()
	case OpPrecompile:
		return j.precompile()
	case OpVerify:
		j.dropImplied()
		return j.verify()
	case OpCompile:
		j.dropImplied()
		return j.compileMethods()
	case OpInspect:
		return j.inspect()
	case OpClasses:
		return j.classes()
	}
	return fmt.Errorf("there is no request %q", j.Op)
}

// dropImplied leaves the files that were asked for, since it is their methods that are to be counted.
func (j *job) dropImplied() {
	j.Files = slices.DeleteFunc(slices.Clone(j.Files), func(file File) bool { return file.Implied })
}

func (j *job) inputs() []container.Input { return Inputs(j.codeFiles()) }

// Inputs returns files as package container takes them.
func Inputs(files []File) []container.Input {
	inputs := make([]container.Input, len(files))
	for i, file := range files {
		inputs[i] = container.Input{
			Name: file.Name, Data: file.Data, Folder: file.Folder, Implied: file.Implied, Followed: file.Followed,
		}
	}
	return inputs
}

func (j *job) load() (*container.ClassPath, error) {
	path, err := j.convert()
	if err == nil && len(path.Sources) > 0 {
		if err = j.addCompiled(path); err == nil {
			err = j.findPrepared(path)
		}
	}
	if err != nil {
		return nil, err
	}
	return path, j.accept(path)
}

// accept shows a class path's warnings.
func (j *job) accept(path *container.ClassPath) error {
	if len(path.Unfollowed) > 0 && (j.Op == OpRun || j.Op == OpCall) {
		path.Warnings = append(path.Warnings, "a manifest's Class-Path is followed only to jars in or below "+
			"the folder of the jar that was given; give these too if they are needed: "+strings.Join(path.Unfollowed, " "))
	}
	for _, warning := range path.Warnings {
		if err := j.host.Write(host.Stderr, []byte("dextab: warning: "+warning+"\n")); err != nil {
			return err
		}
	}
	return nil
}

var tiers = map[string]vm.Tier{"": vm.TierAuto, "auto": vm.TierAuto, "interp": vm.TierInterp, "jit": vm.TierJIT}

// stressProperty turns on a mode for testing the runtime: to collect at every allocation, or to deoptimise at every site.
const stressProperty = "dextab.stress"

var stressedCollections = map[string]uint64{"gc": 1 << 14, "gc-always": math.MaxUint64}

// newVM returns a VM that shows a class path's files to its program.
func (j *job) newVM(path *container.ClassPath) (*vm.VM, error) {
	tier, ok := tiers[j.Tier]
	if !ok {
		return nil, fmt.Errorf("there is no tier %q: use auto, interp or jit", j.Tier)
	}
	if j.HeapLimit < 0 || j.Fuel < 0 || j.OutputLimit < 0 {
		return nil, errors.New("a limit cannot be negative")
	}
	settings, err := j.settings()
	if err != nil {
		return nil, err
	}
	working, err := j.workingFiles()
	if err != nil {
		return nil, err
	}
	provided, classPath := j.ownFiles(path)
	properties := map[string]string{"java.class.path": classPath}
	if path.Android {
		maps.Copy(properties, androidProperties)
	}
	maps.Copy(properties, j.Properties)
	return vm.New(vm.Config{
		Host:        j.host,
		Backend:     j.backend,
		Tier:        tier,
		HeapLimit:   uint64(j.HeapLimit),
		Fuel:        uint64(j.Fuel),
		OutputLimit: uint64(j.OutputLimit),
		Seed:        j.Seed,
		Properties:  properties,
		Javac:       j.Op == OpJavac,
		Files:       natives.Files{Mounts: j.mounts(), Provided: provided, Working: working},
		Settings:    settings,
		AppImage:    j.image,
		StressGC:    stressedCollections[j.Properties[stressProperty]],
		StressDeopt: j.Properties[stressProperty] == "deopt",

		StrictCompiler: j.Debug,
	})
}

func (j *job) run() error {
	path, err := j.load()
	if err != nil {
		return err
	}
	mainClass, err := chooseMain(path, j.MainClass)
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
	if j.result.ExitCode, err = machine.Run(vm.Program{Dex: path.Dex, MainClass: mainClass, Args: j.Args, Profile: known}); err != nil {
		return err
	}
	if err := j.sendWritten(machine); err != nil {
		return err
	}
	return j.recordProfile(machine, known)
}
