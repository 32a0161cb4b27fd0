package platform

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/dextab/dextab"
	"github.com/dextab/dextab/internal/engine"
	"github.com/dextab/dextab/internal/process"
	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/runtime/vm/vmtest"
)

func TestErrorsAreJavacs(t *testing.T) {
	const source = "import java.util.*;\r\npublic class Main {\r\n\tint n = new ArrayList<String>().size;\r\n" +
		"  List<String> é = List.of(1);\r\n  Object o = new Integer(1), p = new Math();\r\n" +
		"  void f() { missing(); }\r\n}\r\n"
	dir := t.TempDir()
	testenv.Check(t, os.WriteFile(filepath.Join(dir, "Main.java"), []byte(source), 0o644))
	javac := exec.Command(testenv.JDK(t).Tool("javac"), "-J-Dfile.encoding=UTF-8", "-encoding", "UTF-8", "Main.java")
	javac.Dir = dir
	want, _ := javac.CombinedOutput()

	r := load(t, dextab.Options{})
	r.LoadBytes("Main.java", []byte("\ufeff"+source))
	wantOutput(t, r, string(want))
	_, err := r.Compile(t.Context())
	first := dextab.Diagnostic{File: "Main.java", Line: 3, Column: 33, Message: "size has private access in ArrayList"}
	rejected, ok := errors.AsType[*dextab.SourceError](err)
	if !ok || len(rejected.Diagnostics) != 4 || rejected.Diagnostics[0] != first {
		t.Errorf("got %#v", err)
	}
	r.LoadBytes("Latin.java", []byte("// \xe9"))
	_, err = r.Run(t.Context(), dextab.Program{})
	if err == nil || !strings.Contains(err.Error(), "Latin.java: it is not UTF-8") {
		t.Errorf("got %v", err)
	}
}

func TestSourceUsesClassFilesAndDex(t *testing.T) {
	eachEngine(t, func(t *testing.T, engine dextab.Engine) {
		library := testenv.JavacSource(t, `public class Main { static final int ZERO = 0;
			public static void main(String[] a) { System.out.print("the library's main"); } }`)
		r := load(t, dextab.Options{Engine: engine}, library)
		const smali = ".class public Lp/S;\n.super Ljava/lang/Object;\n.field public static final N:I = 0x7\n"
		r.LoadBytes("S.smali", []byte(smali))
		r.LoadBytes("q/Helper.java", []byte(`package q; public record Helper(int n) {}`))
		r.LoadBytes("any name.java", []byte(`public class Hello { public static void main(String[] a) {
			switch (a.length) { case p.S.N: break; case Main.ZERO: System.out.print(new q.Helper(p.S.N)); } } }`))
		wantOutput(t, r, "Helper[n=7]")
	})
}

func TestSourceImportsDalvikSystem(t *testing.T) {
	r := load(t, dextab.Options{})
	r.LoadBytes("Main.java", []byte(`import dalvik.system.*; public class Main { public static void main(String[] a) {
		System.out.print(new PathClassLoader("", null) instanceof BaseDexClassLoader); } }`))
	wantOutput(t, r, "true")
}

// One compiler serves every case in turn, as in a page, and must give the bytes that the JDK's gives.
func TestAWarmCompilerGivesTheSameClasses(t *testing.T) {
	cases, err := filepath.Glob(filepath.Join(testenv.Root(t), "tests/cases/*/Main.java"))
	testenv.Check(t, err)
	// Each job here is one file.
	cases = slices.DeleteFunc(cases, func(main string) bool {
		return len(testenv.Must(filepath.Glob(filepath.Join(filepath.Dir(main), "*/*.java")))) > 0
	})
	if testing.Short() {
		cases = cases[:3]
	}
	// Neither a class of an earlier job nor its errors may be seen again.
	sources := []string{"class String {} class List {} class Main { int n = other.Gone.N; }",
		"class Main { void f(int n) { f(1L); } }", "class Main { int n = " + strings.Repeat("-(", 200_000) + "1; }"}
	faulty := len(sources)
	for _, name := range cases {
		sources = append(sources, testenv.Text(t, name))
	}
	for i, c := range compileAll(t, 0, sources)[faulty:] {
		if strings.Contains(c.Text, "simplified") {
			t.Errorf("%s: %s", cases[i], c.Text)
		}
		classes := os.DirFS(testenv.Javac(t, filepath.Dir(cases[i])))
		names, _ := fs.Glob(classes, "*.class")
		for _, name := range names {
			if want, _ := fs.ReadFile(classes, name); !bytes.Equal(c.Classes[name], want) {
				t.Errorf("%s: %s differs\n%s", cases[i], name, c.Text)
			}
		}
	}
}

func TestAWarmCompilerKeepsNothingOfEarlierJobs(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles 200 times")
	}
	sources := make([]string, 200)
	for i := range sources {
		const class = "class C%[1]d { Runnable r = () -> new java.util.ArrayList<C%[1]d>().add(this); }"
		sources[i] = fmt.Sprintf(class, i) + " /* " + strings.Repeat(" ", 50_000) + " */"
	}
	// The sources alone are more than the heap holds.
	for i, c := range compileAll(t, 10<<20, sources) {
		if c.Failed {
			t.Fatalf("job %d: %s", i, c.Text)
		}
	}
}

func compileAll(t *testing.T, heap int64, sources []string) (results []protocol.JavacResult) {
	h := process.NewHost(t.Context(), vmtest.NewHost(t).Library, process.Streams{Stderr: os.Stderr})
	request := &protocol.Request{
		Operation: protocol.Operation{Javac: &protocol.Javac{}},
		Files:     []protocol.File{{Name: "Main.java", Data: []byte(sources[0])}},
		Settings:  protocol.Settings{HeapLimit: heap},
	}
	protocol.FetchFile.Handle(h.Handlers, func(protocol.None) ([]byte, error) {
		return []byte(sources[len(results)]), nil
	})
	protocol.NextCompilation.Handle(h.Handlers, func(outcome protocol.JavacResult) (*protocol.Request, error) {
		results = append(results, outcome)
		if len(results) == len(sources) {
			return nil, nil
		}
		return request, nil
	})
	if result := (engine.Engine{}).Run(h, request); len(results) != len(sources) {
		t.Fatalf("compiled %d of %d: %+v", len(results), len(sources), result)
	}
	return results
}
