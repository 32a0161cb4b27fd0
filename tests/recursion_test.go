package tests

import (
	"errors"
	"strings"
	"testing"

	"github.com/dextab/dextab"
	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/tests/engines"
)

func recursions(t *testing.T) []engines.File {
	t.Helper()
	return []engines.File{dexClasses(t, testenv.Javac(t, "testdata/recursion"))}
}

// Whatever the recursion does with its stack and its exceptions, the fuel ends it with the heap near its limit.
func TestEndlessRecursionStaysWithinTheHeap(t *testing.T) {
	const heap = 16 << 20
	file := recursions(t)[0]
	kinds := []string{"finally", "catch", "loop", "mutual", "synchronized", "wide", "threads", "hoard", "storm"}
	for _, tier := range tiers {
		var stats dextab.Stats
		options := dextab.Options{Tier: tier, HeapLimit: heap, Fuel: 8_000_000}
		options.OnStats = func(s dextab.Stats) { stats = s }
		runtime := testenv.Must(dextab.New(t.Context(), options))
		runtime.LoadBytes(file.Name, file.Data)
		for _, kind := range kinds {
			_, err := runtime.Run(t.Context(), dextab.Program{Args: []string{kind}})
			// Each collection stands for a few MiB of work, so their number bounds the time.
			collections := stats.MinorCollections + stats.MajorCollections
			if !errors.Is(err, dextab.ErrFuel) || stats.HeapUsed > heap+heap/2 || collections > 300 {
				t.Errorf("%s, %s: %v; %d bytes in use, %d collections", kind, tier, err, stats.HeapUsed, collections)
			}
		}
		testenv.Check(t, runtime.Close())
	}
}

// The fuel is counted as time slices are, so this also shows that such work reaches a poll.
func TestWorkThatGrowsWithTheStackTakesFuel(t *testing.T) {
	job := engines.Job{Files: recursions(t), HeapLimit: 32 << 20, Fuel: 1_000_000}
	onEachEngine(t, func(t *testing.T, engine string) {
		kinds := []string{"throw", "collect", "trace", "walk", "allocate"}
		if engine != engines.Native {
			kinds = kinds[:1] // The rest is the same code in every engine.
		}
		for _, job.Tier = range tiers {
			for _, kind := range kinds {
				job.Args = []string{kind, "3"}
				expect(t, run(t, engine, job), "done\n", 0)
				job.Args = []string{kind, "2000"}
				if got := run(t, engine, job); got.Failure != dextab.ErrFuel.Error() {
					t.Errorf("%s, %s: got %+v", kind, job.Tier, got)
				}
			}
		}
	})
}

func TestLargeStacks(t *testing.T) {
	job := engines.Job{Files: recursions(t), HeapLimit: 48 << 20}
	onEachEngine(t, func(t *testing.T, engine string) {
		for _, job.Tier = range tiers {
			for line, want := range map[string]string{
				"runaway 1 9223372036854775807": "caught\ncaught\n",
				"reuse":                         "caught\nallocated\n",
				"deep 300000":                   "300000\n",
			} {
				job.Args = strings.Fields(line)
				t.Run(string(job.Tier)+"/"+job.Args[0], func(t *testing.T) { expect(t, run(t, engine, job), want, 0) })
			}
		}
	})
}
