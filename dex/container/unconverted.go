package container

import "github.com/dextab/dextab/dex/classfile"

// Unconverted is Load for a Java compiler, which reads class files as they are. It returns
// those by descriptor, and leaves them out of the class path's Dex.
func Unconverted(inputs ...Input) (map[string][]byte, *ClassPath, error) {
	l, err := gather(uninterrupted, inputs)
	if err != nil {
		return nil, nil, err
	}
	classFiles := map[string][]byte{}
	var others []unit
	// defined holds the classes so far that are not class files. They hide later class files.
	defined := map[string]bool{}
	for _, u := range l.units {
		if u.kind != kindClass {
			others = append(others, u)
			u.addNamesTo(defined)
			continue
		}
		// Load is what reports a file that is damaged.
		c, err := classfile.Parse(u.data)
		if err == nil && !u.isStray(c.Name) && !defined[c.Name] && classFiles[c.Name] == nil {
			classFiles[c.Name] = u.data
		}
	}
	l.units = others
	return classFiles, &l.ClassPath, l.convert()
}

// addNamesTo adds the descriptors of the classes in a dex or smali file to a set.
func (u *unit) addNamesTo(names map[string]bool) {
	if u.kind == kindDex {
		for i := range u.dex.NumClassDefs() {
			names[u.dex.Type(u.dex.ClassDef(i).Class)] = true
		}
	} else if classes, err := u.toModel(); err == nil {
		names[classes[0].Name] = true
	}
}
