package writer

import (
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/model"
)

func (w *writer) writeCode() error {
	type debugInfo struct {
		codeOff    uint32
		start, end int
	}
	var (
		l        layout
		b, debug []byte
		pending  []debugInfo
		err      error
	)
	for _, c := range w.classes {
		for i := range c.methods {
			m := &c.methods[i]
			if m.Code == nil {
				continue
			}
			l.run(&w.pool, m.Code)
			if b, err = w.appendCode(b[:0], m.Method, &l); err != nil {
				return fmt.Errorf("%s->%s%s: %w", c.Name, m.Name, m.Proto, err)
			}
			m.codeOff = w.item(mapCode, b)
			if start := len(debug); len(m.Code.Debug)+len(m.Code.ParameterNames) > 0 {
				debug = w.appendDebugInfo(debug, m.Method, l.pcs)
				pending = append(pending, debugInfo{m.codeOff, start, len(debug)})
			}
		}
	}
	for _, d := range pending {
		w.put(d.codeOff+8, w.sharedItem(mapDebugInfo, debug[d.start:d.end]))
	}
	return nil
}

const maxShort = 0xffff

func (p *pool) appendCode(b []byte, m *model.Method, l *layout) ([]byte, error) {
	tries, handlers, err := p.encodeTries(m.Code, l.pcs)
	if err != nil {
		return nil, err
	}
	if m.Code.Registers > maxShort {
		return nil, fmt.Errorf("it needs %d registers", m.Code.Registers)
	}
	b = appendWords(b, uint32(m.Code.Registers|m.Ins()<<16), uint32(l.outs|len(tries)/2<<16), 0, uint32(len(l.units)))
	for _, u := range l.units {
		b = binary.LittleEndian.AppendUint16(b, u)
	}
	if len(tries) > 0 {
		b = append(b, make([]byte, -len(b)&3)...)
		b = append(appendWords(b, tries...), handlers...)
	}
	return b, nil
}

// encodeTries returns two words for each range, and the list of handlers.
func (p *pool) encodeTries(c *model.Code, pcs []uint32) (tries []uint32, handlers []byte, err error) {
	if len(c.Tries) == 0 {
		return nil, nil, nil
	}
	var lists table[string]
	which := make([]uint32, len(c.Tries))
	for i, t := range c.Tries {
		list := string(p.encodeHandlers(t.Handlers, pcs))
		lists.add(list)
		which[i] = lists.index[list]
	}
	handlers = appendULEB(nil, uint32(len(lists.keys)))
	offsets := make([]uint32, len(lists.keys))
	for i, list := range lists.keys {
		offsets[i] = uint32(len(handlers))
		handlers = append(handlers, list...)
	}
	for i, t := range c.Tries {
		for start := t.Start; start < t.End; { // a range's length has 16 bits
			end := start + 1
			for end < t.End && pcs[end+1]-pcs[start] <= maxShort {
				end++
			}
			tries = append(tries, pcs[start], min(pcs[end]-pcs[start], maxShort)|offsets[which[i]]<<16)
			start = end
		}
	}
	if offsets[len(offsets)-1] > maxShort || len(tries)/2 > maxShort {
		return nil, nil, errors.New("it has too many exception handlers")
	}
	return tries, handlers, nil
}

func (p *pool) encodeHandlers(handlers []model.Handler, pcs []uint32) []byte {
	size := int32(len(handlers))
	if handlers[size-1].Type == "" {
		size = 1 - size
	}
	b := appendSLEB(nil, size)
	for _, h := range handlers {
		if h.Type != "" {
			b = appendULEB(b, p.types.index[h.Type])
		}
		b = appendULEB(b, pcs[h.Target])
	}
	return b
}

func (p *pool) appendDebugInfo(b []byte, m *model.Method, pcs []uint32) []byte {
	var pc, line uint32
	for _, e := range m.Code.Debug {
		if e.Op == dex.DebugPosition {
			line = e.Line
			break
		}
	}
	var names []uint32
	for range dex.Params(m.Proto) {
		name := ""
		if len(names) < len(m.Code.ParameterNames) {
			name = m.Code.ParameterNames[len(names)]
		}
		names = append(names, optionalIndex(&p.strings, name)+1)
	}
	b = appendULEB(appendULEB(b, line, uint32(len(names))), names...)
	for _, e := range m.Code.Debug {
		step := pcs[e.At] - pc
		pc += step
		if e.Op == dex.DebugPosition {
			b = appendPosition(b, step, int32(e.Line-line))
			line = e.Line
			continue
		}
		if step > 0 {
			b = appendULEB(append(b, byte(dex.DebugAdvancePC)), step)
		}
		b = p.appendDebugEvent(b, e)
	}
	return append(b, byte(dex.DebugEnd))
}

func appendPosition(b []byte, pcStep uint32, lineStep int32) []byte {
	if lineStep < dex.DebugLineBase || lineStep >= dex.DebugLineBase+dex.DebugLineRange {
		b = appendSLEB(append(b, byte(dex.DebugAdvanceLine)), lineStep)
		lineStep = 0
	}
	op := uint32(dex.DebugPosition) + uint32(lineStep-dex.DebugLineBase)
	if pcStep > (0xff-op)/dex.DebugLineRange {
		b = appendULEB(append(b, byte(dex.DebugAdvancePC)), pcStep)
		pcStep = 0
	}
	return append(b, byte(op+pcStep*dex.DebugLineRange))
}

func (p *pool) appendDebugEvent(b []byte, e model.DebugEvent) []byte {
	name := func(s string) uint32 { return optionalIndex(&p.strings, s) + 1 }
	switch e.Op {
	case dex.DebugStartLocal:
		operands := []uint32{e.Register, name(e.Local.Name), optionalIndex(&p.types, e.Local.Type) + 1}
		if e.Local.Signature != "" {
			e.Op = dex.DebugStartLocalExtended
			operands = append(operands, name(e.Local.Signature))
		}
		return appendULEB(append(b, byte(e.Op)), operands...)
	case dex.DebugEndLocal, dex.DebugRestartLocal:
		return appendULEB(append(b, byte(e.Op)), e.Register)
	case dex.DebugSetFile:
		return appendULEB(append(b, byte(e.Op)), name(e.Local.Name))
	}
	return append(b, byte(e.Op))
}
