package tests

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/dextab/dextab/tests/engines"
)

// jobLimit only keeps a hang from taking the whole run with it.
const jobLimit = 4 * time.Minute

var (
	set      engines.Set
	prepared = map[string]func() error{}
)

func TestMain(m *testing.M) {
	for _, engine := range append([]string{engines.ARM64}, engines.All...) {
		prepared[engine] = sync.OnceValue(func() error { return set.Prepare(engine) })
	}
	status := m.Run()
	if err := set.Close(); err != nil {
		fmt.Fprintln(os.Stderr, err)
	}
	os.Exit(status)
}

// onEachEngine runs a subtest for each engine; with -short, only for the native one.
func onEachEngine(t *testing.T, test func(t *testing.T, engine string)) {
	t.Helper()
	for _, engine := range engines.All {
		if engine == engines.Native || !testing.Short() {
			t.Run(engine, func(t *testing.T) { test(t, engine) })
		}
	}
}

func run(t *testing.T, engine string, job engines.Job) engines.Outcome {
	t.Helper()
	if err := prepared[engine](); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), jobLimit)
	defer cancel()
	outcome, err := set.Run(ctx, engine, job)
	if err != nil {
		t.Fatalf("%v\nstdout:\n%s\nstderr:\n%s", err, tail(outcome.Stdout), tail(outcome.Stderr))
	}
	for _, sign := range []string{"goroutine 1 ", "panic: "} {
		if strings.Contains(outcome.Stderr+outcome.Failure, sign) {
			t.Errorf("a Go panic shows: %s\n%s", outcome.Failure, tail(outcome.Stderr))
		}
	}
	return outcome
}

func expect(t *testing.T, got engines.Outcome, stdout string, exitCode int) {
	t.Helper()
	switch {
	case got.Failure != "":
		t.Errorf("%s\nstdout:\n%s", got.Failure, tail(got.Stdout))
	case got.Stdout != stdout:
		t.Error(firstDifference(got.Stdout, stdout))
	case got.ExitCode != exitCode:
		t.Errorf("exit status %d, want %d", got.ExitCode, exitCode)
	default:
		return
	}
	t.Logf("stderr:\n%s", tail(got.Stderr))
}

func firstDifference(got, want string) string {
	a, b := append(strings.SplitAfter(got, "\n"), ""), append(strings.SplitAfter(want, "\n"), "")
	i := 0
	for a[i] == b[i] {
		i++
	}
	return fmt.Sprintf("stdout differs at line %d:\n got %q\nwant %q", i+1, a[i], b[i])
}

func tail(text string) string { return text[max(0, len(text)-3000):] }

func readFile(t *testing.T, path string) engines.File {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return engines.File{Name: filepath.Base(path), Data: data}
}
