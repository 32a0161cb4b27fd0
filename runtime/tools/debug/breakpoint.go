package debug

import (
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/decoded"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/thread"
)

// Breakpoint is a line of source or, with a Method in smali's form, a dex instruction. Only those
// in the application count.
type Breakpoint struct {
	Place
	Method string `json:"method,omitempty"`
	DexPC  uint32 `json:"pc,omitempty"`
}

// SetBreakpoints replaces all breakpoints. It is for a VM that is not running.
func (d *Debugger) SetBreakpoints(breakpoints []Breakpoint) {
	if d.breakpoints != nil && slices.Equal(d.wanted, breakpoints) {
		return
	}
	d.wanted = breakpoints
	d.breakpoints = map[*mirror.Method][]uint32{}
	for c := range d.Linker.Classes() {
		d.bind(c)
	}
	d.dropCode()
}

// bind finds the instructions of a class that have a breakpoint.
func (d *Debugger) bind(c *mirror.Class) {
	if c.IsBoot() || len(d.wanted) == 0 {
		return
	}
	source, methods := d.sourceOf(c), c.Methods.All()
	for i := range methods {
		m := &methods[i]
		if !IsApplication(m) {
			continue
		}
		code, name := d.Linker.CodeOf(m), dex.ToUTF8(m.String())
		for _, b := range d.wanted {
			if b.Method == name {
				d.breakpoints[m] = append(d.breakpoints[m], b.DexPC)
			} else if b.Method == "" && b.File == source {
				d.breakpoints[m] = append(d.breakpoints[m], startsOfLine(&code, b.Line)...)
			}
		}
		if len(d.breakpoints[m]) == 0 {
			delete(d.breakpoints, m)
		}
	}
}

// startsOfLine returns the dex pcs at which the code comes to a line from another.
func startsOfLine(code *dex.Code, line int) (starts []uint32) {
	previous := -1
	for e := range code.DebugEvents() {
		if e.Op == dex.DebugPosition {
			if int(e.Line) == line && previous != line {
				starts = append(starts, e.PC)
			}
			previous = int(e.Line)
		}
	}
	return starts
}

// lineAround returns the dex pcs of the line that an instruction is on. Code without lines has none,
// and so is stepped by instruction.
func (d *Debugger) lineAround(at position) map[uint32]bool {
	onLine := map[uint32]bool{}
	wanted := d.lineOf(at.method, at.dexPC)
	if wanted < 0 {
		return onLine
	}
	code := d.Linker.CodeOf(at.method)
	lines := map[uint32]int{}
	for e := range code.DebugEvents() {
		if e.Op == dex.DebugPosition {
			lines[e.PC] = int(e.Line)
		}
	}
	line := -1
	for dexPC := range uint32(len(code.Insns)) {
		if begun, ok := lines[dexPC]; ok {
			line = begun
		}
		if line == wanted {
			onLine[dexPC] = true
		}
	}
	return onLine
}

// exitsOf returns the start of a step, and the instructions of other lines to which its line can lead.
// The debugger hears of handlers anyway.
func exitsOf(start position, onLine map[uint32]bool) (exits []*decoded.Instr) {
	code := decoded.Code(start.method)
	add := func(from int, offset int32) {
		to := from + int(offset)/decoded.InstrSize
		if to < len(code) && !onLine[code[to].DexPC] {
			exits = append(exits, &code[to])
		}
	}
	for i := range code {
		instr := &code[i]
		if instr.DexPC == start.dexPC {
			exits = append(exits, instr)
		} else if !onLine[instr.DexPC] {
			continue
		}
		add(i, decoded.InstrSize)
		switch op := instr.Op; {
		case op >= decoded.OpGoto && op <= decoded.OpIfLez:
			add(i, int32(instr.X))
		case op == decoded.OpPackedSwitch || op == decoded.OpSparseSwitch:
			for _, c := range instr.Cases() {
				add(i, c.Offset)
			}
		}
	}
	return exits
}

// instrAt returns the instruction that runs first from a dex pc on, if m has been decoded and has one.
func instrAt(m *mirror.Method, dexPC uint32) *decoded.Instr {
	if code := decoded.Code(m); len(code) == 0 || dexPC > code[len(code)-1].DexPC {
		return nil
	}
	instr := decoded.At(m, dexPC)
	if instr.Op == decoded.OpMoveException { // throwing does its work
		return instrAt(m, instr.DexPC+1)
	}
	return instr
}

// Breakpoints implements interp.Debugger.
func (d *Debugger) Breakpoints() []*decoded.Instr {
	d.instrs = append(d.instrs[:0], d.exits...)
	for m, dexPCs := range d.breakpoints {
		for _, dexPC := range dexPCs {
			if instr := instrAt(m, dexPC); instr != nil {
				d.instrs = append(d.instrs, instr)
			}
		}
	}
	return d.instrs
}

func (d *Debugger) isBreakpoint(f *thread.ShadowFrame) bool {
	m := f.Method.Must()
	return slices.ContainsFunc(d.breakpoints[m], func(dexPC uint32) bool {
		instr := instrAt(m, dexPC)
		return instr != nil && instr.DexPC == dexPCOf(f)
	})
}
