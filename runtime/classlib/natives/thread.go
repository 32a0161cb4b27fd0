package natives

import (
	"time"

	"github.com/dextab/dextab/runtime/core/host"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
	"github.com/dextab/dextab/runtime/core/thread"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

const (
	// stackSizeFactor turns a stack size meant for HotSpot's compiled frames into one for ShadowFrames.
	stackSizeFactor = 4
)

func init() {
	Register("java/lang/Thread", Methods{
		"currentThread": func(c *interp.Call) (mirror.Value, error) {
			return mirror.Value(c.Context.Thread), nil
		},
		"yield0":              func(*interp.Call) (mirror.Value, error) { return 0, interp.ErrYield },
		"sleepNanos0":         threadSleep,
		"launch":              threadStart,
		"getThreads":          liveThreads,
		"setPriority0":        nothing,
		"setNativeName":       nothing,
		"clearInterruptEvent": nothing,
		"holdsLock": func(c *interp.Call) (mirror.Value, error) {
			if c.Ref(0) == nil {
				return 0, interp.ErrNullPointer
			}
			return mirror.Bool(c.Threads.HoldsLock(c.Ref(0))), nil
		},
		"interrupt0": func(c *interp.Call) (mirror.Value, error) {
			return unpark(c, c.Ref(0))
		},
		"liveState": func(c *interp.Call) (mirror.Value, error) {
			if t := threadOf(c, c.Ref(0)); t != nil {
				return mirror.Value(t.State()), nil
			}
			return 0, nil
		},
		"liveTrace": func(c *interp.Call) (mirror.Value, error) {
			if t := threadOf(c, c.Ref(0)); t != nil {
				return mirror.Ref(c.Backtrace(t, c.Method).AsObject()), nil
			}
			return 0, nil
		},
	})
	Register("jdk/internal/dextab/Threads", Methods{"attach": attachThread, "awaitOthers": awaitOtherThreads})
	Register("java/lang/Object", Methods{
		"wait0":     objectWait,
		"notify":    objectNotify(false),
		"notifyAll": objectNotify(true),
	})
	Register("jdk/internal/misc/Unsafe", Methods{
		"park":   park,
		"unpark": func(c *interp.Call) (mirror.Value, error) { return unpark(c, c.Ref(1)) },
	})
}

// threadFields holds java.lang.Thread, and the offsets of its fields.
type threadFields struct {
	class           *mirror.Class
	id, interrupted uint32
}

func fieldsOfThread(c *interp.Call) *threadFields {
	fields := interp.StateOf[threadFields](c.Interpreter)
	if fields.class == nil {
		class := c.Linker.LookupClass(c.Linker.BootLoader(), wellknown.Thread)
		*fields = threadFields{
			class:       class,
			id:          wellknown.ThreadID.Offset(class),
			interrupted: wellknown.ThreadInterrupted.Offset(class),
		}
	}
	return fields
}

// threadOf returns the thread that a java.lang.Thread stands for, or nil if it is not alive.
func threadOf(c *interp.Call, object *mirror.Object) *thread.Thread {
	if fields := fieldsOfThread(c); object.InstanceOf(fields.class) {
		return c.Threads.ByID(uint32(*mirror.FieldAt[int64](object, fields.id)))
	}
	return nil
}

func (fields *threadFields) markStarted(object *mirror.Object, t *thread.Thread) {
	*mirror.FieldAt[int64](object, fields.id) = int64(t.ID)
}

// interruptFlag returns the running thread's.
func interruptFlag(c *interp.Call) *bool {
	return mirror.FieldAt[bool](c.Threads.Object(c.Thread()), fieldsOfThread(c).interrupted)
}

func attachThread(c *interp.Call) (mirror.Value, error) {
	class, err := c.Linker.BootClass(wellknown.Thread)
	if err != nil {
		return 0, err
	}
	object := c.NewObject(class)
	c.Threads.SetObject(object)
	fieldsOfThread(c).markStarted(object, c.Thread())
	return mirror.Ref(object), nil
}

func threadStart(c *interp.Call) (mirror.Value, error) {
	glue, err := c.Linker.BootClass(wellknown.Threads)
	if err != nil {
		return 0, err
	}
	object := c.Ref(0)
	fields := fieldsOfThread(c)
	t := c.Threads.Add(object, c.Bool(1))
	if t == nil {
		const message = "unable to create a thread: the heap has no room for its stack"
		return 0, request.Throwf(request.OutOfMemoryError, message)
	}
	wantedStack := max(c.Long(2), 0)
	t.Allowed = uint32(min(wantedStack, thread.MaxStackSize/stackSizeFactor)) * stackSizeFactor
	t.Deferred = &request.Call{Method: wellknown.ThreadsRun.In(glue)}
	fields.markStarted(object, t)
	return 0, nil
}

// liveThreads returns the platform threads.
func liveThreads(c *interp.Call) (mirror.Value, error) {
	var live []*mirror.Object
	for t := range c.Threads.All() {
		if object := c.Threads.Object(t); !t.Virtual && threadOf(c, object) != nil {
			live = append(live, object)
		}
	}
	c.Charge(len(live) * thread.FrameCost)
	array := c.NewArray(c.Linker.ArrayOf(fieldsOfThread(c).class), len(live))
	for i, object := range live {
		array.Set(i, object)
	}
	return mirror.Ref(array.AsObject()), nil
}

func awaitOtherThreads(c *interp.Call) (mirror.Value, error) {
	t := c.Thread()
	t.AwaitsOthers = c.Threads.NonDaemons() > 1
	if t.AwaitsOthers {
		return 0, &request.Block{}
	}
	return 0, nil
}

// pause notes that the running native has begun to block, for a time that is zero if it has no limit.
func pause(c *interp.Call, amount int64, unit time.Duration) {
	t := c.Thread()
	t.Paused = true
	t.Deadline = 0
	if amount > 0 {
		now := c.Host.Monotonic()
		t.Deadline = now + time.Duration(min(amount, int64((host.Forever-now)/unit)))*unit
	}
}

// stayPaused returns the request to go on blocking, or nil once the deadline has passed.
func stayPaused(c *interp.Call) error {
	deadline := c.Thread().Deadline
	if deadline == 0 {
		return &request.Block{}
	}
	if left := deadline - c.Host.Monotonic(); left > 0 {
		return &request.Block{Timeout: left}
	}
	return nil
}

// takeInterrupt clears the running thread's interrupt flag, and returns the exception for it if it was set.
func takeInterrupt(c *interp.Call, message string) error {
	flag := interruptFlag(c)
	if !*flag {
		return nil
	}
	*flag = false
	return &request.Throw{Class: request.InterruptedException, Message: message}
}

func threadSleep(c *interp.Call) (mirror.Value, error) {
	t := c.Thread()
	nanos := c.Long(0)
	if err := takeInterrupt(c, "sleep interrupted"); err != nil {
		t.Paused = false
		return 0, err
	}
	if nanos == 0 {
		return 0, interp.ErrYield
	}
	if !t.Paused {
		pause(c, nanos, time.Nanosecond)
	}
	err := stayPaused(c)
	t.Paused = err != nil
	return 0, err
}

func objectWait(c *interp.Call) (mirror.Value, error) {
	t := c.Thread()
	object := c.Ref(0)
	millis := c.Long(1)
	if !t.Paused {
		if !c.Threads.HoldsLock(object) {
			return 0, interp.ErrNotOwner
		}
		if err := takeInterrupt(c, ""); err != nil {
			return 0, err
		}
		pause(c, millis, time.Millisecond)
		c.Threads.BeginWait(object)
	}
	if t.InWaitSet() && !*interruptFlag(c) {
		if err := stayPaused(c); err != nil {
			return 0, err
		}
	}
	locked, notified := c.Threads.EndWait(object)
	if !locked {
		return 0, &request.Block{}
	}
	t.Paused = false
	if notified {
		return 0, nil // an interrupt stays pending, so that the notification is not lost
	}
	return 0, takeInterrupt(c, "")
}

func objectNotify(all bool) interp.Native {
	return func(c *interp.Call) (mirror.Value, error) {
		if !c.Threads.HoldsLock(c.Ref(0)) {
			return 0, interp.ErrNotOwner
		}
		c.Threads.Notify(c.Ref(0), all)
		return 0, nil
	}
}

// park takes a deadline in milliseconds since the epoch, or else a time in nanoseconds.
func park(c *interp.Call) (mirror.Value, error) {
	t := c.Thread()
	absolute := c.Bool(1)
	amount := c.Long(2)
	if !t.Paused {
		unit := time.Nanosecond
		if absolute {
			amount = max(amount, 0) - c.Host.Now().UnixMilli()
			unit = time.Millisecond
		}
		if amount < 0 || absolute && amount == 0 {
			t.Permit = false
			return 0, nil
		}
		pause(c, amount, unit)
	}
	if !t.Permit && !*interruptFlag(c) {
		if err := stayPaused(c); err != nil {
			return 0, err
		}
	}
	t.Permit = false
	t.Paused = false
	return 0, nil
}

func unpark(c *interp.Call, object *mirror.Object) (mirror.Value, error) {
	if t := threadOf(c, object); t != nil {
		t.Permit = true
		c.Threads.Wake(t)
	}
	return 0, nil
}
