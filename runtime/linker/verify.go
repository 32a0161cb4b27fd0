package linker

import (
	"errors"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/mirror"
	"github.com/dextab/dextab/runtime/request"
	"github.com/dextab/dextab/runtime/verifier"
)

// EnsureVerified verifies c, unless it is the library's, and the supertypes whose code its instances can run.
func (l *Linker) EnsureVerified(c *mirror.Class) error {
	if c.Status != mirror.StatusLinked {
		return nil
	}
	if c.Flags&mirror.ClassTrusted == 0 {
		if both := uint32(dex.AccAbstract | dex.AccFinal); c.AccessFlags&both == both {
			return request.Throwf(request.VerifyError, "class %s is both abstract and final", c.Name())
		}
		if err := l.EnsureVerified(c.Super.Must()); err != nil {
			return err
		}
		interfaces := c.Interfaces.All()
		for i := range interfaces {
			if err := l.EnsureVerified(interfaces[i].Must()); err != nil {
				return err
			}
		}
		methods := c.Methods.All()
		for i := range methods {
			if err := l.verifyMethod(&methods[i]); err != nil {
				return err
			}
		}
	}
	l.advance(c, mirror.StatusVerified)
	return nil
}

func (l *Linker) verifyMethod(m *mirror.Method) error {
	if m.Flags&mirror.MethodVerified != 0 {
		return nil
	}
	err := l.Verify(m.Class().Dex.Must(), m.Encoded())
	if fault, ok := errors.AsType[*verifier.Error](err); ok {
		return request.Throwf(request.VerifyError, "%s %v", m, fault)
	} else if err != nil {
		return err
	}
	m.Flags |= mirror.MethodVerified
	if len(l.verifier.Undecided) > 0 {
		m.Flags |= mirror.MethodInterpretOnly
		l.undecided[m] = l.verifier.Undecided
	}
	return nil
}

// Verify checks one method of a file, whether or not its class can be linked. A fault in it is a *verifier.Error.
func (l *Linker) Verify(cache *mirror.DexCache, method dex.EncodedMethod) error {
	loader, file := cache.Loader.Must(), l.DexFile(cache)
	find := func(descriptor string) (*mirror.Class, error) {
		if l.stateOf(loader).missing[descriptor] {
			return nil, nil
		}
		c, err := l.findType(cache, descriptor)
		if call, ok := errors.AsType[*request.Call](err); ok && call.Method == l.Known.load {
			call.Method = l.Known.probe
		} else if _, ok := errors.AsType[*request.Throw](err); ok {
			l.RecordMissing(loader, descriptor)
			return nil, nil
		}
		if c != nil && c.Dex.Get() != cache && descriptor == file.Type(file.Method(method.Index).Class) {
			return nil, nil // an earlier file has a class of this name, so this one will never be loaded
		}
		return c, err
	}
	if err := l.verifier.Method(file, method, find); err != nil || loader.ID <= mirror.AppLoaderID || method.CodeOff == 0 {
		return err
	}
	// A search for a handler cannot run a loader's code, so it must know the answers by then.
	code := file.Code(method.CodeOff)
	for i := range code.NumTries {
		for handler := range code.Handlers(code.Try(i)) {
			if handler.Type != dex.NoIndex && !IsCore(file.Type(handler.Type)) {
				if _, err := find(file.Type(handler.Type)); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// RecordMissing notes that a loader has failed to supply a class, so that it never will.
func (l *Linker) RecordMissing(loader *mirror.Loader, descriptor string) {
	if l.LookupClass(loader, descriptor) == nil {
		l.stateOf(loader).missing[descriptor] = true
	}
}

// Undecided returns the instructions of m, by dex pc, that must throw because they would pass an object for a missing class.
func (l *Linker) Undecided(m *mirror.Method) map[uint32]string {
	if m.Flags&mirror.MethodInterpretOnly == 0 {
		return nil
	}
	return l.undecided[m]
}
