package verifier

import "slices"

// Dex does not declare the types of registers, and one register holds different things at different
// places. The flow analysis finds out what, by running the method on types in place of values.
// The types of all registers at one place are a line. Take this method, where p0 is a String:
//
//	A:  const/4 v0, 0
//	    const/4 v1, 0
//	B:  if-eqz p0, :D
//	C:  move-object v0, p0
//	    const/high16 v1, 0x3f800000
//	    goto :B
//	D:  return-object v0
//
// Each block keeps the line at its start. To visit a block is to take that line, change it by each
// instruction in turn (Step), and bring the result to the block's successors. The first line to arrive
// at a block is kept as it is. A later one is merged with it, register by register, to a type that
// holds both (Merge). If that changes anything, the block is pending: it must be visited again.
//
//	visit  starts with            brings                 so that
//	A      v0 unset, v1 unset     Zero, Zero to B        B is pending
//	B      Zero, Zero             the same to C and D    C and D are pending
//	C      Zero, Zero             String, Constant to B  B has String, Constant, and is pending
//	B      String, Constant       the same to C and D    C and D have changed too
//	C      String, Constant       the same to B          nothing changes
//	D      String, Constant                              no block is pending: the fixed point
//
// The constant 0 is also null, so Zero and String merge to String, and D may return v0. Had C put an int in
// v0 and another path a String, the merge would be Conflict. That is no fault until something uses v0.
//
// A merge only ever makes a type wider, and that can happen only so often, so the visits end. Taking the
// earliest pending block in reverse post order keeps them few: D waits until the loop has settled. An
// instruction that can throw also brings the line from before it to its handlers, since it writes nothing
// when it fails. A block that no line reaches is dead, and its types are never looked at.

// Lattice is a system of register types. A line holds one type for each register and one for
// the result register.
type Lattice[T comparable] interface {
	// Step changes a line as the instruction does when it completes.
	Step(in *Instruction, line []T) error
	// Refine narrows a line that leaves b by the edge on which an instance-of has held.
	Refine(b *Block, test *Instruction, line []T)
	// Caught returns the type of the exception that reaches the i'th clause of a dispatch block.
	Caught(dispatch *Block, i int) T
	// Merge returns the least type that holds both, which differ.
	Merge(a, b T) T
}

// maxFlowSize bounds the types that are kept, and with that the memory that a method can take.
const maxFlowSize = 1 << 24

// pieceSize is how many registers share a piece.
const pieceSize = 64

// Flow holds the register types at the start of each block.
//
// A line is kept as a list of pieces, which never change and which lines share. So a block costs
// about as much as it changes, however many registers the method has.
type Flow[T comparable] struct {
	cfg     *CFG
	lattice Lattice[T]
	// width counts the types in a line, and span its pieces.
	width, span int
	pieces      [][pieceSize]T
	lines       []int32
	states      []flowState
	// line is being worked on. Apart from the changes since keep, it is what held lists.
	line        []T
	held, saved []int32
	// earliest is the first block in reverse post order that may be pending.
	earliest int32
}

type flowState uint8

const (
	unreached flowState = iota
	pending
	settled
)

// At returns a register's type at the start of a reachable block.
func (f *Flow[T]) At(block int32, r int) T {
	return f.pieces[f.lines[int(block)*f.span+r/pieceSize]][r%pieceSize]
}

// Line returns a copy of all the types there.
func (f *Flow[T]) Line(block int32) []T {
	line := make([]T, 0, f.span*pieceSize)
	for _, piece := range f.piecesOf(block) {
		line = append(line, f.pieces[piece][:]...)
	}
	return line[:f.width]
}

func (f *Flow[T]) piecesOf(block int32) []int32 { return f.lines[int(block)*f.span:][:f.span] }

