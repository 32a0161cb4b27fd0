package heap

import (
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// modelObject is what an object should look like.
type modelObject struct {
	id     uint32
	size   uint32
	slots  []uint32 // the offsets that the test stores to
	fields map[uint32]*modelObject
}

func (w *world) check(o *mirror.Object, m *modelObject, seen map[*modelObject]*mirror.Object) {
	if o == nil || m == nil {
		if o != nil || m != nil {
			w.t.Fatalf("object %v should be %v", o, m)
		}
		return
	}
	if first, ok := seen[m]; ok {
		if first != o {
			w.t.Fatalf("object %d has two copies", m.id)
		}
		return
	}
	seen[m] = o
	if o.LockWord != m.id || o.Size() != m.size {
		w.t.Fatalf("object %d of %d bytes is %d of %d", m.id, m.size, o.LockWord, o.Size())
	}
	if o.Class() == w.ints && *mirror.FieldAt[uint32](o, m.size-4) != m.id {
		w.t.Fatalf("array %d lost its last element", m.id)
	}
	for _, offset := range m.slots {
		w.check(o.Ref(offset), m.fields[offset], seen)
	}
}

func TestRandomGraphsMatchAModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		limit := rapid.SampledFrom([]uint64{64 << 20, 256 << 20}).Draw(t, "limit")
		stress := rapid.SampledFrom([]uint64{0, 1 << 14}).Draw(t, "stress")
		w := newWorld(t, Config{Limit: limit, Stress: stress})
		defer w.Close()
		model := make([]*modelObject, len(w.roots))
		// Root 0 is a class, so that statics and the permanent space are among the holders.
		w.roots[0] = w.node.Addr()
		model[0] = &modelObject{
			size:   w.node.ObjectSize,
			slots:  []uint32{8, mirror.VTableOffset + 4},
			fields: map[uint32]*modelObject{},
		}
		anyRoot, freeRoot := rapid.IntRange(0, len(model)-1), rapid.IntRange(1, len(model)-1)
		lengths := rapid.SampledFrom([]int32{2, 4, 6, 130, 3000, 8188, 8190, 40_000, 300_000})
		id := uint32(0)
		create := func(t *rapid.T) {
			c := rapid.SampledFrom([]*mirror.Class{w.node, w.node, w.wide, w.refs, w.ints, w.soft}).Draw(t, "class")
			i, length := freeRoot.Draw(t, "root"), lengths.Draw(t, "length")
			o := w.make(c, length)
			id++
			m := &modelObject{id: id, size: o.Size(), fields: map[uint32]*modelObject{}}
			o.LockWord = id
			switch c {
			case w.ints:
				*mirror.FieldAt[uint32](o, m.size-4) = id
			case w.refs:
				m.slots = []uint32{layout.ArrayDataOffset, layout.ArrayDataOffset + uint32(length/2)*4, m.size - 4}
			case w.wide:
				m.slots = []uint32{left, farField}
			default:
				m.slots = []uint32{left, right}
			}
			if len(m.slots) > 0 {
				o.SetRef(m.slots[0], w.root(i))
				m.fields[m.slots[0]] = model[i]
			}
			w.roots[i] = o.Addr()
			model[i] = m
		}
		field := func(t *rapid.T) (int, uint32) {
			i := anyRoot.Draw(t, "holder")
			if model[i] == nil || len(model[i].slots) == 0 {
				i = 0
			}
			return i, rapid.SampledFrom(model[i].slots).Draw(t, "slot")
		}
		actions := map[string]func(*rapid.T){
			"create": func(t *rapid.T) {
				for range 5 {
					create(t)
				}
			},
			"store": func(t *rapid.T) {
				i, offset := field(t)
				j := anyRoot.Draw(t, "value")
				w.root(i).SetRef(offset, w.root(j))
				model[i].fields[offset] = model[j]
			},
			"load": func(t *rapid.T) {
				i, offset := field(t)
				j := freeRoot.Draw(t, "root")
				w.roots[j] = w.root(i).Ref(offset).Addr()
				model[j] = model[i].fields[offset]
			},
			"minor": func(*rapid.T) { w.Collect(w, 0) },
			"full":  func(*rapid.T) { w.CollectFully(w) },
			"": func(*rapid.T) {
				seen := map[*modelObject]*mirror.Object{}
				for i, m := range model {
					w.check(mem.Follow[mirror.Object](w.base, w.roots[i]), m, seen)
				}
			},
		}
		for range 4 {
			t.Repeat(actions)
		}
	})
}

// Many objects of mixed sizes fill regions to every degree, so that compaction must cut them at every kind of place.
func TestCompactionKeepsACrowdedHeapIntact(t *testing.T) {
	const count = 20_000
	w, r := open(t, Config{}), rand.New(rand.NewPCG(1, 2))
	w.roots[0] = w.make(w.refs, count).Addr()
	model := &modelObject{size: w.root(0).Size(), fields: map[uint32]*modelObject{}}
	for i := range uint32(count) {
		model.slots = append(model.slots, layout.ArrayDataOffset+i*layout.RefSize)
	}
	id := uint32(0)
	for _, replaced := range []int{count, 10, count / 10, count / 2, 2 * count, 1000} {
		for range replaced {
			c := []*mirror.Class{w.node, w.node, w.node, w.wide, w.ints}[r.IntN(5)]
			o := w.make(c, 2+2*r.Int32N(1<<r.IntN(13)))
			id++
			m := &modelObject{id: id, size: o.Size(), fields: map[uint32]*modelObject{}}
			o.LockWord = id
			slot, other := model.slots[r.IntN(count)], model.slots[r.IntN(count)]
			if c == w.ints {
				*mirror.FieldAt[uint32](o, m.size-4) = id
			} else {
				o.SetRef(left, w.root(0).Ref(other))
				m.slots = []uint32{left}
				m.fields[left] = model.fields[other]
			}
			w.root(0).SetRef(slot, o)
			model.fields[slot] = m
			// An old object comes to refer to a young one, which only its card shows.
			if holder := model.fields[other]; holder != nil && len(holder.slots) > 0 {
				w.root(0).Ref(other).SetRef(left, o)
				holder.fields[left] = m
			}
		}
		w.CollectFully(w)
		w.check(w.root(0), model, map[*modelObject]*mirror.Object{})
	}
}
