package natives

import (
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// monitoring holds what java.lang.management asks for, and the runtime has no other use of.
type monitoring struct {
	// The main thread is not among those begun. A thread that has been started may have yet to begin.
	begunThreads, endedThreads, peakThreads int64
	// Java leaves it to the VM what it prints when it is verbose. Ours prints nothing.
	verboseClass, verboseGC bool
}

// countLiveThreads counts the platform threads. It also sees to it that the peak is no lower.
func (m *monitoring) countLiveThreads(c *interp.Call) (count int64) {
	for t := range c.Threads.All() {
		// The main thread stays in the list after it has ended.
		if !t.Virtual && threadOf(c, c.Threads.Object(t)) != nil {
			count++
		}
	}
	c.Charge(int(count))
	m.peakThreads = max(m.peakThreads, count)
	return count
}

// onMonitoring adapts a native that uses those facts.
func onMonitoring(native func(*interp.Call, *monitoring) mirror.Value) interp.Native {
	return func(c *interp.Call) (mirror.Value, error) {
		return native(c, interp.StateOf[monitoring](c.Interpreter)), nil
	}
}

func init() {
	Register("jdk/internal/dextab/Threads", Methods{
		"countBegin": onMonitoring(func(_ *interp.Call, m *monitoring) mirror.Value {
			m.begunThreads++
			m.peakThreads = max(m.peakThreads, 1+m.begunThreads-m.endedThreads)
			return 0
		}),
		"countEnd": onMonitoring(func(_ *interp.Call, m *monitoring) mirror.Value {
			m.endedThreads++
			return 0
		}),
	})
	Register("sun/management/ClassLoadingImpl", Methods{
		"setVerboseClass": onMonitoring(func(c *interp.Call, m *monitoring) mirror.Value {
			m.verboseClass = c.Bool(0)
			return 0
		}),
	})
	Register("sun/management/MemoryImpl", Methods{
		"setVerboseGC": onMonitoring(func(c *interp.Call, m *monitoring) mirror.Value {
			m.verboseGC = c.Bool(1)
			return 0
		}),
	})
	Register("sun/management/ThreadImpl", Methods{
		"awaitedMonitor": func(c *interp.Call) (mirror.Value, error) {
			object, _ := awaitedBy(c, c.Ref(0))
			return mirror.Ref(object), nil
		},
		"cpuTime": func(c *interp.Call) (mirror.Value, error) {
			if t := threadOf(c, c.Ref(0)); t != nil {
				return mirror.Long(int64(c.CPUTime(t))), nil
			}
			return mirror.Long(-1), nil
		},
		"setThreadCpuTimeEnabled0": nothing, // The bean itself keeps the times back.
		"resetPeakThreadCount0": func(c *interp.Call) (mirror.Value, error) {
			interp.StateOf[monitoring](c.Interpreter).peakThreads = 0
			return 0, nil
		},
		"ownerOfAwaitedMonitor": func(c *interp.Call) (mirror.Value, error) {
			_, owner := awaitedBy(c, c.Ref(0))
			return mirror.Ref(owner), nil
		},
	})
	Register("sun/management/VMManagementImpl", Methods{
		"getVerboseClass": onMonitoring(func(_ *interp.Call, m *monitoring) mirror.Value {
			return mirror.Bool(m.verboseClass)
		}),
		"getVerboseGC": onMonitoring(func(_ *interp.Call, m *monitoring) mirror.Value {
			return mirror.Bool(m.verboseGC)
		}),
		"getLiveThreadCount": onMonitoring(func(c *interp.Call, m *monitoring) mirror.Value {
			return mirror.Int(int32(m.countLiveThreads(c)))
		}),
		"getPeakThreadCount": onMonitoring(func(c *interp.Call, m *monitoring) mirror.Value {
			m.countLiveThreads(c)
			return mirror.Int(int32(m.peakThreads))
		}),
		"getTotalThreadCount": onMonitoring(func(c *interp.Call, m *monitoring) mirror.Value {
			return mirror.Long(m.endedThreads + m.countLiveThreads(c))
		}),
		"getUnloadedClassCount": nothing,
		"getTotalClassCount": func(c *interp.Call) (mirror.Value, error) {
			count := int64(0)
			for range c.Linker.Classes() {
				count++
			}
			return mirror.Long(count), nil
		},
	})
}

// awaitedBy returns the object on whose monitor a java.lang.Thread waits, and the Thread that holds it.
func awaitedBy(c *interp.Call, waiter *mirror.Object) (object, owner *mirror.Object) {
	if t := threadOf(c, waiter); t != nil {
		awaited, holder := c.Threads.Awaited(t)
		object = awaited
		if holder != nil {
			owner = c.Threads.Object(holder)
		}
	}
	return object, owner
}
