package natives

import (
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
)

func init() {
	Register("java/lang/ref/Reference", Methods{
		"hasReferencePendingList": func(c *interp.Call) (mirror.Value, error) {
			return mirror.Bool(c.Heap.HasPendingReferences()), nil
		},
		"getAndClearReferencePendingList": func(c *interp.Call) (mirror.Value, error) {
			return mirror.Ref(c.Heap.TakePendingReferences()), nil
		},
		"awaitPending": func(c *interp.Call) (mirror.Value, error) {
			return awaitCollection(c.Heap.HasPendingReferences() || c.Bool(0) && c.Heap.HasFinalizable())
		},
	})
	Register("java/lang/ref/Finalizer", Methods{
		"awaitFinalizable": func(c *interp.Call) (mirror.Value, error) {
			return awaitCollection(c.Heap.HasFinalizable())
		},
		"nextFinalizable": func(c *interp.Call) (mirror.Value, error) {
			return mirror.Ref(c.Heap.NextFinalizable()), nil
		},
	})
}

func awaitCollection(ready bool) (mirror.Value, error) {
	if ready {
		return 0, nil
	}
	return 0, &request.Block{Collection: true}
}
