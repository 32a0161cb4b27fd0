package tests

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/dextab/dextab"
	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/tests/engines"
)

var tiers = []dextab.Tier{dextab.Interp, dextab.JIT, dextab.Auto}

// TestCases has the subtests CASE/ENGINE/TIER/DEXER.
func TestCases(t *testing.T) {
	folders, err := os.ReadDir("cases")
	if err != nil {
		t.Fatal(err)
	}
	for _, folder := range folders {
		t.Run(folder.Name(), func(t *testing.T) {
			t.Parallel()
			testCase(t, filepath.Join("cases", folder.Name()))
		})
	}
}

func expectedOf(t *testing.T, dir string) (stdout string, exitCode int) {
	stdout = string(readFile(t, filepath.Join(dir, "expected-stdout.txt")).Data)
	exitCode, err := strconv.Atoi(cmp.Or(strings.TrimSpace(optional(t, dir, "expected-exit.txt")), "0"))
	if err != nil {
		t.Fatal(err)
	}
	return stdout, exitCode
}

func testCase(t *testing.T, dir string) {
	stdout, exitCode := expectedOf(t, dir)
	classes := testenv.Javac(t, dir)
	onEachEngine(t, func(t *testing.T, engine string) {
		for _, tier := range tiers {
			for _, dexer := range []string{"ours", "d8"} {
				if testing.Short() && (tier != dextab.Auto || dexer != "ours") {
					continue
				}
				// The slowest runs by far, and nearly all in the library, whose dex is ours either way.
				isSlow := strings.HasPrefix(filepath.Base(dir), "lib-") && engine != engines.Native
				if isSlow && tier == dextab.Interp && dexer == "d8" {
					continue
				}
				t.Run(string(tier)+"/"+dexer, func(t *testing.T) {
					job := engines.Job{MainClass: "Main", Tier: tier, Stdin: optional(t, dir, "stdin.txt")}
					if dexer == "d8" {
						if reason := optional(t, dir, "not-d8.txt"); reason != "" {
							t.Skip(reason)
						}
						job.Files = []engines.File{readFile(t, testenv.D8(t, classes))}
					} else {
						job.Files = []engines.File{dexClasses(t, classes)}
					}
					expect(t, run(t, engine, job), stdout, exitCode)
				})
			}
		}
		if engine == engines.Chromium { // The other engines share one javac, which tests/platform checks.
			t.Run("auto/source", func(t *testing.T) {
				job := engines.Job{MainClass: "Main", Stdin: optional(t, dir, "stdin.txt"), Files: sources(t, dir)}
				expect(t, run(t, engine, job), stdout, exitCode)
			})
		}
	})
}

func sources(t *testing.T, dir string) (files []engines.File) {
	t.Helper()
	err := filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		if filepath.Ext(path) == ".java" {
			files = append(files, engines.File{Name: filepath.ToSlash(path[len(dir)+1:]), Data: readFile(t, path).Data})
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func optional(t *testing.T, dir, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(dir, name))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		t.Fatal(err)
	}
	return string(data)
}

func dexClasses(t *testing.T, classes string) engines.File {
	t.Helper()
	file, err := engines.Dex(classes)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// TestPublicDexFiles runs the files from other projects whose output is known.
func TestPublicDexFiles(t *testing.T) {
	paths, err := filepath.Glob(filepath.Join(testenv.Shared(t, "dexfiles"), "*", "*.expected"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no .expected files: %v", err)
	}
	for _, path := range paths {
		stem := strings.TrimSuffix(path, ".expected")
		t.Run(filepath.Base(stem), func(t *testing.T) {
			t.Parallel()
			onEachEngine(t, func(t *testing.T, engine string) {
				for _, tier := range tiers {
					t.Run(string(tier), func(t *testing.T) {
						job := engines.Job{Files: []engines.File{readFile(t, stem+".dex")}, Tier: tier}
						expect(t, run(t, engine, job), string(readFile(t, path).Data), 0)
					})
				}
			})
		})
	}
}
