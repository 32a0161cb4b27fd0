package natives

import (
	"time"

	"github.com/dextab/dextab/runtime/classlib/natives"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// pipeRetry is how long a thread leaves the others to fill or drain a pipe, before it looks again.
const pipeRetry = time.Millisecond

func init() {
	natives.Register("android/internal/Pipes", natives.Methods{"open": openPipe})
}

func openPipe(c *interp.Call) (mirror.Value, error) {
	if c.Ref(0) == nil || c.Ref(1) == nil {
		return 0, interp.ErrNullPointer
	}
	reading, writing, err := natives.FilesOf(c).Pipe(&request.Block{Timeout: pipeRetry})
	if err != nil {
		return 0, unreadable(err)
	}
	for i, number := range []int{reading, writing} {
		descriptor := c.Ref(i)
		*mirror.FieldAt[int32](descriptor, wellknown.FileDescriptorNumber.Offset(descriptor.Class())) = int32(number)
	}
	return 0, nil
}
