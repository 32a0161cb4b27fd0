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
	"fmt"
	"slices"

	"github.com/dextab/dextab/dex"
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
	// Linked hears of each class that is defined from a dex file.
	Linked func(c *mirror.Class)
	// StandIn may return a class for a name that the application lacks.
	StandIn func(descriptor string) (*mirror.Class, error)
	// SupplySupertype is the last resort for a name that one of its classes extends or implements.
	SupplySupertype func(descriptor string) (*mirror.Class, error)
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

// openDex is the Go side of a DexCache.
type openDex struct {
	file   *dex.File
	cache  *mirror.DexCache
	protos []*mirror.Symbol // descriptors, by proto index
}

// New returns a linker on a heap that is new or holds a boot image. Call Start next.
func New(h *heap.Heap, library Library, assets request.Assets) *Linker {
	return &Linker{
		heap: h, base: h.Base(), roots: h.Roots(), library: library, assets: assets,
		files:       make([]*openDex, library.ChunkCount()),
		loaders:     map[uint32]*loaderState{},
		dynamic:     dynamicLinks{ids: map[linkKey]int32{}, stubs: map[string]*mirror.Method{}},
		constraints: map[string][][]*mirror.Loader{},
		undecided:   map[*mirror.Method]map[uint32]*request.Throw{},
		hollow:      map[string]*mirror.Class{},
		virtuals:    map[signature]*mirror.Method{},
	}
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

// reopenSaved opens every dex file that the boot image's classes came from, so
// that no later step has to wait for the code of a class that is already linked.
func (l *Linker) reopenSaved() error {
	saved := l.roots.DexFiles.All()
	for i := range saved {
		cache := saved[i].Must()
		if int(cache.ID) < len(l.files) && l.files[cache.ID] != nil {
			continue
		}
		name, data := "boot image", cache.Saved.All()
		if int(cache.ID) < l.library.ChunkCount() {
			var err error
			name = l.library.ChunkName(int(cache.ID))
			if data, err = l.assets.Get(name); err != nil {
				return err
			}
		}
		file, err := dex.Open(name, data)
		if err != nil {
			return fmt.Errorf("the library is damaged: %w", err)
		}
		l.setFile(&openDex{file: file, cache: cache})
	}
	return nil
}

func (l *Linker) setFile(open *openDex) {
	for int(open.cache.ID) >= len(l.files) {
		l.files = append(l.files, nil)
	}
	l.files[open.cache.ID] = open
}

// saveDexFiles lists the open files for reopenSaved, but for those that will be given again.
func (l *Linker) saveDexFiles(except []*openDex) {
	var caches []*mirror.DexCache
	for id, open := range l.files {
		if open == nil || slices.Contains(except, open) {
			continue
		}
		caches = append(caches, open.cache)
		if id >= l.library.ChunkCount() && open.cache.Saved.Count == 0 {
			saved := allocRecords[byte](l, len(open.file.Data()))
			copy(saved, open.file.Data())
			open.cache.Saved.Set(saved)
		}
	}
	l.roots.DexFiles.Set(refList(l, caches))
}

// PrepareImage moves what only the Go side knows into the permanent space, and
// forgets what is good only in this process. No Java may run afterwards.
func (l *Linker) PrepareImage() {
	l.saveDexFiles(nil)
	for c := range l.Classes() {
		c.Compiler = 0
		methods := c.Methods.All()
		for i := range methods {
			forgetRun(&methods[i])
		}
	}
	for _, stub := range l.dynamic.stubs {
		forgetRun(stub)
	}
}

func forgetRun(m *mirror.Method) {
	m.Entry = 0
	m.Hotness = 0
	m.Decoded = 0
	m.Native = 0
	m.Compiler = 0
}

// DexFile returns the file that a cache belongs to.
func (l *Linker) DexFile(cache *mirror.DexCache) *dex.File { return l.files[cache.ID].file }

// FileOf returns the dex file that defined c, which is neither an array nor primitive.
func (l *Linker) FileOf(c *mirror.Class) *dex.File { return l.DexFile(c.Dex.Must()) }

// CodeOf returns the code item of a method that has one.
func (l *Linker) CodeOf(m *mirror.Method) dex.Code { return l.FileOf(m.Class()).Code(m.CodeOffset) }

// OpenDex makes a file ready to have its classes defined by a loader. It must be well-formed.
func (l *Linker) OpenDex(loader *mirror.Loader, file *dex.File) *mirror.DexCache {
	l.files = append(l.files, nil)
	return l.openAs(len(l.files)-1, loader, file)
}

func (l *Linker) openAs(id int, loader *mirror.Loader, file *dex.File) *mirror.DexCache {
	cache := &allocRecords[mirror.DexCache](l, 1)[0]
	cache.ID = uint32(id)
	cache.Loader.Set(loader)
	cache.Types.Set(allocRecords[mem.Ref[mirror.Class]](l, int(file.NumTypes())))
	cache.Fields.Set(allocRecords[mem.Ref[mirror.Field]](l, int(file.NumFields())))
	cache.Methods.Set(allocRecords[mem.Ref[mirror.Method]](l, int(file.NumMethods())))
	if n := file.NumStrings(); n > 0 {
		cache.Strings.Set(mem.Slice[mem.Ref[mirror.Object]](l.heap.AllocRefs(n), int(n)))
	}
	l.files[id] = &openDex{file: file, cache: cache}
	return cache
}

func (l *Linker) chunk(id int) (*openDex, error) {
	if l.files[id] == nil {
		name := l.library.ChunkName(id)
		data, err := l.assets.Get(name)
		if err != nil {
			return nil, err
		}
		file, err := dex.Open(name, data)
		if err != nil {
			return nil, fmt.Errorf("the library is damaged: %w", err)
		}
		l.openAs(id, l.BootLoader(), file)
	}
	return l.files[id], nil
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

// SavedChunks names the library's files that Start needs, since the image has classes from them.
func (l *Linker) SavedChunks() (names []string) {
	saved := l.roots.DexFiles.All()
	for i := range saved {
		if id := int(saved[i].Must().ID); id < l.library.ChunkCount() {
			names = append(names, l.library.ChunkName(id))
		}
	}
	return names
}
