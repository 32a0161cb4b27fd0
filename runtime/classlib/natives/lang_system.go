package natives

import (
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
)

// guestID is the user and group that a program appears to run as.
const guestID = 1000

func init() {
	Register("java/lang/System", Methods{
		"arraycopy": arraycopy,
		"makeIdentityHash": func(c *interp.Call) (mirror.Value, error) {
			return mirror.Int(c.Threads.IdentityHash(c.Ref(0))), nil
		},
		"currentTimeMillis": func(c *interp.Call) (mirror.Value, error) {
			return mirror.Long(c.Host.Now().UnixMilli()), nil
		},
		"nanoTime": func(c *interp.Call) (mirror.Value, error) {
			return mirror.Long(int64(c.Host.Monotonic())), nil
		},
	})
	Register("java/lang/Runtime", Methods{
		"availableProcessors": constant(1),
		"maxMemory": func(c *interp.Call) (mirror.Value, error) {
			return mirror.Value(c.Heap.Stats().Limit), nil
		},
		"totalMemory": func(c *interp.Call) (mirror.Value, error) { return mirror.Value(totalMemory(c)), nil },
		"freeMemory": func(c *interp.Call) (mirror.Value, error) {
			return mirror.Value(totalMemory(c) - min(totalMemory(c), c.Heap.Stats().Used)), nil
		},
		"gc": func(c *interp.Call) (mirror.Value, error) { return 0, c.CollectFully() },
	})
	Register("java/lang/Shutdown", Methods{
		"beforeHalt": nothing,
		"halt0":      func(c *interp.Call) (mirror.Value, error) { return 0, &request.Exit{Status: int(c.Int(0))} },
	})
	Register("jdk/internal/misc/VM", Methods{
		"initialize":            nothing,
		"getNanoTimeAdjustment": nanoTimeAdjustment,
		"getuid":                constant(guestID),
		"geteuid":               constant(guestID),
		"getgid":                constant(guestID),
		"getegid":               constant(guestID),
	})
	// The boot image takes the place of class data sharing.
	Register("jdk/internal/misc/CDS", Methods{
		"getCDSConfigStatus":     nothing,
		"needsClassInitBarrier0": nothing,
		"initializeFromArchive":  nothing,
		// Set.of and Map.of order by this, in place of the clock of the machine that built the image.
		"getRandomSeedForDumping": constant(0x5eed_1e55_0dd5_a175),
	})
	Register("jdk/internal/vm/ContinuationSupport", Methods{"isSupported0": nothing})
}

func totalMemory(c *interp.Call) uint64 {
	stats := c.Heap.Stats()
	return min(stats.Limit, max(stats.Committed, stats.Used))
}

// nanoTimeAdjustment returns the nanoseconds since a second of the epoch, or -1 if that is too far off.
func nanoTimeAdjustment(c *interp.Call) (mirror.Value, error) {
	now := c.Host.Now()
	seconds := now.Unix() - c.Long(0)
	if seconds <= -1<<32 || seconds >= 1<<32 {
		return mirror.Long(-1), nil
	}
	return mirror.Long(seconds*1e9 + int64(now.Nanosecond())), nil
}
