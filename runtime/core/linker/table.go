package linker

import (
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// A table that grows leaves its old slots behind for good, so each starts at
// about the size that the boot image needs.
const (
	initialSymbols = 1 << 16
	initialClasses = 1 << 12
	initialStrings = 1 << 14
)

// probe returns the slot that holds the entry that matches, or the empty slot where it belongs.
func probe(t *mirror.Table, hash uint32, matches func(mem.Addr) bool) *mem.Addr {
	slots := t.Slots.All()
	mask := uint32(len(slots) - 1)
	for i := hash * 0x9e3779b1 >> 7; ; i++ {
		if slot := &slots[i&mask]; *slot == 0 || matches(*slot) {
			return slot
		}
	}
}

// insert fills a slot that probe found empty. It returns the entries if the table is now too full, and must be rebuilt.
func insert(t *mirror.Table, slot *mem.Addr, entry mem.Addr) (full []mem.Addr) {
	*slot = entry
	t.Used++
	if t.Used > t.Slots.Count/4*3 {
		return t.Slots.All()
	}
	return nil
}

// rebuild moves a table's entries to new slots.
func rebuild(t *mirror.Table, slots []mem.Addr, hash func(mem.Addr) uint32) {
	old := t.Slots.All()
	t.Slots.Set(slots)
	for _, entry := range old {
		if entry != 0 {
			*probe(t, hash(entry), func(mem.Addr) bool { return false }) = entry
		}
	}
	clear(old)
}

func hashText(text string) uint32 {
	hash := uint32(len(text))
	for i := range len(text) {
		hash = hash*31 + uint32(text[i])
	}
	return hash
}

func (l *Linker) symbolAt(a mem.Addr) *mirror.Symbol { return mem.View[mirror.Symbol](l.base.At(a)) }

func (l *Linker) symbolSlot(text string, hash uint32) *mem.Addr {
	return probe(&l.roots.Symbols, hash, func(a mem.Addr) bool {
		s := l.symbolAt(a)
		return s.Hash == hash && s.String() == text
	})
}

// lookupSymbol returns the symbol for text, or nil if nothing linked has that name.
func (l *Linker) lookupSymbol(text string) *mirror.Symbol {
	return mem.Follow[mirror.Symbol](l.base, *l.symbolSlot(text, hashText(text)))
}

func (l *Linker) symbol(text string) *mirror.Symbol {
	hash := hashText(text)
	slot := l.symbolSlot(text, hash)
	if *slot != 0 {
		return l.symbolAt(*slot)
	}
	header := mem.SizeOf[mirror.Symbol]()
	p := l.heap.AllocRaw(layout.Align(header + uint32(len(text))))
	s := mem.View[mirror.Symbol](p)
	s.Hash = hash
	s.Length = uint32(len(text))
	copy(p.Add(header).Bytes(len(text)), text)
	if full := insert(&l.roots.Symbols, slot, p.Addr()); full != nil {
		hashOf := func(a mem.Addr) uint32 { return l.symbolAt(a).Hash }
		rebuild(&l.roots.Symbols, allocRecords[mem.Addr](l, 2*len(full)), hashOf)
	}
	return s
}

// protoSymbol returns the descriptor of a proto id.
func (l *Linker) protoSymbol(open *openDex, index uint32) *mirror.Symbol {
	if open.protos == nil {
		open.protos = make([]*mirror.Symbol, open.file.NumProtos())
	}
	if open.protos[index] == nil {
		l.scratch = open.file.AppendProtoDescriptor(l.scratch[:0], index)
		open.protos[index] = l.symbol(string(l.scratch))
	}
	return open.protos[index]
}

func (l *Linker) classAt(a mem.Addr) *mirror.Class { return mem.View[mirror.Class](l.base.At(a)) }

// bootSlot finds a class in the boot loader's table, where hidden classes are kept but never match.
func (l *Linker) bootSlot(descriptor *mirror.Symbol) *mem.Addr {
	return probe(&l.roots.Classes, descriptor.Hash, func(a mem.Addr) bool {
		c := l.classAt(a)
		return c.Descriptor.Must() == descriptor && c.Flags&mirror.ClassHidden == 0
	})
}

func (l *Linker) addBootClass(c *mirror.Class) {
	hash := func(a mem.Addr) uint32 {
		if c := l.classAt(a); c.Flags&mirror.ClassHidden == 0 {
			return c.Descriptor.Must().Hash
		}
		return uint32(a) // hidden classes share names, and would share a chain
	}
	slot := probe(&l.roots.Classes, hash(c.Addr()), func(mem.Addr) bool { return false })
	if full := insert(&l.roots.Classes, slot, c.Addr()); full != nil {
		rebuild(&l.roots.Classes, allocRecords[mem.Addr](l, 2*len(full)), hash)
	}
}
