package dexmap

import (
	"fmt"

	"github.com/dextab/dextab/dex"
)

func dexPC(v uint32) string { return fmt.Sprintf("%04x", v) }

func (r *reader) code() {
	item := r.pos
	r.ushort("registers_size", decimal)
	r.ushort("ins_size", decimal)
	r.ushort("outs_size", decimal)
	tries := r.ushort("tries_size", decimal)
	r.uint("debug_info_off", offset)
	units := r.uint("insns_size", decimal)
	r.bad = r.bad || units > (r.end-r.pos)/2
	if r.bad {
		return
	}
	code := r.file.Code(item)
	insns := code.Insns
	if lined := r.ownerOf(item).lined; lined != nil {
		code = *lined
	}
	for pc := 0; pc < len(insns); {
		start, width := r.pos, dex.Width(insns, pc)
		if width == 0 {
			width = len(insns) - pc
		}
		r.take(uint32(2 * width))
		if r.source != "" && r.shown < maxFields {
			r.line = code.Line(uint32(pc))
		}
		r.note(start, dexPC(uint32(pc)), UShorts, r.lister.Instruction(insns, pc))
		pc += width
	}
	if tries == 0 {
		return
	}
	if units%2 != 0 {
		r.ushort("padding", decimal)
	}
	r.times(tries, func() {
		r.uint("start_addr", dexPC)
		r.ushort("insn_count", decimal)
		r.ushort("handler_off", decimal)
	})
	r.times(r.uleb("handlers size", decimal), r.handler)
}

func (r *reader) handler() {
	size := r.sleb("size")
	r.times(uint32(max(size, -size)), func() {
		r.uleb("type_idx", r.index(dex.IndexType))
		r.uleb("addr", dexPC)
	})
	if size <= 0 {
		r.uleb("catch_all_addr", dexPC)
	}
}

var debugOps = [...]string{
	"DBG_END_SEQUENCE", "DBG_ADVANCE_PC", "DBG_ADVANCE_LINE", "DBG_START_LOCAL", "DBG_START_LOCAL_EXTENDED",
	"DBG_END_LOCAL", "DBG_RESTART_LOCAL", "DBG_SET_PROLOGUE_END", "DBG_SET_EPILOGUE_BEGIN", "DBG_SET_FILE",
}

func (r *reader) debugInfo() {
	text := r.index(dex.IndexString)
	pc, line := uint32(0), int32(r.uleb("line_start", decimal))
	r.times(r.uleb("parameters_size", decimal), func() { r.ulebP1("parameter_name", text) })
	opcode := func(v uint32) string {
		if v < uint32(dex.DebugPosition) {
			return debugOps[v]
		}
		step := v - uint32(dex.DebugPosition)
		pc += step / dex.DebugLineRange
		line += dex.DebugLineBase + int32(step%dex.DebugLineRange)
		r.line = int(line)
		return fmt.Sprintf("%#x: line %d starts at %04x", v, line, pc)
	}
	for {
		switch op := dex.DebugOp(r.ubyte("opcode", opcode)); op {
		case dex.DebugEnd:
			return
		case dex.DebugAdvancePC:
			pc += r.uleb("addr_diff", decimal)
		case dex.DebugAdvanceLine:
			line += r.sleb("line_diff")
		case dex.DebugStartLocal, dex.DebugStartLocalExtended:
			r.uleb("register_num", decimal)
			r.ulebP1("name_idx", text)
			r.ulebP1("type_idx", r.index(dex.IndexType))
			if op == dex.DebugStartLocalExtended {
				r.ulebP1("sig_idx", text)
			}
		case dex.DebugEndLocal, dex.DebugRestartLocal:
			r.uleb("register_num", decimal)
		case dex.DebugSetFile:
			r.ulebP1("name_idx", text)
		}
	}
}
