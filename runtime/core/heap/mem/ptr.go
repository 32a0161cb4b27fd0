// Package mem is the door to a VM's raw memory.
//
// A VM has a 32-bit address space. In wasm that is the linear memory; natively
// it is a reservation aligned to 4 GiB. Either way the upper half of a host
// pointer into it is the base of the space and the lower half is the VM's
// address, so a pointer to any record is enough to follow the addresses in it.
//
// Nothing stored in raw memory may hold a Go pointer.
package mem

import "unsafe"

// Addr is an address in a VM's space. Zero is null.
type Addr uint32

// Ptr is a host pointer into a VM's space.
type Ptr uintptr

const addrMask = 1<<32 - 1

// PtrOf returns the place of a record that lives in raw memory.
func PtrOf[T any](record *T) Ptr { return Ptr(unsafe.Pointer(record)) }

// AddrOf returns the address of a record that lives in raw memory, or zero for nil.
func AddrOf[T any](record *T) Addr { return Addr(uintptr(unsafe.Pointer(record))) }

// View returns the record at p, which must not be null.
func View[T any](p Ptr) *T { return (*T)(unsafe.Add(nil, p)) }

// Follow returns the record at address a of the space that holds p, or nil for null.
func Follow[T any](p Ptr, a Addr) *T {
	if a == 0 {
		return nil
	}
	return (*T)(unsafe.Add(nil, p&^addrMask|Ptr(a)))
}

// Cast views a record as another type. Nil stays nil.
func Cast[To, From any](record *From) *To { return (*To)(unsafe.Pointer(record)) }

// Offset returns the record that lies the given number of bytes from another.
func Offset[To, From any](record *From, bytes int) *To {
	return (*To)(unsafe.Add(unsafe.Pointer(record), bytes))
}

// Slice views n elements at p, without copying.
func Slice[T any](p Ptr, n int) []T { return unsafe.Slice((*T)(unsafe.Add(nil, p)), n) }

// SizeOf returns the size of a record type in bytes.
func SizeOf[T any]() uint32 { return uint32(unsafe.Sizeof(*new(T))) }

// Addr returns the VM's address for p.
func (p Ptr) Addr() Addr { return Addr(p) }

// At returns the place of address a in the space that holds p.
func (p Ptr) At(a Addr) Ptr { return p&^addrMask | Ptr(a) }

// Add returns the place n bytes after p.
func (p Ptr) Add(n uint32) Ptr { return p + Ptr(n) }

// Bytes views n bytes at p, without copying.
func (p Ptr) Bytes(n int) []byte { return unsafe.Slice((*byte)(unsafe.Add(nil, p)), n) }

// Text views n bytes at p as a string. They must never change or move.
func (p Ptr) Text(n int) string { return unsafe.String((*byte)(unsafe.Add(nil, p)), n) }

// Ref is the address of a T, as a field of a record in raw memory. It finds its
// space from its own place, so it works only there: never copy one out to Go.
type Ref[T any] Addr

// Get follows the reference.
func (r *Ref[T]) Get() *T {
	if *r == 0 {
		return nil
	}
	return r.Must()
}

// Must follows a reference that is known not to be null.
func (r *Ref[T]) Must() *T {
	return (*T)(unsafe.Add(nil, uintptr(unsafe.Pointer(r))&^addrMask|uintptr(*r)))
}

// Set stores the reference, with no write barrier.
func (r *Ref[T]) Set(record *T) { *r = Ref[T](uintptr(unsafe.Pointer(record))) }

// List is a run of records in raw memory. Like Ref, it works only in place.
type List[T any] struct {
	First Addr
	Count uint32
}

// All views the records.
func (l *List[T]) All() []T {
	if l.Count == 0 {
		return nil
	}
	return unsafe.Slice((*T)(unsafe.Add(nil, uintptr(unsafe.Pointer(l))&^addrMask|uintptr(l.First))), l.Count)
}

// Set makes the list name records that live in raw memory.
func (l *List[T]) Set(records []T) {
	*l = List[T]{Addr(uintptr(unsafe.Pointer(unsafe.SliceData(records)))), uint32(len(records))}
}

// BytesOf views the memory of records that hold no pointers, wherever they live.
func BytesOf[T any](records []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(records))), len(records)*int(SizeOf[T]()))
}
