package linker

import "github.com/dextab/dextab/runtime/core/mirror"

// Export lets application code name the public classes of one more package of the library, such as "p/q".
// The library asks for this on behalf of classes that it generates, as XSLT does for a stylesheet's. The linker
// knows no modules, so it holds for all application code from then on.
func (l *Linker) Export(name string) {
	before := l.Exported
	if before == nil {
		return
	}
	l.Exported = func(c *mirror.Class) bool { return before(c) || c.Package() == name }
}
