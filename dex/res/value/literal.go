package value

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// The units of dimensions and of fractions, by their numbers.
var (
	dimensionUnits = []string{"px", "dp", "sp", "pt", "in", "mm"}
	fractionUnits  = []string{"%", "%p"}
)

// A dimension or a fraction is a fixed-point number with a unit: 24 bits of signed mantissa, then
// 2 unused bits, 2 bits of radix and 4 of unit. The radix chooses how many bits follow the point.
const (
	mantissaShift = 8
	mantissaBits  = 23 // without the sign
	radixShift    = 4
	unitMask      = 0xf
)

var fractionBitsByRadix = [4]int{0, 7, 15, 23}

// Magnitude returns the number in a dimension or a fraction, without its unit.
func (v Value) Magnitude() float32 {
	mantissa := int32(v.Data) >> mantissaShift
	return float32(math.Ldexp(float64(mantissa), -fractionBitsByRadix[v.Data>>radixShift&3]))
}

func formatComplex(v Value) string {
	unit := int(v.Data & unitMask)
	switch {
	case v.Type == Dimension && unit < len(dimensionUnits):
		return fmt.Sprint(v.Magnitude(), dimensionUnits[unit])
	case v.Type == Fraction && unit < len(fractionUnits):
		return fmt.Sprint(v.Magnitude()*100, fractionUnits[unit])
	}
	return fmt.Sprint(v.Magnitude())
}

// packComplex takes the radix that keeps the most of the number. It fails if the number is too large.
func packComplex(typ Type, number float32, unit int) (Value, bool) {
	fixed := math.Floor(math.Ldexp(math.Abs(float64(number)), mantissaBits) + 0.5)
	if fixed >= 1<<(2*mantissaBits) {
		return Value{}, false
	}
	bits := uint64(fixed)
	radix := 0
	if isWhole := bits%(1<<mantissaBits) == 0; !isWhole {
		radix = len(fractionBitsByRadix) - 1
	}
	for bits>>(mantissaBits-fractionBitsByRadix[radix]) >= 1<<mantissaBits {
		radix--
	}
	mantissa := int32(bits >> (mantissaBits - fractionBitsByRadix[radix]))
	if number < 0 {
		mantissa = -mantissa
	}
	return Value{typ, uint32(mantissa)<<mantissaShift | uint32(radix<<radixShift|unit)}, true
}

// ParseLiteral reads a colour, a boolean or a number, as far as formats allows each.
func ParseLiteral(text string, formats Format) (Value, bool) {
	text = strings.TrimSpace(text)
	for _, kind := range []struct {
		format Format
		parse  func(string) (Value, bool)
	}{
		{FormatColor, parseColor},
		{FormatBoolean, parseBool},
		{FormatInteger, parseInteger},
		{FormatFloat, parseFloat},
		{FormatDimension, parseDimension},
		{FormatFraction, parseFraction},
	} {
		if formats&kind.format == 0 {
			continue
		}
		if v, ok := kind.parse(text); ok {
			return v, true
		}
	}
	return Value{}, false
}

func parseColor(text string) (Value, bool) {
	digits, isColor := strings.CutPrefix(text, "#")
	number, err := strconv.ParseUint(digits, 16, 32)
	if !isColor || err != nil {
		return Value{}, false
	}
	const opaque = 0xff000000
	color := uint32(number)
	doubled := (color&0xf000<<12 | color&0xf00<<8 | color&0xf0<<4 | color&0xf) * 0x11
	switch len(digits) {
	case 3:
		return Value{RGB4, opaque | doubled}, true
	case 4:
		return Value{ARGB4, doubled}, true
	case 6:
		return Value{RGB8, opaque | color}, true
	case 8:
		return Value{ARGB8, color}, true
	}
	return Value{}, false
}

func parseBool(text string) (Value, bool) {
	isTrue := strings.EqualFold(text, "true")
	return Bool(isTrue), isTrue || strings.EqualFold(text, "false")
}

func parseInteger(text string) (Value, bool) {
	if digits, isHex := strings.CutPrefix(text, "0x"); isHex {
		number, err := strconv.ParseUint(digits, 16, 32)
		return Value{Hex, uint32(number)}, err == nil
	}
	number, err := strconv.ParseInt(text, 10, 32)
	return Value{Decimal, uint32(number)}, err == nil && text[0] != '+'
}

// parseNumber takes only digits, signs, points and exponents, so that a word such as "Infinity" stays a word.
func parseNumber(text string) (float32, bool) {
	number, err := strconv.ParseFloat(text, 32)
	return float32(number), err == nil && strings.Trim(text, "0123456789+-.eE") == ""
}

func parseFloat(text string) (Value, bool) {
	number, ok := parseNumber(text)
	return Value{Float, math.Float32bits(number)}, ok
}

func parseDimension(text string) (Value, bool) {
	return parseComplex(strings.Replace(text, "dip", "dp", 1), Dimension, dimensionUnits, 1)
}

func parseFraction(text string) (Value, bool) {
	return parseComplex(text, Fraction, fractionUnits, 0.01)
}

func parseComplex(text string, typ Type, units []string, scale float32) (Value, bool) {
	for unit, name := range units {
		digits, hasUnit := strings.CutSuffix(text, name)
		if number, ok := parseNumber(digits); hasUnit && ok {
			return packComplex(typ, number*scale, unit)
		}
	}
	return Value{}, false
}
