package proto

import (
	"google.golang.org/protobuf/encoding/protowire"

	"github.com/dextab/dextab/dex/res/value"
)

// The fields of an Item, of which it has one.
const (
	itemReference = 1
	itemString    = 2
	itemRawString = 3
	itemStyled    = 4
	itemFile      = 5
	itemID        = 6
	itemPrimitive = 7
)

func readItem(m message) value.Item {
	for tag, f := range m.fields() {
		switch tag {
		case itemReference:
			return value.Item{Value: readReference(f.message)}
		case itemString, itemRawString, itemFile:
			return value.StringItem(f.text(1))
		case itemStyled:
			return readStyled(f.message)
		case itemID:
			return value.Item{Value: value.Bool(false)}
		case itemPrimitive:
			return value.Item{Value: readPrimitive(f.message)}
		}
	}
	return value.Item{}
}

func readReference(m message) value.Value {
	const isAttribute, id = 1, 2
	if m.get(isAttribute).number != 0 {
		return value.Value{Type: value.Attribute, Data: m.get(id).number}
	}
	return value.Value{Type: value.Reference, Data: m.get(id).number}
}

func readID(reference field) value.ID { return value.ID(readReference(reference.message).Data) }

func readStyled(m message) value.Item {
	const text, spans = 1, 2
	const tag, first, last = 1, 2, 3
	item := value.StringItem(m.text(text))
	for s := range m.each(spans) {
		span := value.Span{Tag: s.text(tag), First: s.get(first).number, Last: s.get(last).number}
		item.Text.Spans = append(item.Text.Spans, span)
	}
	return item
}

// The fields of a Primitive, of which it has one.
const (
	primitiveEmpty   = 2
	primitiveBoolean = 8
)

var primitiveTypes = [...]value.Type{
	3: value.Float, 4: value.Dimension, 5: value.Fraction, 6: value.Decimal, 7: value.Hex,
	9: value.ARGB8, 10: value.RGB8, 11: value.ARGB4, 12: value.RGB4, 13: value.Dimension, 14: value.Fraction,
}

func readPrimitive(m message) value.Value {
	for tag, f := range m.fields() {
		switch {
		case tag == primitiveEmpty:
			return value.Empty
		case tag == primitiveBoolean:
			return value.Bool(f.number != 0)
		case tag < protowire.Number(len(primitiveTypes)):
			return value.Value{Type: primitiveTypes[tag], Data: f.number}
		}
	}
	return value.Value{}
}
