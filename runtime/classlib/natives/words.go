package natives

import (
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
)

func init() {
	Register("jdk/internal/dextab/Words", Methods{
		"wordAt": func(c *interp.Call) (mirror.Value, error) {
			return c.Ref(0).Load(layout.ArrayDataOffset+uint32(c.Int(1)), 'J'), nil
		},
		"setWordAt": func(c *interp.Call) (mirror.Value, error) {
			c.Ref(0).Store(layout.ArrayDataOffset+uint32(c.Int(1)), 'J', c.Args[2])
			return 0, nil
		},
	})
}
