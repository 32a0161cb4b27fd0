package inspect

import (
	"encoding/hex"
	"fmt"

	native "github.com/dextab/dextab/backend-native"
	backendwasm "github.com/dextab/dextab/backend-wasm"
	"github.com/dextab/dextab/internal/compile"
	"github.com/dextab/dextab/runtime/tools/debug"
)

type machineCode struct {
	listing
	// Spans is empty for wasm, whose engine allocates the registers.
	Spans    []span `json:"spans"`
	Profiled bool   `json:"profiled"`
}

// span is a part of a value's live range: it is in one place from one address up to another.
type span struct {
	debug.Place
	Value string `json:"value"`
	// Node is the instruction of the graph that makes it.
	Node     string `json:"node"`
	Register string `json:"register"` // or "stack"
	From     int    `json:"from"`
	To       int    `json:"to"`
}

func (s *session) machineCode(m method, isa compile.ISA) (*machineCode, error) {
	emitter, err := isa.NewEmitterWith(backendwasm.NewLister)
	if err != nil {
		return nil, err
	}
	c, err := s.prepare(m, emitter)
	if err == nil {
		err = c.compile()
	}
	if err != nil {
		return nil, err
	}
	if lister, ok := emitter.(*backendwasm.Backend); ok {
		return c.wasmCode(lister), nil
	}
	return c.nativeCode(emitter.(*native.Compiler))
}

func (c *compilation) nativeCode(backend *native.Compiler) (*machineCode, error) {
	instructions, err := backend.Instructions()
	if err != nil {
		return nil, err
	}
	out := &machineCode{Spans: []span{}, Profiled: c.unit.Speculate}
	for _, in := range instructions {
		out.Rows = append(out.Rows, row{c.place(in.Pos), in.Offset, in.Text, hex.EncodeToString(in.Bytes)})
		out.Bytes += len(in.Bytes)
	}
	for _, live := range backend.LiveRanges() {
		for _, part := range live.Spans {
			out.Spans = append(out.Spans, span{
				Place:    c.place(live.Node.Pos),
				Value:    fmt.Sprint("v", live.Node.ID),
				Node:     c.node(live.Node).Text,
				Register: part.Place,
				From:     part.From,
				To:       part.To,
			})
		}
	}
	return out, nil
}

func (c *compilation) wasmCode(backend *backendwasm.Backend) *machineCode {
	lines, size := backend.Lines()
	out := &machineCode{listing: listing{Bytes: size}, Spans: []span{}, Profiled: c.unit.Speculate}
	for _, line := range lines {
		out.Rows = append(out.Rows, row{Place: c.place(line.Pos), Address: line.Offset, Text: line.Text})
	}
	return out
}