// Run finds the fixed point, given the line at the method's entry. The last Step for each
// instruction sees its final types.
func (f *Flow[T]) Run(cfg *CFG, lattice Lattice[T], entry []T) error {
	f.cfg = cfg
	f.lattice = lattice
	f.earliest = 0
	f.width = len(entry)
	f.span = (len(entry) + pieceSize - 1) / pieceSize
	if len(cfg.Blocks) > maxFlowSize/f.span {
		return errTooLarge
	}
	f.lines = zeroed(f.lines, len(cfg.Blocks)*f.span)
	f.states = zeroed(f.states, len(cfg.Blocks))
	f.pieces = zeroed(f.pieces, 1)
	f.held = zeroed(f.held, f.span)
	f.line = zeroed(f.line, f.span*pieceSize)
	copy(f.line, entry)
	f.keep()
	f.merge(0)
	for int(f.earliest) < len(cfg.RPO) {
		block := cfg.RPO[f.earliest]
		f.earliest++
		if f.states[block] == pending {
			f.states[block] = settled
			if err := f.visit(block); err != nil {
				return err
			}
		}
	}
	return nil
}

var errTooLarge = &Error{0, "the method has too many blocks and registers"}

func (f *Flow[T]) visit(block int32) error {
	b := &f.cfg.Blocks[block]
	line := f.line[:f.width]
	f.load(f.piecesOf(block))
	for i := range b.Instructions {
		in := &b.Instructions[i]
		if in.Catch != NoBlock {
			f.keep()
			f.merge(in.Catch)
		}
		if err := f.lattice.Step(in, line); err != nil {
			return err
		}
		if f.isFull() {
			return errTooLarge
		}
	}
	f.keep()
	f.saved = append(f.saved[:0], f.held...)
	for i, s := range b.Succs {
		if b.IsDispatch() {
			line[f.cfg.ResultRegister()] = f.lattice.Caught(b, i)
			f.keep()
		} else if test := b.PassedInstanceOf(i); test != nil {
			f.lattice.Refine(b, test, line)
			f.keep()
		}
		f.merge(s)
		if f.isFull() {
			return errTooLarge
		}
		f.load(f.saved)
	}
	return nil
}

func (f *Flow[T]) isFull() bool { return len(f.pieces) > maxFlowSize/pieceSize }

func (f *Flow[T]) part(i int) *[pieceSize]T { return (*[pieceSize]T)(f.line[i*pieceSize:]) }

// load sets the line, which has not changed since keep.
func (f *Flow[T]) load(pieces []int32) {
	for i, piece := range pieces {
		if f.held[i] != piece {
			f.held[i] = piece
			*f.part(i) = f.pieces[piece]
		}
	}
}

// keep makes pieces of the parts of the line that have changed.
func (f *Flow[T]) keep() {
	for i, piece := range f.held {
		if part := f.part(i); *part != f.pieces[piece] {
			f.held[i] = int32(len(f.pieces))
			f.pieces = append(f.pieces, *part)
		}
	}
}

// merge brings the line, which has not changed since keep, to the start of a block.
func (f *Flow[T]) merge(block int32) {
	into := f.piecesOf(block)
	changed := f.states[block] == unreached
	if changed {
		copy(into, f.held)
	} else if !slices.Equal(into, f.held) {
		for i, piece := range f.held {
			if old := into[i]; old != piece {
				into[i] = f.mergePieces(old, piece)
				changed = changed || into[i] != old
			}
		}
	}
	if changed {
		f.states[block] = pending
		f.earliest = min(f.earliest, f.cfg.Blocks[block].Order)
	}
}

// mergePieces returns old if that holds the other.
func (f *Flow[T]) mergePieces(old, other int32) int32 {
	merged := f.pieces[old]
	for r, t := range &f.pieces[other] {
		if merged[r] != t {
			merged[r] = f.lattice.Merge(merged[r], t)
		}
	}
	switch merged {
	case f.pieces[old]:
		return old
	case f.pieces[other]:
		return other
	}
	f.pieces = append(f.pieces, merged)
	return int32(len(f.pieces) - 1)
}

func zeroed[T any](old []T, n int) []T {
	if n > cap(old) {
		return make([]T, n, n+n/2)
	}
	clear(old[:n])
	return old[:n]
}
