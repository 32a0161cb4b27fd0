package smali

import (
	"cmp"
	"slices"
	"sync"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/model"
)

var opcodes = sync.OnceValue(func() map[string]dex.Opcode {
	byName := map[string]dex.Opcode{}
	for i := range 256 {
		if op := dex.Opcode(i); op.Valid() {
			byName[op.String()] = op
		}
	}
	return byName
})

func (b *methodParser) instruction() {
	op, ok := opcodes()[run(b.rest(), "/")]
	if !ok {
		b.expected("an instruction")
		return
	}
	b.advance(len(op.String()))
	in := dex.Instruction{Op: op}
	info := op.Info()
	operands := 0
	// has reports whether the format has an operand, and takes the comma before it.
	has := func(present bool) bool {
		if present {
			operands++
			if operands > 1 {
				b.expect(",")
			}
		}
		return present
	}
	if has(info.Format.IsList()) {
		b.registerList(&in)
	}
	if has(info.Format.IsRange()) {
		b.registerRange(&in)
	}
	var widths [3]int
	widths[0], widths[1], widths[2] = info.Format.RegisterBits()
	for i, r := range [...]*uint32{&in.A, &in.B, &in.C} {
		if has(widths[i] > 0) {
			*r = b.register(widths[i])
		}
	}
	if has(info.Format.LiteralBits() > 0) {
		in.Literal = b.literalFor(op)
	}
	if has(info.Format.OffsetBits() > 0) {
		in.Offset = b.label()
	}
	if has(info.Index != dex.IndexNone) {
		in.Index = b.code.AddRef(b.ref(info.Index))
	}
	if has(info.Format.HasProto()) {
		in.Proto = b.code.AddRef(b.ref(dex.IndexProto))
	}
	b.code.Insns = append(b.code.Insns, in)
}

func (b *methodParser) literalFor(op dex.Opcode) int64 {
	start, bits := b.pos, max(op.Info().Format.LiteralBits(), 16)
	switch op {
	case dex.OpConstHigh16:
		bits = 32
	case dex.OpConstWideHigh16:
		bits = 64
	}
	n := b.integer(bits)
	if !op.LiteralFits(n) {
		b.failAt(start, "%v cannot hold this literal", op)
	}
	return n
}

func (b *methodParser) registerList(in *dex.Instruction) {
	for b.expect("{"); b.err == nil && !b.accept("}"); in.ArgCount++ {
		if in.ArgCount > 0 {
			b.expect(",")
		}
		if int(in.ArgCount) == len(in.Args) {
			b.failAt(b.pos, "%v takes at most %d registers; use %v/range", in.Op, len(in.Args), in.Op)
			return
		}
		in.Args[in.ArgCount] = uint8(b.register(4))
	}
}

func (b *methodParser) registerRange(in *dex.Instruction) {
	start := b.pos
	b.expect("{")
	if b.accept("}") {
		return
	}
	in.C = b.register(16)
	last := in.C
	if b.accept("..") {
		last = b.register(16)
	}
	b.expect("}")
	if last-in.C >= 255 {
		b.failAt(start, "a range must ascend and hold at most 255 registers")
	}
	in.ArgCount = uint8(last - in.C + 1)
}

func (b *methodParser) payload() bool {
	var p model.Payload
	start := b.pos
	switch {
	case b.directive(".array-data"):
		p.Ident = dex.ArrayDataIdent
		p.Width = int(b.integer(32))
		if !slices.Contains([]int{1, 2, 4, 8}, p.Width) {
			b.failAt(start, "array elements are 1, 2, 4 or 8 bytes wide")
		}
		for b.until(".end array-data") {
			p.Elements = append(p.Elements, b.integer(8*p.Width))
		}
	case b.directive(".packed-switch"):
		for p.Ident, p.Keys = dex.PackedSwitchIdent, []int32{int32(b.integer(32))}; b.until(".end packed-switch"); {
			p.Targets = append(p.Targets, b.label())
		}
	case b.directive(".sparse-switch"):
		p = b.sparseSwitch()
	default:
		return false
	}
	if len(p.Targets) > 0xffff {
		b.failAt(start, "a switch can have at most 65535 cases")
	}
	b.code.AddPayload(p)
	return true
}

func (b *methodParser) sparseSwitch() model.Payload {
	var cases [][2]int32
	for b.until(".end sparse-switch") {
		key := int32(b.integer(32))
		b.expect("->")
		cases = append(cases, [2]int32{key, b.label()})
	}
	slices.SortStableFunc(cases, func(x, y [2]int32) int { return cmp.Compare(x[0], y[0]) })
	p := model.Payload{Ident: dex.SparseSwitchIdent}
	for _, c := range cases {
		p.Keys = append(p.Keys, c[0])
		p.Targets = append(p.Targets, c[1])
	}
	return p
}
