//go:build linux && (amd64 || arm64)

package native

import (
	"github.com/dextab/dextab/backend-native/emit"
	"github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/compiler/lower"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
)

// savedState is the stack pointer of SlowStub, from which a stack map counts.
type savedState mem.Ptr

func (s savedState) word(p emit.Place) uint32 {
	if p.IsConstant {
		return p.Value
	}
	return *mem.View[uint32](mem.Ptr(s).Add(p.Value))
}

// The assembly is what uses these.
var _, _ = serve, callGo

// serve runs a slow path. It returns the address of ResumeStub, and 1 if the function must return.
func serve(b *backend, saved savedState, number uint32) (resume, mustReturn uintptr) {
	outer := b.stackTop
	b.stackTop = uintptr(saved)
	if b.runSlowPath(saved, b.code.SlowPaths[number]) {
		mustReturn = 1
	}
	b.stackTop = outer
	return b.address(emit.ResumeStub), mustReturn
}

func (b *backend) runSlowPath(saved savedState, path emit.SlowPath) (mustReturn bool) {
	places := b.code.Places[path.First:path.End]
	frame := mem.Addr(saved.word(places[0]))
	switch path.Op {
	case hgraph.ThrowIf:
		b.help(path.Site, frame, 0, saved.word(places[1]), saved.word(places[2]))
		return true
	case hgraph.LeaveIf, hgraph.Leave:
		b.leave(saved, path.Site, places[1:])
		return true
	}
	result := b.help(path.Site, frame, saved.word(places[1]), saved.word(places[2]), saved.word(places[3]))
	values := places[4:]
	if path.HasResult {
		values = values[:len(values)-1]
	}
	if path.Op == hgraph.HelpOrLeaveIf && layout.ContextOf(b.space).Pending != layout.PendingNone {
		b.leave(saved, path.Site, values)
		return true
	}
	if path.HasResult {
		*mem.View[uint64](mem.Ptr(saved).Add(places[len(places)-1].Value)) = uint64(result)
	}
	return false
}

// leave writes a frame's values to the unwinding buffer, as package lower lays down.
func (b *backend) leave(saved savedState, site uint32, values []emit.Place) {
	ctx := layout.ContextOf(b.space)
	if ctx.Pending == layout.PendingException {
		return
	}
	ctx.Pending = layout.PendingUnwind
	top := mem.View[mem.Addr](b.space.At(lower.UnwindTopAddr))
	slots := mem.Slice[uint64](b.space.At(*top), 1+len(values))
	*top += mem.Addr(len(slots) * lower.SlotSize)
	slots[0] = uint64(site)
	for i, place := range values {
		slots[1+i] = *mem.View[uint64](mem.Ptr(saved).Add(place.Value))
	}
}
