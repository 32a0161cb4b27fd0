package table

import (
	"iter"
	"sort"

	"github.com/dextab/dextab/dex/res/chunk"
	"github.com/dextab/dextab/dex/res/config"
	"github.com/dextab/dextab/dex/res/value"
)

const maxEntries = 1 << 16

// A variant starts with the offsets of its entries. They are 32 bits each, unless it has one of these flags.
const (
	isSparse    = 0x01 // sorted pairs of an index and a quarter of an offset, of 16 bits each
	hasOffset16 = 0x02 // a quarter of each offset, in 16 bits
)

// The flags of an entry.
const (
	entryIsBag     = 0x01
	entryIsPublic  = 0x02
	entryIsCompact = 0x08 // its key is where its size would be, its type above its flags, and its data last
)

const (
	entryHeader = 8
	bagHeader   = 16
	memberSize  = 4 + chunk.ValueSize
)

// Variant holds the values that the entries of a type have in one configuration.
type Variant struct {
	Config config.Config

	flags            uint8
	count            int
	offsets, entries chunk.Bytes
}

func (p *Package) addVariant(c chunk.Chunk) error {
	if err := c.NeedHeader(configAt+4, "a variant"); err != nil {
		return err
	}
	t := p.Types[c.U8(8)]
	count := c.U32(12)
	start := c.U32(16)
	v := &Variant{flags: c.U8(9), count: int(count), offsets: c.Body(), entries: c.From(int(start))}
	offsetSize := 4
	if v.flags&(isSparse|hasOffset16) == hasOffset16 {
		offsetSize = 2
	}
	switch {
	case t == nil:
		return c.Errorf(8, "a variant comes before its type, %d", c.U8(8))
	case count > maxEntries || !v.offsets.Has(0, count, offsetSize):
		return c.Errorf(12, "a variant has no room for %d entries", count)
	case !c.Has(0, start, 1):
		return c.Errorf(16, "a variant's entries start past its end")
	}
	stored := c.Data[configAt:c.HeaderSize]
	v.Config = config.Decode(stored[:min(uint32(len(stored)), c.U32(configAt))])
	t.Variants = append(t.Variants, v)
	return nil
}

func (v *Variant) offsetOf(index uint16) (offset uint32, found bool) {
	i := int(index)
	switch {
	case v.flags&isSparse != 0:
		i = sort.Search(v.count, func(i int) bool { return v.offsets.U16(4*i) >= index })
		return 4 * uint32(v.offsets.U16(4*i+2)), i < v.count && v.offsets.U16(4*i) == index
	case v.flags&hasOffset16 != 0:
		quarter := v.offsets.U16(2 * i)
		return 4 * uint32(quarter), i < v.count && quarter != 0xffff
	}
	offset = v.offsets.U32(4 * i)
	return offset, i < v.count && offset != chunk.None
}

// Has reports whether the variant has a value for an entry.
func (v *Variant) Has(index uint16) bool {
	_, found := v.offsetOf(index)
	return found
}

// Indices yields the entries that the variant has.
func (v *Variant) Indices() iter.Seq[uint16] {
	return func(yield func(uint16) bool) {
		for i := range v.count {
			index := uint16(i)
			if v.flags&isSparse != 0 {
				index = v.offsets.U16(4 * i)
			}
			if v.Has(index) && !yield(index) {
				return
			}
		}
	}
}

// Entry is a resource in one configuration: a value, or a bag of them.
type Entry struct {
	IsBag  bool
	Value  value.Value // unless it is a bag
	Parent value.ID    // of a bag, or 0

	key     uint32
	members chunk.Bytes
}

// Entry reads an entry.
func (v *Variant) Entry(index uint16) (e Entry, found bool, err error) {
	offset, found := v.offsetOf(index)
	if !found {
		return e, false, nil
	}
	b := v.entries.From(int(offset))
	size := int(b.U16(0))
	flags := b.U16(2)
	switch {
	case !b.Has(0, 1, entryHeader):
		return e, false, b.Errorf(0, "entry %d lies past the end of its variant", index)
	case flags&entryIsCompact != 0:
		return Entry{key: uint32(size), Value: value.Value{Type: value.Type(flags >> 8), Data: b.U32(4)}}, true, nil
	case flags&entryIsBag == 0:
		if size < entryHeader || !b.Has(size, 1, chunk.ValueSize) {
			return e, false, b.Errorf(0, "entry %d has no room for its value", index)
		}
		return Entry{key: b.U32(4), Value: b.Value(size)}, true, nil
	}
	count := b.U32(12)
	if size < bagHeader || !b.Has(size, count, memberSize) {
		return e, false, b.Errorf(12, "entry %d has no room for %d values", index, count)
	}
	e = Entry{IsBag: true, Parent: value.ID(b.U32(8)), key: b.U32(4), members: b.From(size)}
	e.members.Data = e.members.Data[:count*memberSize]
	return e, true, nil
}

// Members yields the keys and values of a bag, without those of its parent.
func (e Entry) Members() iter.Seq2[value.ID, value.Value] {
	return func(yield func(value.ID, value.Value) bool) {
		for at := 0; at < len(e.members.Data); at += memberSize {
			if !yield(value.ID(e.members.U32(at)), e.members.Value(at+4)) {
				return
			}
		}
	}
}
