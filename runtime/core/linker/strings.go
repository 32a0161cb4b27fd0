package linker

import (
	"bytes"
	"slices"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// The values of String.coder. As in the JDK, a string is Latin-1 whenever it can be.
const (
	coderLatin1 = 0
	coderUTF16  = 1
)

// NewString returns a new java.lang.String from modified UTF-8, which is how names are held.
func (l *Linker) NewString(mutf8 string) *mirror.Object {
	var highBits byte
	for i := range len(mutf8) {
		highBits |= mutf8[i]
	}
	if highBits < utf8.RuneSelf {
		s, value := l.allocString(len(mutf8), coderLatin1, l.heap.Alloc)
		copy(mirror.Elements[byte](value), mutf8)
		return s
	}
	l.units = dex.AppendUTF16(l.units[:0], mutf8)
	return l.NewStringUTF16(l.units)
}

// NewStringUTF8 returns a new java.lang.String from the host's text.
func (l *Linker) NewStringUTF8(text string) *mirror.Object {
	return l.NewStringUTF16(utf16.Encode([]rune(text)))
}

// NewStringUTF16 returns a new java.lang.String.
func (l *Linker) NewStringUTF16(units []uint16) *mirror.Object {
	return l.buildString(units, l.heap.Alloc)
}

func (l *Linker) buildString(units []uint16, alloc func(*mirror.Class, uint32) *mirror.Object) *mirror.Object {
	coder := uint8(coderLatin1)
	if slices.ContainsFunc(units, func(unit uint16) bool { return unit > 0xff }) {
		coder = coderUTF16
	}
	s, value := l.allocString(len(units), coder, alloc)
	if coder == coderUTF16 {
		copy(mem.Slice[uint16](value.Data(), len(units)), units)
	} else {
		latin1 := mirror.Elements[byte](value)
		for i, unit := range units {
			latin1[i] = byte(unit)
		}
	}
	return s
}

func (l *Linker) allocString(
	units int, coder uint8, alloc func(*mirror.Class, uint32) *mirror.Object,
) (s *mirror.Object, value *mirror.Array) {
	length := int32(units) << coder
	value = alloc(l.Known.ByteArray, uint32(l.Known.ByteArray.ArraySize(length))).AsArray()
	value.Length = length
	s = alloc(l.Known.String, l.Known.String.InstanceSize)
	s.SetRef(l.Known.StringValue, value.AsObject())
	*mirror.FieldAt[uint8](s, l.Known.StringCoder) = coder
	return s, value
}

// stringCost is how many times the work of copying a byte it is to hash or convert one.
const stringCost = 8

func (l *Linker) contents(s *mirror.Object) (value []byte, coder uint8) {
	value = mirror.Elements[byte](s.Ref(l.Known.StringValue).AsArray())
	if l.Charge != nil {
		l.Charge(stringCost * len(value))
	}
	return value, *mirror.FieldAt[uint8](s, l.Known.StringCoder)
}

// AppendUTF16 appends the characters of a java.lang.String.
func (l *Linker) AppendUTF16(units []uint16, s *mirror.Object) []uint16 {
	value, coder := l.contents(s)
	if coder == coderUTF16 {
		return append(units, mem.Slice[uint16](mem.PtrOf(&value[0]), len(value)/2)...)
	}
	for _, b := range value {
		units = append(units, uint16(b))
	}
	return units
}

// MUTF8 returns a java.lang.String in modified UTF-8, to use as a name.
func (l *Linker) MUTF8(s *mirror.Object) string {
	l.units = l.AppendUTF16(l.units[:0], s)
	l.scratch = dex.AppendMUTF8(l.scratch[:0], l.units...)
	return string(l.scratch)
}

// UTF8 returns a java.lang.String as text for the host.
func (l *Linker) UTF8(s *mirror.Object) string {
	l.units = l.AppendUTF16(l.units[:0], s)
	return string(utf16.Decode(l.units))
}

// ResolveString returns the interned string at an index of a dex file. Unless the
// program interned its own copy first, that lies in the permanent space.
func (l *Linker) ResolveString(cache *mirror.DexCache, index uint32) *mirror.Object {
	slot := &cache.Strings.All()[index]
	if *slot == 0 {
		slot.Set(l.InternText(l.DexFile(cache).String(index)))
		layout.MarkCard(mem.PtrOf(slot))
	}
	return slot.Must()
}

// InternText returns the interned string for modified UTF-8, and makes it a permanent one if there is none.
func (l *Linker) InternText(mutf8 string) *mirror.Object {
	candidate := l.NewString(mutf8)
	hash := l.hashString(candidate)
	found, slot := l.findInterned(candidate, hash)
	if found == nil {
		l.units = dex.AppendUTF16(l.units[:0], mutf8)
		found = l.buildString(l.units, l.heap.AllocPermanent)
		l.addInterned(slot, found)
	}
	return found
}

// Intern is String.intern.
func (l *Linker) Intern(s *mirror.Object) *mirror.Object {
	hash := l.hashString(s)
	found, slot := l.findInterned(s, hash)
	switch {
	case found != nil:
		return found
	case l.Saving:
		l.addInterned(slot, s)
	default:
		l.weak.add(s.Addr(), hash)
	}
	return s
}

func (l *Linker) hashString(s *mirror.Object) uint32 {
	value, _ := l.contents(s)
	hash := uint32(0)
	for _, b := range value {
		hash = hash*31 + uint32(b)
	}
	return hash
}

func (l *Linker) objectAt(a mem.Addr) *mirror.Object { return mem.Follow[mirror.Object](l.base, a) }

// findInterned returns the interned string that equals s, or else the slot for it in the strong table.
func (l *Linker) findInterned(s *mirror.Object, hash uint32) (*mirror.Object, *mem.Addr) {
	value, coder := l.contents(s)
	equal := func(a mem.Addr) bool {
		otherValue, otherCoder := l.contents(l.objectAt(a))
		return coder == otherCoder && bytes.Equal(value, otherValue)
	}
	slot := probe(&l.roots.Interned, hash, equal)
	if *slot != 0 {
		return l.objectAt(*slot), nil
	}
	return l.objectAt(l.weak.find(hash, equal)), slot
}

func (l *Linker) addInterned(slot *mem.Addr, s *mirror.Object) {
	layout.MarkCard(mem.PtrOf(slot))
	if full := insert(&l.roots.Interned, slot, s.Addr()); full != nil {
		count := 2 * uint32(len(full))
		slots := l.heap.AllocRefs(count)
		hashOf := func(a mem.Addr) uint32 { return l.hashString(l.objectAt(a)) }
		rebuild(&l.roots.Interned, mem.Slice[mem.Addr](slots, int(count)), hashOf)
		layout.MarkCards(slots, count*layout.RefSize)
	}
}

// SweepWeak forgets the strings that the program interned and then dropped. See heap.RootSet.
func (l *Linker) SweepWeak(update func(slot *mem.Addr) (alive bool)) { l.weak.sweep(update) }
