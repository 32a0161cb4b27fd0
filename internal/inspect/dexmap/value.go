package dexmap

import (
	"fmt"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/tools/debug"
)

var valueKinds = map[dex.ValueKind]string{
	dex.ValueByte:         "byte",
	dex.ValueShort:        "short",
	dex.ValueChar:         "char",
	dex.ValueInt:          "int",
	dex.ValueLong:         "long",
	dex.ValueFloat:        "float",
	dex.ValueDouble:       "double",
	dex.ValueMethodType:   "method type",
	dex.ValueMethodHandle: "method handle",
	dex.ValueString:       "string",
	dex.ValueType:         "type",
	dex.ValueField:        "field",
	dex.ValueMethod:       "method",
	dex.ValueEnum:         "enum",
	dex.ValueArray:        "array",
	dex.ValueAnnotation:   "annotation",
	dex.ValueNull:         "null",
	dex.ValueBoolean:      "boolean",
}

var visibilities = map[uint32]string{0: "build", 1: "runtime", 2: "system"}

func (r *reader) annotationItem() {
	r.ubyte("visibility", func(v uint32) string { return decimal(v) + " " + visibilities[v] })
	r.annotation(0)
}

func (r *reader) annotation(depth int) {
	r.uleb("type_idx", r.index(dex.IndexType))
	r.times(r.uleb("size", decimal), func() {
		r.uleb("name_idx", r.index(dex.IndexString))
		r.value(depth)
	})
}

func (r *reader) array(depth int) { r.times(r.uleb("size", decimal), func() { r.value(depth) }) }

// value reads an encoded_value. Its first byte holds its kind, and above that its size less one.
func (r *reader) value(depth int) {
	const kindBits = 5
	head := r.ubyte("value_type", func(v uint32) string {
		return fmt.Sprintf("%s, value_arg %d", valueKinds[dex.ValueKind(v%(1<<kindBits))], v>>kindBits)
	})
	kind, size := dex.ValueKind(head%(1<<kindBits)), head>>kindBits+1
	switch {
	case depth > dex.MaxValueDepth:
		r.bad = true
	case kind == dex.ValueArray:
		r.array(depth + 1)
	case kind == dex.ValueAnnotation:
		r.annotation(depth + 1)
	case kind != dex.ValueNull && kind != dex.ValueBoolean:
		start := r.pos
		bits := littleEndian(r.take(size))
		r.note(start, "value", UBytes, r.scalar(kind, bits, 64-8*size))
	}
}

// scalar shows a value that was stored without some of its bits: an integer's high ones, or a float's low ones.
func (r *reader) scalar(kind dex.ValueKind, bits uint64, dropped uint32) string {
	switch {
	case kind.IndexKind() != dex.IndexNone:
		return r.index(kind.IndexKind())(uint32(bits))
	case kind == dex.ValueFloat:
		return debug.Format('F', mirror.Value(bits<<dropped>>32))
	case kind == dex.ValueDouble:
		return debug.Format('D', mirror.Value(bits<<dropped))
	case kind == dex.ValueChar:
		return debug.Format('C', mirror.Value(bits))
	}
	return fmt.Sprint(int64(bits) << dropped >> dropped)
}
