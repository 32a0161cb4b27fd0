package builder

import (
	"fmt"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// Linker is what the compiler asks of the class linker. None of it loads a class or runs Java:
// a Peek gives nil for what is not linked yet.
type Linker interface {
	BootLoader() *mirror.Loader
	FileOf(c *mirror.Class) *dex.File
	PeekClass(loader *mirror.Loader, descriptor string) *mirror.Class
	PeekType(referrer *mirror.Class, index uint32) *mirror.Class
	PeekField(referrer *mirror.Class, index uint32) *mirror.Field
	PeekInvoke(referrer *mirror.Class, op dex.Opcode, index uint32) *mirror.Method
	ResolveString(cache *mirror.DexCache, index uint32) *mirror.Object
	Select(c *mirror.Class, m *mirror.Method) (*mirror.Method, error)
}

// Options steer one compilation.
type Options struct {
	// Speculate lets code deoptimise on paths and receivers that the profile has not seen.
	Speculate bool
	// Failed reports whether a speculation has failed before. Nil says that the code can never be
	// replaced, so it neither relies on the class hierarchy nor hoists checks.
	Failed func(pos hgraph.Pos, reason hgraph.Reason) bool
	// Baseline asks for code that is quick to make, and adds to the profile as the interpreter does.
	Baseline bool
	// Debuggable keeps every vreg in environments, live or not, and leaves all throwing to the interpreter.
	Debuggable bool
}

// HasFailed reports whether a speculation has failed before.
func (o *Options) HasFailed(pos hgraph.Pos, reason hgraph.Reason) bool {
	return o.Failed != nil && o.Failed(pos, reason)
}

// Runtime is the compiler's view of a VM: it turns the addresses in nodes into records.
type Runtime struct {
	Linker
	base mem.Ptr
}

// NewRuntime returns the view through a linker.
func NewRuntime(l Linker) *Runtime { return &Runtime{l, mem.PtrOf(l.BootLoader())} }

// Class returns the class at an address, or nil for 0.
func (r *Runtime) Class(a uint32) *mirror.Class { return mem.Follow[mirror.Class](r.base, mem.Addr(a)) }

// Method returns the method at an address.
func (r *Runtime) Method(a uint32) *mirror.Method {
	return mem.Follow[mirror.Method](r.base, mem.Addr(a))
}

// Field returns the field at an address.
func (r *Runtime) Field(a uint32) *mirror.Field { return mem.Follow[mirror.Field](r.base, mem.Addr(a)) }

// Object returns the object at an address, or nil for null.
func (r *Runtime) Object(a uint32) *mirror.Object {
	return mem.Follow[mirror.Object](r.base, mem.Addr(a))
}

// Address returns the address by which nodes name a record, or 0 for nil.
func Address[T any](record *T) uint32 { return uint32(mem.AddrOf(record)) }

// IsPermanent reports whether o never moves, so that code can hold its address.
func IsPermanent(o *mirror.Object) bool {
	return o.Addr() >= layout.PermanentBase && o.Addr() < layout.FixedEnd
}

// ObjectConst returns the constant for null or a permanent object.
func ObjectConst(g *hgraph.Graph, o *mirror.Object) *hgraph.Node {
	n := g.RefConst(Address(o))
	if o != nil {
		SetExact(n, o.Class())
	}
	return n
}

// SetExact records that n is an object of class c itself.
func SetExact(n *hgraph.Node, c *mirror.Class) {
	n.Class = Address(c)
	n.Flags |= hgraph.Exact | hgraph.NonNull
}

// SetDeclared records that n is declared to be a c, which may be nil. The verifier lets any
// reference pass for an interface, so a declared interface says nothing.
func SetDeclared(n *hgraph.Node, c *mirror.Class) {
	if c == nil {
		return
	}
	element := c
	for element.IsArray() {
		element = element.Component.Must()
	}
	if !element.IsInterface() {
		SetChecked(n, c)
	}
}

// SetChecked records that n is null or has passed a test for class c.
func SetChecked(n *hgraph.Node, c *mirror.Class) {
	n.Class = Address(c)
	if c.IsExact() {
		n.Flags |= hgraph.Exact
	}
}

// ClassName implements hgraph.Names.
func (r *Runtime) ClassName(class uint32) string { return dex.PrettyType(r.Class(class).Desc()) }

// MethodName implements hgraph.Names.
func (r *Runtime) MethodName(method uint32) string {
	m := r.Method(method)
	return m.Class().Name() + "." + m.Name()
}

// FieldName implements hgraph.Names.
func (r *Runtime) FieldName(field uint32) string {
	f := r.Field(field)
	return f.Class().Name() + "." + f.Name()
}

// ObjectName implements hgraph.Names.
func (r *Runtime) ObjectName(object uint32) string {
	o := r.Object(object)
	if o.Class().Kind == mirror.KindClassObject {
		return r.ClassName(object) + ".class"
	}
	return fmt.Sprintf("%s@%x", dex.PrettyType(o.Class().Desc()), object)
}
