package jit

import (
	"math"

	"github.com/dextab/dextab/runtime/compiler/lower"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/strictmath"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// nativeThreshold is how often compiled code calls a native before it gets a stub.
const nativeThreshold = 500

// function is a pure function of one or two doubles.
type function struct {
	intrinsic wellknown.Intrinsic
	unary     func(x float64) float64
	binary    func(x, y float64) float64
}

// functions is what lower.ActionFunction can ask for: the remainder, and StrictMath's natives.
var functions = [...]function{
	lower.FunctionRemainder: {binary: strictmath.Mod},
	{intrinsic: wellknown.Sin, unary: strictmath.Sin},
	{intrinsic: wellknown.Cos, unary: strictmath.Cos},
	{intrinsic: wellknown.Tan, unary: strictmath.Tan},
	{intrinsic: wellknown.Asin, unary: strictmath.Asin},
	{intrinsic: wellknown.Acos, unary: strictmath.Acos},
	{intrinsic: wellknown.Atan, unary: strictmath.Atan},
	{intrinsic: wellknown.Sinh, unary: strictmath.Sinh},
	{intrinsic: wellknown.Cosh, unary: strictmath.Cosh},
	{intrinsic: wellknown.Tanh, unary: strictmath.Tanh},
	{intrinsic: wellknown.Log, unary: strictmath.Log},
	{intrinsic: wellknown.Log10, unary: strictmath.Log10},
	{intrinsic: wellknown.Log1p, unary: strictmath.Log1p},
	{intrinsic: wellknown.Expm1, unary: strictmath.Expm1},
	{intrinsic: wellknown.Atan2, binary: strictmath.Atan2},
}

func (f *function) apply(operands *[2]float64) uint64 {
	if f.unary != nil {
		return math.Float64bits(f.unary(operands[0]))
	}
	return math.Float64bits(f.binary(operands[0], operands[1]))
}

// countNativeCall counts a call of a native method from compiled code.
func (c *Compiler) countNativeCall(m *mirror.Method) {
	record := c.recordOf(m)
	record.bridgedCalls++
	if record.bridgedCalls == nativeThreshold {
		c.nativeHot(m)
	}
}

// nativeHot gives a native method a stub as its Entry, if there is one for it.
func (c *Compiler) nativeHot(m *mirror.Method) {
	entry, err := c.nativeStub(m)
	if entry == 0 || err != nil || c.broken {
		c.logf("no stub for %v", m)
		return
	}
	c.installAll()
	if !c.broken {
		m.Entry = entry
	}
}

func (c *Compiler) nativeStub(m *mirror.Method) (entry uint32, err error) {
	intrinsic := wellknown.IntrinsicOf(m)
	if intrinsic == wellknown.NotIntrinsic {
		return 0, nil
	}
	stubs := c.pipeline.stubs
	for i := range functions {
		if functions[i].intrinsic == intrinsic {
			return stubs.Function(m, uint32(i))
		}
	}
	if !lower.HasHandleStub(m) {
		return stubs.Native(m, c.in.Linker.Known.Cloneable)
	}
	path, found := wellknown.FindHandlePath(c.loadedBootClass)
	if !found {
		return 0, nil
	}
	return stubs.Handle(m, path)
}

func (c *Compiler) loadedBootClass(descriptor string) *mirror.Class {
	return c.in.Linker.LookupClass(c.in.Linker.BootLoader(), descriptor)
}
