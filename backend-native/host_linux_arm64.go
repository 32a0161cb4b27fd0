package native

import "github.com/dextab/dextab/backend-native/arm64"

func newHostEmitter() emitter { return &arm64.Emitter{} }

func hostIsCapable() bool { return true }

func hasSegmentInstructions() bool { return false }

// flushInstructions makes the processors fetch code that has just been written.
func flushInstructions(start, size uintptr)
