package model

import (
	"fmt"
	"slices"

	"github.com/dextab/dextab/dex"
)

// codeReader keeps its first error.
type codeReader struct {
	*Reader
	source dex.Code
	out    *Code
	pcs    []uint32 // of each position, the end included
	err    error
}

func (r *Reader) code(source dex.Code) (*Code, error) {
	c := &codeReader{Reader: r, source: source, out: &Code{Registers: source.Registers}}
	for pc := 0; pc < len(source.Insns); {
		width := dex.Width(source.Insns, pc)
		if width == 0 {
			return nil, fmt.Errorf("at %#x: the instruction runs past the end of the code", pc)
		}
		c.pcs = append(c.pcs, uint32(pc))
		pc += width
	}
	for _, pc := range c.pcs {
		c.instruction(pc)
	}
	c.pcs = append(c.pcs, uint32(len(source.Insns)))
	c.link()
	c.tries()
	c.debugInfo()
	return c.out, c.err
}

func (c *codeReader) failf(pc uint32, format string, args ...any) {
	if c.err == nil {
		c.err = fmt.Errorf("at %#x: %s", pc, fmt.Sprintf(format, args...))
	}
}

// next returns the first position at or after a dex pc.
func (c *codeReader) next(pc uint32) int {
	at, _ := slices.BinarySearch(c.pcs, pc)
	return at
}

func (c *codeReader) target(from uint32, offset int32) int32 {
	at, found := slices.BinarySearch(c.pcs[:len(c.pcs)-1], from+uint32(offset))
	if !found {
		c.failf(from, "no instruction starts at its target")
		return 0
	}
	return int32(at)
}

func (c *codeReader) ref(pc uint32, kind dex.IndexKind, idx uint32) uint32 {
	if idx >= c.file.Num(kind) {
		c.failf(pc, "%v index %d is out of range", kind, idx)
		return 0
	}
	return c.out.AddRef(c.Ref(kind, idx))
}

func (c *codeReader) instruction(pc uint32) {
	if dex.IsPayload(c.source.Insns[pc]) {
		c.out.AddPayload(c.payload(pc))
		return
	}
	in := dex.Decode(c.source.Insns, int(pc))
	info := in.Op.Info()
	switch {
	case !in.Op.Valid():
		c.failf(pc, "opcode %#02x is not in use", uint8(in.Op))
	case info.Format.IsList() && int(in.ArgCount) > len(in.Args):
		c.failf(pc, "%v has %d arguments", in.Op, in.ArgCount)
	case info.Index != dex.IndexNone:
		in.Index = c.ref(pc, info.Index, in.Index)
		if info.Format.HasProto() {
			in.Proto = c.ref(pc, dex.IndexProto, in.Proto)
		}
	}
	c.out.Insns = append(c.out.Insns, in)
}

func (c *codeReader) payload(pc uint32) Payload {
	p := Payload{Ident: c.source.Insns[pc]}
	if p.Ident == dex.ArrayDataIdent {
		data := dex.ArrayDataAt(c.source.Insns, int(pc))
		p.Width = data.Width
		if !slices.Contains([]int{1, 2, 4, 8}, p.Width) {
			c.failf(pc, "array elements cannot be %d bytes wide", p.Width)
			return p
		}
		for i := range data.Len {
			p.Elements = append(p.Elements, data.Element(i))
		}
		return p
	}
	s := dex.SwitchAt(c.source.Insns, int(pc))
	if s.Packed() {
		p.Keys = []int32{s.Key(0)}
	}
	for i := range s.Len() {
		p.Targets = append(p.Targets, s.Target(i))
		if !s.Packed() {
			p.Keys = append(p.Keys, s.Key(i))
		}
	}
	return p
}

// link turns offsets into positions. A table's offsets count from its switch, so
// a second switch on the same table gets a copy, and a table without one is emptied.
func (c *codeReader) link() {
	offsets := make([][]int32, len(c.out.Payloads))
	linked := make([]bool, len(c.out.Payloads))
	for i := range c.out.Payloads {
		offsets[i] = c.out.Payloads[i].Targets
		c.out.Payloads[i].Targets = nil
	}
	copied := 0
	for at, pc := range c.pcs[:len(c.pcs)-1] {
		in := c.out.Insns[at]
		if in.Op.Info().Format.OffsetBits() == 0 {
			continue
		}
		target := c.target(pc, in.Offset)
		c.out.Insns[at].Offset = target
		p := c.out.Payload(int(target))
		if in.Op.Is(dex.Branches) {
			continue
		}
		if p == nil || p.Ident != PayloadIdent(in.Op) {
			c.failf(pc, "%v does not point to its kind of payload", in.Op)
			return
		}
		number := c.out.Insns[target].Index - 1
		if in.Op.Is(dex.Switches) && linked[number] {
			copied += len(offsets[number])
			if copied > 16*len(c.source.Insns) {
				c.failf(pc, "too many switches share a table")
				return
			}
			c.out.Insns[at].Offset = int32(len(c.out.Insns))
			c.out.AddPayload(Payload{Ident: p.Ident, Keys: p.Keys})
			p = c.out.Payload(len(c.out.Insns) - 1)
		}
		linked[number] = true
		for _, offset := range offsets[number] {
			p.Targets = append(p.Targets, c.target(pc, offset))
		}
	}
	for i, used := range linked {
		if p := &c.out.Payloads[i]; !used && p.Ident == dex.SparseSwitchIdent {
			p.Keys = nil
		}
	}
}

func (c *codeReader) tries() {
	lists := map[uint32][]Handler{}
	for i := range c.source.NumTries {
		t := c.source.Try(i)
		if lists[t.HandlersOff] == nil {
			for h := range c.source.Handlers(t) {
				handler := Handler{c.file.OptionalType(h.Type), int(c.target(h.PC, 0))}
				lists[t.HandlersOff] = append(lists[t.HandlersOff], handler)
			}
		}
		if start, end := c.next(t.Start), c.next(t.End); start < end {
			c.out.Tries = append(c.out.Tries, Try{start, end, lists[t.HandlersOff]})
		}
	}
}

func (c *codeReader) debugInfo() {
	f := c.file
	for _, name := range c.source.ParameterNames() {
		c.out.ParameterNames = append(c.out.ParameterNames, f.OptionalString(name))
	}
	previous := uint32(0)
	for e := range c.source.DebugEvents() {
		if e.PC < previous || int(e.PC) > len(c.source.Insns) {
			break // methods of different sizes can share their debug info
		}
		out := DebugEvent{Op: e.Op, At: c.next(e.PC), Register: e.Register}
		previous = e.PC
		switch e.Op {
		case dex.DebugPosition:
			out.Line = e.Line
		case dex.DebugStartLocal, dex.DebugSetFile:
			out.Local = &Local{f.OptionalString(e.Name), f.OptionalType(e.Type), f.OptionalString(e.Signature)}
		}
		c.out.Debug = append(c.out.Debug, out)
	}
}
