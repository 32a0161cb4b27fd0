package session

import (
	"github.com/dextab/dextab/runtime/classlib/natives"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
)

func init() {
	natives.Register("jdk/internal/dextab/Fields", natives.Methods{
		"owner": func(c *interp.Call) (mirror.Value, error) { return mirror.Ref(fieldOf(c).Class().AsObject()), nil },
		"descriptor": func(c *interp.Call) (mirror.Value, error) {
			return mirror.Ref(c.Linker.NewString(fieldOf(c).Desc())), nil
		},
		"bits": func(c *interp.Call) (mirror.Value, error) {
			return c.Ref(1).Load(fieldOf(c).Offset, fieldOf(c).Shorty()), nil
		},
		"reference": func(c *interp.Call) (mirror.Value, error) {
			return mirror.Ref(c.Ref(1).Ref(fieldOf(c).Offset)), nil
		},
	})
}

func fieldOf(c *interp.Call) *mirror.Field { return natives.RecordAt[mirror.Field](c, 0) }
