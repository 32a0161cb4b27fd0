// Package compiler turns a folder with a text AndroidManifest.xml, res/ and assets/ into an APK without code,
// and into the source of its class R.
//
// It works in three steps. First it reads every file and declares the resources, without looking at their
// values. Then it numbers them. Last it links the values and the XML files, which may now refer to any resource.
// Attributes are linked before the rest, since an attribute's format says what a text such as "12" means.
package compiler

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"time"

	"github.com/dextab/dextab/dex/res"
	"github.com/dextab/dextab/dex/res/bxml"
	"github.com/dextab/dextab/dex/res/config"
	"github.com/dextab/dextab/dex/res/resolve"
	"github.com/dextab/dextab/dex/res/table"
	"github.com/dextab/dextab/dex/res/value"
)

// Output is a compiled app.
type Output struct {
	Package string
	APK     []byte // for res.Open; the same folder gives the same bytes
	Symbols Symbols
}

// R returns the path and the source of the app's class R.
func (o *Output) R() (name string, source []byte) { return o.Symbols.Java(o.Package) }

// Error is a fault in a source file.
type Error struct {
	File  string
	Line  int // or 0
	Cause string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: %s", e.File, e.Cause)
	}
	return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Cause)
}

// maxErrors is how many errors are reported at once.
const maxErrors = 20

type compiler struct {
	name     string
	folder   fs.FS
	pkg      string
	platform *resolve.Resources

	resources  map[resolve.Name]*resource // by type and entry
	styleables map[string][]styleableItem
	formats    map[value.ID]*format
	documents  map[string]document // by their paths in the APK
	files      map[string][]byte   // likewise
	size       int64               // of all that has been read
	entries    int
	errors     []error
}

// document is an XML file that is yet to be linked.
type document struct {
	root *bxml.Node
	file string
}

// IsApp reports whether a folder is one that Compile takes.
func IsApp(folder fs.FS) bool {
	_, err := fs.Stat(folder, res.ManifestName)
	return err == nil
}

// Compile compiles a folder against the table of the platform's resources. Errors are of type *Error, joined,
// and their files start with name. Without a platform, the folder is the platform itself.
func Compile(name string, folder fs.FS, platform *table.Table) (*Output, error) {
	var device config.Config
	device.Axes[config.Version] = res.SDK
	c := &compiler{
		name:       name,
		folder:     folder,
		platform:   resolve.NewSet(platform).On(device),
		resources:  map[resolve.Name]*resource{},
		styleables: map[string][]styleableItem{},
		formats:    map[value.ID]*format{},
		documents:  map[string]document{},
		files:      map[string][]byte{},
	}
	model := table.Model{ID: value.AppPackage}
	if platform == nil {
		model.ID = value.PlatformPackage
	}
	out := &Output{}
	for _, step := range []func(){
		c.readManifest,
		c.readFolders,
		func() { c.number(model.ID) },
		func() {
			model.Resources = c.link()
			out.Symbols = c.symbols()
		},
	} {
		step()
		if len(c.errors) > 0 {
			return nil, errors.Join(c.errors...)
		}
	}
	model.Name = c.pkg
	c.files[res.TableName] = table.Write(model)
	out.Package = c.pkg
	var err error
	out.APK, err = pack(c.files)
	return out, err
}

// place is a line of a source file.
type place struct {
	file string // within the folder
	line int
}

func (p place) at(line int) place { return place{p.file, line} }

func (c *compiler) errorf(at place, format string, args ...any) {
	if len(c.errors) < maxErrors {
		c.errors = append(c.errors, &Error{path.Join(c.name, at.file), at.line, fmt.Sprintf(format, args...)})
	}
}

// link returns the resources with their values, and adds the XML files to c.files.
func (c *compiler) link() (linked []*table.Resource) {

	all := slices.SortedFunc(maps.Values(c.resources), func(a, b *resource) int { return cmp.Compare(a.ID, b.ID) })
	for _, attributes := range []bool{true, false} {
		for _, r := range all {
			if (r.Type == "attr") == attributes {
				c.linkResource(r)
				linked = append(linked, &r.Resource)
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(c.documents)) {
		d := c.documents[name]
		c.linkElement(d.root, d.file)
		c.files[name] = bxml.Write(d.root)
	}
	return linked
}

// pack stores the files as they are, so that reading one copies nothing.
func pack(files map[string][]byte) ([]byte, error) {
	var out bytes.Buffer
	z := zip.NewWriter(&out)
	earliest := time.Date(1980, time.January, 1, 0, 0, 0, 0, time.UTC)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		w, err := z.CreateHeader(&zip.FileHeader{Name: name, Modified: earliest})
		if err == nil {
			_, err = w.Write(files[name])
		}
		if err != nil {
			return nil, err
		}
	}
	err := z.Close()
	return out.Bytes(), err
}
