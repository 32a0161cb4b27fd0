package jit

import (
	"slices"

	"github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/compiler/lower"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/thread"
)

// run is the quick frames between one way in from the interpreter and the next way out to it.
// They lie from top up to base; top is valid only while a helper is calling or throwing.
type run struct{ base, top mem.Addr }

// Enter implements interp.Compiler.
func (c *Compiler) Enter(f *thread.ShadowFrame) {
	m := f.Method.Must()
	c.setGlobal(lower.TargetAddr, m.Entry)
	c.enter(f, m.EntryStub, f.Count-m.Ins)
}

// EnterLoop implements interp.Compiler.
func (c *Compiler) EnterLoop(f *thread.ShadowFrame, entry uint32) { c.enter(f, entry, 0) }

func (c *Compiler) enter(f *thread.ShadowFrame, entry uint32, firstVReg uint16) {
	depth := len(c.runs)
	base := stackTop
	if depth > 0 {
		base = (c.runs[depth-1].top - mem.Addr(c.traits.NestingBytes/lower.HostStackRatio)) &^ 3
	}
	c.setGlobal(lower.VRegsAddr, uint32(mem.AddrOf(f))+thread.FrameSize(firstVReg))
	f.PC = mem.Addr(depth)
	c.runs = append(c.runs, run{base, base})
	limit := c.stackLimit()
	if base < limit+entryRoom && c.mayChangeStack(base) {
		c.enterOnNewStack(entry, base)
	} else {
		c.keepAboveFloor()
		c.backend.Enter(entry, base)
	}
	c.setGlobal(lower.StackLimitAddr, uint32(limit))
	c.runs = c.runs[:depth]
}

// AppendQuickFrames implements interp.Compiler.
func (c *Compiler) AppendQuickFrames(places []interp.Place, f *thread.ShadowFrame, enough int) []interp.Place {
	r := c.runs[f.PC]
	frames := c.sites.Frames
	for frame := r.top; frame < r.base && len(places) < enough; {
		site := &c.sites.All[*c.word(frame)]
		for i := site.Frame; i != lower.NoFrame; i = frames[i].Parent {
			places = append(places, interp.Place{Method: frames[i].Method, DexPC: frames[i].PC})
		}
		frame += mem.Addr(c.codes[site.Owner].frameSize)
	}
	return places
}

// unwinder keeps the memory that Unwound needs.
type unwinder struct {
	reader lower.StateReader
	frames []interp.UnwoundFrame
	vregs  []thread.VReg
}

// Unwound implements interp.Compiler.
func (c *Compiler) Unwound() []interp.UnwoundFrame {
	u := &c.unwinder
	u.frames = u.frames[:0]
	u.vregs = u.vregs[:0]
	size := *c.word(lower.UnwindTopAddr) - uint32(lower.UnwindBase)
	c.setGlobal(lower.UnwindTopAddr, uint32(lower.UnwindBase))
	for buffer := mem.Slice[uint64](c.space.At(lower.UnwindBase), int(size/lower.SlotSize)); len(buffer) > 0; {
		var site *lower.Site
		site, buffer = u.reader.Start(c.sites, buffer)
		if site.Action == lower.ActionDeoptimize && site.Reason != hgraph.ReasonNone {
			c.deoptimized(site)
		}
		for i := site.Frame; i != lower.NoFrame; i = c.sites.Frames[i].Parent {
			at := c.sites.Frames[i].Pos
			u.readFrame(c.method(at.Method), at.PC)
		}
	}
	c.stats.Unwound += len(u.frames)
	slices.Reverse(u.frames)
	return u.frames
}

func (u *unwinder) readFrame(m *mirror.Method, dexPC uint32) {
	vregs := u.newVRegs(int(m.Registers))
	for r, t, bits := u.reader.Next(); t != hgraph.Void; r, t, bits = u.reader.Next() {
		switch {
		case t == hgraph.Ref:
			vregs[r] = thread.RefVReg(mem.Addr(bits))
		case t.IsWide():
			vregs[r] = thread.VReg(uint32(bits))
			vregs[r+1] = thread.VReg(bits >> 32)
		default:
			vregs[r] = thread.VReg(bits)
		}
	}
	if len(u.frames) == cap(u.frames) {
		u.frames = slices.Grow(u.frames, len(u.frames)) // append's small steps would leave four times as much garbage
	}
	u.frames = append(u.frames, interp.UnwoundFrame{Method: m, DexPC: dexPC, VRegs: vregs})
}

// newVRegs returns cleared vregs. When the buffer is full it starts a larger one, and earlier frames keep the old.
func (u *unwinder) newVRegs(count int) []thread.VReg {
	if len(u.vregs)+count > cap(u.vregs) {
		u.vregs = make([]thread.VReg, 0, 2*cap(u.vregs)+count)
	}
	start := len(u.vregs)
	u.vregs = u.vregs[:start+count]
	clear(u.vregs[start:])
	return u.vregs[start:]
}

// materializer is the lower.Materializer that uses the heap, without collecting.
type materializer struct{ c *Compiler }

func (m materializer) NewObject(class, length uint32) uint32 {
	k := m.c.class(class)
	if k.IsArray() {
		return uint32(m.c.in.NewArray(k, int(length)).Addr())
	}
	return uint32(m.c.in.NewObject(k).Addr())
}

func (m materializer) SetField(object, offset uint32, kind hgraph.Kind, bits uint64) {
	const shorties = "VZBCSIJFDL" // by kind
	m.c.object(object).Store(offset, shorties[kind], mirror.Value(bits))
}

func (m materializer) Canonical(object uint32) uint32 {
	return uint32(m.c.pipeline.runtime.Canonical(m.c.object(object)).Addr())
}
