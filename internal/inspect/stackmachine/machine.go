// Package stackmachine runs one method's JVM bytecode an instruction at a time, so that its operand
// stack can be shown beside the registers of its dex code. The runtime itself never runs JVM bytecode.
//
// The machine has only what sets a stack machine apart: the stack, the locals and control flow. Every
// other instruction, from iadd to invokedynamic, is an operation that the real runtime performs, so
// values cannot differ from the program's. The method's dex form must have passed the verifier.
package stackmachine

import (
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
	"github.com/dextab/dextab/dex/dexer"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// Value is a local or an entry of the operand stack.
type Value struct {
	// Type is I, J, F or D, L for a reference, R for a return address, or zero for none.
	Type byte
	Bits mirror.Value
}

// ValueOf returns a value of the type that a descriptor names.
func ValueOf(descriptor string, bits mirror.Value) Value {
	switch shorty := descriptor[0]; {
	case dex.IsReference(descriptor):
		return Value{'L', bits}
	case strings.IndexByte("ZBCS", shorty) >= 0:
		return Value{'I', bits}
	default:
		return Value{shorty, bits}
	}
}

func (v Value) words() int {
	if mirror.IsWide(v.Type) {
		return 2
	}
	return 1
}

// Runtime is where a machine's objects live.
type Runtime interface {
	// Perform calls the one of this prototype among the methods that AddOperations made. If objects move,
	// it updates the frame.
	Perform(proto string, args []Value, frame ...[]Value) (mirror.Value, error)
	// Caught returns the exception in an error of Perform, if it is of this class. No class means any.
	Caught(err error, class string) (exception Value, ok bool)
}

// Machine runs one method.
type Machine struct {
	Code    *dexer.Listing
	Runtime Runtime
	// Before is shown the machine ahead of each instruction. An error stops it.
	Before func(*Machine) error

	// At is the position of the next instruction.
	At     int
	Stack  []Value
	Locals []Value
}

// Run runs a method of a class on its arguments, and returns its result. It leaves a synchronized method's lock taken.
func (m *Machine) Run(method *classfile.Method, class Value, args []Value) (Value, error) {
	m.Locals = make([]Value, method.Code.MaxLocals)
	slot := 0
	for _, arg := range args {
		m.Locals[slot] = arg
		slot += arg.words()
	}
	if method.Access&dex.AccSynchronized != 0 {
		m.push(class)
		if method.Access&dex.AccStatic == 0 {
			m.Stack[0] = args[0]
		}
		if err := m.perform(atEntry, lockProto); err != nil {
			return Value{}, err
		}
	}
	for {
		if err := m.Before(m); err != nil {
			return Value{}, err
		}
		at, in := m.At, &m.Code.Instructions[m.At]
		m.At++
		switch proto := operationOf(in); {
		case proto != "":
			if err := m.perform(at, proto); err != nil && !m.catch(at, err) {
				return Value{}, err
			}
		case in.Op == "return":
			return Value{}, nil
		case in.Op[1:] == "return":
			return m.pop(), nil
		case in.Branches || in.Op == "ret":
			m.branch(in)
		default:
			m.move(in)
		}
	}
}

func (m *Machine) push(values ...Value) { m.Stack = append(m.Stack, values...) }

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

func (m *Machine) perform(at int, proto string) error {
	args := m.popWords(dex.ParamWords(proto))
	result, err := m.Runtime.Perform(tagged(proto, at), append(args, Value{Type: 'L'}), m.Stack, m.Locals)
	if returned := dex.ReturnType(proto); err == nil && returned != "V" {
		m.push(ValueOf(returned, result))
	}
	return err
}

// catch goes to the first handler for what the instruction at a position has thrown, if there is one.
func (m *Machine) catch(at int, err error) bool {
	for _, h := range m.Code.Handlers {
		if at < h.Start || at >= h.End {
			continue
		}
		if exception, ok := m.Runtime.Caught(err, h.Type); ok {
			m.At = h.Target
			m.Stack = []Value{exception}
			return true
		}
	}
	return false
}

// copies gives, for each kind of dup, how many words it copies and how many it puts the copy under.
var copies = map[string][2]int{
	"dup":     {1, 0},
	"dup_x1":  {1, 1},
	"dup_x2":  {1, 2},
	"dup2":    {2, 0},
	"dup2_x1": {2, 1},
	"dup2_x2": {2, 2},
}

var numberTypes = map[classfile.Tag]byte{
	classfile.TagInt:    'I',
	classfile.TagLong:   'J',
	classfile.TagFloat:  'F',
	classfile.TagDouble: 'D',
}

// move runs an instruction that touches only the stack and the locals.
func (m *Machine) move(in *dexer.Instruction) {
	switch op := in.Op; {
	case op == "aconst_null":
		m.push(Value{Type: 'L'})
	case op == "sipush":
		m.push(Value{'I', mirror.Int(in.N)})
	case op == "ldc":
		m.push(Value{numberTypes[in.Constant.Tag], mirror.Value(in.Constant.Bits)})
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
	}
}

func (m *Machine) store(slot int, v Value) {
	if slot > 0 && m.Locals[slot-1].words() == 2 {
		m.Locals[slot-1] = Value{}
	}
	clear(m.Locals[slot : slot+v.words()])
	m.Locals[slot] = v
}

func (m *Machine) branch(in *dexer.Instruction) {
	target, taken := int(in.N), true
	switch op := in.Op; op {
	case "goto":
	case "jsr":
		m.push(Value{'R', mirror.Value(m.At)})
	case "ret":
		target = int(m.Locals[in.N].Bits)
	case "lookupswitch":
		if i := slices.Index(in.Keys, m.popInt()); i >= 0 {
			target = int(in.Targets[i])
		}
	case "ifnull", "ifnonnull":
		taken = (m.popInt() == 0) == (op == "ifnull")
	default: // a reference is an address of 32 bits, so it compares as an int does
		b := int32(0)
		if strings.Contains(op, "cmp") {
			b = m.popInt()
		}
		a := m.popInt()
		outcomes := map[string]bool{"eq": a == b, "ne": a != b, "lt": a < b, "ge": a >= b, "gt": a > b, "le": a <= b}
		taken = outcomes[op[len(op)-2:]]
	}
	if taken {
		m.At = target
	}
}
