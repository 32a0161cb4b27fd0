package tests

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"strconv"
	"strings"
	"testing"

	"github.com/dextab/dextab/internal/testenv"
)

const module = "github.com/dextab/dextab"

// layers lists the module's folders from the top down, as docs/design.md does. A package may import
// the packages of its own folder and those of lower layers, but not its folder's neighbours.
var layers = [][]string{
	{"tests"},
	{"cmd"},
	{"."},
	{"internal/build/assets", "internal/build/programs", "internal/build/typescript"},
	{"wasm"},
	{"internal/analysis", "internal/datafolder", "internal/inspect", "internal/process"},
	{"internal/engine"},
	{"internal/protocol"},
	{"internal/compile"},
	{"android", "backend-native", "backend-wasm", "runtime/tools"},
	{"runtime/vm"},
	{"runtime/compiler", "runtime/classlib"},
	{"runtime/core"},
	{"dex", "screen"},
	{"internal/testenv"},
	{"internal/build/jdk", "internal/build/notices"},
	{"internal/build/cache", "internal/release"},
}

// layerOf returns the folder of layers that holds a package, and how far down that is.
func layerOf(t *testing.T, dir string) (folder string, depth int) {
	for depth, folders := range layers {
		for _, folder := range folders {
			if dir == folder || strings.HasPrefix(dir, folder+"/") {
				return folder, depth
			}
		}
	}
	t.Fatalf("%s is in no layer", dir)
	return "", 0
}

func TestImportsPointOneWay(t *testing.T) {
	root := os.DirFS(testenv.Root(t))
	checked := 0
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.Name() == "node_modules" {
			return fs.SkipDir
		}
		if path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return nil
		}
		source, err := fs.ReadFile(root, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
		if err != nil {
			return err
		}
		folder, depth := layerOf(t, path.Dir(name))
		for _, spec := range file.Imports {
			imported, err := strconv.Unquote(spec.Path.Value)
			if err != nil {
				return err
			}
			dir, ours := strings.CutPrefix(imported, module)
			if !ours {
				continue
			}
			checked++
			other, otherDepth := layerOf(t, path.Join(".", dir))
			if other != folder && otherDepth <= depth {
				t.Errorf("%s imports %s, which is not below it", name, imported)
			}
			if folder == "cmd" && other != "." {
				t.Errorf("%s imports %s, but the command has only the Go API", name, imported)
			}
		}
		return nil
	})
	if err != nil || checked == 0 {
		t.Fatalf("checked %d imports: %v", checked, err)
	}
}
