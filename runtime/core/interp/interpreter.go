package interp

import (
	"errors"
	"time"

	"github.com/dextab/dextab/runtime/core/decoded"
	"github.com/dextab/dextab/runtime/core/heap"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/host"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/library"
	"github.com/dextab/dextab/runtime/core/linker"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
	"github.com/dextab/dextab/runtime/core/thread"
)

// Config is the rest of the VM, as the interpreter and natives see it.
type Config struct {
	Heap    *heap.Heap
	Linker  *linker.Linker
	Threads *thread.List
	Host    host.Host
	Inbox   *host.Inbox
	Library *library.Index
	Assets  request.Assets
	// FindNative returns the Go function for a native method, or nil.
	FindNative func(m *mirror.Method) Native
	// Tick is called when the Context's Budget has run out, and refills it. An
	// error makes the thread leave, and becomes the result of Run.
	Tick func() error
	// Collected is called after each collection.
	Collected func()
	// CPUTime returns how long a thread has run or, given nil, all threads together.
	CPUTime func(t *thread.Thread) time.Duration
}

// Interpreter runs the threads of one VM, one at a time.
type Interpreter struct {
	Config
	// Compiler is nil when everything is interpreted.
	Compiler Compiler
	// Debugger is nil unless the run is being debugged. It is set while no Java runs.
	Debugger Debugger
	// Tracer is nil unless calls are traced.
	Tracer  Tracer
	Context *layout.Context
	// SpeaksAsART gives the exceptions of instructions the messages that they have on Android.
	SpeaksAsART bool

	base    mem.Ptr
	t       *thread.Thread
	decoder decoded.Decoder
	natives []Native
	call    Call
	states  map[any]any

	// overdrew says that no collection was due when the native that last had to leave was called.
	overdrew bool
	// quickRuns counts the FrameQuicks on the stack.
	quickRuns int
	// leaving is set while every level of the Go stack returns to the scheduler, and reason says why.
	leaving bool
	reason  error
	// provisional lists the instructions that were resolved on the word of a class that is still being initialised.
	provisional []provisional
	throwable   throwableFields
	throwables  map[string]*mirror.Class
	lastCast    failedCast
	trace       []Place
	patches     []patch
}

// Finished is Run's result when the thread's first frame has returned or thrown.
type Finished struct {
	// Result is its value, unless it has left an exception in the thread's Throwing.
	Result mirror.Value
}

func (*Finished) Error() string { return "the thread has finished" }

// ErrYield lets other threads run, when a native or Tick returns it.
var ErrYield = errors.New("the thread gives way")

// New returns an interpreter. The linker must have started.
func New(config Config) *Interpreter {
	in := &Interpreter{
		Config:     config,
		Context:    config.Heap.Context(),
		base:       config.Heap.Base(),
		natives:    []Native{nil}, // a method's Native is zero until it is bound
		states:     map[any]any{},
		throwables: map[string]*mirror.Class{},
	}
	in.call.Interpreter = in
	in.decoder.Alloc = in.Heap.AllocRaw
	if in.Linker.Saving {
		in.decoder.Alloc = in.transientAllocator()
	}
	in.throwable = findThrowableFields(in.Linker.Known.Throwable)
	return in
}

// transientAllocator returns an allocator of memory that stays out of the boot image.
func (in *Interpreter) transientAllocator() func(size uint32) mem.Ptr {
	const block = 1 << 20
	var next, end mem.Ptr
	return func(size uint32) mem.Ptr {
		if next.Add(size) > end {
			p, ok := in.Heap.AllocPages(max(size, block))
			if !ok {
				return in.Heap.AllocRaw(size)
			}
			next = p
			end = p.Add(max(size, block))
		}
		p := next
		next = p.Add(size)
		clear(p.Bytes(int(size)))
		return p
	}
}

