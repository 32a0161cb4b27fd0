package main

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/dextab/dextab"
	"github.com/dextab/dextab/tests/engines"
)

// shapes are the statements that large methods are made of. @ stands for the statement's number.
var shapes = map[string]string{
	"straight": "x = x * @ + a[y & @]; o.f = x; y ^= o.g;",
	"branches": "if (x > @) y += a[x]; else x ^= y;",
	"exits":    "if (a[@] == x) { y = @; break all; }",
	"loops":    "for (int i = 0; i < y; i++) x += a[i] * @;",
	"tries":    "try { x = o.big(x); } catch (RuntimeException e) { y += @; }",
	"calls":    "x = o.big(x) + small(@);",
	"objects":  "{ Main m = new Main(); m.f = x; if (y > @) m.g = y; x = m.f + m.g; }",
	"locals":   "int v@ = o.big(a[@]); if (v@ > y) x++;",
}

// sizes counts statements. The largest is close to the 64 KiB that a class file allows a method.
var sizes = [...]int{15, 150, 1500}

func shapesSource() []byte {
	source := []byte("public class Main { int f, g; native int big(int x); static int small(int x) { return x; }\n")
	for name, statement := range shapes {
		for _, size := range sizes {
			source = fmt.Appendf(source, "public static int %s%d(Main o, int[] a, int x, int y) {\n", name, size)
			source = append(source, "if (o == null) return 0; all: {\n"...)
			for i := range size {
				source = append(source, strings.ReplaceAll(statement, "@", strconv.Itoa(i))+"\n"...)
			}
			source = append(source, "} return x + y; }\n"...)
		}
	}
	return append(source, '}')
}

// compileTime shows how much longer a method of ten times the size keeps a program waiting.
func (b *bench) compileTime(ctx context.Context) error {
	source := filepath.Join(b.work, "Main.java")
	if err := os.WriteFile(source, shapesSource(), 0o644); err != nil {
		return err
	}
	_, file, err := b.compile(ctx, source, filepath.Join("tests", "cmd", "bench", "Timer.java"))
	if err != nil {
		return err
	}
	names, args := slices.Sorted(maps.Keys(shapes)), []string{strconv.Itoa(*rounds)}
	fmt.Printf("\nTime to compile a method over that for a tenth of its statements: best of %d.\n%-16s", *rounds, "")
	for _, name := range names {
		fmt.Printf(" %8s", name)
		for _, size := range sizes {
			args = append(args, fmt.Sprint(name, size))
		}
	}
	for _, c := range b.columns {
		if c.name != engines.Native && c.name != compiled {
			continue // under wazero, nearly all of the time is its own compiler's
		}
		job := engines.Job{Files: []engines.File{file}, MainClass: "Timer", Args: args, Tier: dextab.JIT}
		got, err := b.set.Run(ctx, c.engine, job)
		var times []float64
		for field := range strings.FieldsSeq(got.Stdout) {
			nanoseconds, _ := strconv.ParseFloat(field, 64) // Timer prints nothing else
			times = append(times, nanoseconds)
		}
		if err != nil || len(times) != len(names)*len(sizes) {
			return fmt.Errorf("timing the compiler on %s: %s%s %w", c.name, got.Failure, got.Stderr, err)
		}
		for step := 1; step < len(sizes); step++ {
			fmt.Printf("\n%-9s %6d", c.name, sizes[step])
			for shape := range slices.Chunk(times, len(sizes)) {
				fmt.Printf(" %8.1f", shape[step]/shape[step-1])
			}
		}
	}
	fmt.Println()
	return nil
}
