package launch

import (
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/dex/model"
	"github.com/dextab/dextab/dex/smali"
	"github.com/dextab/dextab/dex/writer"
	"github.com/dextab/dextab/runtime/classlib/natives"
	"github.com/dextab/dextab/runtime/core/host"
	"github.com/dextab/dextab/runtime/vm"
)

// Subject is a request's program, loaded for an Inspector.
type Subject struct {
	Host Host
	Path *container.ClassPath
	// Sources names the request's Java and smali files.
	Sources []string
	Tier    string
	// Lined holds the classes of the smali files, whose positions are the lines of those. Path has them too.
	Lined *dex.File

	// job has the request's own files, and so the working folder of any other run.
	job        *job
	classFiles map[string]container.Resource
}

// Inspector serves OpInspect. Only a build that has one pays for its code.
type Inspector func(*Subject) error

func (j *job) inspect() (err error) {
	if j.Inspector == nil {
		return errors.New("this build of the runtime has no inspector")
	}
	s := &Subject{Host: j.host, Tier: j.Tier, job: j}
	for _, file := range j.codeFiles() {
		kind := strings.ToLower(path.Ext(file.Name))
		if kind == ".java" || kind == ".smali" {
			s.Sources = append(s.Sources, file.Name)
		}
	}
	given := j.Files
	j.Files, s.Lined = assembleWithLines(given)
	s.Path, err = j.load()
	j.Files = given
	if err != nil {
		return err
	}
	return j.Inspector(s)
}

// assembleWithLines returns files with the smali replaced by one dex file whose positions are its
// lines, and that file. Smali that has an error stays, for loading to report it.
func assembleWithLines(files []File) ([]File, *dex.File) {
	isSmali := func(file File) bool { return strings.EqualFold(path.Ext(file.Name), ".smali") }
	var classes []*model.Class
	for _, file := range files {
		if isSmali(file) {
			class, err := smali.AssembleWithOwnLines(file.Name, file.Data)
			if err != nil {
				return files, nil
			}
			classes = append(classes, class)
		}
	}
	data, err := writer.Write(classes)
	if err != nil || len(classes) == 0 {
		return files, nil
	}
	lined, err := dex.Open("classes.dex", data)
	if err != nil {
		return files, nil
	}
	files = slices.Clone(files)
	files[slices.IndexFunc(files, isSmali)] = File{Name: "classes.dex", Data: data}
	return slices.DeleteFunc(files, isSmali), lined
}

// IsAllDex reports whether the program came as dex, with nothing to compile or convert.
func (s *Subject) IsAllDex() bool { return s.Lined == nil && len(s.ClassFiles()) == 0 }

// Portable returns the dex files that OpDex makes of the same request.
func (s *Subject) Portable() ([]*dex.File, error) {
	compiled := func(*container.ClassPath) (map[string][]byte, error) { return s.job.compiled, nil }
	classes, _, err := portable(s.job.inputs(), compiled)
	if err != nil {
		return nil, err
	}
	written, err := writer.WriteAll(classes)
	if err != nil {
		return nil, err
	}
	files := make([]*dex.File, len(written))
	for i, data := range written {
		name := "classes.dex"
		if i > 0 {
			name = fmt.Sprintf("classes%d.dex", i+1)
		}
		if files[i], err = dex.Open(name, data); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// ClassFiles returns the class files that the program was converted from, by descriptor.
func (s *Subject) ClassFiles() map[string]container.Resource {
	if s.classFiles != nil {
		return s.classFiles
	}
	s.classFiles = map[string]container.Resource{}
	add := func(file container.Resource) {
		name, isClass := strings.CutSuffix(file.Name, ".class")
		if descriptor := "L" + dex.FromUTF8(name) + ";"; isClass && s.classFiles[descriptor].Read == nil {
			s.classFiles[descriptor] = file
		}
	}
	addBytes := func(name string, data []byte) {
		add(container.Resource{Name: name, Size: int64(len(data)), Read: func() ([]byte, error) { return data, nil }})
	}
	for name, data := range s.job.compiled {
		addBytes(name, data)
	}
	for _, file := range s.job.codeFiles() {
		if class, err := classfile.Parse(file.Data); err == nil {
			addBytes(dex.ToUTF8(class.Name[1:len(class.Name)-1])+".class", file.Data)
		}
	}
	for _, resource := range s.Path.Resources {
		add(resource)
	}
	return s.classFiles
}

// NewVM returns a VM with the request's settings, on another host. At most one may compile.
func (s *Subject) NewVM(h Host, compiles bool) (*vm.VM, error) {
	j := *s.job
	j.host = h
	if !compiles {
		j.backend = nil
	}
	return j.newVM(s.Path)
}

// Run runs the program as OpRun does.
func (s *Subject) Run(machine *vm.VM) (status int, err error) {
	mainClass, err := chooseMain(s.Path, s.job.MainClass)
	if err != nil {
		return 0, err
	}
	return machine.Run(vm.Program{Dex: s.Path.Dex, MainClass: mainClass, Args: s.job.Args})
}

// Call is Run for one method, with arguments as OpCall takes them. It prints the result or the exception.
// The VM must have been made with Path.Android set.
func (s *Subject) Call(machine *vm.VM, method string, args []json.RawMessage) (status int, err error) {
	call, err := json.Marshal(map[string]any{"method": method, "args": args})
	if err != nil {
		return 0, err
	}
	var outcome struct {
		Text      *string
		Error     string
		Exception *struct{ Stack, Advice string }
	}
	attachCalls(machine, s.Path, func(_ string, question []byte) (next []byte, err error) {
		next = call
		call = nil
		return next, json.Unmarshal(question, &outcome)
	})
	status, err = machine.Run(vm.Program{Dex: s.Path.Dex, MainClass: natives.CallsMainClass, Args: []string{"[]"}})
	switch {
	case err != nil:
		return 0, err
	case outcome.Error != "":
		return 0, errors.New(outcome.Error)
	case outcome.Exception != nil:
		return 1, s.Host.Write(host.Stderr, []byte(strings.TrimSpace(outcome.Exception.Stack+outcome.Exception.Advice)+"\n"))
	case outcome.Text != nil:
		return 0, s.Host.Write(host.Stdout, []byte(*outcome.Text+"\n"))
	}
	return status, nil
}
