package container

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"strings"
)

// entry is a file in a zip. It is read as Android reads it: the central
// directory decides, and the flags, the method and the CRC may all be wrong.
type entry struct {
	*zip.File
	archive []byte
}

func readDirectory(data []byte) ([]entry, error) {
	r, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // no name is used as a path of the host
		if !hasZipDirectory(data) {
			return nil, errors.New("the zip is truncated: its directory is missing")
		}
		return nil, err
	}
	var entries []entry
	for _, f := range r.File {
		if !strings.HasSuffix(f.Name, "/") {
			entries = append(entries, entry{f, data})
		}
	}
	return entries, nil
}

func (e entry) isStored() bool {
	return e.Method == zip.Store || e.Method != zip.Deflate && e.CompressedSize64 == e.UncompressedSize64
}

// read does not copy a stored entry.
func (e entry) read() ([]byte, error) {
	start, err := e.DataOffset()
	if err != nil || start > int64(len(e.archive)) {
		return nil, errors.New("its header in the zip is damaged")
	}
	rest := e.archive[start:]
	if !e.isStored() {
		return e.inflate(rest[:min(e.CompressedSize64, uint64(len(rest)))])
	}
	if e.UncompressedSize64 > uint64(len(rest)) {
		return nil, errors.New("it runs past the end of the zip")
	}
	data := rest[:e.UncompressedSize64:e.UncompressedSize64]
	if e.hasEncryptedFlag() && !e.crcMatches(data) {
		return nil, errEncrypted
	}
	return data, nil
}

var errEncrypted = errors.New("it is encrypted")

func (e entry) hasEncryptedFlag() bool      { return e.Flags&1 != 0 }
func (e entry) crcMatches(data []byte) bool { return crc32.ChecksumIEEE(data) == e.CRC32 }

func (e entry) inflate(packed []byte) ([]byte, error) {
	if e.UncompressedSize64 > MaxUnpacked {
		return nil, fmt.Errorf("it unpacks to %d bytes, and the limit is %d", e.UncompressedSize64, MaxUnpacked)
	}
	const bestRatio = 1032 // of deflate; a larger size is a lie, and must not be allocated
	data := make([]byte, min(e.UncompressedSize64, bestRatio*uint64(len(packed))+1))
	_, err := io.ReadFull(flate.NewReader(bytes.NewReader(packed)), data)
	switch {
	case err == nil:
		return data, nil
	case e.hasEncryptedFlag():
		return nil, errEncrypted
	case e.Method != zip.Deflate:
		return nil, fmt.Errorf("compression method %d is not supported", e.Method)
	}
	return nil, fmt.Errorf("its data in the zip is damaged: %w", err)
}
