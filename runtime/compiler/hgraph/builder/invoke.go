package builder

import (
	"github.com/dextab/dextab/dex"
	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/verifier"
)

func (b *Builder) invoke() {
	in := b.in
	file := b.cfg.File
	proto := file.Proto(verifier.CallProto(file, &in.Instruction))
	shorty := file.String(proto.Shorty)
	b.loadArguments(shorty[1:])

	var target *mirror.Method
	linksItself := in.Op >= dex.OpInvokePolymorphic
	if linksItself {
		target = b.linkedSite()
	} else {
		target = b.rt.PeekInvoke(b.method.Class(), in.Op, in.Index)
	}
	op := h.InvokeStatic
	if target != nil && !linksItself {
		op = b.dispatchOp(target)
		if target.IsStatic() {
			b.initialize(target.Class(), ObjectConst(b.g, target.Class().AsObject()))
		} else {
			b.args[0] = b.nullCheck(b.args[0])
		}
		if op != h.InvokeStatic {
			b.countReceiver(b.args[0])
		}
	}
	if target == nil {
		if b.prunedUnresolved() {
			return
		}
		op = h.InvokeUnresolved
	}

	n := b.declare(b.leaving(op, h.KindOf(shorty[0]).Type(), b.args...), proto.Return)
	if target == nil {
		n.Aux = int64(in.Index)
	} else {
		n.Ref = Address(target)
		n.Data = b.dyingVRegs()
	}
	value := b.emit(n)
	if value == n && n.Op.Is(h.IsInvoke) {
		b.catchEdge(n, b.hasThrown(b.in))
	}
	if n.Type == h.Void {
		value = nil
	}
	*b.result() = value
}

// loadArguments fills args. Whatever registers the parameters leave over hold a receiver.
func (b *Builder) loadArguments(parameters string) {
	in := b.in
	next := int(in.ArgCount)
	for i := range len(parameters) {
		next -= vregsOf(h.KindOf(parameters[i]).Type())
	}
	b.args = b.args[:0]
	if next > 0 {
		b.args = append(b.args, b.get(in.Arg(0), h.Ref))
	}
	for i := range len(parameters) {
		t := h.KindOf(parameters[i]).Type()
		b.args = append(b.args, b.get(in.Arg(next), t))
		next += vregsOf(t)
	}
}

func (b *Builder) dispatchOp(target *mirror.Method) h.Op {
	switch b.in.Op {
	case dex.OpInvokeVirtual, dex.OpInvokeVirtualRange, dex.OpInvokeInterface, dex.OpInvokeInterfaceRange:
		return InvokeOp(target)
	}
	return h.InvokeStatic
}

// InvokeOp returns the operation that calls m on a receiver of any class.
func InvokeOp(m *mirror.Method) h.Op {
	return [...]h.Op{
		mirror.DispatchNone:      h.InvokeStatic,
		mirror.DispatchVirtual:   h.InvokeVirtual,
		mirror.DispatchInterface: h.InvokeInterface,
	}[m.Dispatch()]
}

// linkedSite returns the method that an invoke-polymorphic or invoke-custom has been linked to,
// or nil, and adds the site's appendix to args.
func (b *Builder) linkedSite() *mirror.Method {
	notes := b.observed(b.in)
	if notes == nil {
		return nil
	}
	site := notes.CallSite()
	target := site.Target.Get()
	slot := site.Appendix.Get()
	switch {
	case target == nil || slot == nil:
	case slot.Get() == nil || IsPermanent(slot.Get()):
		b.args = append(b.args, ObjectConst(b.g, slot.Get()))
	default:
		n := b.block.Add(h.RawGet, h.Ref, b.g.RefConst(0), b.g.IntConst(int32(mem.AddrOf(slot))))
		n.Kind = h.KindRef
		n.Flags = h.Immutable
		SetExact(n, slot.Get().Class())
		b.args = append(b.args, n)
	}
	return target
}

// dyingVRegs lists the arguments of the current call that nothing reads afterwards.
func (b *Builder) dyingVRegs() []int32 {
	in := b.in
	after := b.live.before(b.index + 1)
	dying := b.g.IntList(int(in.ArgCount))[:0]
	for i := range int(in.ArgCount) {
		if r := int(in.Arg(i)); !after.has(r) && (in.Catch == verifier.NoBlock || !b.live.atBlock(in.Catch).has(r)) {
			dying = append(dying, int32(r))
		}
	}
	return dying
}
