package dexer

import (
	"fmt"
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
	"github.com/dextab/dextab/dex/model"
)

// block is a run of JVM instructions with one entry and one set of handlers.
type block struct {
	label      int32
	start, end int32
	branchedTo bool
	catches    bool
	handlers   []model.Handler // with labels as targets

	// What earlier passes have learned of the state on entry.
	merges   []merge
	booleans booleanArrays

	// The state of this pass.
	reached, done bool
	entry         []value
	first, last   int // its instructions in translator.instrs
}

// merge describes one entry of a block's operand stack.
type merge struct {
	phi         bool // predecessors differ, so each copies its value into one temporary
	booleanDims uint8
}

// translator turns a body into instructions on virtual registers, by running it
// on a symbolic operand stack. It is optimistic: it assumes that all
// predecessors of a block leave the same stack, and when it learns otherwise
// it starts again. Its slices are reused from method to method.
type translator struct {
	*converter
	method *classfile.Method
	*body
	blocks  []block
	blockAt []int32 // for each position
	budget  budget
	again   bool
	err     error

	code     *model.Code
	instrs   []instr
	ordered  []instr // instrs in the order of the blocks
	payloads []model.Payload
	temps    []temp
	groups   [][]vreg // temporaries that must be consecutive
	labels   int32
	pending  int // no block before this one waits to be translated

	block       *block
	at          int32
	stack       []value
	booleans    booleanArrays
	throwsSeen  bool // the handlers know the current booleans
	constants   []value
	lastTouch   []int32 // for each local, the last instruction that uses it
	lastGuarded int32   // the last instruction that can reach a handler
}

func (t *translator) failf(format string, args ...any) {
	if t.err == nil {
		t.err = fmt.Errorf(format, args...)
	}
}

func (t *translator) spend(work int) {
	if !t.budget.spend(work) && t.err == nil {
		t.err = errTooComplex
	}
}

// translate leaves the method's instructions in t.ordered.
func (t *translator) translate(m *classfile.Method, b *body) error {
	t.method = m
	t.body = b
	t.budget = 0
	t.err = nil
	t.code = &model.Code{}
	t.maxLocals = max(t.maxLocals, dex.ParamWords(m.Type)+1)
	t.isolateHandlers()
	t.findBlocks()
	for t.again = true; t.again && t.err == nil; {
		t.pass()
	}
	if t.err != nil {
		return t.err
	}
	t.ordered = t.ordered[:0]
	for i := range t.blocks {
		if b := &t.blocks[i]; b.done {
			t.ordered = append(t.ordered, t.instrs[b.first:b.last]...)
		}
	}
	for i := range t.ordered {
		t.ordered[i].eachOperand(func(o *operand, _ bool) { o.reg = t.resolve(o.reg) })
	}
	return nil
}

// isolateHandlers makes sure that only exceptions reach a handler, since
// move-exception may follow nothing else.
func (t *translator) isolateHandlers() {
	if len(t.handlers) == 0 {
		return
	}
	end := len(t.insns)
	shared := make([]bool, end+1)
	shared[0] = true
	for i := range t.insns {
		t.insns[i].eachTarget(func(target *int32) { shared[*target] = true })
		shared[i+1] = shared[i+1] || t.insns[i].op.continues()
	}
	for i, h := range t.handlers {
		if shared[h.Target] {
			if len(t.insns) == end {
				t.insns = append(t.insns, insn{op: opRet}) // stops code that runs off the end
			}
			t.handlers[i].Target = len(t.insns)
			t.insns = append(t.insns, insn{op: opGoto, n: int32(h.Target), line: t.insns[h.Target].line})
		}
	}
}

func zeroed[T any](s []T, n int) []T {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}

func (t *translator) findBlocks() {
	const starts, branchedTo, catches = 1, 2, 4
	marks := zeroed(t.blockAt, len(t.insns)+1)
	marks[0] = starts
	for i := range t.insns {
		in := &t.insns[i]
		in.eachTarget(func(target *int32) { marks[*target] |= branchedTo })
		if in.op.hasTarget() || !in.op.continues() {
			marks[i+1] |= starts
		}
	}
	for _, h := range t.handlers {
		marks[h.Start] |= starts
		marks[h.End] |= starts
		marks[h.Target] |= catches
	}
	t.blocks = t.blocks[:0]
	for at := range int32(len(t.insns)) {
		if m := marks[at]; m != 0 {
			t.blocks = append(t.blocks, block{
				label:      int32(len(t.blocks)),
				start:      at,
				branchedTo: m&branchedTo != 0,
				catches:    m&catches != 0,
			})
		}
		t.blocks[len(t.blocks)-1].end = at + 1
		marks[at] = int32(len(t.blocks) - 1)
	}
	t.blockAt = marks[:len(t.insns)]
	for _, h := range t.handlers {
		for at := int32(h.Start); at < int32(h.End) && t.err == nil; at = t.blockOf(at).end {
			b := t.blockOf(at)
			t.spend(1 + len(b.handlers)/8)
			shadows := func(earlier model.Handler) bool { return earlier.Type == h.Type || earlier.Type == "" }
			if !slices.ContainsFunc(b.handlers, shadows) {
				b.handlers = append(b.handlers, model.Handler{Type: h.Type, Target: int(t.blockAt[h.Target])})
			}
		}
	}
}

func (t *translator) blockOf(at int32) *block { return &t.blocks[t.blockAt[at]] }

