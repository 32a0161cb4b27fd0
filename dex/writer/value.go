package writer

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/model"
)

func appendULEB(b []byte, values ...uint32) []byte {
	for _, v := range values {
		b = binary.AppendUvarint(b, uint64(v))
	}
	return b
}

func appendSLEB(b []byte, v int32) []byte {
	for ; v < -0x40 || v >= 0x40; v >>= 7 {
		b = append(b, byte(v)|0x80)
	}
	return append(b, byte(v)&0x7f)
}

func (p *pool) appendArray(b []byte, values []model.Value) []byte {
	b = appendULEB(b, uint32(len(values)))
	for i := range values {
		b = p.appendValue(b, &values[i])
	}
	return b
}

func (p *pool) appendAnnotation(b []byte, a *model.Annotation) []byte {
	b = appendULEB(b, p.types.index[a.Type], uint32(len(a.Elements)))
	elements := slices.Clone(a.Elements)
	slices.SortStableFunc(elements, func(a, b model.Element) int { return dex.CompareStrings(a.Name, b.Name) })
	for i := range elements {
		b = p.appendValue(appendULEB(b, p.strings.index[elements[i].Name]), &elements[i].Value)
	}
	return b
}

// appendValue stores a number in as few bytes as keep its value.
func (p *pool) appendValue(b []byte, v *model.Value) []byte {
	n, significant := v.Bits, 0
	switch v.Kind {
	case dex.ValueNull, dex.ValueBoolean:
		return append(b, byte(v.Kind)|byte(n)<<5)
	case dex.ValueArray:
		return p.appendArray(append(b, byte(v.Kind)), v.Array)
	case dex.ValueAnnotation:
		return p.appendAnnotation(append(b, byte(v.Kind)), v.Annotation)
	case dex.ValueByte, dex.ValueShort, dex.ValueInt, dex.ValueLong:
		significant = bits.Len64(n^uint64(int64(n)>>63)) + 1
	case dex.ValueFloat, dex.ValueDouble:
		if v.Kind == dex.ValueFloat {
			n <<= 32
		}
		dropped := min(bits.TrailingZeros64(n)&^7, 56)
		n = n >> dropped
		significant = 64 - dropped
	case dex.ValueChar:
		significant = bits.Len64(n)
	default:
		n = uint64(p.indexOf(v.Kind.IndexKind(), &v.Ref))
		significant = bits.Len64(n)
	}
	size := max(1, (significant+7)/8)
	b = append(b, byte(v.Kind)|byte(size-1)<<5)
	return binary.LittleEndian.AppendUint64(b, n)[:len(b)+size]
}
