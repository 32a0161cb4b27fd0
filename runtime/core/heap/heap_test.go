package heap

import (
	"errors"
	"testing"
	"time"

	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// The fields of the test classes. Every object keeps an id in its lock word.
const (
	left       = 8
	right      = 12
	referent   = 8
	discovered = 12
	farField   = 400
)

type fataler interface {
	Fatalf(format string, args ...any)
}

// world is a heap with a few made-up classes and a set of roots.
type world struct {
	*Heap
	t                                                  fataler
	roots, weakRoots                                   []mem.Addr
	class, node, wide, refs, ints, soft, weak, phantom *mirror.Class
}

func newWorld(t fataler, cfg Config) *world {
	h, err := New(cfg)
	if err != nil {
		t.Fatalf("%v", err)
	}
	w := &world{Heap: h, t: t, roots: make([]mem.Addr, 8)}
	define := func(kind mirror.Kind, size uint32, mask uint64) *mirror.Class {
		c := h.AllocPermanent(w.class, mirror.VTableOffset+8).AsClass()
		c.Kind = kind
		c.InstanceSize = size
		c.RefMask = mask
		c.ElementShift = 2
		c.ObjectSize = mirror.VTableOffset + 8
		c.StaticRefs = mirror.VTableOffset
		c.StaticRefCount = 2
		return c
	}
	w.class = define(mirror.KindClassObject, mirror.VTableOffset, 1<<2)
	w.class.ClassWord.Set(w.class)
	w.node = define(mirror.KindInstance, 24, 3<<2)
	w.wide = define(mirror.KindInstance, 408, 1<<2)
	more := mem.Slice[uint32](h.AllocRaw(4), 1)
	more[0] = farField
	w.wide.MoreRefs.Set(more)
	w.refs = define(mirror.KindObjectArray, 0, 0)
	w.ints = define(mirror.KindPrimitiveArray, 0, 0)
	w.soft = define(mirror.KindSoftReference, 16, 1<<3)
	w.weak = define(mirror.KindWeakReference, 16, 1<<3)
	w.phantom = define(mirror.KindPhantomReference, 16, 1<<3)
	h.Roots().ReferentOffset = referent
	h.Roots().DiscoveredOffset = discovered
	return w
}

func open(t testing.TB, cfg Config) *world {
	w := newWorld(t, cfg)
	t.Cleanup(w.Close)
	return w
}

func (w *world) VisitRoots(visit func(*mem.Addr)) {
	for i := range w.roots {
		visit(&w.roots[i])
	}
}

func (w *world) SweepWeak(update func(*mem.Addr) bool) {
	for i := range w.weakRoots {
		if !update(&w.weakRoots[i]) {
			w.weakRoots[i] = 0
		}
	}
}

func (w *world) root(i int) *mirror.Object { return mem.Follow[mirror.Object](w.base, w.roots[i]) }

// make allocates as the interpreter does, and returns nil for OutOfMemoryError.
func (w *world) make(c *mirror.Class, length int32) *mirror.Object {
	size := uint64(c.InstanceSize)
	if size == 0 {
		size = c.ArraySize(length)
	}
	o := w.TryAlloc(c, size)
	if o == nil {
		if !w.Collect(w, size) {
			return nil
		}
		o = w.TryAlloc(c, size)
		if o == nil {
			w.t.Fatalf("no room for %d bytes after Collect made it", size)
		}
	}
	if c.InstanceSize == 0 {
		o.AsArray().Length = length
	}
	return o
}

// push puts a new node at the head of the list in root 0.
func (w *world) push(id uint32) bool {
	o := w.make(w.node, 0)
	if o != nil {
		o.LockWord = id
		o.SetRef(left, w.root(0))
		w.roots[0] = o.Addr()
	}
	return o != nil
}

// refer puts in root i a new reference to what was there.
func (w *world) refer(c *mirror.Class, i int) {
	o := w.make(c, 0)
	o.SetRef(referent, w.root(i))
	w.roots[i] = o.Addr()
}

func TestLongListSurvives(t *testing.T) {
	w := open(t, Config{Limit: 32 << 20})
	const length = 500_000
	for i := range uint32(length) {
		w.push(i)
		w.make(w.ints, 5)
	}
	w.CollectFully(w)
	want := uint32(length)
	for o := w.root(0); o != nil; o = o.Ref(left) {
		want--
		if o.LockWord != want {
			t.Fatalf("node %d is %d", want, o.LockWord)
		}
	}
	if used := w.Stats().Used; want != 0 || used < length*24 || used > length*25 {
		t.Errorf("%d nodes lost, %d bytes used", want, used)
	}
}

func TestOutOfMemoryComesNearTheLimitAndPasses(t *testing.T) {
	const limit = 16 << 20
	w := open(t, Config{Limit: limit})
	count := 0
	for w.push(0) {
		count++
	}
	if bytes := count * 24; bytes < limit*9/10 || bytes > limit*11/10 || w.Stats().MajorCollections > 6 {
		t.Errorf("failed at %d bytes, after %+v", bytes, w.Stats())
	}
	for range 100_000 {
		if w.make(w.ints, 10) == nil {
			t.Fatal("the handler has no room for garbage")
		}
	}
	for range 100 {
		for w.push(0) {
			count++
		}
	}
	if count*24 > limit+2*maxGrace {
		t.Errorf("ignoring the error kept %d bytes", count*24)
	}
	w.roots[0] = 0
	if w.make(w.ints, limit/8) == nil {
		t.Error("no room after the list was dropped")
	}
	if w.make(w.ints, limit/4) != nil || w.make(w.ints, 1<<31-1) != nil {
		t.Error("an array beyond the limit was made")
	}
}

func TestLargeGarbageIsReusedAndZeroed(t *testing.T) {
	w := open(t, Config{Limit: 32 << 20})
	for i := range int32(100) {
		elements := mirror.Elements[int32](w.make(w.ints, 1<<20+i*999).AsArray())
		for j := 0; j < len(elements); j += 511 {
			if elements[j] != 0 {
				t.Fatalf("array %d is not zero at %d", i, j)
			}
			elements[j] = -1
		}
	}
	if committed := w.Stats().Committed; committed > 64<<20 {
		t.Errorf("%d bytes committed", committed)
	}
}

func TestReferencesAreClearedInOrder(t *testing.T) {
	for name, collect := range map[string]func(w *world){
		"minor": func(w *world) { w.Collect(w, 0) },
		"full":  func(w *world) { w.CollectFully(w) },
	} {
		t.Run(name, func(t *testing.T) {
			w := open(t, Config{})
			w.push(7)
			w.RegisterFinalizer(w.root(0))
			w.roots[1] = w.roots[0]
			w.roots[2] = w.roots[0]
			w.weakRoots = []mem.Addr{w.roots[0]}
			w.refer(w.weak, 1)
			w.refer(w.phantom, 2)
			if name == "full" {
				collect(w)
				if w.root(1).Ref(referent) != w.root(0) || w.HasPendingReferences() || w.HasFinalizable() {
					t.Fatal("a reachable object was taken for dead")
				}
			}
			w.roots[0] = 0
			collect(w)
			revived := w.NextFinalizable()
			isKept := w.root(2).Ref(referent) == revived && w.weakRoots[0] == revived.Addr()
			if revived == nil || revived.LockWord != 7 || !isKept {
				t.Fatal("the object was not revived for its finalizer")
			}
			pending := w.TakePendingReferences()
			if pending != w.root(1) || pending.Ref(referent) != nil || pending.Ref(discovered) != nil {
				t.Fatal("the weak reference was not cleared first")
			}
			collect(w)
			pending = w.TakePendingReferences()
			if pending != w.root(2) || pending.Ref(referent) != nil || w.HasFinalizable() || w.weakRoots[0] != 0 {
				t.Fatal("the phantom reference was not cleared after finalization")
			}
		})
	}
}

func TestSoftReferencesLastUntilMemoryIsShort(t *testing.T) {
	w := open(t, Config{Limit: 16 << 20})
	w.roots[0] = w.make(w.ints, 3<<20).Addr()
	w.refer(w.soft, 0)
	w.CollectFully(w)
	if w.root(0).Ref(referent) == nil {
		t.Fatal("cleared with room to spare")
	}
	if w.make(w.ints, 3<<20) == nil || w.root(0).Ref(referent) != nil || w.TakePendingReferences() != w.root(0) {
		t.Fatal("not cleared to make room")
	}
}

func TestAllocOvershootsAndAsksForACollection(t *testing.T) {
	w := open(t, Config{Limit: MinLimit})
	for i := range uint32(200_000) {
		o := w.Alloc(w.node, 24)
		o.LockWord = i
		*mirror.FieldAt[mem.Addr](o, left) = w.roots[0] // as compiled code does, with no barrier
		w.roots[0] = o.Addr()
	}
	if !w.CollectionDue() || w.TryAlloc(w.node, 24) != nil || w.Collect(w, 24) {
		t.Fatal("the limit was not noticed")
	}
	count := 0
	for o := w.root(0); o != nil; o = o.Ref(left) {
		count++
	}
	if count != 200_000 {
		t.Errorf("%d nodes", count)
	}
}

func TestPagesCountAgainstTheLimit(t *testing.T) {
	w := open(t, Config{Limit: 4 << 20})
	p, ok := w.AllocPages(3 << 20)
	if _, more := w.AllocPages(2 << 20); !ok || more {
		t.Fatalf("first %v, second %v", ok, more)
	}
	p.Bytes(1)[0] = 1
	w.FreePages(p, 3<<20)
	p, ok = w.AllocPages(2 << 20)
	if !ok || p.Bytes(1)[0] != 0 {
		t.Fatal("freed pages did not come back zeroed")
	}
}

func TestPermanentSpaceGrows(t *testing.T) {
	w := open(t, Config{})
	w.AllocRaw(layout.FixedEnd - layout.PermanentBase - 1<<20)
	w.AllocRaw(2 << 20)
	holder := w.AllocPermanent(w.node, 24)
	w.push(5)
	holder.SetRef(left, w.root(0))
	w.root(0).SetRef(right, holder)
	w.roots[0] = 0
	w.CollectFully(w)
	w.CollectFully(w)
	held := holder.Ref(left)
	isInAddedSegment := holder.Addr() >= layout.FixedEnd && w.IsPermanent(holder.Addr())
	if !isInAddedSegment || w.IsPermanent(held.Addr()) || held.LockWord != 5 || held.Ref(right) != holder {
		t.Fatal("an added segment is not permanent")
	}
}

func TestImageRestoresInANewHeap(t *testing.T) {
	w := newWorld(t, Config{})
	for i := range uint32(30_000) {
		w.push(i)
		w.make(w.node, 0)
	}
	array := w.make(w.refs, 500_000).AsArray()
	array.Set(499_999, w.root(0))
	w.roots[0] = array.Addr()
	image := w.Save(w)
	address, node := w.roots[0], w.node.Addr()
	w.Close()

	h, err := New(Config{})
	if err != nil {
		t.Fatal(err)
	}
	defer h.Close()
	if h.Restore(image[:len(image)-1]) == nil || h.Restore(image[1:]) == nil {
		t.Error("a damaged image was taken")
	}
	if err := h.Restore(image); err != nil {
		t.Fatal(err)
	}
	w = &world{Heap: h, t: t, roots: make([]mem.Addr, 1), node: h.object(node).AsClass()}
	head := h.object(address).AsArray().At(499_999)
	w.push(77)
	head.SetRef(right, w.root(0))
	w.roots[0] = 0
	w.CollectFully(w)
	count := 0
	for o := head; o != nil && h.IsPermanent(o.Addr()); o = o.Ref(left) {
		count++
	}
	if count != 30_000 || head.Ref(right).LockWord != 77 {
		t.Errorf("%d nodes, and the new one is %d", count, head.Ref(right).LockWord)
	}
}

func TestLimitIsChecked(t *testing.T) {
	for _, limit := range []uint64{1, MaxLimit + 1} {
		if _, err := New(Config{Limit: limit}); err == nil || errors.As(err, new(Exhausted)) {
			t.Errorf("limit %d: %v", limit, err)
		}
	}
}

// BenchmarkTree reports the best pause, which a busy machine spoils least.
func BenchmarkTree(b *testing.B) {
	const depth = 13
	for name, collect := range map[string]func(w *world){
		"minor": func(w *world) { w.Collect(w, 0) },
		"major": func(w *world) { w.CollectFully(w) },
	} {
		b.Run(name, func(b *testing.B) {
			w := open(b, Config{})
			var grow func(depth int) mem.Addr
			grow = func(depth int) mem.Addr {
				o := w.Alloc(w.node, 24)
				if depth > 0 {
					*mem.Offset[[2]mem.Addr](o, left) = [2]mem.Addr{grow(depth - 1), grow(depth - 1)}
				}
				return o.Addr()
			}
			best := time.Hour
			for b.Loop() {
				w.roots[0] = grow(depth)
				before := w.Stats().TotalPause
				collect(w)
				best = min(best, w.Stats().TotalPause-before)
			}
			b.ReportMetric(float64(best)/(2<<depth), "ns/object")
		})
	}
}

// In wasm the gaps that it leaves must join up again, although Go allocates between the heap's chunks.
func TestAGrowingArrayLeavesRoom(t *testing.T) {
	const limit = 32 << 20
	w := open(t, Config{Limit: limit})
	var others [][]byte
	for length := int32(1 << 18); length < limit/10; length += 1 << 15 {
		w.roots[0] = w.make(w.ints, length).Addr()
		others = append(others, make([]byte, 1<<18))
	}
	if committed := w.Stats().Committed; committed > 4*limit {
		t.Errorf("%d bytes committed after %d arrays", committed, len(others))
	}
}

func TestLongArraysAndListsAreMarkedWithAShortStack(t *testing.T) {
	const length = 1 << 19
	w := open(t, Config{Limit: 64 << 20})
	w.roots[1] = w.make(w.refs, length).Addr()
	for i := range length {
		element := w.make(w.node, 0)
		element.LockWord = uint32(i)
		w.root(1).AsArray().Set(i, element)
		// Each node of the list has an item that is left on the stack while the rest of the list is marked.
		w.roots[2] = w.make(w.node, 0).Addr()
		w.root(2).LockWord = uint32(i)
		node := w.make(w.node, 0)
		node.SetRef(left, w.root(2))
		node.SetRef(right, w.root(0))
		w.roots[0] = node.Addr()
	}
	w.Collect(w, 0)
	w.Collect(w, 0)
	w.work = nil // The minor collections have used it too.
	w.CollectFully(w)
	node := w.root(0)
	for i := length - 1; i >= 0; i-- {
		element := w.root(1).AsArray().At(i)
		item := node.Ref(left)
		if element.LockWord != uint32(i) || item.LockWord != uint32(i) {
			t.Fatalf("element %d is %d, and its item %d", i, element.LockWord, item.LockWord)
		}
		node = node.Ref(right)
	}
	if cap(w.work) > 2*maxMarkStack {
		t.Errorf("the stack grew to %d", cap(w.work))
	}
}
