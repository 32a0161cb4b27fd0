package library

import (
	"encoding/binary"
	"iter"
	"maps"
	"slices"
	"sort"
)

// A table maps strings to bytes, sorted by key. Every visitor downloads the tables, and neighbouring keys differ
// little, so an entry holds only the end of its key. After "Ljava/util/List;", the key "Ljava/util/Map;" is stored
// as the 11 bytes that it shares, and "Map;". The entries are in blocks, and the first of a block shares nothing,
// so a search finds a block by halving and then reads it through.
//
// A table is stored as the number of entries, the offset at which each block ends, and the blocks. An entry is
// three varints (the lengths of the shared part, of the rest of the key and of the value), that rest, and the value.
type table struct {
	count        int
	ends, blocks []byte
}

// blockSize is the number of entries in each block but the last.
const blockSize = 64

func cutTable(data []byte) (t table, rest []byte, ok bool) {
	if len(data) < 4 {
		return t, nil, false
	}
	count := uint64(binary.LittleEndian.Uint32(data))
	data = data[4:]
	endsSize := 4 * ((count + blockSize - 1) / blockSize)
	if endsSize > uint64(len(data)) {
		return t, nil, false
	}
	t = table{count: int(count), ends: data[:endsSize]}
	data = data[endsSize:]
	size := t.end(t.blockCount() - 1)
	if size > len(data) {
		return t, nil, false
	}
	t.blocks = data[:size]
	return t, data[size:], true
}

func (t table) blockCount() int { return len(t.ends) / 4 }

func (t table) end(block int) int {
	if block < 0 {
		return 0
	}
	return int(binary.LittleEndian.Uint32(t.ends[4*block:]))
}

// block returns the bytes of a block. A damaged one is empty.
func (t table) block(i int) []byte {
	start := t.end(i - 1)
	end := t.end(i)
	if start > end || end > len(t.blocks) {
		return nil
	}
	return t.blocks[start:end]
}

// An entry's key is the first bytes of the key before it, as many as it shares, followed by its suffix.
type entry struct {
	shared        int
	suffix, value []byte
}

// cutEntry takes the first entry from what is left of a block. It fails at the end, and on a damaged entry.
func cutEntry(data []byte, previousKey []byte) (e entry, rest []byte, ok bool) {
	var lengths [3]uint64
	for i := range lengths {
		length, n := binary.Uvarint(data)
		if n <= 0 {
			return e, nil, false
		}
		lengths[i] = length
		data = data[n:]
	}
	shared := lengths[0]
	suffix := lengths[1]
	value := lengths[2]
	if shared > uint64(len(previousKey)) || suffix > uint64(len(data)) || value > uint64(len(data))-suffix {
		return e, nil, false
	}
	return entry{int(shared), data[:suffix], data[suffix : suffix+value]}, data[suffix+value:], true
}

// blockFor returns the last block that does not start after a key, or else the first.
func (t table) blockFor(key string) int {
	after := sort.Search(t.blockCount(), func(i int) bool {
		first, _, _ := cutEntry(t.block(i), nil)
		return string(first.suffix) > key
	})
	return max(after-1, 0)
}

// scan visits the entries whose key is first or later, until visit returns false. A key is good only during its visit.
func (t table) scan(first string, visit func(key, value []byte) bool) {
	const typicalKey = 96
	key := make([]byte, 0, typicalKey)
	for i := t.blockFor(first); i < t.blockCount(); i++ {
		for data := t.block(i); ; {
			e, rest, ok := cutEntry(data, key)
			if !ok {
				break
			}
			data = rest
			key = append(key[:e.shared], e.suffix...)
			if string(key) >= first && !visit(key, e.value) {
				return
			}
		}
	}
}

func (t table) find(want string) (found []byte, ok bool) {
	t.scan(want, func(key, value []byte) bool {
		if string(key) == want {
			found = value
			ok = true
		}
		return false
	})
	return found, ok
}

// from yields the entries whose key is first or later.
func (t table) from(first string) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		t.scan(first, func(key, value []byte) bool { return yield(string(key), value) })
	}
}

func appendTable(b []byte, values map[string][]byte) []byte {
	b = binary.LittleEndian.AppendUint32(b, uint32(len(values)))
	var blocks []byte
	for keys := range slices.Chunk(slices.Sorted(maps.Keys(values)), blockSize) {
		previous := ""
		for _, key := range keys {
			shared := 0
			for shared < min(len(key), len(previous)) && key[shared] == previous[shared] {
				shared++
			}
			for _, length := range []int{shared, len(key) - shared, len(values[key])} {
				blocks = binary.AppendUvarint(blocks, uint64(length))
			}
			blocks = append(blocks, key[shared:]...)
			blocks = append(blocks, values[key]...)
			previous = key
		}
		b = binary.LittleEndian.AppendUint32(b, uint32(len(blocks)))
	}
	return append(b, blocks...)
}
