//go:build !linux || !(amd64 || arm64)

package native

import (
	"errors"

	"github.com/dextab/dextab/runtime/jit"
)

// Available reports whether this machine can run the code.
func Available() bool { return false }

// New fails on this platform.
func New() (jit.Backend, error) {
	return nil, errors.New("machine code runs only on Linux, on x86-64 and arm64")
}
