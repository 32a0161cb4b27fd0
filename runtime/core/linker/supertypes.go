package linker

import (
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// maxHierarchyDepth bounds the recursion through supertypes that are not linked yet.
const maxHierarchyDepth = 512

// definition names a class whose supertypes are being loaded.
type definition struct {
	cache *mirror.DexCache
	index uint32
}

// loadSupertypes gives a draft its superclass and interfaces. A class with several faults fails
// for the first that its runtime would meet.
func (l *Linker) loadSupertypes(d *draftClass, self definition) error {
	if slices.Contains(l.defining, self) {
		return request.Throwf(request.ClassCircularityError, "%s", internalName(d.descriptor))
	}
	if len(l.defining) == maxHierarchyDepth {
		return request.Throwf(request.LinkageError, "%s is more than %d classes deep", d.name(), maxHierarchyDepth)
	}
	l.defining = append(l.defining, self)
	defer func() { l.defining = l.defining[:len(l.defining)-1] }()

	steps := [...]func(*draftClass) error{l.loadInterfaces, checkInterfaces, l.loadSuperclass, checkSuperclass}
	if d.isDexCode {
		steps = [...]func(*draftClass) error{l.loadSuperclass, l.loadInterfaces, checkSuperclass, checkInterfaces}
	}
	for _, step := range steps {
		if err := step(d); err != nil {
			return err
		}
	}
	return nil
}

func (l *Linker) loadSuperclass(d *draftClass) (err error) {
	if d.def.Super != dex.NoIndex {
		d.super, err = l.loadSupertype(d, d.def.Super)
	}
	return err
}

func (l *Linker) loadInterfaces(d *draftClass) error {
	for _, index := range d.def.Interfaces {
		c, err := l.loadSupertype(d, uint32(index))
		if err != nil {
			return err
		}
		d.interfaces = append(d.interfaces, c)
	}
	return nil
}

func (l *Linker) loadSupertype(d *draftClass, index uint32) (*mirror.Class, error) {
	c, err := l.typeAt(d.open.cache, index)
	if IsMissingClass(err) && d.loader.ID == mirror.AppLoaderID {
		supplied, failure := l.Provide(StageSupertype, d.open.file.Type(index))
		if supplied != nil || failure != nil {
			c = supplied
			err = failure
		}
	}
	if err != nil || d.loader.ID == mirror.BootLoaderID || d.open.cache.ClassFlags&mirror.ClassTrusted != 0 {
		return c, err
	}
	if !d.inPackageOf(c) && !l.isVisible(c) {
		const format = "class %s cannot access its supertype %s"
		return nil, request.Throwf(request.IllegalAccessError, format, d.name(), c.Name())
	}
	if !l.permits(c, d.descriptor) {
		return nil, incompatible("class %s cannot inherit from sealed %s", d.name(), c.Name())
	}
	return c, nil
}

func checkSuperclass(d *draftClass) error {
	switch super := d.super; {
	case super == nil && d.descriptor == wellknown.Object && d.loader.ID == mirror.BootLoaderID:
		return nil
	case super == nil:
		return request.Throwf(d.pick(request.LinkageError, request.ClassFormatError), "%s has no superclass", d.name())
	case d.isInterface() && super.Super != 0:
		const format = "interface %s must have java.lang.Object as superclass"
		return request.Throwf(request.ClassFormatError, format, d.name())
	case super.IsInterface():
		return incompatible("class %s has interface %s as super class", d.name(), super.Name())
	case super.AccessFlags&dex.AccFinal != 0:
		thrown := d.pick(request.VerifyError, request.IncompatibleClassChangeError)
		return request.Throwf(thrown, "class %s cannot inherit from final class %s", d.name(), super.Name())
	}
	return nil
}

func checkInterfaces(d *draftClass) error {
	for _, c := range d.interfaces {
		if !c.IsInterface() {
			return incompatible("class %s can not implement %s, because it is not an interface", d.name(), c.Name())
		}
	}
	return nil
}

// pick returns the name of the error that the class's own runtime would throw.
func (d *draftClass) pick(inART, inHotSpot string) string {
	if d.isDexCode {
		return inART
	}
	return inHotSpot
}

func incompatible(format string, args ...any) error {
	return request.Throwf(request.IncompatibleClassChangeError, format, args...)
}
