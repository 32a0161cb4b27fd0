// Package dex reads the Dalvik executable format, versions 035 to 041, and
// holds the one opcode table that every other package uses.
//
// A File is a view of bytes that must not change while it, or a string or code
// slice taken from it, is in use. Open checks only the header, and nothing is
// parsed ahead of use. The accessors return no errors: they assume a
// well-formed file and indices in range. Validate establishes that for a file
// that is not trusted; the instructions themselves are left to the verifier.
//
// Strings are MUTF-8, as in the file, held in Go strings.
package dex

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/adler32"
)

// NoIndex stands for an absent string, type or other index.
const NoIndex = ^uint32(0)

// Facts of the header.
const (
	MinVersion       = 35
	MaxVersion       = 41
	HeaderSize       = 0x70
	EndianTag        = 0x12345678
	containerVersion = 41 // from here on, several dex files can share one physical file
	containerHeader  = 0x78
)

// Error is a fault in a dex file.
type Error struct {
	File   string
	Offset uint32
	Cause  string
}

func (e *Error) Error() string {
	return fmt.Sprintf("%s: bad dex file at offset %#x: %s", e.File, e.Offset, e.Cause)
}

// section is a table of fixed-size items.
type section struct{ size, off uint32 }

// File is one dex file.
type File struct {
	Name    string // for messages
	Version int

	data   []byte // the whole container: offsets count from its start
	header uint32
	size   uint32
	mapOff uint32

	strings, types, protos, fields, methods, classDefs section
	callSites, methodHandles                           section

	classes classIndex
}

// HasMagic reports whether data starts as a dex file does.
func HasMagic(data []byte) bool { return bytes.HasPrefix(data, []byte("dex\n")) }

// Open returns the (first) dex file in data, in constant time.
func Open(name string, data []byte) (*File, error) { return openAt(name, data, 0) }

// OpenAll returns every dex file in data: one, or more in a version 041 container.
func OpenAll(name string, data []byte) ([]*File, error) {
	var files []*File
	for header, member := uint32(0), name; ; member = fmt.Sprintf("%s!%d", name, len(files)+1) {
		f, err := openAt(member, data, header)
		if err != nil {
			return nil, err
		}
		files = append(files, f)
		header += f.size
		if int(header) >= len(f.data) {
			return files, nil
		}
	}
}

func openAt(name string, data []byte, header uint32) (*File, error) {
	f := &File{Name: name, data: data, header: header}
	if err := f.readHeader(); err != nil {
		return nil, err
	}
	if err := f.readSections(); err != nil {
		return nil, err
	}
	return f, nil
}

func (f *File) errorf(off uint32, format string, args ...any) error {
	return &Error{f.Name, off, fmt.Sprintf(format, args...)}
}

func (f *File) readHeader() error {
	h := f.data[f.header:]
	if !HasMagic(h) {
		return f.errorf(f.header, "it does not start with the dex magic number")
	}
	if len(h) < HeaderSize {
		return f.errorf(f.header, "truncated: %d bytes cannot hold the header", len(h))
	}
	if h[4] == '0' && h[5]-'0' < 10 && h[6]-'0' < 10 && h[7] == 0 {
		f.Version = int(h[5]-'0')*10 + int(h[6]-'0')
	}
	if f.Version < MinVersion || f.Version > MaxVersion {
		return f.errorf(f.header+4, "version %q is not supported (035 to 041 are)", h[4:7])
	}
	if tag := f.u32(f.header + 0x28); tag != EndianTag {
		return f.errorf(f.header+0x28, "endian tag %#x is not little-endian", tag)
	}
	f.size = f.u32(f.header + 0x20)
	total, least := f.size, uint32(HeaderSize)
	if f.Version >= containerVersion {
		least = containerHeader
		if len(h) < containerHeader {
			return f.errorf(f.header, "truncated: %d bytes cannot hold the header", len(h))
		}
		total = f.u32(f.header + 0x70)
	}
	if uint64(total) > uint64(len(f.data)) {
		return f.errorf(f.header+0x20, "truncated: the header gives %d bytes, the file has %d", total, len(f.data))
	}
	if f.size < least || uint64(f.header)+uint64(f.size) > uint64(total) {
		return f.errorf(f.header+0x20, "impossible file size %d", f.size)
	}
	f.data = f.data[:total:total]
	return nil
}

// The map list types of the two tables that the header does not name.
const (
	mapCallSites     = 7
	mapMethodHandles = 8
	maxMapItems      = 64 // the format has about twenty kinds, each listed once
)

func (f *File) readSections() error {
	f.mapOff = f.u32(f.header + 0x34)
	if !f.holds(f.mapOff, 1, 4) || f.u32(f.mapOff) > maxMapItems || !f.holds(f.mapOff+4, f.u32(f.mapOff), 12) {
		return f.errorf(f.header+0x34, "the map list lies outside the file")
	}
	for i := range f.u32(f.mapOff) {
		switch item := f.mapOff + 4 + 12*i; f.u16(item) {
		case mapCallSites:
			f.callSites = f.section(item + 4)
		case mapMethodHandles:
			f.methodHandles = f.section(item + 4)
		}
	}
	for i, s := range [...]*section{&f.strings, &f.types, &f.protos, &f.fields, &f.methods, &f.classDefs} {
		*s = f.section(f.header + 0x38 + 8*uint32(i))
	}
	for _, t := range [...]struct {
		name     string
		s        section
		itemSize uint32
	}{
		{"string", f.strings, 4},
		{"type", f.types, 4},
		{"proto", f.protos, 12},
		{"field", f.fields, 8},
		{"method", f.methods, 8},
		{"class", f.classDefs, 32},
		{"call site", f.callSites, 4},
		{"method handle", f.methodHandles, 8},
	} {
		if t.s.size > 0 && !f.holds(t.s.off, t.s.size, t.itemSize) {
			return f.errorf(t.s.off, "the %s table of %d entries lies outside the file", t.name, t.s.size)
		}
	}
	return nil
}

func (f *File) section(off uint32) section { return section{f.u32(off), f.u32(off + 4)} }

// holds reports whether n items of the given size fit at off.
func (f *File) holds(off, n, size uint32) bool {
	return uint64(off)+uint64(n)*uint64(size) <= uint64(len(f.data))
}

func (f *File) u16(off uint32) uint32 { return uint32(binary.LittleEndian.Uint16(f.data[off:])) }
func (f *File) u32(off uint32) uint32 { return binary.LittleEndian.Uint32(f.data[off:]) }

// Data returns the bytes that offsets count in. For a member of a version 041
// container, that is the whole container.
func (f *File) Data() []byte { return f.data }

// MapOffset returns where the map list is. It lies within Data.
func (f *File) MapOffset() uint32 { return f.mapOff }

// Checksum returns the header's Adler-32 checksum.
func (f *File) Checksum() uint32 { return f.u32(f.header + 8) }

// Signature returns the header's SHA-1 hash, which identifies the file.
func (f *File) Signature() [20]byte { return [20]byte(f.data[f.header+12:]) }

// ChecksumOK reports whether the checksum matches the contents. It reads the whole file.
func (f *File) ChecksumOK() bool {
	return adler32.Checksum(f.data[f.header+12:f.header+f.size]) == f.Checksum()
}
