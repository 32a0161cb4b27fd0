package arm64

import (
	"github.com/dextab/dextab/backend-native/emit"
	"github.com/dextab/dextab/backend-native/lir"
	"github.com/dextab/dextab/runtime/core/layout"
)

// SlowStub saves 32 general registers and then 32 vectors.
const (
	savedFloats = 32 * 8
	savedBytes  = savedFloats + 32*16
)

func savedOffset(r lir.Reg) int32 {
	if r.IsFloat() {
		return savedFloats + 16*int32(r-v0)
	}
	return 8 * int32(r)
}

// Stubs returns the start of the code space. See call_linux_arm64.s for Go's side.
func (e *Emitter) Stubs(link emit.Link) []byte {
	e.Reset(0)
	// x2 is the stack to run on, x1 the function, and x3 its caller's frame.
	e.mov(0, target.GeneralArgs[0], x3)
	e.leaveGo(link)
	e.op(blr, 0, x1, 0)
	e.rejoinGo(link)
	e.Word(uint32(ret))

	e.PadTo(emit.SlowStub, 0)
	e.addConstant(wide, sp, sp, -savedBytes)
	e.eachSaved(0)
	e.addConstant(wide, x2, sp, 0)
	e.rejoinGo(link)
	e.atOffset(doubleWord|isLoad, x17, x0, emit.ControlCallGo)
	e.op(br, 0, x17, 0)

	// x2 is what SlowStub gave, and x1 says whether the function must return.
	e.PadTo(emit.ResumeStub, 0)
	e.leaveGo(link)
	e.mov(0, x16, x1)
	e.eachSaved(isLoad)
	e.addConstant(wide, sp, sp, savedBytes)
	e.Word(uint32(ret))

	e.PadTo(emit.CopyStub, 0)
	e.copyStub()
	e.PadTo(emit.FillStub, 0)
	e.fillStub()
	e.PadTo(emit.FirstEntry, 0)
	return e.finish()
}

func (e *Emitter) eachSaved(direction access) {
	for r := range (target.Allocatable | lr.Set()).All {
		op := doubleWord
		if r.IsFloat() {
			op = quadWord
		}
		e.atOffset(op|direction, r, sp, savedOffset(r))
	}
}

// control loads the address of the Control into x0.
func (e *Emitter) control(link emit.Link) { e.movImm(wide, x0, int64(link.Control)) }

// leaveGo switches to the stack at x2. Nothing changes Go's frame pointer.
func (e *Emitter) leaveGo(link emit.Link) {
	e.control(link)
	e.addConstant(wide, x17, sp, 0)
	e.atOffset(doubleWord, x17, x0, emit.ControlGoSP)
	e.atOffset(doubleWord, lr, x0, emit.ControlGoLR)
	e.addConstant(wide, sp, x2, 0)
	e.movImm(wide, base, int64(link.Base))
	e.movImm(wide, context, int64(link.Base+layout.ContextBase))
}

// rejoinGo switches to Go's stack, and leaves the address of the Control in x0.
func (e *Emitter) rejoinGo(link emit.Link) {
	e.control(link)
	e.atOffset(doubleWord|isLoad, x17, x0, emit.ControlGoSP)
	e.addConstant(wide, sp, x17, 0)
	e.atOffset(doubleWord|isLoad, lr, x0, emit.ControlGoLR)
}

// whileAtLeast repeats body, taking size from a count each time, for as long as the count allows.
func (e *Emitter) whileAtLeast(count lir.Reg, size int64, body func()) {
	again, done := e.NewLabel(), e.NewLabel()
	e.Bind(again)
	e.compareConstant(0, count, size)
	e.jumpIf(lo, done)
	e.addConstant(0, count, count, -size)
	body()
	e.Jump(again)
	e.Bind(done)
}

// copyStub copies x2 bytes from x1 to x0, from the end if the target starts inside the source.
func (e *Emitter) copyStub() {
	backwards := e.NewLabel()
	e.op(sub, x16, x0, x1)
	e.op(subs, zr, x16, x2)
	e.op(addUXTW, x0, base, x0)
	e.op(addUXTW, x1, base, x1)
	e.jumpIf(lo, backwards)
	pieces := [...]access{quadWord, word | isFloat, isFloat}
	for _, piece := range pieces {
		size := int64(1) << piece.shift()
		e.whileAtLeast(x2, size, func() {
			e.atOffset(piece|isLoad, v31, x1, 0)
			e.atOffset(piece, v31, x0, 0)
			e.addConstant(wide, x0, x0, size)
			e.addConstant(wide, x1, x1, size)
		})
	}
	e.Word(uint32(ret))
	e.Bind(backwards)
	for _, piece := range pieces {
		e.whileAtLeast(x2, 1<<piece.shift(), func() {
			e.atIndex(piece|isLoad, v31, x1, x2)
			e.atIndex(piece, v31, x0, x2)
		})
	}
	e.Word(uint32(ret))
}

// fillStub repeats the eight bytes of x2 over the x1 bytes at x0. What is left at each step is whole elements.
func (e *Emitter) fillStub() {
	e.op(addUXTW, x0, base, x0)
	e.op(dupGeneral|8<<16, v31, x2, 0)
	for _, piece := range [...]access{quadWord, doubleWord | isFloat, word | isFloat, 1<<30 | isFloat, isFloat} {
		e.whileAtLeast(x1, 1<<piece.shift(), func() { e.atIndex(piece, v31, x0, x1) })
	}
	e.Word(uint32(ret))
}
