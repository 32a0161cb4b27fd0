//go:build !wasm

package inspect

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dextab/dextab/runtime/tools/debug"
)

// linesIn returns a function that gives the number of the one line, in the Main.java of a folder of
// testdata, that holds a text. So no test depends on how that file is laid out.
func linesIn(t *testing.T, folder string) func(text string) int {
	source := string(must(os.ReadFile(filepath.Join("testdata", folder, "Main.java"))))
	return func(text string) int {
		t.Helper()
		if count := strings.Count(source, text); count != 1 {
			t.Fatalf("%s/Main.java has %q %d times", folder, text, count)
		}
		before, _, _ := strings.Cut(source, text)
		return 1 + strings.Count(before, "\n")
	}
}

// breakAt returns a breakpoint on such a line.
func breakAt(t *testing.T, folder, text string) []debug.Breakpoint {
	t.Helper()
	return atLines("Main.java", linesIn(t, folder)(text))
}
