package dextab

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/dextab/dextab/internal/compile"
	"github.com/dextab/dextab/internal/process"
	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/runtime/vm"
)

// Filter says how much is compiled ahead of time.
type Filter string

// The filters, as dex2oat names them.
const (
	FilterVerify       Filter = "verify"        // nothing: the classes are only linked and verified
	FilterSpeedProfile Filter = "speed-profile" // the hot methods of a profile, the library's included
	FilterSpeed        Filter = "speed"         // those, and every method of the files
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
	filter, err := o.filter()
	if err != nil {
		return nil, err
	}
	isa := cmp.Or(compile.ISA(o.ISA), r.isa)
	if err := isa.Check(); err != nil {
		return nil, err
	}
	result, err := r.produce(ctx, task{
		operation: protocol.Operation{Precompile: &protocol.Precompile{Filter: vm.Filter(filter), ISA: isa}},
		streams:   process.Streams{Stderr: o.Stderr},
		profile:   o.Profile,
		native:    true,
	})
	if err != nil {
		return nil, err
	}
	return &Precompiled{result.Data, result.Counts.Compiled, result.Counts.Skipped}, nil
}

func (o *PrecompileOptions) filter() (Filter, error) {
	switch {
	case o.Filter == "" && o.Profile != nil:
		return FilterSpeedProfile, nil
	case o.Filter == "":
		return FilterSpeed, nil
	case !slices.Contains([]Filter{FilterVerify, FilterSpeedProfile, FilterSpeed}, o.Filter):
		return "", fmt.Errorf("there is no filter %q: use verify, speed-profile or speed", o.Filter)
	case o.Filter == FilterSpeedProfile && o.Profile == nil:
		return "", errors.New("the filter speed-profile needs a profile")
	}
	return o.Filter, nil
}
