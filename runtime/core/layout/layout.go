// Package layout says where things are in a VM's address space and inside an
// object. The interpreter, the collector and the compiler's lowering all read
// it, and nothing else may assume an offset.
//
// The addresses are the same in every build, so one boot image serves them all.
package layout

// The fixed part of the address space. Everything else is the heap's to hand out.
const (
	// FixedBase leaves room below for the Go program's own data in wasm.
	FixedBase = 0x0100_0000

	// ContextBase holds the Context.
	ContextBase = FixedBase

	// CompiledBase to CardTable is for the stack of quick frames and the unwinding buffer.
	CompiledBase = FixedBase + 0x1_0000

	// CardTable has one byte for each card of the address space.
	CardTable = 0x0180_0000

	// PermanentBase starts the space of things that never move or die: classes,
	// their members, symbols and string literals. The boot image is its first part.
	PermanentBase = 0x0200_0000

	FixedEnd = 0x0600_0000
)

// The write barrier: after storing a reference at address slot, store CardDirty
// at CardTable + slot>>CardShift.
const (
	CardShift = 9
	CardDirty = 1
)

// Objects.
const (
	Alignment   = 8
	RefSize     = 4
	ClassOffset = 0
	LockOffset  = 4
	HeaderSize  = 8

	ArrayLengthOffset = 8
	ArrayDataOffset   = 16

	// MaxObjectSize keeps every size and offset within a signed 32-bit value.
	MaxObjectSize = 1<<31 - 2*ArrayDataOffset
)

// Align rounds a size up to the alignment of objects.
func Align(size uint32) uint32 { return (size + Alignment - 1) &^ (Alignment - 1) }

// Blocks that are not Java objects have one of these in place of a class, and
// their size in bytes, header included, in place of a lock word.
const (
	RawBlock = 8  // holds no references into the heap
	RefBlock = 16 // every word after the header is a reference
)

// The lock word. Its low bits say what the rest of it means:
//
//	 31                12 11           2 1 0
//	| owner's thread id  | re-entries   | 0 |  LockThin
//	| identity hash                     | 1 |  LockHashed
//	| monitor's id                      | 2 |  LockInflated
//
// Zero is an object that is unlocked and has no identity hash.
// Compiled code locks by changing zero to Context.LockWord, counts re-entries,
// and unlocks by changing that back; it leaves every other state to the runtime.
const (
	LockStateBits = 2
	LockStateMask = 1<<LockStateBits - 1

	LockThin     = 0 // the owner's thread id, then LockCountBits of re-entries
	LockHashed   = 1 // unlocked; the rest of the word is the identity hash
	LockInflated = 2 // the rest of the word is a monitor's id

	LockCountBits = 10
	LockCountOne  = 1 << LockStateBits
	LockCountMask = (1<<LockCountBits - 1) << LockStateBits
	LockOwnerBit  = LockStateBits + LockCountBits
)

// The three shifts of the xorshift generator in Context.HashState, in order: left, right, left.
// An identity hash is the new state without its low LockStateBits.
const (
	HashShift1 = 13
	HashShift2 = 17
	HashShift3 = 5
)
