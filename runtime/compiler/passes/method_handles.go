package passes

import (
	h "github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/compiler/hgraph/builder"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// A constant MethodHandle or VarHandle leads through fields that do not change to the method that
// it runs. Following them while compiling turns its invocation into a direct call, and so a
// VarHandle's access into a load or a store.

// isStable reports whether a field, and the elements of an array in it, go only from null to
// their last value.
func isStable(f *mirror.Field) bool {
	switch f.Class().Desc() {
	case wellknown.VarForm, wellknown.VarHandle:
		return f.Shorty() == 'L'
	}
	return false
}

// markIfStable makes a load Immutable if it reads a stable place that has its value.
func (o *Optimizer) markIfStable(load *h.Node) {
	field := load
	if load.Op == h.ArrayGet {
		field = load.In(0).Origin()
	}
	if load.Type != h.Ref || load.Has(h.Immutable) || field.Op != h.FieldGet || !isStable(o.rt.Field(field.Ref)) {
		return
	}
	load.Flags |= h.Immutable
	if value := o.knownObject(load); value != nil {
		builder.SetExact(load, value.Class())
	} else {
		load.Flags &^= h.Immutable
	}
}

// isCallable reports whether m is a method that can be called without initialising its class first.
func isCallable(m *mirror.Method) bool {
	return m != nil && (!m.IsStatic() || m.Class().IsInitialized())
}

// retarget makes a call one of m with its first arguments, if their types fit.
func (o *Optimizer) retarget(call *h.Node, m *mirror.Method, count int) bool {
	parameters := m.Shorty()[1:]
	result := h.KindOf(m.Shorty()[0]).Type()
	if !m.IsStatic() {
		parameters = "L" + parameters
	}
	if len(parameters) != count || call.Type != result && call.Type != h.Void {
		return false
	}
	for i := range count {
		if call.In(i).Type != h.KindOf(parameters[i]).Type() {
			return false
		}
	}
	o.g.Rewrite(call, h.InvokeStatic, call.Inputs()[:count]...)
	call.Ref = builder.Address(m)
	call.Type = result
	return true
}

func (o *Optimizer) invokeBasic(call *h.Node) *h.Node {
	handle := o.knownObject(call.In(0))
	if handle == nil || !handle.InstanceOf(o.rt.Method(call.Ref).Class()) {
		return nil
	}
	if m := o.handles.Target(handle); isCallable(m) {
		o.retarget(call, m, call.NumInputs())
	}
	return nil
}

// linkTo takes a call whose last argument is the MemberName of the method to call.
func (o *Optimizer) linkTo(call *h.Node, how wellknown.Intrinsic) *h.Node {
	count := call.NumInputs() - 1
	m := o.handles.MethodOf(o.knownObject(call.In(count)))
	if !isCallable(m) || !m.IsStatic() && !o.mayGuard(call) || !o.retarget(call, m, count) {
		return nil
	}
	for i, in := range call.Inputs() {
		// The handle has checked the arguments' classes, in ways that the graph may not show.
		if in.Type == h.Ref && in.Op != h.Constant {
			call.SetIn(i, o.pinAt(call, in))
		}
	}
	if !m.IsStatic() {
		call.SetIn(0, o.nonNull(call, call.In(0)))
	}
	if how == wellknown.LinkToVirtual || how == wellknown.LinkToInterface {
		call.Op = builder.InvokeOp(m)
	}
	return nil
}
