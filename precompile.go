package dextab

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"

	native "github.com/dextab/dextab/backend-native"
	backendwasm "github.com/dextab/dextab/backend-wasm"
	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/internal/launch"
	"github.com/dextab/dextab/internal/process"
	"github.com/dextab/dextab/runtime/jit"
	"github.com/dextab/dextab/runtime/vm"
)

// Profile is what runs of a program have found to be hot, in the text syntax of ART's profiles.
type Profile struct {
	Name string // for messages
	Text string
}

// addTo gives a request the profile, which may be nil, and asks for it back.
func (p *Profile) addTo(request *launch.Request) *launch.Request {
	if p != nil {
		request.RecordProfile, request.ProfileName, request.Profile = true, p.Name, p.Text
	}
	return request
}

func (p *Profile) update(result launch.Result) {
	if p != nil && result.Profile != "" {
		p.Text = result.Profile
	}
}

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
	// Stderr takes warnings about the files. Nil discards.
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
	request := o.Profile.addTo(&launch.Request{Op: launch.OpPrecompile, Filter: o.Filter})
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
	files, resources, err := r.flatten(ctx, o.Stderr)
	if err != nil {
		return nil, err
	}

	for _, data := range files {
		request.Files = append(request.Files, launch.File{Name: "classes.dex", Data: data})
	}
	result := launch.Run(process.NewHost(ctx, r.library, process.Streams{}), backend, request)
	if result.Failure != nil {
		return nil, errorOf(result.Failure)
	}
	sealed, err := r.programs.Seal(o.ISA, result.Output)
	if err != nil {
		return nil, err
	}
	own := []container.Resource{resource(launch.ImageResource, sealed), resource(launch.ProfileResource, []byte(request.Profile))}
	zip, err := container.ZipDex(files, append(own, resources...))
	return &Precompiled{zip, result.Counts.Compiled, result.Counts.Skipped}, err
}

const wasmISA = "wasm"

// ISA returns the instruction set of the code that an engine runs here.
func (e Engine) ISA() string {
	switch {
	case e == Wasm:
		return wasmISA
	case runtime.GOARCH == "arm64":
		return native.ARM64
	}
	return native.X86
}

// offerCache lets a request use the user's cache of programs, and images that bear the user's seal.
func (r *Runtime) offerCache(request *launch.Request, h *process.Host) {
	request.Cache, request.Unseals = !r.options.NoCache, true
	h.Calls[launch.CallCacheGet] = func(key []byte) ([]byte, error) { return r.programs.Get(r.isa + string(key)), nil }
	h.Calls[launch.CallCachePut] = func(data []byte) ([]byte, error) {
		r.programs.Put(r.isa+string(data[:launch.CacheKeySize]), data[launch.CacheKeySize:])
		return nil, nil
	}
	h.Calls[launch.CallUnseal] = func(sealed []byte) ([]byte, error) { return r.programs.Unseal(r.isa, sealed), nil }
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

// flatten returns the loaded files as the dex files and resources of one zip.
func (r *Runtime) flatten(ctx context.Context, stderr io.Writer) (files [][]byte, _ []container.Resource, err error) {
	r.mu.Lock()
	inputs := launch.Inputs(r.files)
	r.mu.Unlock()
	path, err := container.Load(inputs...)
	if err == nil && len(path.Sources) > 0 {
		var classes map[string][]byte
		if classes, err = r.Compile(ctx); err == nil {
			path, err = container.Load(append(launch.ClassInputs(classes), inputs...)...)
		}
	}
	if err != nil {
		return nil, nil, err
	}
	for _, warning := range path.Warnings {
		if stderr != nil {
			fmt.Fprintln(stderr, "dextab: warning:", warning)
		}
	}
	for _, file := range path.Dex {
		// The members of a version 041 container share their bytes.
		if n := len(files); n == 0 || &files[n-1][0] != &file.Data()[0] {
			files = append(files, file.Data())
		}
	}
	return files, path.Resources, nil
}
