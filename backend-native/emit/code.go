package emit

import (
	"github.com/dextab/dextab/backend-native/lir"
	"github.com/dextab/dextab/runtime/compiler/hgraph"
)

// The code space starts with stubs, at the same offsets in every VM. An entry is an offset in that space.
const (
	// EnterStub switches from Go's stack and calls a function.
	EnterStub = iota * StubSize
	// SlowStub saves every register and has Go serve the SlowPath whose number is in the scratch
	// register, where it leaves a 1 if the function must return.
	SlowStub
	// ResumeStub is the way back from Go into SlowStub.
	ResumeStub
	CopyStub
	// FillStub takes an address, a count of bytes, and eight bytes to repeat.
	FillStub
	// FirstEntry follows the stubs.
	FirstEntry

	// StubSize is the room for each.
	StubSize = 512
	// CodeAlignment is the alignment of functions.
	CodeAlignment = 32
)

// Link is what the stubs know of the running process.
type Link struct {
	// Base is the start of the VM's address space, and Control the address of a Control.
	Base, Control uint64
	// SegmentInstructions says that x86-64 code may set its own GS base.
	SegmentInstructions bool
}

// Control is the state that the stubs share with Go.
type Control struct {
	// GoSP, GoFP and GoLR are Go's registers at the latest switch away from its stack.
	GoSP, GoFP, GoLR uintptr
	// CallGo is the address of the Go assembly that SlowStub goes on to.
	CallGo uintptr
}

// The offsets of the fields of Control.
const (
	ControlGoSP = 8 * iota
	ControlGoFP
	ControlGoLR
	ControlCallGo
)

// Place is where Go finds a value while a slow path waits: a 32-bit constant, or an offset from
// the stack pointer of SlowStub, which has saved the registers there.
type Place struct {
	Value      uint32
	IsConstant bool
	_          [3]byte
}

// SlowPath is the stack map of a node from HelpIf to Leave.
type SlowPath struct {
	Op   hgraph.Op
	_    [3]byte
	Site uint32
	// Places[First:End] hold the frame, the node's inputs after its test, and its result if HasResult.
	First, End uint32
	HasResult  bool
	_          [3]byte
}

// Mark says that the code from an offset on stands for a dex instruction.
type Mark struct {
	Offset int
	Pos    hgraph.Pos
}

// Code is what an emitter makes of a function.
type Code struct {
	// Entry and FrameSize, the size of the quick frame, are given to the emitter.
	Entry, FrameSize uint32
	// Bytes holds instructions up to DataStart, and then the tables of switches.
	Bytes     []byte
	DataStart int
	Marks     []Mark
	// SlowPaths and Places grow from one function to the next.
	SlowPaths []SlowPath
	Places    []Place
}

// mark notes that what is emitted from offset on stands for n.
func (c *Code) mark(offset int, n *hgraph.Node) {
	if last := len(c.Marks) - 1; n.Pos.Method != 0 && (last < 0 || c.Marks[last].Pos != n.Pos) {
		c.Marks = append(c.Marks, Mark{offset, n.Pos})
	}
}

// addSlowPath records the stack map of an instruction and returns its number.
func (c *Code) addSlowPath(in *lir.Instr, m Machine) uint32 {
	path := SlowPath{
		Op:        in.Node.Op,
		Site:      uint32(in.Node.Aux),
		First:     uint32(len(c.Places)),
		HasResult: in.Out.Node != nil,
	}
	for _, arg := range in.Rest() {
		if arg.Loc.Kind() == lir.Constant {
			c.Places = append(c.Places, Place{Value: uint32(arg.Node.Aux), IsConstant: true})
		} else {
			c.Places = append(c.Places, Place{Value: uint32(m.SavedOffset(arg.Loc))})
		}
	}
	if path.HasResult {
		c.Places = append(c.Places, Place{Value: uint32(m.SavedOffset(in.Out.Loc))})
	}
	path.End = uint32(len(c.Places))
	c.SlowPaths = append(c.SlowPaths, path)
	return uint32(len(c.SlowPaths) - 1)
}
