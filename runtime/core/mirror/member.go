package mirror

import (
	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/heap/mem"
)

// MethodFlags are what the runtime knows of a method beyond its access flags.
type MethodFlags uint16

// The method flags.
const (
	// MethodOverridden is set once a linked class overrides this virtual method.
	MethodOverridden MethodFlags = 1 << iota
	// MethodInVTable says that Index is a slot of the vtable.
	MethodInVTable
	// MethodHidden keeps its frames out of stack traces.
	MethodHidden
	// MethodVerified is set once the verifier has accepted the method.
	MethodVerified
	// MethodInterpretOnly has an instruction that only the interpreter knows to refuse. It must not be compiled or
	// inlined.
	MethodInterpretOnly
	// MethodReplaced has a body of the user's, so the compiler must not go by its name.
	MethodReplaced
	// MethodInBootCode was compiled with the boot image.
	MethodInBootCode
	// MethodTraced has its calls shown to a tracer, so the compiler must not go by its name either.
	MethodTraced
)

// Method is the record of one declared method.
type Method struct {
	// Entry is the backend's handle on the method's compiled code, or zero. A native's is only for compiled callers.
	Entry uint32
	// EntryStub is the code by which the interpreter calls Entry. Methods share one if machine code calls them alike.
	EntryStub uint32
	// Hotness counts down with each interpreted call and loop back edge. Below zero, the compiler is told.
	Hotness int32
	// Decoded is the method's code in the interpreter's form, once it has been needed.
	Decoded mem.Addr
	// Registers counts the vregs of its frame, of which the last Ins hold the arguments.
	Registers, Ins uint16
	// Index is the method's slot in the vtable or, in an interface, its key in ITables.
	Index       uint32
	AccessFlags uint32
	Flags       MethodFlags
	// Native numbers the Go function bound to a native method, from 1, once it has been called.
	Native uint16

	Owner      mem.Ref[Class]
	NameSym    mem.Ref[Symbol]
	Descriptor mem.Ref[Symbol]
	ShortySym  mem.Ref[Symbol]
	DexIndex   uint32 // its method id in the class's dex file
	CodeOffset uint32 // of its code item there, or zero
	// Compiler numbers the record in which the compiler keeps the method's stage and code, or is zero.
	Compiler uint32
}

// Addr returns the record's address.
func (m *Method) Addr() mem.Addr { return mem.AddrOf(m) }

// Class returns the declaring class.
func (m *Method) Class() *Class { return m.Owner.Must() }

// Name returns the method's name.
func (m *Method) Name() string { return m.NameSym.Must().String() }

// Desc returns the method's descriptor, such as "(IJ)Ljava/lang/String;".
func (m *Method) Desc() string { return m.Descriptor.Must().String() }

// Shorty returns a letter for the result and one for each parameter, such as "LIJ".
func (m *Method) Shorty() string { return m.ShortySym.Must().String() }

// String names the method as smali does.
func (m *Method) String() string { return m.Class().Desc() + "->" + m.Name() + m.Desc() }

// Encoded returns the method as its dex file lists it.
func (m *Method) Encoded() dex.EncodedMethod {
	return dex.EncodedMethod{Index: m.DexIndex, Access: m.AccessFlags, CodeOff: m.CodeOffset}
}

// IsStatic reports whether m has no receiver.
func (m *Method) IsStatic() bool { return m.AccessFlags&dex.AccStatic != 0 }

// IsPrivate reports whether m is private.
func (m *Method) IsPrivate() bool { return m.AccessFlags&dex.AccPrivate != 0 }

// IsNative reports whether m is written in Go.
func (m *Method) IsNative() bool { return m.AccessFlags&dex.AccNative != 0 }

// IsAbstract reports whether m has no implementation.
func (m *Method) IsAbstract() bool { return m.AccessFlags&dex.AccAbstract != 0 }

// Dispatch is the way in which a call finds its target from its receiver.
type Dispatch uint8

// The kinds of dispatch.
const (
	DispatchNone      Dispatch = iota // the method itself is the target
	DispatchVirtual                   // through the vtable
	DispatchInterface                 // through the ITable
)

// Dispatch returns how invoke-virtual or invoke-interface reaches the target of
// m. It goes by the method that was resolved, not by the instruction: a class's
// default methods are not in its vtable, and an interface's Object methods are.
func (m *Method) Dispatch() Dispatch {
	switch {
	case m.Flags&MethodInVTable != 0:
		if m.AccessFlags&dex.AccFinal != 0 || m.Class().AccessFlags&dex.AccFinal != 0 {
			return DispatchNone
		}
		return DispatchVirtual
	case m.AccessFlags&(dex.AccStatic|dex.AccPrivate) == 0 && m.Class().IsInterface():
		return DispatchInterface
	}
	return DispatchNone
}

// Field is the record of one declared field.
type Field struct {
	// Offset is its place in an instance or, if it is static, in its Class.
	Offset      uint32
	AccessFlags uint32
	Owner       mem.Ref[Class]
	NameSym     mem.Ref[Symbol]
	Descriptor  mem.Ref[Symbol]
	DexIndex    uint32 // its field id in the class's dex file
}

// Addr returns the record's address.
func (f *Field) Addr() mem.Addr { return mem.AddrOf(f) }

// Class returns the declaring class.
func (f *Field) Class() *Class { return f.Owner.Must() }

// Name returns the field's name.
func (f *Field) Name() string { return f.NameSym.Must().String() }

// Desc returns the descriptor of the field's type.
func (f *Field) Desc() string { return f.Descriptor.Must().String() }

// Shorty returns the field's type if it is primitive, else 'L'.
func (f *Field) Shorty() byte { return dex.ShortyChar(f.Desc()) }

// String names the field as smali does.
func (f *Field) String() string { return f.Class().Desc() + "->" + f.Name() + ":" + f.Desc() }

// IsStatic reports whether f belongs to its class rather than to instances.
func (f *Field) IsStatic() bool { return f.AccessFlags&dex.AccStatic != 0 }
