package build

import (
	"archive/zip"
	"encoding/binary"
	"errors"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex/classfile"
	"github.com/dextab/dextab/runtime/core/library"
)

// moduleNames lists the modules of the library. It must hold all that any of them requires.
var moduleNames = []string{
	"java.base", "java.compiler", "java.datatransfer", "java.desktop", "java.instrument", "java.logging",
	"java.management", "java.management.rmi", "java.naming", "java.net.http", "java.prefs", "java.rmi",
	"java.scripting", "java.se", "java.security.jgss", "java.security.sasl", "java.sql", "java.sql.rowset",
	"java.transaction.xa", "java.xml", "java.xml.crypto",
	"jdk.charsets", "jdk.compiler", "jdk.crypto.ec", "jdk.dynalink", "jdk.httpserver", "jdk.internal.md",
	"jdk.internal.opt", "jdk.jartool", "jdk.javadoc", "jdk.jdeps", "jdk.localedata", "jdk.management", "jdk.net",
	"jdk.nio.mapmode", "jdk.security.auth", "jdk.unsupported", "jdk.xml.dom", "jdk.zipfs",
}

// omitted lists the folders that are of no use without a screen, a printer or a sound card.
var omitted = []string{
	"com/sun/java/swing/", "com/sun/media/", "javax/print/", "javax/sound/", "javax/swing/plaf/",
	"javax/swing/text/", "sun/awt/X11", "sun/font/", "sun/java2d/", "sun/print/", "sun/swing/",
}

// ownExports lists what programs may use beyond the JDK's exports.
var ownExports = []string{"dalvik/system"}

// The class files that the JDK itself reads.
const (
	moduleInfo = "module-info.class"
	// It defines this one afresh, so that beans are not called in the library's right.
	trampoline = "sun/reflect/misc/Trampoline.class"
)

// A module is one of the JDK's.
type module struct {
	name      string
	classes   map[string]*zip.File // by name, as "java/lang/Object"
	resources map[string]*zip.File // by path
}

func newModule(archive *zip.Reader, name string) *module {
	m := &module{name: name, classes: map[string]*zip.File{}, resources: map[string]*zip.File{}}
	prefix := name + "/"
	for _, file := range archive.File {
		entry, inModule := strings.CutPrefix(file.Name, prefix)
		class, isClass := strings.CutSuffix(entry, ".class")
		switch {
		case !inModule || isOmitted(entry):
		case entry == trampoline:
			m.classes[class] = file
			m.resources[entry] = file
		case isClass && entry != moduleInfo:
			m.classes[class] = file
		default:
			m.resources[entry] = file
		}
	}
	return m
}

func isOmitted(entry string) bool {
	return slices.ContainsFunc(omitted, func(prefix string) bool { return strings.HasPrefix(entry, prefix) })
}

func read(file *zip.File) ([]byte, error) {
	if file == nil {
		return nil, fs.ErrNotExist
	}
	r, err := file.Open()
	if err != nil {
		return nil, err
	}
	data := make([]byte, file.UncompressedSize64)
	_, err = io.ReadFull(r, data)
	return data, errors.Join(err, r.Close())
}

// packages lists the packages that have classes, be they the JDK's or ours.
func (m *module) packages(own []*ownClass) ([]library.Package, error) {
	exports, err := m.exports()
	if err != nil {
		return nil, err
	}
	names := map[string]bool{}
	for class := range m.classes {
		names[path.Dir(class)] = true
	}
	for _, class := range own {
		names[path.Dir(class.name)] = true
	}
	var packages []library.Package
	for _, name := range slices.Sorted(maps.Keys(names)) {
		exported := slices.Contains(exports, name) || slices.Contains(ownExports, name)
		packages = append(packages, library.Package{Name: name, Module: m.name, Exported: exported})
	}
	return packages, nil
}

// exports reads the Module attribute (JVMS 4.7.25) for the packages that are exported to all.
func (m *module) exports() ([]string, error) {
	data, err := read(m.resources[moduleInfo])
	if err != nil {
		return nil, err
	}
	info, err := classfile.Parse(data)
	if err != nil {
		return nil, err
	}
	attribute := info.Other["Module"]
	words := make([]uint16, len(attribute)/2)
	if _, err := binary.Decode(attribute, binary.BigEndian, words); err != nil {
		return nil, err
	}
	const headerWords, requireWords = 3, 3
	words = words[headerWords:]
	words = words[1+requireWords*words[0]:]
	count := words[0]
	words = words[1:]
	var exports []string
	for range count {
		name, targets := info.Pool[words[0]].Name, words[2]
		if targets == 0 {
			exports = append(exports, name)
		}
		words = words[3+targets:]
	}
	return exports, nil
}
