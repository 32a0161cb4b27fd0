package natives

import (
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// linkerExports holds the packages that the library has exported during the run.
type linkerExports struct{ packages map[string]bool }

func init() {
	// Reflection keeps what modules read and export in Java, and the linker asks the library's index.
	Register("java/lang/Module", Methods{
		"addReads0": nothing, "addExports0": nothing, "addExportsToAll0": nothing, "addExportsToAllUnnamed0": nothing,
		"exportToLinker": OnString(0, exportToLinker),
	})
	Register("jdk/internal/loader/BootLoader", Methods{"setBootLoaderUnnamedModule0": nothing})
}

func exportToLinker(c *interp.Call, name string) (mirror.Value, error) {
	exports := interp.StateOf[linkerExports](c.Interpreter)
	if exports.packages == nil {
		exports.packages = map[string]bool{}
	}
	if !exports.packages[name] {
		exports.packages[name] = true
		c.Linker.Export(name)
	}
	return 0, nil
}
