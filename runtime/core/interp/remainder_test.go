package interp

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestRemainderIsExact(t *testing.T) {
	values := []float64{
		0, math.Copysign(0, -1), 1, -3, 6, 0.1, 5e-324, 3e-320, 2.3e-308, math.MaxFloat64, math.Inf(-1), math.NaN(),
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 60 {
		values = append(values, math.Float64frombits(random.Uint64()), random.NormFloat64()*100)
		values = append(values, math.Float64frombits(random.Uint64()>>9))
	}
	for _, x := range values {
		for _, y := range values {
			got, want := Remainder(x, y), math.Mod(x, y)
			if math.Float64bits(got) != math.Float64bits(want) && (!math.IsNaN(got) || !math.IsNaN(want)) {
				t.Fatalf("Remainder(%v, %v) = %v, want %v", x, y, got, want)
			}
		}
	}
}
