//go:build linux && (amd64 || arm64)

package native

import (
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/compiler/jit"
	"github.com/dextab/dextab/runtime/compiler/lower"
	"github.com/dextab/dextab/runtime/core/heap"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
)

func attach(t *testing.T, help jit.Helper) *backend {
	space, err := heap.New(heap.Config{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(space.Close)
	b := New()
	if b == nil {
		t.Skip("this processor cannot run the code")
	}
	if err := b.Attach(space.Base(), help); err != nil {
		t.Fatal(err)
	}
	return b.(*backend)
}

func TestRandomGraphsRunAsTheyEvaluate(t *testing.T) {
	var got outcome
	var ctx *layout.Context
	b := attach(t, func(site uint32, _ mem.Addr, x, y, z uint32) uint32 {
		got.Pending = ctx.Pending
		defer func() { ctx.Pending = got.Pending }()
		return got.help(site, x, y, z)
	})
	ctx = layout.ContextOf(b.space)
	memory := b.space.At(arena).Bytes(arenaSize)
	top := mem.View[mem.Addr](b.space.At(lower.UnwindTopAddr))
	compared := uint64(0)
	for seed := *firstSeed; seed < *firstSeed+*graphCount; seed++ {
		functions, main := program(t, seed, b.Compiler, func() {})
		if err := b.Install(); err != nil {
			t.Fatal(err)
		}
		_, _ = rand.NewChaCha8([32]byte{byte(seed)}).Read(memory)
		want := evaluator{outcome: outcome{Memory: slices.Clone(memory)}, functions: functions}
		want.run(functions[main], nil)
		if want.spoiled {
			continue
		}
		compared++
		got = outcome{Memory: memory}
		ctx.Pending = layout.PendingNone
		*top = lower.UnwindBase
		b.Enter(main, lower.UnwindBase)
		got.Pending = ctx.Pending
		slots := int(*top-lower.UnwindBase) / lower.SlotSize
		for i, word := range mem.Slice[uint64](b.space.At(lower.UnwindBase), slots) {
			if i < len(want.wide) && !want.wide[i] {
				word = uint64(uint32(word))
			}
			got.Unwound = append(got.Unwound, word)
		}
		sameState := slices.Equal(want.Memory, got.Memory) && want.Pending == got.Pending
		if !sameState || !slices.Equal(want.Helped, got.Helped) || !slices.Equal(want.Unwound, got.Unwound) {
			t.Fatalf("seed %d (-want +got):\n%s", seed, cmp.Diff(want.outcome, got))
		}
	}
	if compared < *graphCount/2 {
		t.Errorf("only %d programs could be compared", compared)
	}
}

// The helper enters again, so Go's stack grows and moves, and is collected, under compiled code.
func TestGoRunsBetweenNestedEntries(t *testing.T) {
	const depth, frameSize = 2000, 8
	var b *backend
	var entry, level uint32
	b = attach(t, func(_ uint32, frame mem.Addr, _, _, _ uint32) uint32 {
		level++
		if frame != lower.UnwindBase-mem.Addr(level*frameSize) {
			t.Fatalf("the frame at level %d is %#x", level, frame)
		}
		if level%500 == 0 {
			if maps, err := os.ReadFile("/proc/self/maps"); err != nil || strings.Contains(string(maps), " rwx") {
				t.Fatalf("memory is both writable and executable: %v\n%s", err, maps)
			}
			runtime.GC()
			runtime.Gosched()
		}
		if level < depth {
			b.Enter(entry, frame)
		}
		return 2
	})
	g := h.New()
	body := g.NewBlock()
	zero := g.IntConst(0)
	counter := g.IntConst(arena)
	g.Entry.Jump(body)
	access := func(op h.Op, t h.Type, inputs ...*h.Node) *h.Node {
		n := body.Add(op, t, inputs...)
		n.Kind = h.KindInt
		return n
	}
	kept := body.Add(h.Add, h.Int, access(h.Load, h.Int, counter), g.IntConst(1))
	helped := body.Add(h.HelpIf, h.Int, g.IntConst(1), zero, zero, zero)
	sum := body.Add(h.Add, h.Int, kept, helped)
	access(h.Store, h.Void, counter, body.Add(h.Add, h.Int, sum, access(h.Load, h.Int, counter)))
	body.Add(h.Return, h.Void)
	g.CountUses()
	entry, err := b.Emit(&lower.Function{Graph: g, FrameSize: frameSize})
	if err != nil || b.Install() != nil {
		t.Fatal(err)
	}
	b.Enter(entry, lower.UnwindBase)
	if sum := *mem.View[uint32](b.space.At(arena)); sum != 3*depth {
		t.Errorf("the sum is %d", sum)
	}
}

// Go's signals land on the code's own stack, and its collector stops the goroutine at a slow path.
func TestGoCollectsWhileCodeSpins(t *testing.T) {
	var stop atomic.Bool
	var ctx *layout.Context
	b := attach(t, func(uint32, mem.Addr, uint32, uint32, uint32) uint32 {
		if stop.Load() {
			ctx.Pending = layout.PendingException
		}
		return 1 << 20
	})
	ctx = layout.ContextOf(b.space)
	g := h.New()
	loop := g.NewBlock()
	zero := g.IntConst(0)
	g.Entry.Jump(loop)
	budget := loop.AddPhi(h.Int, zero)
	left := loop.Add(h.Add, h.Int, budget, g.IntConst(-1))
	due := loop.Add(h.Condition, h.Int, left, zero)
	due.Cond = h.LT
	g.AddInput(budget, loop.Add(h.HelpOrLeaveIf, h.Int, due, left, zero, zero))
	loop.Jump(loop)
	g.CountUses()
	entry, err := b.Emit(&lower.Function{Graph: g, FrameSize: 4})
	if err != nil || b.Install() != nil {
		t.Fatal(err)
	}
	go func() {
		for range 10 {
			runtime.GC()
		}
		stop.Store(true)
	}()
	b.Enter(entry, lower.UnwindBase)
	if !stop.Load() {
		t.Error("the loop ended by itself")
	}
}
