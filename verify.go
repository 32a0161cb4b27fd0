package dextab

import (
	"cmp"
	"context"
	"io"

	"github.com/dextab/dextab/internal/launch"
	"github.com/dextab/dextab/internal/process"
	"github.com/dextab/dextab/runtime/vm"
)

// Verification counts the Classes, and the Methods that have code, and lists those that are Rejected.
type Verification = vm.Verification

// Rejection names a File and a Method that would throw VerifyError, with the DexPC and the Reason.
type Rejection = vm.Rejection

// Verify checks every method of the loaded files, and runs none. Classes that they name but
// do not hold, such as Android's, are no fault. Warnings about the files go to stderr, which may be nil.
func (r *Runtime) Verify(ctx context.Context, stderr io.Writer) (*Verification, error) {
	result, err := r.perform(ctx, &launch.Request{Op: launch.OpVerify}, process.Streams{Stderr: stderr})
	if err = cmp.Or(err, sourceErrorOf(result)); err != nil {
		return nil, err
	}
	return result.Verification, nil
}
