package natives

import (
	"slices"

	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/thread"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// maxAccessDepth is more frames than there can be above a method of ScopedMemoryAccess while it accesses memory.
const maxAccessDepth = 16

func init() {
	Register("jdk/internal/misc/ScopedMemoryAccess", Methods{"isBeingAccessed": isBeingAccessed})
}

// isBeingAccessed reports whether another thread's time slice has ended in the middle of an access to the memory of
// a session. Such a thread has the session in a frame of ScopedMemoryAccess, which keeps it live until the end.
func isBeingAccessed(c *interp.Call) (mirror.Value, error) {
	session := thread.RefVReg(c.Ref(0).Addr())
	for t := range c.Threads.Queued() {
		c.Charge(frameCost)
		f := t.Top
		for depth := 0; f != nil && depth < maxAccessDepth; depth++ {
			hasSession := slices.Contains(f.VRegs(), session)
			if hasSession && wellknown.Is(f.Method.Must().Class(), wellknown.ScopedMemoryAccess) {
				return mirror.Bool(true), nil
			}
			f = f.Caller()
		}
	}
	return mirror.Bool(false), nil
}
