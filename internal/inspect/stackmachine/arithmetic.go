package stackmachine

import (
	"cmp"
	"math"
	"strings"

	"github.com/dextab/dextab/dex/dexer"
	"github.com/dextab/dextab/runtime/mirror"
)

// types gives the shorty letter for each letter that starts or ends a mnemonic.
var types = map[byte]byte{'i': 'I', 'l': 'J', 'f': 'F', 'd': 'D', 'b': 'B', 'c': 'C', 's': 'S'}

// Sums, products and quotients of floats can be worked out as doubles: rounding twice changes none of them.

func (v Value) isFloat() bool { return v.Type == 'F' || v.Type == 'D' }

func (v Value) float() float64 {
	if v.Type == 'F' {
		return float64(math.Float32frombits(uint32(v.Bits)))
	}
	return math.Float64frombits(uint64(v.Bits))
}

func (v Value) integer() int64 {
	if v.Type == 'J' {
		return int64(v.Bits)
	}
	return int64(int32(v.Bits))
}

func fromFloat(shorty byte, v float64) Value {
	if shorty == 'F' {
		return Value{Type: 'F', Bits: mirror.Float(float32(v))}
	}
	return Value{Type: 'D', Bits: mirror.Double(v)}
}

func fromInteger(shorty byte, v int64) Value {
	return Primitive(shorty, narrow(shorty, mirror.Long(v)))
}

// narrow keeps as much of a value as a type holds.
func narrow(shorty byte, v mirror.Value) mirror.Value {
	switch shorty {
	case 'Z':
		return v & 1
	case 'B':
		return mirror.Int(int32(int8(v)))
	case 'C':
		return mirror.Int(int32(uint16(v)))
	case 'S':
		return mirror.Int(int32(int16(v)))
	case 'I':
		return mirror.Int(int32(v))
	}
	return v
}

var floatOps = map[string]func(a, b float64) float64{
	"add": func(a, b float64) float64 { return a + b },
	"sub": func(a, b float64) float64 { return a - b },
	"mul": func(a, b float64) float64 { return a * b },
	"div": func(a, b float64) float64 { return a / b },
	"rem": math.Mod,
}

var integerOps = map[string]func(a, b int64) int64{
	"add":  func(a, b int64) int64 { return a + b },
	"sub":  func(a, b int64) int64 { return a - b },
	"mul":  func(a, b int64) int64 { return a * b },
	"div":  func(a, b int64) int64 { return a / b },
	"rem":  func(a, b int64) int64 { return a % b },
	"and":  func(a, b int64) int64 { return a & b },
	"or":   func(a, b int64) int64 { return a | b },
	"xor":  func(a, b int64) int64 { return a ^ b },
	"shl":  func(a, b int64) int64 { return a << b },
	"shr":  func(a, b int64) int64 { return a >> b },
	"ushr": func(a, b int64) int64 { return int64(uint64(a) >> b) },
}

func (m *Machine) calculate(in *dexer.Instruction) error {
	switch name := in.Op[1:]; {
	case name[0] == '2':
		m.push(convert(m.pop(), types[name[1]]))
	case name == "neg":
		if v := m.pop(); v.isFloat() {
			m.push(fromFloat(v.Type, -v.float()))
		} else {
			m.push(fromInteger(v.Type, -v.integer()))
		}
	case strings.HasPrefix(name, "cmp"):
		b := m.pop()
		m.pushInt(compare(m.pop(), b, name))
	case integerOps[name] != nil:
		b := m.pop()
		return m.binary(name, m.pop(), b)
	default:
		return unsupported(in)
	}
	return nil
}

func (m *Machine) binary(name string, a, b Value) error {
	if a.isFloat() {
		m.push(fromFloat(a.Type, floatOps[name](a.float(), b.float())))
		return nil
	}
	x, y := a.integer(), b.integer()
	switch {
	case y == 0 && (name == "div" || name == "rem"):
		return throws("ArithmeticException")
	case strings.Contains(name, "sh"):
		if y &= int64(32*a.words() - 1); name == "ushr" && a.Type == 'I' {
			x = int64(uint32(x))
		}
	}
	m.push(fromInteger(a.Type, integerOps[name](x, y)))
	return nil
}

func compare(a, b Value, name string) int32 {
	switch {
	case !a.isFloat():
		return int32(cmp.Compare(a.integer(), b.integer()))
	case !math.IsNaN(a.float()) && !math.IsNaN(b.float()):
		return int32(cmp.Compare(a.float(), b.float()))
	case name == "cmpg":
		return 1
	}
	return -1
}

func convert(v Value, to byte) Value {
	toFloat, limit := to == 'F' || to == 'D', int64(math.MaxInt32)
	if to == 'J' {
		limit = math.MaxInt64
	}
	switch {
	case !v.isFloat() && to == 'F': // a long would be rounded twice on its way through a double
		return Value{Type: 'F', Bits: mirror.Float(float32(v.integer()))}
	case !v.isFloat() && toFloat:
		return fromFloat(to, float64(v.integer()))
	case !v.isFloat():
		return fromInteger(to, v.integer())
	case toFloat:
		return fromFloat(to, v.float())
	case math.IsNaN(v.float()):
		return fromInteger(to, 0)
	case v.float() >= float64(limit):
		return fromInteger(to, limit)
	case v.float() <= float64(-limit-1):
		return fromInteger(to, -limit-1)
	}
	return fromInteger(to, int64(v.float()))
}
