// Package zlib implements RFC 1950 and 1951 for java.util.zip.
//
// It differs from compress/flate in the three ways that Java needs. The caller pushes input and
// offers room for output, and a stream stops and resumes at any byte. A stream holds no pointers,
// so it can live in a Java array, where the heap limit bounds it and the collector frees it. And
// at levels 1 to 9 the Deflater makes the same choices as zlib, so that sizes and checksums of
// compressed data are those that programs see on other Java runtimes.
package zlib

import "math/bits"

const (
	windowSize = 1 << 15
	minMatch   = 3
	maxMatch   = 258

	endOfBlock    = 256
	literalCodes  = 286 // literals, the end of a block, and match lengths
	distanceCodes = 30
	lengthCodes   = 19 // of the code in which a block's header gives its code lengths
	maxCodeBits   = 15
)

// The kinds of block.
const (
	blockStored = iota
	blockFixed
	blockDynamic
)

// lengthCodeOrder is the order in which a header lists the lengths of its own code.
var lengthCodeOrder = [lengthCodes]uint8{16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15}

// repeats describes the header's symbols 16, 17 and 18.
var repeats = [3]struct{ least, extraBits uint32 }{{3, 2}, {3, 3}, {11, 7}}

// matchLength returns the shortest match of a symbol above endOfBlock, and the bits that add to it.
func matchLength(symbol uint32) (base, extraBits uint32) {
	switch i := symbol - endOfBlock - 1; {
	case i < 8:
		return i + minMatch, 0
	case symbol == literalCodes-1:
		return maxMatch, 0
	default:
		return (4+i&3)<<(i/4-1) + minMatch, i/4 - 1
	}
}

func lengthSymbol(length uint32) uint32 {
	switch n := length - minMatch; {
	case n < 8:
		return endOfBlock + 1 + n
	case length == maxMatch:
		return literalCodes - 1
	default:
		extraBits := uint32(bits.Len32(n)) - 3
		return endOfBlock + 1 + 4*extraBits + n>>extraBits
	}
}

// matchDistance returns the least distance of a symbol, and the bits that add to it.
func matchDistance(symbol uint32) (base, extraBits uint32) {
	if symbol < 4 {
		return symbol + 1, 0
	}
	return (2+symbol&1)<<(symbol/2-1) + 1, symbol/2 - 1
}

func distanceSymbol(distance uint32) uint32 {
	n := distance - 1
	if n < 4 {
		return n
	}
	extraBits := uint32(bits.Len32(n)) - 2
	return 2*extraBits + n>>extraBits
}

// fixedLengths returns the code lengths of a fixed block.
func fixedLengths() (literals [literalCodes + 2]uint8, distances [distanceCodes + 2]uint8) {
	for i := range literals {
		switch {
		case i < 144 || i >= 280:
			literals[i] = 8
		case i < 256:
			literals[i] = 9
		default:
			literals[i] = 7
		}
	}
	for i := range distances {
		distances[i] = 5
	}
	return literals, distances
}

// assignCodes gives each symbol its canonical code, in the order in which its bits are sent.
func assignCodes(codes []uint16, lengths []uint8) {
	var next [maxCodeBits + 2]uint16
	for _, n := range lengths {
		next[n+1]++
	}
	next[1] = 0
	for n := 2; n <= maxCodeBits; n++ {
		next[n] = (next[n] + next[n-1]) << 1
	}
	for symbol, n := range lengths {
		if n != 0 {
			codes[symbol] = bits.Reverse16(next[n]) >> (16 - n)
			next[n]++
		}
	}
}

// Adler32 continues a checksum, which starts as 1. hash/adler32 cannot start from a given sum.
func Adler32(sum uint32, p []byte) uint32 {
	const modulus, safeRun = 65521, 5552
	low, high := sum&0xffff, sum>>16
	for len(p) > 0 {
		run := p[:min(len(p), safeRun)]
		for _, b := range run {
			low += uint32(b)
			high += low
		}
		low = low % modulus
		high = high % modulus
		p = p[len(run):]
	}
	return high<<16 | low
}
