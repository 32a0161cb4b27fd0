package lower

import (
	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
)

var callActions = map[h.Op]Action{
	h.InvokeStatic: ActionCallStatic, h.InvokeVirtual: ActionCallVirtual,
	h.InvokeInterface: ActionCallInterface, h.InvokeUnresolved: ActionCallUnresolved,
}

func (l *Lowerer) invoke(n *h.Node) {
	index := n.Ref
	if n.Op == h.InvokeUnresolved {
		index = uint32(n.Aux)
	}
	site, values := l.sites.add(callActions[n.Op], n, index)
	l.store(h.KindInt, l.add(h.Frame, h.Int), 0, l.int(uint32(site)))

	var result *h.Node
	switch {
	case n.Op == h.InvokeUnresolved:
		l.passArguments(n.Inputs())
		result = l.help(site, l.int(0), l.int(0))
		if n.Type != h.Void {
			result = l.global(n.Type, layout.ResultAddr)
		}
	case n.Op == h.InvokeStatic && n.Ref == l.g.Method && !l.g.OSR && !l.Baseline:
		// Baseline code goes by the method's Entry instead, so that it makes way for better code.
		result = l.add(h.CallSelf, n.Type, n.Inputs()...)
	default:
		// The bridge finds the target again from the site, so it needs no argument for that.
		entry := l.entry(n)
		l.chargeHandleStub(n)
		entry = l.add(h.Select, h.Int, entry, entry, l.int(l.stubs.bridge(n.Type, n.Inputs())))
		result = l.call(n.Type, entry, n.Inputs())
	}

	pending := l.global(h.Int, layout.PendingAddr)
	if n.Has(h.Caught) {
		l.branchToHandler(n, pending)
		pending = l.test(h.EQ, l.global(h.Int, layout.PendingAddr), l.int(uint32(layout.PendingUnwind)))
	}
	l.withValues(l.add(h.LeaveIf, h.Void, pending), site, values)
	n.ReplaceWith(result)
}

// entry loads the entry of a call's target. It is zero if that is not compiled, or not in the ITable.
func (l *Lowerer) entry(n *h.Node) *h.Node {
	method := l.int(n.Ref)
	index := l.method(n.Ref).Index
	switch n.Op {
	case h.InvokeVirtual:
		method = l.word(l.classOf(n.In(0)), mirror.VTableOffset+index*layout.RefSize)
	case h.InvokeInterface:
		class := l.classOf(n.In(0))
		offset := l.add(h.And, h.Int, l.word(class, mirror.ClassITableMaskOffset), l.int(index*mirror.ITableEntrySize))
		slot := l.add(h.Add, h.Int, l.word(class, mirror.ClassITableOffset), offset)
		found := l.test(h.EQ, l.word(slot, 0), method)
		method = l.add(h.Select, h.Int, found, l.word(slot, mirror.ITableTargetOffset), l.int(0))
	}
	return l.word(method, mirror.MethodEntryOffset)
}

func (l *Lowerer) method(address uint32) *mirror.Method {
	return mem.View[mirror.Method](l.space.At(mem.Addr(address)))
}
