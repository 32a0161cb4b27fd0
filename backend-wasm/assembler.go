package backendwasm

import (
	"encoding/binary"

	"github.com/dextab/dextab/runtime/core/heap/mem"
)

// assembler appends wasm's encodings to a buffer.
type assembler struct{ code []byte }

func (a *assembler) byte(b byte) { a.code = append(a.code, b) }

func (a *assembler) bytes(b []byte) { a.code = append(a.code, b...) }

func (a *assembler) unsigned(v uint32) {
	for ; v >= 0x80; v >>= 7 {
		a.code = append(a.code, byte(v)|0x80)
	}
	a.code = append(a.code, byte(v))
}

func (a *assembler) signed(v int64) {
	for ; v < -0x40 || v >= 0x40; v >>= 7 {
		a.code = append(a.code, byte(v)|0x80)
	}
	a.code = append(a.code, byte(v)&0x7f)
}

// sized appends b after its length.
func (a *assembler) sized(b []byte) {
	a.unsigned(uint32(len(b)))
	a.bytes(b)
}

func (a *assembler) name(s string) {
	a.unsigned(uint32(len(s)))
	a.code = append(a.code, s...)
}

func (a *assembler) op(o opcode) {
	if o <= 0xff {
		a.byte(byte(o))
		return
	}
	a.byte(byte(o >> 8))
	a.unsigned(uint32(o & 0xff))
}

func (a *assembler) indexed(o opcode, index uint32) {
	a.op(o)
	a.unsigned(index)
}

func (a *assembler) get(local uint32) { a.indexed(localGet, local) }

func (a *assembler) set(local uint32) { a.indexed(localSet, local) }

// open starts a block, loop or if.
func (a *assembler) open(o opcode, result valueType) {
	a.op(o)
	a.byte(result)
}

// access loads or stores. It promises no alignment, which no engine makes use of.
func (a *assembler) access(o opcode, offset uint32) {
	a.op(o)
	a.byte(0)
	a.unsigned(offset)
}

func (a *assembler) int(v int32) {
	a.op(i32Const)
	a.signed(int64(v))
}

// loadWord loads from a fixed address.
func (a *assembler) loadWord(address mem.Addr) {
	a.int(0)
	a.access(i32Load, uint32(address))
}

// constant pushes the value of type t that has these bits. Of a vector they fill both halves.
func (a *assembler) constant(t valueType, bits int64) {
	switch t {
	case typeI32:
		a.int(int32(bits))
	case typeI64:
		a.op(i64Const)
		a.signed(bits)
	case typeF32:
		a.op(f32Const)
		a.code = binary.LittleEndian.AppendUint32(a.code, uint32(bits))
	case typeF64:
		a.op(f64Const)
		a.code = binary.LittleEndian.AppendUint64(a.code, uint64(bits))
	case typeV128:
		a.op(v128Const)
		a.code = binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(a.code, uint64(bits)), uint64(bits))
	}
}

// declareLocals starts a function's body with one local of each of the types.
func (a *assembler) declareLocals(types ...valueType) {
	a.unsigned(uint32(len(types)))
	for _, t := range types {
		a.byte(1)
		a.byte(t)
	}
}

// vector is a counted list of encoded items, which is what most sections hold.
type vector struct {
	assembler
	count uint32
}

// next counts one more item and returns its index.
func (v *vector) next() uint32 {
	v.count++
	return v.count - 1
}

func (v *vector) reset() {
	v.code = v.code[:0]
	v.count = 0
}

func (v *vector) size() uint32 {
	size := uint32(len(v.code)) + 1
	for n := v.count; n >= 0x80; n >>= 7 {
		size++
	}
	return size
}

func (a *assembler) vector(v *vector) {
	a.unsigned(v.count)
	a.bytes(v.code)
}

// The ids of the sections.
const (
	sectionCustom   = 0
	sectionType     = 1
	sectionImport   = 2
	sectionFunction = 3
	sectionTable    = 4
	sectionGlobal   = 6
	sectionExport   = 7
	sectionElement  = 9
	sectionCode     = 10
)

// The kinds of import and export.
const (
	externFunction = iota
	externTable
	externMemory
	externGlobal
)

func (a *assembler) header() { a.code = append(a.code, "\x00asm\x01\x00\x00\x00"...) }

func (a *assembler) section(id byte, v *vector) {
	a.byte(id)
	a.unsigned(v.size())
	a.vector(v)
}

// signature appends a function type.
func (a *assembler) signature(params []valueType, result valueType) {
	a.byte(typeFunction)
	a.sized(params)
	if result == typeNone {
		a.byte(0)
	} else {
		a.byte(1)
		a.byte(result)
	}
}

// elements appends a segment that fills the table with functions from a slot on.
func (a *assembler) elements(firstSlot uint32, functions *vector) {
	a.byte(0)
	a.int(int32(firstSlot))
	a.op(opEnd)
	a.vector(functions)
}
