package linker

import (
	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
)

// The steps of initialising a class that runs Java are sequenced by the glue's
// initialize method, whose natives are BeginInit, InitSupertypes and FinishInit.

// EnsureInitialized returns nil once the running thread may use c: it is
// initialised, or this thread is initialising it.
func (l *Linker) EnsureInitialized(c *mirror.Class) error {
	if c.IsInitialized() {
		return nil
	}
	if ready, err := l.prepareInit(c); ready || err != nil {
		return err
	}
	if l.initializeWithoutJava(c) {
		return nil
	}
	return &request.Call{Method: l.Known.initialize, Args: []mirror.Value{mirror.Ref(c.AsObject())}}
}

// prepareInit verifies c, and reports whether the running thread may already use it.
func (l *Linker) prepareInit(c *mirror.Class) (ready bool, err error) {
	switch c.Status {
	case mirror.StatusInitialized:
		return true, nil
	case mirror.StatusInitializing:
		return c.InitThread == l.CurrentThread(), nil
	case mirror.StatusErroneous:
		return false, request.Throwf(request.NoClassDefFoundError, "Could not initialize class %s", c.Name())
	}
	return false, l.EnsureVerified(c)
}

// initializeWithoutJava initialises a verified class if no initialiser has to run, and reports whether it is
// initialised.
func (l *Linker) initializeWithoutJava(c *mirror.Class) bool {
	if c.Status > mirror.StatusVerified {
		return c.IsInitialized()
	}
	if l.Initializer(c) != nil || !supertypesToInitialize(c, l.initializeWithoutJava) || l.setStaticValues(c) != nil {
		return false
	}
	l.advance(c, mirror.StatusInitialized)
	return true
}

// Initializer returns c's static initialiser, or nil.
func (l *Linker) Initializer(c *mirror.Class) *mirror.Method {
	if m := c.DeclaredMethod("<clinit>", "()V"); m != nil && m.IsStatic() {
		return m
	}
	return nil
}

// supertypesToInitialize visits, in order, what must be initialised before c:
// its superclass, and its interfaces that have default methods.
func supertypesToInitialize(c *mirror.Class, visit func(*mirror.Class) bool) bool {
	if c.IsInterface() {
		return true
	}
	if super := c.Super.Get(); super != nil && !visit(super) {
		return false
	}
	seen := map[*mirror.Class]bool{}
	var interfacesOf func(c *mirror.Class) bool
	interfacesOf = func(c *mirror.Class) bool {
		interfaces := c.Interfaces.All()
		for i := range interfaces {
			next := interfaces[i].Must()
			if !seen[next] && (!interfacesOf(next) || next.Flags&mirror.ClassHasDefaults != 0 && !visit(next)) {
				return false
			}
			seen[next] = true
		}
		return true
	}
	return interfacesOf(c)
}

// BeginInit reports whether the running thread has become the one to initialise
// c. While another thread is, it returns a request.Block.
func (l *Linker) BeginInit(c *mirror.Class) (bool, error) {
	if ready, err := l.prepareInit(c); ready || err != nil {
		return false, err
	}
	if c.Status == mirror.StatusInitializing {
		return false, &request.Block{}
	}
	if err := l.setStaticValues(c); err != nil {
		return false, err
	}
	c.InitThread = l.CurrentThread()
	l.advance(c, mirror.StatusInitializing)
	return true, nil
}

// InitSupertypes initialises what must be initialised before c.
func (l *Linker) InitSupertypes(c *mirror.Class) (err error) {
	supertypesToInitialize(c, func(super *mirror.Class) bool {
		err = l.EnsureInitialized(super)
		return err == nil
	})
	return err
}

// FinishInit ends what BeginInit began.
func (l *Linker) FinishInit(c *mirror.Class, succeeded bool) {
	c.InitThread = 0
	if succeeded {
		l.advance(c, mirror.StatusInitialized)
	} else {
		l.advance(c, mirror.StatusErroneous)
	}
}

// valueShorties gives the field type that each kind of constant may initialise.
var valueShorties = map[dex.ValueKind]byte{
	dex.ValueBoolean: 'Z', dex.ValueByte: 'B', dex.ValueChar: 'C', dex.ValueShort: 'S', dex.ValueInt: 'I',
	dex.ValueLong: 'J', dex.ValueFloat: 'F', dex.ValueDouble: 'D',
	dex.ValueNull: 'L', dex.ValueString: 'L', dex.ValueType: 'L',
}

func (l *Linker) setStaticValues(c *mirror.Class) error {
	file := l.FileOf(c)
	fields := c.Fields.All()
	for i, constant := range file.EncodedArray(file.ClassDef(c.ClassDef).StaticValuesOff) {
		if i >= len(fields) || !fields[i].IsStatic() || valueShorties[constant.Kind] != fields[i].Shorty() {
			const format = "static value %d of %s does not suit its field"
			return request.Throwf(request.ClassFormatError, format, i, c.Name())
		}
		f := &fields[i]
		value := mirror.Value(constant.Bits)
		if constant.Kind == dex.ValueString || constant.Kind == dex.ValueType {
			object, err := l.objectConstant(f, constant)
			if err != nil {
				return err
			}
			value = mirror.Ref(object)
		}
		c.Store(f.Offset, f.Shorty(), value)
	}
	return nil
}

func (l *Linker) objectConstant(f *mirror.Field, constant dex.Value) (object *mirror.Object, err error) {
	cache := f.Class().Dex.Must()
	if constant.Kind == dex.ValueString {
		object = l.ResolveString(cache, constant.Index())
	} else {
		named, err := l.typeAt(cache, constant.Index())
		if err != nil {
			return nil, err
		}
		object = named.AsObject()
	}
	if declared := l.PeekClass(l.BootLoader(), f.Desc()); declared == nil || !object.InstanceOf(declared) {
		return nil, request.Throwf(request.ClassFormatError, "the value of %s is not of its type", f)
	}
	return object, nil
}
