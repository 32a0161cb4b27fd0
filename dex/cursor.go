package dex

// cursor reads variable-length data. A read past the end sets bad and yields
// zeros, so that Validate and the accessors can share their decoders.
type cursor struct {
	data []byte
	pos  int
	bad  bool
}

func (f *File) at(off uint32) cursor { return cursor{data: f.data, pos: int(off)} }

func (c *cursor) u8() byte {
	if c.pos >= len(c.data) {
		c.bad = true
		return 0
	}
	c.pos++
	return c.data[c.pos-1]
}

// leb returns the payload bits of a LEB128 number, and how many there are.
func (c *cursor) leb() (v uint32, bits uint) {
	for {
		b := c.u8()
		v |= uint32(b&0x7f) << bits
		bits += 7
		if b < 0x80 || bits > 32 {
			return v, bits
		}
	}
}

func (c *cursor) uleb() uint32 {
	v, _ := c.leb()
	return v
}

// ulebP1 reads an index that is stored plus one, so that NoIndex takes one byte.
func (c *cursor) ulebP1() uint32 { return c.uleb() - 1 }

func (c *cursor) sleb() int32 {
	v, bits := c.leb()
	unused := 32 - min(bits, 32)
	return int32(v) << unused >> unused
}

// count reads the length of a list whose elements take at least a byte each.
func (c *cursor) count() int {
	n := c.uleb()
	if int64(n) > int64(len(c.data)-c.pos) {
		c.bad = true
		return 0
	}
	return int(n)
}

func (c *cursor) bytes(n int) []byte {
	if n > len(c.data)-c.pos {
		c.bad = true
		return nil
	}
	c.pos += n
	return c.data[c.pos-n : c.pos]
}

func littleEndian(b []byte) (v uint64) {
	for i, x := range b {
		v |= uint64(x) << (8 * i)
	}
	return v
}

func signExtend(v uint64, size int) int64 {
	unused := 64 - 8*min(size, 8)
	return int64(v) << unused >> unused
}
