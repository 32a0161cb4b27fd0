package build

import (
	"context"
	"fmt"
	"path"
	"slices"

	"github.com/dextab/dextab/dex/classfile"
	"github.com/dextab/dextab/dex/stub"
	"github.com/dextab/dextab/internal/build/jdk"
)

// Toolkit is what the build of other code that ships with the library, such as a framework, needs of this one.
type Toolkit struct{ b *builder }

// NewToolkit returns the toolkit for a JDK.
func NewToolkit(ctx context.Context, j jdk.JDK) (Toolkit, error) {
	b, err := newBuilder(ctx, j)
	return Toolkit{b}, err
}

// Keys stand for the JDK, and for the dexer.
func (t Toolkit) Keys() (jdk, tools string) { return t.b.jdkKey, t.b.toolsKey }

// Javac runs the JDK's compiler in a folder.
func (t Toolkit) Javac(dir string, args []string) error { return t.b.runJavac(dir, args) }

// AddedAPI returns the classes that the library offers to programs and the JDK does not, as a compiler sees them.
func (t Toolkit) AddedAPI() (classes []*classfile.Class, _ error) {
	own, err := t.b.compileSources()
	if err != nil {
		return nil, err
	}
	for _, class := range own.classes["java.base"] {
		if !slices.Contains(ownExports, path.Dir(class.name)) {
			continue
		}
		parsed, err := classfile.Parse(class.data)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", class.name, err)
		}
		trimToAPI(parsed)
		classes = append(classes, parsed)
	}
	return classes, nil
}

// StubPackages trims classes to what a program can name, and returns them as the resources that our javac reads.
func StubPackages(classes []*classfile.Class) map[string][]byte {
	set := stubSet{}
	for _, class := range classes {
		trimToAPI(class)
		set[stub.InternalName(class.Name)] = class
	}
	return set.packages()
}
