package lir

import (
	"math/bits"

	"github.com/dextab/dextab/runtime/compiler/hgraph"
)

// Reciprocal is how to divide by a constant: multiply by Factor, shift right by Shift, and add one
// if the dividend is negative. For a Long, the shift applies to the dividend plus the high half of the product.
type Reciprocal struct {
	Factor int64
	Shift  uint8
}

// ReciprocalOf is the method of Granlund and Montgomery, for a positive divisor that is no power of two.
func ReciprocalOf(divisor uint64, t hgraph.Type) Reciprocal {
	log := bits.Len64(divisor)
	if t != hgraph.Long {
		return Reciprocal{int64(1<<(31+log)/divisor + 1), uint8(31 + log)}
	}
	quotient, _ := bits.Div64(1<<(log-1), 0, divisor)
	return Reciprocal{int64(quotient + 1), uint8(log - 1)}
}

// SmallDivisor returns the magnitude of a constant divisor from 2 to 2³¹-1, and otherwise zero.
func SmallDivisor(n *hgraph.Node) uint64 {
	if d := max(n.Aux, -n.Aux); n.Op == hgraph.Constant && d >= 2 && d < 1<<31 {
		return uint64(d)
	}
	return 0
}
