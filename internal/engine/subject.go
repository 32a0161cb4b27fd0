package engine

import (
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
	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/runtime/vm"
)

// Subject is a request's program, loaded for Engine.Inspector.
type Subject struct {
	Host protocol.Host
	Path *container.ClassPath
	// Sources names the request's Java and smali files.
	Sources []string
	Tier    protocol.Tier
	// Lined holds the classes of the smali files, whose positions are the lines of those. Path has them too.
	Lined *dex.File

	// job has the request's own files, and so the working folder of any other run.
	job        *job
	program    *protocol.Inspect
	classFiles map[string]container.Resource
}

func (j *job) inspect(op *protocol.Inspect) (err error) {
	if j.Inspector == nil {
		return errors.New("this build of the runtime has no inspector")
	}
	s := &Subject{Host: j.host, Tier: j.Settings.Tier, job: j, program: op}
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
func assembleWithLines(files []protocol.File) ([]protocol.File, *dex.File) {
	isSmali := func(file protocol.File) bool { return strings.EqualFold(path.Ext(file.Name), ".smali") }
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
	files[slices.IndexFunc(files, isSmali)] = protocol.File{Name: "classes.dex", Data: data}
	return slices.DeleteFunc(files, isSmali), lined
}

// IsAllDex reports whether the program came as dex, with nothing to compile or convert.
func (s *Subject) IsAllDex() bool { return s.Lined == nil && len(s.ClassFiles()) == 0 }

// Portable returns the dex files that the operation Dex makes of the same request.
func (s *Subject) Portable() ([]*dex.File, error) {
	classes, _, err := s.job.loadPortable()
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
		descriptor := "L" + dex.FromUTF8(name) + ";"
		if isClass && s.classFiles[descriptor].Read == nil {
			s.classFiles[descriptor] = file
		}
	}
	for name, data := range s.job.compiled {
		add(resourceOf(name, data))
	}
	for _, file := range s.job.codeFiles() {
		if class, err := classfile.Parse(file.Data); err == nil {
			add(resourceOf(dex.ToUTF8(class.Name[1:len(class.Name)-1])+".class", file.Data))
		}
	}
	for _, resource := range s.Path.Resources {
		add(resource)
	}
	return s.classFiles
}

// NewVM returns a VM with the request's settings, on another host. At most one may compile.
func (s *Subject) NewVM(h protocol.Host, compiles bool) (*vm.VM, error) {
	j := *s.job
	j.host = h
	if !compiles {
		j.Backend = nil
	}
	return j.newVM(s.Path)
}

// Run runs the program as the operation Run does.
func (s *Subject) Run(machine *vm.VM) (status int, err error) {
	mainClass, err := s.job.chooseProgram(s.Path, s.program.MainClass)
	if err != nil {
		return 0, err
	}
	program := vm.Program{Dex: s.Path.Dex, MainClass: mainClass, Args: s.program.Args}
	return machine.Run(withReplacements(machine, program, s.program.Replace))
}
