package dexer

import (
	"slices"

	"github.com/dextab/dextab/dex"
)

// value is an entry of the symbolic operand stack. Pushing a local or a number
// costs nothing: the entry names the local, or has no register and holds the bits.
type value struct {
	operand
	booleanDims uint8
	bits        int64
}

func literal(k kind, bits int64) value { return value{operand: operand{noReg, k}, bits: bits} }

func (v value) isLiteral() bool       { return v.reg == noReg }
func (v value) isZero() bool          { return v.isLiteral() && v.bits == 0 }
func (v value) same(other value) bool { return v.operand == other.operand && v.bits == other.bits }

func (t *translator) isTemp(r vreg) bool  { return int(r) >= t.maxLocals }
func (t *translator) isLocal(r vreg) bool { return r != noReg && !t.isTemp(r) }
func (t *translator) temp(r vreg) *temp   { return &t.temps[int(r)-t.maxLocals] }

// newTemp returns a temporary that the next instruction must define.
func (t *translator) newTemp(k kind) operand {
	t.temps = append(t.temps, temp{kind: k, block: t.block, def: int32(len(t.instrs)), renamed: noReg})
	return operand{vreg(t.maxLocals + len(t.temps) - 1), k}
}

func (t *translator) resolve(r vreg) vreg {
	if t.isTemp(r) && t.temp(r).renamed != noReg {
		return t.temp(r).renamed
	}
	return r
}

// isRenameable reports whether v's definition could write some other register instead.
func (t *translator) isRenameable(v value) bool {
	return t.isTemp(v.reg) && t.temp(v.reg).block == t.block && t.temp(v.reg).group == 0
}

func (t *translator) touch(o operand) {
	if t.isLocal(o.reg) {
		t.lastTouch[o.reg] = int32(len(t.instrs))
		t.lastTouch[int32(o.reg)+o.kind.words()-1] = int32(len(t.instrs))
	}
}

// emit adds an instruction. The result is valid until the next one is added.
func (t *translator) emit(op dex.Opcode, a, b, c operand) *instr {
	t.touch(a)
	t.touch(b)
	t.touch(c)
	guarded := op.Is(dex.Throws) && len(t.block.handlers) > 0 && t.insns[t.at].op != opUnlock
	if guarded {
		t.lastGuarded = int32(len(t.instrs))
		if !t.throwsSeen {
			for _, h := range t.block.handlers {
				t.reach(&t.blocks[h.Target])
			}
			t.throwsSeen = true
		}
	}
	t.instrs = append(t.instrs, instr{op: op, guarded: guarded, r: [3]operand{a, b, c}, origin: t.at})
	return &t.instrs[len(t.instrs)-1]
}

// define emits an instruction that writes a new temporary, and pushes that.
func (t *translator) define(op dex.Opcode, k kind, b, c operand) *instr {
	result := t.newTemp(k)
	t.push(value{operand: result})
	return t.emit(op, result, b, c)
}

// declare notes the type of the value just pushed.
func (t *translator) declare(typ string) { t.stack[len(t.stack)-1].booleanDims = booleanDims(typ) }

func (t *translator) move(to operand, v value) {
	switch {
	case !v.isLiteral():
		t.emit(moveOp(to.kind), to, v.operand, none)
	case to.kind == wide:
		t.emit(dex.OpConstWide, to, none, none).literal = v.bits
	default:
		t.emit(dex.OpConst, to, none, none).literal = v.bits
	}
}

func moveOp(k kind) dex.Opcode { return dex.OpMove + 3*dex.Opcode(k) }

func (t *translator) copyOf(v value) value {
	to := t.newTemp(v.kind)
	t.move(to, v)
	return value{operand: to, booleanDims: v.booleanDims}
}

// use returns a register that holds v. The last few numbers stay at hand in
// theirs; more would crowd the sixteen registers that short instructions reach.
func (t *translator) use(v value) operand {
	const kept = 3
	if !v.isLiteral() {
		return v.operand
	}
	for _, c := range t.constants {
		if c.bits == v.bits && c.kind.words() == v.kind.words() {
			return operand{c.reg, v.kind}
		}
	}
	if len(t.constants) == kept {
		t.constants = slices.Delete(t.constants, 0, 1)
	}
	o := t.copyOf(v).operand
	t.constants = append(t.constants, value{operand: o, bits: v.bits})
	return o
}

