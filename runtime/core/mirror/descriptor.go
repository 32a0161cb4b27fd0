package mirror

import (
	"strings"

	"github.com/dextab/dextab/dex"
)

// IsWide reports whether a shorty letter takes two vregs.
func IsWide(shorty byte) bool { return shorty == 'J' || shorty == 'D' }

// SizeShift returns the log2 of the bytes that a field or element of this shorty letter takes.
func SizeShift(shorty byte) uint8 {
	switch shorty {
	case 'Z', 'B':
		return 0
	case 'C', 'S':
		return 1
	case 'J', 'D':
		return 3
	}
	return 2
}

// Primitives lists the descriptors of the primitive types and void.
const Primitives = "ZBCSIJFDV"

// NameOf turns a descriptor into what Class.getName returns.
func NameOf(descriptor string) string {
	switch descriptor[0] {
	case 'L':
		descriptor = descriptor[1 : len(descriptor)-1]
	case '[':
	default:
		return dex.PrettyType(descriptor)
	}
	return strings.ReplaceAll(descriptor, "/", ".")
}
