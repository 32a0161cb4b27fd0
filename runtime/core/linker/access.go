package linker

import (
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
)

// CanAccessClass reports whether code in referrer may name c.
func (l *Linker) CanAccessClass(referrer, c *mirror.Class) bool {
	for c.IsArray() {
		c = c.Component.Must()
	}
	return referrer.Flags&mirror.ClassTrusted != 0 || l.isVisible(c) || referrer.SamePackage(c)
}

// isVisible reports whether application code in any package may name c.
func (l *Linker) isVisible(c *mirror.Class) bool {
	return c.AccessFlags&dex.AccPublic != 0 && (!c.IsBoot() || c.Dex == 0 || l.Exported == nil || l.Exported(c))
}

// CheckMemberAccess checks that code in referrer may use a member of owner with
// these access flags. The message names the member through describe.
func (l *Linker) CheckMemberAccess(referrer, owner *mirror.Class, access uint32, describe func() string) error {
	if referrer == owner || access&dex.AccPublic != 0 || referrer.Flags&mirror.ClassTrusted != 0 {
		return nil
	}
	kind := ""
	switch {
	case access&dex.AccPrivate != 0:
		kind = "private "
		if referrer.SamePackage(owner) && l.NestHostName(referrer) == l.NestHostName(owner) {
			return nil
		}
	case referrer.SamePackage(owner):
		return nil
	case access&dex.AccProtected != 0:
		kind = "protected "
		if host := l.lambdaHost(referrer); referrer.IsSubtypeOf(owner) || host != nil && host.IsSubtypeOf(owner) {
			return nil
		}
	}
	const format = "class %s tried to access %s%s"
	return request.Throwf(request.IllegalAccessError, format, referrer.Name(), kind, describe())
}

// lambdaHost returns the class whose lambda c stands for, or nil.
func (l *Linker) lambdaHost(c *mirror.Class) *mirror.Class {
	at := strings.LastIndex(c.Desc(), lambdaMark)
	if at < 0 || c.AccessFlags&dex.AccSynthetic == 0 {
		return nil
	}
	cache := c.Dex.Must()
	host := c.Desc()[:at] + ";"
	if index, ok := l.DexFile(cache).FindType(host); ok && cache.Types.All()[index] != 0 {
		return cache.Types.All()[index].Must()
	}
	return l.LookupClass(c.Loader.Must(), host)
}

// NestHostName returns the descriptor of the host of c's nest. Nest mates share a
// loader and a package, so that is enough to compare nests without loading the host.
func (l *Linker) NestHostName(c *mirror.Class) string {
	if host := c.NestHost.Get(); host != nil {
		return host.Desc()
	}
	if host := l.lambdaHost(c); host != nil {
		return l.NestHostName(host)
	}
	file := l.FileOf(c)
	if host, ok := l.classAnnotations(c).NestHost(); ok {
		return file.Type(host)
	}
	return c.Desc()
}

// permits reports whether c is not sealed, or lists the class with this descriptor.
func (l *Linker) permits(c *mirror.Class, descriptor string) bool {
	if c.Dex == 0 {
		return true
	}
	permitted, sealed := l.classAnnotations(c).Element(dex.AnnotationPermittedSubclasses, "value")
	return !sealed || slices.ContainsFunc(permitted.Array, func(v dex.Value) bool {
		return v.Kind == dex.ValueType && l.FileOf(c).Type(v.Index()) == descriptor
	})
}

func (l *Linker) classAnnotations(c *mirror.Class) dex.AnnotationSet {
	file := l.FileOf(c)
	return file.Annotations(file.ClassDef(c.ClassDef).AnnotationsOff).Class()
}
