package strictmath

import "math"

// largestExponent is the last x whose e^x is finite.
const largestExponent = 7.09782712893383973096e+02

// reduceByLn2 returns k, hi and lo such that x = k*ln 2 + hi - lo.
func reduceByLn2(x float64) (k int, hi, lo float64) {
	switch m := magnitude(x); {
	case m <= 0x3fd62e42: // ln 2 / 2
		return 0, x, 0
	case m < 0x3ff0a2b2: // 3 ln 2 / 2
		k = int(withSignOf(1, x))
	default:
		k = int(mul(1/math.Ln2, x) + withSignOf(0.5, x))
	}
	return k, x - mul(float64(k), ln2Lead), mul(float64(k), ln2Rest)
}

// exp is StrictMath.exp between ln 2 / 2 and largestExponent, which is all that the hyperbolic functions need.
func exp(x float64) float64 {
	k, hi, lo := reduceByLn2(x)
	r := hi - lo
	r2 := mul(r, r)
	c := r - mul(r2, poly(r2, 1.66666666666666019037e-01, -2.77777777770155933842e-03, 6.61375632143793436117e-05,
		-1.65339022054652515390e-06, 4.13813679705723846039e-08))
	return scale(1-((lo-mul(r, c)/(2-c))-hi), k)
}

// Expm1 is StrictMath.expm1.
func Expm1(x float64) float64 {
	switch m := magnitude(x); {
	case math.IsNaN(x), m < 0x3c900000:
		return x
	case x > largestExponent:
		return math.Inf(1)
	case x < 0 && m >= 0x4043687a: // 56 ln 2
		return -1
	}
	k, hi, lo := reduceByLn2(x)
	r := hi - lo
	half := mul(0.5, r)
	halfSquare := mul(r, half)
	p := poly(halfSquare, 1, -3.33333333333331316428e-02, 1.58730158725481460165e-03, -7.93650757867487942473e-05,
		4.00821782732936239552e-06, -2.01099218183624371326e-07)
	t := 3 - mul(p, half)
	e := mul(halfSquare, (p-t)/(6-mul(r, t)))
	if k == 0 {
		return r - (mul(r, e) - halfSquare)
	}
	lost := (hi - r) - lo
	e = mul(r, e-lost) - lost - halfSquare
	switch {
	case k == -1:
		return mul(0.5, r-e) - 0.5
	case k == 1 && r < -0.25:
		return -2 * (e - (r + 0.5))
	case k == 1:
		return 1 + mul(2, r-e)
	case k < 0 || k > 56:
		return scale(1-(e-r), k) - 1
	case k < 20:
		return scale((1-scale(1, -k))-(e-r), k)
	}
	return scale(r-(e+scale(1, -k))+1, k)
}

// halfExp returns e^a / 2 for a of 22 or more, where e^-a no longer counts.
func halfExp(a float64) float64 {
	switch {
	case magnitude(a) < 0x40862e42:
		return 0.5 * exp(a)
	case math.Float64bits(a) <= 0x408633ce8fb9f87d:
		root := exp(mul(0.5, a))
		return 0.5 * root * root
	}
	return a * math.MaxFloat64
}

// Sinh is StrictMath.sinh.
func Sinh(x float64) float64 {
	a := math.Abs(x)
	if magnitude(x) < 0x3e300000 {
		return x
	}
	if a >= 22 {
		return withSignOf(halfExp(a), x)
	}
	t := Expm1(a)
	if a < 1 {
		return withSignOf(0.5*(mul(2, t)-mul(t, t)/(t+1)), x)
	}
	return withSignOf(0.5*(t+t/(t+1)), x)
}

// Cosh is StrictMath.cosh.
func Cosh(x float64) float64 {
	a := math.Abs(x)
	switch {
	case magnitude(x) < 0x3fd62e43:
		t := Expm1(a)
		w := 1 + t
		return 1 + mul(t, t)/(w+w)
	case a < 22:
		t := exp(a)
		return mul(0.5, t) + 0.5/t
	}
	return halfExp(a)
}

// Tanh is StrictMath.tanh.
func Tanh(x float64) float64 {
	switch a := math.Abs(x); {
	case magnitude(x) < 0x3c800000:
		return x
	case a >= 22:
		return withSignOf(1, x)
	case a >= 1:
		return withSignOf(1-2/(Expm1(mul(2, a))+2), x)
	default:
		t := Expm1(mul(-2, a))
		return withSignOf(-t/(t+2), x)
	}
}
