package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/dextab/dextab/internal/testenv"
)

func TestTheSitesTypesAreUpToDate(t *testing.T) {
	root := testenv.Root(t)
	files, err := generate(root)
	testenv.Check(t, err)
	if len(files) != len(units)+1 {
		t.Fatalf("%d files were generated", len(files))
	}
	for name, want := range files {
		got, err := os.ReadFile(filepath.Join(root, outputDir, name))
		testenv.Check(t, err)
		if diff := cmp.Diff(string(got), want); diff != "" {
			t.Errorf("%s is stale; run `make generate`:\n%s", name, diff)
		}
	}
}
