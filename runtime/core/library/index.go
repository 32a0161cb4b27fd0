// Package library reads the class library: a folder of assets that package build makes from a JDK.
//
// The index is the one asset with a fixed name. It names all the others, which are named by
// their content and so can be cached for good: dex chunks, packs of resources and boot images.
// Opening an index takes constant time, and a look-up is a binary search in its bytes.
package library

import (
	"encoding/binary"
	"errors"
	"fmt"
	"iter"
	"strings"
)

// IndexName is the asset that names all the others.
const IndexName = "index.bin"

const magic = "dextab library\n\x00"

// FormatVersion changes whenever the index is stored in another way.
const FormatVersion = 3

// The tables of an index, in the order in which they are stored.
const (
	factsTable     = iota // a fact's name -> its text
	chunksTable           // a chunk's number, big-endian -> its asset
	classesTable          // a descriptor -> its chunk's number
	packagesTable         // a package -> whether it is exported, then its module
	resourcesTable        // module/path -> offset, length, then the asset
	tableCount
)

// The keys of the facts table.
const (
	jdkVersionFact = "jdk"
	modulesFact    = "modules"
	imageFact      = "image"
	javacImageFact = "javac image"
	bootCodeFact   = "boot code for " // and an ISA
)

// Home stands in place of a module for the files of java.home, such as "lib/tzdb.dat".
const Home = "java.home"

// Stubs stands in place of a module too, for the class files that a compiler reads. Each path is a package,
// such as "java/lang".
const Stubs = "stubs"

// AccWasNative marks a method of the library that has our code in place of a native, so that
// reflection can show it as the JDK declares it. Dex gives this bit no meaning for a method.
const AccWasNative = 0x2000

// AccHidden marks a method of the library whose frames HotSpot leaves out of stack traces. It is another such bit.
const AccHidden = 0x4000

// Index is a view of an index's bytes, which must not change.
type Index struct {
	tables [tableCount]table
}

// Package is a package of one of the library's modules.
type Package struct {
	Name     string // such as "java/lang"
	Module   string
	Exported bool // to every module
}

// Resource is the place of a file inside an asset.
type Resource struct {
	Asset          string
	Offset, Length int
}

// Read returns the file's bytes, given a way to get its asset.
func (r Resource) Read(get func(asset string) ([]byte, error)) ([]byte, error) {
	asset, err := get(r.Asset)
	if err != nil {
		return nil, err
	}
	if r.Offset+r.Length > len(asset) {
		return nil, fmt.Errorf("the library is damaged: %s is too short", r.Asset)
	}
	return asset[r.Offset:][:r.Length], nil
}

var errDamaged = errors.New("the library's index is damaged")

// Open checks the outline of an index.
func Open(index []byte) (*Index, error) {
	if len(index) < len(magic)+4 || string(index[:len(magic)]) != magic {
		return nil, errors.New("the library's index is not an index")
	}
	if version := binary.LittleEndian.Uint32(index[len(magic):]); version != FormatVersion {
		return nil, fmt.Errorf("the library has format %d, but this runtime reads format %d", version, FormatVersion)
	}
	x := new(Index)
	rest := index[len(magic)+4:]
	for i := range x.tables {
		var ok bool
		x.tables[i], rest, ok = cutTable(rest)
		if !ok {
			return nil, errDamaged
		}
	}
	if len(rest) != 0 {
		return nil, errDamaged
	}
	return x, nil
}

func (x *Index) fact(name string) string {
	value, _ := x.tables[factsTable].find(name)
	return string(value)
}

// JDKVersion returns the version of the JDK that the library was built from, such as "25.0.1".
func (x *Index) JDKVersion() string { return x.fact(jdkVersionFact) }

// ImageName returns the asset that holds the boot image, or "" if the library has none.
func (x *Index) ImageName() string { return x.fact(imageFact) }

// BootCodeName returns the asset that holds the boot image's code for an instruction set, or "".
func (x *Index) BootCodeName(isa string) string { return x.fact(bootCodeFact + isa) }

// JavacImageName returns the asset that holds the image in which javac is ready, or "".
func (x *Index) JavacImageName() string { return x.fact(javacImageFact) }

// Modules returns the names of the modules, java.base first.
func (x *Index) Modules() []string { return strings.Fields(x.fact(modulesFact)) }

// ChunkCount returns the number of dex chunks.
func (x *Index) ChunkCount() int { return x.tables[chunksTable].count }

// ChunkName returns the asset that holds a chunk, which is one dex file.
func (x *Index) ChunkName(chunk int) string {
	name, _ := x.tables[chunksTable].find(chunkKey(chunk))
	return string(name)
}

func chunkKey(chunk int) string { return string(binary.BigEndian.AppendUint16(nil, uint16(chunk))) }

// FindClass returns the chunk that defines a class, given as "Ljava/lang/String;". For the class of a lambda, it
// returns the only chunk that can.
func (x *Index) FindClass(descriptor string) (chunk int, ok bool) {
	value, _ := x.tables[classesTable].find(listedAs(descriptor))
	if len(value) != 2 {
		return 0, false
	}
	chunk = int(binary.BigEndian.Uint16(value))
	return chunk, chunk < x.ChunkCount()
}

// listedAs returns the key of a class. The dexer puts a lambda beside its host, so the host's entry serves both.
func listedAs(descriptor string) string {
	if host, _, isLambda := strings.Cut(descriptor, "$$Lambda$"); isLambda {
		return host + ";"
	}
	return descriptor
}

// FindPackage returns a package, given as "java/lang".
func (x *Index) FindPackage(name string) (Package, bool) {
	value, _ := x.tables[packagesTable].find(name)
	return decodePackage(name, value)
}

// Packages yields every package, in order of name.
func (x *Index) Packages() iter.Seq[Package] {
	return func(yield func(Package) bool) {
		for name, value := range x.tables[packagesTable].from("") {
			if p, ok := decodePackage(name, value); ok && !yield(p) {
				return
			}
		}
	}
}

func decodePackage(name string, value []byte) (Package, bool) {
	if len(value) == 0 {
		return Package{}, false
	}
	return Package{Name: name, Module: string(value[1:]), Exported: value[0] != 0}, true
}

// FindResource returns a file of a module or of Home. Of the class files, only those that
// the JDK itself reads are kept.
func (x *Index) FindResource(module, path string) (Resource, bool) {
	value, _ := x.tables[resourcesTable].find(module + "/" + path)
	return decodeResource(value)
}

// Resources yields the files of a module or of Home, in order of path.
func (x *Index) Resources(module string) iter.Seq2[string, Resource] {
	return func(yield func(string, Resource) bool) {
		for key, value := range x.tables[resourcesTable].from(module + "/") {
			path, inModule := strings.CutPrefix(key, module+"/")
			if r, ok := decodeResource(value); !inModule || ok && !yield(path, r) {
				return
			}
		}
	}
}

func decodeResource(value []byte) (Resource, bool) {
	if len(value) < 8 {
		return Resource{}, false
	}
	offset := binary.LittleEndian.Uint32(value)
	length := binary.LittleEndian.Uint32(value[4:])
	return Resource{Asset: string(value[8:]), Offset: int(offset), Length: int(length)}, true
}
