package zlib

// symbol is a literal byte if distance is zero, and otherwise a match.
type symbol struct{ value, distance uint16 }

// block collects the symbols of one block, and holds its bits until the caller has room for them.
type block struct {
	symbols      [1<<14 - 1]symbol
	count        int
	literalUses  [literalCodes]uint32
	distanceUses [distanceCodes]uint32

	// pending is large enough because the fixed code takes under four bytes for any symbol.
	pending    [1<<16 + 64]byte
	sent, size int
	bits       uint64
	bitCount   uint32
}

func (b *block) addLiteral(value byte) {
	b.symbols[b.count] = symbol{value: uint16(value)}
	b.count++
	b.literalUses[value]++
}

func (b *block) addMatch(length, distance int) {
	b.symbols[b.count] = symbol{uint16(length), uint16(distance)}
	b.count++
	b.literalUses[lengthSymbol(uint32(length))]++
	b.distanceUses[distanceSymbol(uint32(distance))]++
}

func (b *block) writeBits(value, n uint32) {
	b.bits |= uint64(value) << b.bitCount
	for b.bitCount += n; b.bitCount >= 8; b.bitCount -= 8 {
		b.pending[b.size] = byte(b.bits)
		b.size++
		b.bits >>= 8
	}
}

func (b *block) writeCode(c *code, symbol uint32) {
	b.writeBits(uint32(c.codes[symbol]), uint32(c.lengths[symbol]))
}

func (b *block) alignToByte() { b.writeBits(0, -b.bitCount%8) }

func (b *block) writeKind(kind uint32, last bool) {
	kind <<= 1
	if last {
		kind |= 1
	}
	b.writeBits(kind, 3)
}

func (b *block) writeStored(data []byte, last bool) {
	b.writeKind(blockStored, last)
	b.alignToByte()
	b.writeBits(uint32(len(data))|^uint32(len(data))<<16, 32)
	b.size += copy(b.pending[b.size:], data)
}

// writeBlock writes the symbols, which stand for data. That is nil if it is no longer at hand.
func (b *block) writeBlock(data []byte, last bool) {
	b.literalUses[endOfBlock] = 1
	var literals, distances code
	literals.build(b.literalUses[:], maxCodeBits)
	distances.build(b.distanceUses[:], maxCodeBits)
	var h header
	headerBits := h.build(&literals, &distances)
	fixedLiterals, fixedDistances := fixedLengths()
	dynamicSize := (3 + headerBits + b.cost(literals.lengths[:], distances.lengths[:]) + 7) / 8
	fixedSize := (3 + b.cost(fixedLiterals[:], fixedDistances[:]) + 7) / 8
	switch {
	case data != nil && uint32(len(data))+4 <= min(dynamicSize, fixedSize):
		b.writeStored(data, last)
	case fixedSize <= dynamicSize:
		literals.lengths = fixedLiterals
		assignCodes(literals.codes[:], fixedLiterals[:])
		assignCodes(distances.codes[:], distances.lengths[:copy(distances.lengths[:], fixedDistances[:])])
		b.writeKind(blockFixed, last)
		b.writeSymbols(&literals, &distances)
	default:
		b.writeKind(blockDynamic, last)
		h.write(b, &literals, &distances)
		b.writeSymbols(&literals, &distances)
	}
	b.count = 0
	clear(b.literalUses[:])
	clear(b.distanceUses[:])
}

// cost returns the bits that the symbols take with these code lengths.
func (b *block) cost(literals, distances []uint8) (bits uint32) {
	for s, uses := range b.literalUses {
		bits += uses * uint32(literals[s])
		if s > endOfBlock {
			_, extraBits := matchLength(uint32(s))
			bits += uses * extraBits
		}
	}
	for s, uses := range b.distanceUses {
		_, extraBits := matchDistance(uint32(s))
		bits += uses * (uint32(distances[s]) + extraBits)
	}
	return bits
}

func (b *block) writeSymbols(literals, distances *code) {
	for _, s := range b.symbols[:b.count] {
		value, distance := uint32(s.value), uint32(s.distance)
		if distance == 0 {
			b.writeCode(literals, value)
			continue
		}
		symbol := lengthSymbol(value)
		base, extraBits := matchLength(symbol)
		b.writeCode(literals, symbol)
		b.writeBits(value-base, extraBits)
		symbol = distanceSymbol(distance)
		base, extraBits = matchDistance(symbol)
		b.writeCode(distances, symbol)
		b.writeBits(distance-base, extraBits)
	}
	b.writeCode(literals, endOfBlock)
}

// header is the run-length coded form in which a dynamic block gives its code lengths.
type header struct {
	runs   [literalCodes + distanceCodes]struct{ symbol, length uint8 }
	count  int
	uses   [lengthCodes]uint32
	code   code
	listed uint32 // how many of its own code's lengths it gives
}

func (h *header) add(symbol uint8, length int) {
	h.runs[h.count].symbol = symbol
	h.runs[h.count].length = uint8(length)
	h.count++
	h.uses[symbol]++
}

func (h *header) addLengths(lengths []uint8) {
	for i := 0; i < len(lengths); {
		value := lengths[i]
		run := 1
		most := 6
		spelled := 0 // a repeat needs the value before it
		if value == 0 {
			most = 138
		} else if i == 0 || lengths[i-1] != value {
			spelled = 1
		}
		for run < most+spelled && i+run < len(lengths) && lengths[i+run] == value {
			run++
		}
		i += run
		if run-spelled < 3 {
			spelled = run
		}
		for range spelled {
			h.add(value, 1)
		}
		run -= spelled
		switch {
		case run == 0:
		case value != 0:
			h.add(16, run)
		case run <= 10:
			h.add(17, run)
		default:
			h.add(18, run)
		}
	}
}

// build returns the size of the header in bits.
func (h *header) build(literals, distances *code) uint32 {
	h.addLengths(literals.lengths[:literals.size])
	h.addLengths(distances.lengths[:distances.size])
	h.code.build(h.uses[:], 7)
	for h.listed = lengthCodes; h.listed > 4 && h.code.lengths[lengthCodeOrder[h.listed-1]] == 0; {
		h.listed--
	}
	bits := 14 + 3*h.listed
	for s, uses := range h.uses {
		bits += uses * uint32(h.code.lengths[s])
		if s >= 16 {
			bits += uses * repeats[s-16].extraBits
		}
	}
	return bits
}

func (h *header) write(b *block, literals, distances *code) {
	b.writeBits(uint32(literals.size-257)|uint32(distances.size-1)<<5|(h.listed-4)<<10, 14)
	for _, s := range lengthCodeOrder[:h.listed] {
		b.writeBits(uint32(h.code.lengths[s]), 3)
	}
	for _, run := range h.runs[:h.count] {
		b.writeCode(&h.code, uint32(run.symbol))
		if run.symbol >= 16 {
			repeat := repeats[run.symbol-16]
			b.writeBits(uint32(run.length)-repeat.least, repeat.extraBits)
		}
	}
}
