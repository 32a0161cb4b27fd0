package linker

import (
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
)

// The verifier knows types by name. So when objects pass between the classes of
// two loaders, both must take each name in that member's descriptor for the same
// class, whenever they come to load it. These are the JVM's loading constraints.
//
// Say a class of loader A calls m(Lp/T;)V in a class of loader B. If A and B each
// defined their own p.T, then m would read A's object by the layout of B's class.
// Loading p.T in both to compare would run loaders too early, so the linker only
// notes the promise. For each name it keeps groups of loaders that must agree:
//
//	resolve A's call of m     p.T: {A, B}
//	C overrides m             p.T: {A, B, C}    join merges the two groups
//	B loads p.T               the group is now bound to that class
//	C defines its own p.T     checkConstraints throws LinkageError

func (l *Linker) checkLoadersAgree(a, b *mirror.Class, descriptor string) error {
	return l.constrain(a.Loader.Must(), b.Loader.Must(), descriptor)
}

// constrain binds two loaders to agree on the classes in a field's or method's descriptor.
func (l *Linker) constrain(a, b *mirror.Loader, descriptor string) error {
	if a == b || max(a.ID, b.ID) == mirror.AppLoaderID { // that one asks the boot loader first
		return nil
	}
	types := []string{descriptor}
	if descriptor[0] == '(' {
		types = append(slices.Collect(dex.Params(descriptor)), dex.ReturnType(descriptor))
	}
	for _, name := range types {
		name = strings.TrimLeft(name, "[")
		if name[0] == 'L' && !IsCore(name) {
			if err := l.join(a, b, name); err != nil {
				return err
			}
		}
	}
	return nil
}

// IsCore reports whether a class is in a package under java, which only the boot loader can define.
func IsCore(descriptor string) bool { return strings.HasPrefix(descriptor, "Ljava/") }

// join makes one group of those that two loaders are in for a descriptor.
func (l *Linker) join(a, b *mirror.Loader, descriptor string) error {
	ours := l.agreedClass(a, descriptor)
	theirs := l.agreedClass(b, descriptor)
	if ours != nil && theirs != nil {
		if ours != theirs {
			return violation(descriptor)
		}
		return nil
	}
	joined := l.groupOf(a, descriptor)
	if slices.Contains(joined, b) {
		return nil
	}
	joined = slices.Concat(joined, l.groupOf(b, descriptor))
	wasJoined := func(group []*mirror.Loader) bool { return slices.Contains(joined, group[0]) }
	others := slices.DeleteFunc(l.constraints[descriptor], wasJoined)
	l.constraints[descriptor] = append(others, joined)
	return nil
}

func (l *Linker) groupOf(loader *mirror.Loader, descriptor string) []*mirror.Loader {
	for _, group := range l.constraints[descriptor] {
		if slices.Contains(group, loader) {
			return group
		}
	}
	return []*mirror.Loader{loader}
}

// agreedClass returns the class that a loader is already bound to take a descriptor for, or nil.
func (l *Linker) agreedClass(loader *mirror.Loader, descriptor string) *mirror.Class {
	for _, member := range l.groupOf(loader, descriptor) {
		if c := l.PeekClass(member, descriptor); c != nil {
			return c
		}
	}
	return nil
}

// checkConstraints checks that a loader may take a descriptor for c, or for a new class if c is nil.
func (l *Linker) checkConstraints(loader *mirror.Loader, descriptor string, c *mirror.Class) error {
	if len(l.constraints[descriptor]) == 0 {
		return nil
	}
	if agreed := l.agreedClass(loader, descriptor); agreed != nil && agreed != c {
		return violation(descriptor)
	}
	return nil
}

func violation(descriptor string) error {
	const format = "loader constraint violation: " +
		"class loaders that share members have different Class objects for the type %s"
	return request.Throwf(request.LinkageError, format, mirror.NameOf(descriptor))
}
