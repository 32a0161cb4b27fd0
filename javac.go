package dextab

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/dextab/dextab/internal/build/cache"
	"github.com/dextab/dextab/internal/process"
	"github.com/dextab/dextab/internal/protocol"
)

// Compile returns the class files of the Java source that has been loaded, by paths such as
// "p/C.class". Running and calling do this by themselves. Errors in the source are a [*SourceError].
func (r *Runtime) Compile(ctx context.Context) (map[string][]byte, error) {
	return supervise(ctx, r, r.compileSources)
}

func (r *Runtime) compileSources(ctx context.Context, files []protocol.File) (map[string][]byte, error) {
	switch outcome, err := r.runJavac(ctx, files); {
	case err != nil:
		return nil, err
	case outcome.Refusal != "":
		return nil, errors.New(outcome.Refusal)
	case outcome.Failed:
		return nil, &SourceError{outcome.Text, diagnosticsOf(outcome.Diagnostics)}
	default:
		return outcome.Classes, nil
	}
}

var compilations = cache.Kind{Name: "javac", Keep: 200}

// compileOnce answers protocol.CompileSources, from the cache if it can.
func (r *Runtime) compileOnce(ctx context.Context, files []protocol.File, key string) (protocol.JavacResult, error) {
	const name = "compilation.json"
	var outcome protocol.JavacResult
	if r.library == "" { // A conversion has turned out to need it. Nothing else shares such a runtime.
		if _, err := r.findLibrary(ctx); err != nil {
			return outcome, err
		}
	}
	if r.options.NoCache {
		return r.runJavac(ctx, files)
	}
	ran := false
	var failure error
	dir, err := compilations.Dir(cache.Key(r.programs.Build, key), func(dir string) error {
		ran = true
		outcome, failure = r.runJavac(ctx, files)
		if failure != nil {
			return failure
		}
		return writeJSON(filepath.Join(dir, name), outcome)
	})
	if ran {
		return outcome, failure
	}
	if err == nil {
		err = readJSON(filepath.Join(dir, name), &outcome)
	}
	if err != nil { // The cache is only a help.
		return r.runJavac(ctx, files)
	}
	return outcome, nil
}

func writeJSON(path string, value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o600)
}

func readJSON(path string, value any) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, value)
}

// runJavac uses the native engine whatever the program's is: javac runs none of the program's code.
func (r *Runtime) runJavac(ctx context.Context, files []protocol.File) (none protocol.JavacResult, _ error) {
	var output strings.Builder
	var outcome *protocol.JavacResult
	h := r.newHost(ctx, process.Streams{Stderr: &output})
	protocol.NextCompilation.Receive(h.Handlers, func(reported protocol.JavacResult) error {
		outcome = &reported
		return nil
	})
	request := &protocol.Request{Operation: protocol.Operation{Javac: &protocol.Javac{}}, Files: files}
	request.Settings.EnablePreview = r.options.EnablePreview
	request.Debug = debugging()
	switch result := (nativeEngine{}).Run(h, request); {
	case ctx.Err() != nil:
		return none, context.Cause(ctx)
	case result.Failure != nil:
		return none, errorOf(result.Failure)
	case outcome == nil:
		return none, errorOf(protocol.Internal(fmt.Sprintf("javac ended early: %s", &output), ""))
	}
	return *outcome, nil
}
