package natives

import (
	"github.com/dextab/dextab/runtime/interp"
	"github.com/dextab/dextab/runtime/mirror"
)

func init() {
	register("sun/management/ThreadImpl", methods{
		"awaitedMonitor": func(c *interp.Call) (mirror.Value, error) {
			object, _ := awaitedBy(c, c.Ref(0))
			return mirror.Ref(object), nil
		},
		"ownerOfAwaitedMonitor": func(c *interp.Call) (mirror.Value, error) {
			_, owner := awaitedBy(c, c.Ref(0))
			return mirror.Ref(owner), nil
		},
	})
	register("sun/management/VMManagementImpl", methods{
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
		if object = awaited; holder != nil {
			owner = c.Threads.Object(holder)
		}
	}
	return object, owner
}
