package container

import (
	"fmt"
	"slices"

	"github.com/dextab/dextab/dex/classfile"
	"github.com/dextab/dextab/dex/dexer"
	"github.com/dextab/dextab/dex/model"
)

// Portable returns the classes of the inputs as any Android runtime can load
// them, for writing to new dex files. The class path that comes with them has no
// Dex. Unlike Load, it fails on any class that it cannot convert.
func Portable(inputs ...Input) ([]*model.Class, *ClassPath, error) {
	l, err := gather(uninterrupted, inputs)
	if err != nil {
		return nil, nil, err
	}
	var classes []*model.Class
	var parsed []*classfile.Class
	for i := range l.units {
		u := &l.units[i]
		if u.kind == kindClass {
			class, err := classfile.Parse(u.data)
			if err != nil {
				return nil, nil, fmt.Errorf("%s: %w", u.name, err)
			}
			if u.isStray(class.Name) {
				l.noteStray(u)
			} else if l.isFirst(class.Name, u) {
				parsed = append(parsed, class)
			}
			continue
		}
		ready, err := u.readModels()
		if err != nil {
			return nil, nil, err
		}
		isHidden := func(c *model.Class) bool { return !l.isFirst(c.Name, u) }
		classes = append(classes, slices.DeleteFunc(ready, isHidden)...)
	}
	l.warnOfLeftClasses()
	dexed, err := dexer.ConvertPortable(parsed)
	// A class file that hides a class of a dex file hides its lambdas too.
	fresh := map[string]bool{}
	for _, c := range dexed {
		fresh[c.Name] = true
	}
	classes = slices.DeleteFunc(classes, func(c *model.Class) bool { return fresh[c.Name] })
	return append(classes, dexed...), &l.ClassPath, err
}

func (u *unit) readModels() ([]*model.Class, error) {
	if u.kind != kindDex {
		return u.toModel()
	}
	r, classes := model.NewReader(u.dex), make([]*model.Class, u.dex.NumClassDefs())
	for i := range classes {
		var err error
		if classes[i], err = r.Class(uint32(i)); err != nil {
			return nil, err
		}
	}
	return classes, nil
}
