package passes_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/compiler/hgraph/builder"
	"github.com/dextab/dextab/runtime/compiler/passes"
	"github.com/dextab/dextab/runtime/core/linker"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/vm"
	"github.com/dextab/dextab/runtime/vm/vmtest"
)

// trained runs the programs of testdata in the interpreter.
func trained(t testing.TB) *vm.VM {
	host := vmtest.NewHost(t)
	machine, status := vmtest.Run(t, vm.Config{Host: host}, vmtest.Dex(t, testenv.Javac(t, "testdata")))
	if status != 0 {
		t.Fatalf("status %d: %s", status, &host.Stderr)
	}
	return machine
}

func findMethod(t testing.TB, l *linker.Linker, name string) *mirror.Method {
	className, methodName, _ := strings.Cut(name, ".")
	methods := l.PeekClass(l.AppLoader(), "L"+className+";").Methods.All()
	for i := range methods {
		if methods[i].Name() == methodName {
			return &methods[i]
		}
	}
	t.Fatalf("no method %s", name)
	return nil
}

// graphAfter takes the words of a CHECK-START line.
func graphAfter(t *testing.T, l *linker.Linker, words []string) (text string) {
	rt := builder.NewRuntime(l)
	g := hgraph.New()
	o := passes.New(rt)
	o.Check = true
	o.Vectors = true
	o.Speculate = slices.Contains(words, "speculating")
	o.Debuggable = slices.Contains(words, "debuggable")
	o.Failed = func(_ hgraph.Pos, reason hgraph.Reason) bool {
		return slices.Contains(words, "failed:"+reason.String())
	}
	previous := ""
	o.Trace = func(pass string, g *hgraph.Graph) {
		current := hgraph.Printer{Names: rt}.Text(g)
		if pass == words[1] {
			text = current
			if slices.Contains(words, "before") {
				text = previous
			}
		}
		previous = current
	}
	if err := o.Compile(g, findMethod(t, l, words[0])); err != nil {
		t.Fatal(err)
	}
	if text == "" {
		t.Fatalf("the pass %s did not run", words[1])
	}
	for _, a := range g.Assumptions {
		text += "assumes " + rt.MethodName(a.Method) + "\n"
	}
	return text
}

var directive = regexp.MustCompile(`(?m)^\s*/// CHECK(-\w+)?: (.*)$`)

// checkerGroups returns the text after each CHECK-START of testdata.
func checkerGroups(t *testing.T) (groups []string) {
	files, err := filepath.Glob("testdata/*.java")
	testenv.Check(t, err)
	for _, file := range files {
		source, err := os.ReadFile(file)
		testenv.Check(t, err)
		groups = append(groups, strings.Split(string(source), "/// CHECK-START: ")[1:]...)
	}
	return groups
}

func TestCheckerComments(t *testing.T) {
	l := trained(t).Interpreter().Linker
	for _, group := range checkerGroups(t) {
		title, _, _ := strings.Cut(group, "\n")
		t.Run(title, func(t *testing.T) {
			checkGraph(t, graphAfter(t, l, strings.Fields(title)), directive.FindAllStringSubmatch(group, -1))
		})
	}
}

func TestEveryPassHasACheckerTest(t *testing.T) {
	tested := map[string]bool{}
	for _, group := range checkerGroups(t) {
		tested[strings.Fields(group)[1]] = true
	}
	for _, name := range passes.Names() {
		// A later run of a pass has a suffix.
		if pass, _, _ := strings.Cut(name, "$"); !tested[pass] {
			t.Errorf("no CHECK-START names the pass %s", pass)
		}
	}
}

func checkGraph(t *testing.T, graph string, directives [][]string) {
	rest := graph
	for _, d := range directives {
		pattern := d[2]
		want := 0
		switch d[1] {
		case "":
			at := regexp.MustCompile(pattern).FindStringIndex(rest)
			if at == nil {
				t.Fatalf("no %q, in this order, in\n%s", pattern, graph)
			}
			rest = rest[at[1]:]
			continue
		case "-COUNT":
			var count string
			count, pattern, _ = strings.Cut(pattern, " ")
			want, _ = strconv.Atoi(count)
		}
		if got := len(regexp.MustCompile(pattern).FindAllString(graph, -1)); got != want {
			t.Fatalf("%d of %q, want %d, in\n%s", got, pattern, want, graph)
		}
	}
}
