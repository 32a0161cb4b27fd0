package lower

import (
	"fmt"
	"slices"
	"testing"

	h "github.com/dextab/dextab/runtime/compiler/hgraph"
)

type recordingHeap struct{ log []string }

func (*recordingHeap) Canonical(object uint32) uint32 { return object }

func (r *recordingHeap) NewObject(class, length uint32) uint32 {
	r.log = append(r.log, fmt.Sprintf("new %d[%d]", class, length))
	return 1000 + class
}

func (r *recordingHeap) SetField(object, offset uint32, kind h.Kind, bits uint64) {
	if line := fmt.Sprintf("%d+%d = %v %d", object, offset, kind, bits); !slices.Contains(r.log, line) {
		r.log = append(r.log, line)
	}
}

func TestStateIsReadAsItWasDescribed(t *testing.T) {
	g := h.New()
	double := g.NewParameter(h.Double, 0)
	ref := g.NewParameter(h.Ref, 2)
	integer := g.NewParameter(h.Int, 3)
	box := g.NewNode(h.VirtualObject, h.Ref, integer)
	box.Aux = 1
	box.Class = 7
	box.Data = []int32{8, int32(h.KindInt)}
	array := g.NewNode(h.VirtualObject, h.Ref, box)
	array.Aux = 2
	array.Class = 9
	array.Ref = 3
	array.Data = []int32{20, int32(h.KindRef)}

	outer := g.NewEnv(h.Pos{Method: 1, PC: 10}, 300, []int32{0, 299}, nil)
	outer.Values[0] = box
	outer.Values[1] = ref
	n := g.NewNode(h.Deoptimize, h.Void)
	n.Env = g.NewEnv(h.Pos{Method: 2, PC: 20}, 6, []int32{0, 1, 2, 3, 4, 5}, outer)
	copy(n.Env.Values, []*h.Node{double, nil, ref, g.IntConst(-1), array, integer})

	w := siteWriter{Sites: NewSites()}
	w.reset(g, 0)
	number, values := w.add(ActionDeoptimize, n, 0)
	if !slices.Equal(values, []*h.Node{ref, integer, double}) {
		t.Fatalf("the site writes %v, want each value once, by type", values)
	}

	// The upper half of a narrow slot is undefined.
	const junk, nextRecord = 0xbad << 32, 99
	heap := &recordingHeap{}
	r := StateReader{Heap: heap}
	site, rest := r.Start(w.Sites, []uint64{junk | uint64(number), junk | 64, junk | 5, 1 << 62, nextRecord})
	var got []string
	for i := site.Frame; i != NoFrame; i = w.Frames[i].Parent {
		for vreg, kind, bits := r.Next(); kind != h.Void; vreg, kind, bits = r.Next() {
			got = append(got, fmt.Sprintf("@%d v%d %v %d", w.Frames[i].PC, vreg, kind, bits))
		}
	}
	want := []string{
		"@20 v0 double 4611686018427387904", "@20 v2 ref 64", "@20 v3 int 4294967295",
		"@20 v4 ref 1009", "@20 v5 int 5",
		"@10 v0 ref 1007", "@10 v299 ref 64",
	}
	if !slices.Equal(got, want) || !slices.Equal(rest, []uint64{nextRecord}) {
		t.Errorf("got %q and then %v, want %q", got, rest, want)
	}
	if want := []string{"new 9[3]", "new 7[0]", "1007+8 = int 5", "1009+20 = ref 1007"}; !slices.Equal(heap.log, want) {
		t.Errorf("the heap saw %q, want %q", heap.log, want)
	}
}
