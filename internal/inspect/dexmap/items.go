package dexmap

import (
	"bytes"
	"fmt"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/smali"
	"github.com/dextab/dextab/runtime/tools/debug"
)

// kind is a type of item.
type kind struct {
	name      string
	alignment uint32
	read      func(*reader)
}

// kindOf returns the kind that has a code in the map list.
func kindOf(code uint32) (kind, bool) {
	k, ok := map[uint32]kind{
		0x0000: {"header_item", 4, (*reader).header},
		0x0001: {"string_id_item", 4, (*reader).stringID},
		0x0002: {"type_id_item", 4, func(r *reader) { r.uint("descriptor_idx", r.index(dex.IndexString)) }},
		0x0003: {"proto_id_item", 4, (*reader).protoID},
		0x0004: {"field_id_item", 4, func(r *reader) { r.memberID("type_idx", dex.IndexType) }},
		0x0005: {"method_id_item", 4, func(r *reader) { r.memberID("proto_idx", dex.IndexProto) }},
		0x0006: {"class_def_item", 4, (*reader).classDef},
		0x0007: {"call_site_id_item", 4, func(r *reader) { r.uint("call_site_off", offset) }},
		0x0008: {"method_handle_item", 4, (*reader).methodHandle},
		0x1000: {"map_list", 4, (*reader).mapList},
		0x1001: {"type_list", 4, func(r *reader) { r.list(func() { r.ushort("type_idx", r.index(dex.IndexType)) }) }},
		0x1002: {"annotation_set_ref_list", 4, func(r *reader) {
			r.list(func() { r.uint("annotations_off", offset) })
		}},
		0x1003: {"annotation_set_item", 4, func(r *reader) { r.list(func() { r.uint("annotation_off", offset) }) }},
		0x2000: {"class_data_item", 1, (*reader).classData},
		0x2001: {"code_item", 4, (*reader).code},
		0x2002: {"string_data_item", 1, (*reader).stringData},
		0x2003: {"debug_info_item", 1, (*reader).debugInfo},
		0x2004: {"annotation_item", 1, (*reader).annotationItem},
		0x2005: {"encoded_array_item", 1, func(r *reader) { r.array(0) }},
		0x2006: {"annotations_directory_item", 4, (*reader).directory},
		0xf000: {"hiddenapi_class_data_item", 4, func(r *reader) {
			r.bytes(r.uint("size", decimal)-4, "offsets and flags", "%x")
		}},
	}[code]
	return k, ok
}

func (r *reader) list(entry func()) { r.times(r.uint("size", decimal), entry) }

func (r *reader) header() {
	start := r.pos
	r.bytes(8, "magic", "%q")
	r.uint("checksum", hex)
	r.bytes(20, "signature", "%x")
	r.uint("file_size", decimal)
	size := r.uint("header_size", decimal)
	r.uint("endian_tag", hex)
	r.uint("link_size", decimal)
	r.uint("link_off", offset)
	r.uint("map_off", offset)
	tables := []string{"string_ids", "type_ids", "proto_ids", "field_ids", "method_ids", "class_defs", "data"}
	for _, table := range tables {
		r.uint(table+"_size", decimal)
		r.uint(table+"_off", offset)
	}
	if size > r.pos-start {
		r.uint("container_size", decimal)
		r.uint("header_offset", hex)
	}
}

func (r *reader) mapList() {
	r.list(func() {
		r.ushort("type", func(v uint32) string {
			k, _ := kindOf(v)
			return fmt.Sprintf("%#04x %s", v, k.name)
		})
		r.ushort("unused", decimal)
		r.uint("size", decimal)
		r.uint("offset", hex)
	})
}

func (r *reader) stringID() {
	r.uint("string_data_off", func(v uint32) string { return hex(v) + " → " + r.lister.Ref(dex.IndexString, r.number) })
}

func (r *reader) stringData() {
	r.uleb("utf16_size", decimal)
	start := r.pos
	text := r.take(uint32(bytes.IndexByte(r.file.Data()[min(start, r.end):r.end], 0) + 1))
	r.bad = len(text) == 0 || !dex.ValidMUTF8(string(text[:len(text)-1]))
	if !r.bad {
		r.note(start, "data", MUTF8, debug.Quote(dex.AppendUTF16(nil, string(text[:len(text)-1]))))
	}
}

func (r *reader) protoID() {
	r.uint("shorty_idx", r.index(dex.IndexString))
	r.uint("return_type_idx", r.index(dex.IndexType))
	r.uint("parameters_off", offset)
}

func (r *reader) memberID(name string, kind dex.IndexKind) {
	r.ushort("class_idx", r.index(dex.IndexType))
	r.ushort(name, r.index(kind))
	r.uint("name_idx", r.index(dex.IndexString))
}

func (r *reader) methodHandle() {
	r.ushort("method_handle_type", decimal)
	r.ushort("unused", decimal)
	r.ushort("field_or_method_id", decimal)
	r.ushort("unused", decimal)
}

func access(of smali.Target) meaning {
	return func(v uint32) string { return hex(v) + " " + smali.FormatAccess(v, of) }
}

func (r *reader) classDef() {
	r.uint("class_idx", r.index(dex.IndexType))
	r.uint("access_flags", access(smali.OnClass))
	r.uint("superclass_idx", r.index(dex.IndexType))
	r.uint("interfaces_off", offset)
	r.uint("source_file_idx", r.index(dex.IndexString))
	r.uint("annotations_off", offset)
	r.uint("class_data_off", offset)
	r.uint("static_values_off", offset)
}

func (r *reader) classData() {
	var sizes []uint32
	for _, list := range []string{"static_fields", "instance_fields", "direct_methods", "virtual_methods"} {
		sizes = append(sizes, r.uleb(list+"_size", decimal))
	}
	for list, size := range sizes {
		index := uint32(0)
		// Each index is stored as its distance from the one before.
		difference := func(kind dex.IndexKind) meaning {
			return func(v uint32) string {
				index += v
				return fmt.Sprintf("+%d = %s", v, r.index(kind)(index))
			}
		}
		r.times(size, func() {
			if list < 2 {
				r.uleb("field_idx_diff", difference(dex.IndexField))
				r.uleb("access_flags", access(smali.OnField))
				return
			}
			r.uleb("method_idx_diff", difference(dex.IndexMethod))
			r.uleb("access_flags", access(smali.OnMethod))
			r.uleb("code_off", offset)
		})
	}
}

func (r *reader) directory() {
	r.uint("class_annotations_off", offset)
	fields := r.uint("fields_size", decimal)
	methods := r.uint("annotated_methods_size", decimal)
	parameters := r.uint("annotated_parameters_size", decimal)
	entry := func(name string, kind dex.IndexKind) func() {
		return func() {
			r.uint(name, r.index(kind))
			r.uint("annotations_off", offset)
		}
	}
	r.times(fields, entry("field_idx", dex.IndexField))
	r.times(methods, entry("method_idx", dex.IndexMethod))
	r.times(parameters, entry("method_idx", dex.IndexMethod))
}
