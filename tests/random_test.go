package tests

import (
	"flag"
	"fmt"
	"os/exec"
	"testing"

	"github.com/dextab/dextab"
	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/tests/engines"
	"github.com/dextab/dextab/tests/random"
)

var (
	randomPrograms = flag.Int("programs", 60, "how many random programs to run")
	randomSeed     = flag.Int("seed", 0, "the seed of the first of them")
)

// randomBatch programs share one run of javac, and one of each engine.
const randomBatch = 500

// TestRandomPrograms has the subtests FIRST-SEED/ENGINE/MODE. A line that differs starts with
// its program's seed; `-seed N -programs 1` runs that one alone, and shows it if it fails.
func TestRandomPrograms(t *testing.T) {
	for first, end := *randomSeed, *randomSeed+*randomPrograms; first < end; first += randomBatch {
		t.Run(fmt.Sprint(first), func(t *testing.T) {
			source := random.Batch(first, min(randomBatch, end-first))
			classes := testenv.JavacSource(t, source)
			java := testenv.JDK(t).Tool("java")
			hotSpot := exec.CommandContext(t.Context(), java, "-XX:TieredStopAtLevel=1", "-cp", classes, "Main")
			want, err := hotSpot.Output()
			if err != nil {
				t.Fatal(err)
			}
			files := []engines.File{dexClasses(t, classes)}
			inEachMode := func(t *testing.T, engine string) {
				for _, mode := range []struct {
					tier   dextab.Tier
					stress string
				}{{dextab.Interp, ""}, {dextab.JIT, ""}, {dextab.Auto, ""}, {dextab.JIT, "deopt"}, {dextab.JIT, "gc"}} {
					t.Run(string(mode.tier)+mode.stress, func(t *testing.T) {
						properties := map[string]string{"dextab.stress": mode.stress}
						job := engines.Job{Files: files, MainClass: "Main", Tier: mode.tier, Properties: properties}
						expect(t, run(t, engine, job), string(want), 0)
					})
				}
			}
			onEachEngine(t, inEachMode)
			t.Run(engines.ARM64, func(t *testing.T) {
				needEmulator(t)
				inEachMode(t, engines.ARM64)
			})
			if t.Failed() && *randomPrograms == 1 {
				t.Log(source)
			}
		})
	}
}
