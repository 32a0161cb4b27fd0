package screen

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"regexp"
	"strings"
	"testing"

	"github.com/dextab/dextab/internal/testenv"
)

// TestOtherLanguagesAgree holds each constant of theirs to the one here whose name has the same letters.
func TestOtherLanguagesAgree(t *testing.T) {
	files := token.NewFileSet()
	file := testenv.Must(parser.ParseFile(files, "screen.go", nil, 0))
	scope := testenv.Must(new(types.Config).Check("screen", files, []*ast.File{file}, nil)).Scope()
	values := map[string]string{}
	for _, name := range scope.Names() {
		if constant, isConstant := scope.Lookup(name).(*types.Const); isConstant {
			values[strings.ToLower(name)] = constant.Val().String()
		}
	}
	sources := []string{"../android/java/android/internal/screen/Commands.java", "../site/src/player/commands.ts"}
	for _, source := range sources {
		constants := regexp.MustCompile(`(\w+) = (\d+);`).FindAllStringSubmatch(testenv.Text(t, source), -1)
		if len(constants) == 0 {
			t.Errorf("%s has no constants", source)
		}
		for _, constant := range constants {
			if want := values[strings.ToLower(strings.ReplaceAll(constant[1], "_", ""))]; constant[2] != want {
				t.Errorf("%s has %s, want %q", source, constant[0], want)
			}
		}
	}
}
