package dextab_test

import (
	"flag"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"strings"
	"testing"

	"github.com/dextab/dextab"
	"github.com/dextab/dextab/internal/testenv"
)

var runtimeCount = flag.Int("runtimes", 0,
	"how many runtimes of each engine to make and close; by default 200 native and 15 wasm")

// usage is what the process holds.
type usage struct{ residentKB, mappings, goroutines, descriptors int }

func measure(t *testing.T) usage {
	t.Helper()
	debug.FreeOSMemory() // The first pass finds the cleanups, which unmap code.
	debug.FreeOSMemory()
	var size, resident int
	_, err := fmt.Sscan(testenv.Text(t, "/proc/self/statm"), &size, &resident)
	testenv.Check(t, err)
	return usage{
		resident * os.Getpagesize() >> 10, strings.Count(testenv.Text(t, "/proc/self/maps"), "\n"),
		runtime.NumGoroutine(), len(testenv.Must(os.ReadDir("/proc/self/fd"))),
	}
}

// useOnce runs a program, and leaves a session for Close to end.
func useOnce(t *testing.T, engine dextab.Engine, mounted string) {
	t.Helper()
	options := dextab.Options{Engine: engine, Tier: dextab.JIT, Mounts: []dextab.Mount{{Host: mounted}}}
	r, err := dextab.New(t.Context(), options)
	testenv.Check(t, err)
	r.LoadBytes("Greeter.smali", []byte(greeter))
	testenv.Must(r.Run(t.Context(), dextab.Program{Args: []string{"hello"}}))
	testenv.Must(r.Open(t.Context(), dextab.SessionOptions{}))
	testenv.Check(t, r.Close())
}

func TestClosedRuntimesLeaveTheProcessFlat(t *testing.T) {
	if testing.Short() {
		t.Skip("makes hundreds of runtimes")
	}
	mounted := t.TempDir()
	for engine, count := range map[dextab.Engine]int{dextab.Native: 200, dextab.Wasm: 15} {
		if *runtimeCount > 0 {
			count = *runtimeCount
		}
		for range 3 {
			useOnce(t, engine, mounted)
		}
		before := measure(t)
		for range count {
			useOnce(t, engine, mounted)
		}
		after := measure(t)
		t.Logf("%s: %+v, and after %d runtimes %+v", engine, before, count, after)
		// A VM has several megabytes, and whatever else leaks would do so with each runtime.
		if after.residentKB > before.residentKB+32<<10 || after.mappings > before.mappings+30 ||
			after.goroutines > before.goroutines+5 || after.descriptors > before.descriptors+5 {
			t.Errorf("%s: the process has grown", engine)
		}
	}
}
