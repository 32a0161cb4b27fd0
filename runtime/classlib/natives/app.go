package natives

import (
	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// App is what a session asks of the Android app among its files. Set it through interp.StateOf.
type App struct {
	// NeedsStartUp reports whether a call of a method needs the app to have started. It is nil if starting would
	// run none of the app's code.
	NeedsStartUp func(dex.MethodRef) bool
}

func init() {
	Register("jdk/internal/dextab/App", Methods{
		"needsStartUp": func(c *interp.Call) (mirror.Value, error) {
			m := RecordAt[mirror.Method](c, 0)
			needs := interp.StateOf[App](c.Interpreter).NeedsStartUp
			called := dex.MethodRef{Class: m.Class().Desc(), Name: m.Name(), Proto: m.Desc()}
			return mirror.Bool(needs != nil && needs(called)), nil
		},
		"hasCodeToStart": func(c *interp.Call) (mirror.Value, error) {
			return mirror.Bool(interp.StateOf[App](c.Interpreter).NeedsStartUp != nil), nil
		},
		"isLoaded": OnString(0, func(c *interp.Call, descriptor string) (mirror.Value, error) {
			return mirror.Bool(c.Linker.LookupClass(c.Linker.BootLoader(), descriptor) != nil), nil
		}),
	})
}
