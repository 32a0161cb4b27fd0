package dex

import "sort"

// The first code unit of each kind of payload. Its low byte is nop's opcode.
const (
	PackedSwitchIdent = 0x0100
	SparseSwitchIdent = 0x0200
	ArrayDataIdent    = 0x0300
)

// IsPayload reports whether a code unit at an instruction boundary starts a payload.
func IsPayload(unit uint16) bool {
	return unit == PackedSwitchIdent || unit == SparseSwitchIdent || unit == ArrayDataIdent
}

// Switch is a view of a packed or sparse switch payload.
type Switch struct{ units []uint16 }

// SwitchAt returns the switch payload that starts at pc.
func SwitchAt(insns []uint16, pc int) Switch { return Switch{insns[pc:]} }

// Packed reports whether the keys are consecutive.
func (s Switch) Packed() bool { return s.units[0] == PackedSwitchIdent }

// Len returns the number of cases.
func (s Switch) Len() int { return int(s.units[1]) }

func (s Switch) word(i int) int32 { return int32(join(s.units[2+2*i], s.units[3+2*i])) }

// Key returns the i'th case's value.
func (s Switch) Key(i int) int32 {
	if s.Packed() {
		return s.word(0) + int32(i)
	}
	return s.word(i)
}

// Target returns the i'th case's offset from the switch instruction.
func (s Switch) Target(i int) int32 {
	if s.Packed() {
		return s.word(1 + i)
	}
	return s.word(s.Len() + i)
}

// Lookup returns the offset from the switch instruction at which to go on:
// the key's case, or else the next instruction.
func (s Switch) Lookup(key int32) int32 {
	n := s.Len()
	if s.Packed() {
		if i := uint32(key - s.word(0)); i < uint32(n) {
			return s.word(1 + int(i))
		}
	} else if i := sort.Search(n, func(i int) bool { return s.word(i) >= key }); i < n && s.word(i) == key {
		return s.word(n + i)
	}
	return int32(Format31t.Units())
}

// ArrayData is a view of a fill-array-data payload.
type ArrayData struct {
	Width int    // bytes per element
	Len   int    // number of elements
	Bytes []byte // the elements, little-endian
}

// ArrayDataAt returns the fill-array-data payload that starts at pc.
func ArrayDataAt(insns []uint16, pc int) ArrayData {
	width, n := int(insns[pc+1]), int(join(insns[pc+2], insns[pc+3]))
	return ArrayData{width, n, bytesOf(insns[pc+4:])[:width*n]}
}

// Element returns the i'th element, sign-extended.
func (a ArrayData) Element(i int) int64 {
	return signExtend(littleEndian(a.Bytes[i*a.Width:][:a.Width]), a.Width)
}

// AppendSwitch appends a switch payload. The keys must ascend, and a packed
// payload keeps only the first.
func AppendSwitch(insns []uint16, packed bool, keys, targets []int32) []uint16 {
	ident := uint16(SparseSwitchIdent)
	if packed {
		ident = PackedSwitchIdent
		keys = keys[:1]
	}
	insns = append(insns, ident, uint16(len(targets)))
	for _, words := range [][]int32{keys, targets} {
		for _, w := range words {
			insns = append(insns, uint16(w), uint16(w>>16))
		}
	}
	return insns
}

// AppendArrayData appends a fill-array-data payload.
func AppendArrayData(insns []uint16, width int, elements []int64) []uint16 {
	n := len(elements)
	insns = append(insns, ArrayDataIdent, uint16(width), uint16(n), uint16(n>>16))
	start := len(insns)
	insns = append(insns, make([]uint16, (n*width+1)/2)...)
	out := bytesOf(insns[start:])
	for i, e := range elements {
		for b := range width {
			out[i*width+b] = byte(e >> (8 * b))
		}
	}
	return insns
}
