package config

import "cmp"

// Suits reports whether a variant may be used on a device.
func (c *Config) Suits(device *Config) bool {
	for axis, wanted := range c.Axes {
		if wanted != 0 && !axisSuits(Axis(axis), wanted, device.Axes[axis]) {
			return false
		}
	}
	return c.Locale.suits(device.Locale)
}

func axisSuits(axis Axis, wanted, actual uint16) bool {
	switch axis {
	case Density: // Pictures can be scaled.
		return true
	case SmallestWidthDp, WidthDp, HeightDp, ScreenSize, WidthPixels, HeightPixels, Version:
		return wanted <= actual
	case KeysHidden:
		return wanted == actual || wanted == keysExposed && actual == keysSoft
	}
	return wanted == actual
}

// Compare is positive if c is to be chosen over another variant, and negative if that is. Both must suit the device.
func (c *Config) Compare(other, device *Config) int {
	for axis := range NumAxes {
		order := compareAxis(axis, c, other, device)
		if order == 0 && axis == MNC {
			order = compareLocales(c.Locale, other.Locale, device.Locale)
		}
		if order != 0 {
			return order
		}
	}
	return 0
}

// compareAxis is positive if a is the better, and negative if b is.
func compareAxis(axis Axis, a, b, device *Config) int {
	switch axis {
	case WidthDp, WidthPixels: // Width and height count together.
		return cmp.Compare(int(a.Axes[axis])+int(a.Axes[axis+1]), int(b.Axes[axis])+int(b.Axes[axis+1]))
	case HeightDp, HeightPixels:
		return 0
	case ScreenSize:
		return compareSizes(a.Axes[axis], b.Axes[axis], device.Axes[axis])
	case Density:
		return compareDensities(a.Axes[axis], b.Axes[axis], device.Axes[axis])
	}
	// Both suit the device. So the larger is the closer bound, or the only one that is stated.
	return cmp.Compare(a.Axes[axis], b.Axes[axis])
}

// compareSizes takes a variant without a size to be for normal screens, so that it beats "small" on those.
func compareSizes(a, b, device uint16) int {
	unstated := uint16(0)
	if device >= screenNormal {
		unstated = screenNormal
	}
	return cmp.Or(cmp.Compare(cmp.Or(a, unstated), cmp.Or(b, unstated)), cmp.Compare(a, b))
}

// compareDensities prefers "anydpi", then the lowest density that need not be scaled up, then the highest.
func compareDensities(a, b, device uint16) int {
	switch {
	case a == b:
		return 0
	case a == DensityAny:
		return 1
	case b == DensityAny:
		return -1
	}
	if device == 0 || device == DensityAny {
		device = DensityMedium
	}
	dpiA := cmp.Or(a, DensityMedium)
	dpiB := cmp.Or(b, DensityMedium)
	if dpiA >= device && dpiB >= device {
		return cmp.Or(cmp.Compare(dpiB, dpiA), cmp.Compare(a, b))
	}
	return cmp.Or(cmp.Compare(dpiA, dpiB), cmp.Compare(a, b))
}
