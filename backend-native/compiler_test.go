package native

import (
	"flag"
	"math/rand/v2"
	"testing"

	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/compiler/lower"
)

var (
	graphCount = flag.Uint64("graphs", 150, "how many random graphs to try")
	firstSeed  = flag.Uint64("seed", 0, "the seed of the first")
)

// program is a few random functions, of which the last has no parameters and calls the others.
func program(t *testing.T, seed uint64, c *Compiler, emitted func()) (functions map[uint32]*h.Graph, main uint32) {
	r := rand.New(rand.NewPCG(seed, 2))
	functions = map[uint32]*h.Graph{}
	var callees []callee
	for i := range uint64(3) {
		var params []h.Type
		var visible []callee
		if i == 2 {
			visible = callees
		}
		for range r.IntN(25) * int(1-i/2) {
			params = append(params, scalarTypes[r.IntN(len(scalarTypes))])
		}
		result := scalarTypes[r.IntN(len(scalarTypes))]
		// The compiler may change its graph, so the evaluator gets a twin.
		entry, err := c.Emit(&lower.Function{Graph: generate(3*seed+i, params, result, visible), FrameSize: 4})
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		emitted()
		functions[entry] = generate(3*seed+i, params, result, visible)
		main = entry
		callees = append(callees, callee{entry, functions[entry]})
	}
	return functions, main
}

func TestAllocationsAreProvedAndCodeDecodes(t *testing.T) {
	for _, isa := range []string{X86, ARM64} {
		c, err := NewCompiler(isa)
		if err != nil {
			t.Fatal(err)
		}
		c.Check = true
		for seed := *firstSeed; seed < *firstSeed+*graphCount/10+1; seed++ {
			program(t, seed, c, func() {
				listing, err := c.Listing(func(h.Pos) string { return "" })
				if err != nil {
					t.Fatalf("%s, seed %d: %v", isa, seed, err)
				}
				for _, r := range c.LiveRanges() {
					last := r.Spans[len(r.Spans)-1]
					if last.From >= last.To || last.To > int(c.code.Entry)+c.code.DataStart {
						t.Fatalf("%s, seed %d: v%d lives in %v", isa, seed, r.Node.ID, r.Spans)
					}
				}
				if *graphCount == 1 {
					t.Log("\n" + listing)
				}
			})
		}
	}
}
