package dexer

import (
	"cmp"
	"math"
	"slices"

	"github.com/dextab/dextab/dex"
)

// Register assignment gives each virtual register of a translated method a register of its dex frame.
//
// There are two kinds of virtual register. A local is one of the JVM's local variables. A temporary
// is a value that the JVM kept on its operand stack. Dex has registers enough for all of them, so
// nothing is spilled. What makes the job hard is the encoding: many instructions reach only the 16
// low registers, and a call of more than five words wants its arguments side by side.
//
// A frame holds, from the bottom: spare registers, temporaries, locals, and the arguments, which dex
// puts at the top. Each local keeps one register throughout, so a debugger can show it. For
//
//	static int f(int a, int b) { int c = a * b + a * a; return c; }
//
// translation gives the code on the left, and the assignment that on the right:
//
//	0  mul t0, a, b     t0 lives from time 1 to 4     mul-int v0, v3, v4
//	1  mul t1, a, a     t1 lives from time 3 to 4     mul-int v1, v3, v3
//	2  add c, t0, t1                                  add-int v2, v0, v1
//	3  return c                                       return v2
//
// It takes these steps:
//
//  1. measure finds the lifetime of each temporary, and how much each local would gain from a low
//     register. Instruction i reads at time 2i and writes at time 2i+1.
//  2. allocate goes through the temporaries in the order in which they start, and gives each the
//     lowest register that is free by then. This is a linear scan. Here t0 takes v0. It is still alive
//     when t1 starts, so t1 takes v1. The arguments of a long call are a group, and are placed as one.
//  3. placeLocals puts the locals above those: c in v2, and the arguments a and b in v3 and v4. If the
//     frame passes 16 registers, the locals that gain most go lowest.
//  4. The emitter writes each instruction. Where a field cannot reach a register, it borrows a low
//     one that holds no value just then, and moves the operand through it. If there is none to
//     borrow, it starts again from step 2 with one more spare register at the bottom.

// lowRegisters is how many registers the four-bit fields reach.
const lowRegisters = 16

// An instruction reads its operands at one time and writes at the next, so its
// result can take the register of an operand that dies there.
func readAt(i int) int32  { return int32(2 * i) }
func writeAt(i int) int32 { return int32(2*i + 1) }

// frame assigns registers. Its slices are reused from method to method.
type frame struct {
	*translator
	size, ins  int32
	tempsEnd   int32   // the first register above the temporaries
	slots      []slot  // for each local
	byStart    []*temp // the temporaries in use
	busyUntil  []int32
	busy       []uint16 // at each time, the low registers that hold a value
	localOrder []localRun
}

type slot struct {
	physical int32
	used     bool
	joined   bool  // it must be followed by the next slot
	weight   int32 // how many instructions want it in a low register
}

// measure finds each temporary's lifetime and how each local is used. A
// lifetime is one span of the code, from its first mention to its last.
func (f *frame) measure() {
	f.ins = f.paramWords()
	f.slots = zeroed(f.slots, f.maxLocals)
	f.eachParam(func(slot int, typ string) { f.slots[slot].joined = kindOf(typ) == wide })
	for i := range f.temps {
		f.temps[i].start = math.MaxInt32
		f.temps[i].end = -1
	}
	for i := range f.ordered {
		f.measureInstr(i)
	}
	for _, group := range f.groups {
		start := int32(math.MaxInt32)
		for _, r := range group {
			start = min(start, f.temp(r).start)
		}
		for _, r := range group {
			f.temp(r).start = start
		}
	}
	f.byStart = f.byStart[:0]
	for i := range f.temps {
		if f.temps[i].end >= 0 {
			f.byStart = append(f.byStart, &f.temps[i])
		}
	}
	slices.SortStableFunc(f.byStart, func(a, b *temp) int { return cmp.Compare(a.start, b.start) })
}

func (f *frame) extend(r vreg, time int32) {
	if f.isTemp(r) {
		t := f.temp(r)
		t.start = min(t.start, time)
		t.end = max(t.end, time)
	}
}

func (f *frame) measureInstr(i int) {
	in := &f.ordered[i]
	aBits, _, _ := in.op.Info().Format.RegisterBits()
	wantsLow := aBits == 4 || len(in.args) > 1 && wordsOf(in.args) <= maxListArgs
	in.eachOperand(func(o *operand, written bool) {
		switch {
		case f.isLocal(o.reg):
			s := &f.slots[o.reg]
			s.used = true
			s.joined = s.joined || o.kind == wide
			if wantsLow {
				s.weight++
			}
		case written:
			f.extend(o.reg, writeAt(i))
		default:
			f.extend(o.reg, readAt(i))
		}
	})
	if wordsOf(in.args) > maxListArgs && f.isLocal(in.args[0].reg) {
		for r := in.args[0].reg; r < in.args[len(in.args)-1].reg; r++ {
			f.slots[r].joined = true
		}
	}
	// What is on a block's stack is alive at its label and at each jump there.
	liveInto := func(label int32) {
		if int(label) < len(f.blocks) {
			for _, v := range f.blocks[label].entry {
				f.extend(f.resolve(v.reg), readAt(i))
			}
		}
	}
	if in.op == dex.OpNop || in.op.Is(dex.Branches) {
		liveInto(in.target)
	} else if in.op.Is(dex.Switches) {
		for _, label := range f.payloads[in.literal].Targets {
			liveInto(label)
		}
	}
}

