//go:build !linux || !(amd64 || arm64)

package native

import (
	"github.com/dextab/dextab/runtime/compiler/jit"
)

// Available reports whether this machine can run the code.
func Available() bool { return false }

// New returns nil on this platform.
func New() jit.Backend { return nil }
