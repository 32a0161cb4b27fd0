package backendwasm

import "github.com/dextab/dextab/runtime/compiler/hgraph"

// byType holds an instruction for each scalar type. References are handled as Int.
type byType [hgraph.Ref]opcode

func (row *byType) of(t hgraph.Type) opcode { return row[scalar(t)] }

func scalar(t hgraph.Type) hgraph.Type {
	if t == hgraph.Ref {
		return hgraph.Int
	}
	return t
}

var valueTypes = [...]valueType{
	hgraph.Void: typeNone, hgraph.Int: typeI32, hgraph.Long: typeI64, hgraph.Float: typeF32,
	hgraph.Double: typeF64, hgraph.Ref: typeI32, hgraph.Vector: typeV128,
}

// row names an instruction's forms for i32, i64, f32 and f64. Zero is none.
func row(intName string, i32, i64 opcode, floatName string, f32, f64 opcode) (r byType) {
	if i32 != 0 {
		r[hgraph.Int] = op(i32, "i32."+intName)
		r[hgraph.Long] = op(i64, "i64."+intName)
	}
	if f32 != 0 {
		r[hgraph.Float] = op(f32, "f32."+floatName)
		r[hgraph.Double] = op(f64, "f64."+floatName)
	}
	return r
}

// arithmetic is indexed by operation, and then by the type of the first input.
var arithmetic = [hgraph.FirstLowOp]byType{
	hgraph.Add:           row("add", 0x6a, 0x7c, "add", 0x92, 0xa0),
	hgraph.Sub:           row("sub", 0x6b, 0x7d, "sub", 0x93, 0xa1),
	hgraph.Mul:           row("mul", 0x6c, 0x7e, "mul", 0x94, 0xa2),
	hgraph.Div:           row("div_s", 0x6d, 0x7f, "div", 0x95, 0xa3),
	hgraph.Rem:           row("rem_s", 0x6f, 0x81, "", 0, 0),
	hgraph.And:           row("and", 0x71, 0x83, "", 0, 0),
	hgraph.Or:            row("or", 0x72, 0x84, "", 0, 0),
	hgraph.Xor:           row("xor", 0x73, 0x85, "", 0, 0),
	hgraph.Shl:           row("shl", 0x74, 0x86, "", 0, 0),
	hgraph.Shr:           row("shr_s", 0x75, 0x87, "", 0, 0),
	hgraph.UShr:          row("shr_u", 0x76, 0x88, "", 0, 0),
	hgraph.Ror:           row("rotr", 0x78, 0x8a, "", 0, 0),
	hgraph.LeadingZeros:  row("clz", 0x67, 0x79, "", 0, 0),
	hgraph.TrailingZeros: row("ctz", 0x68, 0x7a, "", 0, 0),
	hgraph.BitCount:      row("popcnt", 0x69, 0x7b, "", 0, 0),
	hgraph.Abs:           row("", 0, 0, "abs", 0x8b, 0x99),
	hgraph.Neg:           row("", 0, 0, "neg", 0x8c, 0x9a),
	hgraph.Ceil:          row("", 0, 0, "ceil", 0x8d, 0x9b),
	hgraph.Floor:         row("", 0, 0, "floor", 0x8e, 0x9c),
	hgraph.Rint:          row("", 0, 0, "nearest", 0x90, 0x9e),
	hgraph.Sqrt:          row("", 0, 0, "sqrt", 0x91, 0x9f),
	hgraph.Min:           row("", 0, 0, "min", 0x96, 0xa4),
	hgraph.Max:           row("", 0, 0, "max", 0x97, 0xa5),
	hgraph.Bitcast: {
		hgraph.Int: op(0xbe, "f32.reinterpret_i32"), hgraph.Long: op(0xbf, "f64.reinterpret_i64"),
		hgraph.Float: op(0xbc, "i32.reinterpret_f32"), hgraph.Double: op(0xbd, "i64.reinterpret_f64"),
	},
}

var comparisons = [...]byType{
	hgraph.EQ:         row("eq", 0x46, 0x51, "eq", 0x5b, 0x61),
	hgraph.NE:         row("ne", 0x47, 0x52, "ne", 0x5c, 0x62),
	hgraph.LT:         row("lt_s", 0x48, 0x53, "lt", 0x5d, 0x63),
	hgraph.GT:         row("gt_s", 0x4a, 0x55, "gt", 0x5e, 0x64),
	hgraph.LE:         row("le_s", 0x4c, 0x57, "le", 0x5f, 0x65),
	hgraph.GE:         row("ge_s", 0x4e, 0x59, "ge", 0x60, 0x66),
	hgraph.Below:      row("lt_u", 0x49, 0x54, "", 0, 0),
	hgraph.Above:      row("gt_u", 0x4b, 0x56, "", 0, 0),
	hgraph.BelowEqual: row("le_u", 0x4d, 0x58, "", 0, 0),
	hgraph.AboveEqual: row("ge_u", 0x4f, 0x5a, "", 0, 0),
}

