package dexer_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dextab/dextab"
	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
	"github.com/dextab/dextab/dex/dexer"
	"github.com/dextab/dextab/dex/model"
	"github.com/dextab/dextab/dex/writer"
	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/internal/testenv/jars"
)

func command(t *testing.T, name string, args ...string) string {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), name, args...)
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", name, err, &stderr)
	}
	return string(out)
}

func jasmin(t *testing.T, files ...string) string {
	t.Helper()
	dir := t.TempDir()
	command(t, testenv.Tool(t, "jasmin"), append([]string{"-d", dir}, files...)...)
	return dir
}

func parseFolder(t *testing.T, dir string) (classes []*classfile.Class) {
	t.Helper()
	for _, path := range testenv.Must(filepath.Glob(filepath.Join(dir, "*.class"))) {
		classes = append(classes, testenv.Must(classfile.Parse(testenv.Must(os.ReadFile(path)))))
	}
	if len(classes) == 0 {
		t.Fatal("no classes were compiled")
	}
	return classes
}

func convert(t *testing.T, classes ...*classfile.Class) (out []*model.Class) {
	t.Helper()
	for _, c := range classes {
		converted, err := dexer.Convert(c)
		if err != nil {
			t.Fatal(err)
		}
		out = append(out, converted...)
	}
	return out
}

// run verifies and interprets Main.
func run(t *testing.T, classes []*model.Class) string {
	t.Helper()
	runtime := testenv.Must(dextab.New(t.Context(), dextab.Options{Tier: dextab.Interp}))
	defer func() { _ = runtime.Close() }()
	runtime.LoadBytes("test.dex", testenv.Must(writer.Write(classes)))
	var stdout, stderr strings.Builder
	result, err := runtime.Run(t.Context(), dextab.Program{MainClass: "Main", Stdout: &stdout, Stderr: &stderr})
	if err != nil || result.ExitCode != 0 {
		t.Fatalf("exit status %d, %v\n%s%s", result.ExitCode, err, &stdout, &stderr)
	}
	return stdout.String()
}

func sameAsHotSpot(t *testing.T, dir string, classes []*model.Class) {
	t.Helper()
	want := strings.Split(command(t, testenv.JDK(t).Tool("java"), "-Xint", "-cp", dir, "Main"), "\n")
	got := strings.Split(run(t, classes), "\n")
	if len(got) != len(want) || len(want) < 3 {
		t.Fatalf("got %d lines, and HotSpot printed %d", len(got), len(want))
	}
	for i := range want {
		if got[i] != want[i] {
			t.Errorf("line %d: got %q, and HotSpot printed %q", i+1, got[i], want[i])
		}
	}
}

func TestSubroutinesFromEcj(t *testing.T) {
	dir := t.TempDir()
	command(t, testenv.JDK(t).Tool("java"), "-cp", jars.Path(jars.Ecj), "org.eclipse.jdt.internal.compiler.batch.Main",
		"-1.4", "-target", "1.4", "-g", "-nowarn", "-d", dir, "testdata/subroutines")
	if !strings.Contains(command(t, testenv.JDK(t).Tool("javap"), "-c", "-p", "-cp", dir, "Main"), "jsr") {
		t.Fatal("ecj wrote no subroutines")
	}
	sameAsHotSpot(t, dir, convert(t, parseFolder(t, dir)...))
}

func TestCodeThatNoJavaCompilerWrites(t *testing.T) {
	dir := jasmin(t, "testdata/oldcode/Main.j")
	sameAsHotSpot(t, dir, convert(t, parseFolder(t, dir)...))
}

func TestPortableClassesUseNoPrivateMemberOfAnother(t *testing.T) {
	for _, release := range []string{"11", "17"} { // lambdas name their bodies differently
		dir := testenv.Javac(t, "testdata/nests", "--release", release)
		classes := testenv.Must(dexer.ConvertPortable(parseFolder(t, dir)))
		private := map[model.Ref]bool{}
		for _, c := range classes {
			for _, f := range c.Fields {
				private[model.Ref{Class: c.Name, Name: f.Name, Type: f.Type}] = f.Access&dex.AccPrivate != 0
			}
			for _, m := range c.Methods {
				private[model.Ref{Class: c.Name, Name: m.Name, Type: m.Proto}] = m.Access&dex.AccPrivate != 0
			}
		}
		for _, c := range classes {
			for _, m := range c.Methods {
				if m.Code == nil {
					continue
				}
				for _, r := range m.Code.Refs {
					if private[r] && r.Class != c.Name {
						t.Errorf("%s->%s uses %v", c.Name, m.Name, r)
					}
				}
			}
		}
		sameAsHotSpot(t, dir, classes)
	}
}
