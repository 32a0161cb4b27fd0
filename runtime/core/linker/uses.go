package linker

import (
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
)

// This file checks that what an instruction has resolved to suits its opcode.

// ResolveTypeUse resolves the class that an instruction of referrer names.
func (l *Linker) ResolveTypeUse(referrer *mirror.Class, op dex.Opcode, index uint32) (*mirror.Class, error) {
	c, err := l.ResolveType(referrer, index)
	switch {
	case err != nil || op != dex.OpNewInstance:
		return c, err
	case c == l.Known.Class && l.isDexCode(referrer):
		return nil, request.Throwf(request.IllegalAccessError, "only the runtime makes instances of %s", c.Name())
	case c == l.Known.Class || !c.IsInstantiable():
		return nil, &request.Throw{Class: request.InstantiationError, Message: c.Name()}
	}
	return c, nil
}

// accessTypes gives the field types that suit each opcode of a run, such as iget to iget-short.
var accessTypes = [...]string{"IF", "JD", "L", "Z", "B", "C", "S"}

// ResolveFieldUse resolves the field that an instruction of referrer reads or writes.
func (l *Linker) ResolveFieldUse(referrer *mirror.Class, op dex.Opcode, index uint32) (*mirror.Field, error) {
	f, err := l.ResolveField(referrer, index)
	if err != nil {
		return nil, err
	}
	name := func() string { return f.Class().Name() + "." + f.Name() }
	static := op >= dex.OpSget
	setsFinal := op.Is(dex.ReadsA) && f.AccessFlags&dex.AccFinal != 0
	switch {
	case static && !f.IsStatic():
		return nil, incompatible("Expected static field %s", name())
	case !static && f.IsStatic():
		return nil, incompatible("Expected non-static field %s", name())
	case strings.IndexByte(accessTypes[int(op-dex.OpIget)%len(accessTypes)], f.Shorty()) < 0:
		return nil, request.Throwf(request.NoSuchFieldError, "%s does not suit field %s", op, name())
	case setsFinal && f.Class() != referrer && referrer.Flags&mirror.ClassTrusted == 0:
		const format = "Update to final field %s attempted from a different class (%s)"
		return nil, request.Throwf(request.IllegalAccessError, format, name(), referrer.Name())
	}
	return f, nil
}

// ResolveInvoke resolves the method that an invoke of referrer calls. For invoke-super, it returns the method to run.
func (l *Linker) ResolveInvoke(referrer *mirror.Class, op dex.Opcode, index uint32) (*mirror.Method, error) {
	if op >= dex.OpInvokeVirtualRange && op <= dex.OpInvokeInterfaceRange {
		op -= dex.OpInvokeVirtualRange - dex.OpInvokeVirtual
	}
	named, err := l.ResolveType(referrer, l.FileOf(referrer).Method(index).Class)
	switch {
	case err != nil:
		return nil, err
	case op == dex.OpInvokeInterface && !named.IsInterface():
		return nil, incompatible("Found class %s, but interface was expected", named.Name())
	case op == dex.OpInvokeVirtual && named.IsInterface():
		return nil, incompatible("Found interface %s, but class was expected", named.Name())
	}
	m, err := l.ResolveMethod(referrer, index)
	switch {
	case err != nil:
		return nil, err
	case op == dex.OpInvokeStatic && !m.IsStatic():
		return nil, incompatible("Expected static method '%s'", PrettyMethod(m))
	case op != dex.OpInvokeStatic && m.IsStatic():
		return nil, incompatible("Expected instance not static method '%s'", PrettyMethod(m))
	case op != dex.OpInvokeDirect && m.Name()[0] == '<':
		return nil, incompatible("'%s' can only be called directly", PrettyMethod(m))
	case op == dex.OpInvokeDirect && isVirtual(m) && referrer.Flags&mirror.ClassTrusted == 0:
		return nil, incompatible("'%s' is virtual, but is called as a direct method", PrettyMethod(m))
	case op == dex.OpInvokeInterface && m.IsPrivate() && m.Class() == referrer && l.isDexCode(referrer):
		return nil, incompatible("'%s' can only be called directly", PrettyMethod(m))
	case op == dex.OpInvokeSuper:
		return l.SelectSuper(referrer, named, m)
	}
	return m, nil
}

// MayBeUnverified reports whether a call could reach m before its class has been verified. The code of any other
// instance method runs only on an instance, but anything passes for the receiver of an interface's private method.
func MayBeUnverified(m *mirror.Method) bool {
	c := m.Class()
	return c.IsInterface() && c.Status == mirror.StatusLinked && c.Flags&mirror.ClassTrusted == 0 &&
		m.IsPrivate() && !m.IsStatic()
}

// PeekInvoke is ResolveInvoke for a method of a class that is already linked. It returns nil if that
// would fail or load anything.
func (l *Linker) PeekInvoke(referrer *mirror.Class, op dex.Opcode, index uint32) *mirror.Method {
	if l.PeekType(referrer, l.FileOf(referrer).Method(index).Class) == nil {
		return nil
	}
	m, _ := l.ResolveInvoke(referrer, op, index)
	if m == nil || MayBeUnverified(m) {
		return nil
	}
	return m
}
