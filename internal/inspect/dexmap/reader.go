package dexmap

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/tools/debug"
)

// maxValue bounds the text of one field, in bytes.
const maxValue = 400

// reader notes a field for each read. One past the section's end sets bad and yields zeros.
type reader struct {
	*Map
	start, pos, end uint32
	bad             bool

	// item is being read, and number is its index in its section.
	item   Item
	number uint32
	// source is the file that the item comes from, if any, and line the line of the next field alone.
	source string
	line   int
	// shown counts the page's fields, the last of which ends at shownEnd.
	shown    int
	shownEnd uint32
}

// meaning puts a number into words.
type meaning func(v uint32) string

func decimal(v uint32) string { return strconv.FormatUint(uint64(v), 10) }
func hex(v uint32) string     { return fmt.Sprintf("%#x", v) }

func offset(v uint32) string {
	if v == 0 {
		return "0 (none)"
	}
	return hex(v)
}

// index returns the meaning of an index into a table.
func (r *reader) index(kind dex.IndexKind) meaning {
	return func(v uint32) string {
		if v == dex.NoIndex {
			return "none"
		}
		return fmt.Sprintf("%d → %s", v, r.lister.Ref(kind, v))
	}
}

func (r *reader) take(n uint32) []byte {
	if r.bad || r.pos > r.end || n > r.end-r.pos {
		r.bad = true
		return nil
	}
	r.pos += n
	return r.file.Data()[r.pos-n : r.pos]
}

// note makes a field of the bytes from start up to here.
func (r *reader) note(start uint32, name string, encoding Encoding, value string) {
	place := debug.PlaceIn(r.source, r.line)
	r.line = 0
	if r.shown >= maxFields || start-r.start >= maxBytes {
		r.item.Cut = true
		return
	}
	if len(value) > maxValue {
		value = strings.ToValidUTF8(value[:maxValue], "") + "…"
	}
	r.item.Fields = append(r.item.Fields, Field{place, start, r.pos - start, name, encoding, value})
	r.shown++
	r.shownEnd = r.pos
}

func littleEndian(bytes []byte) (v uint64) {
	for i, b := range bytes {
		v |= uint64(b) << (8 * i)
	}
	return v
}

func (r *reader) fixed(size uint32, encoding Encoding, name string, means meaning) uint32 {
	start := r.pos
	v := uint32(littleEndian(r.take(size)))
	r.note(start, name, encoding, means(v))
	return v
}

func (r *reader) ubyte(name string, means meaning) uint32  { return r.fixed(1, UByte, name, means) }
func (r *reader) ushort(name string, means meaning) uint32 { return r.fixed(2, UShort, name, means) }
func (r *reader) uint(name string, means meaning) uint32   { return r.fixed(4, UInt, name, means) }

func (r *reader) bytes(n uint32, name, format string) {
	start := r.pos
	taken := r.take(n)
	r.note(start, name, UBytes, fmt.Sprintf(format, taken[:min(len(taken), maxValue)]))
}

// leb reads a LEB128 number, which adjust turns into its value, given its count of bits.
func (r *reader) leb(encoding Encoding, name string, means meaning, adjust func(v uint32, bits int) uint32) uint32 {
	start := r.pos
	v := uint32(0)
	bits := 0
	for more := true; more && bits < 32; bits += 7 {
		b := uint32(littleEndian(r.take(1)))
		v |= b & 0x7f << bits
		more = b >= 0x80
	}
	v = adjust(v, min(bits, 32))
	r.note(start, name, encoding, means(v))
	return v
}

func (r *reader) uleb(name string, means meaning) uint32 {
	return r.leb(ULEB128, name, means, func(v uint32, _ int) uint32 { return v })
}

func (r *reader) ulebP1(name string, means meaning) {
	r.leb(ULEB128P1, name, means, func(v uint32, _ int) uint32 { return v - 1 })
}

func (r *reader) sleb(name string) int32 {
	signed := func(v uint32) string { return fmt.Sprint(int32(v)) }
	extendSign := func(v uint32, bits int) uint32 { return uint32(int32(v) << (32 - bits) >> (32 - bits)) }
	return int32(r.leb(SLEB128, name, signed, extendSign))
}

// times reads n things, each of at least a byte, or as many as there are.
func (r *reader) times(n uint32, read func()) {
	for ; n > 0 && !r.bad; n-- {
		read()
	}
}
