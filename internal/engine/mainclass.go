package engine

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/container"
)

// maxListed bounds the candidates that a message names.
const maxListed = 20

// maxInheritance is through how many superclasses a main method is looked for.
const maxInheritance = 64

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

// A claim says how good a reason there is to take a class for the main class. The best claim wins, so a helper's
// main() does not compete with the program's.
type claim int

const (
	noClaim  claim = iota
	unusable       // an instance method of a class that cannot be made: the VM will say so
	inherited
	declared
	evident // public static void main(String[]), or any main of a compact source file
)

// declaredClaim looks at the methods that the class itself declares.
func (d definition) declaredClaim() claim {
	const publicStatic = dex.AccPublic | dex.AccStatic
	best := noClaim
	for _, m := range d.file.ClassData(d.ClassDataOff).Methods() {
		id := d.file.Method(m.Index)
		if m.Access&dex.AccPrivate != 0 || d.file.String(id.Name) != "main" {
			continue
		}
		descriptor := d.file.ProtoDescriptor(id.Proto)
		takesArguments := descriptor == "([Ljava/lang/String;)V"
		switch {
		case !takesArguments && descriptor != "()V":
		case takesArguments && m.Access&publicStatic == publicStatic || d.looksCompact():
			return evident
		case m.Access&dex.AccStatic != 0 || d.Access&dex.AccAbstract == 0:
			best = declared
		default:
			best = max(best, unusable)
		}
	}
	return best
}

// looksCompact reports whether a class is as javac makes one of a compact source file, which it does not mark.
func (d definition) looksCompact() bool {
	stem := strings.TrimSuffix(d.file.OptionalString(d.SourceFile), ".java")
	return d.Access&(dex.AccPublic|dex.AccFinal) == dex.AccFinal && d.file.Type(d.Class) == "L"+stem+";"
}

// mainClasses returns the names of the classes that have the best claim, in order.
func mainClasses(path *container.ClassPath) []string {
	claims := map[string]claim{}
	supers := map[string]string{}
	var concrete []string
	for name, def := range definitions(path) {
		claims[name] = def.declaredClaim()
		supers[name] = dex.PrettyType(dex.ToUTF8(cmp.Or(def.file.OptionalType(def.Super), "V")))
		if def.Access&dex.AccAbstract == 0 {
			concrete = append(concrete, name)
		}
	}
	for _, name := range concrete {
		// The bound on the depth keeps a malformed file's cycle from being followed for ever.
		super := supers[name]
		for depth := 0; claims[name] == noClaim && super != "" && depth < maxInheritance; depth++ {
			if claims[super] != noClaim {
				claims[name] = inherited
			}
			super = supers[super]
		}
	}
	best := unusable
	if path.Android {
		best = evident // In an app, a method called main is seldom meant to start it.
	}
	for _, c := range claims {
		best = max(best, c)
	}
	maps.DeleteFunc(claims, func(_ string, c claim) bool { return c != best })
	return slices.Sorted(maps.Keys(claims))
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
	mains := mainClasses(path)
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
	return "", errors.New("no class has a main method, such as void main() or public static void main(String[])")
}
