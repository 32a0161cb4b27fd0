package dex

import "unsafe"

// These views let the reader hand out code and strings without copying. They
// rely on every supported target being little-endian, as dex is.

func unitsOf(b []byte) []uint16 {
	if len(b) < 2 {
		return nil
	}
	return unsafe.Slice((*uint16)(unsafe.Pointer(unsafe.SliceData(b))), len(b)/2)
}

func bytesOf(u []uint16) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(u))), len(u)*2)
}

func stringOf(b []byte) string { return unsafe.String(unsafe.SliceData(b), len(b)) }
