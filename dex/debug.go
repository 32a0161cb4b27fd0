package dex

import "iter"

// DebugOp is an opcode of the debug info state machine.
type DebugOp uint8

// The debug opcodes. All from DebugPosition up advance the pc and the line
// together and mark a position.
const (
	DebugEnd DebugOp = iota
	DebugAdvancePC
	DebugAdvanceLine
	DebugStartLocal
	DebugStartLocalExtended
	DebugEndLocal
	DebugRestartLocal
	DebugPrologueEnd
	DebugEpilogueBegin
	DebugSetFile
	DebugPosition
)

// How a position opcode splits into a line step and a pc step.
const (
	DebugLineBase  = -4
	DebugLineRange = 15
)

// DebugEvent is one entry of a method's debug info. The two advance opcodes
// are folded in, and both ways to start a local appear as DebugStartLocal.
type DebugEvent struct {
	Op        DebugOp
	PC        uint32
	Line      uint32
	Register  uint32
	Name      uint32 // string index of a local's or a source file's name, or NoIndex
	Type      uint32 // type index, or NoIndex
	Signature uint32 // string index, or NoIndex
}

// ParameterNames returns a string index, or NoIndex, for each parameter but this.
func (c *Code) ParameterNames() []uint32 {
	if c.DebugInfoOff == 0 {
		return nil
	}
	r := c.file.at(c.DebugInfoOff)
	r.uleb()
	names := make([]uint32, r.count())
	for i := range names {
		names[i] = r.ulebP1()
	}
	return names
}

// DebugEvents yields the debug info in order of dex pc.
func (c *Code) DebugEvents() iter.Seq[DebugEvent] {
	f, off := c.file, c.DebugInfoOff
	return func(yield func(DebugEvent) bool) {
		if off != 0 {
			r := f.at(off)
			r.debugEvents(yield)
		}
	}
}

func (c *cursor) debugEvents(yield func(DebugEvent) bool) {
	pc, line := uint32(0), c.uleb()
	for range c.count() {
		c.uleb()
	}
	for {
		e := DebugEvent{Op: DebugOp(c.u8()), Name: NoIndex, Type: NoIndex, Signature: NoIndex}
		switch e.Op {
		case DebugEnd:
			return
		case DebugAdvancePC:
			pc += c.uleb()
			continue
		case DebugAdvanceLine:
			line += uint32(c.sleb())
			continue
		case DebugStartLocal, DebugStartLocalExtended:
			e.Register = c.uleb()
			e.Name = c.ulebP1()
			e.Type = c.ulebP1()
			if e.Op == DebugStartLocalExtended {
				e.Op = DebugStartLocal
				e.Signature = c.ulebP1()
			}
		case DebugEndLocal, DebugRestartLocal:
			e.Register = c.uleb()
		case DebugSetFile:
			e.Name = c.ulebP1()
		case DebugPrologueEnd, DebugEpilogueBegin:
		default:
			step := int(e.Op - DebugPosition)
			pc += uint32(step / DebugLineRange)
			line += uint32(DebugLineBase + step%DebugLineRange)
			e.Op = DebugPosition
		}
		e.PC = pc
		e.Line = line
		if !yield(e) {
			return
		}
	}
}

// Line returns the source line of a dex pc, or -1 if it has none.
func (c *Code) Line(pc uint32) int {
	line := -1
	for e := range c.DebugEvents() {
		if e.PC > pc {
			break
		}
		if e.Op == DebugPosition {
			line = int(int32(e.Line))
		}
	}
	return line
}

// Local is a named variable that lives in a register over [Start, End).
type Local struct {
	Register              uint32
	Start, End            uint32
	Name, Type, Signature string // empty if unknown
}

// Locals returns the variables of a method's code, with this and the
// parameters, in the order in which they start.
func (c *Code) Locals(m EncodedMethod) []Local {
	if c.DebugInfoOff == 0 {
		return nil
	}
	f, end := c.file, uint32(len(c.Insns))
	var locals []Local
	last := map[uint32]int{} // each register's latest variable
	stop := func(register, pc uint32) {
		if i, ok := last[register]; ok {
			locals[i].End = min(locals[i].End, pc)
		}
	}
	start := func(l Local, pc uint32) {
		stop(l.Register, pc)
		l.Start = pc
		l.End = end
		last[l.Register] = len(locals)
		locals = append(locals, l)
	}
	id, register := f.Method(m.Index), uint32(c.Registers-c.Ins)
	if m.Access&AccStatic == 0 {
		start(Local{Register: register, Name: "this", Type: f.Type(id.Class)}, 0)
		register++
	}
	names := c.ParameterNames()
	for i, t := range f.Proto(id.Proto).Params {
		l := Local{Register: register, Type: f.Type(uint32(t))}
		if i < len(names) {
			l.Name = f.OptionalString(names[i])
		}
		start(l, 0)
		register += uint32(Words(l.Type))
	}
	for e := range c.DebugEvents() {
		switch e.Op {
		case DebugStartLocal:
			start(Local{
				Register:  e.Register,
				Name:      f.OptionalString(e.Name),
				Type:      f.OptionalType(e.Type),
				Signature: f.OptionalString(e.Signature),
			}, e.PC)
		case DebugEndLocal:
			stop(e.Register, e.PC)
		case DebugRestartLocal:
			if i, ok := last[e.Register]; ok && locals[i].End <= e.PC {
				start(locals[i], e.PC)
			}
		}
	}
	return locals
}

// OptionalString is String, but returns "" for NoIndex.
func (f *File) OptionalString(idx uint32) string {
	if idx == NoIndex {
		return ""
	}
	return f.String(idx)
}

// OptionalType is Type, but returns "" for NoIndex.
func (f *File) OptionalType(idx uint32) string {
	if idx == NoIndex {
		return ""
	}
	return f.Type(idx)
}
