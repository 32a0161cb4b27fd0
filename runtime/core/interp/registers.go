package interp

import (
	"math"

	"github.com/dextab/dextab/runtime/core/decoded"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/thread"
)

// frame is a ShadowFrame with its vregs in view. Any uint16 is a valid index, so Go checks none.
type frame struct {
	thread.ShadowFrame
	v [1 << 16]thread.VReg
}

func frameOf(f *thread.ShadowFrame) *frame { return mem.Cast[frame](f) }

func (f *frame) int(r uint16) int32      { return int32(f.v[r]) }
func (f *frame) long(r uint16) int64     { return int64(f.v[r] | f.v[r+1]<<32) }
func (f *frame) float(r uint16) float32  { return math.Float32frombits(uint32(f.v[r])) }
func (f *frame) double(r uint16) float64 { return math.Float64frombits(uint64(f.v[r] | f.v[r+1]<<32)) }

func (f *frame) object(r uint16) *mirror.Object {
	return mem.Follow[mirror.Object](mem.PtrOf(f), mem.Addr(f.v[r]))
}

func (f *frame) setInt(r uint16, v int32) { f.v[r] = thread.VReg(uint32(v)) }
func (f *frame) setLong(r uint16, v int64) {
	f.v[r], f.v[r+1] = thread.VReg(uint32(v)), thread.VReg(v)>>32
}
func (f *frame) setFloat(r uint16, v float32)         { f.v[r] = thread.VReg(math.Float32bits(v)) }
func (f *frame) setDouble(r uint16, v float64)        { f.setLong(r, int64(math.Float64bits(v))) }
func (f *frame) setObject(r uint16, o *mirror.Object) { f.v[r] = thread.RefVReg(o.Addr()) }

// value reads a value of this shorty letter.
func (f *frame) value(r uint16, shorty byte) mirror.Value {
	if mirror.IsWide(shorty) {
		return mirror.Value(f.long(r))
	}
	return mirror.Value(uint32(f.v[r]))
}

// setValue writes a value of this shorty letter, and returns the vreg after it.
func (f *frame) setValue(r uint16, shorty byte, v mirror.Value) uint16 {
	switch shorty {
	case 'V':
		return r
	case 'J', 'D':
		f.setLong(r, int64(v))
		return r + 2
	case 'L':
		f.v[r] = thread.RefVReg(mem.Addr(v))
	default:
		f.setInt(r, int32(v))
	}
	return r + 1
}

// instr returns the instruction that the frame is at.
func (f *frame) instr() *decoded.Instr { return mem.View[decoded.Instr](mem.PtrOf(f).At(f.PC)) }

// advance moves on to the next instruction.
func (f *frame) advance() { f.moveTo(f.PC + decoded.InstrSize) }

func (f *frame) moveTo(pc mem.Addr) {
	f.PC = pc
	f.Kind &^= thread.FrameWatched
}

// firstArg returns the vreg of the frame's first argument.
func (f *frame) firstArg() uint16 { return f.Count - f.Method.Must().Ins }
