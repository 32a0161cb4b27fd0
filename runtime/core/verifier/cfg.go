// Package verifier works out what a method's registers hold, by data flow over its dex code.
//
// A CFG splits the code into blocks, and a Flow carries any lattice of register types over
// them to a fixed point. Kinds is the smallest such lattice: it gives the compiler the types that
// dex's const, move and aget leave out. Verifier is the full one, which
// application code must pass before it runs. All of them keep their memory from one method to the next.
//
// The result of a call and a caught exception live in one extra register, after the method's own.
package verifier

import (
	"fmt"
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/request"
)

// Error is a fault in a method's code.
type Error struct {
	PC     uint32
	Reason string
}

func (e *Error) Error() string { return fmt.Sprintf("at dex pc %#x: %s", e.PC, e.Reason) }

// NoBlock stands for the lack of a block.
const NoBlock = -1

// Instruction is a decoded instruction and its place.
type Instruction struct {
	dex.Instruction
	PC uint32
	// Catch is the dispatch block that an exception from here goes to, or NoBlock.
	Catch int32
}

// Block is a basic block, which exceptions may leave in the middle. A dispatch block has no
// instructions: it stands for one list of catch clauses, and its successors are their handlers.
type Block struct {
	// Instructions is part of CFG.Instructions.
	Instructions []Instruction
	// Succs has the next block first, if control can go on to it, then the targets of a branch,
	// of each case of a switch, or of each clause. In dead code, any of them may be NoBlock.
	Succs []int32
	// Try is one of the ranges that a dispatch block serves.
	Try dex.Try
	// Preds counts the edges that lead here, exceptional ones and the method's entry included.
	Preds int32
	// Order is the position in CFG.RPO, or NoBlock if the block is unreachable.
	Order int32
	// LoopHeader: an edge leads here from a block that is no earlier in CFG.RPO.
	LoopHeader bool

	nextEdge int32
}

// IsDispatch reports whether b stands for catch clauses.
func (b *Block) IsDispatch() bool { return len(b.Instructions) == 0 }

// CFG is the control-flow graph of a method's code. Block 0 is the entry.
type CFG struct {
	File         *dex.File
	Code         dex.Code
	Instructions []Instruction
	Blocks       []Block
	// RPO lists the reachable blocks in reverse post order.
	RPO []int32

	// The Verifier alone sets these, and a method that needs them is never compiled. Control does not go
	// on from a dex pc in alwaysThrow. With returnsMayThrow, return-object has an edge to its handlers.
	alwaysThrow     map[uint32]*request.Throw
	returnsMayThrow bool

	blockAt    []int32 // by dex pc: a block's index, or one of the marks below
	edges      []int32
	stack      []int32
	dispatches map[uint32]int32
}

const (
	insideInstruction = -1 - iota
	startsInstruction
	startsBlock
	startsPayload
)

// ResultRegister returns the number of the extra register.
func (c *CFG) ResultRegister() int { return c.Code.Registers }

// BlockAt returns the block that starts at a dex pc, or NoBlock.
func (c *CFG) BlockAt(pc uint32) int32 {
	if int(pc) >= len(c.blockAt) {
		return NoBlock
	}
	return max(c.blockAt[pc], NoBlock)
}

// Build makes c the graph of code. It checks that instructions fit and that control stays on
// them, but looks at no other operand.
func (c *CFG) Build(file *dex.File, code dex.Code) error {
	c.File = file
	c.Code = code
	if err := c.decode(); err != nil {
		return err
	}
	if err := c.markTargets(); err != nil {
		return err
	}
	c.makeBlocks()
	c.makeDispatches()
	return c.order()
}

