package linker

import (
	"errors"
	"maps"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
	"github.com/dextab/dextab/runtime/core/verifier"
)

// isDexCode reports whether c is an application's class that did not come from a class file. Where
// ART and HotSpot differ on what is an error, or on which, such a class is treated as ART treats it.
func (l *Linker) isDexCode(c *mirror.Class) bool {
	if c.Dex == 0 || c.Flags&mirror.ClassTrusted != 0 {
		return false
	}
	return !l.FileOf(c).ClassDef(c.ClassDef).IsFromClassFile()
}

// EnsureVerified verifies c, unless it is the library's, and the supertypes whose code its instances can run.
// A class that fails stays as it was, and fails in the same way each time.
func (l *Linker) EnsureVerified(c *mirror.Class) error {
	if c.Status != mirror.StatusLinked {
		return nil
	}
	if c.Flags&mirror.ClassTrusted == 0 {
		if err := l.verifyClass(c); err != nil {
			return err
		}
	}
	l.advance(c, mirror.StatusVerified)
	return nil
}

func (l *Linker) verifyClass(c *mirror.Class) error {
	const abstractAndFinal = dex.AccAbstract | dex.AccFinal
	if c.AccessFlags&abstractAndFinal == abstractAndFinal {
		return request.Throwf(request.VerifyError, "class %s is both abstract and final", c.Name())
	}
	if err := l.EnsureVerified(c.Super.Must()); err != nil {
		return err
	}
	isDexCode := l.isDexCode(c)
	interfaces := c.AllInterfaces.All()
	for i := range interfaces {
		implemented := interfaces[i].Must()
		// ART leaves an interface with no default methods until its own statics are used.
		if isDexCode && implemented.Flags&mirror.ClassHasDefaults == 0 {
			continue
		}
		if err := l.EnsureVerified(implemented); err != nil {
			return err
		}
	}
	rules := l.rulesFor(c)
	methods := c.Methods.All()
	for i := range methods {
		if err := l.verifyMethod(&methods[i], rules); err != nil {
			return err
		}
	}
	return nil
}

func (l *Linker) rulesFor(c *mirror.Class) verifier.Rules {
	if l.isDexCode(c) {
		// Whichever API level an app targets, it must run.
		return verifier.OlderART
	}
	return verifier.HotSpot
}

// CopyMethod returns a second record with the body that a method has now. It is in no class's list and no
// dispatch reaches it. It must pass VerifyCopy before it runs.
func (l *Linker) CopyMethod(m *mirror.Method) *mirror.Method {
	copied := &allocRecords[mirror.Method](l, 1)[0]
	*copied = *m
	copied.Flags &^= mirror.MethodInVTable | mirror.MethodVerified | mirror.MethodInBootCode
	copied.AccessFlags = m.AccessFlags&^(dex.AccPublic|dex.AccProtected) | dex.AccPrivate
	copied.Entry = 0
	copied.EntryStub = 0
	copied.Decoded = 0
	copied.Compiler = 0
	copied.Hotness = 0
	return copied
}

// VerifyCopy verifies a result of CopyMethod, which the verification of its class does not see.
func (l *Linker) VerifyCopy(m *mirror.Method) error {
	if m.Class().Flags&mirror.ClassTrusted != 0 {
		return nil
	}
	return l.verifyMethod(m, l.rulesFor(m.Class()))
}

func (l *Linker) verifyMethod(m *mirror.Method, rules verifier.Rules) error {
	if m.Flags&mirror.MethodVerified != 0 {
		return nil
	}
	err := l.verify(m.Class().Dex.Must(), m.Encoded(), rules)
	if fault, ok := errors.AsType[*verifier.Error](err); ok {
		return request.Throwf(request.VerifyError, "%s %v", m, fault)
	} else if err != nil {
		return err
	}
	m.Flags |= mirror.MethodVerified
	if len(l.verifier.Undecided)+len(l.verifier.Unlinkable) == 0 {
		return nil
	}
	failures := map[uint32]*request.Throw{}
	for dexPC, descriptor := range l.verifier.Undecided {
		failures[dexPC] = l.wordedFor(m.Class(), descriptor, missingClass(descriptor))
	}
	maps.Copy(failures, l.verifier.Unlinkable)
	m.Flags |= mirror.MethodInterpretOnly
	l.undecided[m] = failures
	return nil
}

// Verify checks one method of a file, whether or not its class can be linked. A fault in it is a
// *verifier.Error. Since the file's framework may be absent, no code counts as dead for what it cannot link.
func (l *Linker) Verify(cache *mirror.DexCache, method dex.EncodedMethod) error {
	file := l.DexFile(cache)
	def, _ := file.FindClassDef(file.Type(file.Method(method.Index).Class))
	if file.ClassDef(def).IsFromClassFile() {
		return l.verify(cache, method, verifier.HotSpot)
	}
	return l.verify(cache, method, verifier.ART)
}

