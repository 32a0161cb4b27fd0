package wazerohost

import (
	"encoding/binary"
	"slices"
)

// typesOf returns a module that has nothing but the type section of a valid module.
//
// wazero matches an import by the number that its runtime gave to the function's type, in order
// of first sight. Two runtimes that start with the same types can link to each other.
func typesOf(module []byte) []byte {
	const headerSize, typeSection = 8, 1
	for rest := module[headerSize:]; len(rest) > 0; {
		size, n := binary.Uvarint(rest[1:])
		end := 1 + n + int(size)
		if rest[0] == typeSection {
			return slices.Concat(module[:headerSize], rest[:end])
		}
		rest = rest[end:]
	}
	return module[:headerSize]
}
