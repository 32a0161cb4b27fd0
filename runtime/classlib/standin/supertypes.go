package standin

import (
	"iter"

	"github.com/dextab/dextab/dex"
)

// Supertypes describes an empty class or interface for each supertype that a program needs and does not define,
// if isMissing says that nothing else does. That is enough to link the program's classes and compile them.
func Supertypes(program []*dex.File, isMissing func(descriptor string) bool) (classes []Class) {
	known := map[string]bool{}
	for def := range definitions(program) {
		known[def.file.Type(def.Class)] = true
	}
	need := func(class Class) {
		if !known[class.Name] && isMissing(class.Name) {
			classes = append(classes, class)
		}
		known[class.Name] = true
	}
	for def := range definitions(program) {
		if def.Super != dex.NoIndex {
			need(Class{Name: def.file.Type(def.Super)})
		}
		for _, index := range def.Interfaces {
			need(Class{Name: def.file.Type(uint32(index)), IsInterface: true})
		}
	}
	return classes
}

type definition struct {
	dex.ClassDef
	file *dex.File
}

func definitions(files []*dex.File) iter.Seq[definition] {
	return func(yield func(definition) bool) {
		for _, file := range files {
			for i := range file.NumClassDefs() {
				if !yield(definition{file.ClassDef(i), file}) {
					return
				}
			}
		}
	}
}
