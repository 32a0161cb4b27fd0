package vm_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/runtime/vm"
	"github.com/dextab/dextab/runtime/vm/vmtest"
)

// Each method of Cases in testdata/*.smali says what it must do, in a comment on
// its first line: "# ok", "# rejected: TEXT" or "# throws CLASS".
var expectation = regexp.MustCompile(`(?m)^\.method .* (\w+)\(.*# (ok|rejected|throws):? ?(.*)$`)

func assemble(t *testing.T, name string) ([]*dex.File, [][]string) {
	t.Helper()
	source, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	var inputs []container.Input
	for i, class := range strings.Split(string(source), "\n.class ")[1:] {
		inputs = append(inputs, container.Input{Name: fmt.Sprint(i, ".smali"), Data: []byte(".class " + class)})
	}
	path, err := container.Load(inputs...)
	if err != nil {
		t.Fatal(err)
	}
	return path.Dex, expectation.FindAllStringSubmatch(string(source), -1)
}

func verify(t *testing.T, files []*dex.File) *vm.Verification {
	t.Helper()
	machine, err := vm.New(vm.Config{Host: vmtest.NewHost(t)})
	if err != nil {
		t.Fatal(err)
	}
	defer machine.Close()
	result, err := machine.Verify(files)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestVerifier(t *testing.T) {
	files, cases := assemble(t, "verifier.smali")
	rejected := verify(t, files).Rejected
	wanted := 0
	for _, c := range cases {
		name, outcome, text, reason := c[1], c[2], c[3], ""
		for _, r := range rejected {
			if strings.Contains(r.Method, "->"+name+"(") {
				reason = r.Reason
			}
		}
		if outcome == "rejected" {
			wanted++
		}
		if (reason == "") != (outcome == "ok") || !strings.Contains(reason, text) {
			t.Errorf("%s: got %q, want %s %s", name, reason, outcome, text)
		}
	}
	// The constructors have no name to go by.
	if wanted += 2; len(rejected) != wanted {
		t.Errorf("%d methods were rejected, want %d: %v", len(rejected), wanted, rejected)
	}
}

func TestRealAppsVerify(t *testing.T) {
	if testing.Short() {
		t.Skip("needs the APKs")
	}
	for _, app := range []struct {
		path             string
		classes, methods int
	}{{testenv.APIDemosAPK(t), 5068, 32124}, {testenv.SettingsAPK(t), 5846, 33671}} {
		input, err := container.ReadPath(app.path)
		if err != nil {
			t.Fatal(err)
		}
		path, err := container.Load(input)
		if err != nil {
			t.Fatal(err)
		}
		if got := verify(t, path.Dex); got.Classes != app.classes || got.Methods != app.methods || len(got.Rejected) > 0 {
			t.Errorf("%s: %d classes, %d methods, rejected %v", filepath.Base(app.path), got.Classes, got.Methods, got.Rejected[:min(10, len(got.Rejected))])
		}
	}
}

const linkageDriver = `
public class Main {
    public static void main(String[] names) throws Exception {
        for (String name : names) {
            try {
                Class.forName("Cases").getMethod(name).invoke(null);
                System.out.println(name + " ok ");
            } catch (java.lang.reflect.InvocationTargetException e) {
                System.out.println(name + " throws " + e.getCause().getClass().getSimpleName());
            }
        }
    }
}`

func TestLinkageErrors(t *testing.T) {
	files, cases := assemble(t, "linkage.smali")
	var names []string
	var want strings.Builder
	for range 2 { // what has failed once must fail again
		for _, c := range cases {
			names = append(names, c[1])
			fmt.Fprintln(&want, c[1], c[2], c[3])
		}
	}
	h := vmtest.NewHost(t)
	driver := vmtest.Dex(t, testenv.JavacSource(t, linkageDriver))
	if status, err := runProgram(t, vm.Config{Host: h}, vm.Program{Dex: append(files, driver), MainClass: "Main", Args: names}); status != 0 || err != nil {
		t.Fatalf("status %d, %v\n%s", status, err, &h.Stderr)
	}
	if diff := cmp.Diff(want.String(), h.Stdout.String()); diff != "" {
		t.Error(diff)
	}
}
