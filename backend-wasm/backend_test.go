//go:build !wasm

package backendwasm

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"

	"github.com/dextab/dextab/internal/testenv"
	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/compiler/jit"
	"github.com/dextab/dextab/runtime/compiler/lower"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
)

// testEngine stands in for Go's instance: a memory, and a helper that adds its arguments.
type testEngine struct {
	t       *testing.T
	runtime wazero.Runtime
	memory  api.Memory
	enter   api.Function
}

func newTestBackend(t *testing.T) (*Backend, *testEngine) {
	e := &testEngine{t: t, runtime: wazero.NewRuntimeWithConfig(t.Context(), wazero.NewRuntimeConfigInterpreter())}
	t.Cleanup(func() { _ = e.runtime.Close(t.Context()) })
	var m module
	m.reset()
	m.declare("", []valueType{typeI32, typeI32, typeI32, typeI32, typeI32}, typeI32)
	m.define([]byte{
		0, byte(localGet), 2, byte(localGet), 3, byte(i32Add), byte(localGet), 4, byte(i32Add), byte(opEnd),
	}, nil)
	memories := vector{count: 1}
	exports := vector{count: 2}
	memories.byte(0)
	memories.unsigned(fixedPages)
	exports.name(helpImport)
	exports.bytes([]byte{externFunction, 0})
	exports.name(memoryImport)
	exports.bytes([]byte{externMemory, 0})
	var out assembler
	out.header()
	out.section(sectionType, &m.types)
	out.section(sectionFunction, &m.functions)
	const sectionMemory = 5
	out.section(sectionMemory, &memories)
	out.section(sectionExport, &exports)
	out.section(sectionCode, &m.bodies)

	named := func(name string, module []byte) api.Module {
		instance, err := e.runtime.InstantiateWithConfig(t.Context(), module, wazero.NewModuleConfig().WithName(name))
		if err != nil {
			t.Fatal(err)
		}
		return instance
	}
	e.memory = named(goModule, out.code).Memory()
	e.enter = named(linkModule, LinkModule()).ExportedFunction("enter")
	return New(e, Options{}), e
}

func (e *testEngine) Bind(jit.Helper) {}

func (e *testEngine) Instantiate(module []byte) error {
	anonymous := wazero.NewModuleConfig().WithName("")
	_, err := e.runtime.InstantiateWithConfig(e.t.Context(), slices.Clone(module), anonymous)
	return err
}

func (e *testEngine) Enter(slot, argument uint32) {
	if _, err := e.enter.Call(e.t.Context(), uint64(slot), uint64(argument)); err != nil {
		e.t.Fatal(err)
	}
}

func (e *testEngine) bytes(address mem.Addr, size int) []byte {
	view, _ := e.memory.Read(uint32(address), uint32(size))
	return view
}

func (e *testEngine) long(address mem.Addr) int64 {
	return int64(binary.LittleEndian.Uint64(e.bytes(address, 8)))
}

const scratch = 0x1000

func load(b *h.Block, g *h.Graph, kind h.Kind, address int64) *h.Node {
	n := b.Add(h.Load, kind.Type(), g.IntConst(0))
	n.Kind = kind
	n.Aux = address
	return n
}

func store(b *h.Block, g *h.Graph, address int64, v *h.Node) {
	n := b.Add(h.Store, h.Void, g.IntConst(0), v)
	n.Kind = v.Type.Kind()
	n.Aux = address
}

func emit(t *testing.T, b *Backend, g *h.Graph) uint32 {
	t.Helper()
	if err := g.Check(); err != nil {
		t.Fatal(err)
	}
	g.CountUses()
	entry, err := b.Emit(&lower.Function{Graph: g, FrameSize: 8})
	if err != nil {
		t.Fatal(err)
	}
	return entry
}

func install(t *testing.T, b *Backend) {
	t.Helper()
	if err := b.Install(); err != nil {
		t.Fatal(err)
	}
}

