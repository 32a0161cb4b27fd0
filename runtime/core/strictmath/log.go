package strictmath

import "math"

// ln 2, split so that the product of the first part and an exponent is exact.
const (
	ln2Lead = 6.93147180369123816490e-01
	ln2Rest = 1.90821492927058770002e-10
)

// logSeries approximates log(1+f) = 2s + s*(c[0]*s² + c[1]*s⁴ + ...), where s = f/(2+f).
var logSeries = [...]float64{
	6.666666666666735130e-01, 3.999999999940941908e-01, 2.857142874366239149e-01, 2.222219843214978396e-01,
	1.818357216161805012e-01, 1.531383769920937332e-01, 1.479819860511658591e-01,
}

// logIsSpecial reports whether x has no finite logarithm.
func logIsSpecial(x float64) bool { return x <= 0 || magnitude(x) >= notFinite }

// split returns m in [1, 2) and k such that x = m * 2^k.
func split(x float64) (m float64, k int) {
	m, k = math.Frexp(x)
	return m + m, k - 1
}

// Log is StrictMath.log.
func Log(x float64) float64 {
	if logIsSpecial(x) {
		return math.Log(x)
	}
	m, exponent := split(x)
	top := magnitude(m) & 0xfffff
	if top >= 0x6a09c { // about √2
		m = mul(m, 0.5)
		exponent = exponent + 1
	}
	f, k := m-1, float64(exponent)
	lead, rest := mul(k, ln2Lead), mul(k, ln2Rest)
	if (top+2)&0xfffff < 3 { // |f| < 2^-20
		if f == 0 {
			return lead + rest
		}
		return lead - ((mul(mul(f, f), 0.5-mul(1.0/3, f)) - rest) - f)
	}
	s := f / (2 + f)
	s2 := mul(s, s)
	s4, c := mul(s2, s2), &logSeries
	r := mul(s2, poly(s4, c[0], c[2], c[4], c[6])) + mul(s4, poly(s4, c[1], c[3], c[5]))
	if top >= 0x6147a && top <= 0x6b851 {
		half := mul(0.5*f, f)
		return lead - ((half - (mul(s, half+r) + rest)) - f)
	}
	return lead - ((mul(s, f-r) - rest) - f)
}

// Log10 is StrictMath.log10.
func Log10(x float64) float64 {
	if logIsSpecial(x) {
		return math.Log(x)
	}
	m, exponent := split(x)
	if exponent < 0 {
		m = mul(m, 0.5)
		exponent = exponent + 1
	}
	k := float64(exponent)
	return mul(k, 3.69423907715893078616e-13) + mul(4.34294481903251816668e-01, Log(m)) + mul(k, 3.01029995663611771306e-01)
}

// Log1p is StrictMath.log1p.
func Log1p(x float64) float64 {
	m := magnitude(x)
	switch {
	case x <= -1 || m >= notFinite:
		return math.Log(x + 1)
	case m < 0x3c900000:
		return x
	case m < 0x3e200000:
		return x - mul(mul(x, x), 0.5)
	}
	// 1+x = 2^k * (1+f), and lost makes up for the rounding of that sum.
	f := x
	k := 0.0
	lost := 0.0
	nearPower := false
	if x > 0 && m >= 0x3fda827a || x < 0 && m > 0x3fd2bec3 {
		sum := x
		if m < 0x43400000 {
			sum = 1 + x
			if sum >= 2 {
				lost = (1 - (sum - x)) / sum
			} else {
				lost = (x - (sum - 1)) / sum
			}
		}
		u, exponent := split(sum)
		top := magnitude(u) & 0xfffff
		if top >= 0x6a09e {
			u = mul(u, 0.5)
			exponent = exponent + 1
			top = (0x100000 - top) >> 2
		}
		f = u - 1
		k = float64(exponent)
		nearPower = top == 0
	}
	lead := mul(k, ln2Lead)
	rest := 0.0
	half := mul(0.5*f, f)
	if k != 0 {
		rest = mul(k, ln2Rest) + lost
	}
	if nearPower {
		return lead - ((mul(half, 1-mul(2.0/3, f)) - rest) - f)
	}
	s := f / (2 + f)
	s2 := mul(s, s)
	return lead - ((half - (mul(s, half+mul(s2, poly(s2, logSeries[:]...))) + rest)) - f)
}
