package mirror

import (
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
)

// Kind tells the collector how the instances of a class are laid out.
type Kind uint8

// The kinds. The referent of the three reference kinds is left out of their
// class's RefMask; it lies at Roots.ReferentOffset.
const (
	KindInstance Kind = iota
	KindObjectArray
	KindPrimitiveArray
	KindClassObject // java.lang.Class: also holds the static references of the class it stands for
	KindSoftReference
	KindWeakReference
	KindPhantomReference
)

// Status is how far a linked class has come.
type Status uint8

// A class exists only once it is linked.
const (
	StatusLinked Status = iota
	StatusVerified
	StatusInitializing
	StatusErroneous // its initialiser threw
	StatusInitialized
)

// ClassFlags are what the runtime knows of a class beyond its access flags.
type ClassFlags uint32

// The class flags.
const (
	ClassFinalizable ClassFlags = 1 << iota // overrides finalize, so the heap must hear of each instance
	ClassHidden                             // cannot be found by name
	ClassHidesFrames                        // its frames are left out of stack traces
	ClassHasDefaults                        // an interface that declares an instance method with code
	ClassHasSubclass                        // a linked class extends or implements it
	ClassTrusted                            // made by the library: exempt from verification and access checks
)

// DisplaySize is how many of a class's ancestors can be tested with one load.
const DisplaySize = 8

// Class is a java.lang.Class object and, in the same block, the runtime's record
// of that class. Its vtable follows it, and then its static fields.
type Class struct {
	Object
	_ [30]uint32 // the fields that java.lang.Class declares

	// RefMask has bit i set when word i of an instance is a reference.
	// MoreRefs lists the offsets of references beyond those 64 words.
	RefMask      uint64
	InstanceSize uint32 // aligned; zero for arrays
	Kind         Kind
	// ElementShift is the log2 of the element size of an array class.
	ElementShift uint8
	Status       Status
	// Depth is the class's own place in the Display of its subtypes, or
	// DisplaySize when it has none: an interface, an array of them, or a class that is too deep.
	Depth uint8
	// Display holds the class's ancestors from java.lang.Object down to itself. The
	// ancestors of an array of references are the arrays of its component's ancestors.
	Display [DisplaySize]mem.Ref[Class]
	// LastSupertype remembers a supertype that is not in the Display and was last asked about.
	LastSupertype mem.Ref[Class]

	// ITable caches interface dispatch: the entry for a method is at byte
	// offset Method.Index*ITableEntrySize & ITableMask, when its Key matches.
	ITable     mem.Ref[ITableEntry]
	ITableMask uint32

	Component   mem.Ref[Class] // of an array class
	ArrayClass  mem.Ref[Class] // the class of arrays of this one, once it is needed
	Super       mem.Ref[Class] // java.lang.Object for an interface
	AccessFlags uint32
	Flags       ClassFlags

	Descriptor mem.Ref[Symbol]
	Loader     mem.Ref[Loader]
	Dex        mem.Ref[DexCache] // null for arrays and primitives
	ClassDef   uint32            // its index in Dex
	NestHost   mem.Ref[Class]    // null until it is needed
	InitThread uint32            // the id of the thread that runs its initialiser

	Interfaces    mem.List[mem.Ref[Class]] // as declared
	AllInterfaces mem.List[mem.Ref[Class]] // inherited ones too
	Methods       mem.List[Method]
	Fields        mem.List[Field] // static, then instance, each in dex order
	MoreRefs      mem.List[uint32]

	VTableLength uint32
	FieldsEnd    uint32 // where a subclass's instance fields may start
	// StaticRefs is the offset in this object of its StaticRefCount static references.
	StaticRefs, StaticRefCount uint32
	ObjectSize                 uint32 // of this whole block
	// Compiler is a word for the compiler's own use.
	Compiler uint32
}

// ITableEntry maps an interface method to its implementation in one class.
type ITableEntry struct {
	Key, Target mem.Ref[Method]
}

// AsObject returns the class as an object. Nil stays nil.
func (c *Class) AsObject() *Object { return mem.Cast[Object](c) }

// IsInterface reports whether c is an interface.
func (c *Class) IsInterface() bool { return c.AccessFlags&dex.AccInterface != 0 }

// IsArray reports whether c is an array class.
func (c *Class) IsArray() bool { return c.Component != 0 }

