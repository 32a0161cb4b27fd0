package linker

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
)

// To resolve is to turn an id of a dex file, which is only names, into a class, field or method.
// For Lp/B;->f()V, the file's loader finds p.B, and f is sought there, then in B's superclasses,
// then in its interfaces. So the result may be declared by a class that the id does not name. If
// that class has another loader, the two must agree on the types of the member (constraints.go).
// The result goes into the file's DexCache. A failure does not, and is met again by the next use.
//
// A DexCache serves every class of its file, so it holds what an id means, and
// whether a referrer may use that is checked each time.

func (l *Linker) typeAt(cache *mirror.DexCache, index uint32) (*mirror.Class, error) {
	slot := &cache.Types.All()[index]
	if *slot == 0 {
		c, err := l.findType(cache, l.DexFile(cache).Type(index))
		if err != nil {
			return nil, err
		}
		slot.Set(c)
	}
	return slot.Must(), nil
}

// findType finds a class through the file's loader, unless the file itself holds
// it and no loader could know of it: a hidden class, or the class of a lambda.
func (l *Linker) findType(cache *mirror.DexCache, descriptor string) (*mirror.Class, error) {
	loader := cache.Loader.Must()
	if descriptor[0] == '[' {
		component, err := l.findType(cache, descriptor[1:])
		if _, failed := errors.AsType[*request.Throw](err); failed {
			if hollow := l.hollowClass(loader, descriptor[1:]); hollow != nil {
				return l.ArrayOf(hollow), nil
			}
		}
		if err != nil {
			return nil, err
		}
		return l.ArrayOf(component), nil
	}
	isLambda := loader.ID > mirror.AppLoaderID && strings.Contains(descriptor, lambdaMark)
	if isLambda || cache.ClassFlags&mirror.ClassHidden != 0 {
		file := l.DexFile(cache)
		if def, ok := file.FindClassDef(descriptor); ok {
			if c := cache.Types.All()[file.ClassDef(def).Class].Get(); c != nil {
				return c, nil
			}
			return l.Define(cache, def)
		}
	}
	return l.FindClass(loader, descriptor)
}

// ResolveType returns the class at an index of referrer's dex file.
func (l *Linker) ResolveType(referrer *mirror.Class, index uint32) (*mirror.Class, error) {
	c, err := l.typeAt(referrer.Dex.Must(), index)
	if failure, ok := errors.AsType[*request.Throw](err); ok {
		return nil, l.wordedFor(referrer, l.FileOf(referrer).Type(index), failure)
	} else if err != nil {
		return nil, err
	}
	if !l.CanAccessClass(referrer, c) {
		const format = "failed to access class %s from class %s"
		return nil, request.Throwf(request.IllegalAccessError, format, c.Name(), referrer.Name())
	}
	return c, nil
}

// wordedFor returns the failure to find a type, with the message that referrer's own runtime gives if it is missing.
func (l *Linker) wordedFor(referrer *mirror.Class, descriptor string, failure *request.Throw) *request.Throw {
	if !IsMissingClass(failure) || !l.isDexCode(referrer) {
		return failure
	}
	return &request.Throw{Class: failure.Class, Message: "Failed resolution of: " + descriptor, Cause: failure.Cause}
}

// ResolveDescriptor returns the class that a descriptor means in referrer's code, with no check of access.
func (l *Linker) ResolveDescriptor(referrer *mirror.Class, descriptor string) (*mirror.Class, error) {
	return l.findType(referrer.Dex.Must(), descriptor)
}

// PeekType is ResolveType for a class that is already linked and accessible. It returns nil for any other.
func (l *Linker) PeekType(referrer *mirror.Class, index uint32) *mirror.Class {
	cache := referrer.Dex.Must()
	slot := &cache.Types.All()[index]
	if *slot == 0 && cache.ClassFlags&mirror.ClassHidden == 0 {
		slot.Set(l.PeekClass(cache.Loader.Must(), l.DexFile(cache).Type(index)))
	}
	if c := slot.Get(); c != nil && l.CanAccessClass(referrer, c) {
		return c
	}
	return nil
}

