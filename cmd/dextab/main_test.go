package main

import (
	"encoding/json"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/dextab/dextab"
	"github.com/dextab/dextab/internal/testenv"
)

func TestHelpVersionAndCompletion(t *testing.T) {
	for _, cmd := range newRoot().Commands() {
		if !cmd.Hidden && !strings.Contains(succeed(t, cmd.Name(), "--help"), "Examples:\n  dextab "+cmd.Name()) {
			t.Errorf("the help of %s has no example", cmd.Name())
		}
	}
	for line, want := range map[string]string{
		"--help":                        "Examples:",
		"--version":                     "dextab version " + dextab.Version + "\n",
		"completion bash":               "complete -o default -F __start_dextab dextab",
		"completion zsh":                "#compdef dextab",
		"completion fish":               "complete -c dextab",
		"completion powershell":         "Register-ArgumentCompleter",
		"__complete ver":                "verify",
		"__complete run --tier i":       "interp",
		"__complete call --engine w":    "wasm",
		"__complete compile --isa a":    "arm64",
		"__complete compile --engine w": "wasm",
	} {
		if got := succeed(t, strings.Fields(line)...); !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
	for _, name := range []string{"run", "call", "dex", "dump", "verify", "compile", "export"} {
		_, stderr, status := runLine(t, name)
		if status != statusUsage || !strings.Contains(stderr, "dextab "+name+" --help") {
			t.Errorf("%s alone: status %d: %s", name, status, stderr)
		}
	}
}

func inFolderOf(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		testenv.Check(t, os.CopyFS(".", fstest.MapFS{name: {Data: []byte(text)}}))
	}
}

func TestEveryCommandShowsAnErrorInSourceOnce(t *testing.T) {
	files := map[string]string{"Bad.java": "class Bad {\n int n = \"\"; }", "Bad.smali": ".class LBad;\n.supper"}
	inFolderOf(t, files)
	for name := range files {
		for _, line := range []string{
			"run", "call --method Bad.m", "dex -o out.dex", "dump", "verify", "compile", "compile -o out.oat",
		} {
			stdout, stderr, status := runLine(t, append(strings.Fields(line), name)...)
			namedOnce := strings.HasPrefix(stderr, name+":2:") && strings.Count(stderr, name) == 1
			if status != statusFailed || stdout != "" || !namedOnce {
				t.Errorf("%s %s: status %d, stdout %q, stderr %q", line, name, status, stdout, stderr)
			}
		}
	}
}

func TestVerifyAsTextAndJSON(t *testing.T) {
	const source = ".class LA;\n.super Ljava/lang/Object;\n.method static m()I\n.locals 1\nreturn v0\n.end method"
	inFolderOf(t, map[string]string{"A.smali": source})
	stdout, _, status := runLine(t, "verify", "A.smali")
	if status != statusFailed || !strings.HasSuffix(stdout, "\n1 classes, 1 methods, 1 rejected\n") {
		t.Errorf("status %d: %s", status, stdout)
	}
	stdout, _, status = runLine(t, "verify", "--json", "A.smali")
	var got dextab.Verification
	testenv.Check(t, json.Unmarshal([]byte(stdout), &got))
	if status != statusFailed || got.Methods != 1 || len(got.Rejected) != 1 || got.Rejected[0].Method != "LA;->m()I" {
		t.Errorf("status %d: %s", status, stdout)
	}
}
