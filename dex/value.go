package dex

// ValueKind is the type of an encoded value, numbered as in the file.
type ValueKind uint8

// The kinds of encoded value.
const (
	ValueByte         ValueKind = 0x00
	ValueShort        ValueKind = 0x02
	ValueChar         ValueKind = 0x03
	ValueInt          ValueKind = 0x04
	ValueLong         ValueKind = 0x06
	ValueFloat        ValueKind = 0x10
	ValueDouble       ValueKind = 0x11
	ValueMethodType   ValueKind = 0x15
	ValueMethodHandle ValueKind = 0x16
	ValueString       ValueKind = 0x17
	ValueType         ValueKind = 0x18
	ValueField        ValueKind = 0x19
	ValueMethod       ValueKind = 0x1a
	ValueEnum         ValueKind = 0x1b
	ValueArray        ValueKind = 0x1c
	ValueAnnotation   ValueKind = 0x1d
	ValueNull         ValueKind = 0x1e
	ValueBoolean      ValueKind = 0x1f
)

// IndexKind returns the table that a value of this kind points into, or IndexNone.
func (k ValueKind) IndexKind() IndexKind {
	switch k {
	case ValueMethodType:
		return IndexProto
	case ValueMethodHandle:
		return IndexMethodHandle
	case ValueString:
		return IndexString
	case ValueType:
		return IndexType
	case ValueField, ValueEnum:
		return IndexField
	case ValueMethod:
		return IndexMethod
	}
	return IndexNone
}

// Value is a constant: a static field's initial value, an annotation's
// element or a bootstrap argument.
type Value struct {
	Kind ValueKind
	// Bits is a sign-extended integer, a char, 0 or 1, the IEEE bits of a float
	// (in the low half) or a double, or an index.
	Bits       uint64
	Array      []Value
	Annotation *Annotation
}

// Index returns the value as an index into the table of Kind.IndexKind().
func (v Value) Index() uint32 { return uint32(v.Bits) }

// EncodedArray returns the values at off; offset 0 is the empty array. Those at
// a class's StaticValuesOff belong to its first static fields, in order.
func (f *File) EncodedArray(off uint32) []Value {
	if off == 0 {
		return nil
	}
	c := f.at(off)
	return c.array(0)
}

// MaxValueDepth limits how deeply arrays and annotations nest.
const MaxValueDepth = 64

func (c *cursor) array(depth int) []Value {
	n := c.count()
	values := make([]Value, 0, min(n, 64)) // an untrusted count must not size the allocation
	for ; n > 0 && !c.bad; n-- {
		values = append(values, c.value(depth))
	}
	return values
}

func (c *cursor) annotation(depth int) Annotation {
	a := Annotation{Type: c.uleb()}
	for n := c.count(); n > 0 && !c.bad; n-- {
		a.Elements = append(a.Elements, Element{c.uleb(), c.value(depth)})
	}
	return a
}

func (c *cursor) value(depth int) Value {
	head := c.u8()
	v, size := Value{Kind: ValueKind(head & 31)}, int(head>>5)+1
	if depth > MaxValueDepth || size > v.Kind.maxSize() {
		c.bad = true
		return v
	}
	switch v.Kind {
	case ValueNull:
	case ValueBoolean:
		v.Bits = uint64(size - 1)
	case ValueArray:
		v.Array = c.array(depth + 1)
	case ValueAnnotation:
		a := c.annotation(depth + 1)
		v.Annotation = &a
	case ValueByte, ValueShort, ValueInt, ValueLong:
		v.Bits = uint64(signExtend(littleEndian(c.bytes(size)), size))
	case ValueFloat, ValueDouble: // stored without their low zero bytes
		v.Bits = littleEndian(c.bytes(size)) << (8 * (v.Kind.maxSize() - size))
	default:
		v.Bits = littleEndian(c.bytes(size))
	}
	return v
}

// maxSize returns one more than the largest size field that the kind allows,
// or 0 for an unknown kind.
func (k ValueKind) maxSize() int {
	switch k {
	case ValueByte, ValueArray, ValueAnnotation, ValueNull:
		return 1
	case ValueShort, ValueChar, ValueBoolean:
		return 2
	case ValueLong, ValueDouble:
		return 8
	case ValueInt, ValueFloat:
		return 4
	}
	if k.IndexKind() != IndexNone {
		return 4
	}
	return 0
}

// ValueKindOf returns the kind of a primitive type's values, or ValueNull for a
// reference type. With zero Bits, that is the type's default value.
func ValueKindOf(descriptor string) ValueKind {
	switch descriptor[0] {
	case 'Z':
		return ValueBoolean
	case 'B':
		return ValueByte
	case 'C':
		return ValueChar
	case 'S':
		return ValueShort
	case 'I':
		return ValueInt
	case 'J':
		return ValueLong
	case 'F':
		return ValueFloat
	case 'D':
		return ValueDouble
	}
	return ValueNull
}
