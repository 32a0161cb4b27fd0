package natives

import (
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/strictmath"
)

func init() {
	binary := func(f func(x, y float64) float64) interp.Native {
		return func(c *interp.Call) (mirror.Value, error) { return mirror.Double(f(c.Double(0), c.Double(1))), nil }
	}
	natives := methods{"atan2": binary(strictmath.Atan2), "IEEEremainder": binary(strictmath.Remainder)}
	for name, f := range strictmath.Unary() {
		natives[name] = func(c *interp.Call) (mirror.Value, error) { return mirror.Double(f(c.Double(0))), nil }
	}
	register("java/lang/StrictMath", natives)
}