func (t *translator) push(v value) { t.stack = append(t.stack, v) }

func (t *translator) pop(k kind) value {
	if len(t.stack) == 0 {
		t.failf("an instruction needs %v, but the stack is empty", k)
		return literal(k, 0)
	}
	v := t.stack[len(t.stack)-1]
	t.stack = t.stack[:len(t.stack)-1]
	if v.kind != k {
		t.failf("an instruction needs %v, but the stack has %v", k, v.kind)
		return literal(k, 0)
	}
	return v
}

func (t *translator) popReg(k kind) operand { return t.use(t.pop(k)) }

// below returns the index in the stack that lies a number of JVM words below another.
func (t *translator) below(index int, words int32) int {
	for ; words > 0 && index > 0; index-- {
		words -= t.stack[index-1].kind.words()
	}
	if words != 0 {
		t.failf("a stack instruction runs past the bottom or splits a long or double")
	}
	return index
}

// shuffle does the instructions that only rearrange the stack.
func (t *translator) shuffle(op jvmOp) {
	top := len(t.stack)
	switch op {
	case opPop, opPop2:
		t.stack = t.stack[:t.below(top, int32(op-opPop)+1)]
	case opSwap:
		slices.Reverse(t.stack[t.below(t.below(top, 1), 1):])
	default:
		from := t.below(top, int32(op-opDup)/3+1)
		var copies [2]value
		t.stack = slices.Insert(t.stack, t.below(from, int32(op-opDup)%3), copies[:copy(copies[:], t.stack[from:])]...)
	}
}

func (t *translator) copiesOnStack(v value) (n int) {
	t.spend(len(t.stack) / 8)
	for _, other := range t.stack {
		if other.same(v) {
			n++
		}
	}
	return n
}

func (t *translator) replaceOnStack(old value, by operand) {
	t.spend(len(t.stack) / 8)
	for i := range t.stack {
		if t.stack[i].same(old) {
			t.stack[i].operand = by
		}
	}
}

func (t *translator) local(slot int32, k kind) operand {
	if int(slot+k.words()) > t.maxLocals {
		t.failf("local %d is out of range", slot)
		return operand{0, k}
	}
	return operand{vreg(slot), k}
}

func (t *translator) load(slot int32, k kind) {
	t.push(value{operand: t.local(slot, k), booleanDims: t.booleans.dims(vreg(slot))})
}

// saveReaders gives a register of their own to the stack entries that stand
// for a local that is about to be overwritten.
func (t *translator) saveReaders(local operand) {
	t.spend(len(t.stack) / 8)
	for i := range t.stack {
		v := t.stack[i]
		if t.isLocal(v.reg) && v.reg < local.reg+vreg(local.kind.words()) && local.reg < v.reg+vreg(v.kind.words()) {
			t.replaceOnStack(v, t.copyOf(v).operand)
		}
	}
}

// store writes a local. If nothing can have seen the local since the value was
// computed, the computation writes it directly.
func (t *translator) store(slot int32, k kind) {
	v, local := t.pop(k), t.local(slot, k)
	if v.operand == local || t.err != nil {
		return
	}
	t.saveReaders(local)
	if t.isRenameable(v) && t.temp(v.reg).def >= max(t.lastTouch[slot], t.lastTouch[slot+k.words()-1], t.lastGuarded) {
		t.temp(v.reg).renamed = local.reg
		t.touch(local)
	} else {
		t.move(local, v)
	}
	if !v.isLiteral() {
		t.replaceOnStack(v, local)
	}
	if t.booleans.dims(local.reg) != v.booleanDims {
		t.spend(len(t.booleans))
		t.booleans = t.booleans.with(local.reg, v.booleanDims)
		t.throwsSeen = false
	}
}
