package natives

import (
	"math"

	"github.com/dextab/dextab/runtime/classlib/vfs"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// These serve com.sun.management. A program learns nothing of the host from them: its machine has the heap's limit
// as its memory and no swap. Loads are negative, which is how the API says that they are not known.
func init() {
	unknownLoad := constant(mirror.Value(math.Float64bits(-1)))
	Register("com/sun/management/internal/OperatingSystemImpl", Methods{
		"initialize0": nothing,
		"getTotalMemorySize0": func(c *interp.Call) (mirror.Value, error) {
			return mirror.Value(c.Heap.Stats().Limit), nil
		},
		"getFreeMemorySize0": func(c *interp.Call) (mirror.Value, error) {
			stats := c.Heap.Stats()
			return mirror.Value(stats.Limit - min(stats.Limit, stats.Used)), nil
		},
		"getCommittedVirtualMemorySize0": func(c *interp.Call) (mirror.Value, error) {
			return mirror.Value(totalMemory(c)), nil
		},
		"getTotalSwapSpaceSize0": nothing,
		"getFreeSwapSpaceSize0":  nothing,
		"getOpenFileDescriptorCount0": func(c *interp.Call) (mirror.Value, error) {
			return mirror.Long(int64(FilesOf(c).OpenCount())), nil
		},
		"getMaxFileDescriptorCount0": constant(vfs.MaxOpenFiles),
		"getProcessCpuTime0":         processCPUTime,
		"getProcessCpuLoad0":         unknownLoad,
		"getCpuLoad0":                unknownLoad,
	})
	Register("java/lang/ProcessHandleImpl$Info", Methods{"processCpuTime": processCPUTime})
	Register("jdk/internal/platform/CgroupMetrics", Methods{
		"isUseContainerSupport": nothing, "isContainerized0": nothing,
	})
	// The runtime has none of HotSpot's options, so it lists none and finds none.
	Register("com/sun/management/internal/Flag", Methods{
		"initialize": nothing, "getInternalFlagCount": nothing, "getFlags": nothing,
	})
	Register("com/sun/management/internal/HotSpotDiagnostic", Methods{
		"dumpHeap0": refuse("java.lang.UnsupportedOperationException", "dextab writes no heap dumps"),
	})
}

func processCPUTime(c *interp.Call) (mirror.Value, error) {
	return mirror.Long(int64(c.CPUTime(nil))), nil
}
