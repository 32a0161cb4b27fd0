// Package table reads and writes resources.arsc, the table of an app's resources.
//
// A table has packages, a package has types such as "string", and a type has a variant for each
// configuration in which any of its entries has a value. Parse reads only the headers of those. An entry is
// read, and checked, when it is asked for. A Table is not for use by several goroutines at once.
package table

import (
	"slices"
	"unicode/utf16"

	"github.com/dextab/dextab/dex/res/chunk"
	"github.com/dextab/dextab/dex/res/config"
	"github.com/dextab/dextab/dex/res/value"
)

// The sizes of headers, and of the records that follow some of them.
const (
	tableHeader      = 12
	oldPackageHeader = 284
	packageHeader    = 288
	specHeader       = 16
	configAt         = 20 // in the header of a variant
	listHeader       = 12 // of libraries and of aliases
	nameUnits        = 128
	librarySize      = 4 + 2*nameUnits
	aliasSize        = 8
)

// Table is a resource table.
type Table struct {
	Strings  *chunk.Pool // what values of type String refer to
	Packages []*Package
}

// Package is the resources of an app, a feature or a library.
type Package struct {
	ID    uint8
	Name  string
	Types map[uint8]*Type
	// Libraries names the packages that it refers to, by the numbers that they had when it was built.
	Libraries map[uint8]string
	// Aliases gives the final IDs of resources that had staged ones while their Android was a preview.
	Aliases map[value.ID]value.ID

	typeNames, keys *chunk.Pool
	typeOffset      uint8 // how many numbers of types are left out before the first name
}

// Type is the resources of one kind in a package.
type Type struct {
	ID       uint8
	Name     string
	Variants []*Variant

	pkg     *Package
	flags   chunk.Bytes       // a word for each entry
	indices map[string]uint16 // by name; made on first use
}

// Parse opens a table. The data must not change afterwards.
func Parse(name string, data []byte) (*Table, error) {
	root, err := chunk.Read(chunk.Bytes{File: name, Data: data})
	if err != nil {
		return nil, err
	}
	if root.Type != chunk.Table {
		return nil, root.Errorf(0, "it is not a resource table")
	}
	if err := root.NeedHeader(tableHeader, "the table"); err != nil {
		return nil, err
	}
	t := &Table{}
	for c, err := range root.Children() {
		switch {
		case err != nil:
		case c.Type == chunk.StringPool && t.Strings == nil:
			t.Strings, err = chunk.ReadPool(c)
		case c.Type == chunk.TablePackage:
			err = t.addPackage(c)
		}
		if err != nil {
			return nil, err
		}
	}
	if t.Strings == nil {
		return nil, root.Errorf(root.HeaderSize, "the table has no strings")
	}
	return t, nil
}

func (t *Table) addPackage(c chunk.Chunk) error {
	if err := c.NeedHeader(oldPackageHeader, "a package"); err != nil {
		return err
	}
	p := &Package{
		ID:        uint8(c.U32(8)),
		Name:      readName(c.From(12)),
		Types:     map[uint8]*Type{},
		Libraries: map[uint8]string{},
		Aliases:   map[value.ID]value.ID{},
	}
	if c.HeaderSize >= packageHeader {
		p.typeOffset = uint8(c.U32(284))
	}
	var err error
	if p.typeNames, err = poolAt(c, 268); err != nil {
		return err
	}
	if p.keys, err = poolAt(c, 276); err != nil {
		return err
	}
	for child, err := range c.Children() {
		if err == nil {
			err = p.add(child)
		}
		if err != nil {
			return err
		}
	}
	t.Packages = append(t.Packages, p)
	return nil
}

// poolAt opens the pool whose offset is in a field of a package's header. Other pools are decoys.
func poolAt(pkg chunk.Chunk, field int) (*chunk.Pool, error) {
	c, err := chunk.Read(pkg.From(int(pkg.U32(field))))
	if err != nil || c.Type != chunk.StringPool {
		return nil, pkg.Errorf(field, "a package's names are not where its header says")
	}
	return chunk.ReadPool(c)
}

