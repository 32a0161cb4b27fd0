// Package stackmachine runs a simple method's JVM bytecode and records every step, so that its
// operand stack can be shown beside the registers of its dex code. The runtime itself never runs
// JVM bytecode.
//
// It knows primitives, arrays of them, branches and subroutines, and hands static calls to its
// caller. At anything else it stops and says so. The code must have passed the dex verifier.
package stackmachine

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
	"github.com/dextab/dextab/dex/dexer"
	"github.com/dextab/dextab/runtime/mirror"
)

// Value is a local or an entry of the operand stack.
type Value struct {
	// Type is I, J, F or D, L for a reference, R for a return address, or zero for none.
	Type  byte
	Bits  mirror.Value
	Array *Array
}

// Array is an array of primitives.
type Array struct {
	// Type is the shorty letter of its elements.
	Type     byte
	Elements []mirror.Value
}

// Primitive returns a value of this shorty letter.
func Primitive(shorty byte, bits mirror.Value) Value {
	if strings.IndexByte("ZBCS", shorty) >= 0 {
		shorty = 'I'
	}
	return Value{Type: shorty, Bits: bits}
}

func (v Value) words() int {
	if mirror.IsWide(v.Type) {
		return 2
	}
	return 1
}

// Machine runs one method.
type Machine struct {
	Code *dexer.Listing
	// Call runs a static method whose parameters and result are primitive.
	Call func(method *classfile.Constant, args []mirror.Value) (mirror.Value, error)
	// Before is shown the machine ahead of each instruction. An error stops it.
	Before func(*Machine) error

	// At is the position of the next instruction.
	At     int
	Stack  []Value
	Locals []Value
}

// Run runs the method on its arguments, and returns its result.
func (m *Machine) Run(maxLocals int, args []Value) (Value, error) {
	m.Locals = make([]Value, maxLocals)
	slot := 0
	for _, arg := range args {
		m.Locals[slot], slot = arg, slot+arg.words()
	}
	for {
		if err := m.Before(m); err != nil {
			return Value{}, err
		}
		in := &m.Code.Instructions[m.At]
		m.At++
		switch {
		case in.Op == "return":
			return Value{}, nil
		case in.Op[1:] == "return":
			return m.pop(), nil
		}
		if err := m.execute(in); err != nil {
			return Value{}, err
		}
	}
}

func (m *Machine) push(values ...Value) { m.Stack = append(m.Stack, values...) }

func (m *Machine) pushInt(v int32) { m.push(Value{Type: 'I', Bits: mirror.Int(v)}) }

func (m *Machine) pop() Value {
	v := m.Stack[len(m.Stack)-1]
	m.Stack = m.Stack[:len(m.Stack)-1]
	return v
}

func (m *Machine) popInt() int32 { return int32(m.pop().Bits) }

// popWords pops values that fill n words, and returns them in the stack's order.
func (m *Machine) popWords(n int) (values []Value) {
	for n > 0 {
		values = slices.Insert(values, 0, m.pop())
		n -= values[0].words()
	}
	return values
}

// copies gives, for each kind of dup, how many words it copies and how many it puts the copy under.
var copies = map[string][2]int{"dup": {1, 0}, "dup_x1": {1, 1}, "dup_x2": {1, 2}, "dup2": {2, 0}, "dup2_x1": {2, 1}, "dup2_x2": {2, 2}}

var constantTypes = map[classfile.Tag]byte{classfile.TagInt: 'I', classfile.TagLong: 'J', classfile.TagFloat: 'F', classfile.TagDouble: 'D'}

