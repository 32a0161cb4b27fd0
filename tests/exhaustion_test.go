package tests

import (
	"testing"

	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/tests/engines"
)

const exhausting = `
import java.util.*;

// Endless recursion through methods that inline into each other, and a heap that is filled again and again.
public class Main {
    static void ping(double a, double b, double c) { pong(a, b, c); }
    static void pong(double a, double b, double c) { pang(a, b, c); }
    static void pang(double a, double b, double c) { ping(a, b, c); }

    public static void main(String[] args) {
        int overflows = 0, exhaustions = 0;
        for (int round = 0; round < 4; round++) {
            try { ping(0, 1, 2); } catch (StackOverflowError e) { overflows++; }
        }
        List<Object> kept = new LinkedList<>();
        for (int size = 1 << 20; size > 20; size /= 3) {
            try { while (true) kept.add(new byte[size]); } catch (OutOfMemoryError e) { exhaustions++; }
        }
        try { ping(0, 1, 2); } catch (StackOverflowError | OutOfMemoryError e) { overflows++; }
        if (System.nanoTime() == 0) return; // a native that allocates nothing does not fail
        kept = null;
        System.out.println(overflows + " " + exhaustions);
    }
}
`

func TestStackAndHeapRunOutWhereTheyCanBeCaught(t *testing.T) {
	files := []engines.File{dexClasses(t, testenv.JavacSource(t, exhausting))}
	onEachEngine(t, func(t *testing.T, engine string) {
		for _, tier := range tiers {
			t.Run(string(tier), func(t *testing.T) {
				expect(t, run(t, engine, engines.Job{Files: files, Tier: tier, HeapLimit: 32 << 20}), "5 10\n", 0)
			})
		}
	})
}

func TestBinaryTreesFitIn128MiB(t *testing.T) {
	const dir = "bench/binarytrees"
	files := []engines.File{dexClasses(t, testenv.Javac(t, dir))}
	job := engines.Job{Files: files, Args: []string{"2"}, HeapLimit: 128 << 20}
	onEachEngine(t, func(t *testing.T, engine string) {
		expect(t, run(t, engine, job), optional(t, dir, "expected-stdout.txt"), 0)
	})
}
