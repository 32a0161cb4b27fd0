package debug

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/dextab/dextab/runtime/core/mirror"
)

// Format writes a primitive of this shorty letter: a number as Java prints it, and a char as a literal.
func Format(shorty byte, v mirror.Value) string {
	switch shorty {
	case 'Z':
		return strconv.FormatBool(uint32(v) != 0)
	case 'C':
		return literal('\'', []uint16{uint16(v)})
	case 'J':
		return strconv.FormatInt(int64(v), 10)
	case 'F':
		return FormatFloat(float64(math.Float32frombits(uint32(v))), 32)
	case 'D':
		return FormatFloat(math.Float64frombits(uint64(v)), 64)
	}
	return strconv.Itoa(int(int32(v)))
}

// FormatFloat writes a float of 32 or 64 bits as Double.toString is specified to.
func FormatFloat(v float64, bits int) string {
	switch size := math.Abs(v); {
	case math.IsNaN(v):
		return "NaN"
	case math.IsInf(v, 1):
		return "Infinity"
	case math.IsInf(v, -1):
		return "-Infinity"
	case size == 0 || 1e-3 <= size && size < 1e7:
		text := strconv.FormatFloat(v, 'f', -1, bits)
		if !strings.Contains(text, ".") {
			text += ".0"
		}
		return text
	}
	text := strconv.FormatFloat(v, 'E', -1, bits)
	if !strings.Contains(text, ".") {
		text = strconv.FormatFloat(v, 'E', 1, bits) // The second digit is the nearest, as in 4.9E-324.
	}
	digits, exponent, _ := strings.Cut(text, "E")
	power, _ := strconv.Atoi(exponent) // It has just been written as a number.
	return digits + "E" + strconv.Itoa(power)
}

// Quote writes a string's UTF-16 units as a Java literal.
func Quote(units []uint16) string { return literal('"', units) }

// literal escapes what cannot be seen, and leaves the letters of any script as they are.
func literal(mark rune, units []uint16) string {
	const escaped, letters = "\b\t\n\f\r\\", `btnfr\`
	var text strings.Builder
	text.WriteRune(mark)
	for len(units) > 0 {
		r, width := nextRune(units)
		switch escape := strings.IndexRune(escaped, r); {
		case r == mark:
			text.WriteString(`\` + string(mark))
		case escape >= 0:
			text.WriteString(`\` + letters[escape:escape+1])
		case unicode.IsPrint(r):
			text.WriteRune(r)
		default:
			for _, unit := range units[:width] {
				fmt.Fprintf(&text, `\u%04x`, unit)
			}
		}
		units = units[width:]
	}
	text.WriteRune(mark)
	return text.String()
}

// nextRune returns the first character, which may be a lone surrogate, and how many units it takes.
func nextRune(units []uint16) (r rune, width int) {
	if len(units) > 1 {
		pair := utf16.DecodeRune(rune(units[0]), rune(units[1]))
		if pair != unicode.ReplacementChar {
			return pair, 2
		}
	}
	return rune(units[0]), 1
}
