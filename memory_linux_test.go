package dextab_test

import (
	"fmt"
	"os"
	"runtime/debug"
	"testing"

	"github.com/dextab/dextab"
)

func residentBytes(t *testing.T) int {
	t.Helper()
	debug.FreeOSMemory() // The first pass finds the cleanups, which unmap code.
	debug.FreeOSMemory()
	statm, err := os.ReadFile("/proc/self/statm")
	if err != nil {
		t.Fatal(err)
	}
	var size, resident int
	if _, err := fmt.Sscan(string(statm), &size, &resident); err != nil {
		t.Fatal(err)
	}
	return resident * os.Getpagesize()
}

func TestClosedRuntimesLeaveTheProcessFlat(t *testing.T) {
	if testing.Short() {
		t.Skip("makes hundreds of runtimes")
	}
	// Far less than the VMs hold together: each has several megabytes.
	const allowance = 32 << 20
	for engine, count := range map[dextab.Engine]int{dextab.Native: 200, dextab.Wasm: 40} {
		var before int
		for i := -5; i < count; i++ {
			if i == 0 {
				before = residentBytes(t)
			}
			runtime, err := dextab.New(t.Context(), dextab.Options{Engine: engine, Tier: dextab.JIT})
			if err != nil {
				t.Fatal(err)
			}
			runtime.LoadBytes("Greeter.smali", []byte(greeter))
			if _, err := runtime.Run(t.Context(), dextab.Program{Args: []string{"hello"}}); err != nil {
				t.Fatal(err)
			}
			if err := runtime.Close(); err != nil {
				t.Fatal(err)
			}
		}
		growth := residentBytes(t) - before
		t.Logf("%s: %d runtimes, %d kB more", engine, count, growth>>10)
		if growth > allowance {
			t.Errorf("%s: the process grew by more than %d bytes", engine, allowance)
		}
	}
}
