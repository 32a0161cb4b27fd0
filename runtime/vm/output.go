package vm

import (
	"errors"

	"github.com/dextab/dextab/runtime/core/host"
)

// DefaultOutputLimit keeps a program that prints for ever from filling a disk, or the memory of a test.
const DefaultOutputLimit = 1 << 30

// ErrOutput ends a run that has passed its Config.OutputLimit.
var ErrOutput = errors.New("the program printed more than its limit")

// limitedOutput is a host that takes only so much output.
type limitedOutput struct {
	host.Host
	left uint64
}

func (h *limitedOutput) Write(s host.Stream, p []byte) error {
	taken := min(uint64(len(p)), h.left)
	h.left -= taken
	if err := h.Host.Write(s, p[:taken]); err != nil || taken == uint64(len(p)) {
		return err
	}
	return ErrOutput
}
