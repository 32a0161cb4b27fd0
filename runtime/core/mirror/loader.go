package mirror

import "github.com/dextab/dextab/runtime/core/heap/mem"

// The loaders that the linker runs itself, with no call to Java.
const (
	BootLoaderID = iota
	AppLoaderID
)

// Loader is the record of a class loader. It lies in a block of references, so
// its numbers must stay below every address.
type Loader struct {
	// Object is the java.lang.ClassLoader, or null for the boot loader.
	Object mem.Ref[Object]
	ID     uint32
}

// DexCache is the record of an open dex file: what each of its ids has resolved
// to so far, or null.
type DexCache struct {
	Loader mem.Ref[Loader]
	// ID numbers the file. The library's chunks come first.
	ID uint32
	// ClassFlags are given to each of its classes. With ClassHidden, only they can name each other.
	ClassFlags ClassFlags
	// Saved holds the bytes of a file that is in the boot image but is not a chunk.
	Saved   mem.List[byte]
	Types   mem.List[mem.Ref[Class]]
	Strings mem.List[mem.Ref[Object]]
	Fields  mem.List[mem.Ref[Field]]
	Methods mem.List[mem.Ref[Method]]
}

// Table is an open-addressed hash table in raw memory.
type Table struct {
	Slots mem.List[mem.Addr]
	Used  uint32
}

// Roots is the first block of the permanent space. All that a boot image holds
// is reached from it.
type Roots struct {
	_ [2]uint32 // the block's header

	Symbols, Classes, Interned Table
	DexFiles                   mem.List[mem.Ref[DexCache]]
	BootLoader, AppLoader      mem.Ref[Loader]
	Primitives                 [len(Primitives)]mem.Ref[Class]
	EmptyITable                mem.Ref[ITableEntry]
	InterfaceMethods           uint32 // how many have been given a key
	Loaders                    uint32 // how many have been given an id

	// The offsets of the fields of java.lang.ref.Reference that the collector works on.
	ReferentOffset, DiscoveredOffset uint32
	// Globals is a block of references for the VM's own use.
	Globals mem.List[mem.Ref[Object]]
}
