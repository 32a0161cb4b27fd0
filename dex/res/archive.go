package res

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/dex/res/bxml"
	"github.com/dextab/dextab/dex/res/manifest"
	"github.com/dextab/dextab/dex/res/proto"
	"github.com/dextab/dextab/dex/res/signing"
	"github.com/dextab/dextab/dex/res/table"
)

// The names of files in an APK, and in a module of a bundle.
const (
	ManifestName = "AndroidManifest.xml"
	TableName    = "resources.arsc"

	manifestInModule = "manifest/" + ManifestName
	tableInModule    = "resources.pb"
)

// The limits, in bytes, on the files that are parsed.
const (
	MaxTable = 256 << 20
	MaxXML   = 16 << 20 // also of a signature
)

// Archive is an APK, or a module of a bundle that is made to look like one.
type Archive struct {
	Name  string // for messages
	Split string // empty for the base
	Data  []byte // the APK; nil for a module

	files map[string]container.Resource
	table *table.Table
}

// OpenArchive opens one APK, without reading its manifest.
func OpenArchive(name string, data []byte) (*Archive, error) {
	files, err := container.Entries(name, data)
	return newArchive(name, data, files), err
}

func newArchive(name string, data []byte, files []container.Resource) *Archive {
	a := &Archive{Name: name, Data: data, files: make(map[string]container.Resource, len(files))}
	for _, r := range files {
		a.files[r.Name] = r
	}
	return a
}

// modulesOf returns the modules of a bundle. Each has the bundle's signature.
func modulesOf(name string, files []container.Resource) (modules []*Archive) {
	byName := map[string]*Archive{}
	for _, r := range files {
		if module, inModule, _ := strings.Cut(r.Name, "/"); inModule == manifestInModule && byName[module] == nil {
			byName[module] = newArchive(name+"!"+module, nil, nil)
			modules = append(modules, byName[module])
		}
	}
	for _, r := range files {
		module, inModule, _ := strings.Cut(r.Name, "/")
		switch a := byName[module]; {
		case signing.IsJarSignature(r.Name):
			byName["base"].files[r.Name] = r
		case a == nil:
		case inModule == manifestInModule:
			a.files[ManifestName] = r
		default:
			a.files[strings.TrimPrefix(inModule, "root/")] = r
		}
	}
	return modules
}

func (a *Archive) isModule() bool { return a.Data == nil }

// Names returns the names of its files, in order.
func (a *Archive) Names() []string { return slices.Sorted(maps.Keys(a.files)) }

// Has reports whether it holds a file.
func (a *Archive) Has(name string) bool {
	_, ok := a.files[name]
	return ok
}

// Size returns how many bytes a file claims to have, up to a little more than Read accepts.
func (a *Archive) Size(name string) int64 {
	return int64(min(uint64(a.files[name].Size), container.MaxUnpacked+1))
}

// Read returns a file, such as "assets/words.txt". The caller must not change the bytes.
func (a *Archive) Read(name string) ([]byte, error) {
	r, ok := a.files[name]
	if !ok {
		return nil, fmt.Errorf("%s!%s: %w", a.Name, name, fs.ErrNotExist)
	}
	data, err := r.Read()
	if err != nil {
		return nil, fmt.Errorf("%s!%s: %w", a.Name, name, err)
	}
	return data, nil
}

func (a *Archive) readWithin(name string, limit int64) ([]byte, error) {
	if a.Size(name) > limit {
		return nil, fmt.Errorf("%s!%s: it is larger than the limit of %d bytes", a.Name, name, limit)
	}
	return a.Read(name)
}

// XML returns the root element of a compiled file, such as "res/layout/main.xml".
func (a *Archive) XML(name string) (*bxml.Node, error) {
	data, err := a.readWithin(name, MaxXML)
	switch {
	case err != nil:
		return nil, err
	case a.isModule():
		return proto.XML(a.Name+"!"+name, data)
	}
	return bxml.Parse(a.Name+"!"+name, data)
}

// Table returns its resource table, or nil if it has none.
func (a *Archive) Table() (*table.Table, error) {
	if a.table != nil {
		return a.table, nil
	}
	name := TableName
	if a.isModule() {
		name = tableInModule
	}
	data, err := a.readWithin(name, MaxTable)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err == nil && a.isModule() {
		data, err = proto.Table(a.Name+"!"+name, data)
	}
	if err == nil {
		a.table, err = table.Parse(a.Name+"!"+name, data)
	}
	return a.table, err
}

func (a *Archive) readManifest(resolve manifest.Resolver) (*manifest.Manifest, error) {
	root, err := a.XML(ManifestName)
	if err != nil {
		return nil, err
	}
	m, err := manifest.Read(root, resolve)
	if err != nil {
		return nil, fmt.Errorf("%s!%s: %w", a.Name, ManifestName, err)
	}
	return m, nil
}

// Signers returns the certificates of the newest scheme by which it is signed, as Android takes them.
func (a *Archive) Signers() (signing.Signers, error) {
	signers, err := signing.FromBlock(a.Name, a.Data)
	if err != nil || signers.Scheme != 0 {
		return signers, err
	}
	for _, name := range a.Names() {
		if !signing.IsJarSignature(name) {
			continue
		}
		data, err := a.readWithin(name, MaxXML)
		if err == nil {
			data, err = signing.FromJarSignature(a.Name+"!"+name, data)
		}
		if err != nil {
			return signing.Signers{}, err
		}
		signers.Scheme = 1
		signers.Certificates = append(signers.Certificates, data)
	}
	return signers, nil
}
