package engine

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/dex/smali"
	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/runtime/classlib/javac"
	"github.com/dextab/dextab/runtime/core/host"
)

// errSource ends a job whose source has errors, which have been shown.
var errSource = errors.New("the source has errors")

// reportSmali shows an error in smali source as javac's are shown, and returns errSource. It leaves any other error.
func (j *job) reportSmali(err error) error {
	syntax, ok := errors.AsType[*smali.Error](err)
	if !ok {
		return err
	}
	j.result.SourceErrors = syntax.Error() + "\n"
	j.result.Diagnostics = []javac.Diagnostic{
		{File: syntax.File, Line: syntax.Line, Column: syntax.Column, Message: syntax.Cause},
	}
	return cmp.Or(j.host.Write(host.Stderr, []byte(j.result.SourceErrors)), errSource)
}

// sourcesKey changes whenever the outcome of compiling a class path's sources may.
func (j *job) sourcesKey(path *container.ClassPath) string {
	key := sha256.New()
	fmt.Fprintln(key, j.Settings.EnablePreview)
	for _, source := range path.Sources {
		fmt.Fprintf(key, "%q %x\n", source.Name, sha256.Sum256(source.Data))
	}
	for _, file := range j.codeFiles() {
		fmt.Fprintf(key, "%x\n", sha256.Sum256(file.Data))
	}
	for _, file := range path.Dex { // for what folders hold
		fmt.Fprintf(key, "%x\n", sha256.Sum256(file.Data()))
	}
	return fmt.Sprintf("%x", key.Sum(nil))
}

// compileSources has the host compile the sources of a class path, into j.compiled.
func (j *job) compileSources(path *container.ClassPath) error {
	outcome, err := protocol.CompileSources.Make(j.host, j.sourcesKey(path))
	if err != nil {
		return err
	}
	if outcome.Refusal != "" {
		return errors.New(outcome.Refusal)
	}
	if isPlain && j.compiledMayBeAndroid(outcome.Classes) {
		return errNeedsFull
	}
	if err := j.host.Write(host.Stderr, []byte(outcome.Text)); err != nil {
		return err
	}
	j.result.Diagnostics = outcome.Diagnostics
	j.compiled = outcome.Classes
	if outcome.Failed {
		j.result.SourceErrors = outcome.Text
		return errSource
	}
	return nil
}

// compiledInputs returns the class files of the sources, in a fixed order.
func (j *job) compiledInputs() (classes []container.Input) {
	for _, name := range slices.Sorted(maps.Keys(j.compiled)) {
		classes = append(classes, container.Input{Name: name, Data: j.compiled[name]})
	}
	return classes
}

// addCompiled puts the classes of a class path's sources at its front.
func (j *job) addCompiled(path *container.ClassPath) error {
	if err := j.compileSources(path); err != nil || len(j.compiled) == 0 {
		return err
	}
	own, err := container.Load(j.compiledInputs()...)
	if err != nil {
		return err
	}
	// A main method in the sources is the one that is meant, whatever a library beside them has.
	if main, err := chooseMain(own, ""); err == nil {
		path.MainClass = main
	}
	path.Prepend(own)
	return nil
}
