package jit_test

import (
	"regexp"
	"strings"
	"testing"

	native "github.com/dextab/dextab/backend-native"
	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/compiler/jit"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/vm"
	"github.com/dextab/dextab/runtime/vm/vmtest"
)

const source = `
public class Main {
    int field = 1;
    int getter() { return field; }
    static int mix(int x) { return Integer.reverseBytes(x) ^ x * 31 ^ x >>> 3 ^ x << 7; }
    static int rarely(int[] a, int i) { return i % 5000 == 4999 ? mix(a[i & 1]) : i; }
    static class Other extends Main { int getter() { return 1; } }
    static int pick(Main m) { return m.getter() * mix(0) + m.getter() + mix(0) + mix(0) + mix(0) + mix(0); }
    static int deep(int n) { return n == 0 ? 0 : deep(n - 1) + 1; }

    public static void main(String[] args) {
        long sum = 0;
        switch (args[0]) {
            case "short" -> {
                Main m = new Main();
                for (int i = 0; i < 900; i++) {
                    sum += m.getter() + m.getter() + m.getter() + m.getter() + mix(0) + mix(0) + mix(0) + mix(0);
                }
            }
            case "rare" -> { for (int i = 0; i < 200_000; i++) sum += rarely(new int[2], i) & 1; }
            case "late" -> {
                Main[] both = {new Main(), new Other()};
                for (int i = 0; i < 100_000; i++) sum += pick(both[i / 3000 & 1]);
            }
            case "long" -> { for (long i = 0; i < 20_000_000; i++) sum += i & 1; }
            default -> { for (int i = 0; i < 4; i++) sum += deep(5000); }
        }
        System.out.println(sum);
    }
}`

// alteredBackend is the native one with other traits, or one that installs nothing.
type alteredBackend struct {
	jit.Backend
	stackBytes      int
	tiersUp, refuse bool
	// newStacks, if set, counts the stacks that it makes out that it has made.
	newStacks *int
}

func (b alteredBackend) NewStackBytes() int { return 128 << 10 }

func (b alteredBackend) EnterOnNewStack(entry uint32, frame mem.Addr) {
	*b.newStacks++
	b.Enter(entry, frame)
}

func (b alteredBackend) Traits() jit.Traits {
	traits := b.Backend.Traits()
	traits.TiersUp = b.tiersUp
	traits.NewStacks = b.newStacks != nil
	if b.stackBytes != 0 {
		traits.StackBytes = b.stackBytes
	}
	return traits
}

func (b alteredBackend) Install() error {
	if b.refuse {
		return jit.ErrNoCodeMemory
	}
	return b.Backend.Install()
}

func run(t *testing.T, backend alteredBackend, scenario, want string) (stats jit.Stats, log string) {
	t.Helper()
	if !native.Available() {
		t.Skip("machine code cannot run here")
	}
	backend.Backend = native.New()
	var lines strings.Builder
	host := vmtest.NewHost(t)
	config := vm.Config{Host: host, Backend: backend, CompilerLog: &lines}
	machine, status := vmtest.Run(t, config, vmtest.Dex(t, testenv.JavacSource(t, source)), scenario)
	if got := strings.TrimSpace(host.Stdout.String()); status != 0 || got != want {
		t.Fatalf("status %d, output %q, want %q\n%s", status, got, want, &host.Stderr)
	}
	stats, _ = machine.CompilerStats()
	return stats, lines.String()
}

func TestOnlyWhatPaysIsCompiled(t *testing.T) {
	_, log := run(t, alteredBackend{}, "short", "3600")
	tooMuch := strings.Contains(log, "getter") || strings.Contains(log, "->main")
	if tooMuch || !strings.Contains(log, "compiled LMain;->mix") {
		t.Errorf("want mix compiled, but neither the getter nor the short loop:\n%s", log)
	}
}

func TestWarmCodeIsBaselineAndHotCodeOptimised(t *testing.T) {
	_, log := run(t, alteredBackend{}, "rare", "99960")
	for _, unit := range []string{`rarely\S*`, `main\S*@\S*`} {
		if !regexp.MustCompile(`(?s)->` + unit + ` baseline.*->` + unit + ` optimised`).MatchString(log) {
			t.Errorf("%s did not go through both tiers:\n%s", unit, log)
		}
	}
}

func TestBaselineCodeAddsToTheProfile(t *testing.T) {
	stats, log := run(t, alteredBackend{}, "late", "100000")
	optimized := regexp.MustCompile(`->pick\S* optimised`).MatchString(log)
	if !optimized || stats.Deoptimizations[hgraph.ReasonInlineCache] != 0 {
		t.Errorf("the optimiser should know of the receiver that only baseline code saw: %v\n%s", stats, log)
	}
}

func TestASpeculationFailsOnlyOnceInEachCode(t *testing.T) {
	stats, log := run(t, alteredBackend{}, "rare", "99960")
	// The rare branch is taken 40 times. It is in two codes, and the loop's exit is in one.
	if n := stats.Deoptimizations[hgraph.ReasonUnreached]; n < 2 || n > 3 || stats.Skipped > 0 {
		t.Errorf("%v\n%s", stats, log)
	}
}

func TestALongLoopIsEnteredAgainAtGrowingIntervals(t *testing.T) {
	plain, _ := run(t, alteredBackend{}, "long", "10000000")
	tiering, _ := run(t, alteredBackend{tiersUp: true}, "long", "10000000")
	if again := tiering.Unwound - plain.Unwound; again < 3 || again > 8 || tiering.Loops != plain.Loops {
		t.Errorf("want a few more exits and no more compilations:\n%v\n%v", plain, tiering)
	}
}

func TestASmallHostStackIsSpilled(t *testing.T) {
	if stats, _ := run(t, alteredBackend{stackBytes: 4 << 10}, "deep", "20000"); stats.Unwound < 10_000 {
		t.Errorf("too few frames were unwound: %v", stats)
	}
}

func TestDeepRecursionGoesOnOnNewStacks(t *testing.T) {
	made := 0
	stats, _ := run(t, alteredBackend{stackBytes: 16 << 10, newStacks: &made}, "deep", "20000")
	if made < 3 || stats.Unwound > 100 {
		t.Errorf("%d new stacks: %v", made, stats)
	}
}

func TestARefusingBackendLeavesEverythingInterpreted(t *testing.T) {
	if stats, log := run(t, alteredBackend{refuse: true}, "rare", "99960"); stats.Batches != 0 || stats.Skipped == 0 {
		t.Errorf("%v\n%s", stats, log)
	}
}
