// Package signing finds the certificates with which an APK was signed. It checks no signature: an APK that
// an analyst has patched still shows its code the certificate that the code expects.
package signing

import (
	"bytes"
	"encoding/binary"

	"github.com/dextab/dextab/dex/res/chunk"
)

// Signers are those of an APK.
type Signers struct {
	Scheme       int      // 1, 2 or 3; 0 if it is not signed
	Certificates [][]byte // each signer's own, in DER
	// History lists the certificates that the app has had, the oldest first, if its key was rotated.
	History [][]byte
}

// From scheme 2 on, signatures lie in a block just before the zip's directory. The block holds pairs of an ID
// and a value, between two copies of its size, and ends with blockMagic.
const (
	blockMagic  = "APK Sig Block 42"
	blockFooter = 8 + len(blockMagic)

	scheme2  = 0x7109871a
	scheme3  = 0xf05368c0
	scheme31 = 0x1b93ad61
	rotation = 0x3ba06f8c // an attribute of a signer
)

// FromBlock returns the signers of the newest scheme in an APK's signing block. Scheme is 0 if there is none.
func FromBlock(name string, apk []byte) (Signers, error) {
	pairs, err := findPairs(chunk.Bytes{File: name, Data: apk})
	if err != nil {
		return Signers{}, err
	}
	for _, scheme := range []struct {
		id     uint32
		number int
	}{{scheme31, 3}, {scheme3, 3}, {scheme2, 2}} {
		if signers, ok := pairs[scheme.id]; ok {
			return readSigners(signers, scheme.number)
		}
	}
	return Signers{}, nil
}

func findPairs(apk chunk.Bytes) (map[uint32]chunk.Bytes, error) {
	const endRecord, directoryField, longestTail = "PK\x05\x06", 16, 22 + 0xffff
	tail := apk.From(max(0, len(apk.Data)-longestTail))
	directory := int(tail.From(bytes.LastIndex(tail.Data, []byte(endRecord))).U32(directoryField))
	footer := apk.From(directory - blockFooter)
	if !bytes.HasPrefix(footer.From(8).Data, []byte(blockMagic)) {
		return nil, nil
	}
	size := binary.LittleEndian.Uint64(footer.Data)
	if size < uint64(blockFooter) || size > uint64(directory) {
		return nil, footer.Errorf(0, "the signing block cannot have %d bytes", size)
	}
	rest := apk.From(directory - int(size))
	rest.Data = rest.Data[:int(size)-blockFooter]
	pairs := map[uint32]chunk.Bytes{}
	for len(rest.Data) > 0 {
		length := rest.U32(0)
		if length < 4 || rest.U32(4) != 0 || !rest.Has(8, length, 1) {
			return nil, rest.Errorf(0, "a part of the signing block runs past its end")
		}
		value := rest.From(12)
		value.Data = value.Data[:length-4]
		pairs[rest.U32(8)] = value
		rest = rest.From(8 + int(length))
	}
	return pairs, nil
}

// fields reads values that each start with their length. After an error, they are all empty.
type fields struct {
	chunk.Bytes
	err *error
}

func (f *fields) more() bool { return *f.err == nil && len(f.Data) > 0 }
func (f *fields) skip(n int) { f.Bytes = f.From(n) }

func (f *fields) next() *fields {
	length := f.U32(0)
	if *f.err == nil && !f.Has(4, length, 1) {
		*f.err = f.Errorf(0, "a field of the signature runs past its end")
	}
	if *f.err != nil {
		return &fields{err: f.err}
	}
	value := &fields{f.From(4), f.err}
	value.Data = value.Data[:length]
	f.skip(4 + int(length))
	return value
}

func readSigners(b chunk.Bytes, scheme int) (Signers, error) {
	var err error
	found := Signers{Scheme: scheme}
	for signers := (&fields{b, &err}).next(); signers.more(); {
		signed := signers.next().next()
		signed.next() // the digests
		certificate := signed.next().next().Data
		if scheme == 2 {
			found.Certificates = append(found.Certificates, certificate)
			continue
		}
		// In scheme 3 each signer is for a range of Androids, and the last is for the newest.
		found.Certificates = [][]byte{certificate}
		signed.skip(8)
		found.History = readHistory(signed.next())
	}
	return found, err
}

func readHistory(attributes *fields) (certificates [][]byte) {
	for attributes.more() {
		attribute := attributes.next()
		if attribute.U32(0) != rotation {
			continue
		}
		attribute.skip(8) // with its version
		for attribute.more() {
			certificates = append(certificates, attribute.next().next().next().Data)
		}
	}
	return certificates
}
