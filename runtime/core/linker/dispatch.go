package linker

import (
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
)

// Resolution finds the method that an instruction names. Selection, here, finds the one that runs
// for a receiver. A virtual call reads the vtable. An interface call reads the class's ITable, a
// cache whose index is the low bits of a number that each interface method is given. On a miss,
// the linker looks in the class and its superclasses, and then among the default methods:
//
//	interface I { default f() }    interface J extends I { default f() }    class C implements I, J
//
// J.f overrides I.f, so only J.f is "maximally specific", and C runs it. Were J unrelated to I,
// both would be, and the call would throw IncompatibleClassChangeError.

// An ITable starts small and doubles whenever two methods in use want one entry.
// At its largest they take turns instead.
const (
	minITableEntries = 4
	maxITableEntries = 1024
)

// Select returns the method that a virtual or interface call of m runs for a receiver of class c.
func (l *Linker) Select(c *mirror.Class, m *mirror.Method) (*mirror.Method, error) {
	switch m.Dispatch() {
	case mirror.DispatchVirtual:
		return c.Virtual(m.Index), nil
	case mirror.DispatchInterface:
		return l.SelectInterface(c, m)
	}
	return m, nil
}

// SelectInterface returns c's implementation of an interface's method, and leaves it in c's ITable.
func (l *Linker) SelectInterface(c *mirror.Class, m *mirror.Method) (*mirror.Method, error) {
	if entry := c.ITableEntry(m); entry.Key.Get() == m {
		return entry.Target.Must(), nil
	}
	if !c.IsSubtypeOf(m.Class()) {
		return nil, incompatible("Class %s does not implement the requested interface %s", c.Name(), m.Class().Name())
	}
	target, err := selectImplementation(c, m)
	if err != nil {
		return nil, err
	}
	if err := l.checkLoadersAgree(target.Class(), m.Class(), m.Desc()); err != nil {
		return nil, err
	}
	for c.ITableMask == 0 || c.ITableEntry(m).Key != 0 && c.ITableMask/mirror.ITableEntrySize+1 < maxITableEntries {
		// The other entries are only a cache, and come back as they are used.
		entries := max(minITableEntries, 2*(c.ITableMask/mirror.ITableEntrySize+1))
		c.ITable.Set(&allocRecords[mirror.ITableEntry](l, int(entries))[0])
		c.ITableMask = (entries - 1) * mirror.ITableEntrySize
	}
	entry := c.ITableEntry(m)
	entry.Key.Set(m)
	entry.Target.Set(target)
	return target, nil
}

func selectImplementation(c *mirror.Class, m *mirror.Method) (*mirror.Method, error) {
	want := signatureOf(m)
	for owner := c; owner != nil; owner = owner.Super.Get() {
		if target := declaredMethod(owner, want); target != nil && isVirtual(target) {
			if target.AccessFlags&dex.AccPublic == 0 {
				const format = "'%s' implements an interface's method but is not public"
				return nil, request.Throwf(request.IllegalAccessError, format, PrettyMethod(target))
			}
			return target, nil
		}
	}
	return selectDefault(c, m)
}

// selectDefault returns the one default method for m that no other interface of c overrides.
func selectDefault(c *mirror.Class, m *mirror.Method) (*mirror.Method, error) {
	defaults := slices.DeleteFunc(maximallySpecific(c, signatureOf(m)), (*mirror.Method).IsAbstract)
	switch len(defaults) {
	case 0:
		return nil, request.Throwf(request.AbstractMethodError,
			"Receiver class %s does not define or inherit an implementation of the resolved method '%s'",
			c.Name(), PrettyMethod(m))
	case 1:
		return defaults[0], nil
	}
	return nil, request.Throwf(request.IncompatibleClassChangeError, "Conflicting default methods: %s.%s %s.%s",
		defaults[0].Class().Name(), m.Name(), defaults[1].Class().Name(), m.Name())
}

// maximallySpecific returns the methods of c's interfaces that have a signature and that none of the others overrides.
func maximallySpecific(c *mirror.Class, want signature) []*mirror.Method {
	var found []*mirror.Method
	interfaces := c.AllInterfaces.All()
	for i := range interfaces {
		m := declaredMethod(interfaces[i].Must(), want)
		overridesIt := func(other *mirror.Method) bool { return other.Class().IsSubtypeOf(m.Class()) }
		if m == nil || !isVirtual(m) || slices.ContainsFunc(found, overridesIt) {
			continue
		}
		isOverridden := func(other *mirror.Method) bool { return m.Class().IsSubtypeOf(other.Class()) }
		found = append(slices.DeleteFunc(found, isOverridden), m)
	}
	return found
}

// SelectSuper returns what invoke-super in referrer runs, where m was resolved in class named.
func (l *Linker) SelectSuper(referrer, named *mirror.Class, m *mirror.Method) (*mirror.Method, error) {
	if !referrer.IsSubtypeOf(named) {
		thrown := request.IncompatibleClassChangeError
		if l.isDexCode(referrer) {
			thrown = request.NoSuchMethodError
		}
		const format = "%s cannot call '%s' as a method of its supertype"
		return nil, request.Throwf(thrown, format, referrer.Name(), PrettyMethod(m))
	}
	from := referrer.Super.Get()
	if m.Class() == referrer && !referrer.IsInterface() && !m.IsPrivate() && from != nil {
		// The instruction names the override itself, and means what that overrides.
		if overridden := l.FindMethod(from, m.Name(), m.Desc()); overridden != nil && isVirtual(overridden) &&
			(overridden.AccessFlags&(dex.AccPublic|dex.AccProtected) != 0 || overridden.Index == m.Index) {
			m = overridden
		}
	}
	switch {
	case m.IsPrivate():
		return m, nil
	case named.IsInterface() && (m.Class() == named || !m.Class().IsInterface()):
		return m, nil
	case named.IsInterface():
		return selectDefault(named, m)
	case from == nil || !from.IsSubtypeOf(m.Class()):
		return nil, request.Throwf(request.NoSuchMethodError, "no super method '%s'", PrettyMethod(m))
	}
	return l.Select(from, m)
}