// ResolveField returns the field at an index of referrer's dex file, static or not.
func (l *Linker) ResolveField(referrer *mirror.Class, index uint32) (*mirror.Field, error) {
	cache := referrer.Dex.Must()
	file := l.DexFile(cache)
	slot := &cache.Fields.All()[index]
	id := file.Field(index)
	named, err := l.ResolveType(referrer, id.Class)
	if err != nil {
		return nil, err
	}
	if *slot == 0 {
		slot.Set(l.FindField(named, file.String(id.Name), file.Type(id.Type)))
		if *slot == 0 {
			usual := request.Throwf(request.NoSuchFieldError, "%s", file.String(id.Name))
			return nil, l.missingMember(named, file.String(id.Name), file.Type(id.Type), usual)
		}
		if err := l.checkLoadersAgree(referrer, slot.Must().Class(), file.Type(id.Type)); err != nil {
			*slot = 0
			return nil, err
		}
	}
	f := slot.Must()
	describe := func() string { return "field " + f.Class().Name() + "." + f.Name() }
	if err := l.CheckMemberAccess(referrer, f.Class(), f.AccessFlags, describe); err != nil {
		return nil, err
	}
	return f, nil
}

func (l *Linker) missingMember(c *mirror.Class, name, descriptor string, usual error) error {
	if l.MissingMember == nil {
		return usual
	}
	return cmp.Or(l.MissingMember(c, name, descriptor), usual)
}

// PeekField is ResolveField for a field of a class that is already linked. It returns nil if that
// would fail or load anything.
func (l *Linker) PeekField(referrer *mirror.Class, index uint32) *mirror.Field {
	if l.PeekType(referrer, l.FileOf(referrer).Field(index).Class) == nil {
		return nil
	}
	f, _ := l.ResolveField(referrer, index)
	return f
}

// FindField looks for a field in c, then in its interfaces, then likewise in its superclass.
func (l *Linker) FindField(c *mirror.Class, name, descriptor string) *mirror.Field {
	return findField(c, l.lookupSignature(name, descriptor))
}

func (l *Linker) lookupSignature(name, descriptor string) signature {
	ref := func(text string) mem.Ref[mirror.Symbol] {
		return mem.Ref[mirror.Symbol](mem.AddrOf(l.lookupSymbol(text)))
	}
	return signature{ref(name), ref(descriptor)}
}

func findField(c *mirror.Class, want signature) *mirror.Field {
	declared := func(c *mirror.Class) *mirror.Field {
		fields := c.Fields.All()
		for i := range fields {
			if (signature{fields[i].NameSym, fields[i].Descriptor}) == want {
				return &fields[i]
			}
		}
		return nil
	}
	var searched []*mirror.Class
	var search func(c *mirror.Class) *mirror.Field
	search = func(c *mirror.Class) *mirror.Field {
		if f := declared(c); f != nil {
			return f
		}
		interfaces := c.Interfaces.All()
		for i := range interfaces {
			if next := interfaces[i].Must(); !slices.Contains(searched, next) {
				searched = append(searched, next)
				if f := search(next); f != nil {
					return f
				}
			}
		}
		return nil
	}
	for ; c != nil; c = c.Super.Get() {
		if f := search(c); f != nil {
			return f
		}
	}
	return nil
}

// ResolveMethod returns the method at an index of referrer's dex file, whatever its kind.
func (l *Linker) ResolveMethod(referrer *mirror.Class, index uint32) (*mirror.Method, error) {
	cache := referrer.Dex.Must()
	open := l.files[cache.ID]
	slot := &cache.Methods.All()[index]
	id := open.file.Method(index)
	named, err := l.ResolveType(referrer, id.Class)
	if err != nil {
		return nil, err
	}
	if *slot == 0 {
		name := open.file.String(id.Name)
		descriptor := l.protoSymbol(open, id.Proto).String()
		slot.Set(l.FindMethod(named, name, descriptor))
		if *slot == 0 && name == "<init>" {
			slot.Set(l.inheritedConstructor(named, descriptor, l.isDexCode(referrer)))
		}
		if *slot == 0 {
			usual := request.Throwf(request.NoSuchMethodError, "'%s'", prettySignature(named, name, descriptor))
			return nil, l.missingMember(named, name, descriptor, usual)
		}
		if err := l.checkLoadersAgree(referrer, slot.Must().Class(), descriptor); err != nil {
			*slot = 0
			return nil, err
		}
	}
	m := slot.Must()
	if named.IsArray() && m.Name() == "clone" {
		return m, nil
	}
	describe := func() string { return "method '" + PrettyMethod(m) + "'" }
	if err := l.CheckMemberAccess(referrer, m.Class(), m.AccessFlags, describe); err != nil {
		return nil, err
	}
	return m, nil
}

