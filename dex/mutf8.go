package dex

import (
	"cmp"
	"unicode/utf16"
	"unicode/utf8"
)

// MUTF-8 encodes each UTF-16 unit on its own, lone surrogates too, and NUL in two bytes.

// nextUnit decodes the first UTF-16 unit of s. A malformed byte gives U+FFFD
// and size 1.
func nextUnit(s string) (unit uint16, size int) {
	switch b := s[0]; {
	case b < 0x80:
		return uint16(b), 1
	case b&0xe0 == 0xc0 && len(s) >= 2 && s[1]&0xc0 == 0x80:
		return uint16(b&0x1f)<<6 | uint16(s[1]&0x3f), 2
	case b&0xf0 == 0xe0 && len(s) >= 3 && s[1]&0xc0 == 0x80 && s[2]&0xc0 == 0x80:
		return uint16(b&0x0f)<<12 | uint16(s[1]&0x3f)<<6 | uint16(s[2]&0x3f), 3
	}
	return utf8.RuneError, 1
}

// AppendUTF16 appends the UTF-16 units of a MUTF-8 string.
func AppendUTF16(units []uint16, s string) []uint16 {
	for s != "" {
		u, size := nextUnit(s)
		units = append(units, u)
		s = s[size:]
	}
	return units
}

// AppendMUTF8 appends UTF-16 units in MUTF-8.
func AppendMUTF8(b []byte, units ...uint16) []byte {
	for _, u := range units {
		switch {
		case u != 0 && u < 0x80:
			b = append(b, byte(u))
		case u < 0x800:
			b = append(b, 0xc0|byte(u>>6), 0x80|byte(u&0x3f))
		default:
			b = append(b, 0xe0|byte(u>>12), 0x80|byte(u>>6&0x3f), 0x80|byte(u&0x3f))
		}
	}
	return b
}

// UTF16Len returns the number of UTF-16 units in a well-formed MUTF-8 string.
func UTF16Len(s string) int {
	n := 0
	for i := range len(s) {
		if s[i]&0xc0 != 0x80 {
			n++
		}
	}
	return n
}

// ValidMUTF8 reports whether s is well-formed, with each unit in its one encoding.
func ValidMUTF8(s string) bool {
	for s != "" {
		if s[0]-1 < 0x7f {
			s = s[1:]
			continue
		}
		u, size := nextUnit(s)
		if size == 1 || size == 2 && u != 0 && u < 0x80 || size == 3 && u < 0x800 {
			return false
		}
		s = s[size:]
	}
	return true
}

func isPlainASCII(s string) bool {
	for i := range len(s) {
		if s[i]-1 >= 0x7f {
			return false
		}
	}
	return true
}

// ToUTF8 converts MUTF-8 for display. A lone surrogate becomes U+FFFD.
func ToUTF8(s string) string {
	if isPlainASCII(s) {
		return s
	}
	return string(utf16.Decode(AppendUTF16(nil, s)))
}

// FromUTF8 converts UTF-8 to MUTF-8.
func FromUTF8(s string) string {
	if isPlainASCII(s) {
		return s
	}
	return string(AppendMUTF8(nil, utf16.Encode([]rune(s))...))
}

// CompareStrings orders MUTF-8 strings by UTF-16 unit, as the string table does.
func CompareStrings(a, b string) int {
	for i := range min(len(a), len(b)) {
		if x, y := a[i], b[i]; x != y {
			// Bytes sort as units do, except 0xc0, which starts only NUL.
			switch {
			case x == 0xc0:
				return -1
			case y == 0xc0:
				return 1
			}
			return cmp.Compare(x, y)
		}
	}
	return cmp.Compare(len(a), len(b))
}
