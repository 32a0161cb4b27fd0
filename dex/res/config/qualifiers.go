package config

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

var densities = []struct {
	name string
	dpi  uint16
}{
	{"ldpi", 120}, {"mdpi", DensityMedium}, {"tvdpi", 213}, {"hdpi", 240}, {"xhdpi", 320}, {"xxhdpi", 480},
	{"xxxhdpi", 640}, {"anydpi", DensityAny}, {"nodpi", DensityNone},
}

// Parse reads the qualifiers of a folder's name, such as "fr-rCA-night-xhdpi" or "b+sr+Latn-v26".
func Parse(qualifiers string) (c Config, err error) {
	if qualifiers == "" {
		return c, nil
	}
	for word := range strings.SplitSeq(strings.ToLower(qualifiers), "-") {
		if c.setAxis(word) || c.setPixels(word) || c.Locale.setQualifier(word) {
			continue
		}
		return c, fmt.Errorf("%q is not a qualifier, or is the second of its kind", word)
	}
	return c, nil
}

func (c *Config) setAxis(word string) bool {
	for axis := range NumAxes {
		if n := parseAxis(axis, word); n != 0 && c.Axes[axis] == 0 {
			c.Axes[axis] = n
			return true
		}
	}
	return false
}

// parseAxis returns 0 if the word is not one of the axis's.
func parseAxis(axis Axis, word string) uint16 {
	facts := &axes[axis]
	if i := slices.Index(facts.names, word); i >= 0 && word != "" {
		return uint16(i+1) * facts.step()
	}
	for _, density := range densities {
		if axis == Density && word == density.name {
			return density.dpi
		}
	}
	prefix, suffix, isNumeric := strings.Cut(facts.pattern, "%d")
	digits, hasPrefix := strings.CutPrefix(word, prefix)
	digits, hasSuffix := strings.CutSuffix(digits, suffix)
	n, err := strconv.ParseUint(digits, 10, 16)
	switch {
	case !isNumeric || !hasPrefix || !hasSuffix || err != nil:
		return 0
	case axis == MNC && n == 0:
		return MNCZero
	}
	return uint16(n)
}

// setPixels reads a size such as 480x320.
func (c *Config) setPixels(word string) bool {
	first, second, _ := strings.Cut(word, "x")
	width, widthErr := strconv.ParseUint(first, 10, 16)
	height, heightErr := strconv.ParseUint(second, 10, 16)
	if widthErr != nil || heightErr != nil {
		return false
	}
	c.Axes[WidthPixels] = uint16(width)
	c.Axes[HeightPixels] = uint16(height)
	return true
}

// String returns the qualifiers.
func (c Config) String() string {
	var words []string
	for axis := range NumAxes {
		if word := c.formatAxis(axis); word != "" {
			words = append(words, word)
		}
		if axis == MNC && c.Locale.Language != "" {
			words = append(words, c.Locale.qualifier())
		}
	}
	return strings.Join(words, "-")
}

func (c *Config) formatAxis(axis Axis) string {
	facts := &axes[axis]
	n := c.Axes[axis]
	for _, density := range densities {
		if axis == Density && n == density.dpi {
			return density.name
		}
	}
	switch index := int(n/facts.step()) - 1; {
	case n == 0:
		return ""
	case axis == WidthPixels:
		return fmt.Sprintf("%dx%d", n, c.Axes[HeightPixels])
	case axis == MNC && n == MNCZero:
		return "mnc00"
	case facts.pattern != "":
		return fmt.Sprintf(facts.pattern, n)
	case index >= 0 && index < len(facts.names):
		return facts.names[index]
	}
	return ""
}