// FindMethod looks for a method in c and its superclasses, and then in its interfaces.
func (l *Linker) FindMethod(c *mirror.Class, name, descriptor string) *mirror.Method {
	want := l.lookupSignature(name, descriptor)
	if strings.HasPrefix(name, "<") {
		return declaredMethod(c, want)
	}
	for owner := c; owner != nil; owner = owner.Super.Get() {
		// An interface inherits only the public methods of Object.
		m := declaredMethod(owner, want)
		if m != nil && (owner == c || !c.IsInterface() || m.AccessFlags&dex.AccPublic != 0) {
			return m
		}
	}
	candidates := maximallySpecific(c, want)
	if len(candidates) == 0 {
		return nil
	}
	return candidates[max(0, slices.IndexFunc(candidates, func(m *mirror.Method) bool { return !m.IsAbstract() }))]
}

// inheritedConstructor finds the constructor that ART would run for one that c lacks: R8 drops
// those that only pass their arguments on. To a class file, a class that has constructors but not
// this one has changed incompatibly. No constructor of the library is ever passed over.
func (l *Linker) inheritedConstructor(c *mirror.Class, descriptor string, forDexCode bool) *mirror.Method {
	for !c.IsBoot() && !c.IsInterface() && !c.IsArray() && (forDexCode || !declaresConstructor(c)) {
		c = c.Super.Must()
		if m := l.FindMethod(c, "<init>", descriptor); m != nil {
			return m
		}
	}
	return nil
}

func declaresConstructor(c *mirror.Class) bool {
	methods := c.Methods.All()
	for i := range methods {
		if methods[i].Name() == "<init>" {
			return true
		}
	}
	return false
}

func declaredMethod(c *mirror.Class, want signature) *mirror.Method {
	methods := c.Methods.All()
	for i := range methods {
		if signatureOf(&methods[i]) == want {
			return &methods[i]
		}
	}
	return nil
}

// PrettyMethod names a method as Java's messages do: "int p.C.m(long, java.lang.String)".
func PrettyMethod(m *mirror.Method) string { return prettySignature(m.Class(), m.Name(), m.Desc()) }

func prettySignature(c *mirror.Class, name, descriptor string) string {
	var parameters []string
	for parameter := range dex.Params(descriptor) {
		parameters = append(parameters, dex.PrettyType(parameter))
	}
	result := dex.PrettyType(dex.ReturnType(descriptor))
	return result + " " + c.Name() + "." + name + "(" + strings.Join(parameters, ", ") + ")"
}

// FindHandler returns the dex pc at which m catches an exception of class c that is thrown at one of its instructions.
func (l *Linker) FindHandler(m *mirror.Method, dexPC uint32, c *mirror.Class) (handlerPC uint32, found bool) {
	code := l.CodeOf(m)
	try, covered := code.FindTry(dexPC)
	if !covered {
		return 0, false
	}
	for handler := range code.Handlers(try) {
		if handler.Type == dex.NoIndex || l.Catches(m.Class(), handler.Type, c) {
			return handler.PC, true
		}
	}
	return 0, false
}

// Catches reports whether a handler in referrer, for the type at an index, catches exceptions of
// class c. It loads nothing. A class that the built-in loaders have not loaded has no instances,
// and any other loader was asked when the handler was verified.
func (l *Linker) Catches(referrer *mirror.Class, index uint32, c *mirror.Class) bool {
	caught := l.PeekType(referrer, index)
	if caught == nil {
		descriptor := l.FileOf(referrer).Type(index)
		loader := referrer.Loader.Must()
		if IsCore(descriptor) {
			loader = l.BootLoader()
		}
		caught = l.PeekClass(loader, descriptor)
	}
	return caught != nil && c.IsSubtypeOf(caught)
}
