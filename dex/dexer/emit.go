package dexer

import (
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/model"
)

// emitter picks the shortest form of each instruction for its registers, and
// routes a register that a field cannot reach through a low one.
type emitter struct {
	frame
	out       []dex.Instruction
	origins   []int32 // for each of out, the position of its JVM instruction
	labelAt   []int32
	tries     []model.Try
	inTry     bool // nothing has thrown since the last range's end
	origin    int32
	needSpare bool
}

// emit completes the translator's code.
func (e *emitter) emit() (*model.Code, error) {
	e.measure()
	e.needSpare = true
	for spare := int32(0); e.needSpare && e.err == nil; spare++ {
		e.allocate(spare)
		e.emitAll()
	}
	if e.err != nil {
		return nil, e.err
	}
	code := e.code
	code.Registers = int(e.size)
	code.Tries = slices.Clone(e.tries)
	code.Insns = append(make([]dex.Instruction, 0, len(e.out)+len(e.payloads)), e.out...)
	e.resolveLabels(code)
	e.addDebugInfo(code)
	return code, nil
}

func (e *emitter) emitAll() {
	e.out = e.out[:0]
	e.origins = e.origins[:0]
	e.tries = e.tries[:0]
	e.labelAt = zeroed(e.labelAt, int(e.labels))
	e.needSpare = false
	e.inTry = false
	e.origin = -1
	for i := range e.labelAt {
		e.labelAt[i] = -1
	}
	e.eachParam(func(slot int, typ string) {
		e.emitMove(kindOf(typ), uint32(e.slots[slot].physical), uint32(e.size-e.ins)+uint32(slot))
	})
	for i := range e.ordered {
		in := &e.ordered[i]
		e.origin = in.origin
		switch {
		case in.op == dex.OpNop:
			e.labelAt[in.target] = int32(len(e.out))
		case in.op == dex.OpGoto && i+1 < len(e.ordered) && e.ordered[i+1].target == in.target:
		case in.op >= dex.OpMove && in.op <= dex.OpMoveObject:
			e.emitMove(in.r[0].kind, e.physical(in.r[0]), e.physical(in.r[1]))
		case in.op.Info().Format.IsList():
			e.emitCall(i)
		default:
			e.emitPlain(i)
		}
	}
}

func (e *emitter) add(in dex.Instruction) {
	e.out = append(e.out, in)
	e.origins = append(e.origins, e.origin)
}

// addMain adds the instruction that does an instr's work, and keeps the try ranges.
func (e *emitter) addMain(in *instr, out dex.Instruction) {
	if at := len(e.out); in.guarded {
		handlers := e.blockOf(in.origin).handlers
		if !e.inTry || !slices.Equal(e.tries[len(e.tries)-1].Handlers, handlers) {
			e.tries = append(e.tries, model.Try{Start: at, Handlers: handlers})
		}
		e.tries[len(e.tries)-1].End = at + 1
		e.inTry = true
	} else if in.op.Is(dex.Throws) {
		e.inTry = false
	}
	e.add(out)
}

func (e *emitter) emitMove(k kind, to, from uint32) {
	op := moveOp(k)
	switch {
	case to == from:
		return
	case to > 0xff:
		op += dex.OpMove16 - dex.OpMove
	case max(to, from) >= lowRegisters:
		op += dex.OpMoveFrom16 - dex.OpMove
	}
	e.add(dex.Instruction{Op: op, A: to, B: from})
}

func (e *emitter) borrowLow(busy *uint16, k kind) uint32 {
	r, ok := e.borrow(busy, k)
	e.needSpare = e.needSpare || !ok
	return r
}

func (e *emitter) busyAt(time int32) uint16 {
	if e.size <= lowRegisters {
		return 0 // nothing will be borrowed
	}
	return e.busy[time]
}

var (
	narrowConsts = []dex.Opcode{dex.OpConst4, dex.OpConst16, dex.OpConstHigh16, dex.OpConst}
	wideConsts   = []dex.Opcode{dex.OpConstWide16, dex.OpConstWideHigh16, dex.OpConstWide32, dex.OpConstWide}
)

