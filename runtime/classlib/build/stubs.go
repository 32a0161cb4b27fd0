package build

import (
	"archive/zip"
	"encoding/binary"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
	"github.com/dextab/dextab/dex/stub"
	"github.com/dextab/dextab/internal/build/cache"
	"github.com/dextab/dextab/runtime/core/library"
)

// stubSet holds the classes that a compiler can come to look at, by name.
type stubSet map[string]*classfile.Class

// addStubs adds a resource for each package of the library's API, which holds that package's stubs.
func (b *builder) addStubs(dir string, modules []*module, own *ownClasses, contents *library.Contents) error {
	files, ours := map[string]*zip.File{}, map[string][]byte{}
	inputs := []string{"stubs", b.jdkKey, b.toolsKey}
	for _, m := range modules {
		maps.Copy(files, m.classes)
		for _, class := range own.classes[m.name] {
			if slices.Contains(ownExports, path.Dir(class.name)) {
				ours[class.name], inputs = class.data, append(inputs, string(class.data))
			}
		}
	}
	exported := map[string]bool{}
	for _, p := range contents.Packages {
		exported[p.Name] = p.Exported
	}
	places, err := addPart(dir, cache.Key(inputs...), func(part string) (map[string]library.Resource, error) {
		set := stubSet{}
		load := func(name string) ([]byte, error) {
			if files[name] == nil {
				return ours[name], nil
			}
			return read(files[name])
		}
		for _, name := range slices.Concat(slices.Collect(maps.Keys(files)), slices.Collect(maps.Keys(ours))) {
			if exported[path.Dir(name)] {
				if err := set.add(name, load, false); err != nil {
					return nil, err
				}
			}
		}
		return set.write(part)
	})
	maps.Copy(contents.Resources, places)
	return err
}

var classInType = regexp.MustCompile(`L([a-z][^;<:]*/[^;<:]*)[;<]`)

// add adds a class if it is public or needed, and all that its declarations name.
func (s stubSet) add(name string, load func(string) ([]byte, error), needed bool) error {
	if s[name] != nil {
		return nil
	}
	data, err := load(name)
	if data == nil {
		return err
	}
	c, err := classfile.Parse(data)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	if c.Access&dex.AccPublic == 0 && !needed {
		return nil
	}
	s[name] = c
	for _, match := range classInType.FindAllStringSubmatch(strings.Join(trimToAPI(c), " "), -1) {
		if err := s.add(match[1], load, true); err != nil {
			return err
		}
	}
	return nil
}

// trimToAPI drops the members that no program can name, and returns the types that a compiler may have
// to load for the rest. Private fields and constructors stay, for the sake of "has private access".
func trimToAPI(c *classfile.Class) []string {
	const visible = dex.AccPublic | dex.AccProtected
	trimAnnotations(&c.Attributes)
	types := slices.Concat([]string{c.Super, c.Signature}, c.Interfaces, c.PermittedSubclasses)
	c.InnerClasses = slices.DeleteFunc(c.InnerClasses, func(i classfile.InnerClass) bool { return i.Outer == "" })
	for _, i := range c.InnerClasses {
		if i.Inner == c.Name {
			types = append(types, i.Outer)
		}
	}
	c.Fields = slices.DeleteFunc(c.Fields, func(f *classfile.Field) bool {
		return f.Access&visible == 0 && f.Access&(dex.AccStatic|dex.AccSynthetic) != 0
	})
	for _, f := range c.Fields {
		trimAnnotations(&f.Attributes)
		if f.Access&visible == 0 {
			f.Signature = ""
		}
		types = append(types, f.Signature)
		if f.Access&visible != 0 {
			types = append(types, f.Type)
		}
	}
	c.Methods = slices.DeleteFunc(c.Methods, func(m *classfile.Method) bool {
		return m.Access&(visible|dex.AccAbstract) == 0 && (m.Name != "<init>" || m.Access&dex.AccSynthetic != 0)
	})
	for _, m := range c.Methods {
		trimAnnotations(&m.Attributes)
		m.Parameters = nil
		types = append(append(types, m.Type, m.Signature), m.Exceptions...)
	}
	return types
}

// The JDK marks its preview APIs with an annotation that is not exported. So stubs have in its place the one that
// javac knows without a class file.
const (
	previewMark     = "Ljdk/internal/javac/PreviewFeature;"
	stubPreviewMark = "Ljdk/internal/PreviewFeature+Annotation;"
)

// trimAnnotations drops the JDK's internal annotations.
func trimAnnotations(attributes *classfile.Attributes) {
	var kept []classfile.Annotation
	for _, a := range attributes.Annotations {
		if a.Type == previewMark {
			a.Type = stubPreviewMark
			a.Elements = slices.DeleteFunc(a.Elements, func(e classfile.Element) bool { return e.Name != "reflective" })
		}
		if a.Type == stubPreviewMark || strings.HasPrefix(a.Type, "Ljava") {
			kept = append(kept, a)
		}
	}
	attributes.Annotations = kept
}

func (s stubSet) write(dir string) (map[string]library.Resource, error) {
	places := map[string]library.Resource{}
	return places, s.packages().write(dir, places)
}

// packages packs the stubs. A package is a run of names and files, as DataInput reads them.
func (s stubSet) packages() group {
	packages := group{}
	for _, name := range slices.Sorted(maps.Keys(s)) {
		c := s[name]
		c.InnerClasses = slices.DeleteFunc(c.InnerClasses, func(i classfile.InnerClass) bool {
			return s[stub.InternalName(i.Inner)] == nil
		})
		key, file := library.Stubs+"/"+path.Dir(name), stub.Write(c)
		pack := append(binary.BigEndian.AppendUint16(packages[key], uint16(len(path.Base(name)))), path.Base(name)...)
		packages[key] = append(binary.BigEndian.AppendUint32(pack, uint32(len(file))), file...)
	}
	return packages
}
