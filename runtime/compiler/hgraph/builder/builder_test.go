package builder_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	native "github.com/dextab/dextab/backend-native"
	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/runtime/vm"
	"github.com/dextab/dextab/runtime/vm/vmtest"
)

// statements keep each register's use: v0 the hash, v1 the fuel, v2 a float, v3 an int[] or null,
// v4 a long, v6 a constant that is read as both int and float, and v7 and v8 scratch. javac writes
// none of what is odd here, but other compilers and obfuscators do.
var statements = []string{
	"mul-int/lit8 v0, v0, 31\n add-int/2addr v0, v1",
	"int-to-float v7, v1\n add-float/2addr v2, v7",
	"const/4 v2, 0",
	"const/high16 v2, 0x40400000",
	"const/4 v3, 0",
	"const/4 v7, 3\n new-array v3, v7, [I",
	"filled-new-array {v0, v1}, [I\n move-result-object v3",
	"and-int/lit8 v7, v0, 3\n aget v7, v3, v7\n xor-int/2addr v0, v7",
	"and-int/lit8 v7, v1, 1\n aput v0, v3, v7",
	"and-int/lit8 v7, v0, 7\n div-int/2addr v0, v7",
	"int-to-long v7, v0\n add-long/2addr v4, v7",
	"const-wide/16 v4, 5",
	"const/high16 v6, 0x3f800000",
	"const/4 v6, 0",
	"add-float/2addr v2, v6\n add-int/2addr v0, v6",
	"invoke-static {v0}, LMain;->odd(I)I\n move-result v0",
}

// tangle writes a method of blocks that jump anywhere, so most of its loops have several entries.
func tangle(r *rand.Rand, name string) string {
	var w strings.Builder
	blocks := 3 + r.IntN(6)
	fmt.Fprintf(&w, ".method static %s(II)I\n.registers 11\n", name)
	w.WriteString("move v0, p0\n move v1, p1\n const/4 v2, 0\n const/4 v3, 0\n const-wide/16 v4, 0\n const/4 v6, 0\n")
	fmt.Fprintf(&w, "if-ltz v0, :b%d\n", r.IntN(blocks))
	var tails strings.Builder
	for b := range blocks {
		fmt.Fprintf(&w, ":b%d\n add-int/lit8 v1, v1, -1\n if-lez v1, :done\n :s%[1]d\n", b)
		for range 1 + r.IntN(3) {
			w.WriteString(statements[r.IntN(len(statements))] + "\n")
		}
		fmt.Fprintf(&w, ":e%d\n add-int/lit16 v0, v0, %d\n", b, r.IntN(9999))
		fmt.Fprintf(&w, "ushr-int/lit8 v7, v0, %d\n and-int/lit8 v7, v7, 3\n", r.IntN(4))
		if r.IntN(4) == 0 {
			fmt.Fprintf(&w, "packed-switch v7, :t%d\n", b)
			fmt.Fprintf(&tails, ":t%d\n.packed-switch 0\n", b)
			fmt.Fprintf(&tails, ":b%d\n:b%d\n.end packed-switch\n", r.IntN(blocks), r.IntN(blocks))
		} else {
			fmt.Fprintf(&w, "if-eqz v7, :b%d\n", r.IntN(blocks))
		}
		fmt.Fprintf(&w, "goto :b%d\n", r.IntN(blocks))
		fmt.Fprintf(&w, ":h%d\n move-exception v7\n not-int v0, v0\n goto :b%d\n", b, r.IntN(blocks))
		fmt.Fprintf(&w, ".catch Ljava/lang/ArithmeticException; {:s%d .. :e%[1]d} :h%d\n", b, r.IntN(blocks))
		fmt.Fprintf(&w, ".catchall {:s%d .. :e%[1]d} :h%d\n", b, r.IntN(blocks))
	}
	w.WriteString(":done\n float-to-int v7, v2\n add-int/2addr v0, v7\n")
	w.WriteString("long-to-int v7, v4\n add-int/2addr v0, v7\n return v0\n")
	return w.String() + tails.String() + ".end method\n"
}

const printV1 = "invoke-virtual {v0, v1}, Ljava/io/PrintStream;->println(I)V\n"

const tangleSupport = `.class public LMain;
.super Ljava/lang/Object;
.field static final notConstant:I
.method static rewrite()I
.registers 2
 const/16 v0, 20000
 :again
 sget v1, LMain;->notConstant:I
 add-int/2addr v1, v0
 sput v1, LMain;->notConstant:I
 add-int/lit8 v0, v0, -1
 if-nez v0, :again
 return v1
.end method
.method static odd(I)I
.registers 2
 and-int/lit8 v0, p0, 15
 if-nez v0, :fine
 new-instance v0, Ljava/lang/IllegalStateException;
 invoke-direct {v0}, Ljava/lang/IllegalStateException;-><init>()V
 throw v0
 :fine
 rsub-int v0, p0, 77
 return v0
.end method
`

func tangles(count int) string {
	r := rand.New(rand.NewPCG(3, 4))
	source := tangleSupport
	calls := "invoke-static {}, LMain;->rewrite()I\n move-result v1\n" + printV1
	for i := range count {
		source += tangle(r, fmt.Sprint("m", i))
		// The long call is entered in the middle of its loops.
		for _, arguments := range [][2]int{{i, 40}, {-i - 1, 12000}, {i * 77, 300}} {
			calls += fmt.Sprintf("const v1, %d\n const v2, %d\n", arguments[0], arguments[1])
			calls += fmt.Sprintf("invoke-static {v1, v2}, LMain;->m%d(II)I\n move-result v1\n", i)
			calls += printV1
		}
	}
	return source + ".method public static main([Ljava/lang/String;)V\n.registers 4\n" +
		"sget-object v0, Ljava/lang/System;->out:Ljava/io/PrintStream;\n" + calls + "return-void\n.end method\n"
}

func TestTangledCodeComputesWhatTheInterpreterDoes(t *testing.T) {
	if !native.Available() {
		t.Skip("this machine cannot run compiled code in the process")
	}
	const count = 60
	path, err := container.Load(container.Input{Name: "Main.smali", Data: []byte(tangles(count))})
	if err != nil {
		t.Fatal(err)
	}
	run := func(config vm.Config) string {
		host := vmtest.NewHost(t)
		config.Host = host
		config.Backend = native.New()
		machine, status := vmtest.Run(t, config, path.Dex[0])
		if status != 0 {
			t.Fatalf("status %d: %s", status, &host.Stderr)
		}
		if stats, ok := machine.CompilerStats(); ok && (stats.Skipped > 0 || stats.Methods+stats.Loops < count/2) {
			t.Errorf("tier %d: %v", config.Tier, stats)
		}
		return host.Stdout.String()
	}
	want := run(vm.Config{Tier: vm.TierInterp})
	for _, config := range []vm.Config{
		{Tier: vm.TierAuto}, {Tier: vm.TierAuto, StressDeopt: true},
		{Tier: vm.TierJIT}, {Tier: vm.TierJIT, StressDeopt: true},
	} {
		if got := run(config); got != want {
			t.Errorf("tier %d, stress %v: got\n%s\nwant\n%s", config.Tier, config.StressDeopt, got, want)
		}
	}
}
