package backendwasm

import (
	"slices"

	"github.com/dextab/dextab/runtime/compiler/lower"
	"github.com/dextab/dextab/runtime/core/layout"
)

// stub is a small function that the functions of one module share.
type stub struct {
	params []valueType
	write  func(a *assembler, params []valueType)
}

// stub returns the index of the stub with this name and these parameters.
func (m *module) stub(name string, params []valueType, write func(*assembler, []valueType)) uint32 {
	key := append(append(m.scratch.code[:0], name...), params...)
	m.scratch.code = key
	index, known := m.stubIndex[string(key)]
	if !known {
		index = m.declare(name, params, typeNone)
		m.stubIndex[string(key)] = index
		m.unwritten = append(m.unwritten, stub{slices.Clone(params), write})
	}
	return index
}

func (m *module) defineStubs() {
	for _, s := range m.unwritten {
		m.scratch.code = m.scratch.code[:0]
		s.write(&m.scratch, s.params)
		m.scratch.op(opEnd)
		m.define(m.scratch.code, nil)
	}
	m.unwritten = m.unwritten[:0]
}

var slotStores = map[valueType]opcode{typeI32: i32Store, typeI64: i64Store, typeF32: f32Store, typeF64: f64Store}

// writeLeave writes leave(site, values...), so that a value costs a site only its local.get.
func writeLeave(a *assembler, params []valueType) {
	top := uint32(len(params))
	a.declareLocals(typeI32)
	a.loadWord(layout.PendingAddr)
	a.int(int32(layout.PendingException))
	a.op(i32Eq)
	a.indexed(opBrIf, 0)

	a.int(0)
	a.int(int32(layout.PendingUnwind))
	a.access(i32Store, uint32(layout.PendingAddr))
	a.int(0)
	a.loadWord(lower.UnwindTopAddr)
	a.indexed(localTee, top)
	a.int(int32(len(params) * lower.SlotSize))
	a.op(i32Add)
	a.access(i32Store, uint32(lower.UnwindTopAddr))
	for i, t := range params {
		a.get(top)
		a.get(uint32(i))
		a.access(slotStores[t], uint32(i*lower.SlotSize))
	}
}

// writeCopy writes copy(to, from, size). Engines leave wasm for memory.copy, which costs more
// than a short copy does; so a short one is two pieces that may overlap, both loaded first.
func writeCopy(a *assembler, _ []valueType) {
	const to, from, size = 0, 1, 2
	a.declareLocals()
	a.get(size)
	a.int(32)
	a.op(i32GtU)
	a.open(opIf, typeNone)
	a.get(to)
	a.get(from)
	a.get(size)
	a.op(memoryCopy)
	a.bytes([]byte{0, 0})
	a.op(opReturn)
	a.op(opEnd)

	for _, piece := range [...]struct {
		size        int32
		load, store opcode
	}{
		{16, v128Load, v128Store},
		{8, i64Load, i64Store},
		{4, i32Load, i32Store},
		{2, i32Load16U, i32Store16},
		{1, i32Load8U, i32Store8},
	} {
		a.get(size)
		a.int(piece.size)
		a.op(i32GeU)
		a.open(opIf, typeNone)
		a.get(to)
		a.get(from)
		a.access(piece.load, 0)
		for _, base := range [...]uint32{to, from} {
			a.get(base)
			a.get(size)
			a.op(i32Add)
			a.int(piece.size)
			a.op(i32Sub)
		}
		a.access(piece.load, 0)
		a.access(piece.store, 0)
		a.access(piece.store, 0)
		a.op(opReturn)
		a.op(opEnd)
	}
}

var (
	storeLane8  = opWith(0xfd58, "v128.store8_lane", immLaneMemory)
	storeLane16 = opWith(0xfd59, "v128.store16_lane", immLaneMemory)
	storeLane32 = opWith(0xfd5a, "v128.store32_lane", immLaneMemory)
	storeLane64 = opWith(0xfd5b, "v128.store64_lane", immLaneMemory)
)

// writeFill writes fill(address, size, pattern), where size is a multiple of the pattern's period.
func writeFill(a *assembler, _ []valueType) {
	const address, size, pattern = 0, 1, 2
	advance := func(local uint32, by int32) {
		a.get(local)
		a.int(by)
		a.op(i32Add)
		a.set(local)
	}
	a.declareLocals()
	a.open(opLoop, typeNone)
	a.get(size)
	a.int(16)
	a.op(i32GeU)
	a.open(opIf, typeNone)
	a.get(address)
	a.get(pattern)
	a.access(v128Store, 0)
	advance(address, 16)
	advance(size, -16)
	a.indexed(opBr, 1)
	a.op(opEnd)
	a.op(opEnd)

	for i, store := range [...]opcode{storeLane64, storeLane32, storeLane16, storeLane8} {
		a.get(size)
		a.int(8 >> i)
		a.op(i32And)
		a.open(opIf, typeNone)
		a.get(address)
		a.get(pattern)
		a.access(store, 0)
		a.byte(0)
		advance(address, 8>>i)
		a.op(opEnd)
	}
}
