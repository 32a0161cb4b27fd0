package passes_test

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/runtime/hgraph"
	"github.com/dextab/dextab/runtime/hgraph/builder"
	"github.com/dextab/dextab/runtime/passes"
	"github.com/dextab/dextab/runtime/vm"
	"github.com/dextab/dextab/runtime/vm/vmtest"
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
	"locals":   "int v@ = x + a[@]; if (v@ > y) x++;",
}

// BenchmarkScaling reports how much longer a method of ten times the size takes to compile.
func BenchmarkScaling(b *testing.B) {
	const small = 150
	names := slices.Sorted(maps.Keys(shapes))
	source := "public class Main { int f, g; native int big(int x); static int small(int x) { return x; } public static void main(String[] a) {}\n"
	for _, name := range names {
		for _, size := range []int{small, 10 * small} {
			var body strings.Builder
			for i := range size {
				body.WriteString(strings.ReplaceAll(shapes[name], "@", strconv.Itoa(i)) + "\n")
			}
			source += fmt.Sprintf("static int %s%d(Main o, int[] a, int x, int y) { all: {%s} return x + y; }\n", name, size, &body)
		}
	}
	machine, _ := vmtest.Run(b, vm.Config{Host: vmtest.NewHost(b)}, vmtest.Dex(b, testenv.JavacSource(b, source+"}")))
	l := machine.Interpreter().Linker
	g, o := hgraph.New(), passes.New(builder.NewRuntime(l))
	o.Vectors, o.Failed = true, func(hgraph.Pos, hgraph.Reason) bool { return false }
	for _, name := range names {
		var each [2]float64
		for i, size := range []int{small, 10 * small} {
			m := findMethod(b, l, fmt.Sprint("Main.", name, size))
			b.Run(m.Name(), func(b *testing.B) {
				for b.Loop() {
					if err := o.Compile(g, m, passes.Optimized); err != nil {
						b.Fatal(err)
					}
				}
				if each[i] = float64(b.Elapsed()) / float64(b.N); i == 1 {
					b.ReportMetric(each[1]/each[0], "x")
				}
			})
		}
	}
}
