package jit_test

import (
	"errors"
	"strings"
	"testing"

	native "github.com/dextab/dextab/backend-native"
	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/compiler/jit"
	"github.com/dextab/dextab/runtime/compiler/lower"
	"github.com/dextab/dextab/runtime/vm"
	"github.com/dextab/dextab/runtime/vm/vmtest"
)

// watchedBackend shows each function of the method rarely to a test, which may make it fail.
type watchedBackend struct {
	jit.Backend
	see func(*lower.Function) error
}

func (b watchedBackend) Emit(f *lower.Function) (uint32, error) {
	if strings.Contains(f.Name, "rarely") {
		if err := b.see(f); err != nil {
			return 0, err
		}
	}
	return b.Backend.Emit(f)
}

func runWatched(t *testing.T, config vm.Config, see func(*lower.Function) error) (jit.Stats, error) {
	t.Helper()
	if !native.Available() {
		t.Skip("machine code cannot run here")
	}
	host := vmtest.NewHost(t)
	config.Host = host
	config.Backend = watchedBackend{native.New(), see}
	machine, err := vm.New(config)
	testenv.Check(t, err)
	defer machine.Close()
	file := vmtest.Dex(t, testenv.JavacSource(t, source))
	_, err = machine.Run(vm.Program{Dex: []*dex.File{file}, MainClass: "Main", Args: []string{"rare"}})
	if got := strings.TrimSpace(host.Stdout.String()); got != "99960" {
		t.Errorf("the program printed %q", got)
	}
	stats, _ := machine.CompilerStats()
	return stats, err
}

func TestFaultsAreCountedApartFromDeclinedMethods(t *testing.T) {
	for name, test := range map[string]struct {
		fail            func(*lower.Function) error
		strict          bool
		faults, skipped int
	}{
		"declined":       {func(*lower.Function) error { return hgraph.Declined("too large") }, true, 0, 1},
		"error":          {func(*lower.Function) error { return errors.New("wrong") }, true, 1, 0},
		"panic":          {func(*lower.Function) error { panic("wrong") }, true, 1, 0},
		"panic, lenient": {func(*lower.Function) error { panic("wrong") }, false, 1, 0},
	} {
		stats, err := runWatched(t, vm.Config{StrictCompiler: test.strict}, test.fail)
		if stats.Faults != test.faults || stats.Skipped != test.skipped {
			t.Errorf("%s: %v", name, stats)
		}
		fault, failed := errors.AsType[*vm.Fault](err)
		if failed != (test.strict && test.faults > 0) || failed && !strings.Contains(fault.Error(), "rarely") {
			t.Errorf("%s: the run's error is %v", name, err)
		}
	}
}

func TestStressHasRegisterAllocationsChecked(t *testing.T) {
	for _, config := range []vm.Config{{}, {StressDeopt: true}, {StressGC: 1}} {
		checked := false
		_, err := runWatched(t, config, func(f *lower.Function) error {
			checked = f.Check
			return nil
		})
		if err != nil || checked != (config.StressDeopt || config.StressGC != 0) {
			t.Errorf("checked: %v, with %+v: %v", checked, config, err)
		}
	}
}
