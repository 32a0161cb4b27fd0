package linker

import (
	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// ART lets code make an array of a class that is there but cannot be linked. The component type of
// such an array is a hollow class: an erroneous interface with that name, which nothing implements
// and no loader returns. So the elements can only be null.
// Unlike a stand-in, it takes the place of no missing class, and so it comes from no provider.

// hollowClass returns the hollow class for one that has failed to link. It returns nil unless the
// class is dex code of the application's loader, and will never be linked.
func (l *Linker) hollowClass(loader *mirror.Loader, descriptor string) *mirror.Class {
	if loader.ID != mirror.AppLoaderID {
		return nil
	}
	if c := l.hollow[descriptor]; c != nil {
		return c
	}
	open, index, ok := findOnPath(l.stateOf(loader).path, descriptor)
	if !ok || open.file.ClassDef(index).IsFromClassFile() {
		return nil
	}
	l.RecordMissing(loader, descriptor)
	c := l.newClass(descriptor, loader, l.Known.Object, layout.Align(mirror.VTableOffset))
	c.AccessFlags = open.file.ClassDef(index).Access&dex.AccPublic | dex.AccInterface | dex.AccAbstract
	c.Status = mirror.StatusErroneous
	c.Dex.Set(open.cache)
	c.ClassDef = index
	setDisplay(c, l.Known.Object, false)
	l.hollow[descriptor] = c
	return c
}