// conversions is indexed by the type of the result. Saturating truncation is Java's cast.
var conversions = [...]byType{
	hgraph.Int: {
		hgraph.Long:   i32WrapI64,
		hgraph.Float:  op(0xfc00, "i32.trunc_sat_f32_s"),
		hgraph.Double: op(0xfc02, "i32.trunc_sat_f64_s"),
	},
	hgraph.Long: {
		hgraph.Int:    i64ExtendI32S,
		hgraph.Float:  op(0xfc04, "i64.trunc_sat_f32_s"),
		hgraph.Double: op(0xfc06, "i64.trunc_sat_f64_s"),
	},
	hgraph.Float: {
		hgraph.Int:    op(0xb2, "f32.convert_i32_s"),
		hgraph.Long:   op(0xb4, "f32.convert_i64_s"),
		hgraph.Double: op(0xb6, "f32.demote_f64"),
	},
	hgraph.Double: {
		hgraph.Int:   op(0xb7, "f64.convert_i32_s"),
		hgraph.Long:  op(0xb9, "f64.convert_i64_s"),
		hgraph.Float: op(0xbb, "f64.promote_f32"),
	},
}

// byKind holds an instruction for each kind of memory or lane.
type byKind [hgraph.KindRef + 1]opcode

var (
	loads = byKind{
		hgraph.KindBoolean: i32Load8U, hgraph.KindByte: i32Load8S,
		hgraph.KindChar: i32Load16U, hgraph.KindShort: i32Load16S,
		hgraph.KindInt: i32Load, hgraph.KindLong: i64Load, hgraph.KindRef: i32Load,
		hgraph.KindFloat: f32Load, hgraph.KindDouble: f64Load,
	}
	stores = byKind{
		hgraph.KindBoolean: i32Store8, hgraph.KindByte: i32Store8,
		hgraph.KindChar: i32Store16, hgraph.KindShort: i32Store16,
		hgraph.KindInt: i32Store, hgraph.KindLong: i64Store, hgraph.KindRef: i32Store,
		hgraph.KindFloat: f32Store, hgraph.KindDouble: f64Store,
	}
	splats = lanes("splat", 0x0f, 0x10, 0x11, 0x12, 0x13, 0x14)
)

var vectorArithmetic = [hgraph.FirstLowOp]byKind{
	hgraph.Splat: splats,
	hgraph.Add:   lanes("add", 0x6e, 0x8e, 0xae, 0xce, 0xe4, 0xf0),
	hgraph.Sub:   lanes("sub", 0x71, 0x91, 0xb1, 0xd1, 0xe5, 0xf1),
	hgraph.Mul:   lanes("mul", 0, 0x95, 0xb5, 0xd5, 0xe6, 0xf2),
	hgraph.Div:   lanes("div", 0, 0, 0, 0, 0xe7, 0xf3),
	hgraph.Sqrt:  lanes("sqrt", 0, 0, 0, 0, 0xe3, 0xef),
	hgraph.Shl:   lanes("shl", 0, 0, 0xab, 0xcb, 0, 0),
	hgraph.Shr:   lanes("shr_s", 0, 0, 0xac, 0xcc, 0, 0),
	hgraph.UShr:  lanes("shr_u", 0, 0, 0xad, 0xcd, 0, 0),
	hgraph.And:   anyLanes(op(0xfd4e, "v128.and")),
	hgraph.Or:    anyLanes(op(0xfd50, "v128.or")),
	hgraph.Xor:   anyLanes(op(0xfd51, "v128.xor")),
}

var laneExtracts = byKind{
	hgraph.KindInt:  opWith(0xfd1b, "i32x4.extract_lane", immIndex),
	hgraph.KindLong: opWith(0xfd1d, "i64x2.extract_lane", immIndex),
}

func anyLanes(o opcode) (r byKind) {
	for k := range r {
		r[k] = o
	}
	return r
}

// lanes names a vector instruction's forms for each shape. Zero is none.
func lanes(name string, i8, i16, i32, i64, f32, f64 opcode) (r byKind) {
	define := func(number opcode, shape string, kinds ...hgraph.Kind) {
		for _, k := range kinds {
			if number != 0 {
				r[k] = op(prefixVector<<8|number, shape+"."+name)
			}
		}
	}
	define(i8, "i8x16", hgraph.KindBoolean, hgraph.KindByte)
	define(i16, "i16x8", hgraph.KindChar, hgraph.KindShort)
	define(i32, "i32x4", hgraph.KindInt, hgraph.KindRef)
	define(i64, "i64x2", hgraph.KindLong)
	define(f32, "f32x4", hgraph.KindFloat)
	define(f64, "f64x2", hgraph.KindDouble)
	return r
}
