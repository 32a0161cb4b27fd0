package engine

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/container"
)

// maxListed bounds the candidates that a message names.
const maxListed = 20

// definition is a class in a dex file.
type definition struct {
	file *dex.File
	dex.ClassDef
}

// definitions yields the classes of a class path by their Java names, less those that an earlier one hides.
func definitions(path *container.ClassPath) iter.Seq2[string, definition] {
	return func(yield func(string, definition) bool) {
		seen := map[string]bool{}
		for _, file := range path.Dex {
			for i := range file.NumClassDefs() {
				def := file.ClassDef(i)
				name := dex.PrettyType(dex.ToUTF8(file.Type(def.Class)))
				if !seen[name] && !yield(name, definition{file, def}) {
					return
				}
				seen[name] = true
			}
		}
	}
}

func (d definition) hasMain() bool {
	const publicStatic = dex.AccPublic | dex.AccStatic
	for _, m := range d.file.ClassData(d.ClassDataOff).Methods() {
		id := d.file.Method(m.Index)
		if m.Access&publicStatic != publicStatic || d.file.String(id.Name) != "main" {
			continue
		}
		if d.file.ProtoDescriptor(id.Proto) == "([Ljava/lang/String;)V" {
			return true
		}
	}
	return false
}

// chooseMain returns the class that was asked for, else the manifest's, else the only one with a main.
func chooseMain(path *container.ClassPath, asked string) (string, error) {
	asked = strings.ReplaceAll(cmp.Or(asked, path.MainClass), "/", ".")
	for _, file := range path.Dex {
		// Whether it has a main is for the VM to say: one can be inherited.
		if _, ok := file.FindClassDef(dex.FromUTF8(dex.ClassDescriptor(asked))); ok {
			return asked, nil
		}
	}
	var mains []string
	for name, def := range definitions(path) {
		if def.hasMain() {
			mains = append(mains, name)
		}
	}
	slices.Sort(mains)
	list := "\n  " + strings.Join(mains[:min(len(mains), maxListed)], "\n  ")
	if len(mains) > maxListed {
		list += fmt.Sprintf("\n  and %d more", len(mains)-maxListed)
	}
	switch {
	case asked != "" && len(mains) == 0:
		return "", fmt.Errorf("there is no class %s, nor any class with a main method", asked)
	case asked != "":
		return "", fmt.Errorf("there is no class %s; these have a main method:%s", asked, list)
	case len(mains) > 1:
		return "", fmt.Errorf("several classes have a main method; name the main class:%s", list)
	case len(mains) == 1:
		return mains[0], nil
	case path.Android:
		return "", errors.New("no class has a main method, as is usual in an Android app; " +
			"call one of its methods instead")
	}
	return "", errors.New("no class has a method public static void main(String[])")
}
