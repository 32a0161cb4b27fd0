// Package proto reads the resources of an app bundle (.aab), which holds its table and its XML as protocol
// buffers. It gives them the forms that they have in an APK. The numbers of fields are those of AAPT2's
// Resources.proto and Configuration.proto.
package proto

import (
	"iter"

	"google.golang.org/protobuf/encoding/protowire"

	"github.com/dextab/dextab/dex/res/chunk"
)

// message is an encoded message. One that is malformed seems to end early, and leaves an error in its file.
type message struct {
	chunk.Bytes
	err *error // the first in the file
}

func open(name string, data []byte) message {
	return message{chunk.Bytes{File: name, Data: data}, new(error)}
}

func (m message) fail(at int, format string, args ...any) {
	if *m.err == nil {
		*m.err = m.Errorf(at, format, args...)
	}
}

// field is a field's value: a number, or else a message or a string.
type field struct {
	message
	number uint32
}

func (m message) fields() iter.Seq2[protowire.Number, field] {
	return func(yield func(protowire.Number, field) bool) {
		for at := 0; at < len(m.Data); {
			tag, kind, size := protowire.ConsumeField(m.Data[at:])
			if size < 0 {
				m.fail(at, "a field of the protocol buffer is malformed")
				return
			}
			_, _, tagSize := protowire.ConsumeTag(m.Data[at:])
			payload := m.Data[at+tagSize : at+size]
			at += size
			f := field{message: message{err: m.err}}
			switch kind {
			case protowire.VarintType:
				number, _ := protowire.ConsumeVarint(payload)
				f.number = uint32(number)
			case protowire.Fixed32Type:
				f.number, _ = protowire.ConsumeFixed32(payload)
			case protowire.BytesType:
				data, _ := protowire.ConsumeBytes(payload)
				f.Bytes = chunk.Bytes{File: m.File, Offset: m.Offset + at - len(data), Data: data}
			}
			if !yield(tag, f) {
				return
			}
		}
	}
}

// each yields the values of a repeated field.
func (m message) each(tag protowire.Number) iter.Seq[field] {
	return func(yield func(field) bool) {
		for found, f := range m.fields() {
			if found == tag && !yield(f) {
				return
			}
		}
	}
}

func (m message) lookup(tag protowire.Number) (field, bool) {
	for f := range m.each(tag) {
		return f, true
	}
	return field{message: message{err: m.err}}, false
}

// get returns a field, which is zero or empty if it is absent.
func (m message) get(tag protowire.Number) field {
	f, _ := m.lookup(tag)
	return f
}

func (m message) text(tag protowire.Number) string { return string(m.get(tag).Data) }
