// Package writer lays out model classes as a dex file. The same classes in the
// same order always give the same bytes, and the classes are not changed.
package writer

import (
	"crypto/sha1"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/adler32"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/model"
)

// ErrOverflow is the cause of the error for classes that do not fit one file.
var ErrOverflow = errors.New("too much for one dex file")

// Split divides classes, in order, into as few runs as each fit one dex file.
func Split(classes []*model.Class) [][]*model.Class {
	var groups [][]*model.Class
	var p pool
	start := 0
	for i, c := range classes {
		p.addClass(c)
		if i > start && p.overflow() != nil {
			groups = append(groups, classes[start:i])
			start = i
			p = pool{}
			p.addClass(c)
		}
	}
	return append(groups, classes[start:])
}

// WriteAll returns as many dex files as the classes need.
func WriteAll(classes []*model.Class) ([][]byte, error) {
	data, err := Write(classes)
	if !errors.Is(err, ErrOverflow) {
		return [][]byte{data}, err
	}
	var files [][]byte
	for _, group := range Split(classes) {
		if data, err = Write(group); err != nil {
			return nil, err
		}
		files = append(files, data)
	}
	return files, nil
}

// Write returns a dex file that defines the classes.
func Write(classes []*model.Class) ([]byte, error) {
	w := &writer{}
	for _, c := range classes {
		w.addClass(c)
		if err := w.overflow(); err != nil {
			return nil, err
		}
	}
	w.sort()
	if err := w.orderClasses(classes); err != nil {
		return nil, err
	}
	w.reserveTables()
	w.writeStrings()
	w.writeTypeLists()
	w.writeArrays()
	w.writeAnnotations()
	if err := w.writeCode(); err != nil {
		return nil, err
	}
	w.writeClassData()
	w.fillTables()
	w.finish()
	return w.out, nil
}

// The item types of the map list.
const (
	mapHeader        = 0x0000
	mapStrings       = 0x0001
	mapTypes         = 0x0002
	mapProtos        = 0x0003
	mapFields        = 0x0004
	mapMethods       = 0x0005
	mapClasses       = 0x0006
	mapCallSites     = 0x0007
	mapMethodHandles = 0x0008
	mapList          = 0x1000
	mapTypeLists     = 0x1001
	mapSetLists      = 0x1002
	mapSets          = 0x1003
	mapClassData     = 0x2000
	mapCode          = 0x2001
	mapStringData    = 0x2002
	mapDebugInfo     = 0x2003
	mapAnnotations   = 0x2004
	mapArrays        = 0x2005
	mapDirectories   = 0x2006
)

type section struct{ kind, count, off uint32 }

// writer appends the data sections in an order in which each points only
// backwards, and then fills in the tables that it reserved at the front.
type writer struct {
	pool
	classes   []*class
	out       []byte
	sections  []section
	shared    map[string]uint32 // the current section's items, by content
	tables    [mapMethodHandles + 1]uint32
	dataStart uint32
}

// item appends an item to the section of its kind, which must be the last, and
// returns its offset.
func (w *writer) item(kind uint32, data []byte) uint32 {
	if aligned := kind <= mapSets || kind == mapCode || kind == mapDirectories; aligned {
		w.out = append(w.out, make([]byte, -len(w.out)&3)...)
	}
	off := uint32(len(w.out))
	if !w.inSection(kind) {
		w.sections = append(w.sections, section{kind, 0, off})
		w.shared = map[string]uint32{}
	}
	w.sections[len(w.sections)-1].count++
	w.out = append(w.out, data...)
	return off
}

func (w *writer) inSection(kind uint32) bool {
	return len(w.sections) > 0 && w.sections[len(w.sections)-1].kind == kind
}

// sharedItem is item, but stores equal items once.
func (w *writer) sharedItem(kind uint32, data []byte) uint32 {
	off, ok := w.shared[string(data)]
	if !ok || !w.inSection(kind) {
		off = w.item(kind, data)
		w.shared[string(data)] = off
	}
	return off
}

func appendWords(b []byte, words ...uint32) []byte {
	for _, v := range words {
		b = binary.LittleEndian.AppendUint32(b, v)
	}
	return b
}

// put overwrites words that were reserved at off.
func (w *writer) put(off uint32, words ...uint32) { appendWords(w.out[:off], words...) }

func (w *writer) tableSizes() [mapMethodHandles + 1]int {
	return [...]int{
		1, len(w.strings.keys), len(w.types.keys), len(w.protos.keys), len(w.fields.keys), len(w.methods.keys),
		len(w.classes), len(w.sites.keys), len(w.handles.keys),
	}
}

