package dextab

import (
	"context"
	"io"
	"slices"

	"github.com/dextab/dextab/internal/compile"
	"github.com/dextab/dextab/internal/process"
	"github.com/dextab/dextab/internal/protocol"
)

// CompileOptions say what to compile, and what to show of it.
type CompileOptions struct {
	// ISA is "wasm", "x86-64" or "arm64".
	ISA string `json:"isa"`
	// Method selects methods: as Lp/C;->m(I)V, as that without the signature, as p.C.m, or as m. Empty is all.
	Method string `json:"method,omitempty"`
	// Emit asks for text in place of code: the graph after each pass as "graph", "dot" or "cfg"
	// (for c1visualizer), or the code as "asm".
	Emit string `json:"emit,omitempty"`
}

// ISAs lists the values of CompileOptions.ISA.
func ISAs() []string { return compile.ISANames() }

// EmitForms lists the values of CompileOptions.Emit.
func EmitForms() []string { return slices.Clone(compile.Forms) }

func (o *CompileOptions) internal() *compile.Options {
	return &compile.Options{ISA: compile.ISA(o.ISA), Method: o.Method, Emit: o.Emit}
}

// Check reports the first option that is wrong.
func (o *CompileOptions) Check() error { return o.internal().Check() }

// Compilation counts the selected methods that have code.
type Compilation struct {
	Compiled int    `json:"compiled"`
	Skipped  []Skip `json:"skipped"`
	// Code is a wasm module or an ELF object. There is none with CompileOptions.Emit.
	Code []byte `json:"-"`
}

// Skip is a method that was not compiled.
type Skip struct {
	Method string `json:"method"`
	Reason string `json:"reason"`
	// Rejected says that the verifier rejects its class.
	Rejected bool `json:"rejected,omitempty"`
}

// CompileMethods compiles methods of the loaded files, and runs none. What the options ask to emit goes to
// stdout, and warnings about the files to stderr. Either may be nil.
func (r *Runtime) CompileMethods(
	ctx context.Context, options CompileOptions, stdout, stderr io.Writer,
) (*Compilation, error) {
	result, err := r.produce(ctx, task{
		operation: protocol.Operation{Compile: (*protocol.Compile)(options.internal())},
		streams:   process.Streams{Stdout: stdout, Stderr: stderr},
	})
	if err != nil {
		return nil, err
	}
	compilation := &Compilation{Compiled: result.Compilation.Compiled, Skipped: []Skip{}, Code: result.Data}
	for _, skip := range result.Compilation.Skipped {
		compilation.Skipped = append(compilation.Skipped, Skip(skip))
	}
	return compilation, nil
}
