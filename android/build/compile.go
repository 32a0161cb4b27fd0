package build

// Compiling the whole framework takes many seconds, so a compilation starts from the most alike of those in the
// cache. It compiles the sources that differ. If that changes how a class looks from outside, it goes on to the
// sources that name that class or one that inherits from it, until nothing more changes.

import (
	"archive/zip"
	"bytes"
	"encoding/gob"
	"errors"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dextab/dextab/android/api"
	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
	"github.com/dextab/dextab/dex/stub"
	"github.com/dextab/dextab/internal/build/cache"
)

var compilations = cache.Kind{Name: "android-classes", Keep: 8}

// The files of a compilation in the cache.
const (
	recipeName = "recipe.gob"
	outputName = "output.gob"
)

var javacFlags = []string{
	"-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", // a short run is over before the defaults pay off
	"-encoding", "UTF-8", "-g:source,lines", "-proc:none", "-implicit:none", "-nowarn", "-XDstringConcat=inline",
	"-Xmaxerrs", "300", "-cp", "others.jar", "-d", "classes",
}

// A recipe says what a compilation is made from.
type recipe struct {
	// Setting stands for all but the sources.
	Setting string
	// Sources holds the hash of each, by path.
	Sources map[string]string
}

// differences lists the sources that only one recipe has, or that differ.
func (r recipe) differences(other recipe) (paths []string) {
	for name := range joined(r.Sources, other.Sources) {
		if r.Sources[name] != other.Sources[name] {
			paths = append(paths, name)
		}
	}
	return paths
}

// joined returns the entries of two maps. Those of the second win.
func joined[V any](first, second map[string]V) map[string]V {
	both := map[string]V{}
	maps.Copy(both, first)
	maps.Copy(both, second)
	return both
}

// compiled is a class file, with what is needed to tell who depends on it.
type compiled struct {
	Source     string
	Data       []byte
	Supertypes []string
	// Outline is a hash of what another source can see of it.
	Outline string
}

// output holds classes by descriptor.
type output map[string]compiled

// compile returns the classes of the sources.
func (b *builder) compile() (classes output, _ error) {
	added, err := b.AddedAPI()
	if err != nil {
		return nil, err
	}
	table, err := readTree(api.Table)
	if err != nil {
		return nil, err
	}
	stubs := map[string][]byte{}
	for _, class := range added {
		stubs[class.Name] = stub.Write(class)
	}
	jdkKey, _ := b.Keys()
	wanted := recipe{cache.Key(jdkKey, keyOf(table), keyOf(stubs), strings.Join(javacFlags, " ")), map[string]string{}}
	sources := maps.Clone(b.files)
	maps.DeleteFunc(sources, func(name string, _ []byte) bool { return path.Ext(name) != ".java" })
	for name, text := range sources {
		wanted.Sources[name] = cache.Key(string(text))
	}
	dir, err := compilations.Dir(cache.Key(wanted.Setting, keyOf(sources)), func(dir string) error {
		for name, class := range b.declared {
			stubs[name] = stub.Write(class)
		}
		earlier, stale := nearest(wanted)
		if err := b.update(earlier, stale, stubs); err != nil {
			return err
		}
		return errors.Join(save(dir, recipeName, wanted), save(dir, outputName, earlier))
	})
	if err != nil {
		return nil, err
	}
	return classes, load(dir, outputName, &classes)
}

// nearest returns the output of the most alike compilation, and the sources for which it does not hold.
func nearest(wanted recipe) (classes output, stale []string) {
	classes = output{}
	stale = wanted.differences(recipe{})
	best := ""
	fewest := stale
	for _, dir := range compilations.Entries() {
		var other recipe
		if load(dir, recipeName, &other) != nil || other.Setting != wanted.Setting {
			continue
		}
		if differences := wanted.differences(other); len(differences) < len(fewest) {
			best = dir
			fewest = differences
		}
	}
	if best == "" || load(best, outputName, &classes) != nil {
		return output{}, stale
	}
	return classes, fewest
}

// update compiles the stale sources, and then those that depend on what has changed in them.
func (b *builder) update(classes output, stale []string, stubs map[string][]byte) error {
	for len(stale) > 0 {
		before := maps.Clone(classes)
		maps.DeleteFunc(classes, func(_ string, c compiled) bool { return slices.Contains(stale, c.Source) })
		others := maps.Clone(stubs)
		for name, c := range classes {
			others[name] = c.Data
		}
		if err := b.javac(stale, others, classes); err != nil {
			return err
		}
		stale = b.dependents(before, classes, stale)
	}
	return nil
}

