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

// layer ranks a package by its top folder. A package may import its own folder and lower layers.
func layer(dir string) (folder string, rank int) {
	folder, _, _ = strings.Cut(dir, "/")
	switch {
	case dir == "internal/cache", dir == "internal/jdk":
		return dir, 0
	case dir == "internal/testenv":
		return dir, 1
	case folder == "dex":
		return folder, 2
	case folder == "runtime":
		return folder, 3
	case strings.HasPrefix(folder, "backend-"):
		return folder, 4
	}
	return "product", 5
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
		folder, rank := layer(path.Dir(name))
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
			if other, otherRank := layer(strings.TrimPrefix(dir, "/")); other != folder && otherRank >= rank {
				t.Errorf("%s imports %s, which is not below it", name, imported)
			}
		}
		return nil
	})
	if err != nil || checked == 0 {
		t.Fatalf("checked %d imports: %v", checked, err)
	}
}
