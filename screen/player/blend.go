package player

import (
	"math"

	"github.com/dextab/dextab/screen"
)

// color has channels from 0 to 1. It is premultiplied by its alpha, unless a name says "straight".
type color struct{ r, g, b, a float64 }

// straight takes a word apart, and changes nothing.
func straight(argb uint32) color {
	const unit = 1.0 / 255
	return color{float64(argb >> 16 & 255), float64(argb >> 8 & 255), float64(argb & 255), float64(argb >> 24)}.by(unit)
}

func (c color) word() uint32 {
	a := within(c.a, 0, 1)
	level := func(value float64) uint32 { return uint32(within(value, 0, a)*255 + 0.5) }
	return level(a)<<24 | level(c.r)<<16 | level(c.g)<<8 | level(c.b)
}

func (c color) by(k float64) color           { return color{c.r * k, c.g * k, c.b * k, c.a * k} }
func (c color) plus(d color) color           { return color{c.r + d.r, c.g + d.g, c.b + d.b, c.a + d.a} }
func (c color) mix(d color, t float64) color { return c.by(1 - t).plus(d.by(t)) }
func (c color) premultiplied() color         { return color{c.r * c.a, c.g * c.a, c.b * c.a, c.a} }

func (c color) unpremultiplied() color {
	if c.a == 0 {
		return color{}
	}
	return color{c.r / c.a, c.g / c.a, c.b / c.a, c.a}
}

// blend puts the source s on the destination d.
func blend(mode screen.Blend, s, d color) color {
	switch mode {
	case screen.BlendClear:
		return color{}
	case screen.BlendSrc:
		return s
	case screen.BlendDst:
		return d
	case screen.BlendSrcOver:
		return s.plus(d.by(1 - s.a))
	case screen.BlendDstOver:
		return d.plus(s.by(1 - d.a))
	case screen.BlendSrcIn:
		return s.by(d.a)
	case screen.BlendDstIn:
		return d.by(s.a)
	case screen.BlendSrcOut:
		return s.by(1 - d.a)
	case screen.BlendDstOut:
		return d.by(1 - s.a)
	case screen.BlendSrcAtop:
		return s.by(d.a).plus(d.by(1 - s.a))
	case screen.BlendDstAtop:
		return d.by(s.a).plus(s.by(1 - d.a))
	case screen.BlendXor:
		return s.by(1 - d.a).plus(d.by(1 - s.a))
	case screen.BlendPlus:
		return color{min(s.r+d.r, 1), min(s.g+d.g, 1), min(s.b+d.b, 1), min(s.a+d.a, 1)}
	case screen.BlendModulate:
		return color{s.r * d.r, s.g * d.g, s.b * d.b, s.a * d.a}
	}
	both := overlap(mode, s.unpremultiplied(), d.unpremultiplied())
	both.a = 1
	return blend(screen.BlendXor, s, d).plus(both.by(s.a * d.a))
}

// overlap gives the colour where both straight colours are present.
func overlap(mode screen.Blend, s, d color) color {
	switch mode {
	case screen.BlendHue:
		return s.withSaturationOf(d).withLuminosityOf(d)
	case screen.BlendSaturation:
		return d.withSaturationOf(s).withLuminosityOf(d)
	case screen.BlendColor:
		return s.withLuminosityOf(d)
	case screen.BlendLuminosity:
		return d.withLuminosityOf(s)
	}
	return color{r: channel(mode, s.r, d.r), g: channel(mode, s.g, d.g), b: channel(mode, s.b, d.b)}
}

func channel(mode screen.Blend, s, d float64) float64 {
	switch mode {
	case screen.BlendScreen:
		return s + d - s*d
	case screen.BlendOverlay:
		return channel(screen.BlendHardLight, d, s)
	case screen.BlendDarken:
		return min(s, d)
	case screen.BlendLighten:
		return max(s, d)
	case screen.BlendColorDodge:
		return within(d/(1-s), 0, 1)
	case screen.BlendColorBurn:
		return 1 - within((1-d)/s, 0, 1)
	case screen.BlendHardLight:
		if s <= 0.5 {
			return 2 * s * d
		}
		return channel(screen.BlendScreen, 2*s-1, d)
	case screen.BlendSoftLight:
		if s <= 0.5 {
			return d - (1-2*s)*d*(1-d)
		}
		if d <= 0.25 {
			return d + (2*s-1)*(((16*d-12)*d+4)*d-d)
		}
		return d + (2*s-1)*(math.Sqrt(d)-d)
	case screen.BlendDifference:
		return math.Abs(s - d)
	case screen.BlendExclusion:
		return s + d - 2*s*d
	}
	return s * d
}

func grey(level float64) color      { return color{level, level, level, 0} }
func (c color) luminosity() float64 { return 0.3*c.r + 0.59*c.g + 0.11*c.b }
func (c color) saturation() float64 { return max(c.r, c.g, c.b) - min(c.r, c.g, c.b) }

func (c color) withSaturationOf(d color) color {
	if c.saturation() == 0 {
		return color{}
	}
	return c.plus(grey(-min(c.r, c.g, c.b))).by(d.saturation() / c.saturation())
}

// withLuminosityOf shifts a colour, and then draws it towards grey until its channels are in range.
func (c color) withLuminosityOf(d color) color {
	level := d.luminosity()
	c = c.plus(grey(level - c.luminosity()))
	if low := min(c.r, c.g, c.b); low < 0 {
		c = grey(level).mix(c, level/(level-low))
	}
	if high := max(c.r, c.g, c.b); high > 1 {
		c = grey(level).mix(c, (1-level)/(high-level))
	}
	return c
}
