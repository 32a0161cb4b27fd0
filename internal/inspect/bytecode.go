package inspect

import (
	"fmt"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/dexer"
	"github.com/dextab/dextab/dex/dump"
	"github.com/dextab/dextab/runtime/tools/debug"
)

// row is a line of any listing.
type row struct {
	debug.Place
	Address int    `json:"address"`
	Text    string `json:"text"`
	// Code is its bytes, in hex.
	Code string `json:"code,omitempty"`
}

type listing struct {
	Rows  []row `json:"rows"`
	Bytes int   `json:"bytes"`
	// Notes say what else belongs to the code, such as its handlers.
	Notes []string `json:"notes,omitempty"`
}

type bytecode struct {
	Dex       listing `json:"dex"`
	Registers int     `json:"registers"`
	// JVM is absent for a method that came from no class file.
	JVM    *listing `json:"jvm,omitempty"`
	Locals int      `json:"locals"`
	// Before and After are the blocks of a method that has subroutines, around their inlining.
	Before []block `json:"before,omitempty"`
	After  []block `json:"after,omitempty"`
	// Parameters are what steps needs. Unsteppable says why it cannot be asked, if so.
	Parameters  []parameter `json:"parameters"`
	Unsteppable string      `json:"unsteppable,omitempty"`
	Sizes       sizes       `json:"sizes"`
}

// sizes compares the class files that went into the method's dex file with that file.
type sizes struct {
	ClassFiles int   `json:"classFiles"`
	ClassBytes int64 `json:"classBytes"`
	DexBytes   int   `json:"dexBytes"`
}

func (s *session) bytecode(m method) (*bytecode, error) {
	source := debug.SourceOf(s.Sources, m.file, m.def)
	b := &bytecode{Dex: listDex(m, source), Registers: m.code().Registers, Sizes: sizes{DexBytes: len(m.file.Data())}}
	b.Parameters = s.parametersOf(m)
	b.Unsteppable = whyUnsteppable(m)
	for descriptor, file := range s.ClassFiles() {
		if _, ok := m.file.FindClassDef(descriptor); ok {
			b.Sizes.ClassFiles++
			b.Sizes.ClassBytes += file.Size
		}
	}
	_, original, err := s.jvmMethod(m)
	if original == nil {
		return b, err
	}
	code := original.Code
	written, err := dexer.List(code)
	if err != nil {
		return nil, err
	}
	b.JVM = listJVM(written, code.Bytecode, source)
	b.Locals = code.MaxLocals
	inlined, err := dexer.ListInlined(code)
	if inlined != nil {
		b.Before = jvmBlocks(written, source)
		b.After = jvmBlocks(inlined, source)
	}
	return b, err
}

func listDex(m method, source string) listing {
	code, lister := m.code(), dump.NewLister(m.file)
	lines := map[int]int{}
	for e := range code.DebugEvents() {
		if e.Op == dex.DebugPosition {
			lines[int(e.PC)] = int(int32(e.Line))
		}
	}
	l, line := listing{Bytes: 2 * len(code.Insns)}, 0
	for pc, width := 0, 1; pc < len(code.Insns) && width > 0; pc += width {
		if at, ok := lines[pc]; ok {
			line = at
		}
		width = dex.Width(code.Insns, pc)
		text := lister.Instruction(code.Insns, pc)
		l.Rows = append(l.Rows, row{Place: debug.PlaceIn(source, line), Address: pc, Text: text})
	}
	for i := range code.NumTries {
		t := code.Try(i)
		for h := range code.Handlers(t) {
			class := caught(m.file.OptionalType(h.Type))
			l.Notes = append(l.Notes, fmt.Sprintf("%04x to %04x: catch %s at %04x", t.Start, t.End, class, h.PC))
		}
	}
	return l
}

func caught(descriptor string) string {
	if descriptor == "" {
		return "anything"
	}
	return debug.SimpleName(descriptor)
}
