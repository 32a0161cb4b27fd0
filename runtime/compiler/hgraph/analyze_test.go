package hgraph

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// randomGraph makes blocks that pass a running hash through phis and branch on it.
func randomGraph(g *Graph, r *rand.Rand) {
	g.Reset()
	g.ReturnType = Int
	blocks := make([]*Block, 2+r.IntN(12))
	for i := range blocks {
		blocks[i] = g.NewBlock()
		blocks[i].AddPhi(Int)
	}
	g.AddInput(blocks[0].Phis[0], g.IntConst(1))
	g.Entry.Jump(blocks[0])
	for i, b := range blocks {
		hash := b.Add(Add, Int, b.Add(Mul, Int, b.Phis[0], g.IntConst(31)), g.IntConst(int32(i)))
		switch targets := r.Perm(len(blocks)); r.IntN(8) {
		case 0:
			b.Add(Return, Void, hash)
		case 1:
			b.Jump(blocks[targets[0]])
		default:
			b.Branch(b.Add(And, Int, hash, g.IntConst(64)), blocks[targets[0]], blocks[targets[1]])
		}
		for _, s := range b.Succs {
			g.AddInput(s.Phis[0], hash)
		}
	}
}

// trace runs a random graph and returns the first hashes that it computes.
func trace(g *Graph) (hashes []int32) {
	values := make([]int32, g.NumNodes())
	for b := g.Entry; len(hashes) < 50; {
		next := 0
		for n := b.First; n != nil; n = n.Next {
			in := func(i int) int32 { return values[n.In(i).ID] }
			switch n.Op {
			case Constant:
				values[n.ID] = int32(n.Aux)
			case Mul:
				values[n.ID] = in(0) * in(1)
			case And:
				values[n.ID] = in(0) & in(1)
			case Add:
				values[n.ID] = in(0) + in(1)
				hashes = append(hashes, values[n.ID])
			case If:
				next = 1 - int(min(in(0), 1))
			case Switch:
				keys, successors := n.Cases()
				if i := slices.Index(keys, in(0)); i >= 0 {
					next = int(successors[i])
				}
			case Return:
				return hashes
			}
		}
		s := b.Succs[next]
		before := slices.Clone(values)
		for _, p := range s.Phis {
			values[p.ID] = before[p.In(s.PredIndex(b)).ID]
		}
		b = s
	}
	return hashes
}

func reachesWithout(g *Graph, target, avoided *Block) bool {
	seen := map[*Block]bool{avoided: true}
	var walk func(*Block) bool
	walk = func(b *Block) bool {
		if seen[b] {
			return false
		}
		seen[b] = true
		return b == target || slices.ContainsFunc(b.Succs, walk)
	}
	return walk(g.Entry)
}

func TestAnalyzeKeepsMeaningAndGivesTheShape(t *testing.T) {
	g := New()
	r := rand.New(rand.NewPCG(1, 2))
	irreducible := 0
	for range 1500 {
		randomGraph(g, r)
		want := trace(g)
		if err := g.Check(); err != nil {
			t.Fatalf("%v\n%v", err, g)
		}
		if got := trace(g); !slices.Equal(got, want) {
			t.Fatalf("computes %v, want %v\n%v", got, want, g)
		}
		for _, b := range g.RPO {
			for _, s := range b.Succs {
				if len(b.Succs) > 1 && len(s.Preds) > 1 {
					t.Fatalf("critical edge B%d -> B%d\n%v", b.ID, s.ID, g)
				}
				if s.Order <= b.Order && (!s.IsLoopHeader() || s.Loop.Latch() != b || !s.Loop.Contains(b)) {
					t.Fatalf("B%d -> B%d retreats but is no back edge\n%v", b.ID, s.ID, g)
				}
			}
			for _, c := range g.RPO {
				if b.Dominates(c) == reachesWithout(g, c, b) {
					t.Fatalf("B%d.Dominates(B%d) is wrong\n%v", b.ID, c.ID, g)
				}
			}
		}
		for _, l := range g.Loops {
			if slices.ContainsFunc(l.Blocks, func(b *Block) bool { return b.Loop == nil || !l.Header.Dominates(b) }) {
				t.Fatalf("loop B%d is not contiguous\n%v", l.Header.ID, g)
			}
		}
		if strings.Contains(g.String(), "Switch") {
			irreducible++
		}
	}
	if irreducible == 0 {
		t.Error("no graph was irreducible")
	}
}

func TestCheckerRejectsAUseThatIsNotDominated(t *testing.T) {
	g := New()
	g.ReturnType = Int
	x := g.NewParameter(Int, 0)
	left := g.NewBlock()
	right := g.NewBlock()
	g.Entry.Branch(x, left, right)
	negated := left.Add(Neg, Int, x)
	left.Add(Return, Void, negated)
	right.Add(Return, Void, negated)
	if err := g.Check(); err == nil || !strings.Contains(err.Error(), "not dominated") {
		t.Errorf("got %v", err)
	}
}
