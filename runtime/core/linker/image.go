package linker

import (
	"fmt"
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// A boot image saves the permanent space. This file moves the linker's Go side into that, and back.

// reopenSaved opens every dex file that the boot image's classes came from, so
// that no later step has to wait for the code of a class that is already linked.
func (l *Linker) reopenSaved() error {
	saved := l.roots.DexFiles.All()
	for i := range saved {
		cache := saved[i].Must()
		if int(cache.ID) < len(l.files) && l.files[cache.ID] != nil {
			continue
		}
		name := "boot image"
		data := cache.Saved.All()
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
