package tests

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dextab/dextab"
	"github.com/dextab/dextab/internal/build/cache"
	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/internal/testenv/jars"
	"github.com/dextab/dextab/tests/engines"
)

// observed is a runtime that notes what its last run did.
type observed struct {
	*dextab.Runtime
	stats dextab.Stats
}

func newObserved(t *testing.T, engine dextab.Engine, files ...engines.File) *observed {
	t.Helper()
	o := &observed{}
	var err error
	options := dextab.Options{Engine: engine, OnStats: func(s dextab.Stats) { o.stats = s }}
	if o.Runtime, err = dextab.New(t.Context(), options); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = o.Close() })
	for _, file := range files {
		o.LoadBytes(file.Name, file.Data)
	}
	return o
}

// expect runs the case in dir, and returns its stderr.
func (o *observed) expect(t *testing.T, dir string, profile *dextab.Profile) string {
	t.Helper()
	var stdout, stderr strings.Builder
	stdin := strings.NewReader(optional(t, dir, "stdin.txt"))
	program := dextab.Program{MainClass: "Main", Stdin: stdin, Stdout: &stdout, Stderr: &stderr, Profile: profile}
	if _, err := o.Run(t.Context(), program); err != nil {
		t.Fatal(err)
	}
	if want := optional(t, dir, "expected-stdout.txt"); stdout.String() != want {
		t.Errorf("%s\n%s", firstDifference(stdout.String(), want), tail(stderr.String()))
	}
	return stderr.String()
}

func (o *observed) precompile(t *testing.T, options dextab.PrecompileOptions) (engines.File, int) {
	t.Helper()
	out, err := o.Precompile(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	return engines.File{Name: "app.zip", Data: out.Zip}, out.Compiled
}

// TestPrecompiledCases records a profile of each case, and runs it from the image that all of its
// methods and that profile give.
func TestPrecompiledCases(t *testing.T) {
	dirs, _ := filepath.Glob("cases/*")
	for _, dir := range dirs {
		name := filepath.Base(dir)
		if testing.Short() && !strings.HasPrefix(name, "jit-") {
			continue
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			original, profile := newObserved(t, dextab.Native, dexClasses(t, testenv.Javac(t, dir))), &dextab.Profile{}
			original.expect(t, dir, profile)
			for engine, isa := range map[dextab.Engine]string{dextab.Native: "", dextab.Wasm: "wasm"} {
				if engine == dextab.Wasm && (testing.Short() || !strings.HasPrefix(name, "jit-")) {
					continue
				}
				options := dextab.PrecompileOptions{ISA: isa, Filter: dextab.FilterSpeed, Profile: profile}
				file, compiled := original.precompile(t, options)
				again := newObserved(t, engine, file)
				again.expect(t, dir, nil)
				if compiled == 0 || again.stats.PrecompiledMethods != compiled {
					t.Errorf("%s: %d methods were compiled, and the run found %d",
						engine, compiled, again.stats.PrecompiledMethods)
				}
			}
		})
	}
}

func TestFiltersAndForeignImages(t *testing.T) {
	const dir = "cases/jit-late-types"
	original, profile := newObserved(t, dextab.Native, dexClasses(t, testenv.Javac(t, dir))), &dextab.Profile{}
	original.expect(t, dir, profile)
	const inlineCache = "HSLMain;->weigh(Ljava/lang/Object;)I+]Ljava/lang/Number;Ljava/lang/Integer;"
	for _, want := range []string{inlineCache, "\nLMain$Doubler;\n"} {
		if !strings.Contains(profile.Text, want) {
			t.Errorf("the profile lacks %q", want)
		}
	}
	original.expect(t, dir, profile)

	file, compiled := original.precompile(t, dextab.PrecompileOptions{Filter: dextab.FilterVerify})
	if stderr := newObserved(t, dextab.Native, file).expect(t, dir, nil); compiled != 0 || stderr != "" {
		t.Errorf("the filter verify compiled %d methods, and the run said %q", compiled, stderr)
	}
	file, _ = original.precompile(t, dextab.PrecompileOptions{ISA: "wasm", Profile: profile})
	foreign := newObserved(t, dextab.Native, file)
	stderr := foreign.expect(t, dir, nil)
	if !strings.Contains(stderr, "compiling anew") || foreign.stats.PrecompiledMethods != 0 {
		t.Errorf("an image for another engine gave %q and %d methods", stderr, foreign.stats.PrecompiledMethods)
	}
}

func TestCachedDexIsUsedAndMended(t *testing.T) {
	jar := readFile(t, jars.Path("hamcrest.jar"))
	const dir = "cases/lang-switch-forms"
	runtime := newObserved(t, dextab.Native, jar, dexClasses(t, testenv.Javac(t, dir)))
	root := t.TempDir()
	t.Setenv(cache.RootVariable, root) // The library has been found by now.
	entry := func() (path string, info os.FileInfo, data string) {
		runtime.expect(t, dir, nil)
		paths, _ := filepath.Glob(filepath.Join(root, "programs", "*"))
		if len(paths) != 1 {
			t.Fatalf("the cache holds %v", paths)
		}
		info, _ = os.Stat(paths[0])
		return paths[0], info, string(readFile(t, paths[0]).Data)
	}
	path, first, whole := entry()
	if _, second, _ := entry(); !os.SameFile(first, second) {
		t.Error("the jar was converted again")
	}
	if err := os.WriteFile(path, []byte(whole[:len(whole)/2]), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, _, mended := entry(); mended != whole {
		t.Error("a damaged entry was not made anew")
	}
}

func TestSecondVisitStartsCompiled(t *testing.T) {
	if testing.Short() {
		t.Skip("needs Chromium")
	}
	browser, err := set.Browser()
	if err != nil {
		t.Fatal(err)
	}
	const dir = "cases/gc-live-graph"
	for _, file := range []engines.File{dexClasses(t, testenv.Javac(t, dir)), readFile(t, dir+"/Main.java")} {
		for visit := range 2 {
			got, err := browser.RunFresh(t.Context(), engines.Job{Files: []engines.File{file}, Cache: true})
			if err != nil {
				t.Fatal(err)
			}
			expect(t, got, optional(t, dir, "expected-stdout.txt"), 0)
			if got.Precompiled > 0 != (visit == 1) {
				t.Errorf("%s: visit %d began with %d compiled methods", file.Name, visit, got.Precompiled)
			}
		}
	}
}

func TestTheBootImageHasCode(t *testing.T) {
	const dir = "cases/lib-scanner-gradebook"
	runtime := newObserved(t, dextab.Native, dexClasses(t, testenv.Javac(t, dir)))
	runtime.expect(t, dir, nil)
	if runtime.stats.BootImageMethods == 0 {
		t.Errorf("no method took up the boot image's code:\n%s", runtime.stats.Report)
	}
}
