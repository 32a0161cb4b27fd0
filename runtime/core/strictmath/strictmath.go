// Package strictmath computes the native functions of java.lang.StrictMath.
//
// Java fixes their results, to the last bit, as those of the published fdlibm
// 5.3 algorithms. So the coefficients, the interval bounds and the order of the
// roundings here are all part of the specification: an algebraically equal
// rewrite is a bug. Go may fuse x*y+z into one rounding, so every product that
// feeds a sum goes through mul.
//
// The functions are pure and allocate nothing, so compiled code's helpers may call them.
package strictmath

import "math"

// Unary lists the functions of one argument by their Java names.
func Unary() map[string]func(float64) float64 {
	return map[string]func(float64) float64{
		"sin": Sin, "cos": Cos, "tan": Tan, "asin": Asin, "acos": Acos, "atan": Atan,
		"log": Log, "log10": Log10, "log1p": Log1p, "expm1": Expm1,
		"sinh": Sinh, "cosh": Cosh, "tanh": Tanh, "sqrt": math.Sqrt,
	}
}

// Remainder is StrictMath.IEEEremainder, whose result is exact.
func Remainder(x, y float64) float64 {
	y = math.Abs(y)
	if y == 0 || math.IsInf(x, 0) || math.IsNaN(x) || math.IsNaN(y) {
		return math.NaN()
	}
	r := math.Abs(x)
	if y <= math.MaxFloat64/2 {
		r = math.Mod(r, y+y)
	}
	// Doubling r cannot lose a bit, and where it overflows the comparison still holds.
	if r+r > y {
		r -= y
		if r+r >= y {
			r -= y
		}
	}
	return withSignOf(r, x)
}

// mul is a product that is rounded before it is used.
func mul(a, b float64) float64 { return float64(a * b) }

// poly evaluates c[0] + x*(c[1] + x*(...)).
func poly(x float64, c ...float64) float64 {
	sum := c[len(c)-1]
	for i := len(c) - 2; i >= 0; i-- {
		sum = c[i] + mul(x, sum)
	}
	return sum
}

// magnitude returns the upper 32 bits of |x|, in which the algorithms state their bounds.
func magnitude(x float64) int32 { return int32(math.Float64bits(x)>>32) & 0x7fffffff }

// notFinite is the least magnitude of an infinity or NaN.
const notFinite = 0x7ff00000

// fromHigh returns the number with these upper 32 bits and no others.
func fromHigh(high int32) float64 { return math.Float64frombits(uint64(uint32(high)) << 32) }

// head drops the lower 32 bits of x, so that the product of two heads is exact.
func head(x float64) float64 { return math.Float64frombits(math.Float64bits(x) &^ 0xffffffff) }

// scale multiplies by 2^k where neither x nor the result is subnormal.
func scale(x float64, k int) float64 {
	return math.Float64frombits(math.Float64bits(x) + uint64(k)<<52)
}

// withSignOf negates result if x is negative, as an odd function does.
func withSignOf(result, x float64) float64 {
	if math.Signbit(x) {
		return -result
	}
	return result
}
