package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dextab/dextab/internal/testenv"
)

func succeed(t *testing.T, args ...string) string {
	t.Helper()
	stdout, stderr, status := runLine(t, args...)
	if status != 0 {
		t.Fatalf("%v: status %d: %s", args, status, stderr)
	}
	return stdout
}

func TestDexThenDumpThenRun(t *testing.T) {
	dir, sources := t.TempDir(), t.TempDir()
	output := filepath.Join(dir, "App.dex")
	// The second time, the folder holds the first output, which must not hide the new classes.
	for _, word := range []string{"old", "new"} {
		classes := testenv.JavacSource(t, `public class Main {
			public static void main(String[] args) { Runnable r = () -> System.out.print("`+word+`"); r.run(); }
		}`)
		_ = os.Remove(filepath.Join(dir, "Main.class")) // it is absent the first time
		if err := os.CopyFS(dir, os.DirFS(classes)); err != nil {
			t.Fatal(err)
		}
		succeed(t, "dex", "-o", output, dir)
	}
	if listing := succeed(t, "dump", output); !strings.Contains(listing, `0002: const-string v1, "new"`) {
		t.Errorf("the listing lacks the string:\n%s", listing)
	}
	succeed(t, "dump", "--smali", sources, output)
	if got := succeed(t, "run", sources); got != "new" {
		t.Errorf("the smali prints %q", got)
	}
	for cause, args := range map[string][]string{
		"would replace an input": {"dex", "-o", output, output},
		"must end in":            {"dex", "-o", filepath.Join(dir, "Main.class"), output},
		"no such file":           {"dump", filepath.Join(dir, "absent.dex")},
	} {
		if _, stderr, status := runLine(t, args...); status != statusUsage || !strings.Contains(stderr, cause) {
			t.Errorf("%v: status %d: %s", args, status, stderr)
		}
	}
}