func (l *Linker) verify(cache *mirror.DexCache, method dex.EncodedMethod, rules verifier.Rules) error {
	file := l.DexFile(cache)
	scope := &verifierScope{l, cache, file.Type(file.Method(method.Index).Class)}
	if err := l.verifier.Method(file, method, scope, rules); err != nil {
		return err
	}
	if cache.Loader.Must().ID <= mirror.AppLoaderID || method.CodeOff == 0 {
		return nil
	}
	// A search for a handler cannot run a loader's code, so it must know the answers by then.
	code := file.Code(method.CodeOff)
	for i := range code.NumTries {
		for handler := range code.Handlers(code.Try(i)) {
			if handler.Type == dex.NoIndex || IsCore(file.Type(handler.Type)) {
				continue
			}
			if _, err := scope.Class(file.Type(handler.Type)); err != nil {
				return err
			}
		}
	}
	return nil
}

// verifierScope is the verifier.Linkage for one class of a file.
type verifierScope struct {
	linker *Linker
	cache  *mirror.DexCache
	class  string
}

func (s *verifierScope) Class(descriptor string) (*mirror.Class, error) {
	l := s.linker
	loader := s.cache.Loader.Must()
	if l.stateOf(loader).missing[descriptor] {
		return nil, nil
	}
	c, err := l.findType(s.cache, descriptor)
	if _, ok := errors.AsType[*request.Throw](err); ok {
		l.RecordMissing(loader, descriptor)
		return nil, nil
	}
	if c != nil && c.Dex.Get() != s.cache && descriptor == s.class {
		return nil, nil // an earlier file has a class of this name, so this one will never be loaded
	}
	return c, l.asProbe(err)
}

func (s *verifierScope) Link(in *dex.Instruction) (*mirror.Class, error) {
	l := s.linker
	file := s.linker.DexFile(s.cache)
	kind := in.Op.Info().Index
	typeIndex := in.Index
	switch kind {
	case dex.IndexType:
	case dex.IndexField:
		typeIndex = file.Field(in.Index).Class
	case dex.IndexMethod:
		typeIndex = file.Method(in.Index).Class
	default:
		return nil, nil
	}
	referrer, err := s.Class(s.class)
	if err != nil {
		return nil, err
	}
	// Finding the class first settles whether it is missing, and leaves nothing for a loader to do below.
	named, err := s.Class(file.Type(typeIndex))
	switch {
	case err != nil:
		return nil, err
	case referrer == nil:
		return s.ownerOf(named, in), nil
	case kind == dex.IndexType:
		_, err := l.ResolveTypeUse(referrer, in.Op, in.Index)
		return nil, err
	case kind == dex.IndexField:
		f, err := l.ResolveFieldUse(referrer, in.Op, in.Index)
		if err != nil {
			return nil, err
		}
		return f.Class(), nil
	}
	m, err := l.ResolveInvoke(referrer, in.Op, in.Index)
	if err != nil {
		return nil, err
	}
	return m.Class(), nil
}

// ownerOf returns the class that declares the member which an instruction names in a class, or nil. It
// checks nothing, since it is for a class that cannot be linked, and whose code will never run.
func (s *verifierScope) ownerOf(named *mirror.Class, in *dex.Instruction) *mirror.Class {
	file := s.linker.DexFile(s.cache)
	switch kind := in.Op.Info().Index; {
	case named == nil:
	case kind == dex.IndexField:
		ref := file.FieldRef(in.Index)
		if f := s.linker.FindField(named, ref.Name, ref.Type); f != nil {
			return f.Class()
		}
	case kind == dex.IndexMethod:
		ref := file.MethodRef(in.Index)
		if m := s.linker.FindMethod(named, ref.Name, ref.Proto); m != nil {
			return m.Class()
		}
	}
	return nil
}

// asProbe changes a request to call a loader, so that the loader's failure is recorded and not thrown.
func (l *Linker) asProbe(err error) error {
	if call, ok := errors.AsType[*request.Call](err); ok && call.Method == l.Known.load {
		call.Method = l.Known.probe
	}
	return err
}

// RecordMissing notes that a loader has failed to supply a class, so that it never will.
func (l *Linker) RecordMissing(loader *mirror.Loader, descriptor string) {
	if l.LookupClass(loader, descriptor) == nil {
		l.stateOf(loader).missing[descriptor] = true
	}
}

// Undecided returns the errors, by dex pc, of the instructions of m that the verifier passed only on the
// condition that they throw: they would pass an object for a missing class, or they cannot be linked.
func (l *Linker) Undecided(m *mirror.Method) map[uint32]*request.Throw {
	if m.Flags&mirror.MethodInterpretOnly == 0 {
		return nil
	}
	return l.undecided[m]
}
