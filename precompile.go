package dextab

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	native "github.com/dextab/dextab/backend-native"
	backendwasm "github.com/dextab/dextab/backend-wasm"
	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/internal/launch"
	"github.com/dextab/dextab/internal/process"
	"github.com/dextab/dextab/runtime/compiler/jit"
	"github.com/dextab/dextab/runtime/vm"
)

// Filter says how much is compiled ahead of time.
type Filter = vm.Filter

// The filters, as dex2oat names them.
const (
	FilterVerify       = vm.FilterVerify       // nothing: the classes are only linked and verified
	FilterSpeedProfile = vm.FilterSpeedProfile // the hot methods of a profile, the library's included
	FilterSpeed        = vm.FilterSpeed        // those, and every method of the files
)

// PrecompileOptions steer [Runtime.Precompile].
type PrecompileOptions struct {
	// ISA is "wasm", "x86-64" or "arm64". By default it is the one that the runtime's engine runs.
	ISA string
	// Filter is by default FilterSpeedProfile if there is a Profile, and otherwise FilterSpeed.
	Filter  Filter
	Profile *Profile
	// Stderr takes warnings about the files, and errors in source. Nil discards.
	Stderr io.Writer
}

// Precompiled is a program that starts compiled.
type Precompiled struct {
	// Zip is a file to load in place of the original ones. It holds their dex and resources, and an
	// image. That is used only by this build of dextab, for this user and ISA; elsewhere the dex runs as usual.
	Zip []byte
	// Compiled and Skipped count methods.
	Compiled, Skipped int
}

// Precompile is dextab's dex2oat. It links, verifies and compiles the loaded files, and runs none of their code.
func (r *Runtime) Precompile(ctx context.Context, o PrecompileOptions) (*Precompiled, error) {
	request := o.Profile.addTo(&launch.Request{Op: launch.OpPrecompile, Filter: o.Filter, Debug: debugging()})
	switch {
	case o.Filter == "" && o.Profile != nil:
		request.Filter = FilterSpeedProfile
	case o.Filter == "":
		request.Filter = FilterSpeed
	case !slices.Contains([]Filter{FilterVerify, FilterSpeedProfile, FilterSpeed}, o.Filter):
		return nil, fmt.Errorf("there is no filter %q: use verify, speed-profile or speed", o.Filter)
	case o.Filter == FilterSpeedProfile && o.Profile == nil:
		return nil, errors.New("the filter speed-profile needs a profile")
	}
	if o.ISA == "" {
		o.ISA = r.isa
	}
	backend, err := newEmitter(o.ISA)
	if err != nil {
		return nil, err
	}
	return supervise(ctx, r, func(ctx context.Context, files []launch.File) (*Precompiled, error) {
		path, err := r.flatten(ctx, files, cmp.Or(o.Stderr, io.Discard))
		if err != nil {
			return nil, err
		}
		return r.precompile(ctx, request, path, o.ISA, backend)
	})
}

func (r *Runtime) precompile(ctx context.Context, request *launch.Request, path *container.ClassPath, isa string, backend jit.Backend) (*Precompiled, error) {
	var files [][]byte
	for _, file := range path.Dex {
		// The members of a version 041 container share their bytes.
		if n := len(files); n == 0 || &files[n-1][0] != &file.Data()[0] {
			files = append(files, file.Data())
			request.Files = append(request.Files, launch.File{Name: "classes.dex", Data: file.Data()})
		}
	}
	result := launch.Run(process.NewHost(ctx, r.library, process.Streams{}), backend, request)
	if result.Failure != nil {
		return nil, errorOf(result.Failure)
	}
	sealed, err := r.programs.Seal(isa, result.Output)
	if err != nil {
		return nil, err
	}
	own := []container.Resource{resource(launch.ImageResource, sealed), resource(launch.ProfileResource, []byte(request.Profile))}
	zip, err := container.ZipDex(files, append(own, path.Resources...))
	return &Precompiled{zip, result.Counts.Compiled, result.Counts.Skipped}, err
}

func newEmitter(isa string) (jit.Backend, error) {
	if isa == wasmISA {
		return backendwasm.New(nil, backendwasm.Options{}), nil
	}
	return native.NewCompiler(isa)
}

func resource(name string, data []byte) container.Resource {
	return container.Resource{Name: name, Size: int64(len(data)), Read: func() ([]byte, error) { return data, nil }}
}

// flatten converts files to the dex files and resources of one zip.
func (r *Runtime) flatten(ctx context.Context, files []launch.File, stderr io.Writer) (*container.ClassPath, error) {
	path, err := launch.LoadWithSources(launch.Inputs(files), container.Load, func(*container.ClassPath) (map[string][]byte, error) {
		return r.compileSources(ctx, files)
	})
	err = asSourceError(err)
	if rejected, ok := errors.AsType[*SourceError](err); ok {
		fmt.Fprint(stderr, rejected.Text)
	}
	if err != nil {
		return nil, err
	}
	for _, warning := range path.Warnings {
		fmt.Fprintln(stderr, "dextab: warning:", warning)
	}
	return path, nil
}
