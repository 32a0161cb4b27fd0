package vm

import (
	"fmt"
	"runtime/debug"

	"github.com/dextab/dextab/runtime/core/heap"
)

// guard turns a panic of the runtime, or a bad access to raw memory, into an error.
func guard(run func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case heap.Exhausted:
			err = cause
		default:
			err = &Fault{Cause: cause, Stack: debug.Stack()}
		}
	}()
	return run()
}

// Fault is a bug in the VM, which cannot be used any more.
type Fault struct {
	Cause any
	Stack []byte // Go's, for a bug report
}

func (f *Fault) Error() string { return fmt.Sprintf("internal error: %v", f.Cause) }
