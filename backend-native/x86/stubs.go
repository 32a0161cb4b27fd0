package x86

import (
	"github.com/dextab/dextab/backend-native/emit"
	"github.com/dextab/dextab/backend-native/lir"
)

const (
	// SlowStub saves 16 general registers and then 16 vectors.
	savedFloats = 16 * 8
	savedBytes  = savedFloats + 16*16

	// Blocks of repThreshold bytes or more repay the start-up of a string instruction.
	repThreshold = 1024

	breakpoint = 0xcc
)

func savedOffset(r lir.Reg) int32 {
	if r.IsFloat() {
		return savedFloats + 16*int32(r-xmm0)
	}
	return 8 * int32(r)
}

// Stubs returns the start of the code space. See call_linux_amd64.s for Go's side.
func (e *Emitter) Stubs(link emit.Link) []byte {
	e.Reset(0)
	// rdx is the stack to run on, rbx the function, and rsi its caller's frame.
	e.op(mov, target.GeneralArgs[0], reg(rsi))
	e.leaveGo(link)
	e.op(indirect, callTo, reg(rbx))
	e.rejoinGo(link)
	e.ret()

	e.PadTo(emit.SlowStub, breakpoint)
	e.opImm(sub|wide, reg(rsp), savedBytes)
	e.eachSaved(store|wide, stores)
	e.op(mov|wide, rdx, reg(rsp))
	e.rejoinGo(link)
	e.op(indirect, jumpTo, at(rax, emit.ControlCallGo))

	// rdx is what SlowStub gave, and rbx says whether the function must return.
	e.PadTo(emit.ResumeStub, breakpoint)
	e.leaveGo(link)
	e.op(mov, rcx, reg(rbx))
	e.eachSaved(mov|wide, movs)
	e.opImm(add|wide, reg(rsp), savedBytes)
	e.ret()

	e.PadTo(emit.CopyStub, breakpoint)
	e.copyStub()
	e.PadTo(emit.FillStub, breakpoint)
	e.fillStub()
	e.PadTo(emit.FirstEntry, breakpoint)
	return e.finish()
}

func (e *Emitter) eachSaved(general, float opcode) {
	for r := range target.Allocatable.All {
		if r.IsFloat() {
			e.op(float, r, at(rsp, savedOffset(r)))
		} else {
			e.op(general, r, at(rsp, savedOffset(r)))
		}
	}
}

// leaveGo switches to the stack at rdx. It sets GS every time, because a goroutine can change threads.
func (e *Emitter) leaveGo(link emit.Link) {
	e.movImm(rax, int64(link.Control))
	e.op(store|wide, rsp, at(rax, emit.ControlGoSP))
	e.op(store|wide, rbp, at(rax, emit.ControlGoFP))
	e.op(mov|wide, rsp, reg(rdx))
	e.movImm(r15, int64(link.Base))
	if !link.SegmentInstructions {
		const archPrctl, setGS = 158, 0x1001
		e.movImm(rax, archPrctl)
		e.movImm(rdi, setGS)
		e.op(mov|wide, rsi, reg(r15))
		e.bytes(0x0f, 0x05) // syscall
		return
	}
	e.op(segmentBase, readGS, reg(rax))
	e.op(cmp|wide, rax, reg(r15))
	same := e.skip(equal)
	e.op(segmentBase, writeGS, reg(r15))
	e.land(same)
}

// rejoinGo switches to Go's stack, and leaves the address of the Control in rax.
func (e *Emitter) rejoinGo(link emit.Link) {
	e.movImm(rax, int64(link.Control))
	e.op(mov|wide, rsp, at(rax, emit.ControlGoSP))
	e.op(mov|wide, rbp, at(rax, emit.ControlGoFP))
}

func (e *Emitter) hostPointer(r lir.Reg) {
	e.op(mov, r, reg(r))
	e.op(add|wide, r, reg(r15))
}

// ifAtLeast emits code that runs, and returns, when a count is size or more.
func (e *Emitter) ifAtLeast(count lir.Reg, size int32, body func()) {
	smaller := e.NewLabel()
	e.opImm(cmp, reg(count), size)
	e.jump(below, smaller)
	body()
	e.ret()
	e.Bind(smaller)
}

