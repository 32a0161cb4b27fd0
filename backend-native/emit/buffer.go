package emit

import "encoding/binary"

// Label names a place in a Buffer that may not have been reached yet.
type Label int32

// NoLabel is the absence of a label, and Unbound the offset of one that has no place yet.
const (
	NoLabel Label = -1
	Unbound int32 = -1
)

// Fixup is a 32-bit word that needs the distance from an offset to a label.
type Fixup struct {
	At, From int32
	To       Label
	// Form is the assembler's own note of how the word holds it.
	Form uint8
}

// Buffer holds code while it is being assembled.
type Buffer struct {
	Code []byte
	// Origin is the place of Code[0] in the code space.
	Origin int32
	Fixups []Fixup
	labels []int32
}

// Reset empties the buffer.
func (b *Buffer) Reset(origin uint32) {
	b.Code = b.Code[:0]
	b.Origin = int32(origin)
	b.Fixups = b.Fixups[:0]
	b.labels = b.labels[:0]
}

// Here returns the offset of the next byte.
func (b *Buffer) Here() int32 { return int32(len(b.Code)) }

// Word appends 32 bits.
func (b *Buffer) Word(v uint32) { b.Code = binary.LittleEndian.AppendUint32(b.Code, v) }

// NewLabel returns a label that is not bound.
func (b *Buffer) NewLabel() Label {
	b.labels = append(b.labels, Unbound)
	return Label(len(b.labels) - 1)
}

// Bind puts a label here.
func (b *Buffer) Bind(l Label) { b.labels[l] = b.Here() }

// OffsetOf returns the offset of a label, or Unbound.
func (b *Buffer) OffsetOf(l Label) int32 { return b.labels[l] }

// Distance appends a word that will hold, whole, the distance from an offset to a label. Its Form is zero.
func (b *Buffer) Distance(from int32, to Label) {
	b.Fixups = append(b.Fixups, Fixup{At: b.Here(), From: from, To: to})
	b.Word(0)
}

// Resolve adds to each word that has a fixup the bits that encode makes of its distance.
func (b *Buffer) Resolve(encode func(form uint8, distance int32) uint32) []byte {
	for _, f := range b.Fixups {
		word := b.Code[f.At:]
		binary.LittleEndian.PutUint32(word, binary.LittleEndian.Uint32(word)|encode(f.Form, b.labels[f.To]-f.From))
	}
	return b.Code
}

// PadTo fills the buffer up to an offset.
func (b *Buffer) PadTo(offset int32, with byte) {
	if b.Here() > offset {
		panic("a stub has outgrown its room")
	}
	for b.Here() < offset {
		b.Code = append(b.Code, with)
	}
}
