// Package container turns the files that people have into a class path: dex and
// class files, smali, jars, APKs, app bundles, and folders of them.
//
// A file is told by its content; its name matters only for text. Every dex file
// that comes out has been validated. Whatever looks like code and is left out
// gives an error or a warning. Where two classes have one name, the first wins.
package container

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"github.com/dextab/dextab/dex"
)

// The limits on one class path. The largest real apps have about 100,000
// entries and 300 MiB of code.
const (
	MaxEntries  = 500_000 // in all archives and folders together
	MaxUnpacked = 1 << 30 // bytes of code and nested archives that are inflated; also of one resource
	MaxNesting  = 3       // archives within archives
)

// Input is a file or a folder.
type Input struct {
	Name   string // for messages
	Data   []byte // must not change afterwards: results refer to it
	Folder fs.FS  // if set, Data is not used
	// Implied says that it was not asked for, but is named by the Class-Path of a jar that was.
	Implied bool
	// Followed lists the entries of its own Class-Path whose jars are among the inputs.
	Followed []string
}

// ReadPath returns the file or folder at a path of the host.
func ReadPath(path string) (Input, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return Input{Name: path, Folder: os.DirFS(path)}, nil
	}
	data, err := os.ReadFile(path)
	return Input{Name: path, Data: data}, err
}

// Resource is a file within an archive or a folder. Class files count too.
type Resource struct {
	Origin string // the archive or folder
	Name   string // with slashes, as ClassLoader.getResource takes it
	Size   int64
	Read   func() ([]byte, error) // the caller must not change the bytes

	loaded bool // as code
	stray  bool // it is a class file that its jar does not offer, since it is not where its name says
}

// ClassPath is what a list of inputs holds.
type ClassPath struct {
	Dex       []*dex.File // in search order; class files and smali have been converted
	Resources []Resource  // in search order; a name can occur more than once
	Sources   []Input     // Java source files, which the caller must compile
	MainClass string      // from the first manifest that names one, with dots
	Android   bool        // an input is an APK or an app bundle
	Warnings  []string    // each to be shown once
	// Unfollowed lists the entries of the jars' Class-Path attributes that are not among the inputs.
	Unfollowed []string

	definitions definitions
}

// Load reads inputs into a class path. A class file in an archive that cannot be
// converted is left out with a warning: as on a JVM, it fails only where it is used.
func Load(inputs ...Input) (*ClassPath, error) {
	found, err := Find(uninterrupted, inputs...)
	if err != nil {
		return nil, err
	}
	return found.Convert()
}

// Found is the first half of Load: a class path that has no Dex yet. A caller who has kept that need not Convert.
type Found struct {
	*ClassPath
	loader *loader
}

// Find reads inputs, but converts nothing. It and Convert ask interrupted between files, and end with its error.
func Find(interrupted func() error, inputs ...Input) (Found, error) {
	l, err := gather(interrupted, inputs)
	if err != nil {
		return Found{}, err
	}
	return Found{&l.ClassPath, l}, nil
}

// Convert is the second half of Load.
func (f Found) Convert() (*ClassPath, error) {
	if err := f.loader.convert(); err != nil {
		return nil, err
	}
	return f.ClassPath, nil
}

// Unconverted returns how many class and smali files Convert has to deal with.
func (f Found) Unconverted() (n int) {
	for _, u := range f.loader.units {
		if u.kind != kindDex {
			n++
		}
	}
	return n
}

// IsPlain reports whether each of its dex files can be opened again from its Data alone, as one in a container cannot.
func (f Found) IsPlain() bool {
	isContained := func(u unit) bool { return u.kind == kindDex && u.dex.Version >= containerVersion }
	return !slices.ContainsFunc(f.loader.units, isContained)
}

// containerVersion is the version of dex from which one file can hold several.
const containerVersion = 41

// Digest returns a hash of all that Convert depends on.
func (f Found) Digest() []byte {
	h := sha256.New()
	for _, u := range f.loader.units {
		data := u.data
		if u.kind == kindDex {
			data = u.dex.Data()
		}
		_, _ = fmt.Fprintf(h, "%q %q %d %d %t %t\n", // A hash never fails.
			u.archive, u.name, len(data), u.input.index, u.input.Implied, u.byPath)
		h.Write(data)
	}
	return h.Sum(nil)
}

