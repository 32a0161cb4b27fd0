package jit

import (
	"math"

	"github.com/dextab/dextab/runtime/compiler/lower"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/strictmath"
)

// nativeThreshold is how often compiled code calls a native before it gets a stub.
const nativeThreshold = 500

// function is a pure function of one or two doubles.
type function struct {
	name   string
	unary  func(x float64) float64
	binary func(x, y float64) float64
}

// functions is what lower.ActionFunction can ask for: the remainder, and StrictMath's natives.
var functions = [...]function{
	lower.FunctionRemainder: {binary: strictmath.Mod},
	{name: "sin", unary: strictmath.Sin}, {name: "cos", unary: strictmath.Cos}, {name: "tan", unary: strictmath.Tan},
	{name: "asin", unary: strictmath.Asin}, {name: "acos", unary: strictmath.Acos}, {name: "atan", unary: strictmath.Atan},
	{name: "sinh", unary: strictmath.Sinh}, {name: "cosh", unary: strictmath.Cosh}, {name: "tanh", unary: strictmath.Tanh},
	{name: "log", unary: strictmath.Log}, {name: "log10", unary: strictmath.Log10}, {name: "log1p", unary: strictmath.Log1p},
	{name: "expm1", unary: strictmath.Expm1}, {name: "atan2", binary: strictmath.Atan2},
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
	if !m.Class().IsBoot() || m.Flags&mirror.MethodReplaced != 0 {
		return 0, nil
	}
	switch m.Class().Desc() {
	case "Ljava/lang/StrictMath;":
		for i := range functions {
			if functions[i].name == m.Name() {
				return c.pipeline.stubs.Function(m, uint32(i))
			}
		}
	case "Ljava/lang/invoke/MethodHandle;":
		if fields, loaded := c.handleFields(); loaded {
			return c.pipeline.stubs.Handle(m, fields)
		}
	}
	return c.pipeline.stubs.Native(m, c.in.Linker.Known.Cloneable)
}

func (c *Compiler) handleFields() (_ lower.HandleFields, loaded bool) {
	loaded = true
	offset := func(name, field string) uint32 {
		class := c.in.Linker.LookupClass(c.in.Linker.BootLoader(), "Ljava/lang/invoke/"+name+";")
		if class == nil {
			loaded = false
			return 0
		}
		return class.DeclaredField(field).Offset
	}
	fields := lower.HandleFields{Form: offset("MethodHandle", "form"), Entry: offset("LambdaForm", "vmentry"), Record: offset("MemberName", "record")}
	return fields, loaded
}
