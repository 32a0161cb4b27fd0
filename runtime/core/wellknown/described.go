package wellknown

import (
	"slices"
	"strings"
	"sync"

	"github.com/dextab/dextab/runtime/core/mirror"
)

// listed is made on first use, which only the debugger comes to.
var listed = sync.OnceValue(required)

// FieldNamed returns the field of that name which the table lists for c, or else for its nearest
// superclass that has one. It returns nil if there is none. It is for the debugger, which walks
// the nodes of many collections with the same code.
func FieldNamed(c *mirror.Class, name string) *mirror.Field {
	for ; c != nil; c = c.Super.Get() {
		f := c.DeclaredField(name)
		if f == nil || !c.IsBoot() {
			continue
		}
		isIt := func(member string) bool { return strings.HasPrefix(member[len(c.Desc()):], "->"+name+":") }
		if slices.ContainsFunc(listed()[c.Desc()], isIt) {
			return f
		}
	}
	return nil
}
