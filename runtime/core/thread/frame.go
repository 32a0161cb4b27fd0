// Package thread holds green threads: their stacks of ShadowFrames, their
// monitors, and the queue in which they wait for the one host thread.
//
// A green thread is one that the VM schedules itself, so only one runs at a time and nothing here
// needs a lock of Go's. These always hold:
//
//   - A thread that is not running is nothing but its ShadowFrames.
//   - A thread that is alive is in one of three places: it is Current, it waits for its turn, or it
//     is blocked. Nothing here blocks by itself: an operation reports that it cannot go on, and the
//     scheduler calls Block.
//   - A thread that is woken tries its operation again, so waking one too early does no harm.
//   - A stack moves when it grows. Only an offset, never a pointer, names a frame across a Push.
package thread

import (
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// VReg is one 32-bit virtual register. ART keeps a second array beside the vregs
// to tell the collector which hold references; here the two are interleaved, so
// one store sets both. A wide value takes any two neighbours, low half first.
type VReg uint64

// RefTag is set in a vreg that holds a reference.
const RefTag VReg = 1 << 32

// RefVReg returns a vreg that holds a reference.
func RefVReg(a mem.Addr) VReg { return VReg(a) | RefTag }

// IsRef reports whether the vreg holds a reference.
func (v VReg) IsRef() bool { return v&RefTag != 0 }

// FrameKind says what is special about a frame. Zero is an ordinary call.
type FrameKind uint16

// The kinds of frame, which combine.
const (
	// FrameRetry was pushed to serve a request: its result is dropped, and its caller's instruction runs again.
	FrameRetry FrameKind = 1 << iota
	// FrameFromCompiled returns to compiled code.
	FrameFromCompiled
	// FrameFirst is the bottom of its thread's stack.
	FrameFirst
	// FrameQuick stands for a run of quick frames, the outermost of which took over from it. Its vregs are dead.
	FrameQuick
	// FrameWatched is at an instruction that the debugger has seen, and that runs on its own.
	FrameWatched
	// FrameReturnsToWatched was called by such a frame. Like any kind, it keeps the return off the fast path.
	FrameReturnsToWatched
	// FrameTraced is a call whose end a tracer waits for.
	FrameTraced
	// FrameDebugger and the bits above it are the debugger's own.
	FrameDebugger
)

// ShadowFrame is the interpreter's frame. Its vregs follow it.
type ShadowFrame struct {
	// Link is the distance in bytes back to the caller's frame, so that a stack can move.
	Link   uint32
	Method mem.Ref[mirror.Method]
	// PC is the decoded instruction that is running, which knows its dex pc. In
	// a FrameQuick it is the compiler's, to find that run of quick frames by.
	PC    mem.Addr
	Kind  FrameKind
	Count uint16 // of vregs
}

// The sizes of a frame's parts, in bytes.
const (
	FrameHeaderSize = 16
	VRegSize        = 8
)

// FrameSize returns the bytes of a frame of count vregs.
func FrameSize(count uint16) uint32 { return FrameHeaderSize + uint32(count)*VRegSize }

// VRegs returns the frame's registers.
func (f *ShadowFrame) VRegs() []VReg {
	return mem.Slice[VReg](mem.PtrOf(f).Add(FrameHeaderSize), int(f.Count))
}

// Args returns the registers in which the frame received its arguments.
func (f *ShadowFrame) Args() []VReg { return f.VRegs()[f.Count-f.Method.Must().Ins:] }

// Caller returns the frame below, or nil.
func (f *ShadowFrame) Caller() *ShadowFrame {
	if f.Link == 0 {
		return nil
	}
	return mem.Offset[ShadowFrame](f, -int(f.Link))
}
