package linker

import (
	"errors"
	"iter"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
)

// loaderState is the Go side of a loader other than the boot loader.
type loaderState struct {
	// classes holds what the loader has defined, and what it has been seen to return.
	classes map[*mirror.Symbol]*mirror.Class
	defined []*mirror.Class
	path    []*openDex
	// missing holds the descriptors that the verifier was told this loader cannot supply.
	missing map[string]bool
}

// BootLoader returns the loader of the library.
func (l *Linker) BootLoader() *mirror.Loader { return l.roots.BootLoader.Must() }

// AppLoader returns the loader of the application's class path, whose parent is the boot loader.
func (l *Linker) AppLoader() *mirror.Loader { return l.roots.AppLoader.Must() }

func (l *Linker) newLoader() *mirror.Loader {
	loader := mem.View[mirror.Loader](l.heap.AllocRefs(mem.SizeOf[mirror.Loader]() / layout.RefSize))
	loader.ID = l.roots.Loaders
	l.roots.Loaders++
	return loader
}

func (l *Linker) stateOf(loader *mirror.Loader) *loaderState {
	state := l.loaders[loader.ID]
	if state == nil {
		state = &loaderState{classes: map[*mirror.Symbol]*mirror.Class{}, missing: map[string]bool{}}
		l.loaders[loader.ID] = state
	}
	return state
}

// BindLoader makes a java.lang.ClassLoader stand for a loader.
func (l *Linker) BindLoader(loader *mirror.Loader, object *mirror.Object) {
	loader.Object.Set(object)
	layout.MarkCard(mem.PtrOf(&loader.Object))
	*mirror.FieldAt[mem.Addr](object, l.Known.loaderRecord) = mem.AddrOf(loader)
}

// LoaderOf returns the record of a java.lang.ClassLoader, where nil is the boot loader.
func (l *Linker) LoaderOf(object *mirror.Object) *mirror.Loader {
	if object == nil {
		return l.BootLoader()
	}
	record := mirror.FieldAt[mem.Addr](object, l.Known.loaderRecord)
	if *record == 0 {
		l.BindLoader(l.newLoader(), object)
	}
	return mem.View[mirror.Loader](l.base.At(*record))
}

// AddToPath appends a well-formed dex file to those in which LoadOwn looks.
func (l *Linker) AddToPath(loader *mirror.Loader, file *dex.File) *mirror.DexCache {
	state := l.stateOf(loader)
	cache := l.OpenDex(loader, file)
	state.path = append(state.path, l.files[cache.ID])
	return cache
}

// Classes yields every class that has been defined from a dex file.
func (l *Linker) Classes() iter.Seq[*mirror.Class] {
	return func(yield func(*mirror.Class) bool) {
		for _, a := range l.roots.Classes.Slots.All() {
			if a != 0 && !yield(l.classAt(a)) {
				return
			}
		}
		for id := range l.roots.Loaders {
			if state := l.loaders[id]; state != nil {
				for _, c := range state.defined {
					if !yield(c) {
						return
					}
				}
			}
		}
	}
}

// Primitive returns the class of a letter in mirror.Primitives.
func (l *Linker) Primitive(shorty byte) *mirror.Class {
	return l.roots.Primitives[strings.IndexByte(mirror.Primitives, shorty)].Must()
}

// LookupClass returns the class, not an array, that a loader has already defined or returned, or nil.
func (l *Linker) LookupClass(loader *mirror.Loader, descriptor string) *mirror.Class {
	name := l.lookupSymbol(descriptor)
	switch {
	case name == nil:
		return nil
	case loader.ID == mirror.BootLoaderID:
		return mem.Follow[mirror.Class](l.base, *l.bootSlot(name))
	}
	return l.stateOf(loader).classes[name]
}

// PeekClass is FindClass for classes that are already linked. It returns nil for
// any other, and has no effect that a program could notice.
func (l *Linker) PeekClass(loader *mirror.Loader, descriptor string) *mirror.Class {
	switch descriptor[0] {
	case '[':
		if component := l.PeekClass(loader, descriptor[1:]); component != nil {
			return l.ArrayOf(component)
		}
		return nil
	case 'L':
		c := l.LookupClass(loader, descriptor)
		if c == nil && loader.ID == mirror.AppLoaderID {
			c = l.LookupClass(l.BootLoader(), descriptor)
		}
		return c
	}
	return l.Primitive(descriptor[0])
}

// BootClass returns a class of the library.
func (l *Linker) BootClass(descriptor string) (*mirror.Class, error) {
	return l.FindClass(l.BootLoader(), descriptor)
}

