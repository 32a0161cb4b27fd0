package natives

import (
	"time"

	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
	"github.com/dextab/dextab/runtime/core/thread"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// A virtual thread is a green thread like any other. VirtualThreadPatch says what the JDK's class does with these.
func init() {
	Register("jdk/internal/dextab/Threads", Methods{
		"launchVirtual": launchVirtual,
		"awaitPermit":   awaitPermit,
		"giveWay":       func(*interp.Call) (mirror.Value, error) { return 0, interp.ErrYield },
		"wake": func(c *interp.Call) (mirror.Value, error) {
			if t := threadOf(c, c.Ref(0)); t != nil {
				c.Threads.Wake(t)
			}
			return 0, nil
		},
	})
}

// roomToRun is how much of the heap must be free for a virtual thread to start. A thread gets its stack whatever
// the heap's limit, so this is where a program that starts too many is refused.
const roomToRun = 1 << 20

// virtualThreadFacts holds what is looked up when the first virtual thread starts.
type virtualThreadFacts struct {
	run    *request.Call
	permit uint32 // the field's offset
}

func launchVirtual(c *interp.Call) (mirror.Value, error) {
	if c.Heap.PageRoom() < roomToRun {
		return 0, &request.Collect{Size: roomToRun}
	}
	object := c.Ref(0)
	facts := interp.StateOf[virtualThreadFacts](c.Interpreter)
	if facts.run == nil {
		facts.run = &request.Call{Method: wellknown.ThreadsRunVirtual.In(c.Method.Class())}
		facts.permit = wellknown.VirtualThreadPermit.Offset(object.Class())
	}
	t := c.Threads.AddVirtual(object)
	if t == nil {
		const format = "unable to create a virtual thread: memory is full, or %d threads are alive"
		return 0, request.Throwf(request.OutOfMemoryError, format, thread.MaxThreads)
	}
	t.Deferred = facts.run
	fieldsOfThread(c).markStarted(object, t)
	return 0, nil
}

// awaitPermit blocks the running virtual thread until it has its permit, or for a time if that is not zero.
func awaitPermit(c *interp.Call) (mirror.Value, error) {
	t := c.Thread()
	if !t.Paused {
		pause(c, c.Long(0), time.Nanosecond)
	}
	offset := interp.StateOf[virtualThreadFacts](c.Interpreter).permit
	if !*mirror.FieldAt[bool](c.Threads.Object(t), offset) {
		if err := stayPaused(c); err != nil {
			return 0, err
		}
	}
	t.Paused = false
	return 0, nil
}
