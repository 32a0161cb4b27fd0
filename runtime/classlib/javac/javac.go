// Package javac is the Go side of compiling Java source. The compiler is OpenJDK's, and runs in a VM
// of its own, with MainClass as its program. A Job is all that it reads, besides the library's stubs,
// and all that it writes.
package javac

import (
	"bytes"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/dex/stub"
)

// MainClass compiles one Job after another.
const MainClass = "com.sun.tools.javac.dextab.Server"

// Source is a source file.
type Source struct{ Name, Text string }

// Diagnostic is an error in a source file. Lines and columns count from 1, and are 0 where there is none.
type Diagnostic struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Message string `json:"message"`
}

// Output is what a compilation gives.
type Output struct {
	Failed bool `json:"failed"`
	// Classes holds class files by path, such as "p/C.class".
	Classes     map[string][]byte `json:"classes,omitempty"`
	Diagnostics []Diagnostic      `json:"diagnostics,omitempty"`
	// Text is what the javac command would print.
	Text string `json:"text"`
}

// Job is one compilation.
type Job struct {
	Sources []Source
	// EnablePreview is javac's --enable-preview.
	EnablePreview bool
	Output        Output

	// packages holds the class path: how to get each class file, by package and simple name.
	packages map[string]map[string]func() []byte
	warnings int
}

// NewJob returns the job of compiling the Java sources among some files against the rest.
func NewJob(inputs ...container.Input) (*Job, error) {
	classFiles, classPath, err := container.Unconverted(inputs...)
	if err != nil {
		return nil, err
	}
	j := &Job{packages: map[string]map[string]func() []byte{}, Output: Output{Classes: map[string][]byte{}}}
	for descriptor, data := range classFiles {
		j.provide(descriptor, func() []byte { return data })
	}
	for _, f := range classPath.Dex {
		for i := range f.NumClassDefs() {
			def := f.ClassDef(i)
			j.provide(f.Type(def.Class), func() []byte { return stub.Write(stub.FromDex(f, def, classPath.Dex)) })
		}
	}
	for _, source := range classPath.Sources {
		text := strings.TrimPrefix(string(source.Data), "\ufeff")
		if !utf8.ValidString(text) {
			return nil, fmt.Errorf("%s: it is not UTF-8 text; save it as UTF-8", source.Name)
		}
		// Programs run in the unnamed module, as from a class path.
		if path.Base(source.Name) != "module-info.java" {
			j.Sources = append(j.Sources, Source{source.Name, text})
		}
	}
	if len(j.Sources) == 0 {
		return nil, fmt.Errorf("there is no class to compile")
	}
	return j, nil
}

func splitName(name string) (folder, simple string) {
	folder, simple = path.Split(name)
	return strings.TrimSuffix(folder, "/"), simple
}

func (j *Job) provide(descriptor string, read func() []byte) {
	folder, simple := splitName(stub.InternalName(descriptor))
	if j.packages[folder] == nil {
		j.packages[folder] = map[string]func() []byte{}
	}
	if j.packages[folder][simple] == nil {
		j.packages[folder][simple] = read
	}
}

// List returns the simple names of the class path's classes in a package, such as "p/q".
func (j *Job) List(folder string) []string { return slices.Sorted(maps.Keys(j.packages[folder])) }

// Read returns the file of a class that List has named, such as "p/q/C".
func (j *Job) Read(name string) []byte {
	folder, simple := splitName(name)
	return j.packages[folder][simple]()
}

// AddClass copies a class file into the output.
func (j *Job) AddClass(name string, data []byte) { j.Output.Classes[name+".class"] = bytes.Clone(data) }

// Note adds a message that is not an error.
func (j *Job) Note(text string, isWarning bool) {
	j.Output.Text += text + "\n"
	if isWarning {
		j.warnings++
	}
}

// Reject adds an error.
func (j *Job) Reject(text string, d Diagnostic) {
	j.Note(text, false)
	j.Output.Diagnostics = append(j.Output.Diagnostics, d)
}

// Finish ends the output with the counts, as javac does.
func (j *Job) Finish(succeeded bool, otherText string) {
	j.Output.Text += otherText + count(len(j.Output.Diagnostics), "error") + count(j.warnings, "warning")
	j.Output.Failed = !succeeded
	if j.Output.Failed {
		j.Output.Classes = nil
	}
}

func count(n int, noun string) string {
	switch n {
	case 0:
		return ""
	case 1:
		return "1 " + noun + "\n"
	}
	return fmt.Sprintf("%d %ss\n", n, noun)
}
