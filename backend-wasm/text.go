package backendwasm

import (
	"encoding/binary"
	"fmt"
	"math"
	"strings"
)

// reader takes apart what an assembler wrote.
type reader struct{ rest []byte }

func (r *reader) take(n uint32) []byte {
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) byte() byte { return r.take(1)[0] }

func (r *reader) unsigned() uint32 {
	v, size := binary.Uvarint(r.rest)
	r.rest = r.rest[size:]
	return uint32(v)
}

func (r *reader) signed() (v int64) {
	for shift := 0; ; shift += 7 {
		b := r.byte()
		if b < 0x80 {
			return v | int64(int8(b<<1)>>1)<<shift
		}
		v |= int64(b&0x7f) << shift
	}
}

func (r *reader) sized() []byte { return r.take(r.unsigned()) }

// Text returns the functions that have been emitted and not installed, as a module in wasm's text format.
func (b *Backend) Text() string {
	m := &b.module
	var w strings.Builder
	w.WriteString("(module\n")
	var signatures []string
	for types := (reader{m.types.code}); len(types.rest) > 0; {
		types.byte()
		signature := typeList("param", types.sized()) + typeList("result", types.sized())
		fmt.Fprintf(&w, "  (type (;%d;) (func%s))\n", len(signatures), signature)
		signatures = append(signatures, signature)
	}
	fmt.Fprintf(&w, "  (import %q %q (func (;%d;) (type 0)))\n", goModule, helpImport, helpFunction)
	fmt.Fprintf(&w, "  (import %q %q (memory %d))\n", goModule, memoryImport, fixedPages)
	fmt.Fprintf(&w, "  (import %q %q (table 0 funcref))\n", linkModule, tableImport)

	names := m.functionNames()
	functions := reader{m.functions.code}
	bodies := reader{m.bodies.code}
	for index := helpFunction + 1; index < len(names); index++ {
		signature := functions.unsigned()
		fmt.Fprintf(&w, "\n  ;; %s\n", names[index])
		fmt.Fprintf(&w, "  (func (;%d;) (type %d)%s\n", index, signature, signatures[signature])
		eachLine(bodies.sized(), names, func(_ int, text string) { w.WriteString("    " + text + "\n") })
		w.WriteString("  )\n")
	}

	fmt.Fprintf(&w, "\n  (elem (i32.const %d) func", b.firstSlot)
	for entries := (reader{m.entries.code}); len(entries.rest) > 0; {
		fmt.Fprint(&w, " ", entries.unsigned())
	}
	w.WriteString("))\n")
	return w.String()
}

func (m *module) functionNames() []string {
	names := []string{helpFunction: "helper"}
	for list := (reader{m.names.code}); len(list.rest) > 0; {
		list.unsigned()
		names = append(names, strings.ReplaceAll(string(list.sized()), "\n", " "))
	}
	return names
}

func typeList(keyword string, types []valueType) string {
	if len(types) == 0 {
		return ""
	}
	text := " (" + keyword
	for _, t := range types {
		text += " " + typeNames[t]
	}
	return text + ")"
}

// maxIndent keeps the lines of a large switch, which nests a block for each case, short.
const maxIndent = 24

// eachLine presents a function's locals and then its instructions, with their offsets in the body.
func eachLine(body []byte, names []string, visit func(offset int, text string)) {
	r := reader{body}
	var locals []valueType
	for range r.unsigned() {
		count := r.unsigned()
		locals = append(locals, strings.Repeat(string(r.take(1)), int(count))...)
	}
	if len(locals) > 0 {
		visit(0, typeList("local", locals)[1:])
	}
	for depth := 0; len(r.rest) > 1; {
		offset := len(body) - len(r.rest)
		w := &strings.Builder{}
		o := opcode(r.byte())
		if o == prefixMisc || o == prefixVector {
			o = o<<8 | opcode(r.unsigned())
		}
		if o == opEnd || o == opElse {
			depth--
		}
		info := opcodes[o]
		w.WriteString(strings.Repeat("  ", min(depth, maxIndent)) + info.name)
		if o == opCall {
			callee := r.unsigned()
			fmt.Fprintf(w, " %d ;; %s", callee, names[callee])
		} else {
			writeImmediate(w, &r, info.immediate)
		}
		visit(offset, w.String())
		if info.immediate == immBlockType || o == opElse {
			depth++
		}
	}
}

func writeImmediate(w *strings.Builder, r *reader, kind immediate) {
	switch kind {
	case immBlockType:
		if t := r.take(1); t[0] != typeNone {
			w.WriteString(typeList("result", t))
		}
	case immIndex:
		fmt.Fprint(w, " ", r.unsigned())
	case immTable:
		for range r.unsigned() + 1 {
			fmt.Fprint(w, " ", r.unsigned())
		}
	case immIndirect:
		fmt.Fprintf(w, " (type %d)", r.unsigned())
		r.byte()
	case immMemory, immLaneMemory:
		r.byte()
		if offset := r.unsigned(); offset > math.MaxUint16 {
			fmt.Fprintf(w, " offset=%#x", offset)
		} else if offset != 0 {
			fmt.Fprintf(w, " offset=%d", offset)
		}
		if kind == immLaneMemory {
			fmt.Fprint(w, " ", r.byte())
		}
	case immInt:
		fmt.Fprint(w, " ", r.signed())
	case immFloat:
		bits := binary.LittleEndian.Uint32(r.take(4))
		writeFloat(w, float64(math.Float32frombits(bits)), bits>>31 != 0, uint64(bits&(1<<23-1)), 32)
	case immDouble:
		bits := binary.LittleEndian.Uint64(r.take(8))
		writeFloat(w, math.Float64frombits(bits), bits>>63 != 0, bits&(1<<52-1), 64)
	case immBytes:
		fmt.Fprintf(w, " i64x2 %#x %#x", binary.LittleEndian.Uint64(r.take(8)), binary.LittleEndian.Uint64(r.take(8)))
	case immZero:
		r.take(1)
	case immZeros:
		r.take(2)
	}
}

func writeFloat(w *strings.Builder, v float64, negative bool, fraction uint64, bits int) {
	w.WriteByte(' ')
	if negative {
		w.WriteByte('-')
	}
	switch {
	case math.IsNaN(v):
		fmt.Fprintf(w, "nan:%#x", fraction)
	case math.IsInf(v, 0):
		w.WriteString("inf")
	case bits == 32:
		fmt.Fprint(w, float32(math.Abs(v)))
	default:
		fmt.Fprint(w, math.Abs(v))
	}
}
