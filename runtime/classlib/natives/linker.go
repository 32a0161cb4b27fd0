package natives

import (
	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
)

func init() {
	Register("jdk/internal/dextab/Linker", Methods{
		"begin": func(c *interp.Call) (mirror.Value, error) {
			mine, err := c.Linker.BeginInit(c.Class(0))
			c.Thread().AwaitsClass = nil
			if _, waits := err.(*request.Block); waits { //nolint:errorlint // requests are never wrapped
				c.Thread().AwaitsClass = c.Class(0)
			}
			return mirror.Bool(mine), err
		},
		"initializeSupertypes": func(c *interp.Call) (mirror.Value, error) {
			return 0, c.Linker.InitSupertypes(c.Class(0))
		},
		"runInitializer": func(c *interp.Call) (mirror.Value, error) {
			if initializer := c.Linker.Initializer(c.Class(0)); initializer != nil {
				return 0, &request.Call{Method: initializer, Tail: true}
			}
			return 0, nil
		},
		"finish": func(c *interp.Call) (mirror.Value, error) {
			c.FinishInit(c.Class(0), c.Bool(1))
			return 0, nil
		},
		"identify": func(c *interp.Call) (mirror.Value, error) {
			return mirror.Value(c.Linker.LoaderOf(c.Ref(0)).ID), nil
		},
		"recordMissing": func(c *interp.Call) (mirror.Value, error) {
			c.Linker.RecordMissing(c.Linker.LoaderOf(c.Ref(0)), dex.ClassDescriptor(c.Linker.MUTF8(c.Ref(1))))
			return 0, nil
		},
		"record": func(c *interp.Call) (mirror.Value, error) {
			return 0, c.Linker.Record(c.Linker.LoaderOf(c.Ref(0)), c.Class(1))
		},
	})
}
