package vm_test

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"strings"
	"testing"

	native "github.com/dextab/dextab/backend-native"
	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/runtime/classlib/build"
	"github.com/dextab/dextab/runtime/vm"
	"github.com/dextab/dextab/runtime/vm/vmtest"
)

// The programs share a source, so that javac runs once. The first argument picks one.
const programs = `
import java.util.*;
import java.util.concurrent.locks.*;

public class Main {
    static int counter;

    static void cross(Object first, Object second, java.util.concurrent.Phaser both) {
        synchronized (first) { both.arriveAndAwaitAdvance(); synchronized (second) { counter++; } }
    }

    static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }

    static long wide(int n, long a, long b, long c, long d, long e, long f,
            long g, long h, long i, long j, long k, long l) {
        return n == 0 ? a : wide(n - 1, b, c, d, e, f, g, h, i, j, k, l, a) + 1;
    }

    public static void main(String[] args) throws Exception {
        switch (args[0]) {
            case "hello" -> System.out.printf("%s %.1f%n", new TreeSet<>(List.of("b", "a")), 2.5);
            case "spin" -> { try { while (true) counter++; } finally { System.out.println("caught"); } }
            case "flood" -> {
                while (true) try { System.out.println("0123456789"); } catch (Throwable t) { counter++; }
            }
            case "deadlock" -> {
                Object a = new StringBuilder(), b = new ArrayList<>();
                var both = new java.util.concurrent.Phaser(2);
                new Thread(() -> cross(b, a, both), "other").start();
                cross(a, b, both);
            }
            case "race" -> {
                StringBuffer order = new StringBuffer();
                Thread[] threads = new Thread[3];
                for (int i = 0; i < threads.length; i++) {
                    int id = i;
                    (threads[i] = new Thread(() -> {
                        for (int n = 0; n < 20; n++) { depth(100); order.append(id); }
                    })).start();
                }
                for (Thread t : threads) t.join();
                Thread.sleep(3_600_000);
                System.out.println(order + " " + new Random().nextLong() + " " + System.nanoTime()
                    + " " + new Object().hashCode());
            }
            case "virtual" -> {
                StringBuffer order = new StringBuffer();
                try (var executor = java.util.concurrent.Executors.newVirtualThreadPerTaskExecutor()) {
                    for (int i = 0; i < 100; i++) {
                        int id = i;
                        executor.submit(() -> order.append(depth(100) + id));
                    }
                }
                var threads = java.lang.management.ManagementFactory.getThreadMXBean();
                long before = threads.getCurrentThreadCpuTime();
                Thread.sleep(3_600_000);
                long asleep = threads.getCurrentThreadCpuTime() - before;
                System.out.println(order + " " + before + " " + (before > 0 && asleep < 1_000_000));
            }
            case "deep" -> System.out.println(depth(20_000) + " " + wide(20_000, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0));
            case "fill" -> {
                List<long[]> kept = new ArrayList<>();
                try { while (true) kept.add(new long[1000]); }
                catch (OutOfMemoryError e) { kept = null; System.out.println("full"); }
                for (int i = 0; i < 1_000_000; i++) ("s" + i).intern();
                System.out.println("interned");
            }
        }
    }
}`

func runProgram(t *testing.T, config vm.Config, program vm.Program) (int, error) {
	t.Helper()
	machine, err := vm.New(config)
	if err != nil {
		t.Fatal(err)
	}
	defer machine.Close()
	return machine.Run(program)
}

func runNamed(t *testing.T, config vm.Config, name string) (h *vmtest.Host, status int, err error) {
	t.Helper()
	h = vmtest.NewHost(t)
	if library := os.Getenv(libraryVariable); library != "" {
		h.Library = library
	}
	config.Host = h
	file := vmtest.Dex(t, testenv.JavacSource(t, programs))
	status, err = runProgram(t, config, vm.Program{Dex: []*dex.File{file}, MainClass: "Main", Args: []string{name}})
	return h, status, err
}

func output(t *testing.T, config vm.Config, name string) string {
	t.Helper()
	h, status, err := runNamed(t, config, name)
	if status != 0 || err != nil {
		t.Fatalf("status %d, %v\n%s", status, err, &h.Stderr)
	}
	return h.Stdout.String()
}