func (t *translator) pass() {
	t.again = false
	t.labels = int32(len(t.blocks))
	t.lastGuarded = 0
	t.block = nil
	t.instrs = t.instrs[:0]
	t.payloads = t.payloads[:0]
	t.temps = t.temps[:0]
	t.groups = t.groups[:0]
	t.code.Refs = t.code.Refs[:0]
	t.lastTouch = zeroed(t.lastTouch, t.maxLocals+1)
	t.spend(len(t.insns))
	for i := range t.blocks {
		t.blocks[i].reached = false
		t.blocks[i].done = false
	}
	t.stack = t.stack[:0]
	t.booleans = nil
	t.eachParam(func(slot int, typ string) { t.booleans = t.booleans.with(vreg(slot), booleanDims(typ)) })
	t.mergeInto(&t.blocks[0])
	for t.pending = 0; t.pending < len(t.blocks) && t.err == nil; {
		b := &t.blocks[t.pending]
		t.pending++
		if b.reached && !b.done {
			t.translateBlock(b)
		}
	}
}

// eachParam visits the method's arguments, this included.
func (t *translator) eachParam(visit func(slot int, typ string)) {
	slot := 0
	if t.method.Access&dex.AccStatic == 0 {
		visit(0, objectType)
		slot++
	}
	for typ := range dex.Params(t.method.Type) {
		visit(slot, typ)
		slot += dex.Words(typ)
	}
}

func (t *translator) translateBlock(b *block) {
	if t.block == nil || t.block.end != b.start || b.branchedTo || b.catches {
		t.constants = t.constants[:0] // they hold only along a path that nothing joins
	}
	t.block = b
	t.at = b.start
	t.booleans = b.booleans
	t.throwsSeen = false
	b.done = true
	b.first = len(t.instrs)
	t.stack = append(t.stack[:0], b.entry...)
	t.mark(b.label)
	if b.catches {
		t.define(dex.OpMoveException, ref, none, none)
	}
	for ; t.at < b.end && t.err == nil; t.at++ {
		t.step(&t.insns[t.at])
	}
	t.at = b.end - 1
	if op := t.insns[t.at].op; op.continues() && !op.hasTarget() {
		t.goTo(b.end, true)
	}
	b.last = len(t.instrs)
}

func (t *translator) mark(label int32) { t.emit(dex.OpNop, none, none, none).target = label }

// reach tells a block that control gets there with the current locals.
func (t *translator) reach(b *block) {
	t.spend(1 + len(t.booleans)*len(b.booleans))
	if merged, grew := b.booleans.merge(t.booleans); grew {
		b.booleans = merged
		t.again = t.again || b.done
	}
	if !b.reached {
		b.reached = true
		t.pending = min(t.pending, int(b.label))
	}
}

// mergeInto tells a block that control gets there with the current stack too.
func (t *translator) mergeInto(b *block) {
	t.spend(len(t.stack))
	if !b.reached {
		if b.merges == nil {
			b.merges = make([]merge, len(t.stack))
		}
		b.entry = append(b.entry[:0], t.stack...)
		for i, m := range b.merges {
			if m.phi && i < len(b.entry) {
				b.entry[i] = value{operand: t.newTemp(b.entry[i].kind)}
				t.temp(b.entry[i].reg).block = nil
			}
		}
	}
	t.reach(b)
	if len(t.stack) != len(b.merges) {
		t.failf("paths join with %d and with %d values on the stack", len(b.merges), len(t.stack))
		return
	}
	for i, v := range t.stack {
		m, entry := &b.merges[i], &b.entry[i]
		if v.kind != entry.kind {
			t.failf("paths join with %v and with %v on the stack", entry.kind, v.kind)
		}
		if !m.phi && !v.same(*entry) {
			m.phi = true
			t.again = true
		}
		if v.booleanDims > m.booleanDims {
			m.booleanDims = v.booleanDims
			t.again = t.again || b.done
		}
		entry.booleanDims = m.booleanDims
	}
}

// goTo ends a path with the copies that the target's phis need, and a goto.
// onlyExit says that no other successor needs the stack.
func (t *translator) goTo(at int32, onlyExit bool) {
	if int(at) == len(t.insns) {
		t.failf("execution runs off the end of the code")
		return
	}
	b := t.blockOf(at)
	t.mergeInto(b)
	if t.err != nil || t.again {
		return // this pass's instructions will not be used
	}
	sources := t.stack
	if b.done { // around a loop, one phi can feed another
		sources = slices.Clone(sources)
		for i, v := range sources {
			if b.merges[i].phi && t.isTemp(v.reg) && !v.same(b.entry[i]) {
				sources[i] = t.copyOf(v)
			}
		}
	}
	for i, v := range sources {
		switch phi := b.entry[i]; {
		case v.same(phi):
		case onlyExit && !b.done && t.isRenameable(v) && t.copiesOnStack(v) == 1:
			t.temp(v.reg).renamed = phi.reg
		default:
			t.move(phi.operand, v)
		}
	}
	t.emit(dex.OpGoto, none, none, none).target = b.label
}

// branch ends a block whose last instruction can go to several positions. It
// replaces each with a label, by way of a few copies where the target has phis.
func (t *translator) branch(otherwise int32, targets []int32) {
	type detour struct{ label, to int32 }
	var detours []detour
	for i, at := range targets {
		b := t.blockOf(at)
		t.mergeInto(b)
		targets[i] = b.label
		if slices.ContainsFunc(b.merges, func(m merge) bool { return m.phi }) {
			targets[i] = t.labels
			detours = append(detours, detour{t.labels, at})
			t.labels++
		}
	}
	t.goTo(otherwise, false)
	for _, d := range detours {
		t.mark(d.label)
		t.goTo(d.to, false)
	}
}
