package native

import (
	"slices"

	"golang.org/x/sys/cpu"
	"golang.org/x/sys/unix"

	"github.com/dextab/dextab/backend-native/x86"
)

func newHostEmitter() emitter { return &x86.Emitter{} }

func hostIsCapable() bool { return cpu.X86.HasSSE42 && cpu.X86.HasPOPCNT }

// hasSegmentInstructions reports whether the kernel allows wrgsbase, as Linux does from 5.9 on.
func hasSegmentInstructions() bool {
	const hwcap2, fsgsbase = 26, 2
	vector, _ := unix.Auxv()
	return slices.ContainsFunc(vector, func(entry [2]uintptr) bool {
		return entry[0] == hwcap2 && entry[1]&fsgsbase != 0
	})
}

// flushInstructions has nothing to do: the instruction cache follows stores by itself.
func flushInstructions(_, _ uintptr) {}