// maze returns a random graph, irreducible as a rule, whose blocks permute and mix three values and
// choose a successor by one of them; and the values that it ends with.
func maze(random *rand.Rand) (*h.Graph, [3]int32) {
	const steps = 60
	g := h.New()
	type room struct {
		block *h.Block
		order []int
		salt  int32
		exits []int
	}
	rooms := make([]room, 2+random.IntN(12))
	exit := g.NewBlock()
	for i := range rooms {
		exits := random.Perm(len(rooms))
		rooms[i] = room{g.NewBlock(), random.Perm(3), random.Int32(), exits[:1+random.IntN(min(6, len(exits)))]}
	}
	jump := func(from, to *h.Block, values ...*h.Node) {
		from.AddSucc(to)
		for i, v := range values {
			g.AddInput(to.Phis[i], v)
		}
	}
	for range 4 {
		for _, r := range rooms {
			r.block.AddPhi(h.Int)
		}
		exit.AddPhi(h.Int)
	}
	g.Entry.Add(h.Goto, h.Void)
	jump(g.Entry, rooms[0].block, g.IntConst(1), g.IntConst(2), g.IntConst(3), g.IntConst(steps))
	spread := []int32{1, 1000}[random.IntN(2)]
	for _, r := range rooms {
		b := r.block
		rest := g.NewBlock()
		x := b.Phis[r.order[0]]
		y := b.Phis[r.order[1]]
		z := b.Phis[r.order[2]]
		x = b.Add(h.Add, h.Int, b.Add(h.Mul, h.Int, x, g.IntConst(r.salt)), y)
		left := b.Add(h.Sub, h.Int, b.Phis[3], g.IntConst(1))
		b.Add(h.If, h.Void, left)
		b.AddSucc(rest)
		jump(b, exit, x, y, z, left)

		choice := rest.Add(h.Rem, h.Int, rest.Add(h.UShr, h.Int, x, g.IntConst(8)), g.IntConst(int32(len(r.exits))))
		choose := rest.Add(h.Switch, h.Void, rest.Add(h.Mul, h.Int, choice, g.IntConst(spread)))
		choose.Data = g.IntList(2 * (len(r.exits) - 1))
		keys, successors := choose.Cases()
		for i, to := range r.exits {
			if i > 0 {
				keys[i-1] = int32(i) * spread
				successors[i-1] = int32(i)
			}
			jump(rest, rooms[to].block, x, y, z, left)
		}
	}
	for i := range 3 {
		store(exit, g, scratch+4*int64(i), exit.Phis[i])
	}
	exit.Add(h.Return, h.Void)

	v := [3]int32{1, 2, 3}
	at := rooms[0]
	for range steps {
		v = [3]int32{v[at.order[0]]*at.salt + v[at.order[1]], v[at.order[1]], v[at.order[2]]}
		at = rooms[at.exits[int(uint32(v[0])>>8)%len(at.exits)]]
	}
	return g, v
}

// More functions than the table starts with, in many modules.
func TestAnyControlFlow(t *testing.T) {
	b, e := newTestBackend(t)
	for seed := range uint64(2 * initialSlots) {
		g, want := maze(rand.New(rand.NewPCG(seed, 0)))
		entry := emit(t, b, g)
		install(t, b)
		b.Enter(entry, lower.UnwindBase)
		var got [3]int32
		if _, err := binary.Decode(e.bytes(scratch, 12), binary.LittleEndian, &got); err != nil || got != want {
			t.Fatalf("seed %d: got %v, want %v (%v)\n%v", seed, got, want, err, g)
		}
	}
}

func TestJavaArithmetic(t *testing.T) {
	nan := int64(math.Float64bits(math.NaN()))
	negativeZero := int64(math.MinInt64)
	double := func(v float64) int64 { return int64(math.Float64bits(v)) }
	b, e := newTestBackend(t)
	for _, c := range []struct {
		op       h.Op
		from, to h.Kind
		x, y     int64
		want     int64
	}{
		{h.Div, h.KindInt, h.KindInt, math.MinInt32, -1, math.MinInt32},
		{h.Div, h.KindLong, h.KindLong, math.MinInt64, -1, math.MinInt64},
		{h.Div, h.KindInt, h.KindInt, -7, 2, -3},
		{h.Rem, h.KindInt, h.KindInt, math.MinInt32, -1, 0},
		{h.Abs, h.KindLong, h.KindLong, -5, 0, 5},
		{h.Neg, h.KindDouble, h.KindDouble, 0, 0, negativeZero},
		{h.Min, h.KindInt, h.KindInt, -1, 1, -1},
		{h.Max, h.KindLong, h.KindLong, -1, 1, 1},
		{h.Min, h.KindDouble, h.KindDouble, 0, negativeZero, negativeZero},
		{h.Shl, h.KindLong, h.KindLong, 1, 65, 2},
		{h.UShr, h.KindInt, h.KindInt, -1, -4, 15},
		{h.LeadingZeros, h.KindLong, h.KindInt, 1, 0, 63},
		{h.Rint, h.KindDouble, h.KindDouble, double(2.5), 0, double(2)},
		{h.Convert, h.KindDouble, h.KindInt, nan, 0, 0},
		{h.Convert, h.KindDouble, h.KindLong, double(1e30), 0, math.MaxInt64},
		{h.Convert, h.KindInt, h.KindChar, -1, 0, 0xffff},
		{h.Convert, h.KindLong, h.KindByte, 0x1ff, 0, -1},
	} {
		g := h.New()
		inputs := []*h.Node{load(g.Entry, g, c.from, scratch)}
		if c.op == h.Shl {
			inputs = append(inputs, load(g.Entry, g, h.KindInt, scratch+8))
		} else if c.op.Info().Inputs == 2 {
			inputs = append(inputs, load(g.Entry, g, c.from, scratch+8))
		}
		n := g.Entry.Add(c.op, c.to.Type(), inputs...)
		n.Kind = c.to
		if n.Type == h.Int {
			n = g.Entry.Add(h.Convert, h.Long, n)
			n.Kind = h.KindLong
		}
		store(g.Entry, g, scratch, n)
		g.Entry.Add(h.Return, h.Void)
		entry := emit(t, b, g)
		install(t, b)
		e.memory.WriteUint64Le(scratch, uint64(c.x))
		e.memory.WriteUint64Le(scratch+8, uint64(c.y))
		b.Enter(entry, lower.UnwindBase)
		if got := e.long(scratch); got != c.want {
			t.Errorf("%v of %v %#x, %#x = %#x, want %#x", c.op, c.from, c.x, c.y, got, c.want)
		}
	}
}

