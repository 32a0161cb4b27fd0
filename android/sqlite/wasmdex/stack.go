package wasmdex

import (
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/model"
)

// WebAssembly computes on a stack, and dex in registers. Each place on the stack has a register of its own, its
// slot, but a value goes there only if it must. For
//
//	local.get 0; i32.const 4; i32.add; local.set 1
//
// the first two instructions emit nothing: they push operands that say "the register of local 0" and "4". The add
// looks ahead, sees where its result will go, and writes it there. So the four become one add-int/lit8. An operand
// that names a local is moved to its slot before that local changes, and before a block, in which it might.

// The registers of a function. Its locals follow these, then the slots, and last the incoming arguments.
const (
	memoryRegister   = 0
	instanceRegister = 1
	// The two scratch registers can each hold a wide value, within the code for one instruction.
	scratch       = 2
	secondScratch = 4
	firstLocal    = 6
)

var (
	theMemory   = operand{kind: reference, register: memoryRegister}
	theInstance = operand{kind: reference, register: instanceRegister}
)

// slot returns the register of the place with so many operands beneath it.
func (b *body) slot(depth int) uint32 {
	register := b.firstSlot
	for _, beneath := range b.stack[:depth] {
		register += beneath.kind.words()
	}
	return register
}

// top returns the first register that the stack does not use.
func (b *body) top() uint32 { return b.slot(len(b.stack)) }

func (b *body) push(value operand) {
	b.stack = append(b.stack, value)
	b.registers = max(b.registers, b.top())
}

func (b *body) pop() operand { return b.popMany(1)[0] }

// popMany returns the operands in the order in which they were pushed.
func (b *body) popMany(count int) []operand {
	rest := len(b.stack) - count
	popped := slices.Clone(b.stack[rest:])
	b.stack = b.stack[:rest]
	return popped
}

// result pushes a value that is about to be computed, and returns the register for it.
func (b *body) result(k kind) uint32 {
	register := b.top()
	if ahead := b.rest; ahead[0] == opLocalSet || ahead[0] == opLocalTee {
		ahead.byte()
		local := b.locals[ahead.unsigned()]
		isNamed := func(o operand) bool { return !o.isConstant && o.register == local.register }
		if local.kind == k && !slices.ContainsFunc(b.stack, isNamed) {
			register = local.register
		}
	}
	b.push(operand{kind: k, register: register})
	return register
}

// settle moves the operands that name any of the registers [from, to) to their slots.
func (b *body) settle(from, to uint32) {
	for depth, value := range b.stack {
		if !value.isConstant && value.register >= from && value.register < to {
			b.move(b.slot(depth), value)
			b.stack[depth].register = b.slot(depth)
		}
	}
}

// inRegister returns a register that holds a value, which is the spare one if the value is in none.
func (b *body) inRegister(value operand, spare uint32) uint32 {
	if !value.isConstant {
		return value.register
	}
	b.move(spare, value)
	return spare
}

// inLowRegister is inRegister for an instruction that can name only the low registers.
func (b *body) inLowRegister(value operand, spare uint32) uint32 {
	if !value.isConstant && value.register < lowRegisters {
		return value.register
	}
	b.move(spare, value)
	return spare
}

// callFrom calls a static method, with its arguments in the registers that start at first.
func (b *body) callFrom(first uint32, method model.Ref, args ...operand) {
	next := first
	for _, arg := range args {
		b.move(next, arg)
		next += arg.kind.words()
	}
	b.registers = max(b.registers, next)
	b.invoke(dex.OpInvokeStaticRange, method, first, next-first)
}

// call calls a static method with the top of the stack, and then more arguments, and pushes any result.
func (b *body) call(method model.Ref, popped int, more ...operand) {
	args := append(b.popMany(popped), more...)
	b.callFrom(b.top(), method, args...)
	if k := resultOf(method); k != 'V' {
		b.moveResult(b.result(k), k)
	}
}

func resultOf(method model.Ref) kind {
	_, result, _ := strings.Cut(method.Type, ")")
	return kind(result[0])
}

// helper names a method of a Java class, such as "rotateLeft(II)I".
func helper(class, method string) model.Ref {
	at := strings.IndexByte(method, '(')
	return model.Ref{Class: class, Name: method[:at], Type: method[at:]}
}
