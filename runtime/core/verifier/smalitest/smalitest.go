// Package smalitest reads tests that are written as smali, for the verifier and the class linker.
//
// A file holds several classes. A method is a case if a comment on its first line says what
// must come of it, and what must instead if its class came from a class file:
//
//	.method static f()V # rejected: no receiver
//	.method static g()V # throws VerifyError; as a class file, ok
//
// Smali demands a superclass, so a class that is to have none names Lnone;.
package smalitest

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/model"
	"github.com/dextab/dextab/dex/smali"
	"github.com/dextab/dextab/dex/writer"
	"github.com/dextab/dextab/internal/testenv"
)

// Origin is where classes are taken to have come from.
type Origin string

// The origins.
const (
	Dex       Origin = "dex"
	ClassFile Origin = "class file"
)

// Case is a method, and what must come of it.
type Case struct {
	// Method is its full name, such as "LCases;->f()V".
	Method string
	Want   string
}

var caseLine = regexp.MustCompile(`(?m)^\.method .* (\S+) # (.*)$`)

// Read returns the classes and the cases of a file.
func Read(t testing.TB, path string, origin Origin) (*dex.File, []Case) {
	t.Helper()
	source, err := os.ReadFile(path)
	testenv.Check(t, err)
	file, cases := Assemble(t, string(source), origin)
	if len(cases) == 0 {
		t.Fatalf("%s has no cases", path)
	}
	return file, cases
}

// Assemble is Read for source text.
func Assemble(t testing.TB, source string, origin Origin) (*dex.File, []Case) {
	t.Helper()
	var classes []*model.Class
	var cases []Case
	for _, text := range strings.Split("\n"+source, "\n.class ")[1:] {
		class, err := smali.Assemble("case.smali", []byte(".class "+text))
		testenv.Check(t, err)
		if class.Super == "Lnone;" {
			class.Super = ""
		}
		if origin == ClassFile {
			class.Access |= dex.AccFromClassFile
		}
		classes = append(classes, class)
		for _, match := range caseLine.FindAllStringSubmatch(text, -1) {
			want, other, differs := strings.Cut(match[2], "; as a class file, ")
			if differs && origin == ClassFile {
				want = other
			}
			cases = append(cases, Case{class.Name + "->" + match[1], want})
		}
	}
	data, err := writer.Write(classes)
	testenv.Check(t, err)
	file, err := dex.Open("cases.dex", data)
	testenv.Check(t, err)
	testenv.Check(t, file.Validate())
	return file, cases
}
