package mirror

import (
	"iter"
	"strings"
)

// ShortyOf returns a type descriptor's letter in a shorty.
func ShortyOf(descriptor string) byte {
	if descriptor[0] == '[' {
		return 'L'
	}
	return descriptor[0]
}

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

var primitiveNames = [...]string{"boolean", "byte", "char", "short", "int", "long", "float", "double", "void"}

// NameOf turns a descriptor into what Class.getName returns.
func NameOf(descriptor string) string {
	switch descriptor[0] {
	case 'L':
		descriptor = descriptor[1 : len(descriptor)-1]
	case '[':
	default:
		return primitiveNames[strings.IndexByte(Primitives, descriptor[0])]
	}
	return strings.ReplaceAll(descriptor, "/", ".")
}

// SourceNameOf turns a descriptor into the type as source spells it, such as "int[]".
func SourceNameOf(descriptor string) string {
	element := strings.TrimLeft(descriptor, "[")
	return NameOf(element) + strings.Repeat("[]", len(descriptor)-len(element))
}

// DescriptorOf turns the name of a class or array, as Class.forName takes it, into a descriptor.
func DescriptorOf(name string) string {
	name = strings.ReplaceAll(name, ".", "/")
	if strings.HasPrefix(name, "[") {
		return name
	}
	return "L" + name + ";"
}

// Parameters yields the parameter types of a method descriptor.
func Parameters(descriptor string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest := descriptor[1:]; rest[0] != ')'; {
			n := len(rest) - len(strings.TrimLeft(rest, "[")) + 1
			if rest[n-1] == 'L' {
				n = strings.IndexByte(rest, ';') + 1
			}
			if !yield(rest[:n]) {
				return
			}
			rest = rest[n:]
		}
	}
}

// ReturnType returns the result type of a method descriptor.
func ReturnType(descriptor string) string {
	end := len("()")
	for parameter := range Parameters(descriptor) {
		end += len(parameter)
	}
	return descriptor[end:]
}
