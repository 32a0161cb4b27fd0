package backendwasm

import (
	"encoding/binary"
	"strings"

	"github.com/dextab/dextab/runtime/core/layout"
)

// fixedPages is the least size of the memory. Told that, an engine need not guard an access to a
// fixed address.
const fixedPages = layout.FixedEnd >> 16

// helpFunction is the index of the one imported function, jit.Helper.
const helpFunction = 0

// module collects functions until they are installed together.
type module struct {
	types, functions, bodies vector
	entries                  vector // the functions that go into the table
	hints, names             vector

	typeIndex map[string]uint32
	stubIndex map[string]uint32
	// unwritten lists the stubs that have an index but no body yet.
	unwritten []stub

	scratch, out assembler
}

func (m *module) reset() {
	for _, v := range [...]*vector{&m.types, &m.functions, &m.bodies, &m.entries, &m.hints, &m.names} {
		v.reset()
	}
	if m.typeIndex == nil {
		m.typeIndex = map[string]uint32{}
		m.stubIndex = map[string]uint32{}
	}
	clear(m.typeIndex)
	clear(m.stubIndex)
	m.signature([]valueType{typeI32, typeI32, typeI32, typeI32, typeI32}, typeI32)
}

// signature returns the index of a function type.
func (m *module) signature(params []valueType, result valueType) uint32 {
	start := len(m.types.code)
	m.types.signature(params, result)
	index, known := m.typeIndex[string(m.types.code[start:])]
	if known {
		m.types.code = m.types.code[:start]
		return index
	}
	index = m.types.next()
	m.typeIndex[string(m.types.code[start:])] = index
	return index
}

// declare returns the index of a new function. Bodies must be defined in the same order.
func (m *module) declare(name string, params []valueType, result valueType) uint32 {
	m.functions.unsigned(m.signature(params, result))
	index := helpFunction + 1 + m.functions.next()
	m.names.next()
	m.names.unsigned(index)
	// Java's names are modified UTF-8, and an engine may refuse a module for that.
	m.names.name(strings.ToValidUTF8(name, "?"))
	return index
}

func (m *module) define(body []byte, hints *vector) {
	index := helpFunction + 1 + m.bodies.next()
	m.bodies.sized(body)
	if hints != nil && hints.count > 0 {
		m.hints.next()
		m.hints.unsigned(index)
		m.hints.vector(hints)
	}
}

// encode returns the module, whose entries fill the table from firstSlot on. The bytes are good
// until the next call.
func (m *module) encode(firstSlot uint32) []byte {
	var imports, elements vector
	for _, item := range [...]struct {
		module, name string
		description  []byte
	}{
		{goModule, helpImport, []byte{externFunction, 0}},
		{goModule, memoryImport, binary.AppendUvarint([]byte{externMemory, 0}, fixedPages)},
		{linkModule, tableImport, []byte{externTable, typeFuncRef, 0, 0}},
	} {
		imports.next()
		imports.name(item.module)
		imports.name(item.name)
		imports.bytes(item.description)
	}
	elements.next()
	elements.elements(firstSlot, &m.entries)

	out := &m.out
	custom := &m.scratch
	out.code = out.code[:0]
	out.header()
	out.section(sectionType, &m.types)
	out.section(sectionImport, &imports)
	out.section(sectionFunction, &m.functions)
	out.section(sectionElement, &elements)

	custom.code = custom.code[:0]
	custom.name("metadata.code.branch_hint")
	custom.vector(&m.hints)
	out.byte(sectionCustom)
	out.sized(custom.code)

	out.section(sectionCode, &m.bodies)

	const functionNames = 1
	custom.code = custom.code[:0]
	custom.name("name")
	custom.section(functionNames, &m.names)
	out.byte(sectionCustom)
	out.sized(custom.code)
	return out.code
}
