package chunk

import (
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/res/value"
)

const (
	poolHeader = 28
	poolIsUTF8 = 1 << 8
	spanSize   = 12
	// maxExpansion bounds the text that a pool gives, in multiples of its size. Strings can be made to
	// overlap, and a small file would then hold gigabytes.
	maxExpansion = 16
)

// Pool is a numbered list of strings, of which the first may have markup. A string is decoded, and
// checked, when it is first asked for. The zero Pool is empty.
type Pool struct {
	offsets         Bytes // of each string, then of each list of spans
	strings, styles Bytes
	count, styled   uint32
	isUTF8          bool

	decoded map[uint32]string // by offset
	budget  int
}

// ReadPool opens a chunk of type StringPool.
func ReadPool(c Chunk) (*Pool, error) {
	if err := c.NeedHeader(poolHeader, "a string pool"); err != nil {
		return nil, err
	}
	p := &Pool{
		offsets: c.Body(),
		count:   c.U32(8),
		styled:  c.U32(12),
		isUTF8:  c.U32(16)&poolIsUTF8 != 0,
		strings: c.From(int(c.U32(20))),
		styles:  c.From(int(c.U32(24))),
		decoded: map[uint32]string{},
		budget:  maxExpansion * len(c.Data),
	}
	switch {
	case p.count > 0 && len(p.strings.Data) == 0:
		return nil, c.Errorf(20, "a pool's strings start past its end")
	case p.styled > 0 && len(p.styles.Data) == 0:
		return nil, c.Errorf(24, "a pool's styles start past its end")
	}
	return p, nil
}

// Len returns how many strings the pool claims to have. Obfuscators claim more than there are.
func (p *Pool) Len() uint32 { return p.count }

// String returns a string without its markup.
func (p *Pool) String(index uint32) (string, error) {
	if index >= p.count || !p.offsets.Has(0, index+1, 4) {
		return "", p.offsets.Errorf(0, "there is no string %d in the pool", index)
	}
	offset := p.offsets.U32(4 * int(index))
	if s, ok := p.decoded[offset]; ok {
		return s, nil
	}
	at := p.strings.From(int(offset))
	if p.budget < 0 {
		return "", at.Errorf(0, "the pool's strings overlap, and hold over %d times its size", maxExpansion)
	}
	decode := decodeUTF16
	if p.isUTF8 {
		decode = decodeUTF8
	}
	s, ok := decode(at)
	if !ok {
		return "", at.Errorf(0, "string %d runs past the end of its pool", index)
	}
	p.budget -= len(s)
	p.decoded[offset] = s
	return s, nil
}

// Text returns a string with its markup.
func (p *Pool) Text(index uint32) (value.Text, error) {
	s, err := p.String(index)
	text := value.Text{String: s}
	if err != nil || index >= p.styled {
		return text, err
	}
	offset := p.offsets.From(4 * int(p.count)).U32(4 * int(index))
	for spans := p.styles.From(int(offset)); spans.U32(0) != None; spans = spans.From(spanSize) {
		if !spans.Has(0, 1, spanSize) {
			return text, spans.Errorf(0, "the markup of string %d has no end", index)
		}
		tag, err := p.String(spans.U32(0))
		if err != nil {
			return text, err
		}
		text.Spans = append(text.Spans, value.Span{Tag: tag, First: spans.U32(4), Last: spans.U32(8)})
	}
	return text, nil
}

// decodeUTF16 reads a length, of two units if the first has its top bit set, and then the text.
func decodeUTF16(b Bytes) (string, bool) {
	length := uint32(b.U16(0))
	start := 2
	if length&0x8000 != 0 {
		length = length&0x7fff<<16 | uint32(b.U16(2))
		start = 4
	}
	if !b.Has(start, length, 2) {
		return "", false
	}
	units := make([]uint16, length)
	for i := range units {
		units[i] = b.U16(start + 2*i)
	}
	return string(utf16.Decode(units)), true
}

// maxUTF8Length is the largest length that a UTF-8 pool can state.
const maxUTF8Length = 0x7fff

// decodeUTF8 reads the length in UTF-16 units, the length in bytes, and then the text.
func decodeUTF8(b Bytes) (string, bool) {
	_, b = readUTF8Length(b)
	length, b := readUTF8Length(b)
	if !b.Has(0, uint32(length)+1, 1) {
		return "", false
	}
	// Old tools kept only the low bits of a longer length, and the final zero shows which is meant.
	for end := length; end < len(b.Data); end += maxUTF8Length + 1 {
		if b.Data[end] == 0 {
			length = end
			break
		}
	}
	s := string(b.Data[:length])
	if !utf8.ValidString(s) { // Newer tools write each half of a surrogate pair by itself, as dex does.
		s = strings.ToValidUTF8(dex.ToUTF8(s), "\ufffd")
	}
	return s, true
}

func readUTF8Length(b Bytes) (length int, rest Bytes) {
	if first := int(b.U8(0)); first&0x80 != 0 {
		return first&0x7f<<8 | int(b.U8(1)), b.From(2)
	}
	return int(b.U8(0)), b.From(1)
}
