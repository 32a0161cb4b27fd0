package interp

import (
	"math"
	"math/bits"
)

const (
	fractionBits = 52
	// spareBits is how far a significand can be shifted left within 64 bits.
	spareBits = 63 - fractionBits
)

// Remainder is Java's % on doubles, whose result is exact. It gives what math.Mod does, but divides
// the significands as integers instead of subtracting once for each bit of the quotient.
func Remainder(x, y float64) float64 {
	const infinity = 0x7ff << fractionBits
	a, b := math.Float64bits(x)&^(1<<63), math.Float64bits(y)&^(1<<63)
	switch {
	case b == 0 || a >= infinity || b > infinity:
		return math.NaN()
	case a < b:
		return x
	}
	rest, high := unpackDouble(a)
	divisor, low := unpackDouble(b)
	for rest %= divisor; high > low; high -= spareBits {
		rest = rest << min(high-low, spareBits) % divisor
	}
	if rest != 0 {
		// The leading bit, once in its place, adds one to the exponent.
		shift := min(bits.LeadingZeros64(rest)-spareBits, low-1)
		rest = rest<<shift + uint64(low-1-shift)<<fractionBits
	}
	return math.Float64frombits(rest | math.Float64bits(x)&(1<<63))
}

// unpackDouble returns the significand and biased exponent of a finite magnitude.
func unpackDouble(magnitude uint64) (significand uint64, exponent int) {
	exponent = int(magnitude >> fractionBits)
	if exponent == 0 {
		return magnitude, 1
	}
	return magnitude&(1<<fractionBits-1) | 1<<fractionBits, exponent
}
