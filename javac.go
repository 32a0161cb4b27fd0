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
	"github.com/dextab/dextab/internal/launch"
	"github.com/dextab/dextab/internal/process"
)

// Compile returns the class files of the Java source that has been loaded, by paths such as
// "p/C.class". Running and calling do this by themselves. Errors in the source are a [*SourceError].
func (r *Runtime) Compile(ctx context.Context) (map[string][]byte, error) {
	return supervise(ctx, r, r.compileSources)
}

func (r *Runtime) compileSources(ctx context.Context, files []launch.File) (map[string][]byte, error) {
	answer, err := r.runJavac(ctx, files)
	if err != nil {
		return nil, err
	}
	var c launch.Compilation
	switch err := json.Unmarshal(answer, &c); {
	case err != nil:
		return nil, err
	case c.Refusal != "":
		return nil, errors.New(c.Refusal)
	case c.Failed:
		return nil, &SourceError{c.Text, c.Diagnostics}
	}
	return c.Classes, nil
}

var compilations = cache.Kind{Name: "javac", Keep: 200}

// compileOnce answers launch.CallJavac, from the cache if it can.
func (r *Runtime) compileOnce(ctx context.Context, files []launch.File, key string) (answer []byte, _ error) {
	const name = "compilation.json"
	if r.options.NoCache {
		return r.runJavac(ctx, files)
	}
	var failure error
	dir, err := compilations.Dir(cache.Key(r.programs.Build, key), func(dir string) error {
		answer, failure = r.runJavac(ctx, files)
		if failure != nil {
			return failure
		}
		return os.WriteFile(filepath.Join(dir, name), answer, 0o600)
	})
	if answer != nil || failure != nil {
		return answer, failure
	}
	if err == nil {
		answer, err = os.ReadFile(filepath.Join(dir, name))
	}
	if err != nil { // The cache is only a help.
		return r.runJavac(ctx, files)
	}
	return answer, nil
}

// runJavac uses the native engine whatever the program's is: javac runs none of the program's code.
func (r *Runtime) runJavac(ctx context.Context, files []launch.File) (answer []byte, _ error) {
	var output strings.Builder
	h := process.NewHost(ctx, r.library, process.Streams{Stderr: &output})
	h.Calls[launch.CallJavacNext] = func(compilation []byte) ([]byte, error) {
		answer = compilation
		return nil, nil
	}
	switch result := (nativeEngine{}).Run(h, &launch.Request{Op: launch.OpJavac, Files: files, Debug: debugging()}); {
	case ctx.Err() != nil:
		return nil, context.Cause(ctx)
	case result.Failure != nil:
		return nil, errorOf(result.Failure)
	case answer == nil:
		return nil, errorOf(launch.Internal(fmt.Sprintf("javac ended early: %s", &output), ""))
	}
	return answer, nil
}
