package interp

import (
	"errors"

	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
)

// errLeave is for a step that must run again once the thread has left compiled code.
var errLeave = errors.New("needs ShadowFrames only")

// VisitRoots visits the references that threads hold. See heap.RootSet.
func (in *Interpreter) VisitRoots(visit func(slot *mem.Addr)) { in.Threads.VisitRoots(visit) }

// VisitYoungRoots implements heap.AgingRootSet.
func (in *Interpreter) VisitYoungRoots(visit func(slot *mem.Addr)) { in.Threads.VisitYoungRoots(visit) }

// SweepWeak is the other half of heap.RootSet.
func (in *Interpreter) SweepWeak(update func(slot *mem.Addr) (alive bool)) {
	in.Linker.SweepWeak(update)
}

// collect makes room for need bytes. Objects move.
func (in *Interpreter) collect(need uint64) error {
	if in.quickRuns > 0 {
		return errLeave
	}
	defer in.Collected()
	in.Threads.Current.Trim()
	fits := in.Heap.Collect(in, need)
	if !fits && in.Threads.SqueezeStacks() {
		fits = in.Heap.Collect(in, need)
	}
	if !fits {
		return errOutOfMemory
	}
	return nil
}

// maxOverdraft stops a program that fills the heap with nothing but what the runtime makes for it.
const maxOverdraft = 64 << 20

var errOverdrawn = errors.New("the heap is full, and the program goes on filling it")

// collectOverdue collects after Go code has allocated too much. If the heap is full, the native
// that did it throws instead of returning. No other instruction may, since its handlers do not expect it to.
func (in *Interpreter) collectOverdue() error {
	err := in.collect(0)
	if f := in.top(); err == nil || in.overdrew && f.Method.Must().IsNative() && f.PC != f.Method.Must().Decoded {
		return err
	}
	if in.Heap.Overdraft() > maxOverdraft {
		return errOverdrawn
	}
	return nil
}

// CollectFully is System.gc. A native must return its error. Objects move, so it may use none of
// its references afterwards.
func (in *Interpreter) CollectFully() error {
	if in.quickRuns > 0 {
		return errLeave
	}
	in.Heap.CollectFully(in)
	in.Collected()
	return nil
}

// allocate returns a zeroed object, and collects first if it has to. Under compiled code it cannot, and fails.
func (in *Interpreter) allocate(c *mirror.Class, size uint64) (*mirror.Object, error) {
	if o := in.Heap.TryAlloc(c, size); o != nil {
		return o, nil
	}
	if err := in.collect(size); err != nil {
		return nil, err
	}
	if o := in.Heap.TryAlloc(c, size); o != nil {
		return o, nil
	}
	return nil, errOutOfMemory
}

// AllocInstance is new-instance of an initialised class. It may collect, but never under compiled code.
func (in *Interpreter) AllocInstance(c *mirror.Class) (*mirror.Object, error) {
	o, err := in.allocate(c, uint64(c.InstanceSize))
	if err == nil && c.Flags&mirror.ClassFinalizable != 0 {
		in.Heap.RegisterFinalizer(o)
	}
	return o, err
}

// AllocArray is new-array of an array class, likewise.
func (in *Interpreter) AllocArray(c *mirror.Class, length int32) (*mirror.Array, error) {
	size, err := arraySize(c, length)
	if err != nil {
		return nil, err
	}
	o, err := in.allocate(c, size)
	if err != nil {
		return nil, err
	}
	o.AsArray().Length = length
	return o.AsArray(), nil
}

func arraySize(c *mirror.Class, length int32) (uint64, error) {
	if length < 0 {
		return 0, request.Throwf(request.NegativeArraySizeException, "%d", length)
	}
	size := c.ArraySize(length)
	if size > layout.MaxObjectSize {
		return 0, errOutOfMemory
	}
	return size, nil
}

// NewObject returns a zeroed instance of c, for Go code. It never collects.
func (in *Interpreter) NewObject(c *mirror.Class) *mirror.Object {
	o := in.Heap.Alloc(c, c.InstanceSize)
	if c.Flags&mirror.ClassFinalizable != 0 {
		in.Heap.RegisterFinalizer(o)
	}
	return o
}

// NewArray returns a zeroed array of an array class, for Go code, whose length
// does not come from the program. It never collects.
func (in *Interpreter) NewArray(c *mirror.Class, length int) *mirror.Array {
	a := in.Heap.Alloc(c, uint32(c.ArraySize(int32(length)))).AsArray()
	a.Length = int32(length)
	return a
}

// TryNewArray is NewArray for any length. It never collects, but may ask for a
// collection, so a native may call it only once, and before it has any effect.
func (in *Interpreter) TryNewArray(c *mirror.Class, length int32) (*mirror.Array, error) {
	size, err := arraySize(c, length)
	if err != nil {
		return nil, err
	}
	a := in.Heap.TryAlloc(c, size).AsArray()
	if a == nil {
		return nil, &request.Collect{Size: size}
	}
	a.Length = length
	return a, nil
}
