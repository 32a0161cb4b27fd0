package debug

import (
	"iter"
	"math/bits"
	"slices"
	"strings"

	"github.com/dextab/dextab/runtime/core/linker"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// A collection's iterator is Java, which could block, throw, or reorder a LinkedHashMap. So this
// file knows how each of the library's collections keeps its elements, and reads them from there.

const (
	// maxLinks bounds a walk along links, since a race can leave a cycle in them.
	maxLinks = 1 << 20
	// maxWrappers bounds how many views and wrappers are looked through.
	maxWrappers = 16
	// unknownSize is the size of a collection that does not keep count.
	unknownSize = -1
)

// entry is an element, or a key and its value.
type entry struct {
	keyed bool
	key   *mirror.Object
	value item
}

// contents is what an array or a collection holds, in the order of its iterator.
type contents struct {
	isMap   bool
	size    int
	entries iter.Seq[entry]
}

type (
	objects = iter.Seq[*mirror.Object]
	pairs   = iter.Seq2[*mirror.Object, *mirror.Object]
)

// contentsOf returns nil for an object that is no array, and no collection of a kind that is known here.
func contentsOf(l *linker.Linker, o *mirror.Object) *contents {
	if !o.Class().IsArray() {
		return (&collectionReader{linker: l}).read(o)
	}
	length := int(o.AsArray().Length)
	return &contents{size: length, entries: func(yield func(entry) bool) {
		for i := range length {
			if !yield(entry{value: elementOf(o, i)}) {
				return
			}
		}
	}}
}

type collectionReader struct {
	linker   *linker.Linker
	wrappers int
}

func (r *collectionReader) read(o *mirror.Object) *contents {
	r.wrappers++
	if o == nil || r.wrappers > maxWrappers {
		return nil
	}
	for name := range libraryNames(o.Class()) {
		kind, ok := strings.CutPrefix(name, "java.util.")
		if !ok {
			continue
		}
		kind = strings.TrimPrefix(kind, "concurrent.")
		for _, read := range []func(string, *mirror.Object) *contents{r.sequence, r.set, r.mapping, r.view} {
			if c := read(kind, o); c != nil {
				return c
			}
		}
	}
	return nil
}

// sequence reads the lists and the queues.
func (r *collectionReader) sequence(kind string, o *mirror.Object) *contents {
	switch kind {
	case "ArrayList":
		return ring(slotsIn(o, "elementData"), 0, intIn(o, "size"))
	case "ArrayList$SubList":
		return ring(slotsIn(refIn(o, "root"), "elementData"), intIn(o, "offset"), intIn(o, "size"))
	case "Vector":
		return ring(slotsIn(o, "elementData"), 0, intIn(o, "elementCount"))
	case "Arrays$ArrayList":
		return whole(slotsIn(o, "a"))
	case "CopyOnWriteArrayList":
		return whole(slotsIn(o, "array"))
	case "ImmutableCollections$ListN":
		return whole(slotsIn(o, "elements"))
	case "PriorityQueue", "PriorityBlockingQueue":
		return ring(slotsIn(o, "queue"), 0, intIn(o, "size"))
	case "ArrayBlockingQueue":
		return ring(slotsIn(o, "items"), intIn(o, "takeIndex"), intIn(o, "count"))
	case "ArrayDeque":
		array := slotsIn(o, "elements")
		size := intIn(o, "tail") - intIn(o, "head")
		if size < 0 {
			size += array.length()
		}
		return ring(array, intIn(o, "head"), size)
	case "LinkedList":
		return listOf(intIn(o, "size"), itemsOf(chain(refIn(o, "first"), "next")))
	case "LinkedBlockingDeque":
		return listOf(intIn(o, "count"), itemsOf(chain(refIn(o, "first"), "next")))
	case "LinkedBlockingQueue", "ConcurrentLinkedQueue":
		return listOf(unknownSize, withoutNulls(itemsOf(chain(refIn(o, "head"), "next"))))
	case "Collections$EmptyList", "Collections$EmptySet":
		return copies(0, nil)
	case "Collections$SingletonList", "Collections$SingletonSet":
		return copies(1, refIn(o, "element"))
	case "Collections$CopiesList":
		return copies(intIn(o, "n"), refIn(o, "element"))
	case "ImmutableCollections$List12", "ImmutableCollections$Set12":
		outer := r.linker.PeekClass(r.linker.BootLoader(), wellknown.ImmutableCollections)
		second := refIn(o, "e1")
		if second == nil || second == libraryStatic(outer, "EMPTY") {
			return copies(1, refIn(o, "e0"))
		}
		return listOf(2, slices.Values([]*mirror.Object{refIn(o, "e0"), second}))
	}
	return nil
}

// set reads the sets that are not made of a map or a list.
func (r *collectionReader) set(kind string, o *mirror.Object) *contents {
	switch kind {
	case "ImmutableCollections$SetN":
		return listOf(intIn(o, "size"), withoutNulls(slotsIn(o, "elements").all))
	case "RegularEnumSet":
		return enumSet(slotsIn(o, "universe"), []uint64{uint64(longIn(o, "elements"))})
	case "JumboEnumSet":
		return enumSet(slotsIn(o, "universe"), primitivesIn[uint64](o, "elements"))
	}
	return nil
}

func (r *collectionReader) mapping(kind string, o *mirror.Object) *contents {
	switch kind {
	case "LinkedHashMap":
		return mapOf(intIn(o, "size"), pairsOf(chain(refIn(o, "head"), "after"), "value"))
	case "HashMap":
		return mapOf(intIn(o, "size"), pairsOf(buckets(slotsIn(o, "table").all), "value"))
	case "Properties":
		return r.read(refIn(o, "map"))
	case "Hashtable":
		return mapOf(intIn(o, "count"), pairsOf(buckets(slotsIn(o, "table").backward), "value"))
	case "ConcurrentHashMap":
		if refIn(o, "nextTable") != nil {
			return nil // It is growing, and its entries are in two tables.
		}
		return mapOf(unknownSize, pairsOf(buckets(slotsIn(o, "table").all), "val"))
	case "TreeMap":
		return mapOf(intIn(o, "size"), pairsOf(inOrder(refIn(o, "root")), "value"))
	case "EnumMap":
		return mapOf(intIn(o, "size"), enumMap(o))
	case "IdentityHashMap":
		return mapOf(intIn(o, "size"), alternating(slotsIn(o, "table"), libraryStatic(o.Class(), "NULL_KEY")))
	case "ImmutableCollections$MapN":
		return mapOf(intIn(o, "size"), alternating(slotsIn(o, "table"), nil))
	case "ImmutableCollections$Map1":
		return mapOf(1, pair(refIn(o, "k0"), refIn(o, "v0")))
	case "Collections$SingletonMap":
		return mapOf(1, pair(refIn(o, "k"), refIn(o, "v")))
	case "Collections$EmptyMap":
		return mapOf(0, pair(nil, nil))
	}
	return nil
}

// view reads the collections whose elements are in another.
func (r *collectionReader) view(kind string, o *mirror.Object) *contents {
	keys := func(e entry) entry { return entry{value: objectItem(e.key)} }
	values := func(e entry) entry { return entry{value: e.value} }
	same := func(e entry) entry { return e }
	switch kind {
	case "Collections$UnmodifiableCollection", "Collections$SynchronizedCollection", "Collections$CheckedCollection":
		return r.read(refIn(o, "c"))
	case "Collections$UnmodifiableMap", "Collections$SynchronizedMap", "Collections$CheckedMap":
		return r.read(refIn(o, "m"))
	case "CopyOnWriteArraySet":
		return r.read(refIn(o, "al"))
	case "HashSet", "ConcurrentHashMap$KeySetView":
		return r.read(refIn(o, "map")).project(keys)
	case "TreeSet", "TreeMap$KeySet", "Collections$SetFromMap":
		return r.read(refIn(o, "m")).project(keys)
	case "HashMap$KeySet", "LinkedHashMap$LinkedKeySet", "EnumMap$KeySet":
		return r.read(refIn(o, "this$0")).project(keys)
	case "HashMap$Values", "LinkedHashMap$LinkedValues", "TreeMap$Values", "EnumMap$Values":
		return r.read(refIn(o, "this$0")).project(values)
	case "HashMap$EntrySet", "LinkedHashMap$LinkedEntrySet", "TreeMap$EntrySet", "EnumMap$EntrySet":
		return r.read(refIn(o, "this$0")).project(same)
	}
	return nil
}

// project makes a collection of some part of each entry of a map, which may be nil.
func (c *contents) project(part func(entry) entry) *contents {
	if c == nil {
		return nil
	}
	return &contents{size: c.size, entries: func(yield func(entry) bool) {
		for e := range c.entries {
			if !yield(part(e)) {
				return
			}
		}
	}}
}

// bounded ends entries at a known size, which saves reading the empty rest of a table.
func bounded(size int, entries iter.Seq[entry]) iter.Seq[entry] {
	return func(yield func(entry) bool) {
		left := size
		if left == 0 {
			return
		}
		for e := range entries {
			left--
			if !yield(e) || left == 0 {
				return
			}
		}
	}
}

func listOf(size int, elements objects) *contents {
	return &contents{size: size, entries: bounded(size, func(yield func(entry) bool) {
		elements(func(o *mirror.Object) bool { return yield(entry{value: objectItem(o)}) })
	})}
}

func mapOf(size int, all pairs) *contents {
	return &contents{isMap: true, size: size, entries: bounded(size, func(yield func(entry) bool) {
		all(func(key, value *mirror.Object) bool { return yield(entry{true, key, objectItem(value)}) })
	})}
}

func whole(array slots) *contents { return ring(array, 0, array.length()) }

// ring reads elements from an index on, and goes round at the array's end.
func ring(array slots, start, size int) *contents {
	size = max(0, min(size, array.length()))
	return listOf(size, func(yield func(*mirror.Object) bool) {
		for i := range size {
			if !yield(array.at((start + i) % array.length())) {
				return
			}
		}
	})
}

func copies(size int, element *mirror.Object) *contents {
	return listOf(size, func(yield func(*mirror.Object) bool) {
		for range size {
			if !yield(element) {
				return
			}
		}
	})
}

// enumSet reads the constants whose ordinals are the bits that are set.
func enumSet(constants slots, words []uint64) *contents {
	size := 0
	for _, word := range words {
		size += bits.OnesCount64(word)
	}
	return listOf(size, func(yield func(*mirror.Object) bool) {
		for i := range 64 * len(words) {
			if words[i/64]>>(i%64)&1 != 0 && !yield(constants.at(i)) {
				return
			}
		}
	})
}
