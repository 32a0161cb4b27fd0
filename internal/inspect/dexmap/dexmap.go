// Package dexmap says what each byte of a dex file is for: section by section, item by item and
// field by field, under the names that the format's specification gives them.
//
// The file has been validated, but only for what its classes reach. So a section that makes no
// sense ends its listing with an error, and an index out of range is shown as such.
package dexmap

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/dump"
	"github.com/dextab/dextab/runtime/tools/debug"
)

// A page ends with the item that takes it past pageFields. Of a huge item, it shows only the start.
const (
	pageFields = 150
	maxFields  = 1500
	maxBytes   = 16 << 10
)

// Section is an entry of the file's map list.
type Section struct {
	Name   string `json:"name"`
	Count  uint32 `json:"count"`
	Offset uint32 `json:"offset"`
	// Bytes reaches to the next section, padding included.
	Bytes uint32 `json:"bytes"`

	kind kind
}

// Cursor names an item of a section. The zero Cursor is its first.
type Cursor struct {
	Index  uint32 `json:"index"`
	Offset uint32 `json:"offset"`
}

// Page is a run of items, and their bytes.
type Page struct {
	Items  []Item  `json:"items"`
	Offset uint32  `json:"offset"`
	Bytes  []byte  `json:"bytes"`
	Next   *Cursor `json:"next,omitempty"`
}

// Item is one item of a section.
type Item struct {
	Title  string  `json:"title"`
	Fields []Field `json:"fields"`
	// Cut says that it has more fields than are shown.
	Cut bool `json:"cut,omitempty"`
}

// Field is a run of bytes with one meaning.
type Field struct {
	// Place is the source of an instruction, or of a position in debug information.
	debug.Place
	Offset   uint32   `json:"offset"`
	Length   uint32   `json:"length"`
	Name     string   `json:"name"`
	Encoding Encoding `json:"encoding"`
	Value    string   `json:"value"`
}

// Encoding is how a field is written, by the name of its type in the specification.
type Encoding string

// The encodings.
const (
	UByte     Encoding = "ubyte"
	UShort    Encoding = "ushort"
	UInt      Encoding = "uint"
	UBytes    Encoding = "ubyte[]"
	UShorts   Encoding = "ushort[]"
	ULEB128   Encoding = "uleb128"
	ULEB128P1 Encoding = "uleb128p1"
	SLEB128   Encoding = "sleb128"
	MUTF8     Encoding = "mutf8"
)

// Map reads one file.
type Map struct {
	Sections []Section
	// Lined, if set before any page is read, holds the classes that were made from smali, with the
	// lines of that smali as their debug information. Code is then tied to those.
	Lined *dex.File

	file    *dex.File
	lister  *dump.Lister
	sources []string
	// owners holds the method or class that each code, debug or class data item belongs to, by offset.
	owners map[uint32]owner
}

type owner struct {
	name, source string
	// lined is the same code in Map.Lined, if it is there.
	lined *dex.Code
}

// New reads a file's map list. Sources names the files that its code may have come from.
func New(file *dex.File, sources []string) *Map {
	m, data := &Map{file: file, lister: dump.NewLister(file), sources: sources}, file.Data()
	u32 := func(offset uint32) uint32 { return binary.LittleEndian.Uint32(data[offset:]) }
	list := file.MapOffset()
	for i := range u32(list) {
		entry := list + 4 + 12*i
		if k, ok := kindOf(u32(entry) & 0xffff); ok && u32(entry+8) < uint32(len(data)) {
			section := Section{Name: k.name, Count: u32(entry + 4), Offset: u32(entry + 8), kind: k}
			m.Sections = append(m.Sections, section)
		}
	}
	slices.SortStableFunc(m.Sections, func(a, b Section) int { return cmp.Compare(a.Offset, b.Offset) })
	end := uint32(len(data))
	for i := range slices.Backward(m.Sections) {
		s := &m.Sections[i]
		s.Bytes = end - s.Offset
		end = s.Offset
	}
	return m
}

// Page returns a section's items from a cursor on.
func (m *Map) Page(section int, from Cursor) (*Page, error) {
	if section < 0 || section >= len(m.Sections) {
		return nil, errors.New("there is no such section")
	}
	s := m.Sections[section]
	r := &reader{Map: m, pos: max(from.Offset, s.Offset), end: s.Offset + s.Bytes}
	r.start = min(r.pos, r.end)
	r.shownEnd = min(r.pos, r.end)
	page, index := &Page{Items: []Item{}, Offset: r.start}, from.Index
	for ; index < s.Count && r.shown < pageFields && r.pos-r.start < maxBytes/2; index++ {
		r.pos += -r.pos & (s.kind.alignment - 1)
		r.item = Item{Title: fmt.Sprint("#", index), Fields: []Field{}}
		r.number = index
		owner := m.ownerOf(r.pos)
		r.item.Title = cmp.Or(dex.ToUTF8(owner.name), r.item.Title)
		r.source = owner.source
		s.kind.read(r)
		if r.bad {
			return nil, fmt.Errorf("%s %d is malformed, or runs past the end of its section", s.Name, index)
		}
		page.Items = append(page.Items, r.item)
	}
	if index < s.Count {
		page.Next = &Cursor{index, r.pos}
	}
	page.Bytes = m.file.Data()[r.start:min(r.shownEnd, r.start+maxBytes)]
	return page, nil
}

// linedMethods returns the smali file of a class and the code of its methods, if it is in Lined.
func (m *Map) linedMethods(class string) (source string, codes map[dex.MethodRef]dex.Code) {
	if m.Lined == nil {
		return "", nil
	}
	index, ok := m.Lined.FindClassDef(class)
	if !ok {
		return "", nil
	}
	def := m.Lined.ClassDef(index)
	codes = map[dex.MethodRef]dex.Code{}
	for _, method := range m.Lined.ClassData(def.ClassDataOff).Methods() {
		if method.CodeOff != 0 {
			codes[m.Lined.MethodRef(method.Index)] = m.Lined.Code(method.CodeOff)
		}
	}
	return debug.SourceOf(m.sources, m.Lined, def), codes
}

func (m *Map) ownerOf(offset uint32) owner {
	if f := m.file; m.owners == nil {
		m.owners = map[uint32]owner{}
		for i := range f.NumClassDefs() {
			def := f.ClassDef(i)
			class := owner{name: dex.PrettyType(f.Type(def.Class)), source: debug.SourceOf(m.sources, f, def)}
			m.owners[def.ClassDataOff] = class
			smali, lined := m.linedMethods(f.Type(def.Class))
			for _, method := range f.ClassData(def.ClassDataOff).Methods() {
				if method.CodeOff != 0 {
					name := class.name + "." + f.String(f.Method(method.Index).Name)
					member := owner{name: name, source: class.source}
					m.owners[f.Code(method.CodeOff).DebugInfoOff] = member
					if code, ok := lined[f.MethodRef(method.Index)]; ok {
						member = owner{name, smali, &code}
					}
					m.owners[method.CodeOff] = member
				}
			}
		}
		delete(m.owners, 0)
	}
	return m.owners[offset]
}