func (c *CFG) decode() error {
	insns := c.Code.Insns
	c.Instructions = c.Instructions[:0]
	c.blockAt = c.blockAt[:0]
	for pc := 0; pc < len(insns); {
		width := dex.Width(insns, pc)
		if width == 0 {
			return &Error{uint32(pc), "the instruction runs past the end of the code"}
		}
		mark := int32(startsPayload)
		if !dex.IsPayload(insns[pc]) {
			mark = startsInstruction
			c.Instructions = append(c.Instructions, Instruction{dex.Decode(insns, pc), uint32(pc), NoBlock})
			if op := dex.Opcode(insns[pc]); !op.Valid() {
				return &Error{uint32(pc), "unknown opcode " + op.String()}
			}
		}
		c.blockAt = append(c.blockAt, mark)
		for range width - 1 {
			c.blockAt = append(c.blockAt, insideInstruction)
		}
		pc += width
	}
	return nil
}

// markTarget starts a block at a dex pc, and reports whether code may name that place. It may
// name a payload, as long as control never gets there.
func (c *CFG) markTarget(pc uint32) bool {
	if uint64(pc) >= uint64(len(c.blockAt)) || c.blockAt[pc] == insideInstruction {
		return false
	}
	if c.blockAt[pc] != startsPayload {
		c.blockAt[pc] = startsBlock
	}
	return true
}

// continues reports whether control can go on to the next instruction.
func (c *CFG) continues(in *Instruction) bool {
	return in.Op.Is(dex.Continues) && (c.alwaysThrow == nil || c.alwaysThrow[in.PC] == nil)
}

func (c *CFG) mayThrow(in *Instruction) bool {
	return in.Op.Is(dex.Throws) || c.returnsMayThrow && in.Op == dex.OpReturnObject
}

// clauses yields the catch clauses of all try ranges.
func (c *CFG) clauses(yield func(dex.Handler) bool) {
	for i := range c.Code.NumTries {
		for handler := range c.Code.Handlers(c.Code.Try(i)) {
			if !yield(handler) {
				return
			}
		}
	}
}

func (c *CFG) hasPayload(in *Instruction, ident uint16) bool {
	pc := in.Target()
	return uint64(pc) < uint64(len(c.blockAt)) && c.blockAt[pc] == startsPayload && c.Code.Insns[pc] == ident
}

// Target returns the dex pc of a branch's target or of a payload.
func (in *Instruction) Target() uint32 { return in.PC + uint32(in.Offset) }

// Next returns the dex pc after the instruction.
func (in *Instruction) Next() uint32 { return in.PC + uint32(in.Units()) }

func (c *CFG) markTargets() error {
	if !c.markTarget(0) || c.blockAt[0] != startsBlock {
		return &Error{0, "the code does not start with an instruction"}
	}
	for i := range c.Instructions {
		in := &c.Instructions[i]
		switch {
		case in.Op.Is(dex.Branches) && !c.markTarget(in.Target()):
			return &Error{in.PC, "the branch does not lead to an instruction"}
		case in.Op == dex.OpFillArrayData && !c.hasPayload(in, dex.ArrayDataIdent),
			in.Op == dex.OpPackedSwitch && !c.hasPayload(in, dex.PackedSwitchIdent),
			in.Op == dex.OpSparseSwitch && !c.hasPayload(in, dex.SparseSwitchIdent):
			return &Error{in.PC, "the offset does not lead to a payload of the right kind"}
		case in.Op.Is(dex.Switches):
			cases := dex.SwitchAt(c.Code.Insns, int(in.Target()))
			for k := range cases.Len() {
				if !c.markTarget(in.PC + uint32(cases.Target(k))) {
					return &Error{in.PC, "a case does not lead to an instruction"}
				}
			}
		}
		if in.Op.Is(dex.Branches|dex.Switches) || !c.continues(in) {
			c.markTarget(in.Next())
		}
	}
	for handler := range c.clauses {
		if !c.markTarget(handler.PC) {
			return &Error{handler.PC, "a handler does not start at an instruction"}
		}
	}
	return nil
}