// copyStub copies rdx bytes from rsi to rdi. A short block is two loads and two stores that may overlap.
func (e *Emitter) copyStub() {
	e.hostPointer(rdi)
	e.hostPointer(rsi)
	e.op(mov, rdx, reg(rdx))
	ends := func(size int32, load, save opcode, first, last lir.Reg) {
		e.ifAtLeast(rdx, size, func() {
			e.op(load, first, at(rsi, 0))
			e.op(load, last, indexed(rsi, rdx, 0, -size))
			e.op(save, first, at(rdi, 0))
			e.op(save, last, indexed(rdi, rdx, 0, -size))
		})
	}
	long := e.NewLabel()
	e.opImm(cmp, reg(rdx), 32)
	e.jump(above, long)
	ends(16, movs, stores, xmm14, xmm15)
	ends(8, mov|wide, store|wide, rcx, rsi)
	ends(4, mov, store, rcx, rsi)
	ends(2, movzxw, p66|store, rcx, rsi)
	ends(1, movzxb, storeByte, rcx, rsi)
	e.ret()

	// A long one goes 16 bytes at a time, and ends with a piece that it loaded before it began.
	e.Bind(long)
	e.op(mov|wide, rcx, reg(rdi))
	e.op(sub|wide, rcx, reg(rsi))
	e.op(cmp|wide, rcx, reg(rdx))
	backwards, forwards := e.NewLabel(), e.NewLabel()
	e.jump(below, backwards)
	e.op(unary|wide, neg, reg(rcx))
	e.opImm(cmp|wide, reg(rcx), 64) // the string instruction crawls when the ranges are close
	e.jump(below, forwards)
	e.ifAtLeast(rdx, repThreshold, func() {
		e.op(mov, rcx, reg(rdx))
		e.bytes(0xf3, 0xa4) // rep movsb
	})
	e.Bind(forwards)
	e.opImm(sub, reg(rdx), 16)
	e.op(movs, xmm15, indexed(rsi, rdx, 0, 0))
	e.op(xor, rcx, reg(rcx))
	again := e.NewLabel()
	e.Bind(again)
	e.op(movs, xmm14, indexed(rsi, rcx, 0, 0))
	e.op(stores, xmm14, indexed(rdi, rcx, 0, 0))
	e.opImm(add, reg(rcx), 16)
	e.op(cmp, rcx, reg(rdx))
	e.jump(below, again)
	e.op(stores, xmm15, indexed(rdi, rdx, 0, 0))
	e.ret()

	e.Bind(backwards)
	e.op(movs, xmm15, at(rsi, 0))
	again = e.NewLabel()
	e.Bind(again)
	e.opImm(sub, reg(rdx), 16)
	e.op(movs, xmm14, indexed(rsi, rdx, 0, 0))
	e.op(stores, xmm14, indexed(rdi, rdx, 0, 0))
	e.opImm(cmp, reg(rdx), 16)
	e.jump(above, again)
	e.op(stores, xmm15, at(rdi, 0))
	e.ret()
}

// fillStub repeats the eight bytes of rdx over the rsi bytes at rdi.
func (e *Emitter) fillStub() {
	e.hostPointer(rdi)
	e.op(mov, rsi, reg(rsi))
	e.ifAtLeast(rsi, 16, func() {
		e.op(movd|wide, xmm14, reg(rdx))
		e.op(punpcklqdq, xmm14, reg(xmm14))
		e.op(lea|wide, rsi, indexed(rdi, rsi, 0, -16))
		again := e.NewLabel()
		e.Bind(again)
		e.op(stores, xmm14, at(rdi, 0))
		e.opImm(add|wide, reg(rdi), 16)
		e.op(cmp|wide, rdi, reg(rsi))
		e.jump(below, again)
		e.op(stores, xmm14, at(rsi, 0))
	})
	for shift := 3; shift >= 0; shift-- {
		e.ifAtLeast(rsi, 1<<shift, func() {
			e.op(storesByShift[shift], rdx, at(rdi, 0))
			e.op(storesByShift[shift], rdx, indexed(rdi, rsi, 0, -1<<shift))
		})
	}
	e.ret()
}
