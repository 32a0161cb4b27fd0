package linker

import (
	"fmt"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// openDex is the Go side of a DexCache.
type openDex struct {
	file   *dex.File
	cache  *mirror.DexCache
	protos []*mirror.Symbol // descriptors, by proto index
}

func (l *Linker) setFile(open *openDex) {
	for int(open.cache.ID) >= len(l.files) {
		l.files = append(l.files, nil)
	}
	l.files[open.cache.ID] = open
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
