package linker

import (
	"cmp"
	"slices"

	"github.com/dextab/dextab/runtime/core/mirror"
)

// The boot loader and the application's loader run no Java. They get their classes from one ordered
// list of providers, and the first provider that has a class defines it:
//
//	stage            what the linker has      what others add
//	StageBoot        the class library        more boot code, such as a framework
//	StageClassPath   the application's dex
//	StageFallback                             stand-ins for classes that the application lacks
//	StageSupertype                            the same, but only for what a class extends or implements
//
// The boot loader asks the first stage. The application's loader asks them all, in that order.
// Any other loader is Java code, which may ask these two.

// Stage is a provider's place in the list.
type Stage uint8

// The stages. A provider at StageBoot defines its classes in the boot loader, and any other in the application's.
const (
	StageBoot Stage = iota
	StageClassPath
	StageFallback
	StageSupertype
)

// Provider defines the class of a descriptor, or returns nil if it has none. Like any step of
// the linker, it may return a request, and is then asked again.
type Provider func(descriptor string) (*mirror.Class, error)

type stagedProvider struct {
	stage   Stage
	provide Provider
}

// AddProvider puts a provider after the others of its stage.
func (l *Linker) AddProvider(stage Stage, provide Provider) {
	l.providers = append(l.providers, stagedProvider{stage, provide})
	slices.SortStableFunc(l.providers, func(a, b stagedProvider) int { return cmp.Compare(a.stage, b.stage) })
}

// Provide asks the providers of one stage, in order. It returns nil if none has the class.
func (l *Linker) Provide(stage Stage, descriptor string) (*mirror.Class, error) {
	for _, p := range l.providers {
		if p.stage != stage {
			continue
		}
		c, err := p.provide(descriptor)
		if c != nil || err != nil {
			return c, err
		}
	}
	return nil, nil
}

// DefineFrom defines a class from an open file, or returns nil if the file does not have it.
func (l *Linker) DefineFrom(cache *mirror.DexCache, descriptor string) (*mirror.Class, error) {
	index, found := l.DexFile(cache).FindClassDef(descriptor)
	if !found {
		return nil, nil
	}
	return l.Define(cache, index)
}

func (l *Linker) fromLibrary(descriptor string) (*mirror.Class, error) {
	id, found := l.library.FindClass(descriptor)
	if !found {
		return nil, nil
	}
	chunk, err := l.chunk(id)
	if err != nil {
		return nil, err
	}
	return l.DefineFrom(chunk.cache, descriptor)
}

func (l *Linker) fromClassPath(descriptor string) (*mirror.Class, error) {
	return l.fromPath(l.AppLoader(), descriptor)
}

func (l *Linker) fromPath(loader *mirror.Loader, descriptor string) (*mirror.Class, error) {
	open, index, found := findOnPath(l.stateOf(loader).path, descriptor)
	if !found {
		return nil, nil
	}
	return l.Define(open.cache, index)
}
