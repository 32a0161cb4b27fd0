package backendwasm

import "slices"

// What generated modules import.
const (
	goModule     = "go"
	memoryImport = "memory"
	helpImport   = "dextab_help"
	linkModule   = "dextab_link"
	tableImport  = "table"
)

const (
	// growSlot holds a function that adds its argument to the table's size. It is the one slot
	// that is never an entry, so Go needs to import nothing but enter.
	growSlot     = 0
	initialSlots = 256
)

// probeParams is how many values each call of the link module's probe passes. Most go on the stack.
const probeParams = 512

// LinkModule returns the module that a host instantiates as "dextab_link" before Go. It owns the
// function table, and exports it together with enter(slot, argument).
//
// Two more exports serve a host that makes new stacks. enterAndCount adds one to the global "count"
// when enter has returned. probe fills its stack, and adds to "count" the bytes that it is sure of.
func LinkModule() []byte {
	const enter, grow, enterAndCount, probe = 0, 1, 2, 3
	addToCount := func(a *assembler, n int32) {
		a.indexed(globalGet, 0)
		a.int(n)
		a.op(i32Add)
		a.indexed(globalSet, 0)
	}
	var types, functions, tables, globals, exports, elements, first, bodies vector
	for _, f := range [...]struct {
		export string
		params []valueType
		write  func(a *assembler)
	}{
		enter: {"enter", []valueType{typeI32, typeI32}, func(a *assembler) {
			a.get(1)
			a.get(0)
			a.indexed(opCallIndirect, grow)
			a.byte(0)
		}},
		grow: {"", []valueType{typeI32}, func(a *assembler) {
			a.indexed(refNullFunc, typeFuncRef)
			a.get(0)
			a.indexed(tableGrow, 0)
			a.op(opDrop)
		}},
		enterAndCount: {"enterAndCount", []valueType{typeI32, typeI32}, func(a *assembler) {
			a.get(0)
			a.get(1)
			a.indexed(opCall, enter)
			addToCount(a, 1)
		}},
		probe: {"probe", slices.Repeat([]valueType{typeF64}, probeParams), func(a *assembler) {
			const inRegisters = 16
			addToCount(a, (probeParams-inRegisters)*8)
			for i := range uint32(probeParams) {
				a.get(i)
			}
			a.indexed(opCall, probe)
			addToCount(a, 0) // so that the call is not a tail call
		}},
	} {
		types.signature(f.params, typeNone)
		index := functions.next()
		functions.unsigned(types.next())
		if f.export != "" {
			exports.export(f.export, externFunction, index)
		}
		var body assembler
		body.declareLocals()
		f.write(&body)
		body.op(opEnd)
		bodies.next()
		bodies.sized(body.code)
	}

	tables.next()
	tables.bytes([]byte{typeFuncRef, 0})
	tables.unsigned(initialSlots)
	exports.export(tableImport, externTable, 0)

	const mutable = 1
	globals.next()
	globals.bytes([]byte{typeI32, mutable})
	globals.int(0)
	globals.op(opEnd)
	exports.export("count", externGlobal, 0)

	first.next()
	first.unsigned(grow)
	elements.next()
	elements.elements(growSlot, &first)

	var out assembler
	out.header()
	out.section(sectionType, &types)
	out.section(sectionFunction, &functions)
	out.section(sectionTable, &tables)
	out.section(sectionGlobal, &globals)
	out.section(sectionExport, &exports)
	out.section(sectionElement, &elements)
	out.section(sectionCode, &bodies)
	return out.code
}

func (v *vector) export(name string, kind byte, index uint32) {
	v.next()
	v.name(name)
	v.byte(kind)
	v.unsigned(index)
}
