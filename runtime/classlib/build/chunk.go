package build

import (
	"archive/zip"
	"errors"
	"fmt"
	"runtime"
	"sync"

	"github.com/dextab/dextab/dex/classfile"
	"github.com/dextab/dextab/dex/dexer"
	"github.com/dextab/dextab/dex/model"
	"github.com/dextab/dextab/dex/writer"
	"github.com/dextab/dextab/internal/build/cache"
	"github.com/dextab/dextab/runtime/core/library"
)

// A source is a class on its way into a chunk: one of ours, or the JDK's with its patches.
type source struct {
	name string
	file *zip.File // nil for one of ours
	own  []*ownClass
}

// addChunks puts the chunks into dir, dexing those that are not cached on all cores.
func (b *builder) addChunks(dir string, plan [][]source, own *ownClasses) ([]library.Chunk, error) {
	chunks, failures := make([]library.Chunk, len(plan)), make([]error, len(plan))
	cores, finished := make(chan struct{}, runtime.GOMAXPROCS(0)), make(chan struct{})
	var workers sync.WaitGroup
	for i, sources := range plan {
		workers.Go(func() {
			cores <- struct{}{}
			chunks[i], failures[i] = addPart(dir, b.chunkKey(sources, own), func(part string) (library.Chunk, error) {
				if err := b.ctx.Err(); err != nil {
					return library.Chunk{}, err
				}
				return writeChunk(part, sources, own)
			})
			<-cores
			finished <- struct{}{}
		})
	}
	for done := range plan {
		<-finished
		if b.progress != nil {
			b.progress(done+1, len(plan))
		}
	}
	workers.Wait()
	return chunks, errors.Join(failures...)
}

func (b *builder) chunkKey(sources []source, own *ownClasses) string {
	inputs := []string{b.jdkKey, b.toolsKey}
	for _, s := range sources {
		inputs = append(inputs, s.name)
		for _, class := range s.own {
			inputs = append(inputs, string(class.data))
			for _, patch := range own.mentioned(class) {
				inputs = append(inputs, patch.target)
			}
		}
	}
	return cache.Key(inputs...)
}

func writeChunk(dir string, sources []source, own *ownClasses) (chunk library.Chunk, err error) {
	var classes []*model.Class
	var failures []error
	for _, s := range sources {
		class, err := s.load(own)
		if err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", s.name, err))
			continue
		}
		stripLocalNames(class)
		converted, err := dexer.Convert(class)
		if err != nil {
			return chunk, err
		}
		for _, m := range converted[0].Methods {
			if patched := class.Method(m.Name, m.Proto); patched != nil {
				m.Access |= ownFlags(patched)
			}
		}
		classes = append(classes, converted...)
	}
	if failures != nil {
		return chunk, errors.Join(failures...)
	}
	for _, class := range classes {
		chunk.Classes = append(chunk.Classes, class.Name)
	}
	data, err := writer.Write(classes)
	if err != nil {
		return chunk, err
	}
	chunk.Asset, err = writeAsset(dir, data, ".dex")
	return chunk, err
}

// ownFlags returns the access flags that only the library has, and that the dexer therefore does not give.
func ownFlags(m *classfile.Method) uint32 {
	flags := m.Access & (library.AccWasNative | library.AccHidden)
	if m.Annotation("Ljdk/internal/vm/annotation/Hidden;") != nil {
		flags |= library.AccHidden
	}
	return flags
}

func (s source) load(own *ownClasses) (*classfile.Class, error) {
	if s.file == nil {
		return own.parse(s.own[0])
	}
	data, err := read(s.file)
	if err != nil {
		return nil, err
	}
	class, err := classfile.Parse(data)
	if err != nil {
		return nil, err
	}
	for _, patch := range s.own {
		parsed, err := own.parse(patch)
		if err != nil {
			return nil, err
		}
		if err := merge(class, parsed); err != nil {
			return nil, err
		}
	}
	return class, nil
}

// stripLocalNames drops what only a debugger inside the library would use, for a smaller download.
func stripLocalNames(class *classfile.Class) {
	for _, m := range class.Methods {
		if m.Code != nil {
			m.Code.Variables = nil
		}
	}
}
