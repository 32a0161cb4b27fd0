package strictmath

import "math"

const quarterPiMagnitude = 0x3fe921fb

// Sin is StrictMath.sin.
func Sin(x float64) float64 {
	if magnitude(x) <= quarterPiMagnitude {
		return sinNearZero(x, 0, false)
	}
	return sinShifted(x, 0)
}

// Cos is StrictMath.cos.
func Cos(x float64) float64 {
	if magnitude(x) <= quarterPiMagnitude {
		return cosNearZero(x, 0)
	}
	return sinShifted(x, 1)
}

// sinShifted returns sin(x + quadrants*π/2).
func sinShifted(x float64, quadrants int) float64 {
	if magnitude(x) >= notFinite {
		return math.NaN()
	}
	n, hi, lo := reduce(x)
	n += quadrants
	var y float64
	if n&1 == 0 {
		y = sinNearZero(hi, lo, true)
	} else {
		y = cosNearZero(hi, lo)
	}
	if n&2 != 0 {
		return -y
	}
	return y
}

func sinNearZero(x, tail float64, hasTail bool) float64 {
	if magnitude(x) < 0x3e400000 {
		return x
	}
	const cubic = -1.66666666666666324348e-01
	x2 := mul(x, x)
	x3 := mul(x2, x)
	r := poly(x2, 8.33333333332248946124e-03, -1.98412698298579493134e-04, 2.75573137070700676789e-06,
		-2.50507602534068634195e-08, 1.58969099521155010221e-10)
	if !hasTail {
		return x + mul(x3, cubic+mul(x2, r))
	}
	return x - ((mul(x2, mul(0.5, tail)-mul(x3, r)) - tail) - mul(x3, cubic))
}

func cosNearZero(x, tail float64) float64 {
	m := magnitude(x)
	if m < 0x3e400000 {
		return 1
	}
	x2 := mul(x, x)
	r := mul(x2, poly(x2, 4.16666666666666019037e-02, -1.38888888888741095749e-03, 2.48015872894767294178e-05,
		-2.75573143513906633035e-07, 2.08757232129817482790e-09, -1.13596475577881948265e-11))
	// Taking an exact part out of both 1 and x²/2 keeps their difference accurate.
	part := 0.0
	if m > 0x3fe90000 {
		part = 0.28125
	} else if m >= 0x3fd33333 {
		part = fromHigh(m - 0x00200000)
	}
	return (1 - part) - ((mul(0.5, x2) - part) - (mul(x2, r) - mul(x, tail)))
}

// Tan is StrictMath.tan.
func Tan(x float64) float64 {
	switch m := magnitude(x); {
	case m <= quarterPiMagnitude:
		return tanNearZero(x, 0, false)
	case m >= notFinite:
		return math.NaN()
	}
	n, hi, lo := reduce(x)
	return tanNearZero(hi, lo, n&1 != 0)
}

// tanNearZero returns tan(x+tail), or -1 over it.
func tanNearZero(x, tail float64, inverted bool) float64 {
	m, original := magnitude(x), x
	if m < 0x3e300000 {
		if inverted {
			return negativeReciprocal(x, tail)
		}
		return x
	}
	reflected := m >= 0x3fe59428
	if reflected {
		x = (math.Pi/4 - math.Abs(x)) + (3.06161699786838301793e-17 - withSignOf(tail, x))
		tail = 0
	}
	x2 := mul(x, x)
	x3, x4 := mul(x2, x), mul(x2, x2)
	even := poly(x4, 1.33333333333201242699e-01, 2.18694882948595424599e-02, 3.59207910759131235356e-03,
		5.88041240820264096874e-04, 7.81794442939557092300e-05, -1.85586374855275456654e-05)
	odd := mul(x2, poly(x4, 5.39682539762260521377e-02, 8.86323982359930005737e-03, 1.45620945432529025516e-03,
		2.46463134818469906812e-04, 7.14072491382608190305e-05, 2.59073051863633712884e-05))
	r := tail + mul(x2, mul(x3, even+odd)+tail) + mul(3.33333333333334091986e-01, x3)
	t := x + r
	switch {
	case reflected:
		one := 1.0
		if inverted {
			one = -1
		}
		return withSignOf(one-mul(2, x-(mul(t, t)/(t+one)-r)), original)
	case inverted:
		return negativeReciprocal(x, r)
	}
	return t
}

// negativeReciprocal returns -1/(hi+lo), corrected by one Newton step.
func negativeReciprocal(hi, lo float64) float64 {
	sum := hi + lo
	lead, q := head(sum), -1/sum
	rest, guess := lo-(lead-hi), head(q)
	return guess + mul(q, 1+mul(guess, lead)+mul(guess, rest))
}
