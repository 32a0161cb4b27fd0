package chunk

import (
	"encoding/binary"
	"slices"
	"unicode/utf16"

	"github.com/dextab/dextab/dex/res/value"
)

// Buffer is a part of a file that is being written.
type Buffer []byte

// U8 appends bytes.
func (b *Buffer) U8(numbers ...uint8) { *b = append(*b, numbers...) }

// U16 appends numbers of two bytes.
func (b *Buffer) U16(numbers ...uint16) {
	for _, n := range numbers {
		*b = binary.LittleEndian.AppendUint16(*b, n)
	}
}

// U32 appends numbers of four bytes.
func (b *Buffer) U32(numbers ...uint32) {
	for _, n := range numbers {
		*b = binary.LittleEndian.AppendUint32(*b, n)
	}
}

// Value appends a typed value.
func (b *Buffer) Value(v value.Value) {
	b.U16(ValueSize)
	b.U8(0, uint8(v.Type))
	b.U32(v.Data)
}

// Chunk appends a chunk. Its header is what follows the part that every chunk has.
func (b *Buffer) Chunk(typ Type, header Buffer, body ...Buffer) {
	whole := slices.Concat(body...)
	whole.align()
	b.U16(uint16(typ), uint16(MinHeader+len(header)))
	b.U32(uint32(MinHeader + len(header) + len(whole)))
	b.U8(header...)
	b.U8(whole...)
}

func (b *Buffer) align() {
	for len(*b)%4 != 0 {
		b.U8(0)
	}
}

// PoolWriter gathers the strings of a pool. Its zero value is ready for use.
type PoolWriter struct {
	texts   []value.Text
	indices map[string]uint32
}

// Append adds a text that is shared with nothing. A pool is smallest if those with markup come first.
func (w *PoolWriter) Append(text value.Text) uint32 {
	w.texts = append(w.texts, text)
	return uint32(len(w.texts) - 1)
}

// Add returns the index of a string, which it adds if it is new.
func (w *PoolWriter) Add(s string) uint32 {
	if w.indices == nil {
		w.indices = map[string]uint32{}
	}
	index, ok := w.indices[s]
	if !ok {
		index = w.Append(value.Text{String: s})
		w.indices[s] = index
	}
	return index
}

// Chunk returns the pool: in UTF-8, unless a string is too long for that.
func (w *PoolWriter) Chunk() Buffer {
	styleOffsets, styles := w.encodeStyles() // first, since it adds the tags
	isTooLong := func(t value.Text) bool { return len(t.String) > maxUTF8Length }
	encode := encodeUTF16
	var flags uint32
	if !slices.ContainsFunc(w.texts, isTooLong) {
		encode = encodeUTF8
		flags = poolIsUTF8
	}
	var offsets, text Buffer
	for _, t := range w.texts {
		offsets.U32(uint32(len(text)))
		encode(&text, t.String)
	}
	text.align()

	textStart := uint32(poolHeader + len(offsets) + len(styleOffsets))
	var stylesStart uint32
	if len(styles) > 0 {
		stylesStart = textStart + uint32(len(text))
	}
	var header, out Buffer
	header.U32(uint32(len(w.texts)), uint32(len(styleOffsets)/4), flags, textStart, stylesStart)
	out.Chunk(StringPool, header, offsets, styleOffsets, text, styles)
	return out
}

func (w *PoolWriter) encodeStyles() (offsets, styles Buffer) {
	styled := len(w.texts)
	for styled > 0 && len(w.texts[styled-1].Spans) == 0 {
		styled--
	}
	for _, t := range w.texts[:styled] {
		offsets.U32(uint32(len(styles)))
		for _, span := range t.Spans {
			styles.U32(w.Add(span.Tag), span.First, span.Last)
		}
		styles.U32(None)
	}
	if styled > 0 {
		styles.U32(None, None) // Android wants a whole span of these at the end.
	}
	return offsets, styles
}

func encodeUTF8(b *Buffer, s string) {
	for _, length := range []int{len(utf16.Encode([]rune(s))), len(s)} {
		if length > 0x7f {
			b.U8(0x80 | uint8(length>>8))
		}
		b.U8(uint8(length))
	}
	*b = append(*b, s...)
	b.U8(0)
}

func encodeUTF16(b *Buffer, s string) {
	units := utf16.Encode([]rune(s))
	if len(units) > 0x7fff {
		b.U16(0x8000 | uint16(len(units)>>16))
	}
	b.U16(uint16(len(units)))
	b.U16(units...)
	b.U16(0)
}
