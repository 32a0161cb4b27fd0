// Package value defines what a resource is called and what it can hold.
package value

import (
	"fmt"
	"math"
)

// ID is a resource's number: a byte for its package, a byte for its type, and two for its entry.
type ID uint32

// The usual numbers of packages.
const (
	LibraryPackage  = 0x00 // a shared library, which gets its number when it is loaded
	PlatformPackage = 0x01
	AppPackage      = 0x7f
)

// NewID puts an ID together.
func NewID(pkg, typ uint8, entry uint16) ID { return ID(pkg)<<24 | ID(typ)<<16 | ID(entry) }

// Package returns the number of the resource's package.
func (id ID) Package() uint8 { return uint8(id >> 24) }

// Type returns the number of the resource's type in its package. The first is 1.
func (id ID) Type() uint8 { return uint8(id >> 16) }

// Entry returns the resource's index in its type.
func (id ID) Entry() uint16 { return uint16(id) }

func (id ID) String() string { return fmt.Sprintf("0x%08x", uint32(id)) }

// Type says how to read a Value's Data. The numbers are those of android.util.TypedValue.
type Type uint8

// The types of values.
const (
	Null             Type = 0x00 // Data is 0 for no value, or 1 for @empty
	Reference        Type = 0x01 // Data is an ID; 0 is @null
	Attribute        Type = 0x02 // Data is the ID of an attribute, whose value is in a theme
	String           Type = 0x03 // Data is an index in a pool of strings
	Float            Type = 0x04
	Dimension        Type = 0x05
	Fraction         Type = 0x06
	DynamicReference Type = 0x07 // a Reference whose package is numbered when it is loaded
	DynamicAttribute Type = 0x08
	Decimal          Type = 0x10
	Hex              Type = 0x11
	Boolean          Type = 0x12
	ARGB8            Type = 0x1c // The four colours differ only in how they were written.
	RGB8             Type = 0x1d
	ARGB4            Type = 0x1e
	RGB4             Type = 0x1f
	// Unwritten is our own. It stands for a public resource of Android that our platform lacks.
	Unwritten Type = 0xfe
)

// Value is a typed word.
type Value struct {
	Type Type
	Data uint32
}

// Empty is @empty: a value that is absent on purpose, so that no style or theme fills it in.
var Empty = Value{Null, 1}

// Bool returns the value of a boolean.
func Bool(b bool) Value {
	if b {
		return Value{Boolean, math.MaxUint32}
	}
	return Value{Boolean, 0}
}

// IsUndefined reports whether there is no value, not even Empty.
func (v Value) IsUndefined() bool { return v.Type == Null && v != Empty }

// IsInteger reports whether Data is a plain number, as it also is for booleans and colours.
func (v Value) IsInteger() bool { return v.Type >= Decimal && v.Type <= RGB4 }

// Span is markup on a range of a text.
type Span struct {
	Tag         string // with its attributes, as in "font;color=red"
	First, Last uint32 // both included, in UTF-16 units
}

// Text is a string with its markup.
type Text struct {
	String string
	Spans  []Span
}

// Item is a value apart from any pool: if its type is String, Text holds it and Data means nothing.
type Item struct {
	Value
	Text Text
}

// StringItem returns a string without markup.
func StringItem(s string) Item { return Item{Value{Type: String}, Text{String: s}} }

// String returns the item much as XML source would have it.
func (i Item) String() string {
	switch i.Type {
	case String:
		return i.Text.String
	case Null:
		return ""
	case Reference, DynamicReference:
		return "@" + ID(i.Data).String()
	case Attribute, DynamicAttribute:
		return "?" + ID(i.Data).String()
	case Float:
		return fmt.Sprint(math.Float32frombits(i.Data))
	case Dimension, Fraction:
		return formatComplex(i.Value)
	case Decimal:
		return fmt.Sprint(int32(i.Data))
	case Boolean:
		return fmt.Sprint(i.Data != 0)
	case ARGB8, RGB8, ARGB4, RGB4:
		return fmt.Sprintf("#%08x", i.Data)
	}
	return fmt.Sprintf("%#x", i.Data)
}