func wordsOf(args []operand) (words int32) {
	for _, o := range args {
		words += o.kind.words()
	}
	return words
}

// allocate lays out the frame, with some registers at the bottom left spare.
func (f *frame) allocate(spare int32) {
	f.busyUntil = append(f.busyUntil[:0], slices.Repeat([]int32{math.MaxInt32}, int(spare))...)
	for _, t := range f.byStart {
		t.physical = -1
	}
	for _, t := range f.byStart {
		if t.physical < 0 {
			f.allocateTemp(t)
		}
	}
	f.tempsEnd = int32(len(f.busyUntil))
	f.placeLocals()
	if f.size > lowRegisters {
		f.findBusy()
	}
}

func (f *frame) isFree(r, words, time int32) bool {
	for i := r; i < min(r+words, int32(len(f.busyUntil))); i++ {
		if f.busyUntil[i] >= time {
			return false
		}
	}
	return true
}

func (f *frame) firstFree(words, time int32) (r int32) {
	for !f.isFree(r, words, time) {
		r++
	}
	f.spend(int(r) / 8)
	return r
}

func (f *frame) assign(t *temp, r int32) {
	t.physical = r
	for i := r; i < r+t.kind.words(); i++ {
		if int(i) == len(f.busyUntil) {
			f.busyUntil = append(f.busyUntil, 0)
		}
		f.busyUntil[i] = t.end
	}
}

func (f *frame) allocateTemp(t *temp) {
	if t.group != 0 {
		group, words := f.groups[t.group-1], int32(0)
		for _, member := range group {
			words += f.temp(member).kind.words()
		}
		r := f.firstFree(words, t.start)
		for _, member := range group {
			f.assign(f.temp(member), r)
			r += f.temp(member).kind.words()
		}
		return
	}
	// Taking an operand's register makes a move vanish or an operation shorter.
	in := &f.ordered[t.start/2]
	for i, o := range in.r[1:] {
		if f.isTemp(o.reg) && (i == 0 || commutes(in.op)) && o.kind == t.kind {
			if r := f.temp(o.reg).physical; r >= 0 && f.isFree(r, t.kind.words(), t.start) {
				f.assign(t, r)
				return
			}
		}
	}
	f.assign(t, f.firstFree(t.kind.words(), t.start))
}

// localRun is a run of slots that must stay together.
type localRun struct {
	first, words, weight int32
}

// placeLocals leaves the arguments where they arrive, unless the frame is so
// large that copying the busiest ones down saves moves later.
func (f *frame) placeLocals() {
	f.localOrder = f.localOrder[:0]
	for i := 0; i < len(f.slots); i++ {
		run, used := localRun{first: int32(i)}, false
		for ; ; i++ {
			run.words++
			run.weight += f.slots[i].weight
			used = used || f.slots[i].used
			if !f.slots[i].joined {
				break
			}
		}
		if used || run.first < f.ins {
			f.localOrder = append(f.localOrder, run)
		}
	}
	f.placeRuns(false)
	if f.size > lowRegisters {
		// The most weight for each word comes first.
		byDensity := func(a, b localRun) int { return cmp.Compare(b.weight*a.words, a.weight*b.words) }
		slices.SortStableFunc(f.localOrder, byDensity)
		if f.placeRuns(false) <= f.placeRuns(true) {
			f.placeRuns(false)
		}
	}
}

// placeRuns returns how many extra moves the placement is likely to cost.
func (f *frame) placeRuns(lowerArgs bool) (moves int32) {
	const unplaced = -1
	next := f.tempsEnd
	for _, run := range f.localOrder {
		isArg := run.first+run.words <= f.ins
		lowered := isArg && lowerArgs && run.weight > 1 && next+run.words <= lowRegisters
		for i := range run.words {
			if s := &f.slots[run.first+i]; isArg && !lowered {
				s.physical = unplaced
			} else {
				s.physical = next
				next++
			}
		}
		if lowered {
			moves++
		}
	}
	f.size = next + f.ins
	for i := range f.ins {
		if f.slots[i].physical == unplaced {
			f.slots[i].physical = next + i
		}
	}
	for _, run := range f.localOrder {
		if f.slots[run.first].physical+run.words > lowRegisters {
			moves += run.weight
		}
	}
	return moves
}

func (f *frame) findBusy() {
	f.busy = zeroed(f.busy, 2*len(f.ordered))
	for _, t := range f.byStart {
		if t.physical < lowRegisters {
			for time := t.start; time <= t.end; time++ {
				f.busy[time] |= registerMask(t.physical, t.kind)
			}
		}
	}
}

func registerMask(r int32, k kind) uint16 { return uint16((1<<k.words() - 1) << r) }

// borrow finds a low register that holds no value, and marks it in busy.
func (f *frame) borrow(busy *uint16, k kind) (uint32, bool) {
	for r := int32(0); r+k.words() <= min(f.tempsEnd, lowRegisters); r++ {
		if mask := registerMask(r, k); *busy&mask == 0 {
			*busy |= mask
			return uint32(r), true
		}
	}
	return 0, false
}

func (f *frame) physical(o operand) uint32 {
	switch {
	case o.reg == noReg:
		return 0
	case f.isTemp(o.reg):
		return uint32(f.temp(o.reg).physical)
	}
	return uint32(f.slots[o.reg].physical)
}
