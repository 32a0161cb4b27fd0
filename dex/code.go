package dex

import "iter"

// CodeHeaderSize is the distance in bytes from a code item to its instructions.
const CodeHeaderSize = 16

// Code is a method's body.
type Code struct {
	Registers    int // all vregs; the last Ins of them hold the arguments
	Ins          int
	Outs         int // the most argument registers of any call
	NumTries     int
	DebugInfoOff uint32
	Insns        []uint16 // a view of the file

	file     *File
	triesOff uint32
}

// Code returns the code item at off, which must not be 0.
func (f *File) Code(off uint32) Code {
	n := f.u32(off + 12)
	return Code{
		Registers: int(f.u16(off)), Ins: int(f.u16(off + 2)), Outs: int(f.u16(off + 4)), NumTries: int(f.u16(off + 6)),
		DebugInfoOff: f.u32(off + 8),
		Insns:        unitsOf(f.data[off+CodeHeaderSize:][:2*n]),
		file:         f,
		triesOff:     off + CodeHeaderSize + 2*(n+n&1),
	}
}

// Try is a range of code, [Start, End), with its handlers. A method's ranges
// ascend and do not overlap.
type Try struct {
	Start, End  uint32
	HandlersOff uint32 // in the file; equal offsets mean the same handlers
}

// Try returns the i'th range.
func (c *Code) Try(i int) Try {
	f, off := c.file, c.triesOff+8*uint32(i)
	return Try{f.u32(off), f.u32(off) + f.u16(off+4), c.triesOff + 8*uint32(c.NumTries) + f.u16(off+6)}
}

// FindTry returns the range that covers a dex pc.
func (c *Code) FindTry(pc uint32) (Try, bool) {
	for low, high := 0, c.NumTries; low < high; {
		mid := (low + high) / 2
		switch t := c.Try(mid); {
		case pc < t.Start:
			high = mid
		case pc >= t.End:
			low = mid + 1
		default:
			return t, true
		}
	}
	return Try{}, false
}

// Handler is a catch clause.
type Handler struct {
	Type uint32 // type index, or NoIndex to catch everything
	PC   uint32
}

// Handlers yields a range's catch clauses in the order in which they are tried.
func (c *Code) Handlers(t Try) iter.Seq[Handler] {
	f := c.file
	return func(yield func(Handler) bool) {
		r := f.at(t.HandlersOff)
		r.handlers(yield)
	}
}

func (c *cursor) handlers(yield func(Handler) bool) {
	n := int64(c.sleb())
	for range max(n, -n) {
		if c.bad || !yield(Handler{c.uleb(), c.uleb()}) {
			return
		}
	}
	if n <= 0 {
		yield(Handler{NoIndex, c.uleb()})
	}
}