func readName(b chunk.Bytes) string {
	var units []uint16
	for i := 0; i < nameUnits && b.U16(2*i) != 0; i++ {
		units = append(units, b.U16(2*i))
	}
	return string(utf16.Decode(units))
}

// add ignores a chunk that it does not know, as Android does.
func (p *Package) add(c chunk.Chunk) error {
	switch c.Type {
	case chunk.TableTypeSpec:
		return p.addType(c)
	case chunk.TableType:
		return p.addVariant(c)
	case chunk.TableLibrary:
		return eachRecord(c, librarySize, func(b chunk.Bytes) { p.Libraries[b.U8(0)] = readName(b.From(4)) })
	case chunk.TableStagedAlias:
		return eachRecord(c, aliasSize, func(b chunk.Bytes) { p.Aliases[value.ID(b.U32(0))] = value.ID(b.U32(4)) })
	}
	return nil
}

func eachRecord(c chunk.Chunk, size int, visit func(chunk.Bytes)) error {
	if err := c.NeedHeader(listHeader, "a list"); err != nil {
		return err
	}
	count := c.U32(8)
	if !c.Has(c.HeaderSize, count, size) {
		return c.Errorf(8, "a list of %d records runs past its chunk", count)
	}
	for i := range int(count) {
		visit(c.From(c.HeaderSize + i*size))
	}
	return nil
}

func (p *Package) addType(c chunk.Chunk) error {
	if err := c.NeedHeader(specHeader, "a type"); err != nil {
		return err
	}
	t := &Type{ID: c.U8(8), pkg: p, flags: c.Body()}
	count := c.U32(12)
	switch {
	case t.ID == 0:
		return c.Errorf(8, "a type has the number 0")
	case count > maxEntries || !t.flags.Has(0, count, 4):
		return c.Errorf(12, "a type has no room for %d entries", count)
	case p.Types[t.ID] != nil:
		return nil // Android keeps the first.
	}
	t.flags.Data = t.flags.Data[:4*count]
	t.Name, _ = p.typeNames.String(uint32(t.ID - p.typeOffset - 1)) // Its resources can be used without a name.
	p.Types[t.ID] = t
	return nil
}

// Len returns how many entries the type has room for.
func (t *Type) Len() int { return len(t.flags.Data) / 4 }

// isPublic is a flag of an entry in its type. The low flags are its config.Changes.
const (
	isPublic    = 0x40000000
	changesMask = 0x00ffffff
)

// IsPublic reports whether other packages may refer to an entry.
func (t *Type) IsPublic(index uint16) bool { return t.flags.U32(4*int(index))&isPublic != 0 }

// Changes returns the aspects of a device on which an entry's value depends.
func (t *Type) Changes(index uint16) config.Changes {
	return config.Changes(t.flags.U32(4*int(index)) & changesMask)
}

// EntryName returns an entry's name. It is empty if there is no such entry, or its name is unreadable.
func (t *Type) EntryName(index uint16) string {
	for _, v := range t.Variants {
		if e, found, _ := v.Entry(index); found {
			name, _ := t.pkg.keys.String(e.key)
			return name
		}
	}
	return ""
}

// Find returns the index of the entry that has a name.
func (t *Type) Find(name string) (index uint16, found bool) {
	if t.indices == nil {
		t.indices = map[string]uint16{}
		for _, v := range slices.Backward(t.Variants) {
			t.learnNames(v)
		}
	}
	index, found = t.indices[name]
	return index, found
}

// maxName is the length of the longest name that Find knows. It bounds the work on a table that repeats a huge one.
const maxName = 4096

func (t *Type) learnNames(v *Variant) {
	for index := range v.Indices() {
		e, found, _ := v.Entry(index) // One that is malformed says so when it is used.
		if name, err := t.pkg.keys.String(e.key); found && err == nil && len(name) <= maxName {
			t.indices[name] = index
		}
	}
}
