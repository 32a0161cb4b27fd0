package tests

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/dextab/dextab"
	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/tests/engines"
)

// runCase runs a case with each of its methods compiled, in a stress mode or in none.
func runCase(t *testing.T, dir, engine, stress string) {
	t.Helper()
	stdout, exitCode := expectedOf(t, dir)
	job := engines.Job{
		Files:      []engines.File{dexClasses(t, testenv.Javac(t, dir))},
		MainClass:  "Main",
		Tier:       dextab.JIT,
		Stdin:      optional(t, dir, "stdin.txt"),
		Properties: map[string]string{"dextab.stress": stress},
	}
	expect(t, run(t, engine, job), stdout, exitCode)
}

// TestCasesUnderStress has the subtests CASE/MODE/ENGINE. The slower engines take a few cases.
func TestCasesUnderStress(t *testing.T) {
	everywhere := []string{"jit-late-types", "lang-finally-resources", "thread-monitors"}
	dirs, err := filepath.Glob(filepath.Join("cases", "*"))
	if err != nil {
		t.Fatal(err)
	}
	for _, dir := range dirs {
		for _, stress := range []string{"gc", "deopt"} {
			isSample := slices.Contains(everywhere, filepath.Base(dir))
			for _, engine := range []string{engines.Native, engines.Wazero, engines.ARM64} {
				if engine != engines.Native && !isSample || testing.Short() && (engine != engines.Native || !isSample) {
					continue
				}
				t.Run(filepath.Base(dir)+"/"+stress+"/"+engine, func(t *testing.T) {
					t.Parallel()
					if engine == engines.ARM64 {
						needEmulator(t)
					}
					runCase(t, dir, engine, stress)
				})
			}
		}
	}
}
