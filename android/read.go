package android

// Tools read the framework's code without a VM.

import (
	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/library"
)

// AbsentClass is what the code of each absent method calls.
const AbsentClass = "Landroid/internal/Absent;"

// MayHave reports whether a class is in one of the framework's packages.
func MayHave(descriptor string) bool { return isInFolders(descriptor[1:]) }

// BootFiles opens the chunks of the library and of the framework as they are asked for.
type BootFiles struct {
	asset   func(name string) ([]byte, error)
	indices map[string]*library.Index
	chunks  map[string]*dex.File
}

// NewBootFiles takes the function that reads a host's assets.
func NewBootFiles(asset func(name string) ([]byte, error)) *BootFiles {
	return &BootFiles{asset: asset, indices: map[string]*library.Index{}, chunks: map[string]*dex.File{}}
}

// Find returns the chunk that has a class, or nil.
func (b *BootFiles) Find(descriptor string) (*dex.File, error) {
	indexName := library.IndexName
	if MayHave(descriptor) {
		indexName = IndexName
	}
	if b.indices[indexName] == nil {
		data, err := b.asset(indexName)
		if err != nil {
			return nil, err
		}
		if b.indices[indexName], err = library.Open(data); err != nil {
			return nil, err
		}
	}
	index := b.indices[indexName]
	chunk, found := index.FindClass(descriptor)
	if !found {
		return nil, nil
	}
	name := index.ChunkName(chunk)
	if b.chunks[name] == nil {
		data, err := b.asset(name)
		if err != nil {
			return nil, err
		}
		if b.chunks[name], err = dex.Open(name, data); err != nil {
			return nil, err
		}
	}
	return b.chunks[name], nil
}
