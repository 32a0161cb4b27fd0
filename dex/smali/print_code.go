package smali

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/model"
)

// label is named, as baksmali's are, by its purpose and its rank among its like.
type label struct {
	at      int
	purpose string
}

type codePrinter struct {
	*printer
	code     *model.Code
	firstArg int
	names    map[label]string
	labels   []label // by position
}

func targetOf(in *dex.Instruction) label {
	purpose := "goto"
	switch {
	case in.Op == dex.OpPackedSwitch:
		purpose = "pswitch_data"
	case in.Op == dex.OpSparseSwitch:
		purpose = "sswitch_data"
	case in.Op == dex.OpFillArrayData:
		purpose = "array"
	case in.Op.Is(dex.Continues):
		purpose = "cond"
	}
	return label{int(in.Offset), purpose}
}

func caseOf(p *model.Payload, i int) label {
	if p.Ident == dex.PackedSwitchIdent {
		return label{int(p.Targets[i]), "pswitch"}
	}
	return label{int(p.Targets[i]), "sswitch"}
}

func handlerOf(h model.Handler) label {
	if h.Type == "" {
		return label{h.Target, "catchall"}
	}
	return label{h.Target, "catch"}
}

func newCodePrinter(p *printer, m *model.Method) *codePrinter {
	c := &codePrinter{printer: p, code: m.Code, firstArg: m.Code.Registers - m.Ins(), names: map[label]string{}}
	for i := range c.code.Insns {
		if in := &c.code.Insns[i]; in.Op.Info().Format.OffsetBits() > 0 {
			c.names[targetOf(in)] = ""
		}
	}
	for n := range c.code.Payloads {
		for i := range c.code.Payloads[n].Targets {
			c.names[caseOf(&c.code.Payloads[n], i)] = ""
		}
	}
	for _, t := range c.code.Tries {
		c.names[label{t.Start, "try_start"}] = ""
		for _, h := range t.Handlers {
			c.names[handlerOf(h)] = ""
		}
	}
	c.labels = slices.SortedFunc(maps.Keys(c.names), func(a, b label) int {
		return cmp.Or(cmp.Compare(a.at, b.at), cmp.Compare(a.purpose, b.purpose))
	})
	counts := map[string]int{}
	for _, l := range c.labels {
		c.names[l] = fmt.Sprintf(":%s_%x", l.purpose, counts[l.purpose])
		counts[l.purpose]++
	}
	return c
}

func (c *codePrinter) Register(r uint32) string {
	if int(r) >= c.firstArg && int(r) < c.code.Registers {
		return "p" + strconv.Itoa(int(r)-c.firstArg)
	}
	return "v" + strconv.Itoa(int(r))
}

func (c *codePrinter) Target(in *dex.Instruction) string { return c.names[targetOf(in)] }

func (c *codePrinter) Ref(kind dex.IndexKind, idx uint32) string {
	return FormatRef(kind, c.code.Refs[idx])
}

func (c *codePrinter) print() {
	debug := c.code.Debug
	labels := c.labels
	try := 0
	for at := range len(c.code.Insns) + 1 {
		if try < len(c.code.Tries) && c.code.Tries[try].End == at {
			c.endTry(try)
			try++
		}
		if at < len(c.code.Insns) {
			c.line("")
		}
		for ; len(debug) > 0 && debug[0].At == at; debug = debug[1:] {
			c.line(step, formatDebugEvent(debug[0], c))
		}
		for ; len(labels) > 0 && labels[0].at == at; labels = labels[1:] {
			c.line(step, c.names[labels[0]])
		}
		switch {
		case at == len(c.code.Insns):
		case c.code.Payload(at) != nil:
			c.payload(c.code.Payload(at))
		default:
			c.line(step, FormatInstruction(&c.code.Insns[at], c))
		}
	}
}

func (c *codePrinter) endTry(i int) {
	t, end := c.code.Tries[i], fmt.Sprintf(":try_end_%x", i)
	c.line(step, end)
	for _, h := range t.Handlers {
		directive := ".catchall"
		if h.Type != "" {
			directive = ".catch " + formatType(h.Type)
		}
		c.line(step, directive, " {", c.names[label{t.Start, "try_start"}], " .. ", end, "} ", c.names[handlerOf(h)])
	}
}

func (c *codePrinter) payload(p *model.Payload) {
	switch p.Ident {
	case dex.ArrayDataIdent:
		c.line(step, ".array-data ", strconv.Itoa(p.Width))
		for _, e := range p.Elements {
			c.line(step, step, formatInteger(e, p.Width))
		}
		c.line(step, ".end array-data")
	case dex.PackedSwitchIdent:
		c.line(step, ".packed-switch ", formatInteger(int64(p.Keys[0]), 4))
		for i := range p.Targets {
			c.line(step, step, c.names[caseOf(p, i)])
		}
		c.line(step, ".end packed-switch")
	default:
		c.line(step, ".sparse-switch")
		for i, key := range p.Keys {
			c.line(step, step, formatInteger(int64(key), 4), " -> ", c.names[caseOf(p, i)])
		}
		c.line(step, ".end sparse-switch")
	}
}
