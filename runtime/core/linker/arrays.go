package linker

import (
	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// Primitive types and arrays have classes that no dex file defines.

func (l *Linker) newPrimitive(descriptor string) *mirror.Class {
	c := l.newClass(descriptor, l.BootLoader(), nil, layout.Align(mirror.VTableOffset))
	c.AccessFlags = dex.AccPublic | dex.AccFinal | dex.AccAbstract
	c.Status = mirror.StatusInitialized
	c.Depth = mirror.DisplaySize
	return c
}

// ArrayOf returns the class of arrays of component.
func (l *Linker) ArrayOf(component *mirror.Class) *mirror.Class {
	if component.ArrayClass != 0 {
		return component.ArrayClass.Must()
	}
	object := l.Known.Object
	size := layout.Align(mirror.VTableOffset + object.VTableLength*layout.RefSize)
	c := l.newClass("["+component.Desc(), component.Loader.Must(), object, size)
	c.AccessFlags = component.AccessFlags&dex.AccPublic | dex.AccFinal | dex.AccAbstract
	c.Status = mirror.StatusInitialized
	c.Component.Set(component)
	c.SetRef(l.Known.componentType, component.AsObject())
	c.Kind = mirror.KindObjectArray
	c.ElementShift = mirror.SizeShift(component.Shorty())
	c.VTableLength = object.VTableLength
	copy(c.VTable(), object.VTable())
	l.setInterfaces(c, []*mirror.Class{l.Known.Cloneable, l.Known.Serializable})
	switch {
	case component.IsPrimitive():
		c.Kind = mirror.KindPrimitiveArray
		setDisplay(c, object, true)
	case component == object:
		setDisplay(c, object, true)
	default:
		setDisplay(c, l.ArrayOf(l.displayParent(component)), component.Depth < mirror.DisplaySize)
	}
	component.ArrayClass.Set(c)
	return c
}

// displayParent returns the supertype whose display c's extends.
func (l *Linker) displayParent(c *mirror.Class) *mirror.Class {
	if component := c.Component.Get(); component != nil && component.Super != 0 {
		return l.ArrayOf(l.displayParent(component))
	}
	return c.Super.Must()
}
