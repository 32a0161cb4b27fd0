package wasmdex

import (
	"encoding/binary"
	"fmt"
)

// A kind is the type of a value, as the letter of its descriptor.
type kind byte

const (
	i32 kind = 'I'
	i64 kind = 'J'
	f32 kind = 'F'
	f64 kind = 'D'
	// v128 is only ever the kind of a local. Elsewhere a vector is two values of kind i64.
	v128 kind = '*'
)

var kinds = map[byte]kind{0x7f: i32, 0x7e: i64, 0x7d: f32, 0x7c: f64, 0x7b: v128}

// words returns how many vregs a value takes.
func (k kind) words() uint32 {
	switch k {
	case i64, f64:
		return 2
	case v128:
		return 4
	}
	return 1
}

// A signature is the type of a function. It has at most one result.
type signature struct{ params, results []kind }

type function struct {
	name string
	signature
	// body is nil for an import.
	body []byte
}

type export struct {
	name     string
	function *function
}

// module is what the translation needs of a binary.
type module struct {
	signatures []signature
	functions  []*function
	imports    int
	exports    []export
	// table holds the functions that pointers can name, by pointer.
	table map[int32]*function
	// image is the start of the memory, which has so many pages at first.
	image []byte
	pages uint32
}

// refusal is the value of the panic with which the translation gives up.
type refusal struct{ error }

func refuse(format string, args ...any) { panic(refusal{fmt.Errorf(format, args...)}) }

// reader holds the bytes that are still to be read.
type reader []byte

func (r *reader) take(n uint32) reader {
	taken := (*r)[:n]
	*r = (*r)[n:]
	return taken
}

func (r *reader) byte() byte { return r.take(1)[0] }

func (r *reader) unsigned() uint32 {
	value, size := binary.Uvarint(*r)
	r.take(uint32(size))
	return uint32(value)
}

func (r *reader) signed() (value int64) {
	for shift := 0; ; shift += 7 {
		next := r.byte()
		value |= int64(next&0x7f) << shift
		if next < 0x80 {
			unused := max(64-(shift+7), 0)
			return value << unused >> unused
		}
	}
}

// sized reads bytes that come after their count.
func (r *reader) sized() reader { return r.take(r.unsigned()) }

func (r *reader) kind() kind {
	code := r.byte()
	if kinds[code] == 0 {
		refuse("the type %#x is not supported", code)
	}
	return kinds[code]
}

func (r *reader) kinds() (list []kind) {
	for range r.unsigned() {
		list = append(list, r.kind())
	}
	return list
}

func (r *reader) expect(want byte, what string) {
	if r.byte() != want {
		refuse("only %s is supported", what)
	}
}

// constant reads an expression that is one i32.const.
func (r *reader) constant() int64 {
	r.expect(opI32Const, "a constant initialiser")
	value := r.signed()
	r.expect(opEnd, "a constant initialiser")
	return value
}

// The sections.
const (
	sectionCustom    = 0
	sectionType      = 1
	sectionImport    = 2
	sectionFunction  = 3
	sectionTable     = 4
	sectionMemory    = 5
	sectionGlobal    = 6
	sectionExport    = 7
	sectionElement   = 9
	sectionCode      = 10
	sectionData      = 11
	sectionDataCount = 12
)

func readModule(r reader) *module {
	if string(r.take(8)) != "\x00asm\x01\x00\x00\x00" {
		refuse("it is not WebAssembly")
	}
	m := &module{table: map[int32]*function{}}
	for len(r) > 0 {
		id := r.byte()
		section := r.sized()
		switch id {
		case sectionCustom:
			m.readNames(section)
		case sectionTable, sectionDataCount:
		default:
			for i := range int(section.unsigned()) {
				m.readEntry(id, i, &section)
			}
		}
	}
	return m
}

func (m *module) readEntry(section byte, index int, r *reader) {
	switch section {
	case sectionType:
		r.expect(0x60, "a type of function")
		s := signature{params: r.kinds(), results: r.kinds()}
		if len(s.results) > 1 {
			refuse("a function has several results")
		}
		m.signatures = append(m.signatures, s)
	case sectionImport:
		r.sized() // the name of the module
		name := string(r.sized())
		r.expect(0, "the import of a function")
		m.functions = append(m.functions, &function{name: name, signature: m.signatures[r.unsigned()]})
		m.imports++
	case sectionFunction:
		name := fmt.Sprint("$", len(m.functions))
		m.functions = append(m.functions, &function{name: name, signature: m.signatures[r.unsigned()]})
	case sectionMemory:
		r.expect(0, "a memory with no maximum")
		m.pages = r.unsigned()
	case sectionGlobal:
		if index > 0 || r.kind() != i32 {
			refuse("the stack pointer must be the only global")
		}
		r.expect(1, "a mutable global")
		r.constant()
	case sectionExport:
		name := string(r.sized())
		isFunction := r.byte() == 0
		if number := r.unsigned(); isFunction {
			m.exports = append(m.exports, export{name, m.functions[number]})
		}
	case sectionElement:
		r.expect(0, "an active segment")
		first := int32(r.constant())
		for i := range int32(r.unsigned()) {
			m.table[first+i] = m.functions[r.unsigned()]
		}
	case sectionCode:
		m.functions[m.imports+index].body = r.sized()
	case sectionData:
		r.expect(0, "an active segment")
		address := int(r.constant())
		data := r.sized()
		m.image = append(m.image, make([]byte, max(address+len(data)-len(m.image), 0))...)
		copy(m.image[address:], data)
	default:
		refuse("section %d is not supported", section)
	}
}

// readNames puts the name of each function before its number, for stack traces and profiles.
func (m *module) readNames(r reader) {
	const functionNames = 1
	if string(r.sized()) != "name" {
		return
	}
	for len(r) > 0 {
		id := r.byte()
		names := r.sized()
		if id != functionNames {
			continue
		}
		for range names.unsigned() {
			f := m.functions[names.unsigned()]
			if name := names.sized(); f.body != nil && identifier.Match(name) {
				f.name = string(name) + f.name
			}
		}
	}
}
