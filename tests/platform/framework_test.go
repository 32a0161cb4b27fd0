package platform

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/dextab/dextab"
	"github.com/dextab/dextab/internal/testenv"
)

// frameworkCase matches the comments that give a case's result, and the name of the method beneath them.
var frameworkCase = regexp.MustCompile(`((?: *//=>.*\n)+) *static .*?(\w+)\(\)`)

var resultMark = regexp.MustCompile(`(?m)^ *//=> ?`)

// TestFramework runs the cases of testdata/framework, as docs/android.md describes them, in one session.
func TestFramework(t *testing.T) {
	files, err := filepath.Glob("testdata/framework/*.java")
	testenv.Check(t, err)
	eachEngine(t, func(t *testing.T, engine dextab.Engine) {
		s := open(t, load(t, dextab.Options{Engine: engine}, files...), dextab.SessionOptions{})
		for _, file := range files {
			runCases(t, s, file, strings.TrimSuffix(filepath.Base(file), ".java"))
		}
	})
}

// runCases calls the cases of the class in a file, in order.
func runCases(t *testing.T, s *dextab.Session, file, class string) {
	source := testenv.Text(t, file)
	lines := 0
	for _, match := range frameworkCase.FindAllStringSubmatch(source, -1) {
		lines += strings.Count(match[1], "\n")
		want := strings.TrimSuffix(resultMark.ReplaceAllString(match[1], ""), "\n")
		method := class + "." + match[2]
		t.Run(method, func(t *testing.T) { wantText(t, s, want, method) })
	}
	if lines != len(resultMark.FindAllString(source, -1)) {
		t.Errorf("%s has a result that is not above a static method with no parameters", file)
	}
}
