// Package chunk reads and writes what resource tables and binary XML are both made of: nested chunks,
// and pools of strings.
//
// A chunk starts with its type, the size of its header, and its whole size. What follows the header is
// its body, which often is a row of other chunks. Numbers are little-endian.
package chunk

import (
	"encoding/binary"
	"fmt"
	"iter"

	"github.com/dextab/dextab/dex/res/value"
)

// Type says what a chunk holds.
type Type uint16

// The types of chunks.
const (
	StringPool Type = 0x0001
	Table      Type = 0x0002
	XML        Type = 0x0003

	XMLStartNamespace Type = 0x0100
	XMLEndNamespace   Type = 0x0101
	XMLStartElement   Type = 0x0102
	XMLEndElement     Type = 0x0103
	XMLText           Type = 0x0104
	XMLResourceMap    Type = 0x0180

	TablePackage     Type = 0x0200
	TableType        Type = 0x0201
	TableTypeSpec    Type = 0x0202
	TableLibrary     Type = 0x0203
	TableStagedAlias Type = 0x0206
)

const (
	// MinHeader is the size of the part of a header that every chunk has.
	MinHeader = 8
	// ValueSize is the size of a stored value.Value.
	ValueSize = 8
	// None stands where an index or an offset is absent.
	None = 0xffffffff
)

// Error says where a file is malformed.
type Error struct {
	File   string
	Offset int
	Cause  string
}

func (e *Error) Error() string {
	return fmt.Sprintf("%s: bad resource file at offset %#x: %s", e.File, e.Offset, e.Cause)
}

// Bytes is a part of a file. Reading past its end gives zeros, so a reader checks with Has.
type Bytes struct {
	File   string
	Offset int // of Data in the file
	Data   []byte
}

// Has reports whether count items of a size lie at an offset.
func (b Bytes) Has(at int, count uint32, size int) bool {
	return at >= 0 && at <= len(b.Data) && uint64(count)*uint64(size) <= uint64(len(b.Data)-at)
}

// From returns what lies at an offset and after it.
func (b Bytes) From(at int) Bytes {
	if !b.Has(at, 0, 0) {
		at = len(b.Data)
	}
	return Bytes{b.File, b.Offset + at, b.Data[at:]}
}

// U8 reads a byte.
func (b Bytes) U8(at int) uint8 {
	if !b.Has(at, 1, 1) {
		return 0
	}
	return b.Data[at]
}

// U16 reads two bytes.
func (b Bytes) U16(at int) uint16 {
	if !b.Has(at, 1, 2) {
		return 0
	}
	return binary.LittleEndian.Uint16(b.Data[at:])
}

// U32 reads four bytes.
func (b Bytes) U32(at int) uint32 {
	if !b.Has(at, 1, 4) {
		return 0
	}
	return binary.LittleEndian.Uint32(b.Data[at:])
}

// Value reads a typed value. Its first three bytes, a size and a zero, tell nothing.
func (b Bytes) Value(at int) value.Value {
	return value.Value{Type: value.Type(b.U8(at + 3)), Data: b.U32(at + 4)}
}

// Errorf returns an Error at an offset within b.
func (b Bytes) Errorf(at int, format string, args ...any) error {
	return &Error{b.File, b.Offset + at, fmt.Sprintf(format, args...)}
}

// Chunk is a chunk whose sizes have been checked. Its Bytes start with its header.
type Chunk struct {
	Bytes
	Type       Type
	HeaderSize int
}

// Read returns the chunk with which b starts.
func Read(b Bytes) (Chunk, error) {
	header := uint32(b.U16(2))
	size := b.U32(4)
	switch {
	case len(b.Data) < MinHeader:
		return Chunk{}, b.Errorf(0, "a chunk's header is cut short")
	case header < MinHeader || header > size:
		return Chunk{}, b.Errorf(2, "a chunk of %d bytes has a header of %d", size, header)
	case !b.Has(0, size, 1):
		return Chunk{}, b.Errorf(4, "a chunk has %d bytes, but only %d are left", size, len(b.Data))
	}
	b.Data = b.Data[:size]
	return Chunk{b, Type(b.U16(0)), int(header)}, nil
}

// Body returns what follows the header.
func (c Chunk) Body() Bytes { return c.From(c.HeaderSize) }

// NeedHeader refuses a header that is too short. A longer one is from a later Android, or from an obfuscator.
func (c Chunk) NeedHeader(size int, what string) error {
	if c.HeaderSize < size {
		return c.Errorf(2, "the header of %s has %d bytes, and needs %d", what, c.HeaderSize, size)
	}
	return nil
}

// Children yields the chunks in the body. It ends after an error, and ignores padding too short for a chunk.
func (c Chunk) Children() iter.Seq2[Chunk, error] {
	return func(yield func(Chunk, error) bool) {
		for rest := c.Body(); len(rest.Data) >= MinHeader; {
			child, err := Read(rest)
			if !yield(child, err) || err != nil {
				return
			}
			rest = rest.From(len(child.Data))
		}
	}
}