var tableItemSizes = [...]int{dex.HeaderSize, 4, 4, 12, 8, 8, 32, 4, 8}

func (w *writer) reserveTables() {
	for kind, n := range w.tableSizes() {
		if n > 0 {
			w.tables[kind] = w.item(uint32(kind), make([]byte, n*tableItemSizes[kind]))
			w.sections[len(w.sections)-1].count = uint32(n)
		}
	}
	w.dataStart = uint32(len(w.out))
}

// entry returns the offset of a table's i'th entry.
func (w *writer) entry(kind, i int) uint32 { return w.tables[kind] + uint32(i*tableItemSizes[kind]) }

func (w *writer) writeStrings() {
	var b []byte
	for i, s := range w.strings.keys {
		b = append(append(appendULEB(b[:0], uint32(dex.UTF16Len(s))), s...), 0)
		w.put(w.entry(mapStrings, i), w.item(mapStringData, b))
	}
}

func (w *writer) typeList(types []uint32) uint32 {
	if len(types) == 0 {
		return 0
	}
	b := appendWords(nil, uint32(len(types)))
	for _, t := range types {
		b = binary.LittleEndian.AppendUint16(b, uint16(t))
	}
	return w.sharedItem(mapTypeLists, b)
}

func (w *writer) writeTypeLists() {
	for i, proto := range w.protos.keys {
		types := w.protoTypes(proto)
		w.put(w.entry(mapProtos, i), w.strings.index[shorty(proto)], types[0], w.typeList(types[1:]))
	}
	for _, c := range w.classes {
		var types []uint32
		for _, t := range c.Interfaces {
			types = append(types, w.types.index[t])
		}
		c.interfacesOff = w.typeList(types)
	}
}

func (w *writer) writeArrays() {
	for i, site := range w.sites.keys {
		w.put(w.entry(mapCallSites, i), w.item(mapArrays, w.appendArray(nil, siteValues(site))))
	}
	for _, c := range w.classes {
		if values := c.staticValues(); len(values) > 0 {
			c.staticValuesOff = w.sharedItem(mapArrays, w.appendArray(nil, values))
		}
	}
}

func (w *writer) fillTables() {
	for i, t := range w.types.keys {
		w.put(w.entry(mapTypes, i), w.strings.index[t])
	}
	for i, f := range w.fields.keys {
		w.put(w.entry(mapFields, i), w.types.index[f.class]|w.types.index[f.typ]<<16, w.strings.index[f.name])
	}
	for i, m := range w.methods.keys {
		w.put(w.entry(mapMethods, i), w.types.index[m.class]|w.protos.index[m.typ]<<16, w.strings.index[m.name])
	}
	for i, h := range w.handles.keys {
		target := model.Ref{Class: h.class, Name: h.name, Type: h.typ}
		w.put(w.entry(mapMethodHandles, i), uint32(h.kind), w.indexOf(h.kind.MemberKind(), &target))
	}
	for i, c := range w.classes {
		super := optionalIndex(&w.types, c.Super)
		source := optionalIndex(&w.strings, c.SourceFile)
		w.put(w.entry(mapClasses, i), w.types.index[c.Name], c.Access, super, c.interfacesOff,
			source, c.annotationsOff, c.dataOff, c.staticValuesOff)
	}
}

// version returns the oldest version from 038 on that can hold the classes.
// Older ones cannot hold default methods together with invoke-custom.
func (w *writer) version() int {
	spaced := func(s string) bool { return strings.ContainsAny(s, " \u00a0\u202f") }
	named := func(m member) bool { return spaced(m.name) }
	switch {
	case slices.ContainsFunc(w.types.keys, spaced),
		slices.ContainsFunc(w.fields.keys, named),
		slices.ContainsFunc(w.methods.keys, named):
		return 40
	case w.constHandles:
		return 39
	}
	return 38
}

func (w *writer) finish() {
	mapOff := w.item(mapList, nil)
	w.out = appendWords(w.out, uint32(len(w.sections)))
	for _, s := range w.sections {
		w.out = appendWords(w.out, s.kind, s.count, s.off)
	}
	size := uint32(len(w.out))
	header := []uint32{size, dex.HeaderSize, dex.EndianTag, 0, 0, mapOff}
	for kind := mapStrings; kind <= mapClasses; kind++ {
		header = append(header, uint32(w.tableSizes()[kind]), w.tables[kind])
	}
	w.put(0x20, append(header, size-w.dataStart, w.dataStart)...)
	copy(w.out[mapHeader:], fmt.Sprintf("dex\n%03d\x00", w.version()))
	signature := sha1.Sum(w.out[0x20:])
	copy(w.out[12:], signature[:])
	w.put(8, adler32.Checksum(w.out[12:]))
}
