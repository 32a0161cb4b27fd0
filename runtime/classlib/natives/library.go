package natives

import (
	"fmt"
	"strings"

	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/library"
	"github.com/dextab/dextab/runtime/core/mirror"
)

func init() {
	register("jdk/internal/dextab/Library", methods{
		"modules": func(c *interp.Call) (mirror.Value, error) { return nameArray(c, c.Library.Modules()), nil },
		"packages": onString(0, func(c *interp.Call, module string) (mirror.Value, error) {
			var names []string
			for p := range c.Library.Packages() {
				if p.Module == module && (p.Exported || !c.Bool(1)) {
					names = append(names, strings.ReplaceAll(p.Name, "/", "."))
				}
			}
			return nameArray(c, names), nil
		}),
		"list": onString(0, func(c *interp.Call, module string) (mirror.Value, error) {
			var paths []string
			for path := range c.Library.Resources(module) {
				paths = append(paths, path)
			}
			return nameArray(c, paths), nil
		}),
		"contains": onString(1, func(c *interp.Call, path string) (mirror.Value, error) {
			_, found := c.Library.FindResource(c.Linker.MUTF8(c.Ref(0)), path)
			return mirror.Bool(found), nil
		}),
		"read": onString(1, func(c *interp.Call, path string) (mirror.Value, error) {
			place, found := c.Library.FindResource(c.Linker.MUTF8(c.Ref(0)), path)
			if !found {
				return 0, nil
			}
			content, err := readResource(c.Interpreter, place)
			if err != nil {
				return 0, err
			}
			return copyToArray(c, 'B', content)
		}),
	})
}

// readResource returns a resource of the library, or asks for its asset.
func readResource(in *interp.Interpreter, place library.Resource) ([]byte, error) {
	asset, err := in.Assets.Get(place.Asset)
	if err != nil {
		return nil, err
	}
	if place.Offset+place.Length > len(asset) {
		return nil, fmt.Errorf("the library is damaged: %s is too short", place.Asset)
	}
	return asset[place.Offset:][:place.Length], nil
}
