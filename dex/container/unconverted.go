package container

import (
	"slices"

	"github.com/dextab/dextab/dex/classfile"
)

// Unconverted is Load for a Java compiler, which reads class files as they are. It returns
// those by descriptor, and leaves them out of the class path's Dex.
func Unconverted(inputs ...Input) (map[string][]byte, *ClassPath, error) {
	l, err := gather(uninterrupted, inputs)
	if err != nil {
		return nil, nil, err
	}
	classFiles := map[string][]byte{}
	l.units = slices.DeleteFunc(l.units, func(u unit) bool {
		if u.kind != kindClass {
			return false
		}
		// Load is what reports a class file that is damaged.
		if c, err := classfile.Parse(u.data); err == nil && !u.isStray(c.Name) && classFiles[c.Name] == nil {
			classFiles[c.Name] = u.data
		}
		return true
	})
	return classFiles, &l.ClassPath, l.convert()
}
