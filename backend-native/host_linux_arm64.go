package native

const hostISA = ARM64

func hostIsCapable() bool { return true }

func hasSegmentInstructions() bool { return false }

// flushInstructions makes the processors fetch code that has just been written.
func flushInstructions(start, size uintptr)
