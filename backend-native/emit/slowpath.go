package emit

import (
	"github.com/dextab/dextab/backend-native/lir"
	"github.com/dextab/dextab/runtime/compiler/hgraph"
)

// Detour returns the labels of a piece of code out of line. The caller binds Back.
func (d *Driver) Detour(in *lir.Instr) Detour {
	d.detours = append(d.detours, Detour{d.NewLabel(), d.NewLabel(), in})
	return d.detours[len(d.detours)-1]
}

func (d *Driver) slowPath(in *lir.Instr) {
	if in.Test.Kind == lir.Always && !in.Test.Negated {
		d.runSlowPath(in)
		return
	}
	detour := d.Detour(in)
	d.branch(in, in.Test, true, detour.Entry)
	if in.Out.Node != nil {
		usual := in.Rest()[1]
		d.m.Move(usual.Node, usual.Loc, in.Out.Loc)
	}
	d.Bind(detour.Back)
}

// runSlowPath reports whether the code that it emits can go on.
func (d *Driver) runSlowPath(in *lir.Instr) (continues bool) {
	if d.exit == NoLabel && in.Node.Op != hgraph.HelpIf {
		d.leave = d.NewLabel()
		d.abandon = d.NewLabel()
		d.exit = d.NewLabel()
	}
	d.m.SetScratch(d.Out.addSlowPath(in, d.m))
	switch in.Node.Op {
	case hgraph.HelpIf:
		d.m.Call(SlowStub)
		return true
	case hgraph.HelpOrLeaveIf:
		d.m.Call(SlowStub)
		d.m.BranchIfScratch(d.exit)
		return true
	case hgraph.ThrowIf:
		d.m.Jump(d.abandon)
	default:
		d.m.Jump(d.leave)
	}
	return false
}

func (d *Driver) emitDetours() {
	for _, detour := range d.detours {
		d.Out.mark(len(d.Code), detour.in.Node)
		d.Bind(detour.Entry)
		if detour.in.Test == nil {
			d.m.OutOfLine(detour.in)
		} else if !d.runSlowPath(detour.in) {
			continue
		}
		d.m.Jump(detour.Back)
	}
}

func (d *Driver) emitExits() {
	if d.exit == NoLabel {
		return
	}
	d.Bind(d.leave)
	d.m.BranchIfThrown(d.exit)
	d.Bind(d.abandon)
	d.m.Call(SlowStub)
	d.Bind(d.exit)
	d.m.Epilogue()
}
