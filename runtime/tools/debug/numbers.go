package debug

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/dextab/dextab/runtime/core/mirror"
)

// maxWords bounds the 32-bit words of a number that is turned into digits, which takes more than linear time.
const maxWords = 256

// bigInteger returns a BigInteger in decimal, or else false and how large it is.
func bigInteger(o *mirror.Object) (text string, ok bool) {
	words := primitivesIn[uint32](o, "mag")
	if len(words) > maxWords {
		return fmt.Sprintf("(about %.0f digits)", float64(len(words))*32*math.Log10(2)), false
	}
	var bytes []byte
	for _, word := range words {
		bytes = binary.BigEndian.AppendUint32(bytes, word)
	}
	n := new(big.Int).SetBytes(bytes)
	if intIn(o, "signum") < 0 {
		n.Neg(n)
	}
	return n.String(), true
}

// bigDecimal writes a BigDecimal as its toString does.
func bigDecimal(o *mirror.Object) string {
	compact := longIn(o, "intCompact")
	unscaled := strconv.FormatInt(compact, 10)
	if compact == math.MinInt64 { // It does not fit a long.
		text, ok := bigInteger(refIn(o, "intVal"))
		if !ok {
			return text
		}
		unscaled = text
	}
	digits := strings.TrimPrefix(unscaled, "-")
	sign := strings.TrimSuffix(unscaled, digits)
	scale := longIn(o, "scale")
	exponent := int64(len(digits)) - 1 - scale
	switch {
	case scale == 0:
		return unscaled
	case scale < 0 || exponent < -6:
		mantissa := strings.TrimSuffix(digits[:1]+"."+digits[1:], ".")
		return fmt.Sprintf("%s%sE%+d", sign, mantissa, exponent)
	case exponent < 0:
		return sign + "0." + strings.Repeat("0", int(-exponent-1)) + digits
	}
	return sign + digits[:exponent+1] + "." + digits[exponent+1:]
}
