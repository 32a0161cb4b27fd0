// Package compile compiles a program's methods without running any, to show or to keep the result.
//
// It takes two VMs. The first verifies the files as they are. The second links them, with empty
// classes in place of the supertypes that are missing, such as Android's, and then compiles.
package compile

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/compiler/jit"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/vm"
)

// maxCallees bounds how much of the library is linked so that it can be inlined.
const maxCallees = 20_000

// Forms lists the values of Options.Emit.
var Forms = []string{"graph", "dot", "cfg", "asm"}

// Options say what to compile, and what to show of it.
type Options struct {
	ISA ISA `json:"isa"`
	// Method selects methods: as Lp/C;->m(I)V, as that without the signature, as p.C.m, or as m. Empty is all.
	Method string `json:"method,omitempty"`
	// Emit asks for text in place of code: the graph after each pass as "graph", "dot" or "cfg"
	// (for c1visualizer), or the code as "asm".
	Emit string `json:"emit,omitempty"`
}

// Result counts the selected methods that have code.
type Result struct {
	Compiled int    `json:"compiled"`
	Skipped  []Skip `json:"skipped"`
	// Code is a wasm module or an ELF object. There is none with Options.Emit.
	Code []byte `json:"-"`
}

// Skip is a method that was not compiled.
type Skip struct {
	Method string `json:"method"`
	Reason string `json:"reason"`
	// Rejected says that the verifier rejects its class.
	Rejected bool `json:"rejected,omitempty"`
}

// Check reports the first option that is wrong.
func (o *Options) Check() error {
	if err := o.ISA.Check(); err != nil {
		return err
	}
	if o.Emit != "" && !slices.Contains(Forms, o.Emit) {
		return fmt.Errorf("there is no form %q to emit: use %s", o.Emit, strings.Join(Forms, ", "))
	}
	return nil
}

func (o *Options) selects(ref dex.MethodRef) bool {
	class, name := dex.ToUTF8(ref.Class), dex.ToUTF8(ref.Name)
	qualified := class + "->" + name
	spellings := []string{qualified + dex.ToUTF8(ref.Proto), qualified, dex.PrettyType(class) + "." + name, name}
	return o.Method == "" || slices.Contains(spellings, o.Method)
}

// Job is one compilation.
type Job struct {
	Options
	Files []*dex.File
	// NewVM returns a VM that has not run.
	NewVM func() (*vm.VM, error)
	// Text takes what Options.Emit asks for.
	Text io.Writer
	// Poll is called between methods. An error ends the job.
	Poll func() error
	// Strict makes a fault in the compiler an error. Otherwise the method is skipped.
	Strict bool

	result Result
}

// Run compiles the methods that the options select.
func (j *Job) Run() (*Result, error) {
	if err := j.Check(); err != nil {
		return nil, err
	}
	rejected, err := j.verify()
	if err != nil {
		return nil, err
	}
	machine, err := j.NewVM()
	if err != nil {
		return nil, err
	}
	defer machine.Close()
	j.result.Skipped = []Skip{}
	methods, err := j.link(machine, rejected)
	if err != nil {
		return nil, err
	}
	if j.Method != "" && len(methods)+len(j.result.Skipped) == 0 {
		return nil, fmt.Errorf("no method with code is called %s", j.Method)
	}
	machine.LinkUses(methods, maxCallees)
	return &j.result, j.compile(machine, methods)
}

func (j *Job) compile(machine *vm.VM, methods []*mirror.Method) error {
	linker := machine.Interpreter().Linker
	target, err := newTarget(j.ISA, j.Emit == "asm", newAnnotator(linker).describe)
	if err != nil {
		return err
	}
	pipeline := jit.NewPipeline(linker, target)
	var text strings.Builder
	if j.Emit != "" && j.Emit != "asm" {
		pipeline.Observe = graphWriter(&text, j.Emit, hgraph.Printer{Names: pipeline.Names()})
	}
	for _, m := range methods {
		switch _, err := pipeline.Compile(&jit.Unit{Method: m}, 0); {
		case err == nil:
			j.result.Compiled++
		case j.Strict && jit.IsFault(err):
			fault := jit.Fault{Work: "compiling " + m.String(), Cause: err}
			return &vm.Fault{Cause: fault, Stack: fault.Stack()}
		default:
			j.result.Skipped = append(j.result.Skipped, Skip{Method: dex.ToUTF8(m.String()), Reason: err.Error()})
		}
		if _, err := io.WriteString(j.Text, text.String()+target.takeListing()); err != nil {
			return err
		}
		text.Reset()
		if err := j.Poll(); err != nil {
			return err
		}
	}
	switch j.Emit {
	case "":
		j.result.Code, err = target.code()
	case "asm":
		_, err = io.WriteString(j.Text, target.endListing())
	}
	return err
}

// graphWriter returns a function that writes a graph after a pass, in one of the Forms.
func graphWriter(text *strings.Builder, form string, printer hgraph.Printer) func(pass string, g *hgraph.Graph) {
	var method uint32
	return func(pass string, g *hgraph.Graph) {
		title := dex.ToUTF8(printer.Names.MethodName(g.Method)) + " after " + pass
		switch form {
		case "graph":
			fmt.Fprintf(text, "== %s\n%s\n", title, printer.Text(g))
		case "dot":
			text.WriteString(printer.Dot(g, title))
		default:
			if g.Method != method {
				text.WriteString(printer.CFGHeader(g))
			}
			text.WriteString(printer.CFG(g, pass))
		}
		method = g.Method
	}
}
