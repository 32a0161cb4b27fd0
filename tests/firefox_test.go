package tests

import (
	"context"
	_ "embed" // for the visit
	"errors"
	"path/filepath"
	"testing"

	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/tests/engines"
)

//go:embed testdata/playground-visit.js
var playgroundVisit string

func TestFirefox(t *testing.T) {
	if testing.Short() {
		t.Skip("starts a browser")
	}
	firefox, err := engines.StartBrowser(engines.HeadlessFirefox)
	if errors.Is(err, engines.ErrNoBrowser) {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := firefox.Close(); err != nil {
			t.Log(err)
		}
	})
	ctx, cancel := context.WithTimeout(t.Context(), 2*jobLimit)
	defer cancel()

	// Deep recursion and switching threads depend most on the browser.
	for _, name := range []string{"lang-stack-and-arrays", "jit-deep-stacks", "jit-loop-exits", "thread-monitors"} {
		t.Run(name, func(t *testing.T) {
			dir := filepath.Join("cases", name)
			got, err := firefox.Run(ctx, engines.Job{Files: []engines.File{dexClasses(t, testenv.Javac(t, dir))}})
			if err != nil {
				t.Fatal(err)
			}
			expect(t, got, optional(t, dir, "expected-stdout.txt"), 0)
		})
	}
	t.Run("playground", func(t *testing.T) {
		got, err := firefox.RunPlayground(ctx, playgroundVisit)
		if err != nil {
			t.Fatal(err)
		}
		expect(t, got, "Hello from dex!\n78498 primes below a million\n", 0)
	})
}
