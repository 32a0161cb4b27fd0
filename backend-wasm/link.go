package backendwasm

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

// LinkModule returns the module that a host instantiates as "dextab_link" before Go. It owns the
// function table, and exports it together with enter(slot, argument).
func LinkModule() []byte {
	const enter, grow = 0, 1
	var types, functions, tables, exports, elements, first, bodies vector
	for _, params := range [...][]valueType{enter: {typeI32, typeI32}, grow: {typeI32}} {
		types.signature(params, typeNone)
		functions.next()
		functions.unsigned(types.next())
	}

	tables.next()
	tables.bytes([]byte{typeFuncRef, 0})
	tables.unsigned(initialSlots)

	exports.next()
	exports.name("enter")
	exports.bytes([]byte{externFunction, enter})
	exports.next()
	exports.name(tableImport)
	exports.bytes([]byte{externTable, 0})

	first.next()
	first.unsigned(grow)
	elements.next()
	elements.elements(growSlot, &first)

	var body assembler
	body.declareLocals()
	body.get(1)
	body.get(0)
	body.indexed(opCallIndirect, grow)
	body.byte(0)
	body.op(opEnd)
	bodies.next()
	bodies.sized(body.code)

	body = assembler{}
	body.declareLocals()
	body.indexed(refNullFunc, typeFuncRef)
	body.get(0)
	body.indexed(tableGrow, 0)
	body.op(opDrop)
	body.op(opEnd)
	bodies.next()
	bodies.sized(body.code)

	var out assembler
	out.header()
	out.section(sectionType, &types)
	out.section(sectionFunction, &functions)
	out.section(sectionTable, &tables)
	out.section(sectionExport, &exports)
	out.section(sectionElement, &elements)
	out.section(sectionCode, &bodies)
	return out.code
}
