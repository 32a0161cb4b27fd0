package smali

import (
	"slices"
	"strconv"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/model"
)

// methodParser reads a method's body.
type methodParser struct {
	*parser
	m         *model.Method
	code      *model.Code
	ins       int
	registers int  // -1 until it is known
	counted   bool // .registers or .locals has been read
	guessed   bool // a register was read before that

	labels  map[string]int
	uses    []labelUse // until the end, the code holds indices into this in place of positions
	catches []catch
}

type labelUse struct {
	name string
	pos  int
}

type catch struct {
	typ                string
	start, end, target int32
}

func (p *parser) method(start int) *model.Method {
	header := model.Method{Access: p.access(), Name: p.name(), Proto: p.proto()}
	if header.Name == "<init>" || header.Name == "<clinit>" {
		header.Access |= dex.AccConstructor
	}
	bodyStart := p.pos
	b := p.body(header, -1)
	if b.guessed && p.err == nil { // the count may come after its first use
		p.pos = bodyStart
		b = p.body(header, max(b.registers, b.ins))
	}
	switch needsCode := header.Access&(dex.AccAbstract|dex.AccNative) == 0; {
	case !needsCode && len(b.code.Insns) > 0:
		p.failAt(start, "an abstract or native method cannot have instructions")
	case !needsCode:
	case len(b.code.Insns) == 0:
		p.failAt(start, "a method that is neither abstract nor native needs instructions")
	case !b.counted:
		p.failAt(start, "the method needs a .registers or .locals directive")
	default:
		b.code.Registers = b.registers
		b.m.Code = b.code
		b.link()
	}
	return b.m
}

func (p *parser) body(header model.Method, registers int) *methodParser {
	b := &methodParser{
		parser:    p,
		m:         &header,
		code:      &model.Code{},
		ins:       header.Ins(),
		registers: registers,
		labels:    map[string]int{},
	}
	for p.until(".end method") {
		switch start := p.pos; {
		case p.accept(":"):
			name := p.name()
			if _, ok := b.labels[name]; ok {
				p.failAt(start, "label :%s is defined twice", dex.ToUTF8(name))
			}
			b.labels[name] = len(b.code.Insns)
		case !p.sees("."):
			if p.lineStarts != nil {
				line, _ := slices.BinarySearch(p.lineStarts, start+1)
				position := model.DebugEvent{Op: dex.DebugPosition, At: len(b.code.Insns), Line: uint32(line)}
				b.code.Debug = append(b.code.Debug, position)
			}
			b.instruction()
		case !b.debugDirective() && !b.payload():
			b.otherDirective()
		}
	}
	return b
}

func (b *methodParser) otherDirective() {
	switch start := b.pos; {
	case b.directive(".registers"):
		b.setRegisters(start, b.integer(32))
	case b.directive(".locals"):
		b.setRegisters(start, b.integer(32)+int64(b.ins))
	case b.directive(".catch"):
		b.catch(b.valueType())
	case b.directive(".catchall"):
		b.catch("")
	case b.directive(".param"):
		b.param()
	default:
		b.m.Annotations = append(b.m.Annotations, b.annotations()...)
		if b.pos == start {
			b.expected("an instruction, a label, a directive of a method or .end method")
		}
	}
}

const maxRegisters = 0xffff

func (b *methodParser) setRegisters(pos int, n int64) {
	switch {
	case b.counted:
		b.failAt(pos, "the number of registers is given twice")
	case n < int64(b.ins):
		b.failAt(pos, "the arguments alone need %d registers", b.ins)
	case n > maxRegisters:
		b.failAt(pos, "a method can have at most %d registers", maxRegisters)
	}
	b.registers = int(n)
	b.counted = true
}

// register reads vN or pN, which must fit a field of this width.
func (b *methodParser) register(bits int) uint32 {
	start, word := b.pos, run(b.rest(), "")
	n, err := strconv.ParseUint(word[min(1, len(word)):], 10, 16)
	if err != nil || word[0] != 'v' && word[0] != 'p' {
		b.expected("a register")
		return 0
	}
	b.advance(len(word))
	if b.registers < 0 {
		b.guessed = true
		return 0
	}
	if word[0] == 'p' {
		n += uint64(b.registers - b.ins)
	}
	if n>>bits != 0 {
		b.failAt(start, "%s is register %d, but this operand reaches only v0 to v%d", word, n, 1<<bits-1)
	}
	return uint32(n)
}

func (b *methodParser) label() int32 {
	start := b.pos
	if !b.accept(":") {
		b.expected("a label")
	}
	b.uses = append(b.uses, labelUse{b.name(), start})
	return int32(len(b.uses) - 1)
}

func (b *methodParser) catch(typ string) {
	b.expect("{")
	start := b.label()
	b.expect("..")
	end := b.label()
	b.expect("}")
	b.catches = append(b.catches, catch{typ, start, end, b.label()})
}

// paramRegisters returns the p number of each parameter.
func paramRegisters(m *model.Method) (numbers []int) {
	next := m.Ins() - dex.ParamWords(m.Proto)
	for t := range dex.Params(m.Proto) {
		numbers = append(numbers, next)
		next += dex.Words(t)
	}
	return numbers
}

