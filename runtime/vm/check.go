package vm

import (
	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/host"
	"github.com/dextab/dextab/runtime/core/library"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// CheckLibrary returns an error that names whatever Go relies on and a host's library lacks.
// It reads the dex files and links nothing, so it works on a library that could not boot.
func CheckLibrary(h host.Host) error {
	data, err := h.Asset(library.IndexName)
	if err != nil {
		return err
	}
	index, err := library.Open(data)
	if err != nil {
		return err
	}
	files := map[int]*dex.File{}
	return wellknown.Check(func(descriptor string) (*dex.File, error) {
		chunk, found := index.FindClass(descriptor)
		if !found {
			return nil, nil
		}
		if files[chunk] != nil {
			return files[chunk], nil
		}
		name := index.ChunkName(chunk)
		data, err := h.Asset(name)
		if err != nil {
			return nil, err
		}
		files[chunk], err = dex.Open(name, data)
		return files[chunk], err
	})
}