func (c *CFG) makeBlocks() {
	c.Blocks = c.Blocks[:0]
	c.edges = c.edges[:0]
	start := 0
	for i := range c.Instructions {
		in := &c.Instructions[i]
		if i+1 == len(c.Instructions) || c.Instructions[i+1].PC != in.Next() || c.blockAt[in.Next()] == startsBlock {
			c.blockAt[c.Instructions[start].PC] = int32(len(c.Blocks))
			c.Blocks = append(c.Blocks, Block{Instructions: c.Instructions[start : i+1], Order: NoBlock})
			start = i + 1
		}
	}
	for i := range c.Blocks {
		b := &c.Blocks[i]
		first := len(c.edges)
		in := &b.Instructions[len(b.Instructions)-1]
		if c.continues(in) {
			c.edges = append(c.edges, c.BlockAt(in.Next()))
		}
		if in.Op.Is(dex.Branches) {
			c.edges = append(c.edges, c.BlockAt(in.Target()))
		} else if in.Op.Is(dex.Switches) {
			cases := dex.SwitchAt(c.Code.Insns, int(in.Target()))
			for k := range cases.Len() {
				c.edges = append(c.edges, c.BlockAt(in.PC+uint32(cases.Target(k))))
			}
		}
		b.Succs = c.edges[first:]
	}
}

func (c *CFG) makeDispatches() {
	if c.Code.NumTries == 0 {
		return
	}
	clear(c.dispatches)
	if c.dispatches == nil {
		c.dispatches = map[uint32]int32{}
	}
	rest := c.Instructions
	for i := range c.Code.NumTries {
		try := c.Code.Try(i)
		dispatch, ok := c.dispatches[try.HandlersOff]
		if !ok {
			first := len(c.edges)
			for h := range c.Code.Handlers(try) {
				c.edges = append(c.edges, c.BlockAt(h.PC))
			}
			dispatch = int32(len(c.Blocks))
			c.dispatches[try.HandlersOff] = dispatch
			c.Blocks = append(c.Blocks, Block{Succs: c.edges[first:], Try: try, Order: NoBlock})
		}
		for ; len(rest) > 0 && rest[0].PC < try.End; rest = rest[1:] {
			if rest[0].PC >= try.Start && c.mayThrow(&rest[0]) {
				rest[0].Catch = dispatch
			}
		}
	}
}

// order finds the reachable blocks by a depth-first search. It has a stack of its own, since wasm's is small.
func (c *CFG) order() error {
	const onStack, done = -2, -3
	c.RPO = c.RPO[:0]
	c.stack = append(c.stack[:0], 0)
	c.Blocks[0].Order = onStack
	c.Blocks[0].Preds = 1
	for len(c.stack) > 0 {
		index := c.stack[len(c.stack)-1]
		b := &c.Blocks[index]
		next, ok := b.takeEdge()
		if !ok {
			b.Order = done
			c.RPO = append(c.RPO, index)
			c.stack = c.stack[:len(c.stack)-1]
			continue
		}
		if next == NoBlock {
			return &Error{b.lastPC(), "control runs off the end of the code, or into a payload"}
		}
		s := &c.Blocks[next]
		s.Preds++
		switch s.Order {
		case onStack:
			s.LoopHeader = true
		case NoBlock:
			s.Order = onStack
			c.stack = append(c.stack, next)
		}
	}
	slices.Reverse(c.RPO)
	for i, index := range c.RPO {
		c.Blocks[index].Order = int32(i)
	}
	return nil
}

// takeEdge returns where the next edge that the search has not taken leads. What is searched first
// comes last in reverse post order, so it gives the handlers, then the branch targets, then the next block.
func (b *Block) takeEdge() (target int32, ok bool) {
	for int(b.nextEdge) < len(b.Instructions) {
		dispatch := b.Instructions[b.nextEdge].Catch
		b.nextEdge++
		if dispatch != NoBlock {
			return dispatch, true
		}
	}
	left := len(b.Instructions) + len(b.Succs) - int(b.nextEdge)
	if left == 0 {
		return NoBlock, false
	}
	b.nextEdge++
	return b.Succs[left-1], true
}

// lastPC returns the dex pc that stands for a block's way out in messages.
func (b *Block) lastPC() uint32 {
	if b.IsDispatch() {
		return b.Try.Start
	}
	return b.Instructions[len(b.Instructions)-1].PC
}
