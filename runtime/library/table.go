package library

import (
	"encoding/binary"
	"iter"
	"maps"
	"slices"
	"sort"
)

// A table maps strings to bytes, sorted by key. It is stored as a count, the
// offset at which each entry ends, and the entries. An entry is the length of
// its key as a varint, its key and its value.
type table struct {
	ends, entries []byte
}

func cutTable(data []byte) (t table, rest []byte, ok bool) {
	if len(data) < 4 {
		return t, nil, false
	}
	count, data := uint64(binary.LittleEndian.Uint32(data)), data[4:]
	if 4*count > uint64(len(data)) {
		return t, nil, false
	}
	t.ends, data = data[:4*count], data[4*count:]
	size := t.end(t.count() - 1)
	if size > len(data) {
		return t, nil, false
	}
	t.entries = data[:size]
	return t, data[size:], true
}

func (t table) count() int { return len(t.ends) / 4 }

func (t table) end(i int) int {
	if i < 0 {
		return 0
	}
	return int(binary.LittleEndian.Uint32(t.ends[4*i:]))
}

// at returns an entry. A damaged one is empty.
func (t table) at(i int) (key, value []byte) {
	start, end := t.end(i-1), t.end(i)
	if start > end || end > len(t.entries) {
		return nil, nil
	}
	length, n := binary.Uvarint(t.entries[start:end])
	if n <= 0 || length > uint64(end-start-n) {
		return nil, nil
	}
	entry := t.entries[start+n : end]
	return entry[:length], entry[length:]
}

func (t table) search(want string) int {
	return sort.Search(t.count(), func(i int) bool {
		key, _ := t.at(i)
		return string(key) >= want
	})
}

func (t table) find(want string) ([]byte, bool) {
	if i := t.search(want); i < t.count() {
		if key, value := t.at(i); string(key) == want {
			return value, true
		}
	}
	return nil, false
}

// from yields the entries whose key is first or later.
func (t table) from(first string) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		for i := t.search(first); i < t.count(); i++ {
			if key, value := t.at(i); !yield(string(key), value) {
				return
			}
		}
	}
}

func appendTable(b []byte, values map[string][]byte) []byte {
	b = binary.LittleEndian.AppendUint32(b, uint32(len(values)))
	var entries []byte
	for _, key := range slices.Sorted(maps.Keys(values)) {
		entries = binary.AppendUvarint(entries, uint64(len(key)))
		entries = append(append(entries, key...), values[key]...)
		b = binary.LittleEndian.AppendUint32(b, uint32(len(entries)))
	}
	return append(b, entries...)
}
