package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	native "github.com/dextab/dextab/backend-native"
	backendwasm "github.com/dextab/dextab/backend-wasm"
	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/internal/process"
	"github.com/dextab/dextab/runtime/jit"
	"github.com/dextab/dextab/runtime/library/build"
	"github.com/dextab/dextab/runtime/mirror"
	"github.com/dextab/dextab/runtime/vm"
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
			source = fmt.Appendf(source, "static int %s%d(Main o, int[] a, int x, int y) { all: {\n", name, size)
			for i := range size {
				source = append(source, strings.ReplaceAll(statement, "@", strconv.Itoa(i))+"\n"...)
			}
			source = append(source, "} return x + y; }\n"...)
		}
	}
	return append(source, '}')
}

// compileTime shows how much longer the whole pipeline takes for a method of ten times the size.
func (b *bench) compileTime(ctx context.Context) error {
	source := filepath.Join(b.work, "Main.java")
	if err := os.WriteFile(source, shapesSource(), 0o644); err != nil {
		return err
	}
	_, compiled, err := b.compile(ctx, source)
	if err != nil {
		return err
	}
	file, err := dex.Open(compiled.Name, compiled.Data)
	if err != nil {
		return err
	}
	library, err := build.Library(ctx, b.jdk, nil)
	if err != nil {
		return err
	}
	machine, err := vm.New(vm.Config{Host: process.NewHost(ctx, library, process.Streams{})})
	if err != nil {
		return err
	}
	defer machine.Close()
	linker := machine.Interpreter().Linker
	linker.AddToPath(linker.AppLoader(), file)
	class, err := linker.FindClass(linker.AppLoader(), "LMain;")
	x86, unknown := native.NewCompiler(native.X86)
	if err := errors.Join(err, unknown); err != nil {
		return err
	}
	if err := linker.EnsureInitialized(class); err != nil {
		return err
	}
	pipelines := []*jit.Pipeline{jit.NewPipeline(linker, backendwasm.New(nil, backendwasm.Options{})), jit.NewPipeline(linker, x86)}

	fmt.Printf("Time to compile %d and %d statements, each over that for a tenth as many: best of %d.\n%-14s %17s %17s\n", sizes[1], sizes[2], *rounds, "statement", "wasm", native.X86)
	for _, name := range slices.Sorted(maps.Keys(shapes)) {
		fmt.Printf("%-14s", name)
		for _, pipeline := range pipelines {
			best, err := timeSizes(pipeline, class, name)
			if err != nil {
				return err
			}
			fmt.Printf(" %8.1f %8.1f", best[1].Seconds()/best[0].Seconds(), best[2].Seconds()/best[1].Seconds())
		}
		fmt.Println()
	}
	return nil
}

// timeSizes takes the sizes in turn, so that none finds its own last graph in the processor's cache.
func timeSizes(pipeline *jit.Pipeline, class *mirror.Class, shape string) (best [len(sizes)]time.Duration, _ error) {
	for round := range *rounds {
		for i, size := range sizes {
			unit, start := &jit.Unit{Method: class.DeclaredMethod(fmt.Sprint(shape, size), "(LMain;[III)I")}, time.Now()
			if _, err := pipeline.Compile(unit, 0); err != nil {
				return best, err
			}
			if took := time.Since(start); round == 0 || took < best[i] {
				best[i] = took
			}
		}
	}
	return best, nil
}
