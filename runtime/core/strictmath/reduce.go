package strictmath

import "math"

// halfPi splits π/2 three times over into 33 leading bits and the rest.
var halfPi = [3]struct{ lead, rest float64 }{
	{1.57079632673412561417e+00, 6.07710050650619224932e-11},
	{6.07710050630396597660e-11, 2.02226624879595063154e-21},
	{2.02226624871116645580e-21, 8.47842766036889956997e-32},
}

// reduce returns n and hi+lo, at most about π/4 in size, such that x = n*π/2 + hi + lo.
func reduce(x float64) (n int, hi, lo float64) {
	a := math.Abs(x)
	switch m := magnitude(x); {
	case m < 0x4002d97c: // below 3π/4
		z, rest := a-halfPi[0].lead, halfPi[0].rest
		if m == 0x3ff921fb {
			z = z - halfPi[1].lead
			rest = halfPi[1].rest
		}
		n = 1
		hi = z - rest
		lo = (z - hi) - rest
	case m <= 0x413921fb: // up to 2^19 * π/2
		n, hi, lo = reduceCodyWaite(a)
	default:
		n, hi, lo = reducePayneHanek(a)
	}
	if x < 0 {
		return -n, -hi, -lo
	}
	return n, hi, lo
}

// reduceCodyWaite subtracts n*π/2 piece by piece, until cancellation has left enough bits.
func reduceCodyWaite(a float64) (n int, hi, lo float64) {
	n = int(mul(a, 2/math.Pi) + 0.5)
	fn := float64(n)
	r, w := a-mul(fn, halfPi[0].lead), mul(fn, halfPi[0].rest)
	hi = r - w
	if n >= 32 || magnitude(a) == magnitude(fn*(math.Pi/2)) {
		for i, tolerated := range [...]int32{16, 49} {
			if magnitude(a)>>20-magnitude(hi)>>20 <= tolerated {
				break
			}
			before, piece := r, mul(fn, halfPi[i+1].lead)
			r = before - piece
			w = mul(fn, halfPi[i+1].rest) - ((before - r) - piece)
			hi = r - w
		}
	}
	return n, hi, (r - hi) - w
}

const (
	digitBits = 24
	digitMask = 1<<digitBits - 1
)

// twoOverPi holds the base-2^24 digits of 2/π after the point.
var twoOverPi = [...]int64{
	0xA2F983, 0x6E4E44, 0x1529FC, 0x2757D1, 0xF534DD, 0xC0DB62, 0x95993C, 0x439041, 0xFE5163, 0xABDEBB, 0xC561B7,
	0x246E3A, 0x424DD2, 0xE00649, 0x2EEA09, 0xD1921C, 0xFE1DEB, 0x1CB129, 0xA73EE8, 0x8235F5, 0x2EBB44, 0x84E99C,
	0x7026B4, 0x5F7E41, 0x3991D6, 0x398353, 0x39F49C, 0x845F8B, 0xBDF928, 0x3B1FF8, 0x97FFDE, 0x05980F, 0xEF2F11,
	0x8B5A0A, 0x6D1F6D, 0x367ECF, 0x27CB09, 0xB74F46, 0x3F669E, 0x5FEA2D, 0x7527BA, 0xC7EBE5, 0xF17B3D, 0x0739F7,
	0x8A5292, 0xEA6BFB, 0x5FB11F, 0x8D5D08, 0x560330, 0x46FC7B, 0x6BABF0, 0xCFBC20, 0x9AF436, 0x1DA9E3, 0x91615E,
	0xE61B08, 0x659985, 0x5F14A0, 0x68408D, 0xFFD880, 0x4D7327, 0x310606, 0x1556CA, 0x73A8C9, 0x60E27B, 0xC08C6B,
}

// halfPiDigits holds π/2 in pieces of 24 bits.
var halfPiDigits = [...]float64{0xc90fdap-23, 0xa22168p-47, 0xc234c4p-71, 0xc6628bp-95, 0x80dc1cp-119}

// fraction is a*2/π modulo 8 as n ± the sum of digit[i] * 2^(exponent - 24*i), for i from 1 to last.
// The bits of digit[0] that lie after the point count too.
type fraction struct {
	digit          [20]int64
	last, exponent int
	n              int
	negative       bool
}

// multiply computes the product to f.last digits, leaving out those that only add multiples of 8.
func (f *fraction) multiply(a float64) {
	mantissa := int64(math.Float64bits(a)&(1<<52-1) | 1<<52)
	x := [3]int64{mantissa >> 29, mantissa >> 5 & digitMask, mantissa << 19 & digitMask}
	e := int(magnitude(a)>>20) - 1046
	skipped := max((e-3)/digitBits, 0)
	f.exponent = e - digitBits*(skipped+1)
	carry := int64(0)
	for i := f.last; i >= 0; i-- {
		for j, d := range x {
			if k := skipped + i - j; k >= 0 {
				carry += d * twoOverPi[k]
			}
		}
		f.digit[i] = carry
		if i > 0 {
			f.digit[i] &= digitMask
			carry >>= digitBits
		}
	}
	// The point lies in or before the first two digits.
	after := digitBits - f.exponent
	top := uint64(f.digit[0])<<digitBits | uint64(f.digit[1])
	f.n = int(top >> after & 7)
	f.negative = top>>(after-1)&1 != 0
	if f.negative {
		f.n++
		borrow := int64(0)
		for i := f.last; i > 1; i-- {
			d := -f.digit[i] - borrow
			f.digit[i] = d & digitMask
			borrow = d >> 63 & 1
		}
		top = -top - uint64(borrow)
	}
	top &= 1<<after - 1
	f.digit[0], f.digit[1] = int64(top>>digitBits), int64(top&digitMask)
}

// reducePayneHanek multiplies by as many digits of 2/π as cancellation makes necessary.
func reducePayneHanek(a float64) (n int, hi, lo float64) {
	const guard = 4
	f := fraction{last: guard}
	for {
		f.multiply(a)
		significant := int64(0)
		for _, d := range f.digit[:f.last-guard+1] {
			significant |= d
		}
		if significant != 0 {
			break
		}
		more := 1
		for f.digit[f.last-guard+more] == 0 {
			more++
		}
		f.last += more
	}
	if f.digit[0] > digitMask {
		copy(f.digit[1:], f.digit[:f.last+1])
		f.digit[0], f.digit[1] = f.digit[1]>>digitBits, f.digit[1]&digitMask
		f.last = f.last + 1
		f.exponent = f.exponent + digitBits
	}
	first := 0
	for f.digit[first] == 0 {
		first++
	}
	var value, term [len(f.digit)]float64
	count := f.last - first + 1
	for i := range count {
		value[i] = math.Ldexp(float64(f.digit[first+i]), f.exponent-digitBits*(first+i))
		for k := range min(i+1, len(halfPiDigits)) {
			term[i] += mul(halfPiDigits[k], value[i-k])
		}
	}
	for i := count - 1; i >= 0; i-- {
		hi += term[i]
	}
	lo = term[0] - hi
	for _, t := range term[1:count] {
		lo += t
	}
	if f.negative {
		return f.n, -hi, -lo
	}
	return f.n, hi, lo
}
