package natives

import (
	"errors"

	"github.com/dextab/dextab/runtime/classlib/vfs"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/request"
)

// A system call that has made some of Files.Kept due must not return until the host has it. Only the scheduler
// can wait for the host, so the call asks it to, and is then run again, to give the result that it had put aside.

// asideResult is that result.
type asideResult struct {
	value int64
	err   error
}

// thenSave runs a system call once, however often its native is run.
func (f *Files) thenSave(c *interp.Call, do func() (int64, error)) (int64, error) {
	if f.Kept == nil {
		return do()
	}
	thread := c.Threads.Current.ID
	if aside := f.aside[thread]; aside != nil {
		delete(f.aside, thread)
		return aside.value, aside.err
	}
	value, err := do()
	if !f.Kept.HasNews() {
		return value, err
	}
	aside := &asideResult{value, err}
	if f.aside == nil {
		f.aside = map[uint32]*asideResult{}
	}
	f.aside[thread] = aside
	return 0, &request.Outside{Do: func() error {
		err := f.Kept.Save()
		if errno, ok := errors.AsType[vfs.Errno](err); ok {
			aside.err = errno
			return nil
		}
		return err
	}}
}
