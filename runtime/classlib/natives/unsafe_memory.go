package natives

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
)

// Memory from allocateMemory is not in the VM's address space. The upper half of an address numbers
// a block and the lower half is a place in it, so every access is checked against its block, and
// no address leads to an object. Numbers are not used again, so a freed address stays dead.
type rawBlocks struct {
	blocks map[uint32][]byte
	last   uint32
	bytes  uint64
}

// rawBlockCost is charged for each block, so that many small ones are bounded too.
const rawBlockCost = 64

func init() {
	Register(unsafeClass, Methods{
		"allocateBlock": func(c *interp.Call) (mirror.Value, error) {
			return mirror.Long(allocateRaw(c, c.Long(1))), nil
		},
		"reallocateMemory0": reallocateMemory,
		"freeMemory0":       func(c *interp.Call) (mirror.Value, error) { return 0, freeRaw(c, c.Long(1)) },
		"setMemory0": func(c *interp.Call) (mirror.Value, error) {
			bytes, err := memoryAt(c, 1, c.Long(3))
			// Doubling is many times faster than a loop over bytes, most of all in wasm.
			for filled := copy(bytes, []byte{byte(c.Int(4))}); filled < len(bytes); {
				filled += copy(bytes[filled:], bytes[:filled])
			}
			c.Charge(len(bytes))
			return 0, err
		},
		"copyMemory0":     func(c *interp.Call) (mirror.Value, error) { return 0, copyMemory(c, 1) },
		"copySwapMemory0": func(c *interp.Call) (mirror.Value, error) { return 0, copyMemory(c, int(c.Long(6))) },
	})
}

// allocateRaw returns the address of zeroed memory, or zero if it would pass the heap's limit or the platform's.
func allocateRaw(c *interp.Call, size int64) int64 {
	raw := interp.StateOf[rawBlocks](c.Interpreter)
	if size > math.MaxInt32 || raw.bytes+uint64(size)+rawBlockCost > c.Heap.Stats().Limit || raw.last == math.MaxInt32 {
		return 0
	}
	if !c.Heap.AdmitsOutside(uint64(size)+rawBlockCost, raw.bytes) {
		return 0
	}
	if raw.blocks == nil {
		raw.blocks = map[uint32][]byte{}
	}
	c.Charge(int(size))
	raw.last++
	raw.blocks[raw.last] = make([]byte, size)
	raw.bytes += uint64(size) + rawBlockCost
	return int64(raw.last) << 32
}

func wholeBlock(c *interp.Call, address int64) ([]byte, error) {
	block := interp.StateOf[rawBlocks](c.Interpreter).blocks[uint32(address>>32)]
	if block == nil || uint32(address) != 0 {
		const format = "address %#x did not come from allocateMemory, or has been freed"
		return nil, request.Throwf(securityException, format, address)
	}
	return block, nil
}

func freeRaw(c *interp.Call, address int64) error {
	block, err := wholeBlock(c, address)
	if err == nil {
		raw := interp.StateOf[rawBlocks](c.Interpreter)
		delete(raw.blocks, uint32(address>>32))
		raw.bytes -= uint64(len(block)) + rawBlockCost
	}
	return err
}

func reallocateMemory(c *interp.Call) (mirror.Value, error) {
	old, err := wholeBlock(c, c.Long(1))
	if err != nil {
		return 0, err
	}
	address := allocateRaw(c, c.Long(2))
	if address == 0 {
		return 0, nil
	}
	block, _ := wholeBlock(c, address)
	copy(block, old)
	return mirror.Long(address), freeRaw(c, c.Long(1))
}

// nativeBytes views memory from allocateMemory.
func nativeBytes(c *interp.Call, address, length int64) ([]byte, error) {
	block := interp.StateOf[rawBlocks](c.Interpreter).blocks[uint32(address>>32)]
	offset := int64(uint32(address))
	if length == 0 {
		return nil, nil
	}
	if length < 0 || length > int64(len(block))-offset {
		const format = "%d bytes at address %#x are not in memory that is allocated"
		return nil, request.Throwf(securityException, format, length, address)
	}
	return block[offset : offset+length], nil
}

func rawValue(c *interp.Call, address int64, shorty byte) ([]byte, error) {
	if shorty == 'L' {
		return nil, request.Throwf(securityException, "a reference can be only in an object")
	}
	return nativeBytes(c, address, 1<<mirror.SizeShift(shorty))
}

func loadRaw(c *interp.Call, address int64, shorty byte) (mirror.Value, error) {
	bytes, err := rawValue(c, address, shorty)
	var word [8]byte
	copy(word[:], bytes)
	bits := binary.LittleEndian.Uint64(word[:])
	switch shorty {
	case 'Z':
		return mirror.Bool(bits != 0), err
	case 'B':
		return mirror.Int(int32(int8(bits))), err
	case 'S':
		return mirror.Int(int32(int16(bits))), err
	}
	return mirror.Value(bits), err
}

func storeRaw(c *interp.Call, address int64, shorty byte, v mirror.Value) error {
	bytes, err := rawValue(c, address, shorty)
	var word [8]byte
	binary.LittleEndian.PutUint64(word[:], uint64(v))
	copy(bytes, word[:])
	return err
}

// memoryAt views the bytes that arguments i and i+1 point at: a primitive array and an offset, or null and an address.
func memoryAt(c *interp.Call, i int, length int64) ([]byte, error) {
	base := c.Ref(i)
	offset := c.Long(i + 1)
	if base == nil {
		return nativeBytes(c, offset, length)
	}
	if base.Class().Kind != mirror.KindPrimitiveArray || !withinElements(base.AsArray(), offset, length) {
		const format = "%d bytes at offset %d are not elements of this %s"
		return nil, request.Throwf(securityException, format, length, offset, dex.PrettyType(base.Class().Desc()))
	}
	return base.Ptr().Add(uint32(offset)).Bytes(int(length)), nil
}

func withinElements(array *mirror.Array, offset, length int64) bool {
	size := int64(array.Length) << array.Class().ElementShift
	return offset >= layout.ArrayDataOffset && length >= 0 && length <= size-(offset-layout.ArrayDataOffset)
}

// copyMemory copies, and reverses the bytes of each element.
func copyMemory(c *interp.Call, elementSize int) error {
	source, err := memoryAt(c, 1, c.Long(5))
	if err != nil {
		return err
	}
	target, err := memoryAt(c, 3, c.Long(5))
	if err != nil {
		return err
	}
	copy(target, source)
	if elementSize > 1 {
		for element := range slices.Chunk(target, elementSize) {
			slices.Reverse(element)
		}
	}
	c.Charge(len(target))
	return nil
}