// IsPrimitive reports whether c is a primitive type or void.
func (c *Class) IsPrimitive() bool { return c.Descriptor.Must().Length == 1 }

// IsInitialized reports whether c's initialiser has completed.
func (c *Class) IsInitialized() bool { return c.Status == StatusInitialized }

// IsInstantiable reports whether new-instance may name c.
func (c *Class) IsInstantiable() bool { return c.AccessFlags&(dex.AccInterface|dex.AccAbstract) == 0 }

// IsExact reports whether c can have no subtype but itself.
func (c *Class) IsExact() bool {
	for c.IsArray() {
		c = c.Component.Must()
	}
	return c.AccessFlags&dex.AccFinal != 0
}

// IsBoot reports whether the boot loader defined c.
func (c *Class) IsBoot() bool { return c.Loader.Must().ID == BootLoaderID }

// Desc returns the class's descriptor, such as "Ljava/lang/String;".
func (c *Class) Desc() string { return c.Descriptor.Must().String() }

// Shorty returns the class's letter in a shorty: its descriptor if primitive, else 'L'.
func (c *Class) Shorty() byte { return dex.ShortyChar(c.Desc()) }

// Name returns what Class.getName does.
func (c *Class) Name() string { return NameOf(c.Desc()) }

// Package returns the class's package, such as "java/lang".
func (c *Class) Package() string {
	desc := strings.TrimLeft(c.Desc(), "[")
	return desc[1:max(1, strings.LastIndexByte(desc, '/'))]
}

// SamePackage reports whether two classes are in one run-time package.
func (c *Class) SamePackage(other *Class) bool {
	return c.Loader == other.Loader && c.Package() == other.Package()
}

// ArraySize returns the bytes of an instance of array class c. The length must not be negative.
func (c *Class) ArraySize(length int32) uint64 {
	return (layout.ArrayDataOffset + uint64(length)<<c.ElementShift + layout.Alignment - 1) &^ (layout.Alignment - 1)
}

// VTable returns the class's virtual methods, by Method.Index.
func (c *Class) VTable() []mem.Ref[Method] {
	return mem.Slice[mem.Ref[Method]](c.Ptr().Add(VTableOffset), int(c.VTableLength))
}

// Virtual returns the method in a slot of the vtable.
func (c *Class) Virtual(index uint32) *Method {
	return mem.Offset[mem.Ref[Method]](c, int(VTableOffset+index*layout.RefSize)).Must()
}

// ITableEntry returns the entry in which c would cache its implementation of an interface method.
func (c *Class) ITableEntry(m *Method) *ITableEntry {
	return mem.Offset[ITableEntry](c.ITable.Must(), int(m.Index*ITableEntrySize&c.ITableMask))
}

// IsSubtypeOf reports whether an instance of c is an instance of target.
func (c *Class) IsSubtypeOf(target *Class) bool {
	want := mem.Ref[Class](target.Addr())
	if target.Depth < DisplaySize {
		return c.Display[target.Depth] == want
	}
	if c.LastSupertype == want {
		return true
	}
	if !c.searchSupertypes(target) {
		return false
	}
	c.LastSupertype = want
	return true
}

func (c *Class) searchSupertypes(target *Class) bool {
	switch {
	case c == target:
		return true
	case target.IsInterface():
		want := mem.Ref[Class](target.Addr())
		for _, implemented := range c.AllInterfaces.All() {
			if implemented == want {
				return true
			}
		}
	case target.IsArray():
		return c.IsArray() && c.Component.Must().IsSubtypeOf(target.Component.Must())
	default:
		for super := c.Super.Get(); super != nil; super = super.Super.Get() {
			if super == target {
				return true
			}
		}
	}
	return false
}

// DeclaredMethod returns the method that c itself declares, or nil.
func (c *Class) DeclaredMethod(name, descriptor string) *Method {
	methods := c.Methods.All()
	for i := range methods {
		if m := &methods[i]; m.Name() == name && m.Desc() == descriptor {
			return m
		}
	}
	return nil
}

// DeclaredField returns the first field of that name that c itself declares, or nil.
func (c *Class) DeclaredField(name string) *Field {
	fields := c.Fields.All()
	for i := range fields {
		if fields[i].Name() == name {
			return &fields[i]
		}
	}
	return nil
}
