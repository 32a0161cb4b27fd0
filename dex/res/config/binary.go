package config

import (
	"bytes"
	"encoding/binary"
)

// Size is the length of the binary form, which starts with its own length. Older tools wrote less.
const Size = 64

// Where the parts of the locale lie.
const (
	languageAt       = 8
	regionAt         = 10
	scriptAt         = 36
	variantAt        = 40
	scriptComputedAt = 52
	numbersAt        = 53
)

// Decode reads the binary form. What data is too short for is not stated.
func Decode(data []byte) (c Config) {
	var b [Size]byte
	copy(b[:], data)
	for axis := range NumAxes {
		c.Axes[axis] = binary.LittleEndian.Uint16(b[axes[axis].offset:]) & axes[axis].mask
	}
	text := func(at, size int) string { return string(bytes.TrimRight(b[at:at+size], "\x00")) }
	c.Locale = Locale{
		Language: unpackCode(b[languageAt:], 'a'),
		Region:   unpackCode(b[regionAt:], '0'),
		Variant:  text(variantAt, 8),
		Numbers:  text(numbersAt, 8),
	}
	if b[scriptComputedAt] == 0 {
		c.Locale.Script = text(scriptAt, 4)
	}
	return c
}

// Encode returns the binary form.
func (c *Config) Encode() []byte {
	b := make([]byte, Size)
	b[0] = Size
	for axis, n := range c.Axes {
		n &= axes[axis].mask
		b[axes[axis].offset] |= uint8(n)
		b[axes[axis].offset+1] |= uint8(n >> 8)
	}
	packCode(b[languageAt:], c.Locale.Language, 'a')
	packCode(b[regionAt:], c.Locale.Region, '0')
	copy(b[scriptAt:][:4], c.Locale.Script)
	copy(b[variantAt:][:8], c.Locale.Variant)
	copy(b[numbersAt:][:8], c.Locale.Numbers)
	return b
}

// A language or a region has two bytes. One of three characters is packed into them: a set bit, and then
// five bits for each character, the last first, counted from base.
const isPacked = 0x8000

func unpackCode(b []byte, base byte) string {
	switch code := binary.BigEndian.Uint16(b); {
	case code == 0:
		return ""
	case code&isPacked != 0:
		return string([]byte{base + byte(code&31), base + byte(code>>5&31), base + byte(code>>10&31)})
	}
	return string(b[:2])
}

func packCode(b []byte, code string, base byte) {
	if len(code) != 3 {
		copy(b[:2], code)
		return
	}
	packed := uint16(isPacked)
	for i := range 3 {
		packed |= uint16(code[i]-base) & 31 << (5 * i)
	}
	binary.BigEndian.PutUint16(b, packed)
}