// shorten picks among the forms of an instruction.
func shorten(in *dex.Instruction) {
	switch op := in.Op; {
	case op == dex.OpConst || op == dex.OpConstWide:
		forms := wideConsts
		if op == dex.OpConst {
			forms = narrowConsts
			if in.A >= lowRegisters {
				forms = forms[1:]
			}
		}
		in.Op = forms[slices.IndexFunc(forms, func(form dex.Opcode) bool { return form.LiteralFits(in.Literal) })]
	case op >= dex.OpAddInt && op <= dex.OpRemDouble && max(in.B, in.C) < lowRegisters:
		if in.A == in.C && commutes(op) {
			in.B, in.C = in.C, in.B
		}
		if in.A == in.B {
			in.Op = op - dex.OpAddInt + dex.OpAddInt2Addr
			in.B = in.C
			in.C = 0
		}
	case op >= dex.OpAddIntLit8 && op <= dex.OpXorIntLit8 && !op.LiteralFits(in.Literal):
		in.Op = op - dex.OpAddIntLit8 + dex.OpAddIntLit16
	}
}

func (e *emitter) emitPlain(i int) {
	in := &e.ordered[i]
	out := dex.Instruction{
		Op: in.op, A: e.physical(in.r[0]), B: e.physical(in.r[1]), C: e.physical(in.r[2]),
		Index: in.index, Offset: in.target, Literal: in.literal,
	}
	shorten(&out)
	aBits, bBits, cBits := out.Op.Info().Format.RegisterBits()
	home, busy := out.A, e.busyAt(readAt(i))
	for n, field := range [...]struct {
		r    *uint32
		bits int
	}{{&out.A, aBits}, {&out.B, bBits}, {&out.C, cBits}} {
		switch k := in.r[n].kind; {
		case *field.r>>field.bits == 0:
		case n == 0 && !out.Op.Is(dex.ReadsA):
			after := e.busyAt(writeAt(i))
			*field.r = e.borrowLow(&after, k)
		default:
			low := e.borrowLow(&busy, k)
			e.emitMove(k, low, *field.r)
			*field.r = low
		}
	}
	if in.op.Is(dex.Branches) && in.op != dex.OpGoto && e.labelAt[in.target] == int32(len(e.out)) {
		e.add(dex.Instruction{Op: dex.OpNop}) // a test may not jump to itself
	}
	e.addMain(in, out)
	if out.Op.Is(dex.WritesA) || out.Op == dex.OpCheckCast {
		e.emitMove(in.r[0].kind, home, out.A)
	}
}

func (e *emitter) emitCall(i int) {
	in := &e.ordered[i]
	out := dex.Instruction{Op: in.op, Index: in.index, Proto: in.proto, ArgCount: uint8(wordsOf(in.args))}
	consecutive, low := true, out.ArgCount <= maxListArgs
	for n, o := range in.args {
		if n > 0 {
			before := in.args[n-1]
			consecutive = consecutive && e.physical(o) == e.physical(before)+uint32(before.kind.words())
		}
		low = low && e.isLow(o)
	}
	if consecutive && !low {
		out.C = e.physical(in.args[0])
		out.Op = in.op + 1
		if in.op >= dex.OpInvokeVirtual && in.op <= dex.OpInvokeInterface {
			out.Op = in.op - dex.OpInvokeVirtual + dex.OpInvokeVirtualRange
		}
		e.addMain(in, out)
		return
	}
	busy, list := e.busyAt(readAt(i)), out.Args[:0]
	for _, o := range in.args {
		r := e.physical(o)
		if !e.isLow(o) {
			r = e.borrowLow(&busy, o.kind)
			e.emitMove(o.kind, r, e.physical(o))
		}
		for word := range o.kind.words() {
			list = append(list, uint8(r)+uint8(word))
		}
	}
	e.addMain(in, out)
}

func (e *emitter) isLow(o operand) bool { return e.physical(o)+uint32(o.kind.words()) <= lowRegisters }

// resolveLabels turns labels into positions, and appends the payloads.
func (e *emitter) resolveLabels(code *model.Code) {
	for i := range e.out {
		switch in := &code.Insns[i]; {
		case in.Op.Is(dex.Branches):
			in.Offset = e.labelAt[in.Offset]
		case in.Op.Info().Format == dex.Format31t:
			p := e.payloads[in.Literal]
			for n, label := range p.Targets {
				p.Targets[n] = e.labelAt[label]
			}
			in.Offset = int32(len(code.Insns))
			in.Literal = 0
			code.AddPayload(p)
		}
	}
	for i := range code.Tries {
		handlers := slices.Clone(code.Tries[i].Handlers)
		for n, h := range handlers {
			handlers[n].Target = int(e.labelAt[h.Target])
		}
		code.Tries[i].Handlers = handlers
	}
}
