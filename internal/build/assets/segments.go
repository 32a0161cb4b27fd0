package assets

// Go's linker leaves every run of zeros out of a wasm module's data, which cuts that into 100,000 segments.
// wazero pays for each of them at every start, so its builds get the zeros back. A page's do not: its start
// takes longer the more bytes the module has.

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"os"
	"slices"
)

const (
	wasmHeaderSize = 8
	dataSectionID  = 11
	// maxGap is the longest run of zeros that is worth storing to save a segment.
	maxGap = 1024
)

// segmentStart is how a segment for the first memory begins: its kind, and the opcode i32.const of its address.
var segmentStart = []byte{0, 0x41}

const endOpcode = 0x0b

var errModule = errors.New("the data of Go's wasm module is not laid out as expected")

type segment struct {
	address uint64
	data    []byte
}

// mergeSegmentsIn rewrites a module so that it fills its memory alike from few segments.
func mergeSegmentsIn(path string) error {
	module, err := os.ReadFile(path)
	if err == nil {
		module, err = mergeSegments(module)
	}
	if err != nil {
		return err
	}
	return os.WriteFile(path, module, 0o644)
}

func mergeSegments(module []byte) ([]byte, error) {
	for at := wasmHeaderSize; at < len(module); {
		size, width := binary.Uvarint(module[at+1:])
		start := at + 1 + width
		end := start + int(size)
		if module[at] == dataSectionID {
			segments, err := readSegments(module[start:end])
			section := writeSegments(join(segments))
			header := binary.AppendUvarint([]byte{dataSectionID}, uint64(len(section)))
			return slices.Concat(module[:at], header, section, module[end:]), err
		}
		at = end
	}
	return nil, errModule
}

func readSegments(section []byte) (segments []segment, _ error) {
	// No address is negative, so its signed form reads as an unsigned one.
	number := func() uint64 {
		value, width := binary.Uvarint(section)
		section = section[width:]
		return value
	}
	for range number() {
		if !bytes.HasPrefix(section, segmentStart) {
			return nil, errModule
		}
		section = section[len(segmentStart):]
		address := number()
		section = section[1:] // endOpcode
		size := number()
		segments = append(segments, segment{address, section[:size]})
		section = section[size:]
	}
	return segments, nil
}

// join makes one segment of those that lie near each other. They must not overlap.
func join(segments []segment) (joined []segment) {
	slices.SortFunc(segments, func(a, b segment) int { return cmp.Compare(a.address, b.address) })
	var filledTo uint64
	for _, s := range segments {
		if len(joined) == 0 || s.address > filledTo+maxGap {
			joined = append(joined, segment{address: s.address})
			filledTo = s.address
		}
		last := &joined[len(joined)-1]
		last.data = append(last.data, make([]byte, s.address-filledTo)...)
		last.data = append(last.data, s.data...)
		filledTo = s.address + uint64(len(s.data))
	}
	return joined
}

func writeSegments(segments []segment) []byte {
	section := binary.AppendUvarint(nil, uint64(len(segments)))
	for _, s := range segments {
		section = append(section, segmentStart...)
		section = appendSigned(section, s.address)
		section = append(section, endOpcode)
		section = binary.AppendUvarint(section, uint64(len(s.data)))
		section = append(section, s.data...)
	}
	return section
}

// appendSigned writes a number that is not negative as signed LEB128, whose last byte has a clear sign bit.
func appendSigned(to []byte, value uint64) []byte {
	const signBit, moreBit = 0x40, 0x80
	for ; value >= signBit; value >>= 7 {
		to = append(to, byte(value)|moreBit)
	}
	return append(to, byte(value))
}
