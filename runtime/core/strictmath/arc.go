package strictmath

import "math"

// What π/2 and π lose in being rounded.
const (
	halfPiTail = 6.12323399573676603587e-17
	piTail     = 1.2246467991473531772e-16
)

// asinRatio approximates (asin(s) - s) / s, given s².
func asinRatio(s2 float64) float64 {
	p := mul(s2, poly(s2, 1.66666666666666657415e-01, -3.25565818622400915405e-01, 2.01212532134862925881e-01,
		-4.00555345006794114027e-02, 7.91534994289814532176e-04, 3.47933107596021167570e-05))
	return p / poly(s2, 1, -2.40339491173441421878e+00, 2.02094576023350569471e+00,
		-6.88283971605453293030e-01, 7.70381505559019352791e-02)
}

// Asin is StrictMath.asin.
func Asin(x float64) float64 {
	a, m := math.Abs(x), magnitude(x)
	switch {
	case a == 1:
		return x * (math.Pi / 2)
	case m >= 0x3ff00000:
		return math.NaN()
	case m < 0x3e400000:
		return x
	case a < 0.5:
		return x + mul(x, asinRatio(mul(x, x)))
	}
	s2 := mul(1-a, 0.5)
	s, ratio := math.Sqrt(s2), asinRatio(s2)
	if m >= 0x3fef3333 {
		return withSignOf(math.Pi/2-(mul(2, s+mul(s, ratio))-halfPiTail), x)
	}
	lead := head(s)
	rest := (s2 - mul(lead, lead)) / (s + lead)
	small := mul(2*s, ratio) - (halfPiTail - mul(2, rest))
	return withSignOf(math.Pi/4-(small-(math.Pi/4-mul(2, lead))), x)
}

// Acos is StrictMath.acos.
func Acos(x float64) float64 {
	switch m := magnitude(x); {
	case x == 1:
		return 0
	case x == -1:
		return math.Pi
	case m >= 0x3ff00000:
		return math.NaN()
	case m <= 0x3c600000:
		return math.Pi / 2
	case m < 0x3fe00000:
		return math.Pi/2 - (x - (halfPiTail - mul(x, asinRatio(mul(x, x)))))
	}
	s2 := mul(1-math.Abs(x), 0.5)
	s := math.Sqrt(s2)
	excess := mul(asinRatio(s2), s)
	if x < 0 {
		return math.Pi - mul(2, s+(excess-halfPiTail))
	}
	lead := head(s)
	return 2 * (lead + (excess + (s2-mul(lead, lead))/(s+lead)))
}

// Atan is StrictMath.atan.
func Atan(x float64) float64 {
	// atan(a) = hi + lo + atan(t), where hi+lo is the arc tangent of 1/2, 1, 3/2 or infinity.
	var t, hi, lo float64
	switch a, m := math.Abs(x), magnitude(x); {
	case math.IsNaN(x), m < 0x3e200000:
		return x
	case m >= 0x44100000:
		return withSignOf(math.Pi/2, x)
	case a < 7.0/16:
		return x - atanDeficit(x)
	case a < 11.0/16:
		t = (mul(2, a) - 1) / (2 + a)
		hi = 4.63647609000806093515e-01
		lo = 2.26987774529616870924e-17
	case a < 19.0/16:
		t = (a - 1) / (a + 1)
		hi = math.Pi / 4
		lo = 3.06161699786838301793e-17
	case a < 39.0/16:
		t = (a - 1.5) / (1 + mul(1.5, a))
		hi = 9.82793723247329054082e-01
		lo = 1.39033110312309984516e-17
	default:
		t = -1 / a
		hi = math.Pi / 2
		lo = halfPiTail
	}
	return withSignOf(hi-((atanDeficit(t)-lo)-t), x)
}

// atanDeficit approximates t - atan(t).
func atanDeficit(t float64) float64 {
	t2 := mul(t, t)
	t4 := mul(t2, t2)
	even := mul(t2, poly(t4, 3.33333333333329318027e-01, 1.42857142725034663711e-01, 9.09088713343650656196e-02,
		6.66107313738753120669e-02, 4.97687799461593236017e-02, 1.62858201153657823623e-02))
	odd := mul(t4, poly(t4, -1.99999999998764832476e-01, -1.11111104054623557880e-01, -7.69187620504482999495e-02,
		-5.83357013379057348645e-02, -3.65315727442169155270e-02))
	return mul(t, even+odd)
}

// Atan2 is StrictMath.atan2.
func Atan2(y, x float64) float64 {
	if x == 1 {
		return Atan(y)
	}
	if x == 0 || y == 0 || magnitude(x) >= notFinite || magnitude(y) >= notFinite {
		return math.Atan2(y, x) // NaN, or a correctly rounded multiple of π/4
	}
	var angle float64
	switch exponents := (magnitude(y) - magnitude(x)) >> 20; {
	case exponents > 60:
		angle = math.Pi / 2
	case exponents >= -60 || x > 0:
		angle = Atan(math.Abs(y / x))
	}
	if x < 0 {
		angle = math.Pi - (angle - piTail)
	}
	return withSignOf(angle, y)
}
