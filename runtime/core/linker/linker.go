// Package linker is the class linker: it loads, links and initialises classes,
// and resolves the ids in dex files to classes, members and strings.
//
// It never waits for Java. A step that needs a Java class loader, an initialiser
// or a chunk of the library returns a request (see package request) and is
// called again. So a class becomes visible only when it is whole.
//
// All that it knows of the boot loader's classes is in the permanent space, where
// a boot image saves it. Its Go side is rebuilt from there.
package linker

import (
	"github.com/dextab/dextab/runtime/core/heap"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
	"github.com/dextab/dextab/runtime/core/verifier"
)

// Library is the index of the boot loader's classes.
type Library interface {
	FindClass(descriptor string) (chunk int, ok bool)
	ChunkCount() int
	ChunkName(chunk int) string
}

// Hooks are how the rest of the runtime takes part in linking. Any may be nil.
type Hooks struct {
	// Exported reports whether application code may name a public class of the library.
	Exported func(c *mirror.Class) bool
	// MissingMember may return a better error than the usual one for a field or method that c lacks.
	MissingMember func(c *mirror.Class, name, descriptor string) error
	// Linked hears of each class that is defined from a dex file.
	Linked func(c *mirror.Class)
	// CurrentThread returns the id of the running thread.
	CurrentThread func() uint32
	// Charge hears how many bytes of a string have been read, since a program can pass any length.
	Charge func(bytes int)
	// Listener follows the loading of classes.
	Listener Listener
}

// Linker is the class linker of one VM.
type Linker struct {
	Hooks
	// Known is valid once Start has succeeded.
	Known Known
	// Saving says that this run ends in a boot image.
	Saving bool

	heap    *heap.Heap
	base    mem.Ptr
	roots   *mirror.Roots
	library Library
	assets  request.Assets

	// providers is in the order in which they are asked.
	providers []stagedProvider

	files   []*openDex // by DexCache.ID
	loaders map[uint32]*loaderState
	// constraints holds, by descriptor, the groups of loaders that must agree on it.
	constraints map[string][][]*mirror.Loader
	defining    []definition
	weak        weakStrings
	dynamic     dynamicLinks
	verifier    verifier.Verifier
	// undecided holds the result of Undecided for each MethodInterpretOnly.
	undecided map[*mirror.Method]map[uint32]*request.Throw
	// hollow holds the results of hollowClass, by descriptor.
	hollow   map[string]*mirror.Class
	scratch  []byte
	units    []uint16
	virtuals map[signature]*mirror.Method
}

// New returns a linker on a heap that is new or holds a boot image. Call Start next.
func New(h *heap.Heap, library Library, assets request.Assets) *Linker {
	l := &Linker{
		heap: h, base: h.Base(), roots: h.Roots(), library: library, assets: assets,
		files:       make([]*openDex, library.ChunkCount()),
		loaders:     map[uint32]*loaderState{},
		dynamic:     dynamicLinks{ids: map[linkKey]int32{}, stubs: map[string]*mirror.Method{}},
		constraints: map[string][][]*mirror.Loader{},
		undecided:   map[*mirror.Method]map[uint32]*request.Throw{},
		hollow:      map[string]*mirror.Class{},
		virtuals:    map[signature]*mirror.Method{},
	}
	l.AddProvider(StageBoot, l.fromLibrary)
	l.AddProvider(StageClassPath, l.fromClassPath)
	return l
}

// Start links the classes that the runtime itself needs, or finds them in the
// boot image. It can ask for assets, but not for Java.
func (l *Linker) Start() error {
	if l.roots.BootLoader == 0 {
		l.createRoots()
	}
	if err := l.reopenSaved(); err != nil {
		return err
	}
	return l.findKnown()
}

func (l *Linker) createRoots() {
	l.roots.BootLoader.Set(l.newLoader())
	l.roots.AppLoader.Set(l.newLoader())
	l.roots.EmptyITable.Set(&allocRecords[mirror.ITableEntry](l, 1)[0])
	l.roots.Symbols.Slots.Set(allocRecords[mem.Addr](l, initialSymbols))
	l.roots.Classes.Slots.Set(allocRecords[mem.Addr](l, initialClasses))
	l.roots.Interned.Slots.Set(mem.Slice[mem.Addr](l.heap.AllocRefs(initialStrings), initialStrings))
	for i := range mirror.Primitives {
		l.roots.Primitives[i].Set(l.newPrimitive(mirror.Primitives[i : i+1]))
	}
}

// allocRecords returns n zeroed records in the permanent space.
func allocRecords[T any](l *Linker, n int) []T {
	if n == 0 {
		return nil
	}
	return mem.Slice[T](l.heap.AllocRaw(layout.Align(uint32(n)*mem.SizeOf[T]())), n)
}

// refList copies the addresses of records into the permanent space.
func refList[T any](l *Linker, records []*T) []mem.Ref[T] {
	list := allocRecords[mem.Ref[T]](l, len(records))
	for i, record := range records {
		list[i].Set(record)
	}
	return list
}