// bulkGraph copies or fills, with its operands in the three words below scratch.
func bulkGraph(op h.Op) *h.Graph {
	g := h.New()
	word := func(i int64) *h.Node { return load(g.Entry, g, h.KindInt, scratch-12+4*i) }
	g.Entry.Add(op, h.Void, word(0), word(1), word(2)).Kind = h.KindChar
	g.Entry.Add(h.Return, h.Void)
	return g
}

func TestCopyAndFillOfEverySize(t *testing.T) {
	b, e := newTestBackend(t)
	copyEntry := emit(t, b, bulkGraph(h.Copy))
	fillEntry := emit(t, b, bulkGraph(h.Fill))
	install(t, b)
	got := e.bytes(scratch, 128)
	run := func(entry uint32, operands ...int) (before []byte) {
		for i := range got {
			got[i] = byte(i)
		}
		for i, operand := range operands {
			e.memory.WriteUint32Le(uint32(scratch-12+4*i), uint32(operand))
		}
		before = slices.Clone(got)
		b.Enter(entry, lower.UnwindBase)
		return before
	}
	for size := range 50 {
		for to := 5; to < 16; to++ {
			want := run(copyEntry, scratch+to, scratch+10, size)
			copy(want[to:], want[10:10+size])
			if !bytes.Equal(got, want) {
				t.Fatalf("copy of %d bytes from 10 to %d: %v", size, to, got)
			}
		}
		want := run(fillEntry, scratch+2, size, 0xbbaa)
		copy(want[2:], bytes.Repeat([]byte{0xaa, 0xbb}, size))
		if !bytes.Equal(got, want) {
			t.Fatalf("fill of %d chars: %v", size, got)
		}
	}
}

// leavingGraph loads a long, overwrites it with the helper's answer, and leaves with both.
func leavingGraph() *h.Graph {
	g := h.New()
	old := load(g.Entry, g, h.KindLong, scratch)
	sum := g.Entry.Add(h.HelpIf, h.Int, g.IntConst(1), g.IntConst(1), g.IntConst(20), g.IntConst(300))
	store(g.Entry, g, scratch, sum)
	g.Entry.Add(h.LeaveIf, h.Void, sum, sum, old).Aux = 77
	store(g.Entry, g, scratch, g.LongConst(-1))
	g.Entry.Add(h.Return, h.Void)
	return g
}

func TestLeavingWritesValuesOutUnlessThrowing(t *testing.T) {
	b, e := newTestBackend(t)
	entry := emit(t, b, leavingGraph())
	install(t, b)
	written := map[layout.Pending][]int64{layout.PendingNone: {77, 321, 5}, layout.PendingException: nil}
	for pending, want := range written {
		e.memory.WriteUint32Le(uint32(layout.PendingAddr), uint32(pending))
		e.memory.WriteUint32Le(uint32(lower.UnwindTopAddr), uint32(lower.UnwindBase))
		e.memory.WriteUint64Le(scratch, 5)
		b.Enter(entry, lower.UnwindBase)
		var got []int64
		for at := lower.UnwindBase; at < mem.Addr(e.long(lower.UnwindTopAddr)); at += lower.SlotSize {
			got = append(got, e.long(at))
		}
		after := layout.Pending(e.long(layout.PendingAddr))
		if !slices.Equal(got, want) || after == layout.PendingNone || e.long(scratch) != 321 {
			t.Errorf("pending %d: wrote %v, want %v; pending is now %d", pending, got, want, after)
		}
	}
}

func TestTextIsAModule(t *testing.T) {
	wat2wasm := testenv.Tool(t, "wat2wasm")
	b, e := newTestBackend(t)
	g, want := maze(rand.New(rand.NewPCG(3, 0)))
	entry := emit(t, b, g)
	for _, other := range []*h.Graph{bulkGraph(h.Copy), bulkGraph(h.Fill), leavingGraph()} {
		emit(t, b, other)
	}
	path := filepath.Join(t.TempDir(), "module.wat")
	if err := os.WriteFile(path, []byte(b.Text()), 0o600); err != nil {
		t.Fatal(err)
	}
	command := exec.Command(wat2wasm, path, "--output=-")
	command.Stderr = os.Stderr
	module, err := command.Output()
	if err == nil {
		err = e.Instantiate(module)
	}
	if err != nil {
		t.Fatal(err)
	}
	b.Enter(entry, lower.UnwindBase)
	if int32(e.long(scratch)) != want[0] {
		t.Errorf("the reassembled function gave %d, want %d", int32(e.long(scratch)), want[0])
	}
}
