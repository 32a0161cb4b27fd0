package main

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/dextab/dextab/internal/testenv"
)

// runLine runs a command line with "typed" as its input.
func runLine(t *testing.T, args ...string) (stdout, stderr string, status int) {
	t.Helper()
	var out, errOut strings.Builder
	root := newRoot()
	root.SetIn(strings.NewReader("typed"))
	root.SetOut(&out)
	root.SetErr(&errOut)
	status = execute(t.Context(), root, args)
	return out.String(), errOut.String(), status
}

func echoProgram(t *testing.T) string {
	t.Helper()
	return testenv.JavacSource(t, `package p; public class Main {
		public static void main(String[] args) throws Exception {
			switch (System.getProperty("do", "")) {
				case "spin": while (true) { }
				case "throw": throw new IllegalStateException("thrown");
				case "exit": System.exit(Integer.parseInt(args[0]));
				case "read": System.out.print(new String(System.in.readAllBytes())); break;
				case "random":
					System.out.print(new java.util.Random().nextLong() + " " + System.currentTimeMillis());
					break;
				default: System.out.print(String.join("|", args) + System.getProperty("x", ""));
			}
		}
	}`)
}

func TestRunCommandLines(t *testing.T) {
	dir := t.TempDir()
	classes, jar := echoProgram(t), filepath.Join(dir, "app.jar")
	if _, stderr, status := runLine(t, "dex", "-o", filepath.Join(dir, "app.zip"), classes); status != 0 {
		t.Fatal(stderr)
	}
	if err := os.Rename(filepath.Join(dir, "app.zip"), jar); err != nil {
		t.Fatal(err)
	}
	paths := strings.NewReplacer("APP", classes, "JAR", jar, "DIR", dir)
	for _, c := range []struct {
		line, stdout, stderr string
		status               int
	}{
		{"APP -- a --tier -cp", "a|--tier|-cp", "", 0},
		{"JAR --main p/Main --tier interp -Dx=1=2,3", "1=2,3", "", 0},
		{"-cp JAR:APP p.Main --tier -cp -- x", "--tier|-cp|--|x", "p.Main is already defined", 0},
		{"--heap 64m -classpath DIR/* -Dx=y p.Main a", "ay", "", 0},
		{"APP -Ddo=read", "typed", "", 0},
		{"APP -Ddo=exit -- 42", "", "", 42},
		{"APP -Ddo=throw", "", "IllegalStateException: thrown\n\tat p.Main.main(Main.java:5)", 1},
		{"APP -Ddo=spin --timeout 200ms", "", "out of time", 124},
		{"APP -Ddo=spin --fuel 1000000", "", "out of fuel", 124},
		{"APP --max-output 2 -- abc", "ab", "more than its limit", 124},
		{"", "", "name a file", 2},
		{"DIR/absent.dex", "", "absent.dex: no such file", 2},
		{"APP word", "", "word: no such file", 2},
		{"-cp APP", "", "name the class", 2},
		{"APP --main Other", "", "there is no class Other; these have a main method:\n  p.Main", 2},
		{"APP --engine jvm", "", "use native or wasm", 2},
		{"APP --tier fast", "", "use auto, interp or jit", 2},
		{"APP --heap lots", "", "such as", 2},
		{"APP --heap 99999999999g", "", "such as", 2},
		{"APP --timeout 0s", "", "more than zero", 2},
		{"APP --colour", "", "dextab run --help", 2},
	} {
		t.Run(c.line, func(t *testing.T) {
			args := []string{"run"}
			for word := range strings.FieldsSeq(c.line) {
				args = append(args, paths.Replace(word))
			}
			stdout, stderr, status := runLine(t, args...)
			stderrFits := strings.Contains(stderr, c.stderr) && (c.stderr != "" || stderr == "")
			if stdout != c.stdout || status != c.status || !stderrFits {
				t.Errorf("stdout %q, stderr %q, status %d", stdout, stderr, status)
			}
		})
	}
}

func TestASeedRepeatsARun(t *testing.T) {
	classes := echoProgram(t)
	with := func(flags ...string) string {
		stdout, _, _ := runLine(t, append([]string{"run", classes, "-Ddo=random"}, flags...)...)
		return stdout
	}
	first := with("--seed", "0")
	again := with("--seed", "0")
	free := with()
	if first == "" || first != again || first == free {
		t.Errorf("with a seed %q and %q, without %q", first, again, free)
	}
}

func TestStatsGoToStderr(t *testing.T) {
	line := []string{"run", echoProgram(t), "--tier", "jit", "--stats"}
	if stdout, stderr, _ := runLine(t, line...); stdout != "" || !strings.Contains(stderr, "collections") {
		t.Errorf("stdout %q, stderr %q", stdout, stderr)
	}
	_, stderr, _ := runLine(t, append(line, "--json")...)
	var stats struct{ CompiledMethods int }
	if err := json.Unmarshal([]byte(stderr), &stats); err != nil || stats.CompiledMethods == 0 {
		t.Errorf("%q: %v", stderr, err)
	}
}

var smallSite = fstest.MapFS{"index.html": {Data: []byte("page")}, "dextab.js": {}, "sw.js": {}, "assets/a.wasm": {}}

func TestExportReplacesOnlyAnEarlierExport(t *testing.T) {
	dir := t.TempDir()
	for range 2 {
		if err := export(smallSite, filepath.Join(dir, "site")); err != nil {
			t.Fatal(err)
		}
	}
	own := filepath.Join(dir, "index.html")
	if err := os.WriteFile(own, []byte("my own"), 0o644); err != nil {
		t.Fatal(err)
	}
	err := export(smallSite, dir)
	if kept, _ := os.ReadFile(own); err == nil || string(kept) != "my own" || exists(filepath.Join(dir, "assets")) {
		t.Errorf("index.html holds %q after %v", kept, err)
	}
}

func TestServeLetsOtherOriginsEmbed(t *testing.T) {
	response := httptest.NewRecorder()
	siteHandler(smallSite).ServeHTTP(response, httptest.NewRequest(http.MethodGet, "/assets/a.wasm", nil))
	h := response.Header()
	if h.Get("Access-Control-Allow-Origin") != "*" || h.Get("Content-Type") != "application/wasm" {
		t.Errorf("headers: %v", h)
	}
}
