package natives

import (
	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/classlib/standin"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/linker"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/unwind"
)

func init() {
	Register("jdk/internal/dextab/Android", Methods{
		"isChosen": func(c *interp.Call) (mirror.Value, error) { return mirror.Bool(settingsOf(c).IsAndroid), nil },
		"find": OnString(0, func(c *interp.Call, name string) (mirror.Value, error) {
			return classResult(c.Linker.Provide(linker.StageFallback, dex.ClassDescriptor(name)))
		}),
	})
	Register("jdk/internal/dextab/Replacements", Methods{
		"declare": func(c *interp.Call) (mirror.Value, error) {
			interp.StateOf[standin.Supplier](c.Interpreter).Declare(dex.MethodRef{
				Class: dex.ClassDescriptor(c.Linker.MUTF8(c.Ref(0))),
				Name:  c.Linker.MUTF8(c.Ref(1)),
				Proto: c.Linker.MUTF8(c.Ref(2)),
			})
			return 0, nil
		},
		"subclassOf": func(c *interp.Call) (mirror.Value, error) {
			return classResult(interp.StateOf[standin.Supplier](c.Interpreter).SubclassOf(c.Class(0)))
		},
		"supply": OnString(0, func(c *interp.Call, name string) (mirror.Value, error) {
			return classResult(interp.StateOf[standin.Supplier](c.Interpreter).Supply(dex.ClassDescriptor(name)))
		}),
	})
	Register("jdk/internal/dextab/Calls", Methods{
		"ruinedByMissingLibrary": func(c *interp.Call) (mirror.Value, error) {
			return classResult(unwind.RuinedByMissingLibrary(c.Linker, c.Frames(c.Thread()), c.Charge))
		},
	})
}
