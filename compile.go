package dextab

import (
	"cmp"
	"context"
	"io"

	"github.com/dextab/dextab/internal/compile"
	"github.com/dextab/dextab/internal/launch"
	"github.com/dextab/dextab/internal/process"
)

// CompileOptions name the ISA ("wasm", "x86-64" or "arm64"), and may select a Method and ask to
// Emit text ("graph", "dot", "cfg" or "asm") in place of code.
type CompileOptions = compile.Options

// Compilation counts the methods that were Compiled, lists those that were Skipped with the
// reason, and holds their Code: a wasm module, or an ELF object.
type Compilation = compile.Result

// CompileMethods compiles methods of the loaded files, and runs none. What the options ask to emit goes to
// stdout, and warnings about the files to stderr. Either may be nil.
func (r *Runtime) CompileMethods(ctx context.Context, options CompileOptions, stdout, stderr io.Writer) (*Compilation, error) {
	result, err := r.perform(ctx, &launch.Request{Op: launch.OpCompile, Compile: options}, process.Streams{Stdout: stdout, Stderr: stderr})
	if err = cmp.Or(err, sourceErrorOf(result)); err != nil {
		return nil, err
	}
	result.Compilation.Code = result.Output
	return result.Compilation, nil
}
