package launch

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/dex/smali"
	"github.com/dextab/dextab/runtime/classlib/javac"
	"github.com/dextab/dextab/runtime/core/host"
)

// errSource ends a job whose source has errors, which have been shown.
var errSource = errors.New("the source has errors")

// SmaliErrors describes an error in smali source as javac's are. For any other error it returns nothing.
func SmaliErrors(err error) (text string, _ []javac.Diagnostic) {
	syntax, ok := errors.AsType[*smali.Error](err)
	if !ok {
		return "", nil
	}
	return syntax.Error() + "\n", []javac.Diagnostic{{File: syntax.File, Line: syntax.Line, Column: syntax.Column, Message: syntax.Cause}}
}

// LoadWithSources loads inputs. If there is Java source among them, it loads them again behind the
// class files that compile makes of that, since converting may need all classes at once.
func LoadWithSources(inputs []container.Input, load func(...container.Input) (*container.ClassPath, error),
	compile func(*container.ClassPath) (map[string][]byte, error)) (*container.ClassPath, error) {
	path, err := load(inputs...)
	if err != nil || len(path.Sources) == 0 {
		return path, err
	}
	classes, err := compile(path)
	if err != nil {
		return nil, err
	}
	return load(append(classInputs(classes), inputs...)...)
}

// compile has the host compile the sources of a class path, and returns the class files.
func (j *job) compile(path *container.ClassPath) (map[string][]byte, error) {
	key := sha256.New()
	for _, source := range path.Sources {
		fmt.Fprintf(key, "%q %x\n", source.Name, sha256.Sum256(source.Data))
	}
	for _, file := range j.codeFiles() {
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
	j.result.Diagnostics = c.Diagnostics
	j.compiled = c.Classes
	if c.Failed {
		j.result.SourceErrors = c.Text
		return nil, errSource
	}
	return c.Classes, nil
}

// classInputs returns class files, which are keyed by path, in a fixed order.
func classInputs(files map[string][]byte) (classes []container.Input) {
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
	own, err := container.Load(classInputs(classes)...)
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