func (b *methodParser) param() {
	start, numbers := b.pos, paramRegisters(b.m)
	index := slices.Index(numbers, int(b.register(16))-(b.registers-b.ins))
	name := ""
	if b.accept(",") {
		name = b.str()
	}
	set := b.annotations()
	if !b.directive(".end param") {
		b.m.Annotations = append(b.m.Annotations, set...)
		set = nil
	}
	switch {
	case b.registers < 0:
		return
	case index < 0:
		b.failAt(start, "no parameter starts in this register")
		return
	}
	if name != "" {
		b.code.ParameterNames = extended(b.code.ParameterNames, len(numbers))
		b.code.ParameterNames[index] = name
	}
	if len(set) > 0 {
		b.m.ParameterAnnotations = extended(b.m.ParameterAnnotations, len(numbers))
		b.m.ParameterAnnotations[index] = set
	}
}

func extended[T any](s []T, n int) []T { return append(s, make([]T, n-len(s))...) }

func (b *methodParser) debugDirective() bool {
	e := model.DebugEvent{At: len(b.code.Insns)}
	switch {
	case b.directive(".line"):
		e.Op = dex.DebugPosition
		e.Line = uint32(b.integer(32))
		if b.lineStarts != nil {
			return true
		}
	case b.directive(".local"):
		e.Op = dex.DebugStartLocal
		e.Register = b.register(16)
		e.Local = b.local()
	case b.directive(".end local"):
		e.Op = dex.DebugEndLocal
		e.Register = b.register(16)
	case b.directive(".restart local"):
		e.Op = dex.DebugRestartLocal
		e.Register = b.register(16)
	case b.directive(".prologue"):
		e.Op = dex.DebugPrologueEnd
	case b.directive(".epilogue"):
		e.Op = dex.DebugEpilogueBegin
	case b.directive(".source"):
		e.Op = dex.DebugSetFile
		e.Local = (&model.Local{})
		if b.sees(`"`) {
			e.Local.Name = b.str()
		}
	default:
		return false
	}
	b.code.Debug = append(b.code.Debug, e)
	return true
}

func (b *methodParser) local() *model.Local {
	l := &model.Local{}
	if !b.accept(",") {
		return l
	}
	if !b.directive("null") {
		l.Name = b.str()
	}
	b.expect(":")
	l.Type = b.anyType()
	if l.Type == "V" {
		l.Type = ""
	}
	if b.accept(",") {
		l.Signature = b.str()
	}
	return l
}

// link replaces labels with positions.
func (b *methodParser) link() {
	positions := make([]int32, len(b.uses))
	for i, use := range b.uses {
		at, ok := b.labels[use.name]
		if !ok {
			b.failAt(use.pos, "label :%s is not defined", dex.ToUTF8(use.name))
		}
		positions[i] = int32(at)
	}
	if b.err != nil {
		return
	}
	taken := map[int32]bool{}
	for i := range b.code.Insns {
		in := &b.code.Insns[i]
		if in.Op.Info().Format.OffsetBits() == 0 {
			continue
		}
		use := b.uses[in.Offset]
		in.Offset = positions[in.Offset]
		if in.Op.Is(dex.Branches) {
			continue
		}
		at := int(in.Offset)
		isData := at < len(b.code.Insns) && b.code.Payload(at) != nil
		if !isData || b.code.Payload(at).Ident != model.PayloadIdent(in.Op) {
			b.failAt(use.pos, "%v needs the label of its kind of data", in.Op)
		} else if in.Op.Is(dex.Switches) && taken[in.Offset] {
			b.failAt(use.pos, "two switches cannot share a table")
		}
		taken[in.Offset] = true
	}
	for _, p := range b.code.Payloads {
		for i, use := range p.Targets {
			p.Targets[i] = positions[use]
		}
	}
	b.flattenCatches(positions)
}

// flattenCatches cuts ranges that overlap into ones that do not. Earlier directives take precedence.
func (b *methodParser) flattenCatches(positions []int32) {
	var cuts []int32
	for _, c := range b.catches {
		cuts = append(cuts, positions[c.start], positions[c.end])
	}
	slices.Sort(cuts)
	cuts = slices.Compact(cuts)
	lists := make([][]model.Handler, len(cuts))
	budget := 1 << 24
	for _, c := range b.catches {
		if positions[c.start] > positions[c.end] || int(positions[c.target]) == len(b.code.Insns) {
			b.failAt(b.uses[c.start].pos,
				"the range ends before it starts, or no instruction follows the handler's label")
		}
		first, _ := slices.BinarySearch(cuts, positions[c.start])
		for i := first; cuts[i] < positions[c.end] && b.err == nil; i++ {
			budget -= 8 + len(lists[i])
			if budget < 0 {
				b.failAt(b.uses[c.start].pos, "too many ranges overlap")
			}
			if !slices.ContainsFunc(lists[i], func(h model.Handler) bool { return h.Type == c.typ || h.Type == "" }) {
				lists[i] = append(lists[i], model.Handler{Type: c.typ, Target: int(positions[c.target])})
			}
		}
	}
	for i, handlers := range lists {
		if len(handlers) > 0 {
			b.code.Tries = append(b.code.Tries, model.Try{Start: int(cuts[i]), End: int(cuts[i+1]), Handlers: handlers})
		}
	}
}