// Run runs the current thread until it needs the scheduler, and says what for: a
// *Finished, ErrYield, a request that only the scheduler can serve, or an error
// that ends the run. It returns nil if the thread only had to leave compiled code.
func (in *Interpreter) Run() error {
	t := in.Threads.Current
	if t != in.t {
		in.revokeProvisional()
		in.t = t
	}
	in.leaving = false
	in.reason = nil
	if t.Wanted != 0 {
		_ = in.collect(uint64(t.Wanted)) // if that makes no room, the next call overflows
		t.Wanted = 0
	}
	next := t.Deferred
	if next == nil && in.Heap.CollectionDue() {
		next = in.collectOverdue()
	}
	if t.Throwing != 0 {
		next = &request.Rethrow{Exception: in.object(t.Throwing)}
	}
	t.Deferred = nil
	t.Throwing = 0
	if next == nil || !in.serve(next) {
		in.interpret()
	}
	t.Trim()
	return in.reason
}

// interpret runs one level of the interpreter, until the frame that it started
// with has gone (which those that return done report) or the thread is leaving.
func (in *Interpreter) interpret() (done bool) {
	if in.Debugger != nil {
		return in.interpretDebugged()
	}
	for !done && !in.leaving {
		switch run(&in.t.Stack, in.base) {
		case pauseEntry:
			done = in.enter()
		case pauseBackEdge:
			done = in.backEdge()
		default:
			done = in.step()
		}
	}
	return done
}

func (in *Interpreter) top() *frame { return frameOf(in.t.Top) }

func (in *Interpreter) object(a mem.Addr) *mirror.Object {
	return mem.Follow[mirror.Object](in.base, a)
}

// Leave makes every level of interpreter and compiled code return to the
// scheduler, leaving the thread as ShadowFrames.
func (in *Interpreter) Leave() { in.leaving = true }

// Leaving reports whether the thread is on its way to the scheduler.
func (in *Interpreter) Leaving() bool { return in.leaving }

func (in *Interpreter) leaveFor(reason error) {
	// A thread that only meant to give way can do so later.
	if in.reason == nil || errors.Is(in.reason, ErrYield) {
		in.reason = reason
	}
	in.leaving = true
}

// Poll is for code whose Budget has run out. It reports whether the thread must leave.
func (in *Interpreter) Poll() bool {
	if in.leaving {
		return true
	}
	if err := in.Tick(); err != nil {
		in.leaveFor(err)
	}
	in.leaving = in.leaving || in.Heap.CollectionDue()
	return in.leaving
}

// checkLimits follows a step that may have charged or allocated much. It reports whether the thread must leave.
func (in *Interpreter) checkLimits() bool {
	if in.Context.Budget < 0 {
		return in.Poll()
	}
	in.leaving = in.leaving || in.Heap.CollectionDue()
	return in.leaving
}

// serve deals with the error that the top frame's instruction came back with.
func (in *Interpreter) serve(err error) (done bool) {
	switch r := err.(type) { //nolint:errorlint // requests are never wrapped
	case *request.Throw:
		exception, err := in.NewThrowable(r)
		if err != nil {
			in.t.Deferred = r // what threw must not run again
			in.leaveFor(err)
			return false
		}
		return in.deliver(exception)
	case *request.Rethrow:
		return in.deliver(r.Exception)
	case *request.Call:
		kind := thread.FrameRetry
		if in.t.Top == nil {
			kind = thread.FrameFirst
		} else if r.Tail {
			kind = 0
		}
		if !in.pushCall(r.Method, r.Args, kind) {
			return in.serve(errStackOverflow)
		}
		// A native is left to the loop, so that a chain of requests is not a chain of Go calls.
		isLeftToLoop := r.Method.IsNative() && r.Method.Flags&mirror.MethodTraced == 0
		return !isLeftToLoop && in.enter()
	case *request.Collect:
		if err := in.collect(r.Size); err != nil {
			return in.serve(err)
		}
	default:
		in.leaving = true
		if err != errLeave { //nolint:errorlint // likewise
			in.leaveFor(err)
		}
	}
	return false
}