func expectOutput(t *testing.T, config vm.Config, name, want string) {
	t.Helper()
	if got := output(t, config, name); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// libraryVariable names, to a child process, a library that has a boot image.
const libraryVariable = "DEXTAB_TEST_LIBRARY"

func TestImageRunsInANewProcess(t *testing.T) {
	if os.Getenv(libraryVariable) != "" {
		expectOutput(t, vm.Config{}, "hello", "[a, b] 2.5\n")
		return
	}
	h := vmtest.NewHost(t)
	var images [2][]byte
	for i := range images {
		var err error
		if images[i], err = vm.BuildImage(h); err != nil {
			t.Fatal(err)
		}
	}
	if !bytes.Equal(images[0], images[1]) {
		t.Error("two builds gave different images")
	}
	library := t.TempDir()
	if err := build.WithImages(h.Library, library, build.Images{Boot: images[0]}); err != nil {
		t.Fatal(err)
	}
	var code [2]map[string][]byte
	h.Library = library
	for i := range code {
		var err error
		if images[i], code[i], err = vm.CompileBootImage(h, testenv.Must(native.NewCompiler(native.X86))); err != nil {
			t.Fatal(err)
		}
	}
	sameCode := len(code[0][native.X86]) > 0 && bytes.Equal(code[0][native.X86], code[1][native.X86])
	if !bytes.Equal(images[0], images[1]) || !sameCode {
		t.Error("two compilations of the image differ")
	}
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), libraryVariable+"="+library)
	if out, err := child.CombinedOutput(); err != nil || !bytes.Contains(out, []byte("--- PASS: "+t.Name())) {
		t.Errorf("%v\n%s", err, out)
	}
}

func TestFuelCannotBeCaught(t *testing.T) {
	h, _, err := runNamed(t, vm.Config{Fuel: 100_000}, "spin")
	if !errors.Is(err, vm.ErrFuel) || h.Stdout.Len() > 0 {
		t.Errorf("got %v and %q", err, &h.Stdout)
	}
}

func TestOutputIsBounded(t *testing.T) {
	h, _, err := runNamed(t, vm.Config{OutputLimit: 1000}, "flood")
	if !errors.Is(err, vm.ErrOutput) || h.Stdout.Len() != 1000 {
		t.Errorf("got %v after %d bytes", err, h.Stdout.Len())
	}
}

func TestDeadlockSaysWhoWaitsForWhom(t *testing.T) {
	h, status, err := runNamed(t, vm.Config{}, "deadlock")
	if status != 1 || err != nil {
		t.Errorf("status %d, %v", status, err)
	}
	for _, want := range []string{
		`"main" waits to lock a java.util.ArrayList held by "other"` + "\n\tat Main.cross(Main.java:9)",
		`"other" waits to lock a java.lang.StringBuilder held by "main"`,
	} {
		if !strings.Contains(h.Stderr.String(), want) {
			t.Errorf("the report lacks %q:\n%s", want, &h.Stderr)
		}
	}
}

func TestSeedFixesARace(t *testing.T) {
	race := func(seed int64) string { return output(t, vm.Config{Seed: &seed}, "race") }
	first := race(1)
	if again := race(1); again != first {
		t.Errorf("one seed gave\n%sand\n%s", first, again)
	}
	if other := race(2); strings.Fields(other)[0] == strings.Fields(first)[0] {
		t.Errorf("two seeds gave one interleaving: %s", first)
	}
}

func TestSeedFixesVirtualThreadsAndCPUTime(t *testing.T) {
	race := func(seed int64) string { return output(t, vm.Config{Seed: &seed}, "virtual") }
	first := race(1)
	if !strings.HasSuffix(first, " true\n") {
		t.Errorf("CPU time has passed in a sleep, or not before it: %s", first)
	}
	if again := race(1); again != first {
		t.Errorf("one seed gave\n%sand\n%s", first, again)
	}
	if other := race(2); strings.Fields(other)[0] == strings.Fields(first)[0] {
		t.Errorf("two seeds gave one interleaving: %s", first)
	}
}

func TestDeepRecursion(t *testing.T) { expectOutput(t, vm.Config{}, "deep", "20000 20000\n") }

func TestFullHeapIsSurvived(t *testing.T) {
	expectOutput(t, vm.Config{HeapLimit: 32 << 20}, "fill", "full\ninterned\n")
}

func TestCollectingAtEveryAllocation(t *testing.T) {
	expectOutput(t, vm.Config{StressGC: 1 << 14}, "hello", "[a, b] 2.5\n")
}