// FindClass returns the class that a valid type descriptor means to a loader,
// linked but not initialised. A missing class is a NoClassDefFoundError.
func (l *Linker) FindClass(loader *mirror.Loader, descriptor string) (*mirror.Class, error) {
	if descriptor[0] == '[' {
		component, err := l.FindClass(loader, descriptor[1:])
		if err != nil {
			return nil, err
		}
		return l.ArrayOf(component), nil
	}
	if c := l.PeekClass(loader, descriptor); c != nil {
		return c, nil
	}
	l.Asked(loader, descriptor, nil)
	if loader.ID > mirror.AppLoaderID {
		if l.stateOf(loader).missing[descriptor] {
			return nil, MissingClass(descriptor)
		}
		name := l.NewString(mirror.NameOf(descriptor))
		args := []mirror.Value{mirror.Ref(loader.Object.Get()), mirror.Ref(name)}
		return nil, &request.Call{Method: l.Known.load, Args: args}
	}
	c, err := l.LoadOwn(l.BootLoader(), descriptor)
	if c == nil && err == nil && loader.ID == mirror.AppLoaderID {
		c, err = l.LoadOwn(loader, descriptor)
		if c == nil && err == nil {
			c, err = l.Provide(StageFallback, descriptor)
		}
	}
	if c == nil && err == nil {
		err = MissingClass(descriptor)
	}
	return c, err
}

// MissingClass returns the exception for a class that cannot be found.
func MissingClass(descriptor string) error { return missingClass(descriptor) }

func missingClass(descriptor string) *request.Throw {
	return &request.Throw{
		Class: request.NoClassDefFoundError, Message: internalName(descriptor),
		Cause: &request.Throw{Class: request.ClassNotFoundException, Message: mirror.NameOf(descriptor)},
	}
}

// IsMissingClass reports whether err says that a class could not be found.
func IsMissingClass(err error) bool {
	throw, ok := errors.AsType[*request.Throw](err)
	return ok && throw.Class == request.NoClassDefFoundError
}

// LoadOwn returns a class, not an array, from boot code if loader is the boot
// loader, and otherwise from its path. It asks no other loader for that class,
// and returns nil if there is none.
func (l *Linker) LoadOwn(loader *mirror.Loader, descriptor string) (*mirror.Class, error) {
	if c := l.Asked(loader, descriptor, l.LookupClass(loader, descriptor)); c != nil {
		return c, nil
	}
	switch loader.ID {
	case mirror.BootLoaderID:
		return l.Provide(StageBoot, descriptor)
	case mirror.AppLoaderID:
		return l.Provide(StageClassPath, descriptor)
	}
	return l.fromPath(loader, descriptor)
}

// FindOwn is LoadOwn for Java code that asks for a class by name. As in ART, a class of dex code
// counts as not found if one of its supertypes is missing. The cause then says which.
func (l *Linker) FindOwn(loader *mirror.Loader, descriptor string) (*mirror.Class, error) {
	c, err := l.LoadOwn(loader, descriptor)
	cause, failed := errors.AsType[*request.Throw](err)
	if !failed || !IsMissingClass(cause) || loader.ID == mirror.BootLoaderID {
		return c, err
	}
	open, index, ok := findOnPath(l.stateOf(loader).path, descriptor)
	if !ok || open.file.ClassDef(index).IsFromClassFile() {
		return nil, err
	}
	return nil, &request.Throw{Class: request.ClassNotFoundException, Message: mirror.NameOf(descriptor), Cause: cause}
}

// findOnPath returns the first definition of a class.
func findOnPath(path []*openDex, descriptor string) (open *openDex, index uint32, ok bool) {
	for _, open := range path {
		if index, ok := open.file.FindClassDef(descriptor); ok {
			return open, index, true
		}
	}
	return nil, 0, false
}

// Record notes that a loader has returned c for c's name, so that it always will.
func (l *Linker) Record(loader *mirror.Loader, c *mirror.Class) error {
	state := l.stateOf(loader)
	switch {
	case state.classes[c.Descriptor.Must()] != nil:
		return nil
	case state.missing[c.Desc()]:
		return MissingClass(c.Desc())
	}
	if err := l.checkConstraints(loader, c.Desc(), c); err != nil {
		return err
	}
	state.classes[c.Descriptor.Must()] = c
	return nil
}

func (l *Linker) publish(c *mirror.Class) {
	loader := c.Loader.Must()
	if loader.ID == mirror.BootLoaderID {
		l.addBootClass(c)
		return
	}
	state := l.stateOf(loader)
	state.defined = append(state.defined, c)
	if c.Flags&mirror.ClassHidden == 0 {
		state.classes[c.Descriptor.Must()] = c
	}
}

// internalName turns a class's descriptor into the form "java/lang/String".
func internalName(descriptor string) string { return descriptor[1 : len(descriptor)-1] }