// dependents returns the sources, other than those just compiled, that a change of classes can affect.
func (b *builder) dependents(before, after output, fresh []string) []string {
	var changed [][]byte
	for name := range joined(joined(before, after), b.standInsOf(after)) {
		if b.hasChanged(name, before, after) {
			changed = append(changed, []byte(stub.InternalName(name)))
		}
	}
	sources := map[string]bool{}
	for _, c := range after {
		// A class file names all that it uses, even the class of a constant that has been copied into it.
		isNamed := func(name []byte) bool { return bytes.Contains(c.Data, name) }
		if !sources[c.Source] && !slices.Contains(fresh, c.Source) && slices.ContainsFunc(changed, isNamed) {
			sources[c.Source] = true
		}
	}
	return slices.Collect(maps.Keys(sources))
}

// standInsOf returns the classes of the API that an output lacks. They can inherit from those that it has.
func (b *builder) standInsOf(classes output) output {
	standIns := output{}
	for name := range b.declared {
		if _, isWritten := classes[name]; !isWritten {
			standIns[name] = compiled{}
		}
	}
	return standIns
}

// hasChanged reports whether the outline of a class or of one of its supertypes has.
func (b *builder) hasChanged(name string, before, after output) bool {
	supertypes := after[name].Supertypes
	if declared := b.declared[name]; supertypes == nil && declared != nil {
		supertypes = supertypesOf(declared)
	}
	inherits := func(supertype string) bool { return b.hasChanged(supertype, before, after) }
	return before[name].Outline != after[name].Outline || slices.ContainsFunc(supertypes, inherits)
}

func supertypesOf(c *classfile.Class) []string { return append([]string{c.Super}, c.Interfaces...) }

// javac compiles those of some sources that exist, against other class files, and adds the result to an output.
func (b *builder) javac(sources []string, others map[string][]byte, into output) (err error) {
	sources = slices.DeleteFunc(slices.Clone(sources), func(name string) bool { return b.files[name] == nil })
	if len(sources) == 0 {
		return nil
	}
	work, err := os.MkdirTemp("", "dextab-android-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(work)) }()
	slices.Sort(sources)
	for _, name := range sources {
		err = errors.Join(err, writeFile(work, name, b.files[name]))
	}
	list := writeFile(work, "sources.txt", []byte(strings.Join(sources, "\n")))
	if err := errors.Join(err, list, writeJar(filepath.Join(work, "others.jar"), others)); err != nil {
		return err
	}
	if err := b.Javac(work, append(slices.Clone(javacFlags), "@sources.txt")); err != nil {
		return err
	}
	files, err := readTree(os.DirFS(filepath.Join(work, "classes")))
	if err != nil {
		return err
	}
	for name, data := range files {
		class, err := classfile.Parse(data)
		if err != nil {
			return err
		}
		source := path.Join(path.Dir(name), class.SourceFile)
		into[class.Name] = compiled{source, data, supertypesOf(class), outline(class)}
	}
	return nil
}

// outline hashes what another source can see of a class. It drops the rest from the class.
func outline(c *classfile.Class) string {
	if c.EnclosingMethod != nil {
		return ""
	}
	c.Fields = slices.DeleteFunc(c.Fields, func(f *classfile.Field) bool { return f.Access&dex.AccPrivate != 0 })
	c.Methods = slices.DeleteFunc(c.Methods, func(m *classfile.Method) bool { return m.Access&dex.AccPrivate != 0 })
	c.InnerClasses = slices.DeleteFunc(c.InnerClasses, func(i classfile.InnerClass) bool {
		return i.Inner != c.Name && (i.Outer != c.Name || i.Access&dex.AccPrivate != 0)
	})
	return cache.Key(string(stub.Write(c)))
}

func writeFile(dir, name string, data []byte) error {
	file := filepath.Join(dir, filepath.FromSlash(name))
	return errors.Join(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, data, 0o644))
}

func writeJar(name string, classes map[string][]byte) error {
	var data bytes.Buffer
	jar := zip.NewWriter(&data)
	for descriptor, class := range classes {
		file, err := jar.CreateHeader(&zip.FileHeader{Name: stub.InternalName(descriptor) + ".class"})
		if err != nil {
			return err
		}
		if _, err := file.Write(class); err != nil {
			return err
		}
	}
	if err := jar.Close(); err != nil {
		return err
	}
	return os.WriteFile(name, data.Bytes(), 0o644)
}

func save(dir, name string, value any) error {
	var data bytes.Buffer
	if err := gob.NewEncoder(&data).Encode(value); err != nil {
		return err
	}
	return writeFile(dir, name, data.Bytes())
}

func load(dir, name string, into any) error {
	data, err := cache.Open(dir).ReadFile(name)
	if err != nil {
		return err
	}
	return gob.NewDecoder(bytes.NewReader(data)).Decode(into)
}
