package interp

import (
	"fmt"

	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/thread"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// ThreadName returns what reports call a thread. Most virtual threads have no name, and go by their number.
func (in *Interpreter) ThreadName(t *thread.Thread) string {
	object := in.Threads.Object(t)
	name := ""
	if text := wellknown.ThreadName.Ref(object); text != nil {
		name = in.Linker.UTF8(text)
	}
	if name != "" || !t.Virtual {
		return name
	}
	number := *mirror.FieldAt[int64](object, wellknown.ThreadNumber.Offset(object.Class()))
	return fmt.Sprintf("VirtualThread[#%d]", number)
}
