package linker

import "github.com/dextab/dextab/runtime/core/heap/mem"

// weakStrings holds the strings that String.intern added, without keeping them alive.
type weakStrings struct {
	entries []weakString
	newest  map[uint32]int32 // by hash: an index in entries, plus one
}

type weakString struct {
	addr  mem.Addr
	hash  uint32
	older int32 // the next with this hash, as in newest
}

func (w *weakStrings) add(addr mem.Addr, hash uint32) {
	if w.newest == nil {
		w.newest = map[uint32]int32{}
	}
	w.entries = append(w.entries, weakString{addr, hash, w.newest[hash]})
	w.newest[hash] = int32(len(w.entries))
}

func (w *weakStrings) find(hash uint32, equal func(mem.Addr) bool) mem.Addr {
	for i := w.newest[hash]; i != 0; i = w.entries[i-1].older {
		if addr := w.entries[i-1].addr; addr != 0 && equal(addr) {
			return addr
		}
	}
	return 0
}

func (w *weakStrings) sweep(update func(slot *mem.Addr) (alive bool)) {
	dead := 0
	for i := range w.entries {
		if e := &w.entries[i]; e.addr == 0 || !update(&e.addr) {
			e.addr = 0
			dead++
		}
	}
	if dead <= len(w.entries)/2 {
		return
	}
	old := w.entries
	*w = weakStrings{}
	for _, e := range old {
		if e.addr != 0 {
			w.add(e.addr, e.hash)
		}
	}
}