// loader walks the inputs, and collects their code as units.
type loader struct {
	ClassPath
	units []unit
	// input is the one that is being walked.
	input *source
	// archives names all that have been opened, and wanted what their manifests ask for besides.
	archives, wanted []string
	hidden           hidings
	// strays holds, by jar, the class files that are not where their names say.
	strays      map[string][]string
	entries     int
	unpacked    int64
	interrupted func() error
}

// unit is a file of code.
type unit struct {
	place
	kind  kind
	name  string
	input *source
	data  []byte
	dex   *dex.File
}

// source is an input, with what has been found in it.
type source struct {
	Input
	index   int
	hasJava bool
}

// place is where a file lies, unless it is an input itself.
type place struct {
	archive string // that holds it; empty for a folder
	path    string // within the archive or the folder
	// byPath says that a class counts only if its path is its name, as in a jar.
	byPath bool
	// resource is its index in ClassPath.Resources, if it is in an archive.
	resource int
}

func uninterrupted() error { return nil }

func gather(interrupted func() error, inputs []Input) (*loader, error) {
	l := &loader{interrupted: interrupted, hidden: hidings{}, strays: map[string][]string{}}
	l.definitions = definitions{}
	for i, in := range withoutCopies(inputs) {
		l.input = &source{Input: in, index: i}
		found := len(l.units) + len(l.Sources)
		var err error
		if in.Folder != nil {
			err = l.addFolder(in.Name, in.Folder)
		} else {
			err = l.addFile(in.Name, in.Data, place{}, 0)
		}
		if err != nil {
			return nil, err
		}
		if found == len(l.units)+len(l.Sources) && len(inputs) == 1 { // among others, it can be there for its resources
			return nil, fmt.Errorf("%s: it holds no dex, class, smali or Java files", in.Name)
		}
	}
	l.noteUnfollowed()
	return l, nil
}

// withoutCopies drops each archive that has the bytes of an earlier one, as when a jar that a manifest
// names is also given.
func withoutCopies(inputs []Input) (kept []Input) {
	bySize := map[int][][]byte{}
	for _, in := range inputs {
		if kindOfName(in.Name) == kindZip && in.Folder == nil {
			sameSize := bySize[len(in.Data)]
			if slices.ContainsFunc(sameSize, func(data []byte) bool { return bytes.Equal(data, in.Data) }) {
				continue
			}
			bySize[len(in.Data)] = append(sameSize, in.Data)
		}
		kept = append(kept, in)
	}
	return kept
}

func (l *loader) addUnit(u unit) {
	u.input = l.input
	l.units = append(l.units, u)
}

func (l *loader) warnf(format string, args ...any) {
	l.Warnings = append(l.Warnings, fmt.Sprintf(format, args...))
}

func (l *loader) addFile(name string, data []byte, at place, depth int) error {
	if err := l.interrupted(); err != nil {
		return err
	}
	k, err := identify(name, data)
	switch {
	case err != nil:
		return fmt.Errorf("%s: %w", name, err)
	case k == kindZip:
		return l.addArchive(name, data, depth)
	case k == kindDex:
		return l.addDex(name, data)
	case k == kindJava:
		l.Sources = append(l.Sources, Input{Name: name, Data: data})
		l.input.hasJava = true
	default:
		l.addUnit(unit{kind: k, name: name, place: at, data: data})
	}
	return nil
}

func (l *loader) addDex(name string, data []byte) error {
	files, err := dex.OpenAll(name, data)
	if err != nil {
		return err
	}
	for _, f := range files {
		if err := f.Validate(); err != nil {
			return err
		}
		if !f.ChecksumOK() {
			l.warnf("%s: the checksum is stale, so the file was changed after it was built; using it anyway", f.Name)
		}
		l.addUnit(unit{kind: kindDex, name: f.Name, dex: f})
	}
	return nil
}

func (l *loader) countEntries(name string, n int) error {
	l.entries += n
	if l.entries > MaxEntries {
		return fmt.Errorf("%s: more than the limit of %d entries", name, MaxEntries)
	}
	return nil
}
