package zlib

const quickBits = 9

// decoder reads one Huffman code.
type decoder struct {
	// quick maps the next bits to symbol<<4 | length, or to zero where the code is longer.
	quick [1 << quickBits]uint16
	// count and sorted give the symbols in the order of their codes.
	count  [maxCodeBits + 1]uint16
	sorted [literalCodes + 2]uint16
}

// noSymbol is what a decoder reads from bits that are no code.
const noSymbol = 1 << 10

// build reports whether the lengths make a code. It may be incomplete only if it has one symbol or none.
func (d *decoder) build(lengths []uint8) bool {
	*d = decoder{}
	for _, n := range lengths {
		d.count[n]++
	}
	var start [maxCodeBits + 2]uint16
	unused := 1
	for n := 1; n <= maxCodeBits; n++ {
		unused = unused<<1 - int(d.count[n])
		if unused < 0 {
			return false
		}
		start[n+1] = start[n] + d.count[n]
	}
	if unused > 0 && start[maxCodeBits+1] != d.count[1] {
		return false
	}
	var codes [literalCodes + 2]uint16
	assignCodes(codes[:], lengths)
	for symbol, n := range lengths {
		if n == 0 {
			continue
		}
		d.sorted[start[n]] = uint16(symbol)
		start[n]++
		for i := int(codes[symbol]); n <= quickBits && i < len(d.quick); i += 1 << n {
			d.quick[i] = uint16(symbol)<<4 | uint16(n)
		}
	}
	return true
}

// peek returns the symbol that bits start with, and the length of its code.
func (d *decoder) peek(bits uint64) (symbol, length uint32) {
	if entry := uint32(d.quick[bits&(1<<quickBits-1)]); entry != 0 {
		return entry >> 4, entry & 15
	}
	rank, passed := 0, 0
	for length = 1; length <= maxCodeBits; length++ {
		rank = rank<<1 | int(bits&1)
		bits >>= 1
		count := int(d.count[length])
		if rank < count {
			return uint32(d.sorted[passed+rank]), length
		}
		rank = rank - count
		passed = passed + count
	}
	return noSymbol, 1
}
