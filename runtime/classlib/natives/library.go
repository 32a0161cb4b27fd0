package natives

import (
	"strings"

	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
)

func init() {
	Register("jdk/internal/dextab/Library", Methods{
		"modules": func(c *interp.Call) (mirror.Value, error) { return NameArray(c, c.Library.Modules()), nil },
		"packages": OnString(0, func(c *interp.Call, module string) (mirror.Value, error) {
			var names []string
			for p := range c.Library.Packages() {
				if p.Module == module && (p.Exported || !c.Bool(1)) {
					names = append(names, strings.ReplaceAll(p.Name, "/", "."))
				}
			}
			return NameArray(c, names), nil
		}),
		"list": OnString(0, func(c *interp.Call, module string) (mirror.Value, error) {
			var paths []string
			for path := range c.Library.Resources(module) {
				paths = append(paths, path)
			}
			return NameArray(c, paths), nil
		}),
		"contains": OnString(1, func(c *interp.Call, path string) (mirror.Value, error) {
			_, found := c.Library.FindResource(c.Linker.MUTF8(c.Ref(0)), path)
			return mirror.Bool(found), nil
		}),
		"read": OnString(1, func(c *interp.Call, path string) (mirror.Value, error) {
			module := c.Linker.MUTF8(c.Ref(0))
			place, found := c.Library.FindResource(module, path)
			if !found {
				return readMore(c, module, path)
			}
			content, err := place.Read(c.Assets.Get)
			if err != nil {
				return 0, err
			}
			return copyToArray(c, 'B', content)
		}),
	})
}

func readMore(c *interp.Call, module, path string) (mirror.Value, error) {
	read := interp.StateOf[MoreResources](c.Interpreter).Read
	if read == nil {
		return 0, nil
	}
	content, err := read(module, path)
	if content == nil {
		return 0, err
	}
	return copyToArray(c, 'B', content)
}

// MoreResources lets Java read resources that the library does not have. Set Read through interp.StateOf.
type MoreResources struct {
	// Read returns nil if there is no such resource either. Its error may be a request.
	Read func(module, path string) ([]byte, error)
}