func (m *Machine) execute(in *dexer.Instruction) error {
	switch op := in.Op; {
	case op == "nop":
	case op == "aconst_null":
		m.push(Value{Type: 'L'})
	case op == "sipush":
		m.pushInt(in.N)
	case op == "ldc" && constantTypes[in.Constant.Tag] != 0:
		m.push(Value{Type: constantTypes[in.Constant.Tag], Bits: mirror.Value(in.Constant.Bits)})
	case op[1:] == "load":
		m.push(m.Locals[in.N])
	case op[1:] == "store":
		m.store(int(in.N), m.pop())
	case op == "iinc":
		m.Locals[in.N].Bits = mirror.Int(int32(m.Locals[in.N].Bits) + in.Delta)
	case op == "pop" || op == "pop2":
		m.popWords(1 + strings.Count(op, "2"))
	case op == "swap":
		m.push(m.pop(), m.pop())
	case strings.HasPrefix(op, "dup"):
		top := m.popWords(copies[op][0])
		m.push(slices.Concat(top, m.popWords(copies[op][1]), top)...)
	case in.Branches || op == "ret":
		m.branch(in)
	case op == "invokestatic":
		return m.call(in)
	case op[1:] == "aload", op[1:] == "astore", op == "arraylength", op == "multianewarray":
		return m.array(in)
	default:
		return m.calculate(in)
	}
	return nil
}

func (m *Machine) store(slot int, v Value) {
	if slot > 0 && m.Locals[slot-1].words() == 2 {
		m.Locals[slot-1] = Value{}
	}
	clear(m.Locals[slot : slot+v.words()])
	m.Locals[slot] = v
}

func unsupported(in *dexer.Instruction) error {
	return fmt.Errorf("stops at %s: only primitives, their arrays and static calls on primitives are stepped", in.Written)
}

func (m *Machine) branch(in *dexer.Instruction) {
	target, taken := int(in.N), true
	switch op := in.Op; op {
	case "goto":
	case "jsr":
		m.push(Value{Type: 'R', Bits: mirror.Value(m.At)})
	case "ret":
		target = int(m.Locals[in.N].Bits)
	case "lookupswitch":
		if i := slices.Index(in.Keys, m.popInt()); i >= 0 {
			target = int(in.Targets[i])
		}
	case "ifnull", "ifnonnull":
		taken = (m.pop().Array == nil) == (op == "ifnull")
	case "if_acmpeq", "if_acmpne":
		other := m.pop()
		taken = (m.pop().Array == other.Array) == (op == "if_acmpeq")
	default:
		b := int32(0)
		if strings.HasPrefix(op, "if_icmp") {
			b = m.popInt()
		}
		a := m.popInt()
		taken = map[string]bool{"eq": a == b, "ne": a != b, "lt": a < b, "ge": a >= b, "gt": a > b, "le": a <= b}[op[len(op)-2:]]
	}
	if taken {
		m.At = target
	}
}

func (m *Machine) call(in *dexer.Instruction) error {
	proto := in.Constant.Type
	if strings.ContainsAny(proto, "L[") {
		return unsupported(in)
	}
	var args []mirror.Value
	for _, arg := range m.popWords(dex.ParamWords(proto)) {
		args = append(args, arg.Bits)
	}
	result, err := m.Call(in.Constant, args)
	if shorty := proto[len(proto)-1]; shorty != 'V' {
		m.push(Primitive(shorty, result))
	}
	return err
}

// maxLength bounds a new array.
const maxLength = 1 << 20

func (m *Machine) array(in *dexer.Instruction) error {
	if in.Op == "multianewarray" {
		length := m.popInt()
		switch {
		case len(in.Constant.Class) != len("[I") || length > maxLength:
			return unsupported(in)
		case length < 0:
			return throws("NegativeArraySizeException")
		}
		m.push(Value{Type: 'L', Array: &Array{in.Constant.Class[1], make([]mirror.Value, length)}})
		return nil
	}
	var stored Value
	var index int32
	if in.Op[1:] == "astore" {
		stored = m.pop()
	}
	if in.Op != "arraylength" {
		index = m.popInt()
	}
	switch a := m.pop().Array; {
	case a == nil:
		return throws("NullPointerException")
	case in.Op == "arraylength":
		m.pushInt(int32(len(a.Elements)))
	case index < 0 || int(index) >= len(a.Elements):
		return throws("ArrayIndexOutOfBoundsException")
	case stored.Type != 0:
		a.Elements[index] = narrow(a.Type, stored.Bits)
	default:
		m.push(Primitive(a.Type, a.Elements[index]))
	}
	return nil
}

func throws(class string) error { return errors.New("throws " + class) }
