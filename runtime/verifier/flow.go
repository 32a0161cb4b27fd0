package verifier

// Lattice is a system of register types. A line holds one type for each register and one for
// the result register.
type Lattice[T comparable] interface {
	// Step changes a line as the instruction does when it completes.
	Step(in *Instruction, line []T) error
	// Refine narrows the line that leaves b for its successor i, by what that edge proves.
	Refine(b *Block, i int, line []T)
	// Caught returns the type of the exception that reaches the i'th clause of a dispatch block.
	Caught(dispatch *Block, i int) T
	// Merge returns the least type that holds both, which differ.
	Merge(a, b T) T
}

// maxFlowSize bounds blocks times registers, and with it the memory that a method can take.
const maxFlowSize = 1 << 24

// Flow holds the register types at the start of each block.
type Flow[T comparable] struct {
	cfg        *CFG
	lattice    Lattice[T]
	width      int
	lines      []T
	line, edge []T
	states     []flowState
	// earliest is the first block in reverse post order that may be pending.
	earliest int32
}

type flowState uint8

const (
	unreached flowState = iota
	pending
	settled
)

// Line returns the types at the start of a reachable block.
func (f *Flow[T]) Line(block int32) []T { return f.lines[int(block)*f.width:][:f.width] }

// Run finds the fixed point, given the line at the method's entry. The last Step for each
// instruction sees its final types.
func (f *Flow[T]) Run(cfg *CFG, lattice Lattice[T], entry []T) error {
	f.cfg, f.lattice, f.width, f.earliest = cfg, lattice, len(entry), 0
	if len(cfg.Blocks) > maxFlowSize/f.width {
		return &Error{0, "the method has too many blocks and registers"}
	}
	f.lines, f.states = zeroed(f.lines, len(cfg.Blocks)*f.width), zeroed(f.states, len(cfg.Blocks))
	f.merge(0, entry)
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

func (f *Flow[T]) visit(block int32) error {
	b := &f.cfg.Blocks[block]
	f.line = append(f.line[:0], f.Line(block)...)
	for i := range b.Instructions {
		in := &b.Instructions[i]
		if in.Catch != NoBlock {
			f.merge(in.Catch, f.line)
		}
		if err := f.lattice.Step(in, f.line); err != nil {
			return err
		}
	}
	for i, s := range b.Succs {
		f.edge = append(f.edge[:0], f.line...)
		if b.IsDispatch() {
			f.edge[f.cfg.ResultRegister()] = f.lattice.Caught(b, i)
		} else {
			f.lattice.Refine(b, i, f.edge)
		}
		f.merge(s, f.edge)
	}
	return nil
}

func (f *Flow[T]) merge(block int32, from []T) {
	into, changed := f.Line(block), f.states[block] == unreached
	if changed {
		copy(into, from)
	} else {
		for r, t := range from {
			if old := into[r]; old != t {
				into[r] = f.lattice.Merge(old, t)
				changed = changed || into[r] != old
			}
		}
	}
	if changed {
		f.states[block], f.earliest = pending, min(f.earliest, f.cfg.Blocks[block].Order)
	}
}

func zeroed[T any](old []T, n int) []T {
	if n > cap(old) {
		return make([]T, n, n+n/2)
	}
	clear(old[:n])
	return old[:n]
}
