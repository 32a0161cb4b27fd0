// Package archive is the encoding of the runtime's own tables in an image.
//
// It has no schema and no versions. An image is read only by the build that wrote it,
// and only after its checksum or seal has been checked, so a Reader trusts its input.
package archive

import (
	"encoding/binary"
	"fmt"

	"github.com/dextab/dextab/runtime/core/heap/mem"
)

// Writer collects values.
type Writer struct{ Data []byte }

// Number appends a number.
func (w *Writer) Number(n uint32) { w.Data = binary.AppendUvarint(w.Data, uint64(n)) }

// Count appends the length of what follows.
func (w *Writer) Count(n int) { w.Number(uint32(n)) }

// Bytes appends bytes, so that they are aligned for any record if the Data is.
func (w *Writer) Bytes(b []byte) {
	w.Count(len(b))
	w.Data = append(append(w.Data, make([]byte, padding(len(w.Data)))...), b...)
}

// Text appends a string.
func (w *Writer) Text(s string) {
	w.Count(len(s))
	w.Data = append(w.Data, s...)
}

// WriteRecords appends records that hold no pointers, as they lie in memory. Their padding must be
// declared as blank fields, which are written as zeros: in memory it holds whatever the stack did.
func WriteRecords[T any](w *Writer, records []T) {
	data, err := binary.Append(nil, binary.LittleEndian, records)
	if err != nil || len(data) != len(records)*int(mem.SizeOf[T]()) {
		panic(fmt.Sprintf("%T cannot be written as it lies in memory", records))
	}
	w.Bytes(data)
}

func padding(offset int) int { return -offset & 7 }

// Reader reads values in the order in which they were written.
type Reader struct {
	Data   []byte
	offset int
}

// Number reads a number.
func (r *Reader) Number() uint32 {
	n, size := binary.Uvarint(r.Data[r.offset:])
	r.offset += size
	return uint32(n)
}

// Count reads a length.
func (r *Reader) Count() int { return int(r.Number()) }

// Bytes reads bytes, without copying them.
func (r *Reader) Bytes() []byte {
	n := r.Count()
	r.offset += padding(r.offset)
	return r.take(n)
}

// Text reads a string.
func (r *Reader) Text() string { return string(r.take(r.Count())) }

func (r *Reader) take(n int) []byte {
	r.offset += n
	return r.Data[r.offset-n : r.offset : r.offset]
}

// ReadRecords reads a copy of what WriteRecords wrote.
func ReadRecords[T any](r *Reader) []T {
	data := r.Bytes()
	records := make([]T, len(data)/int(mem.SizeOf[T]()))
	copy(mem.BytesOf(records), data)
	return records
}
