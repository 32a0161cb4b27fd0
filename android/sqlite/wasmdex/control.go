package wasmdex

import (
	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/model"
)

// A block is a block, loop or if that has begun and not ended. The outermost is the function.
type block struct {
	// depth is that of the stack when it began. Its result is left in the slot there.
	depth   int
	results []kind
	// target is where a branch to it goes: the start of a loop, and the end of anything else.
	target label
	isLoop bool
	// otherwise is where an if goes when its condition is false, until its else has been seen.
	otherwise *label
}

const noResult = 0x40

func (b *body) control(op uint32) {
	switch op {
	case opNop:
	case opBlock, opLoop, opIf:
		b.begin(op)
	case opElse:
		b.branch(0)
		b.beginElse()
	case opEnd:
		b.leaveResult(b.enclosing(0))
		b.end()
	case opBrIf:
		b.branchIf(b.rest.unsigned())
	default:
		b.leave(op)
		b.afterLeaving()
	}
}

// leave translates an instruction after which the next does not run.
func (b *body) leave(op uint32) {
	switch op {
	case opUnreachable:
		b.trap()
	case opBr:
		b.branch(b.rest.unsigned())
	case opBrTable:
		b.branchByTable()
	case opReturn:
		b.returnTop(b.blocks[0].results)
	default:
		refuse("the opcode %#x is not supported", op)
	}
}

// afterLeaving goes on where code can run again. An optimised module has no dead code before that.
func (b *body) afterLeaving() {
	for b.rest[0] == opUnreachable {
		b.rest.byte()
	}
	switch b.rest.byte() {
	case opEnd:
		b.end()
	case opElse:
		b.beginElse()
	default:
		refuse("dead code is not supported")
	}
}

func (b *body) enclosing(levels uint32) *block { return &b.blocks[len(b.blocks)-1-int(levels)] }

func (b *body) begin(op uint32) {
	begun := block{target: b.newLabel(), isLoop: op == opLoop}
	if b.rest[0] == noResult {
		b.rest.byte()
	} else {
		begun.results = []kind{b.rest.kind()}
	}
	if len(begun.results) > 0 && begun.results[0] == v128 {
		refuse("a block yields a vector")
	}
	var test condition
	if op == opIf {
		test = b.popTest()
	}
	b.settle(firstLocal, b.firstSlot)
	switch op {
	case opIf:
		begun.otherwise = new(b.newLabel())
		b.jumpIf(test.negated(), *begun.otherwise)
	case opLoop:
		b.bind(begun.target)
	}
	begun.depth = len(b.stack)
	b.blocks = append(b.blocks, begun)
}

func (b *body) beginElse() {
	current := b.enclosing(0)
	b.bind(*current.otherwise)
	current.otherwise = nil
	b.stack = b.stack[:current.depth]
}

func (b *body) end() {
	ended := *b.enclosing(0)
	b.blocks = b.blocks[:len(b.blocks)-1]
	if ended.otherwise != nil {
		b.bind(*ended.otherwise)
	}
	if !ended.isLoop {
		b.bind(ended.target)
	}
	b.stack = b.stack[:ended.depth]
	for _, k := range ended.results {
		b.push(operand{kind: k, register: b.top()})
	}
}

// leaveResult copies the top of the stack to where a block's result is expected, if it has one.
func (b *body) leaveResult(of *block) {
	if len(of.results) > 0 {
		b.move(b.slot(of.depth), b.stack[len(b.stack)-1])
	}
}

func (k *block) takesValue() bool { return !k.isLoop && len(k.results) > 0 }

func (b *body) branch(levels uint32) {
	to := b.enclosing(levels)
	if to.takesValue() {
		b.leaveResult(to)
	}
	b.jump(to.target)
}

func (b *body) branchIf(levels uint32) {
	test := b.popTest()
	if to := b.enclosing(levels); !to.takesValue() {
		b.jumpIf(test, to.target)
		return
	}
	stay := b.newLabel()
	b.jumpIf(test.negated(), stay)
	b.branch(levels)
	b.bind(stay)
}

func (b *body) branchByTable() {
	index := b.inRegister(b.pop(), scratch)
	cases := model.Payload{Ident: dex.PackedSwitchIdent, Keys: []int32{0}}
	// A case that carries a value goes by way of code that moves it.
	type detour struct {
		start  label
		levels uint32
	}
	var detours []detour
	for range b.rest.unsigned() {
		levels := b.rest.unsigned()
		target := b.enclosing(levels).target
		if b.enclosing(levels).takesValue() {
			target = b.newLabel()
			detours = append(detours, detour{target, levels})
		}
		cases.Targets = append(cases.Targets, int32(target))
	}
	if len(cases.Targets) > 0 {
		b.withPayload(dex.OpPackedSwitch, index, cases)
	}
	b.branch(b.rest.unsigned())
	for _, d := range detours {
		b.bind(d.start)
		b.branch(d.levels)
	}
}

func (b *body) returnTop(results []kind) {
	if len(results) == 0 {
		b.emit(dex.Instruction{Op: dex.OpReturnVoid})
		return
	}
	b.returnRegister(b.inRegister(b.pop(), scratch), results[0])
}
